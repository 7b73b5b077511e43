"""The pointed gilt rays that edge an ace's window, in one of three patterns."""

import math
from cmath import phase, rect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count, cycle
from typing import NamedTuple

from deckgen.cards.pips import traced
from deckgen.drawing.figures import joined, polygon
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill

_RAYS = 144
_STEP = math.tau / _RAYS
# All in mm.
_HALO = 1.4  # kept bare round the emblem
_SHORTEST = 0.6  # less would be a speck


class Ray(NamedTuple):
    """From `start` to `end`, in mm from the centre. Number 0 points up, and they run clockwise."""

    number: int
    start: float
    end: float

    def at(self, radius: float, aside: float = 0) -> Point:
        point = complex(aside, -radius) * rect(1, self.number * _STEP)
        return round(point.real, 2), round(point.imag, 2)

    def beam(self, width: float) -> Outline:
        """From a point to `width` mm at the window, or less if it is short."""
        head = min(width, (self.end - self.start) / 3) / 2
        return polygon(self.at(self.start), self.at(self.end, head), self.at(self.end, -head))


class Beam(NamedTuple):
    """One ray of a pattern, in mm. A pattern is repeated all round the window."""

    length: float
    width: float
    ink: Role = Role.ACCENT


_LIGHT = Role.ACCENT_LIGHT
SUNBURST = (Beam(6.6, 0.55), Beam(4, 0.8, _LIGHT))
NIMBUS = (Beam(6.6, 0.6), Beam(3, 0.45), Beam(4.8, 0.5), Beam(3, 0.45))
SCALLOPS = (
    *(Beam(7.4, 0.7), Beam(5.8, 0.7, _LIGHT), Beam(4.4, 0.5)),
    *(Beam(3.4, 0.7, _LIGHT), Beam(4.4, 0.5), Beam(5.8, 0.7, _LIGHT)),
)


def _ends(window: Outline) -> list[float]:
    """How far each ray runs to meet a window that is its own mirror image."""
    edge = sorted((math.atan2(x, -y), complex(x, y)) for x, y in traced(window, 1) if x > -0.01)
    half, after = [], 1
    for number in range(_RAYS // 2 + 1):
        while after < len(edge) - 1 and edge[after][0] < number * _STEP:
            after += 1
        (first, a), (last, b) = edge[after - 1], edge[after]
        half.append(abs(a + (b - a) * (number * _STEP - first) / (last - first or 1)))
    return half + half[-2:0:-1]


def _starts(edge: Iterable[complex]) -> list[float]:
    """How far out each ray begins, to keep clear of these points."""
    # A quarter turn makes each phase a compass bearing.
    farthest = {round(phase(1j * point) / _STEP): abs(point) for point in sorted(edge, key=abs)}
    starts = [0.0] * _RAYS
    for number, reach in farthest.items():
        pitch = max(reach, _HALO) * _STEP
        beside = int(_HALO / pitch + 0.5)
        for offset in range(-beside, beside + 1):
            other = (number + offset) % _RAYS
            clear = math.sqrt(max(_HALO**2 - (offset * pitch) ** 2, _HALO**2 / 4))
            starts[other] = max(starts[other], reach + clear)
    return starts


def glory(window: Outline, pattern: Sequence[Beam], edge: Iterable[complex]) -> tuple[Fill, ...]:
    """Rays inwards from the window, which stop short of the points x + iy of an emblem's edge."""
    beams: dict[Role, list[Outline]] = defaultdict(list)
    for number, clear, end, beam in zip(count(), _starts(edge), _ends(window), cycle(pattern)):
        start = max(clear, end - beam.length)
        if end - start >= _SHORTEST:
            beams[beam.ink].append(Ray(number, start, end).beam(beam.width))
    return tuple(Fill(joined(outlines), ink) for ink, outlines in beams.items())
