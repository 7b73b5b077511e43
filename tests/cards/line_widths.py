"""Find what is too fine to print on a rendered page.

Each ink, and the paper, is opened with a disc as wide as the finest line allowed. What the disc
cannot reach is too fine. A short stretch of it that runs out from something wider is a taper.
"""

from dataclasses import fields, replace
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageFilter

from deckgen.drawing.inks import Ink
from deckgen.drawing.palette import DEFAULT_PALETTE
from deckgen.render.png import render_pages
from tests.shown import reading

PIXELS_PER_MM = 40
LINE, REVERSED_LINE = 0.2, 0.25  # mm; each is measured to within a pixel
LONGEST_TAPER = 2.5  # mm under the limit
STUB = 0.5  # of the longest taper: what may be left of a line that something else cuts off
SOLID = 0.6  # the share of dark ink within 0.7 mm that makes a lighter line a reversed one

# A channel for the dark inks, one for the accent and one for tints, so that no blend misleads.
_DARK, _ACCENT, _TINT = (Ink(code, (0, 0, 0, 0)) for code in ("#00ffff", "#ff00ff", "#ffff00"))
_PLATES = replace(
    DEFAULT_PALETTE,
    **dict.fromkeys(("red", "green", "mauve", "ground", "text"), _DARK),
    **dict.fromkeys(("red_dark", "green_dark", "mauve_dark"), _DARK),
    **{f.name: _TINT for f in fields(DEFAULT_PALETTE) if f.name.endswith(("_mid", "_pale"))},
    accent=_ACCENT,
    accent_dark=_ACCENT,
    accent_light=_ACCENT,
)


class Fault(NamedTuple):
    kind: str
    at: tuple  # mm from the page's centre
    length: float
    component: reading.Component

    def __repr__(self):
        return f"{self.kind} at ({self.at[0]:.1f}, {self.at[1]:.1f}), {self.length:.1f} mm long"


def dilated(mask, diameter):
    """By a disc an odd number of pixels across."""
    radius = diameter // 2
    rows, columns = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    disc = np.hypot(rows, columns) <= radius + 0.3
    return cv2.dilate(np.ascontiguousarray(mask).view(np.uint8), disc.view(np.uint8)).view(bool)


def _too_fine(kind, mask, width, taper, where=True):
    diameter = round(width * PIXELS_PER_MM) - 1
    wide = dilated(~dilated(~mask, diameter), diameter + 2)
    for each in reading.Ink(mask & ~wide & where).larger_than(taper * STUB * PIXELS_PER_MM):
        length = np.hypot(each.width, each.height) / PIXELS_PER_MM
        top, left = max(each.top - 1, 0), max(each.left - 1, 0)
        around = np.s_[top : each.top + each.height + 1, left : each.left + each.width + 1]
        beside_wide = dilated(wide[around] & mask[around], 3)
        near = beside_wide[each.top - top :, each.left - left :][: each.height, : each.width]
        if length > (taper if (near & each.mask).any() else taper * STUB):
            at = (each.centre - np.array(mask.shape[::-1]) / 2) / PIXELS_PER_MM
            yield Fault(kind, tuple(at), length, each)


def too_fine(page, taper=LONGEST_TAPER):
    """Every line, gap and reversed line on the page that is under its limit, tapers apart."""
    (image,) = render_pages([replace(page, palette=_PLATES)], PIXELS_PER_MM * 25.4)
    plates = [np.asarray(band) for band in image.split()]
    dark, accent, tint = (plate < 128 for plate in plates)
    paper = cv2.add(cv2.add(~plates[0], ~plates[1]), ~plates[2]) < 128  # under half an ink in all
    around = image.getchannel(0).reduce(4).filter(ImageFilter.BoxBlur(0.7 * PIXELS_PER_MM / 4))
    in_solid = np.asarray(around.resize(image.size, Image.NEAREST)) < 255 * (1 - SOLID)
    inks = {"line": dark, "accent line": accent, "tint line": tint, "gap": paper}
    faults = [
        f for kind, mask in inks.items() if mask.any() for f in _too_fine(kind, mask, LINE, taper)
    ]
    return [*faults, *_too_fine("reversed line", ~dark, REVERSED_LINE, taper, in_solid)]
