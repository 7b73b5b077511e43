"""The piece that every fan and wing on a face is made of, and the rib that it is laid on."""

import cmath
import math
from typing import NamedTuple

from deckgen.cards.styles.modern.sky import curve
from deckgen.drawing.figures import contour
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline


def point(at: complex) -> Point:
    return round(at.real, 2), round(at.imag, 2)


class Rib(NamedTuple):
    """The line that a feather, a scale or a ray is laid on. Points are x + iy, in mm."""

    root: complex
    tip: complex
    bow: float  # how far its middle lies to the right of the chord
    width: float

    @property
    def length(self) -> float:
        return abs(self.tip - self.root)

    def at(self, along: float, aside: float = 0) -> complex:
        """That far from the root, and that far to the right."""
        chord, share = (self.tip - self.root) / self.length, along / self.length
        middle = self.root + chord * (along + 4j * self.bow * share * (1 - share))
        heading = chord * (self.length + 4j * self.bow * (1 - 2 * share))
        return middle + cmath.rect(aside, cmath.phase(1j * heading))

    def halfway_to(self, other: "Rib") -> "Rib":
        root, tip = (self.root + other.root) / 2, (self.tip + other.tip) / 2
        return Rib(root, tip, (self.bow + other.bow) / 2, (self.width + other.width) / 2)


class Cut(NamedTuple):
    """A blade's shape, in shares of its length and width."""

    flank: tuple[float, float]  # what it has still to swell, at each third of the way to a shoulder
    ahead: float  # the handles of the curve from there to the tip
    back: float
    wide: float


POINTED = Cut((4 / 9, 1 / 9), 0.5, 0.2, 0.6)
ROUNDED = Cut((0.7, 0.27), 0.55, 0.04, 0.58)
STRAIGHT = Cut((2 / 3, 1 / 3), 0, 1 / 3, 1 / 3)


class Blade(NamedTuple):
    """A stretch of a rib, which swells to a shoulder and closes in a tip."""

    rib: Rib
    start: float
    shoulder: float
    end: float
    foot: float  # half its width at the start
    half: float  # and at the shoulder
    cut: Cut

    def inlay(self, rim: float, tail: float) -> "Blade":
        """What fits in its head, within a rim, and tapers to nothing `tail` below the shoulder."""
        slope = self.cut.back * (self.end - self.shoulder) / (self.cut.wide * self.half)
        end = self.end - rim * math.hypot(1, slope) * 1.1
        return self._replace(start=self.shoulder - tail, end=end, foot=0, half=self.half - rim)

    def between(self, left: float = -1, right: float = 1) -> Outline:
        """From one side to another: -1 is the left edge, 0 the rib and 1 the right edge."""
        return contour(curve(*self._edge(left)), curve(*self._edge(right)[::-1]))

    def _edge(self, side: float) -> list[Point]:
        run, rise = self.shoulder - self.start, self.end - self.shoulder
        a, b, c, d = (
            self.rib.at(self.start + run * k / 3, side * (self.half - (self.half - self.foot) * w))
            for k, w in enumerate((1, *self.cut.flank, 0))
        )
        # The handles of the cubic that passes through those four points.
        first, second = (18 * b - 5 * a - 9 * c + 2 * d) / 6, (18 * c - 5 * d - 9 * b + 2 * a) / 6
        cap = (
            self.rib.at(self.shoulder + self.cut.ahead * rise, side * self.half),
            self.rib.at(self.end - self.cut.back * rise, side * self.cut.wide * self.half),
            self.rib.at(self.end),
        )
        return [point(each) for each in (a, first, second, d, *cap)]
