"""Near-rectangles whose four sides are straight lines that were really seen."""

import cmath
import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.surface import Floats, Mask
from deckgen.validate.model.thresholds import SMALLEST_CARD
from deckgen.validate.vision.lines import SAMPLE, Line, Points
from deckgen.validate.vision.runs import Ints

ROUND_CORNER = 4.5  # mm at each end of a side that a rounded or worn corner may take
LARGEST_LOOSE_CARD = (112.0, 160.0)  # mm: a postcard, with room for its shadow
_OUT_OF_SQUARE = math.sin(math.radians(2.5))  # cards cut with scissors stay within this
_ASKEW_TO_GLASS = math.sin(math.radians(12))  # past this, what the glass leaves is no rectangle
_LEAST_SEEN = 0.55  # of each side; art as pale as the lid can hide the rest
_LEAST_SEEN_IN_ALL = 0.78
_LEAST_FITTED = 0.25  # of a side; a shorter line runs on through hatching by chance
_MOST_LINES = 400  # the longest are kept
_MOST_CROSSING = 80  # lines between two sides: two richly framed cards. The nearest are kept


@dataclass(frozen=True)
class Quad:
    """Four lines in order round a shape."""

    sides: tuple[Line, Line, Line, Line]

    @cached_property
    def corners(self) -> Points:
        """Side k runs from corner k to corner k + 1."""
        return np.array([self.sides[k - 1].crossing(self.sides[k]) for k in range(4)])

    @cached_property
    def rect(self) -> Rect:
        return fitted_rect(self.corners)

    @property
    def page_edges(self) -> int:
        return sum(side.is_page_edge for side in self.sides)

    def ends(self, side: int) -> tuple[complex, complex]:
        """The corners of a side, in clockwise order, so that the shape lies to its right."""
        start, end = complex(self.corners[side]), complex(self.corners[(side + 1) % 4])
        clockwise = ((self.corners.mean() - start) / (end - start)).imag > 0
        return (start, end) if clockwise else (end, start)


def fitted_rect(corners: Points) -> Rect:
    """The rectangle with a quadrilateral's centre and mean sides, turned by at most 45°."""
    a, b, c, d = corners
    across, down, centre = (b - a + c - d) / 2, (d - a + c - b) / 2, corners.mean()
    if abs(across.real) < abs(across.imag):
        across, down = down, across
    angle = cmath.phase(across**4 / abs(across) ** 3 + down**4 / abs(down) ** 3) / 4
    if abs(math.sin(cmath.phase(across) - angle)) > math.sqrt(0.5):
        across, down = down, across
    return Rect(float(centre.real), float(centre.imag), float(abs(across)), float(abs(down)), angle)


@dataclass(frozen=True, slots=True)
class Quads:
    """Many quads, largest first, as arrays: nested frames make thousands."""

    lines: list[Line]
    sides: Ints  # a row of four line numbers for each
    corners: Points

    def __len__(self) -> int:
        return len(self.sides)

    def __getitem__(self, chosen: Mask | slice) -> "Quads":
        if isinstance(chosen, slice):
            return Quads(self.lines, self.sides[chosen], self.corners[chosen])
        return Quads(self.lines, self.sides.compress(chosen, 0), self.corners.compress(chosen, 0))

    def first(self) -> Quad:
        a, b, c, d = (self.lines[number] for number in self.sides[0])
        return Quad((a, b, c, d))

    @property
    def page_edges(self) -> Ints:
        counts: Ints = np.array([line.is_page_edge for line in self.lines])[self.sides].sum(axis=1)
        return counts

    @property
    def spanned(self) -> Mask:
        """Which have every side unbroken, as one card's are and those of two together are not."""
        spans = np.array([line.end - line.start for line in self.lines])[self.sides]
        lengths = np.abs(np.roll(self.corners, -1, axis=1) - self.corners)
        return np.asarray((spans > lengths - 2 * ROUND_CORNER).all(axis=1))

    @property
    def sizes(self) -> Floats:
        """A row of (short, long) for each."""
        return np.sort(np.abs(np.diff(self.corners[:, :3], axis=1)), axis=1)

    def lying_to(self, hands: Ints) -> Mask:
        """Which lie to the right of every line marked 1, and to the left of every one marked -1."""
        origins = np.array([line.origin for line in self.lines])[self.sides]
        directions = np.array([line.direction for line in self.lines])[self.sides]
        right = ((self.corners.mean(axis=1, keepdims=True) - origins) / directions).imag
        return np.asarray((right * hands[self.sides] >= 0).all(axis=1))

    def containing(self, point: complex) -> Mask:
        turns = ((point - self.corners) / (np.roll(self.corners, -1, axis=1) - self.corners)).imag
        return np.asarray((turns > 0).all(axis=1) | (turns < 0).all(axis=1))

    def within(self, rect: Rect) -> Mask:
        local = self._seen_from(rect)
        inside = (np.abs(local.real) <= rect.width / 2) & (np.abs(local.imag) <= rect.height / 2)
        return np.asarray(inside.all(axis=1))

    def overlapping(self, rect: Rect) -> Mask:
        """By the separating axis test."""
        local = self._seen_from(rect)
        own = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
        own = own.real * rect.width / 2 + 1j * own.imag * rect.height / 2
        apart = np.zeros(len(self), bool)
        for turn in (np.ones((len(self), 1)), np.sign(local[:, 1:2] - local[:, :1])):
            for part in (np.real, np.imag):
                theirs, ours = part(local / turn), part(own / turn)
                apart |= theirs.min(axis=1) > ours.max(axis=1)
                apart |= theirs.max(axis=1) < ours.min(axis=1)
        return ~apart

    def _seen_from(self, rect: Rect) -> Points:
        return (self.corners - complex(rect.x, rect.y)) * cmath.exp(-1j * rect.angle)


class LineNet:
    """Lines, with where each crosses each other, so that sides can be tried many at a time."""

    def __init__(self, lines: list[Line], page_edges: list[Line]) -> None:
        self.lines = sorted(lines, key=lambda line: line.start - line.end)[:_MOST_LINES]
        self.lines += page_edges
        self._origins = np.array([line.origin for line in self.lines])
        self._directions = np.array([line.direction for line in self.lines])
        self._is_edge = np.array([line.is_page_edge for line in self.lines])
        self._spans = np.array([(line.start, line.end) for line in self.lines])
        self._middles = np.array([len(line.seen) // 2 for line in self.lines])
        longest = max(len(line.totals) for line in self.lines)
        self._totals = np.array(
            [np.pad(line.totals, (0, longest - len(line.totals)), "edge") for line in self.lines]
        )
        turn = self._directions[:, None] / self._directions
        slack = np.where(self._is_edge[:, None] | self._is_edge, _ASKEW_TO_GLASS, _OUT_OF_SQUARE)
        self._parallel, self._square = np.abs(turn.imag) < slack, np.abs(turn.real) < slack
        reach = ((self._origins - self._origins[:, None]) / self._directions).imag
        # [i, k] is the distance along line i at which line k crosses it.
        self._crossings = reach / np.where(self._square, turn.imag, 1)
        self._numbers = {id(line): number for number, line in enumerate(self.lines)}

    def quads(self) -> Quads:
        """Every card-sized quadrilateral with at least two real sides."""
        rows = np.concatenate([np.empty((0, 5)), *self._rows()])
        sides = rows[np.argsort(-rows[:, 4], kind="stable"), :4].astype(np.intp)
        along = self._crossings[sides, np.roll(sides, 1, axis=1)]
        return Quads(self.lines, sides, self._origins[sides] + self._directions[sides] * along)

    def rungs(self, first: Line, second: Line) -> list[Line]:
        """The lines that are seen to run from one of two facing lines to the other."""
        shares = self._rung_shares(self._numbers[id(first)], np.array([self._numbers[id(second)]]))
        return [self.lines[number] for number in np.flatnonzero(shares[0] >= _LEAST_SEEN)]

    def broken_by(self, start: complex, end: complex, reach: float) -> Mask:
        """The lines that cross the line through two points, and are unseen within `reach` of it."""
        run = (end - start) / abs(end - start)
        turn = (self._directions / run).imag
        crossing = np.abs(turn) > math.sqrt(0.5)
        at = ((start - self._origins) / run).imag / np.where(crossing, turn, 1)
        numbers = np.arange(len(self.lines))
        seen = self._total(numbers, at + reach) - self._total(numbers, at - reach)
        return np.asarray(crossing & ((seen == 0) | self._is_edge))

    def _rows(self) -> Iterator[Floats]:
        """For each pair of facing lines, the quads that have them as their long sides."""
        offsets = (self._origins - self._origins[:, None]) / self._directions[:, None]
        apart, half = np.abs(offsets.imag), np.ptp(self._spans, axis=1) / 2
        facing = self._parallel & (np.abs(offsets.real) < half[:, None] + half)
        apart = np.where(self._is_edge, apart.T, apart)
        facing &= (apart >= SMALLEST_CARD) & (apart <= LARGEST_LOOSE_CARD[0])
        for first, row in enumerate(np.triu(facing)):
            if len(seconds := np.flatnonzero(row)):
                for second, shares in zip(seconds, self._rung_shares(first, seconds), strict=True):
                    rungs = np.flatnonzero(shares >= _LEAST_SEEN)
                    if len(rungs) > 1:
                        yield self._between(first, int(second), rungs, shares)

    def _rung_shares(self, first: int, seconds: Ints) -> Floats:
        """For each of `seconds`, the share of every line that is seen between it and `first`."""
        across = np.flatnonzero(self._square[first])
        ends = self._crossings[across, first], self._crossings[across, seconds[:, None]]
        shares = np.zeros((len(seconds), len(self.lines)))
        shares[:, across] = self._seen(across, *ends) * self._square[seconds[:, None], across]
        return shares

    def _between(self, first: int, second: int, rungs: Ints, shares: Floats) -> Floats:
        """A row of four line numbers and an area for each quad that two of the rungs make."""
        at = self._crossings
        rungs = rungs[np.argsort(at[first, rungs])]
        if len(rungs) > _MOST_CROSSING:
            beyond = np.abs(at[first, rungs] - self._spans[first].mean())
            rungs = rungs[np.sort(np.argsort(beyond)[:_MOST_CROSSING])]
        places, widths = at[first, rungs], np.abs(at[rungs, first] - at[rungs, second])
        lengths = places - places[:, None]
        # A square is found from both pairs of its sides, which does no harm.
        sized = (lengths >= np.maximum(widths - 1, SMALLEST_CARD)) & (widths >= SMALLEST_CARD)
        i, k = np.nonzero(sized & (lengths <= LARGEST_LOOSE_CARD[1]))
        if not len(i):
            return np.empty((0, 5))
        near, far, rails = rungs[i], rungs[k], np.array([[first], [second]])
        sides, seen = np.empty((4, len(i)), np.intp), np.empty((4, len(i)))
        sides[::2], sides[1], sides[3] = rails, near, far
        seen[::2] = self._seen(rails, at[rails, near], at[rails, far])
        seen[1::2] = shares[sides[1::2]]
        real = ~self._is_edge[sides]
        good = (seen.min(axis=0) >= _LEAST_SEEN) & (real.sum(axis=0) >= 2)
        good &= ((seen - _LEAST_SEEN_IN_ALL) * real).sum(axis=0) >= 0
        return np.asarray(np.vstack([sides, lengths[i, k] * (widths[i] + widths[k]) / 2]).T[good])

    def _total(self, lines: Ints, at: Floats) -> Floats:
        """The length of edge seen on each line before a distance along it."""
        samples = (at / SAMPLE + self._middles[lines]).astype(np.intp)
        last = self._totals.shape[1] - 1
        return np.asarray(self._totals[lines, np.minimum(np.maximum(samples, 0), last)])

    def _seen(self, lines: Ints, starts: Floats, ends: Floats) -> Floats:
        """The share of each stretch, less its corners, on which its line's edge is seen.

        It is 0 for a stretch that has too little of the part to which the line was fitted.
        """
        low, high = np.minimum(starts, ends) + ROUND_CORNER, np.maximum(starts, ends) - ROUND_CORNER
        share = (self._total(lines, high) - self._total(lines, low)) / np.maximum(high - low, 1)
        fitted = np.minimum(high, self._spans[lines, 1]) - np.maximum(low, self._spans[lines, 0])
        return np.where(fitted > _LEAST_FITTED * (high - low), share, 0.0)
