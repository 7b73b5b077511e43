"""A whole page at low resolution: its ground, its ink, and the large shapes that the ink makes."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.surface import (
    WHITE,
    Mask,
    Pixels,
    Rgb,
    Surface,
    contrast,
    median_colour,
)
from deckgen.validate.vision.blobs import Blob, blobs_in
from deckgen.validate.vision.lettering import TALLEST_LETTER, lettering
from deckgen.validate.vision.runs import Runs, filled

_DENSITY = 5.0  # pixels a millimetre: parts a 1 mm mark from a card 0.5 mm away
_MAX_PIXELS = 12_000_000  # a page larger than A1 is seen more coarsely, to bound memory
_LONGEST_MARK = 25.0  # mm; a longer upright line is part of a drawing
_RIM = 2  # pixels at a picture's edge that resampling or a scanner may have spoilt
_SAME_GROUND = 20  # of 255: more than grain or JPEG noise, less than any ink beside it


@dataclass(frozen=True)
class Overview:
    rect: Rect
    ink: Mask
    ground: Rgb
    text: Mask | None = None  # the ink that a PDF says is only words

    @property
    def pixel(self) -> tuple[float, float]:
        return self.rect.width / self.ink.shape[1], self.rect.height / self.ink.shape[0]

    @cached_property
    def solid(self) -> Mask:
        return filled(self.ink)

    @cached_property
    def solid_runs(self) -> tuple[Runs, Runs]:
        """Along the rows of `solid`, and down its columns."""
        return Runs.of(self.solid), Runs.of(self.solid.T)

    @cached_property
    def blobs(self) -> list[Blob]:
        return blobs_in(self.solid, self.rect)

    def with_text(self, text: Mask) -> "Overview":
        """Knowing which of its ink is words. Its shapes are not worked out again."""
        worded = replace(self, text=text)
        vars(worded).update(solid=self.solid, blobs=self.blobs)
        return worded

    @cached_property
    def without_text(self) -> "Overview":
        return (
            self if self.text is None else Overview(self.rect, self.ink & ~self.text, self.ground)
        )

    @cached_property
    def lettering(self) -> Mask:
        """The ink that has the shape of lines of text, outside any closed shape."""
        return lettering(*self.solid_runs, self.pixel)

    def window(self, rect: Rect) -> tuple[slice, slice]:
        """The rows and columns of a rectangle that is about as upright as this overview."""
        x, y = self.rect.local(rect.x, rect.y)
        across, down = self.pixel
        top, bottom = (max(0, round((y + side * rect.height / 2) / down)) for side in (-1, 1))
        left, right = (max(0, round((x + side * rect.width / 2) / across)) for side in (-1, 1))
        return slice(top, bottom), slice(left, right)

    def has_art(self) -> bool:
        """Whether there is any ink but lettering, level rules and short marks."""
        across, down = self.pixel
        return any(
            (region.row[-1] - region.row[0]) * down > _LONGEST_MARK
            or (region.end.max() - region.start.min()) * across > TALLEST_LETTER
            for region in Runs.of(self.without_text.ink).components(round(TALLEST_LETTER / down))
            if (region.row[-1] - region.row[0]) * down > TALLEST_LETTER
        )

    def has_ink(self, rect: Rect) -> bool:
        return bool(self.ink[self.window(rect)].any())


def overview_pixels(surface: Surface, rect: Rect, beyond: Rgb = WHITE) -> Pixels:
    density = min(_DENSITY, math.sqrt(_MAX_PIXELS / rect.area))
    columns, rows = max(1, round(rect.width * density)), max(1, round(rect.height * density))
    return surface.view(rect, columns, rows, beyond)


def surround(pixels: Pixels) -> tuple[Rgb, float]:
    """The usual colour round the edge of a picture, and the share of the edge that has it."""
    inner = pixels[_RIM:-_RIM, _RIM:-_RIM] if min(pixels.shape[:2]) > 4 * _RIM else pixels
    ring = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
    colour = median_colour(ring)
    return colour, float((contrast(ring, colour) <= _SAME_GROUND).mean())


def thresholded(rect: Rect, pixels: Pixels, ground: Rgb, threshold: int) -> Overview:
    return Overview(rect, contrast(pixels, ground) > threshold, ground)
