"""Lines to cut along that are drawn round each card, solid or dashed, in place of crop marks."""

from dataclasses import dataclass, replace

import numpy as np

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.measurement import Measurement
from deckgen.validate.model.medians import median
from deckgen.validate.model.report import Finding
from deckgen.validate.model.surface import WHITE, Surface, contrast
from deckgen.validate.model.thresholds import (
    FRAME_AREA,
    LEAST_BORDERS,
    LEAST_CARD_AREA,
    ROUND_CORNERS,
    SCAN_TOLERANCE,
    WIDEST_CUTTING_LINE,
    card_shaped,
    is_enlarged_card,
    roughly_a_card,
)
from deckgen.validate.vision.blobs import Blob
from deckgen.validate.vision.edges import (
    Sensitivity,
    edge_strip,
    read_strip,
    size_error,
    straight_edge,
    with_error,
)
from deckgen.validate.vision.frames import Cut, measure_frame
from deckgen.validate.vision.overview import Overview
from deckgen.validate.vision.runs import Runs, shrunk

_CLEARANCE = 0.25  # mm from the frame, within which a line cannot be told from it
_REACH = 4.0  # mm outside the frame that are searched: twice the widest border
_THICK = 5  # pixels of an overview, or 1 mm
_THICK_IN_A_NET = 8  # the same, where the outlines of several cards may lie side by side
_MOST_THICK = 0.05  # of a net's ink that may be so thick, where lines meet
_WIDEST_BORDERS = 6.0  # mm on two sides together; a shape further inside is a picture
_LEAST_SHARE = 0.3  # of the readings along a side that a dashed line gives
_MOST_COLOUR = 0.25  # of a grey line's contrast that may be hue, as CMYK black has some
_TOUCH = 0.3  # mm: a line this close to a neighbour's frame is that frame
_CORNER_PATCH = 0.3  # mm square, looked at to tell a square corner from a round one
_CORNER_INK = 20  # of 255, in that patch
_WIDER = 0.04  # mm: a line this much wider than the sheet's thinnest is two, side by side

_TWO_CUTS = Finding(
    "cut-unclear",
    "A thin line runs round this frame, but the marks or the page put the cut further out. If "
    "the line is the cut, put the marks or a TrimBox on it. If it is printed, it is the frame, "
    "which is then too large.",
)


@dataclass(frozen=True, slots=True)
class _Stroke:
    """A thin line outside one side of a frame."""

    gap: float  # mm from the frame to its near edge
    width: float
    error: float


def without_keylines(overview: Overview) -> Overview:
    """The overview less each net of thin lines that encloses a card, so its frame stands alone."""
    runs = Runs.of(overview.ink)
    ink = overview.ink.copy()
    across, down = overview.pixel
    for region in runs.components(int(FRAME_WIDTH / down)):
        width = float(region.end.max() - region.start.min()) * across
        short, long = sorted((width, float(region.row[-1] - region.row[0]) * down))
        if short < FRAME_WIDTH + LEAST_BORDERS or long < FRAME_HEIGHT + LEAST_BORDERS:
            continue
        net = region.paint()
        thick = _THICK if card_shaped((short, long)) else _THICK_IN_A_NET
        if np.count_nonzero(shrunk(net, thick)) * thick**2 > _MOST_THICK * np.count_nonzero(net):
            continue
        window = np.s_[region.row[0] : region.row[-1], region.start.min() : region.end.max()]
        inside = Overview(overview.rect, np.zeros_like(ink), overview.ground)
        inside.ink[window] = (ink & ~net)[window]
        if inside.blobs and _just_inside(inside.blobs, short, long):
            ink &= ~net
    return replace(overview, ink=ink) if (ink != overview.ink).any() else overview


def _just_inside(blobs: list[Blob], short: float, long: float) -> bool:
    """Whether blobs are frames within such a net, rather than a picture within a thin frame."""
    first, alone = blobs[0].rect, sum(blob.rect.area > LEAST_CARD_AREA for blob in blobs) == 1
    enlarged = is_enlarged_card((short, long)) and not roughly_a_card(first.size)
    if short * long > 2 * FRAME_AREA and not (alone and (enlarged or card_shaped((short, long)))):
        return first.area > LEAST_CARD_AREA
    return max(short - first.size[0], long - first.size[1]) < _WIDEST_BORDERS


def keyline_cuts(
    surface: Surface, frames: list[Rect], sensitivity: Sensitivity
) -> list[Cut | None]:
    """For each frame, its cut if a thin grey or black line runs close outside all four sides.

    A coloured line might be the outer part of a double frame, so it settles nothing.
    """
    lines = [_strokes_round(surface, frame, sensitivity) for frame in frames]
    single = min((stroke.width for strokes in lines for stroke in strokes), default=0.0)
    return [
        _cut(surface, frame, strokes, single, frames, sensitivity) if strokes else None
        for frame, strokes in zip(frames, lines, strict=True)
    ]


def measure_in_cut(surface: Surface, cut: Cut, sensitivity: Sensitivity) -> Measurement:
    """As `measure_frame`, but a keyline round a regulation frame is not taken for the frame."""
    card = measure_frame(surface, cut, sensitivity)
    if not card.frame or sensitivity.scan or min(low for low, _ in card.borders) < _CLEARANCE:
        return card
    spare = card.frame.size[0] - FRAME_WIDTH, card.frame.size[1] - FRAME_HEIGHT
    if not all(LEAST_BORDERS < extra < _WIDEST_BORDERS for extra in spare):
        return card
    within = Cut(card.frame.grown(-WIDEST_CUTTING_LINE), corners=ROUND_CORNERS)
    inner = measure_frame(surface, within, sensitivity, deep=False)
    if not inner.frame or not keyline_cuts(surface, [inner.frame], sensitivity)[0]:
        return card
    short, long = inner.frame.size
    if max(abs(short - FRAME_WIDTH), abs(long - FRAME_HEIGHT)) > SCAN_TOLERANCE:
        return card
    return Measurement(inner.frame, doubts=(_TWO_CUTS,), frame_uncertainty=inner.frame_uncertainty)


def _strokes_round(surface: Surface, frame: Rect, sensitivity: Sensitivity) -> list[_Stroke]:
    """The first line outside each side, or none unless all four are grey."""
    around = frame.grown(_CLEARANCE + _REACH)
    strokes = []
    for side in range(4):
        along, strip = edge_strip(
            surface, around, side, _REACH, sensitivity.step, _REACH + ROUND_CORNERS, WHITE
        )
        outwards = strip[:, ::-1]
        readings = read_strip(along, outwards, WHITE, sensitivity)
        line = straight_edge(readings, sensitivity.scatter)
        if line is None or line.share < _LEAST_SHARE:
            return []
        width = float(median((readings.ends - readings.starts)[line.on]))
        first = max(0, int(line.depth / sensitivity.step))
        pixels = outwards[line.on, first : first + max(1, round(width / sensitivity.step))]
        if np.ptp(pixels, axis=2).mean() > contrast(pixels, WHITE).mean() * _MOST_COLOUR:
            return []
        gap = _CLEARANCE + _REACH - outwards.shape[1] * sensitivity.step + line.depth
        # Blur widens the line on its far side only, since its near side is taken at half height.
        width = max(0.0, width - surface.pixel / 2)
        strokes.append(_Stroke(gap, width, with_error(line, readings, sensitivity).error))
    return strokes


def _cut(
    surface: Surface,
    frame: Rect,
    strokes: list[_Stroke],
    single: float,
    frames: list[Rect],
    sensitivity: Sensitivity,
) -> Cut | None:
    """`single` is the width of the thinnest keyline on the sheet."""
    others = [other for other in frames if other is not frame]
    widths, gaps = [], []
    for side, stroke in enumerate(strokes):
        beyond = _middles(frame.grown(2 * stroke.gap + stroke.width + _REACH))[side]
        doubled = stroke.width > single + _WIDER + surface.pixel / 2
        width = (
            single if doubled and any(other.contains(*beyond) for other in others) else stroke.width
        )
        if width > WIDEST_CUTTING_LINE or stroke.width > 2 * WIDEST_CUTTING_LINE:
            return None
        widths.append(width)
        gaps.append(stroke.gap + width / 2)
    rect = frame.inset(*(-gap for gap in gaps))
    if any(other.grown(_TOUCH).contains(*at) for other in others for at in _middles(rect)):
        return None  # that line is a neighbour's frame
    error = size_error([stroke.error for stroke in strokes])
    cut = Cut(rect, max(widths) / 2 + sensitivity.blur, uncertainty=error)
    corner = Rect(*rect.point(0, 0), _CORNER_PATCH, _CORNER_PATCH)
    square = contrast(surface.view(corner, 8, 8), WHITE).max() > _CORNER_INK
    return cut if square else replace(cut, corners=ROUND_CORNERS)


def _middles(rect: Rect) -> list[tuple[float, float]]:
    """Of its sides, in the order of SIDES."""
    x, y = rect.width / 2, rect.height / 2
    return [rect.point(*at) for at in ((0, y), (x, 0), (2 * x, y), (x, 2 * y))]
