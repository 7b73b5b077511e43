"""Cards that no marks point to: frames that stand alone on a sheet."""

from dataclasses import replace

import numpy as np

from deckgen.validate.locate.large_shapes import is_one_card
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.measurement import Measurement
from deckgen.validate.model.medians import median
from deckgen.validate.model.report import Finding
from deckgen.validate.model.surface import WHITE, Rgb, Surface, median_colour
from deckgen.validate.model.thresholds import LARGEST_CARD, ROUND_CORNERS
from deckgen.validate.vision.blobs import Blob
from deckgen.validate.vision.edges import Sensitivity, edge_strip
from deckgen.validate.vision.frames import Cut, measure_frame
from deckgen.validate.vision.outline import measure_outline

_FULL = 0.8  # of its rectangle that a card fills; with less, two cards overlap
_KEEN = (24, 8)  # of 255: the most that is asked of an outline's contrast, at once and if it lasts
_CLEAR_OF_THE_EDGE = 0.2  # mm, one pixel of an overview
_CORNER_RADIUS = 3.0  # mm, the usual one
_RIM = (0.15, 0.8)  # mm inside an edge: past its blur, and within the narrowest border
_SAME_RIM = 12  # of 255, between the sides of one sheet of paper
_WHITEST = 96  # the percentile of a card's pixels that is taken for its paper
_PALE_INK = 14  # of 255: a rim this much darker than that paper is ink

MERGED = Finding(
    "not-one-card",
    "This shape is not one rectangular card. If cards touch or overlap, add crop marks, "
    "or lay them a few millimetres apart.",
)
_OFF_THE_EDGE = Finding(
    "off-the-edge",
    "The card reaches the edge of the scan, which may have cropped it. Scan it again, "
    "clear of the edges of the glass.",
)


def measure_blob(
    surface: Surface, blob: Blob, ground: Rgb, sensitivity: Sensitivity
) -> Measurement:
    """A blob as a frame with no cut, a white card on a tinted page, or a doubt."""
    found, error = None, 0.0
    rough = blob.rect
    if blob.fullness > _FULL and (rough.area <= LARGEST_CARD or is_one_card(surface, rough)):
        keen = replace(
            sensitivity,
            strong=min(sensitivity.strong, _KEEN[0]),
            faint=min(sensitivity.faint, _KEEN[1]),
        )
        found, error = measure_outline(surface, blob.rect, ground, keen) or (None, 0.0)
    if sensitivity.scan and not _within(surface.page, found or blob.rect.grown(_CLEAR_OF_THE_EDGE)):
        return Measurement(place=blob.rect, doubts=(_OFF_THE_EDGE,))
    if found is None:
        return Measurement(place=blob.rect, doubts=(MERGED,))
    rim = None if ground == WHITE else _bare_rim(surface, found, ground, sensitivity)
    if rim and min(rim) >= 255 - sensitivity.faint:  # a white card on a tinted page
        cut = Cut(found, sensitivity.blur, ROUND_CORNERS, uncertainty=error)
        return measure_frame(surface, cut, sensitivity)
    return Measurement(frame=found, frame_uncertainty=error)


def _within(page: Rect, rect: Rect) -> bool:
    """Whether the straight part of every side is on the page."""
    inner = page.grown(-_CLEAR_OF_THE_EDGE)
    trim = _CORNER_RADIUS
    ends = rect.inset(0, trim, 0, trim).corners() + rect.inset(trim, 0, trim, 0).corners()
    return all(inner.contains(*end) for end in ends)


def _bare_rim(surface: Surface, rect: Rect, ground: Rgb, sensitivity: Sensitivity) -> Rgb | None:
    """The colour just inside a blob's edge, unless it is plainly ink."""
    rims = []
    for side in range(4):
        _, strip = edge_strip(surface, rect, side, _RIM[1], sensitivity.step, ROUND_CORNERS, ground)
        profile = median(strip, axis=0).astype(np.uint8)[round(_RIM[0] / sensitivity.step) :]
        lightest = np.argsort(profile.min(axis=1))[-max(1, len(profile) // 3) :]
        rims.append(median_colour(profile[lightest]))
    rims.sort(key=min)
    alike = [rim for rim in rims if min(rims[-1]) - min(rim) <= _SAME_RIM]
    rim = median_colour(np.array(alike, np.uint8))
    # If the card is whiter elsewhere, the rim is a pale ink.
    inside = surface.view(rect.grown(-2), 60, 90, ground).min(axis=2)
    return rim if np.percentile(inside, _WHITEST) <= min(rim) + _PALE_INK else None
