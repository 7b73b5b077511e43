"""A page of any format, which gives the pixels of any part at any angle and magnification."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median

Pixels = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float64]
Rgb = tuple[int, int, int]

WHITE: Rgb = (255, 255, 255)

_BAND = 2**16  # pixels worked on at a time, so that they stay in the processor's cache
_DARKEST_PAPER = 185  # of 255 in any channel: white stock under a scanner's dim lamp
_PAPER_TINT = 32  # of 255 between channels: cream stock, or a lamp's cast


@dataclass(frozen=True, slots=True)
class Inset:
    """A picture on a drawn page, which may be a scan."""

    place: Rect
    tiles: tuple[Rect, ...]  # the images that it is stored as
    picture: Callable[[], "Surface"]  # draws it, less whatever else is on the page


class Surface(ABC):
    page: Rect
    trim: Rect | None = None  # the cut, where the file states one
    die_cuts: Sequence[Rect] = ()  # the cuts that a die line states; it is in no view
    pixel = 0.0  # in mm; 0 for a vector drawing
    grain = 0.0  # the pixels of the large images in a vector drawing
    lossy = False  # compression may have left noise beside edges
    maybe_scan = False
    from_scanner = False  # its tags name one
    photograph = False  # it came from a camera, so that `page` has no true size
    focal: float | None = None  # of the camera's lens, as a share of the picture's diagonal
    # If slow detail was left out: given the frames found, the page in full should that matter.
    redraw: "Callable[[Sequence[Rect]], Surface | None] | None" = None
    assumed_scale = False  # the resolution is one that programs write when they know none
    overflows = False  # a view shows what is drawn beyond the page, and no other page shows it
    uncropped: "Surface | None" = None  # for a picture made of such a page, that page

    @abstractmethod
    def view(self, rect: Rect, columns: int, rows: int, beyond: Rgb = WHITE) -> Pixels:
        """`rect`, upright, as rows × columns × RGB. `beyond` is what lies off the page."""

    def coarseness(self, frame: Rect) -> float:
        """The size of the pixels in which the maker drew this frame."""
        return self.pixel

    # Only a drawing knows its objects. A picture answers each of these with itself, or nothing.

    def without_text(self) -> tuple["Surface", list[Rect]]:
        """The page less its words, and where they were."""
        return self, []

    def without_lines(self, cut: Rect) -> "Surface":
        """The page less the thin lines that are drawn along this cut or across it."""
        return self

    def without_images(self, places: Sequence[Rect]) -> "Surface":
        return self

    def insets(self) -> list[Inset]:
        return []

    def as_picture(self) -> "Surface":
        return self


def contrast(pixels: Pixels, ground: Rgb | Pixels) -> Pixels:
    """How far each pixel is from `ground`, in the channel where it is furthest."""
    if isinstance(ground, tuple) and ground == WHITE:
        return ~_darkest(pixels)
    base = np.asarray(ground, np.uint8)
    furthest = np.zeros(pixels.shape[:-1], np.uint8)
    for channel in range(3):
        here, there = pixels[..., channel], base[..., channel]
        np.maximum(furthest, np.maximum(here, there) - np.minimum(here, there), out=furthest)
    return furthest


def _darkest(pixels: Pixels) -> Pixels:
    """Each pixel's lowest channel."""
    if pixels.ndim == 3 and pixels.size and pixels.strides[2] == 1:
        down, across, _ = pixels.strides
        if abs(down) < abs(across):
            return _darkest(pixels.swapaxes(0, 1)).T
        if across < 0:
            return _darkest(pixels[:, ::-1])[:, ::-1]
        if across in (3, 4) and down == across * pixels.shape[1]:
            return _darkest_of_packed(pixels)
    lowest: Pixels = np.minimum(np.minimum(pixels[..., 0], pixels[..., 1]), pixels[..., 2])
    return lowest


def _darkest_of_packed(pixels: Pixels) -> Pixels:
    """Each byte is compared with the next two, since numpy is quick only on bytes in a row."""
    size, count = pixels.strides[1], pixels.size // 3
    flat = as_strided(pixels, ((count - 1) * size + 3,), (1,))
    darkest, spare = np.empty(count, np.uint8), np.empty(min(count, _BAND) * size, np.uint8)
    for first in range(0, count, _BAND):
        part, found = flat[first * size : (first + _BAND) * size], darkest[first : first + _BAND]
        lowest = np.minimum(part[:-2], part[1:-1], out=spare[: len(part) - 2])
        np.minimum(lowest, part[2:], out=lowest)
        found[:] = (spare.view("<u4") if size == 4 else spare[::3])[: len(found)]
    return darkest.reshape(pixels.shape[:2])


def median_colour(pixels: Pixels) -> Rgb:
    red, green, blue = median(pixels.reshape(-1, 3), axis=0)
    return round(red), round(green), round(blue)


def could_be_paper(colour: Rgb) -> bool:
    """Whether a colour is light and neutral enough to be white stock in a scan."""
    return min(colour) >= _DARKEST_PAPER and max(colour) - min(colour) <= _PAPER_TINT
