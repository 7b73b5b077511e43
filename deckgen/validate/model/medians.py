"""numpy's median, by sorting: several times as quick on short rows, and it loads no `numpy.ma`."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike


def median(values: ArrayLike, axis: int | None = None) -> Any:
    """As `numpy.median`."""
    array = np.asarray(values)
    if array.dtype.kind != "f":
        # Sorting uses vector instructions for 32 bits and more.
        array = array.astype(np.float32 if array.itemsize <= 2 else np.float64)
        return median(array, axis).astype(np.float64)
    rows = array.flatten() if axis is None else np.moveaxis(array, axis, -1).copy()
    count = rows.shape[-1]
    if not count:
        return np.full(rows.shape[:-1], np.nan)[()]
    rows.sort()
    middle = (rows[..., (count - 1) // 2] + rows[..., count // 2]) / 2
    return np.minimum(middle, rows[..., -1])  # a NaN is sorted last, and spoils its row
