"""Connected patches of ink, each described whatever its place, size and angle."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from deckgen.validate.model.surface import Floats, Mask
from deckgen.validate.vision.runs import Ints, Runs

Plane = NDArray[np.float32]
Points = NDArray[np.complex128]  # x + iy, with y down

_BINS = 12  # along each axis of a shape
_REACH = 2.6  # standard deviations that those bins span on each side of the centre
_LEAST_WIDTH = 0.1  # of a part's length, added to its width so that a hairline has a shape


@dataclass(frozen=True, slots=True)
class Parts:
    """One row for each part. `shape` has unit length, so a product of two is their likeness."""

    centre: Points
    axis: Points  # along the part, as long as the standard deviation of its ink that way
    slimness: Floats  # length over width
    shape: Plane


@cache
def blur_matrix(size: int, sigma: float) -> Plane:
    places = np.arange(size)
    weights = np.exp(-0.5 * ((places[:, None] - places) / sigma) ** 2)
    return np.asarray(weights / weights[size // 2].sum(), np.float32)


def blurred(planes: Plane, sigma: float) -> Plane:
    """Over the last two axes."""
    rows, columns = planes.shape[-2:]
    return blur_matrix(rows, sigma) @ planes @ blur_matrix(columns, sigma)


def patches(mask: Mask, least: float, most: float) -> tuple[Points, Ints]:
    """The pixels of the patches from `least` to `most` pixels long, and the patch of each."""
    runs = Runs.of(mask)
    labels = runs.labels()
    length = np.maximum(*runs.extents(labels))
    wanted = (labels == np.arange(len(labels))) & (length >= least) & (length <= most)
    kept = wanted[labels]
    runs, owners = runs[kept], (np.cumsum(wanted) - 1)[labels[kept]]
    row, column = runs.pixels()
    return column + 0.5 + 1j * (row + 0.5), np.repeat(owners, runs.end - runs.start)


def describe(points: Points, owners: Ints, turns: Points | None = None) -> Parts:
    """The parts that these pixels make. `turns` rotates each one's shape, as a unit number."""

    def mean(values: Floats) -> Floats:
        return np.asarray(np.bincount(owners, values) / areas)

    areas = np.bincount(owners)
    centre = mean(points.real) + 1j * mean(points.imag)
    offsets = points - centre[owners]
    squares = offsets * offsets
    lean = mean(squares.real) + 1j * mean(squares.imag)
    spread = mean(offsets.real**2 + offsets.imag**2) + 1 / 6  # a pixel has its own
    length = np.sqrt((spread + np.abs(lean)) / 2)
    width = np.sqrt((spread - np.abs(lean)) / 2 + (_LEAST_WIDTH * length) ** 2)
    axis = length * np.exp(0.5j * np.angle(lean))
    even = offsets * (_BINS / (2 * _REACH) / axis)[owners]
    even.imag *= (length / width)[owners]
    if turns is not None:
        even *= turns[owners]
    column, row = (
        (side + _BINS / 2).clip(0, _BINS - 1).astype(np.intp) for side in (even.real, even.imag)
    )
    counts = np.bincount((owners * _BINS + row) * _BINS + column, minlength=len(areas) * _BINS**2)
    planes = counts.astype(np.float32).reshape(-1, _BINS, _BINS)
    shape = blurred(planes, 0.7).reshape(-1, _BINS**2)
    shape -= shape.mean(axis=1, keepdims=True)
    shape /= np.linalg.norm(shape, axis=1, keepdims=True)
    return Parts(centre, axis, length / width, shape)
