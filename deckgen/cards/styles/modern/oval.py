"""An oval about the origin, and the way to lay ornament along it."""

import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from deckgen.drawing.figures import contour, spline
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline

_PIECES = 20  # curves in a whole outline
_CHORDS = 90  # by which a quarter is measured


class Oval(NamedTuple):
    """An ellipse's parallel. An angle is in radians, clockwise from the top."""

    across: float  # the ellipse's two radii
    up: float
    outside: float = 0

    def grown(self, outside: float) -> "Oval":
        return self._replace(outside=self.outside + outside)

    def at(self, angle: float) -> Point:
        sine, cosine = math.sin(angle), math.cos(angle)
        out = self.outside / math.hypot(self.up * sine, self.across * cosine)
        return (self.across + out * self.up) * sine, -(self.up + out * self.across) * cosine

    def angle(self, share: float) -> float:
        """At that share of the top right quarter's length, or a little beyond either end."""
        lengths = _lengths(self)
        length = share * lengths[-1]
        chord = min(max(bisect(lengths, length) - 1, 0), _CHORDS - 1)
        start, end = lengths[chord : chord + 2]
        return (chord + (length - start) / (end - start)) * math.pi / 2 / _CHORDS

    @property
    def quarter(self) -> float:
        """A quarter's length."""
        return _lengths(self)[-1]

    @property
    def outline(self) -> Outline:
        step = math.tau / _PIECES
        angles = [step * k for k in range(_PIECES + 1)]
        chords = ((self.at(each - step / 100), self.at(each + step / 100)) for each in angles)
        tangents = [(50 * (x1 - x0), 50 * (y1 - y0)) for (x0, y0), (x1, y1) in chords]
        return contour(spline([self.at(each) for each in angles], tangents))


@cache
def _lengths(oval: Oval) -> list[float]:
    points = (oval.at(math.pi / 2 * k / _CHORDS) for k in range(_CHORDS + 1))
    return [0, *accumulate(starmap(math.dist, pairwise(points)))]
