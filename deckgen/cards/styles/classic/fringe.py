"""The gilt fringe inside a number card's window: short rays that stop before the symbols."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

from deckgen.cards.engraving import Line, Shield
from deckgen.cards.ornaments import in_each_quarter
from deckgen.drawing.figures import joined, polygon
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

_SQUARENESS = 0.6  # of the pull towards the middle: with more, rays cross in a pointed end
# In mm.
_PITCH = 1.1  # along the window's edge
_OFF_AXIS = 0.5  # from a tip to the next quarter, where its mirror image comes to meet it
_HALO = 0.9  # kept bare round a symbol
_SHORTEST = 0.7  # less would be a speck
_NEAR_ENOUGH = 0.1  # to the halo, for a ray to stop


class Rays(NamedTuple):
    """A fringe's measures, in mm."""

    lengths: tuple[float, float]  # by turns
    base: float


LONG = Rays((3.8, 2.0), 0.42)
SHORT = Rays((1.7, 1.7), 0.34)  # for small symbols, with which long rays would compete


@cache
def _roots(window: Shield) -> list[tuple[complex, complex]]:
    """Points x + iy along a quarter's edge, each with the direction of its ray.

    That is between square to the edge and straight at the middle, so that no ray hugs a waist.
    Each run has an even number of steps, so that a long ray stands at each corner.
    """
    ways: dict[complex, complex] = defaultdict(complex)
    for run in window.runs[: len(window.runs) // 2]:
        line = Line.through(*run)
        steps = 2 * max(1, round(line.length / _PITCH / 2))
        for x, y, heading in (line.at(step / steps) for step in range(steps + 1)):
            root, square = complex(round(x, 2), round(y, 2)), complex(*polar(1, heading + 90))
            is_on_axis = not (root.real and root.imag)
            ways[root] += -root / abs(root) + (0 if is_on_axis else _SQUARENESS * square)
    return [(root, way / abs(way)) for root, way in ways.items()]


def _room_in_quarter(root: complex, inwards: complex) -> float:
    """How far a ray can run before it nears an axis that it does not lie on."""
    pairs = (root.real, inwards.real), (root.imag, inwards.imag)
    rooms = ((abs(at) - _OFF_AXIS) / abs(way) for at, way in pairs if at * way < 0 and abs(way) < 1)
    return min(rooms, default=math.inf)


def _rays(
    window: Shield, rays: Rays, scale: float, gap: Callable[[Point], float]
) -> Iterator[Outline]:
    for number, (at, inwards) in enumerate(_roots(window)):
        root = scale * at
        longest = min(scale * rays.lengths[number % 2], _room_in_quarter(root, inwards))
        length, tip = 0.0, root
        # No symbol is nearer than the gap, so a ray can safely grow by that much at a time.
        while length < longest and (free := gap((tip.real, tip.imag)) - _HALO) > _NEAR_ENOUGH:
            length = min(length + free, longest)
            tip = root + length * inwards
        if length >= _SHORTEST:
            aside = 0.5j * rays.base * inwards
            yield polygon(*((each.real, each.imag) for each in (root - aside, tip, root + aside)))


def fringe(window: Shield, rays: Rays, scale: float, gap: Callable[[Point], float]) -> Group:
    """For a quartered window drawn at `scale`. `gap` gives a point's distance from the symbols."""
    return in_each_quarter(Fill(joined(_rays(window, rays, scale, gap)), Role.ACCENT))
