"""A scanned card's outline read as a cut, a frame or both, according to the colour of its rim."""

from dataclasses import replace

import numpy as np

from deckgen.regulation import BORDER_MAX, FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.locate.card_edges import Side, card_outline, enclosed
from deckgen.validate.locate.glass import Glass
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.measurement import Measurement
from deckgen.validate.model.medians import median
from deckgen.validate.model.report import Finding
from deckgen.validate.model.surface import Floats, Rgb, Surface, could_be_paper
from deckgen.validate.model.thresholds import CLIPPED, SMALLEST_CARD, roughly_a_card
from deckgen.validate.vision.edges import Sensitivity, edge_strip
from deckgen.validate.vision.frames import Cut, measure_frame
from deckgen.validate.vision.ground import rgb
from deckgen.validate.vision.quads import Quad

_CORNERS = 6.0  # mm left unread at each end of a side, where corners may be round
_WHITER = 14  # levels by which a card's own paper outshines a pale ink, or a lid that is not white
_DULLEST_PAPER = 120  # levels in any channel, for stock that is old or badly lit
_DULL_TINT = 55  # levels between its channels
_FRINGES = 0.25  # mm of bare paper on two opposite sides that put a borderless card in doubt
_FRINGE_REACH = 0.8  # mm each side of the edge
_RIPPLE = 3  # levels that JPEG leaves beside an edge
_PAPER_LEVEL = 240  # what a fringe would reach if blur did not spread it
_LEAST_RISE = 15  # levels up to paper; keeps noise on a pale lid from counting as a fringe
_EVEN_BAND = 0.5  # mm between what a shape lacks of the frame in width and in height
_PLAINLY_OFF = 1.0  # mm from a size, which no error of measurement explains

OFF_THE_EDGE = Finding(
    "off-the-edge",
    "The card reaches the edge of the scan, which may have cropped it. Scan it again, "
    "clear of the edges of the glass.",
)
_TOUCHING = Finding(
    "not-one-card",
    "No lid shows along one side of this card. If cards touch or overlap, lay them a few "
    "millimetres apart.",
)
_NO_EDGE = Finding(
    "edge-unclear",
    "This card's edge cannot be followed on all four sides. Scan it flat, against a colour that "
    "is not in the card.",
)
_LOST_EDGE = Finding(
    "edge-unclear",
    "No frame shows inside this light shape, so the card's own dark edge may be lost against "
    "the lid. Scan it against a colour that is not in the card.",
)
_PAPER_OR_INK = Finding(
    "edge-unclear",
    "The band round this card is too dark or too tinted to be told from ink. If it is white "
    "paper, scan it again, brighter and without colour correction.",
)
_SLEEVED = Finding(
    "edge-unclear",
    "The lid shows through this card's rim, which may be a clear sleeve or tape. Scan the bare "
    "card, against a colour that is not in it.",
)
_FRINGE = Finding(
    "edge-unclear",
    "A thin white line runs along this card's edge, so its frame may be too small. Scan it at "
    "600 dpi, or measure it with callipers.",
)


def measure_cut_card(surface: Surface, glass: Glass, quad: Quad) -> Measurement:
    """The card that a quad roughly outlines. What cannot be seen is left unknown."""
    outline = card_outline(surface, glass, quad)
    sides = [side for side in outline.sides if side]
    if outline.cropped:
        return Measurement(place=quad.rect, doubts=(OFF_THE_EDGE,))
    if outline.touching:
        return Measurement(place=quad.rect, doubts=(_TOUCHING,))
    if len(sides) < 4:
        return Measurement(place=quad.rect, doubts=(_NO_EDGE,))
    rect, uncertainty = enclosed([side.edge for side in sides])
    if rect.size[0] < SMALLEST_CARD - _PLAINLY_OFF:
        return Measurement(place=quad.rect, doubts=(_NO_EDGE,))
    lid = rgb(median([side.ground for side in sides], axis=0))
    if not could_be_paper(lid) and (film := _sleeve(sides)):
        return Measurement(cut=rect, doubts=(_SLEEVED,), cut_uncertainty=uncertainty + film)
    inside = _inside(glass, rect)
    whitest = float(np.percentile(inside.min(axis=1), 96))
    bare = [_is_paper(side, whitest) for side in sides]
    papers = [side.rim for side, is_bare in zip(sides, bare, strict=True) if is_bare]
    paper = rgb(median(papers, axis=0)) if papers else lid
    if could_be_paper(lid) and papers and not all(bare):
        return _frame_within(sides, bare, rect)
    if could_be_paper(lid) and not papers and not _shows_its_cut(rect, sides, lid, whitest):
        return Measurement(frame=rect, frame_uncertainty=uncertainty)
    if papers:
        has_lid_ink = bool((np.abs(inside - lid).max(axis=1) < _WHITER).any())
        card = _bordered(surface, rect, paper, has_lid_ink)
    else:
        card = _inked(surface, rect, sides, lid)
    frame_uncertainty = uncertainty if card.frame == rect else card.frame_uncertainty
    return replace(card, cut_uncertainty=uncertainty, frame_uncertainty=frame_uncertainty)


def _sleeve(sides: list[Side]) -> float:
    """The mm that a clear sleeve or tape may add: an uneven rim through which the lid shows."""
    widths = [side.film for side in sides]
    if np.count_nonzero(widths) < 2 or np.ptp(widths) < _PLAINLY_OFF:
        return 0.0
    return max(widths[0] + widths[2], widths[1] + widths[3])


def _is_paper(side: Side, whitest: float) -> bool:
    """A pale rim is ink if the card has whiter paper elsewhere, unless blur may have tinted it."""
    white = side.rim.min() + _WHITER >= whitest or side.rim_width < _FRINGE_REACH
    return could_be_paper(rgb(side.rim)) and bool(white)


def _inside(glass: Glass, rect: Rect) -> Floats:
    """A sample of the colours within a card."""
    across, down = np.meshgrid(*2 * [np.linspace(-0.47, 0.47, 70)])
    offsets = (across * rect.width + 1j * down * rect.height).ravel() * np.exp(1j * rect.angle)
    return glass.edges.colours(complex(rect.x, rect.y) + offsets)


def _frame_in(surface: Surface, cut: Cut, deep: bool) -> Measurement:
    sensitivity = Sensitivity.of(surface, True)
    return measure_frame(surface, replace(cut, guard=sensitivity.blur), sensitivity, deep)


def _bordered(surface: Surface, rect: Rect, paper: Rgb, has_lid_ink: bool) -> Measurement:
    """A cut with bare paper inside it. `has_lid_ink`: the lid would hide the card's ink."""
    cut = Cut(rect, corners=_CORNERS, paper=paper)
    card = _frame_in(surface, cut, deep=roughly_a_card(rect.size))
    short, long = FRAME_WIDTH - rect.size[0], FRAME_HEIGHT - rect.size[1]
    fits_in_a_frame = short > 0 and abs(short - long) < _EVEN_BAND and roughly_a_card(rect.size)
    widest = max((widest for _, widest in card.borders), default=np.inf)
    if has_lid_ink and fits_in_a_frame and widest > BORDER_MAX + _PLAINLY_OFF:
        return Measurement(place=rect, doubts=(_LOST_EDGE,))
    return card


def _inked(surface: Surface, rect: Rect, sides: list[Side], lid: Rgb) -> Measurement:
    """A cut with no white paper inside it: borderless, unless the paper is only dull or thin."""
    rim = rgb(median([side.rim for side in sides], axis=0))
    dull = min(rim) >= _DULLEST_PAPER and max(rim) - min(rim) <= _DULL_TINT
    if dull and _frame_in(surface, Cut(rect, corners=_CORNERS, paper=rim), deep=False).frame:
        return Measurement(cut=rect, doubts=(_PAPER_OR_INK,))
    left, top, right, bottom = (_fringe(surface, rect, side, lid) for side in range(4))
    if max(left + right, top + bottom) > _FRINGES:
        return Measurement(cut=rect, doubts=(_FRINGE,))
    return Measurement(rect, rect, ((0.0, 0.0),) * 4)


def _fringe(surface: Surface, rect: Rect, side: int, lid: Rgb) -> float:
    """The width of a line of bare paper along an edge, which blur keeps from looking white."""
    step = Sensitivity.of(surface, True).step
    around = rect.grown(_FRINGE_REACH)
    _, strip = edge_strip(surface, around, side, 2 * _FRINGE_REACH, step, _CORNERS, lid)
    light = median(strip.min(axis=2), axis=0)
    base = max(min(lid), light[0], light[-1]) + _RIPPLE
    return float(np.maximum(light - base, 0).sum() * step / max(_PAPER_LEVEL - base, _LEAST_RISE))


def _shows_its_cut(rect: Rect, sides: list[Side], lid: Rgb, whitest: float) -> bool:
    """Whether ink on a pale lid ends at the card's edge, and not at an unseen white border."""
    if whitest > min(lid) + _WHITER:
        return True
    # The weaker signs can miss a border on some sides, so they never give a card its pass.
    if max(abs(rect.size[0] - FRAME_WIDTH), abs(rect.size[1] - FRAME_HEIGHT)) < _PLAINLY_OFF:
        return False
    unlike_paper = max(lid) < CLIPPED and abs(whitest - min(lid)) > _WHITER / 2
    return unlike_paper or any(side.shadowed for side in sides)


def _frame_within(sides: list[Side], bare: list[bool], outline: Rect) -> Measurement:
    """The frame alone, of a card on a white lid whose paper's edge shows on some sides only."""
    edges = [side.ink if is_bare else side.edge for side, is_bare in zip(sides, bare, strict=True)]
    if not all(edges):
        return Measurement(place=outline, doubts=(_NO_EDGE,))
    frame, uncertainty = enclosed([edge for edge in edges if edge])
    return Measurement(frame=frame, frame_uncertainty=uncertainty)
