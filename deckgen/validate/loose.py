"""Cards that no marks point to: frames on a bare sheet, and cut cards on a scanner's glass."""

from dataclasses import replace

import numpy as np

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.edges import Sight, look
from deckgen.validate.frames import Cut, measure_frame
from deckgen.validate.geometry import Rect
from deckgen.validate.measurement import Measurement
from deckgen.validate.outlines import Outline, outline
from deckgen.validate.overview import Body
from deckgen.validate.report import Finding
from deckgen.validate.surface import WHITE, Colour, Surface, could_be_paper, median_colour

LARGEST_CARD = 10_500.0  # mm², a little under two frames
_CUT_LINE = 0.55  # mm: the widest outline that may be a line to cut along
_ROUND_CORNERS = 6.0

_MERGED = Finding(
    "not-one-card",
    "This shape is not one rectangular card. If cards touch or overlap, add crop marks, "
    "or lay them a few millimetres apart.",
)
_OFF_THE_EDGE = Finding(
    "off-the-edge",
    "The card reaches the edge of the scan, which may have cropped it. Scan it again, "
    "clear of the edges of the glass.",
)
_LOST_EDGE = Finding(
    "edge-unclear",
    "No frame shows inside this light shape, so the card's own dark edge may be lost against "
    "the lid. Scan it against a colour that is not in the card.",
)


def measure_body(
    surface: Surface, body: Body, ground: Colour, sight: Sight, scan: bool
) -> Measurement:
    found = None
    if body.fullness > 0.8 and body.rect.area <= LARGEST_CARD:
        found = outline(surface, body.rect, ground, replace(sight, strong=min(sight.strong, 24)))
    if scan and not _within(surface.page, found.rect if found else body.rect.grown(0.2)):
        return Measurement(place=body.rect, doubts=(_OFF_THE_EDGE,))
    if found is None:
        return Measurement(place=body.rect, doubts=(_MERGED,))
    rect = found.rect
    paper = _paper_rim(surface, rect, ground, sight, scan)
    if paper is not None:
        cut = Cut(rect, sight.blur, _ROUND_CORNERS, paper)
        card = measure_frame(surface, cut, sight)
        widest = max((widest for _, widest in card.borders), default=np.inf)
        small = rect.size[0] < FRAME_WIDTH and rect.size[1] < FRAME_HEIGHT
        if scan and small and widest > 3:
            return Measurement(place=rect, doubts=(_LOST_EDGE,))
        return card
    if scan and not could_be_paper(ground):
        return Measurement(rect, rect, ((0.0, 0.0),) * 4)
    return _outlined(surface, found, ground, sight, scan) or Measurement(frame=rect)


def _within(page: Rect, rect: Rect) -> bool:
    """Whether the straight part of every side is on the page."""
    inner = page.grown(-0.2)
    ends = rect.inset(0, 3, 0, 3).corners() + rect.inset(3, 0, 3, 0).corners()
    return all(inner.contains(*end) for end in ends)


def _paper_rim(
    surface: Surface, rect: Rect, ground: Colour, sight: Sight, scan: bool
) -> Colour | None:
    """The colour of the bare paper just inside a body's edge, if that is what lies there."""
    rims = []
    for side in range(4):
        _, strip = look(surface, rect, side, 0.8, sight.step, _ROUND_CORNERS, ground)
        profile = np.median(strip, axis=0).astype(np.uint8)[round(0.15 / sight.step) :]
        lightest = np.argsort(profile.min(axis=1))[-max(1, len(profile) // 3) :]
        rims.append(median_colour(profile[lightest]))
    rims.sort(key=min)
    alike = [rim for rim in rims if min(rims[-1]) - min(rim) <= 12]
    rim = median_colour(np.array(alike, np.uint8))
    if max(abs(a - b) for a, b in zip(rim, ground, strict=True)) <= sight.faint:
        return None
    if not scan:
        return WHITE if min(rim) >= 255 - sight.faint else None
    if not could_be_paper(rim) or (could_be_paper(ground) and sum(rim) < sum(ground)):
        return None
    # A pale ink gives itself away if the card has whiter paper elsewhere.
    inside = surface.view(rect.grown(-2), 60, 90, ground).min(axis=2)
    return rim if np.percentile(inside, 96) <= min(rim) + 14 else None


def _outlined(
    surface: Surface, found: Outline, ground: Colour, sight: Sight, scan: bool
) -> Measurement | None:
    """A frame just inside a thin outline: a line to cut along or, in a scan, a card's shadow."""
    short, long = found.rect.size
    width = found.line_width
    if width > _CUT_LINE + (sight.blur if scan else 0) or not could_be_paper(ground):
        return None
    if short < FRAME_WIDTH + 1.2 or long < FRAME_HEIGHT + 1.2:
        return None
    paper = ground if scan else WHITE
    cut = Cut(found.rect.grown(-width / 2), width / 2 + sight.blur, _ROUND_CORNERS, paper)
    card = measure_frame(surface, cut, sight, deep=False)
    if card.frame is None:
        return None
    return Measurement(frame=card.frame) if scan else card
