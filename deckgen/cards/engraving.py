"""An engraver's strokes: flowing lines, and outlines that swell and taper along them.

Headings are compass bearings in degrees: 0 is up, 90 is right, and positive turns are clockwise.
"""

from __future__ import annotations

import math
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate, pairwise
from math import cos, radians, sin
from typing import NamedTuple

from deckgen.drawing.figures import contour
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline, Segment

Pose = tuple[float, float, float]  # x, y and heading
Profile = Callable[[float], float]  # a width in mm for each fraction of a line's length

_STEPS = 12  # poses to a piece of line
_TURN_PER_CURVE = 55  # degrees that one cubic follows to within a hundredth of a millimetre
_LONGEST_CURVE = 7.0  # mm: over more, a cubic strays from a line that changes its bend
_STIFFEST = 0.4  # keeps a handle finite where a line doubles back
_LEAST_CURVES = 3  # enough for a profile's swell on a straight line


def _ahead(x: float, y: float, heading: float, distance: float) -> Point:
    angle = radians(heading)
    return x + distance * sin(angle), y - distance * cos(angle)


def _bearing(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))


def _nearest(heading: float, to: float) -> float:
    """The same direction, written within half a turn of another heading."""
    return to + (heading - to + 180) % 360 - 180


def _handles(start: Pose, end: Pose) -> tuple[Point, Point]:
    """The control points of the roundest cubic between two poses, by John Hobby's formula."""
    (x0, y0, first), (x1, y1, last) = start, end
    first, last, bearing = radians(first), radians(last), math.atan2(x1 - x0, y0 - y1)
    sin_a, cos_a = sin(first - bearing), cos(first - bearing)
    sin_b, cos_b = sin(bearing - last), cos(bearing - last)
    bulge = 1.414 * (sin_a - sin_b / 16) * (sin_b - sin_a / 16) * (cos_a - cos_b)
    third = math.hypot(x1 - x0, y1 - y0) / 3
    out = third * (2 + bulge) / max(_STIFFEST, 1 + 0.618 * cos_a + 0.382 * cos_b)
    back = third * (2 - bulge) / max(_STIFFEST, 1 + 0.618 * cos_b + 0.382 * cos_a)
    return (x0 + out * sin(first), y0 - out * cos(first)), (
        x1 - back * sin(last),
        y1 + back * cos(last),
    )


def backwards(poses: Sequence[Pose]) -> list[Pose]:
    """The same course, run the other way."""
    return [(x, y, heading + 180) for x, y, heading in reversed(poses)]


def through(*poses: Pose) -> Outline:
    """The open curve through these poses, snapped to 0.01 mm to keep files small."""

    def snapped(*points: Sequence[float]) -> tuple[Point, ...]:
        return tuple([(round(p[0] * 100) / 100, round(p[1] * 100) / 100) for p in points])

    curves: list[Segment] = [("C", snapped(*_handles(a, b), b)) for a, b in pairwise(poses)]
    return Outline((("M", snapped(poses[0])), *curves))


@dataclass(frozen=True)
class Line:
    """A smooth line, held as closely spaced poses. Each drawing method returns a longer one."""

    poses: tuple[Pose, ...]

    @classmethod
    def start(cls, x: float, y: float, heading: float) -> Line:
        return cls(((x, y, heading),))

    @classmethod
    def through(cls, first: Pose, *rest: Pose) -> Line:
        return reduce(lambda line, pose: line.to(*pose), rest, cls((first,)))

    def to(self, x: float, y: float, heading: float) -> Line:
        """Sweep on to a point, arriving at that heading."""
        x0, y0, last = start = self.poses[-1]
        (x1, y1), (x2, y2) = _handles(start, (x, y, heading))
        poses = []
        for step in range(1, _STEPS + 1):
            t = step / _STEPS
            a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t * t
            before = a * x0 + b * x1 + c * x2, a * y0 + b * y1 + c * y2
            after = a * x1 + b * x2 + c * x, a * y1 + b * y2 + c * y
            last = _nearest(_bearing(before, after), last)
            across, down = (p + (q - p) * t for p, q in zip(before, after, strict=True))
            poses.append((across, down, last))
        return Line((*self.poses, *poses))

    def straight(self, length: float) -> Line:
        """Go on for `length` without turning."""
        x, y, heading = self.poses[-1]
        poses = []
        for _ in range(_STEPS):
            x, y = _ahead(x, y, heading, length / _STEPS)
            poses.append((x, y, heading))
        return Line((*self.poses, *poses))

    @cached_property
    def _distances(self) -> list[float]:
        return [0, *accumulate(math.dist(a[:2], b[:2]) for a, b in pairwise(self.poses))]

    @property
    def length(self) -> float:
        return self._distances[-1]

    def at(self, fraction: float) -> Pose:
        """The pose at that fraction of the length."""
        distances, wanted = self._distances, fraction * self.length
        index = min(max(bisect(distances, wanted), 1), len(distances) - 1)
        t = (wanted - distances[index - 1]) / (distances[index] - distances[index - 1])
        (x0, y0, h0), (x1, y1, h1) = self.poses[index - 1 : index + 1]
        return x0 + (x1 - x0) * t, y0 + (y1 - y0) * t, h0 + (h1 - h0) * t

    @cached_property
    def _knots(self) -> list[int]:
        """The poses at which one cubic hands over to the next."""
        knots, last, turned = [0], len(self.poses) - 1, 0.0
        longest = min(self.length / _LEAST_CURVES, _LONGEST_CURVE) + 0.01
        for index in range(1, last):
            turned += abs(self.poses[index][2] - self.poses[index - 1][2])
            gone = self._distances[index + 1] - self._distances[knots[-1]]
            if turned >= _TURN_PER_CURVE or gone > longest:
                knots.append(index)
                turned = 0
        return [*knots, last]

    def swelled(self, width: Profile) -> Outline:
        """The shape that a graver cuts along the line."""
        last, length = len(self.poses) - 1, self.length
        left: list[Pose] = []
        right: list[Pose] = []
        for knot in self._knots:
            before, after = max(knot - 1, 0), min(knot + 1, last)
            start, here, end = (self._distances[index] for index in (before, knot, after))
            breadth = width(here / length)
            growth = width(end / length) - width(start / length)
            turn = radians(self.poses[after][2] - self.poses[before][2])
            x, y, heading = self.poses[knot]
            for edge, share in ((left, -0.5), (right, 0.5)):
                flare = math.atan2(share * growth, end - start - share * breadth * turn)
                edge.append(
                    (*_ahead(x, y, heading + 90, share * breadth), heading + math.degrees(flare))
                )
        return contour(through(*left), through(*backwards(right)))


def swell(widest: float, at: float, start: float) -> Profile:
    """From `start` up to `widest` at the fraction `at` of the length, and down to a point."""

    def width(t: float) -> float:
        if t < at:
            return start + (widest - start) * sin(math.pi / 2 * t / at) ** 2
        return widest * (1 - ((t - at) / (1 - at)) ** 2)

    return width


class Shield(NamedTuple):
    """A closed figure that is its own mirror image, with parallels at any distance.

    `runs` are the smooth stretches of its right half, clockwise from the top. They meet in cusps.
    """

    runs: tuple[tuple[Pose, ...], ...]

    @classmethod
    def quartered(cls, *runs: tuple[Pose, ...]) -> Shield:
        """A figure that is also the same upside down, from the runs of its top right quarter."""
        lower = (tuple((x, -y, -heading) for x, y, heading in run[::-1]) for run in runs[::-1])
        return cls((*runs, *lower))

    def parallel(self, distance: float) -> list[list[Pose]]:
        """The runs of the whole figure, moved that far outwards and mitred at the cusps."""
        left = (tuple((-x, y, 180 - h) for x, y, h in run[::-1]) for run in self.runs[::-1])
        runs = [*self.runs, *left]
        moved = [[(*_ahead(x, y, h - 90, distance), h) for x, y, h in run] for run in runs]
        for index, run in enumerate(runs):
            (x, y, leaving), arriving = run[0], runs[index - 1][-1][2]
            half = (_nearest(leaving, arriving) - arriving) / 2
            mitre = _ahead(x, y, arriving + half - 90, distance / cos(radians(half)))
            moved[index - 1][-1], moved[index][0] = (*mitre, arriving), (*mitre, leaving)
        return moved

    def outline(self, distance: float = 0) -> Outline:
        return contour(*(through(*run) for run in self.parallel(distance)))
