"""Crop marks and the ends of a cut grid: found in the overview, then traced when magnified."""

import math
from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Surface, contrast
from deckgen.validate.model.thresholds import THIN_LINE
from deckgen.validate.vision.edges import Sensitivity
from deckgen.validate.vision.overview import Overview
from deckgen.validate.vision.runs import Runs

_SHORTEST = 0.95  # mm; anything shorter is a dot, or a line that crosses
_CLEARANCE = 0.55  # mm on each side of a mark; letters stand closer than this
_WORD = 4.0  # mm on each side: enough to take in a letter's neighbours, even across a space
_IN_LINE = 0.3  # mm, a pixel and a half of an overview: marks this close are on one line
_WANDER = 1.1  # pixels by which the middle of a straight mark may move along its length
_RULED = 0.25  # of its length that a dashed line covers at least
_LEAST_DASHES = 8  # the corner marks of three cards make six
_MOST_MARKS = 5000  # bounds the work on a page of hatching

_TICK_SPACING = 13.0  # mm: a ruler's ticks are no further apart, even in half inches
_LEAST_TICKS = 5  # marks for a gutter and its bleed make four
_LEVEL = 0.2  # mm, one pixel of an overview: ticks end this close to one line
_TWIN = 0.15  # mm between a mark and the line of its twin across the page

_REACH = 0.75  # mm on each side of a mark that is magnified
_ROWS = 7  # read along a magnified mark; their median ignores a line that crosses
_LEAST_GUTTER = 0.06  # mm: one line measures this much wider than another by rounding alone
_WIDTH_ERROR = 0.03  # of a line's width, by which its middle may be misjudged
_LEAST_RUN = 20.0  # mm between two marks, for the slope of their line to be trusted
_NEARLY_AS_LONG = 0.75  # of the longest mark; shorter ones may be stubs or letters


@dataclass(frozen=True, slots=True)
class Mark:
    """At `at` across the overview, from `start` to `end` along it."""

    at: float
    start: float
    end: float


@dataclass(frozen=True, slots=True)
class Line:
    """Marks that are in line with each other, in order along it."""

    marks: tuple[Mark, ...]
    upright: bool
    at: float
    slack: float = 0.0  # how far it is taken to go on past each end

    @property
    def start(self) -> float:
        return self.marks[0].start

    @property
    def end(self) -> float:
        return max(mark.end for mark in self.marks)

    @property
    def ruled(self) -> bool:
        """Drawn all the way along, solid or dashed."""
        return sum(mark.end - mark.start for mark in self.marks) >= _RULED * (self.end - self.start)

    @property
    def dashed(self) -> bool:
        return len(self.marks) >= _LEAST_DASHES and self.ruled


def find_lines(overview: Overview, upright: bool) -> list[Line]:
    """The upright or level lines on which thin marks lie, in order across the page."""
    overview = overview.without_text
    marks = _marks(overview, upright)
    marks = _without(marks, _ticks(marks) | _letters(overview, marks, upright))
    marks.sort(key=lambda mark: mark.at)
    groups: list[list[Mark]] = []
    for mark in marks:
        if groups and mark.at - groups[-1][0].at <= _IN_LINE:
            groups[-1].append(mark)
        else:
            groups.append([mark])
    return [
        Line(tuple(sorted(group, key=lambda mark: mark.start)), upright, group[len(group) // 2].at)
        for group in groups
    ]


def among_lettering(overview: Overview, mark: Mark, upright: bool) -> bool:
    """Whether there is too much ink beside a mark for it to be anything but a letter."""
    ink = overview.without_text.ink if upright else overview.without_text.ink.T
    across, along = overview.pixel if upright else overview.pixel[::-1]
    first, last = (max(0, round((mark.at + side) / across)) for side in (-_WORD, _WORD))
    beside = ink[round(mark.start / along) : round(mark.end / along), first:last]
    # Letters are tall; the other arm of a corner mark is not.
    tall = np.count_nonzero(beside, axis=0) * along > _CLEARANCE
    return bool(np.count_nonzero(tall) * across > 2 * THIN_LINE)


def _marks(overview: Overview, upright: bool) -> list[Mark]:
    runs = overview.solid_runs[0 if upright else 1]
    if not len(runs.row):
        return []
    across, along = overview.pixel if upright else overview.pixel[::-1]
    crowded = (np.diff(runs.row) == 0) & ((runs.start[1:] - runs.end[:-1]) * across < _CLEARANCE)
    thin = (runs.end - runs.start) * across <= THIN_LINE
    # A close pair of thin lines marks a narrow gutter. Anything else that close is lettering.
    beside = np.pad(crowded, 1)
    crowded &= ~(thin[1:] & thin[:-1]) | beside[:-2] | beside[2:]
    thin[1:] &= ~crowded
    thin[:-1] &= ~crowded
    marks = []
    for region in runs[thin].components(round(_SHORTEST / along))[:_MOST_MARKS]:
        middles = np.sort(region.start + region.end) * across / 2
        spare = len(middles) // 8  # an end may touch something else
        if middles[-1 - spare] - middles[spare] <= _WANDER * across:
            at = float(middles[len(middles) // 2])
            marks.append(Mark(at, float(region.row[0] * along), float(region.row[-1] + 1) * along))
    return marks


def _letters(overview: Overview, marks: list[Mark], upright: bool) -> set[Mark]:
    """The marks that are strokes of outlined or rasterised text."""
    if not marks:
        return set()
    words = overview.lettering if upright else overview.lettering.T
    across, along = overview.pixel if upright else overview.pixel[::-1]
    return {
        mark
        for mark in marks
        if words[int((mark.start + mark.end) / 2 / along), int(mark.at / across)]
    }


def _ticks(marks: list[Mark]) -> set[Mark]:
    """The ticks of rulers: rows of close marks that end level with each other."""
    ticks: set[Mark] = set()
    for ends in ([mark.start for mark in marks], [mark.end for mark in marks]):
        level: dict[int, list[Mark]] = {}
        for mark, end in zip(marks, ends, strict=True):
            step = round(end / _LEVEL)
            for near in (step, step + 1):
                level.setdefault(near, []).append(mark)
        for row in level.values():
            ruler: list[Mark] = []
            for mark in sorted(row, key=lambda mark: mark.at):
                ruler = ruler if ruler and mark.at - ruler[-1].at <= _TICK_SPACING else []
                ruler.append(mark)
                if len(ruler) >= _LEAST_TICKS:
                    ticks.update(ruler[-_LEAST_TICKS:])
    return ticks


def _without(marks: list[Mark], strays: set[Mark]) -> list[Mark]:
    """The marks less the strays.

    One only stands among them if it has a twin across the page that is no stray, or that begins
    and ends level with marks that are none.
    """
    kept = [mark for mark in marks if mark not in strays]
    rows = Counter((mark.start, mark.end) for mark in kept)
    trusted = [mark for mark in marks if mark not in strays or rows[mark.start, mark.end] > 1]
    twins: dict[tuple[int, int], list[Mark]] = {}
    for mark in trusted:
        twins.setdefault((round(mark.at), round(mark.end - mark.start)), []).append(mark)
    for mark in marks:
        alike = twins.get((round(mark.at), round(mark.end - mark.start)), ())
        if mark in strays and any(t != mark and abs(t.at - mark.at) <= _TWIN for t in alike):
            kept.append(mark)
    return kept


@dataclass(frozen=True, slots=True)
class CutLine:
    """`low` and `high` differ if magnifying shows two lines, either side of a hairline gutter."""

    low: float
    high: float
    width: float
    along: float  # where along the line those were measured
    slope: float = 0.0
    error: float = 0.0  # mm by which the middle of the line may be out

    def before(self, along: float) -> float:
        """The cut for a card to the left of the line, or above it."""
        return self.low + self.slope * (along - self.along)

    def after(self, along: float) -> float:
        return self.high + self.slope * (along - self.along)


def trace_all(
    surface: Surface, overview: Overview, lines: list[Line], sensitivity: Sensitivity
) -> list[CutLine]:
    """The exact place and width of each of several parallel lines.

    One that is wider than both outer ones is taken for two lines that have run together.
    """
    traced = [_trace(surface, overview, line, sensitivity) for line in lines]
    single = max(traced[0].width, traced[-1].width)
    for index, cut_line in enumerate(traced):
        gutter = cut_line.width - single
        if (
            cut_line.low == cut_line.high
            and max(_LEAST_GUTTER, surface.pixel) < gutter < single + sensitivity.blur
        ):
            low, high = cut_line.low - gutter / 2, cut_line.high + gutter / 2
            traced[index] = replace(cut_line, low=low, high=high, width=single)
    return traced


def _trace(surface: Surface, overview: Overview, line: Line, sensitivity: Sensitivity) -> CutLine:
    marks = line.marks
    # A caption may cross one mark, so each end takes the cleaner of its two longest.
    halves = marks[: (len(marks) + 1) // 2], marks[len(marks) // 2 :][::-1]
    first, last = (
        _cleaner(
            [_measure_mark(surface, overview, m, line.upright, sensitivity) for m in _longest(half)]
        )
        for half in halves
    )
    gap = min(first.high - first.low, last.high - last.low)
    start, end = (first.low + first.high) / 2, (last.low + last.high) / 2
    run = last.along - first.along
    middle = (start + end) / 2
    width = max(first.width, last.width)
    # Marks that are too close together to give a slope should agree.
    disagreement = 0.0 if run > _LEAST_RUN else abs(end - start) / 2
    return CutLine(
        middle - gap / 2,
        middle + gap / 2,
        width,
        (first.along + last.along) / 2,
        (end - start) / run if run > _LEAST_RUN else 0.0,
        math.hypot(sensitivity.least_error, _WIDTH_ERROR * width, disagreement),
    )


def _cleaner(marks: list[CutLine]) -> CutLine:
    """The first, unless something beside it makes it look wider than the last."""
    outer, inner = (mark.high - mark.low + mark.width for mark in (marks[0], marks[-1]))
    return marks[-1] if outer - inner > _LEAST_GUTTER else marks[0]


def _longest(marks: tuple[Mark, ...]) -> list[Mark]:
    """Those nearly as long as the longest, outermost first."""
    most = max(mark.end - mark.start for mark in marks)
    return [mark for mark in marks if mark.end - mark.start >= _NEARLY_AS_LONG * most][:2]


def _measure_mark(
    surface: Surface, overview: Overview, mark: Mark, upright: bool, sensitivity: Sensitivity
) -> CutLine:
    steps = round(2 * _REACH / sensitivity.step)
    spare = (mark.end - mark.start) / 5
    start, end, low, high = mark.start + spare, mark.end - spare, mark.at - _REACH, mark.at + _REACH
    if upright:
        part = overview.rect.part(low, start, high, end)
        pixels = surface.view(part, steps, _ROWS, overview.ground)
    else:
        part = overview.rect.part(start, low, end, high)
        pixels = surface.view(part, _ROWS, steps, overview.ground).swapaxes(0, 1)
    profile = median(contrast(pixels, overview.ground), axis=0)
    peaks = Runs.of((profile > profile.max() / 4)[None])
    peaks = peaks[(peaks.start > 0) & (peaks.end < steps)]
    step = 2 * _REACH / steps
    middles, widths = [], []
    for first, last in zip(peaks.start, peaks.end, strict=True):
        peak = profile[first:last]
        middles.append(low + float(peak @ (np.arange(first, last) + 0.5) / peak.sum()) * step)
        widths.append(float(peak.sum() / peak.max()) * step)
    middles = middles or [mark.at]
    return CutLine(middles[0], middles[-1], max(widths, default=0.0), (start + end) / 2)
