"""Thin lines that stand clear of other ink: crop marks, and the loose ends of a cut grid."""

from dataclasses import dataclass

import numpy as np

from deckgen.validate.overview import Overview
from deckgen.validate.regions import Runs

_WIDEST = 1.05  # mm, as blurred by the overview; two marks very close together look like one
_SHORTEST = 0.95
_CLEARANCE = 0.55  # on each side; letters stand closer than this
_WORD = 4.0  # on each side: enough to take in a letter's neighbours, even across a space
_IN_LINE = 0.3
_TICK_SPACING = 13.0  # a ruler's ticks are no further apart
_RULED = 0.25  # of its length that a dashed line covers at least
_MOST_MARKS = 5000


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
        return len(self.marks) >= 8 and self.ruled


def find_lines(overview: Overview, upright: bool) -> list[Line]:
    """In order across the page."""
    marks = sorted(_without_rulers(_marks(overview, upright)), key=lambda mark: mark.at)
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
    """Whether more stands beside the mark than a second mark could account for."""
    ink = overview.ink if upright else overview.ink.T
    across, along = overview.pixel if upright else overview.pixel[::-1]
    first, last = (max(0, round((mark.at + side) / across)) for side in (-_WORD, _WORD))
    beside = ink[round(mark.start / along) : round(mark.end / along), first:last]
    # Letters are tall; the other arm of a corner mark is not.
    tall = np.count_nonzero(beside, axis=0) * along > _CLEARANCE
    return bool(np.count_nonzero(tall) * across > 2 * _WIDEST)


def _marks(overview: Overview, upright: bool) -> list[Mark]:
    runs = Runs.of(overview.solid if upright else overview.solid.T)
    if not len(runs.row):
        return []
    across, along = overview.pixel if upright else overview.pixel[::-1]
    crowded = (np.diff(runs.row) == 0) & ((runs.start[1:] - runs.end[:-1]) * across < _CLEARANCE)
    thin = (runs.end - runs.start) * across <= _WIDEST
    # A close pair of thin lines marks a narrow gutter. Anything else that close is lettering.
    beside = np.pad(crowded, 1)
    crowded &= ~(thin[1:] & thin[:-1]) | beside[:-2] | beside[2:]
    thin[1:] &= ~crowded
    thin[:-1] &= ~crowded
    marks = []
    for region in runs[thin].regions(round(_SHORTEST / along))[:_MOST_MARKS]:
        middles = np.sort(region.start + region.end) * across / 2
        spare = len(middles) // 8  # an end may touch something else
        if middles[-1 - spare] - middles[spare] <= 1.1 * across:
            at = float(middles[len(middles) // 2])
            marks.append(Mark(at, float(region.row[0] * along), float(region.row[-1] + 1) * along))
    return marks


def _without_rulers(marks: list[Mark]) -> list[Mark]:
    """Drop every comb: five or more marks side by side, close together, that share an end."""
    ticks: set[Mark] = set()
    for ends in ([mark.start for mark in marks], [mark.end for mark in marks]):
        level: dict[int, list[Mark]] = {}
        for mark, end in zip(marks, ends, strict=True):
            step = round(end / 0.2)
            for near in (step, step + 1):
                level.setdefault(near, []).append(mark)
        for row in level.values():
            comb: list[Mark] = []
            for mark in sorted(row, key=lambda mark: mark.at):
                comb = comb if comb and mark.at - comb[-1].at <= _TICK_SPACING else []
                comb.append(mark)
                if len(comb) >= 5:
                    ticks.update(comb[-5:])
    # A crop mark that happens to stand beside a ruler has a twin across the page.
    kept = [mark for mark in marks if mark not in ticks]
    twins = {(round(mark.at), round(mark.end - mark.start)): mark for mark in kept}
    for mark in marks:
        twin = twins.get((round(mark.at), round(mark.end - mark.start)))
        if mark in ticks and twin and abs(twin.at - mark.at) <= 0.15:
            kept.append(mark)
    return kept
