"""Points, boxes and affine transforms. The y axis points down, so positive turns are clockwise."""

from __future__ import annotations

import math
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def centred(cls, width: float, height: float, centre: Point = (0, 0)) -> Box:
        x, y = centre
        return cls(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, margin: float) -> Box:
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def union(self, other: Box) -> Box:
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


class Affine(NamedTuple):
    """The six numbers of a PDF or SVG matrix. Chained steps apply in the order written."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def apply(self, point: Point) -> Point:
        x, y = point
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, after: Affine) -> Affine:
        a, b, c, d, e, f = after
        return Affine(
            a * self.a + c * self.b,
            b * self.a + d * self.b,
            a * self.c + c * self.d,
            b * self.c + d * self.d,
            a * self.e + c * self.f + e,
            b * self.e + d * self.f + f,
        )

    def moved(self, x: float, y: float) -> Affine:
        return Affine(*self[:4], self.e + x, self.f + y)

    def scaled(self, x: float, y: float | None = None) -> Affine:
        return self.then(Affine(a=x, d=x if y is None else y))

    def turned(self, degrees: float) -> Affine:
        # Rounding keeps quarter turns exact.
        cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
        return self.then(Affine(cos, sin, -sin, cos))


IDENTITY = Affine()


def polar(radius: float, degrees: float) -> Point:
    """The point at a compass bearing from the origin: 0 is straight up, 90 to the right."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)
