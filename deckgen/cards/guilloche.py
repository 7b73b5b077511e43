"""Engine-turned line work, computed as a rose engine would cut it."""

import math
from collections.abc import Callable
from typing import NamedTuple

from deckgen.drawing.figures import contour, spline
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline

_STEPS = 8  # cubics to a wave


class Rim(NamedTuple):
    """One edge of a rosette: a circle that swells and sinks by `swell` once for each petal."""

    radius: float
    swell: float = 0
    petals: int = 16

    def at(self, bearing: float) -> float:
        return self.radius + self.swell * math.cos(math.radians(self.petals * bearing))

    def grown(self, distance: float) -> "Rim":
        return self._replace(radius=self.radius + distance)

    @property
    def outline(self) -> Outline:
        return contour(_curve(lambda t: polar(self.at(360 * t), 360 * t), 4 * self.petals))


def _curve(point: Callable[[float], Point], steps: int) -> Outline:
    """The curve that a point follows from 0 to 1."""
    nudge = 1e-5
    points = [point(index / steps) for index in range(steps + 1)]
    ahead = [point((index + nudge) / steps) for index in range(steps + 1)]
    tangents = [
        ((u - x) / nudge, (v - y) / nudge) for (x, y), (u, v) in zip(points, ahead, strict=True)
    ]
    return spline(points, tangents)


def wave(inner: Rim, outer: Rim, bearing: float, sweep: float) -> Outline:
    """One swing from the inner rim at `bearing` out to the other and back, in `sweep` degrees."""

    def point(t: float) -> Point:
        now, out = bearing + sweep * t, math.sin(math.pi * t) ** 2
        return polar(inner.at(now) + (outer.at(now) - inner.at(now)) * out, now)

    return _curve(point, _STEPS)
