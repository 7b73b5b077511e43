"""Connected components of a mask, worked out on its horizontal runs."""

from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from deckgen.validate.model.surface import Mask

Ints = NDArray[np.intp]


@dataclass(frozen=True, slots=True)
class Runs:
    """Stretches of set pixels in reading order, each from `start` up to but not including `end`."""

    row: Ints
    start: Ints
    end: Ints
    shape: tuple[int, int]

    @classmethod
    def of(cls, mask: Mask) -> "Runs":
        rows, columns = mask.shape
        if abs(mask.strides[0]) < abs(mask.strides[1]):
            # Sorting the changes down each column is far quicker than transposing the pixels.
            padded = np.zeros((columns + 2, rows), bool)
            padded[1:-1] = mask.T
            changes = np.flatnonzero(padded[1:] != padded[:-1])
            column = changes // rows
            changes = np.sort((changes - column * rows) * (columns + 2) + column)
        else:
            padded = np.zeros((rows, columns + 2), bool)
            padded[:, 1:-1] = mask
            flat = padded.ravel()
            changes = np.flatnonzero(flat[1:] != flat[:-1])
        row = changes[::2] // (columns + 2)
        before = row * (columns + 2)
        return cls(row, changes[::2] - before, changes[1::2] - before, (rows, columns))

    def __getitem__(self, chosen: Mask | Ints) -> "Runs":
        return Runs(self.row[chosen], self.start[chosen], self.end[chosen], self.shape)

    def bridged(self, gap: float) -> "Runs":
        """With neighbours in a row joined where no more than `gap` pixels part them."""
        apart = (np.diff(self.row) > 0) | (self.start[1:] - self.end[:-1] > gap)
        firsts, lasts = np.ones((2, len(self.row)), bool)
        firsts[1:] = lasts[:-1] = apart
        return Runs(self.row[firsts], self.start[firsts], self.end[lasts], self.shape)

    def paint(self) -> Mask:
        rows, columns = self.shape
        changes = np.empty(2 * len(self.row) + 2, np.intp)
        changes[0], changes[-1] = 0, rows * columns
        changes[1:-1:2] = self.row * columns + self.start
        changes[2:-1:2] = self.row * columns + self.end
        is_set = np.zeros(len(changes) - 1, bool)
        is_set[1::2] = True
        return np.repeat(is_set, changes[1:] - changes[:-1]).reshape(self.shape)

    def pixels(self) -> tuple[Ints, Ints]:
        """The row and the column of each set pixel."""
        counts = self.end - self.start
        firsts = np.repeat(self.start - (np.cumsum(counts) - counts), counts)
        return np.repeat(self.row, counts), firsts + np.arange(len(firsts))

    def labels(self) -> Ints:
        """For each run, the index of the first run of its region. Corners do not connect."""
        stride = self.shape[1] + 1
        starts, ends = self.row * stride + self.start, self.row * stride + self.end
        first = np.searchsorted(ends, starts - stride, "right")
        counts = np.maximum(np.searchsorted(starts, ends - stride, "left") - first, 0)
        lower = np.repeat(np.arange(len(starts)), counts)
        upper = np.arange(len(lower)) + np.repeat(first - (np.cumsum(counts) - counts), counts)
        labels = np.arange(len(starts))
        while len(lower):
            np.minimum.at(labels, np.maximum(lower, upper), np.minimum(lower, upper))
            while not np.array_equal(roots := labels[labels], labels):
                labels = roots
            lower, upper = labels[lower], labels[upper]
            apart = lower != upper
            lower, upper = lower[apart], upper[apart]
        return labels

    def extents(self, labels: Ints) -> tuple[Ints, Ints]:
        """The width and height of each region, at the index of its label."""
        left, right, bottom = self.start.copy(), self.end.copy(), self.row.copy()
        np.minimum.at(left, labels, self.start)
        np.maximum.at(right, labels, self.end)
        np.maximum.at(bottom, labels, self.row)
        return right - left, bottom - self.row + 1

    def holding(self, parts: "Runs") -> Ints:
        """For each of `parts`, the index of the run that it lies in."""
        stride = self.shape[1] + 1
        starts = self.row * stride + self.start
        return np.searchsorted(starts, parts.row * stride + parts.start, "right") - 1

    def components(self, least_runs: int) -> list["Runs"]:
        labels = self.labels()
        kept = np.flatnonzero(np.bincount(labels)[labels] >= least_runs)
        order = kept[np.argsort(labels[kept], kind="stable")]
        parts = np.split(order, np.flatnonzero(np.diff(labels[order])) + 1)
        return [self[part] for part in parts if len(part)]


def filled(mask: Mask) -> Mask:
    """The mask with everything that it encloses."""
    clear = Runs.of(~mask)
    rows, columns = mask.shape
    labels = clear.labels()
    at_edge = (clear.row == 0) | (clear.row == rows - 1) | (clear.start == 0)
    outside = np.zeros(len(labels), bool)
    outside[labels[at_edge | (clear.end == columns)]] = True
    return ~clear[outside[labels]].paint()


def shrunk(mask: Mask, factor: int) -> Mask:
    """One pixel for each block of `factor` × `factor`, set where the whole block is."""
    rows, columns = (side // factor * factor for side in mask.shape)
    bands = reduce(np.logical_and, (mask[k:rows:factor] for k in range(factor)))
    blocks: Mask = reduce(np.logical_and, (bands[:, k:columns:factor] for k in range(factor)))
    return blocks
