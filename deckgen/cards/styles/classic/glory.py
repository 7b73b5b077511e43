"""The gilt rays round an ace's emblem: in one of three patterns."""

import math
from cmath import phase, rect
from collections.abc import Callable, Iterable
from typing import NamedTuple

from deckgen.cards.pips import traced
from deckgen.drawing.figures import joined, polygon, polyline
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Shape, Stroke

_RAYS = 144
_STEP = math.tau / _RAYS
# All in mm.
_WIDTH = 0.23
_NEAREST = 12.0  # to the centre, so that rays never crowd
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

    def line(self) -> Outline:
        return polyline(self.at(self.start), self.at(self.end))

    def beam(self, inner: float, outer: float) -> Outline:
        """Widening from `inner` mm to `outer`, or less if it is short."""
        foot, head = inner / 2, min(outer, inner + (self.end - self.start) / 4) / 2
        corners = (self.start, -foot), (self.start, foot), (self.end, head), (self.end, -head)
        return polygon(*(self.at(*corner) for corner in corners))


Pattern = Callable[[list[Ray]], tuple[Shape, ...]]


def _lines(rays: Iterable[Ray]) -> Stroke:
    return Stroke(joined(ray.line() for ray in rays), _WIDTH, Role.ACCENT)


def sunburst(rays: list[Ray]) -> tuple[Shape, ...]:
    """Lines and light, pointed beams by turns."""
    beams = joined(ray.beam(0, 0.95) for ray in rays if ray.number % 2)
    return Fill(beams, Role.ACCENT_LIGHT), _lines(ray for ray in rays if ray.number % 2 == 0)


def nimbus(rays: list[Ray]) -> tuple[Shape, ...]:
    """Even lines."""
    return (_lines(rays),)


def spokes(rays: list[Ray]) -> tuple[Shape, ...]:
    """Tapered beams, gilt and light by turns."""
    return tuple(
        Fill(joined(ray.beam(_WIDTH, 0.46) for ray in rays if ray.number % 2 == turn), ink)
        for turn, ink in enumerate((Role.ACCENT, Role.ACCENT_LIGHT))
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
    starts = [_NEAREST] * _RAYS
    for number, reach in farthest.items():
        pitch = max(reach, _HALO) * _STEP
        beside = int(_HALO / pitch + 0.5)
        for offset in range(-beside, beside + 1):
            other = (number + offset) % _RAYS
            clear = math.sqrt(max(_HALO**2 - (offset * pitch) ** 2, _HALO**2 / 4))
            starts[other] = max(starts[other], reach + clear)
    return starts


def glory(window: Outline, pattern: Pattern, edge: Iterable[complex]) -> tuple[Shape, ...]:
    """Rays from near the points x + iy of an emblem's edge to the window."""
    rays = map(Ray, range(_RAYS), _starts(edge), _ends(window))
    return pattern([ray for ray in rays if ray.end - ray.start >= _SHORTEST])
