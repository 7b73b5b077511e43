"""Find the straight stretches of a run, such as the sides of a rounded box.

Curves fitted across them would keep within tolerance, yet the eye sees the wobble.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]

_FEWEST_POINTS = 20
_STANDS_OUT = 3  # times the length of its neighbours; round a bend all chords are alike


class Line(NamedTuple):
    middle: complex
    direction: complex

    @classmethod
    def through(cls, points: Points) -> "Line":
        middle = complex(points.mean())
        slope = complex((points - middle) @ np.arange(len(points)))
        return cls(middle, slope / abs(slope) if slope else 1)

    def offsets(self, points: Points) -> NDArray[np.float64]:
        return ((points - self.middle) * self.direction.conjugate()).imag

    def nearest(self, point: complex) -> complex:
        along = ((point - self.middle) * self.direction.conjugate()).real
        return self.middle + along * self.direction


def straights(run: Points, tolerance: float) -> Iterator[tuple[int, int, Line]]:
    """The first and last index of each straight stretch, in order, with its line."""
    spans = list(pairwise(_polygon(run, 1.5 * tolerance)))
    lengths = [0, *(last - first for first, last in spans), 0]
    for place, (first, last) in enumerate(spans):
        if last - first < max(
            _FEWEST_POINTS, _STANDS_OUT * max(lengths[place], lengths[place + 2])
        ):
            continue
        margin = (last - first) // 8
        core = run[first + margin : last - margin]
        line = Line.through(core)
        bow = np.polyfit(np.linspace(-1, 1, len(core)), line.offsets(core), 2)[0]
        if abs(bow) < 0.3 * tolerance:
            # A bend starts before it strays far enough to be noticed.
            start = first and first + min(margin, lengths[place] // 2 + 1)
            end = last - min(margin, lengths[place + 2] // 2 + 1) if last < len(run) - 1 else last
            yield start, end, line


def _polygon(run: Points, tolerance: float) -> list[int]:
    """Douglas and Peucker's vertices, less those that it leaves in the middle of a side."""
    vertices, pending = [0], [(0, len(run) - 1)]
    while pending:
        first, last = pending.pop()
        stray = _from_chord(run[first : last + 1])
        if stray.max() > tolerance:
            split = first + int(stray.argmax())
            pending += [(split, last), (first, split)]
            continue
        if len(vertices) > 1 and _from_chord(run[vertices[-2] : last + 1]).max() <= tolerance:
            vertices.pop()
        vertices.append(last)
    return vertices


def _from_chord(points: Points) -> NDArray[np.float64]:
    chord, spokes = points[-1] - points[0], points - points[0]
    if abs(chord) < 1e-9:
        return np.asarray(np.abs(spokes))
    return np.abs(Line(points[0], chord / abs(chord)).offsets(points))
