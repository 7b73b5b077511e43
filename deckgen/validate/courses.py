"""The exact course of a line of marks, from a magnified look at its two ends."""

from dataclasses import dataclass, replace

import numpy as np

from deckgen.validate.edges import Sight
from deckgen.validate.marks import Line, Mark
from deckgen.validate.overview import Overview
from deckgen.validate.regions import Runs
from deckgen.validate.surface import Surface, contrast

_REACH = 0.75  # mm on each side of a mark
_ROWS = 7


@dataclass(frozen=True, slots=True)
class Course:
    """`low` and `high` differ if magnifying shows two lines, either side of a hairline gutter."""

    low: float
    high: float
    width: float
    along: float  # where along the line those were measured
    slope: float = 0.0

    def before(self, along: float) -> float:
        """The cut for a card to the left of the line, or above it."""
        return self.low + self.slope * (along - self.along)

    def after(self, along: float) -> float:
        return self.high + self.slope * (along - self.along)


def trace_all(
    surface: Surface, overview: Overview, lines: list[Line], sight: Sight
) -> list[Course]:
    """Of lines side by side. One that is wider than both outer ones is two lines run together."""
    courses = [_trace(surface, overview, line, sight) for line in lines]
    single = max(courses[0].width, courses[-1].width)
    for index, course in enumerate(courses):
        gutter = course.width - single
        if course.low == course.high and max(0.06, surface.pixel) < gutter < single + sight.blur:
            low, high = course.low - gutter / 2, course.high + gutter / 2
            courses[index] = replace(course, low=low, high=high, width=single)
    return courses


def _trace(surface: Surface, overview: Overview, line: Line, sight: Sight) -> Course:
    marks = line.marks
    # A caption may cross one mark, so each end takes the cleaner of its two longest.
    halves = marks[: (len(marks) + 1) // 2], marks[len(marks) // 2 :][::-1]
    first, last = (
        min(
            (_magnify(surface, overview, mark, line.upright, sight) for mark in _longest(half)),
            key=lambda seen: round(seen.high - seen.low + seen.width, 1),
        )
        for half in halves
    )
    gap = min(first.high - first.low, last.high - last.low)
    start, end = (first.low + first.high) / 2, (last.low + last.high) / 2
    run = last.along - first.along
    middle = (start + end) / 2
    return Course(
        middle - gap / 2,
        middle + gap / 2,
        max(first.width, last.width),
        (first.along + last.along) / 2,
        (end - start) / run if run > 20 else 0.0,
    )


def _longest(marks: tuple[Mark, ...]) -> list[Mark]:
    """Those nearly as long as the longest, outermost first."""
    most = max(mark.end - mark.start for mark in marks)
    return [mark for mark in marks if mark.end - mark.start >= 0.75 * most][:2]


def _magnify(
    surface: Surface, overview: Overview, mark: Mark, upright: bool, sight: Sight
) -> Course:
    steps = round(2 * _REACH / sight.step)
    spare = (mark.end - mark.start) / 5
    start, end, low, high = mark.start + spare, mark.end - spare, mark.at - _REACH, mark.at + _REACH
    if upright:
        part = overview.rect.part(low, start, high, end)
        pixels = surface.view(part, steps, _ROWS, overview.ground)
    else:
        part = overview.rect.part(start, low, end, high)
        pixels = surface.view(part, _ROWS, steps, overview.ground).swapaxes(0, 1)
    profile = np.median(contrast(pixels, overview.ground), axis=0)
    peaks = Runs.of((profile > profile.max() / 4)[None])
    peaks = peaks[(peaks.start > 0) & (peaks.end < steps)]
    step = 2 * _REACH / steps
    middles, widths = [], []
    for first, last in zip(peaks.start, peaks.end, strict=True):
        peak = profile[first:last]
        middles.append(low + float(peak @ (np.arange(first, last) + 0.5) / peak.sum()) * step)
        widths.append(float(peak.sum() / peak.max()) * step)
    middles = middles or [mark.at]
    return Course(middles[0], middles[-1], max(widths, default=0.0), (start + end) / 2)
