"""The validator's quicker ways with arrays give what the plain ways do, in any memory layout."""

import numpy as np
import pytest

from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import WHITE, contrast
from deckgen.validate.vision.runs import Runs

LAYOUTS = {
    "as stored": lambda array: array,
    "transposed": lambda array: array.swapaxes(0, 1),
    "mirrored": lambda array: array[:, ::-1],
    "upside down": lambda array: array[::-1],
    "turned": lambda array: array.swapaxes(0, 1)[:, ::-1],
    "cropped": lambda array: array[3:-2, 5:-1],
    "sampled": lambda array: array[::2, ::3],
    "one column": lambda array: array[:, :1],
    "empty": lambda array: array[:0],
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("channels", [3, 4])
def test_contrast_with_white(layout, channels):
    stored = np.random.default_rng(0).integers(0, 256, (301, 233, channels), np.uint8)
    pixels = LAYOUTS[layout](stored[..., :3])
    assert np.array_equal(contrast(pixels, WHITE), 255 - pixels.min(axis=2))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_runs_hold_a_masks_pixels_in_reading_order(layout):
    mask = LAYOUTS[layout](np.random.default_rng(0).random((31, 23)) < 0.6)
    runs = Runs.of(mask)
    assert np.array_equal(runs.paint(), mask)
    assert np.array_equal(runs.pixels(), np.nonzero(mask))


@pytest.mark.parametrize("kind", [np.uint8, np.int64, np.float32, np.float64])
@pytest.mark.parametrize("axis", [None, 0, 1, 2])
def test_median(kind, axis):
    values = (np.random.default_rng(0).random((6, 7, 1)) * 255).astype(kind)
    before, found, wanted = values.copy(), median(values, axis), np.median(values, axis)
    assert np.array_equal(found, wanted)
    assert found.dtype == wanted.dtype
    assert np.array_equal(values, before)


def test_a_median_of_nothing_or_of_a_nan_is_nan():
    assert np.isnan([median([]), median([1, np.nan, 2, 3, 4])]).all()
