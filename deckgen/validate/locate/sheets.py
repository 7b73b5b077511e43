"""Cards on a sheet: between its marks, in the cells of its grid, or standing alone."""

from dataclasses import replace

import numpy as np

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.locate.closed_grid import ruled_cuts, split_at_gaps
from deckgen.validate.locate.cut_grid import marked_cuts
from deckgen.validate.locate.keylines import keyline_cuts, measure_in_cut, without_keylines
from deckgen.validate.locate.open_frames import with_closed_frames
from deckgen.validate.locate.pictures import butted_images, unless_illustrations, unless_panel
from deckgen.validate.locate.tables import holds_only_words, without_tables
from deckgen.validate.locate.unmarked import MERGED, measure_blob
from deckgen.validate.model.geometry import Rect, any_overlap
from deckgen.validate.model.measurement import Measurement
from deckgen.validate.model.report import Finding
from deckgen.validate.model.surface import WHITE, Mask, Pixels, Rgb, Surface, contrast
from deckgen.validate.model.thresholds import (
    FRAME_AREA,
    LARGEST_CARD,
    LARGEST_LONE_PAGE,
    LEAST_CARD_AREA,
    SMALLEST_CARD,
    TOLERANCE,
    card_shaped,
    roughly_a_card,
)
from deckgen.validate.vision.blobs import Blob, blobs_in
from deckgen.validate.vision.edges import Sensitivity
from deckgen.validate.vision.frames import Cut, measure_frame
from deckgen.validate.vision.outline import tilt
from deckgen.validate.vision.overview import Overview, overview_pixels, thresholded
from deckgen.validate.vision.runs import Runs

_CLEAN_MARGIN, _NOISY_MARGIN = 2, 5  # of 255 over the faintest ink, since an overview is rough
_LEAST_FRAME_INK = 30.0  # mm², in a dashed hairline round a card
_NO_TILT = 3e-4  # radians: under 0.1 mm along a sheet
_SQUARE_TO_PAGE = 0.01  # radians, as closely as a blob's rough angle is known
_BORDERS = (0.5, 5.0)  # mm: a dashed line this far outside a frame is its cut
_LINE_CLEARANCE = 1.0  # mm inside a cut that its own line may reach in an overview
_CUT_BLUR = 0.3  # mm outside a cut that the card's ink may reach in an overview
_BARE_MARGIN = 5.0  # mm inside a shape, beyond any lines that enclose it
_BARE = 0.005  # share of ink there, under which the shape is empty
_LEFT_OVER_FULLNESS = 0.6  # a shape that fills less of its rectangle is furniture
_LEFT_OVER_AREA = 0.45 * FRAME_AREA  # mm²; a smaller shape beside marked cards is a logo
_LOGO = 0.3  # of the largest card's area, under which a shape beside it is not a card
_HAIRLINE_GAP = 0.6  # mm, three pixels of an overview
_WHOLE = 0.85  # of a block's ink that its parts must hold
_SAME_AREA = 0.02  # share by which two keylines of one sheet may differ
_UNEXPLAINED = Finding(
    "not-one-card",
    "This shape lies outside the crop marks and may be a card. Give it marks, or remove it.",
)


def ink_threshold(sensitivity: Sensitivity) -> int:
    return sensitivity.faint + (_NOISY_MARGIN if sensitivity.noisy else _CLEAN_MARGIN)


def drawn_overview(
    surface: Surface, rect: Rect, pixels: Pixels, ground: Rgb, sensitivity: Sensitivity
) -> Overview:
    """The ink in the pixels of `rect`, knowing which of it the file says is text."""
    threshold = ink_threshold(sensitivity)
    overview = thresholded(rect, pixels, ground, threshold)
    bare, words = surface.without_text()
    # Words inside a card cannot pass for marks, and drawing its art again is slow.
    cards = (
        [
            blob.rect
            for blob in overview.blobs
            if roughly_a_card(blob.rect.size) and blob.fullness > _WHOLE
        ]
        if words
        else []
    )
    words = [word for word in words if not any(card.contains(word.x, word.y) for card in cards)]
    if not words:
        return overview
    # Only the blocks that have words are drawn again.
    worded, text = np.zeros_like(overview.ink), np.zeros_like(overview.ink)
    for word in words:
        worded[overview.window(word.seen_at(rect.angle).grown(_CUT_BLUR))] = True
    across, down = overview.pixel
    for top, bottom in _spans(worded.max(axis=1), SMALLEST_CARD / down):
        for left, right in _spans(worded[top:bottom].max(axis=0), SMALLEST_CARD / across):
            block = rect.part(left * across, top * down, right * across, bottom * down)
            drawing = bare.view(block, right - left, bottom - top, ground)
            changed = contrast(drawing, pixels[top:bottom, left:right]) > threshold / 2
            text[top:bottom, left:right] = changed & (contrast(drawing, ground) <= threshold)
    return overview.with_text(text & overview.ink)


def _spans(line: Mask, gap: float) -> list[tuple[int, int]]:
    """The start and end of each stretch of set pixels, with gaps up to this long bridged."""
    runs = Runs.of(line[None]).bridged(gap)
    return list(zip(runs.start.tolist(), runs.end.tolist(), strict=True))


def straightened(surface: Surface, overview: Overview, sensitivity: Sensitivity) -> Overview:
    """The overview redrawn square to its largest blob, since a whole sheet may be turned."""
    blobs = overview.blobs
    angle = tilt(surface, blobs[0].rect, overview.ground, sensitivity) if blobs else None
    if angle is None or abs(angle) <= _NO_TILT:
        return overview
    rect = overview.rect.seen_at(angle)
    pixels = overview_pixels(surface, rect, overview.ground)
    return without_tables(drawn_overview(surface, rect, pixels, overview.ground, sensitivity))


def marked_cards(
    surface: Surface, views: tuple[Overview, Overview], sensitivity: Sensitivity
) -> list[Measurement]:
    for view in views[:1] if views[0] is views[1] else views:
        cuts = marked_cuts(surface, view, sensitivity)
        cards = _in_cuts(surface, view, cuts, sensitivity)
        # Lettering inside an open frame can pass for marks.
        if not all(card.frame for card in cards) and (shut := with_closed_frames(view)) is not view:
            cuts = marked_cuts(surface, shut, sensitivity)
            cards = _in_cuts(surface, view, cuts, sensitivity)
        missed = _left_over(surface, view, cuts, sensitivity) if cards else []
        if missed or not cards:
            # Dashes that stop at the corners are cuts only if frames lie just inside them.
            cuts = marked_cuts(surface, view, sensitivity, closed=True)
            dashed = _in_cuts(surface, view, cuts, sensitivity)
            if len(dashed) > len(cards) and all(map(_bordered, dashed)):
                return dashed + _left_over(surface, view, cuts, sensitivity)
        if cards := unless_illustrations(cards + missed, view) if cards else []:
            return cards
    return []


def _bordered(card: Measurement) -> bool:
    return _BORDERS[0] < sum(widest for _, widest in card.borders) / 4 < _BORDERS[1]


def _left_over(
    surface: Surface, overview: Overview, cuts: list[Cut], sensitivity: Sensitivity
) -> list[Measurement]:
    """The card-like shapes outside all the cuts, measured if they can be and doubted if not."""
    outside = np.ones_like(overview.ink)
    for cut in cuts:
        outside[overview.window(cut.rect.grown(_CUT_BLUR))] = False
    rest = overview.solid & outside
    if np.count_nonzero(rest) * overview.pixel[0] * overview.pixel[1] < _LEAST_FRAME_INK:
        return []
    cards = []
    closed = with_closed_frames(replace(overview, ink=rest))
    for blob in blobs_in(rest if closed.ink is rest else closed.solid & outside, overview.rect):
        # Grid lines and a footer can enclose a patch of bare margin.
        bare = overview.ink[overview.window(blob.rect.grown(-_BARE_MARGIN))].mean() < _BARE
        if blob.fullness > _LEFT_OVER_FULLNESS and blob.rect.area > _LEFT_OVER_AREA and not bare:
            if roughly_a_card(blob.rect.size):
                cards.append(measure_blob(surface, blob, overview.ground, sensitivity))
            else:
                cards.append(Measurement(place=blob.rect, doubts=(_UNEXPLAINED,)))
    return cards


def _in_cuts(
    surface: Surface, overview: Overview, cuts: list[Cut], sensitivity: Sensitivity
) -> list[Measurement]:
    cards = []
    for cut in cuts:
        if not overview.has_ink(cut.rect.grown(-_LINE_CLEARANCE)):
            continue
        if cut.rect.area > LARGEST_CARD and (inner := _within(overview, cut.rect)):
            marked = marked_cards(surface, (inner, inner), sensitivity)
            cards += marked or unmarked_cards(surface, inner, sensitivity)
            continue
        card = measure_in_cut(
            surface, replace(cut, paper=overview.ground) if sensitivity.scan else cut, sensitivity
        )
        # An empty place may hold its neighbours' bleed, and on a tinted page it is all ink.
        framed = card.frame is not None and overview.ground == WHITE
        if framed or overview.has_ink(cut.rect.grown(-SMALLEST_CARD / 4)):
            cards.append(card)
    if all(_is_table_cell(overview, card) for card in cards):
        return []
    # A wide gutter may hold a caption. It has no frame, and is not the size of the cards.
    sizes = [card.outline.size for card in cards if card.frame]
    return [
        card
        for card in cards
        if card.frame
        or card.doubts
        or not sizes
        or any(roughly_a_card(card.outline.size, s) for s in sizes)
    ]


def _is_table_cell(overview: Overview, card: Measurement) -> bool:
    rect = card.outline
    return not (card.frame or card_shaped(rect.size)) and holds_only_words(overview, rect)


def _within(overview: Overview, rect: Rect) -> Overview | None:
    """What lies inside marks or a rule that surround a whole sheet of cards, if they do."""
    window = overview.window(rect.grown(-_LINE_CLEARANCE))
    ink = np.zeros_like(overview.ink)
    ink[window] = overview.ink[window]
    inner = replace(overview, ink=ink)
    blobs = [blob.rect.area for blob in inner.blobs if blob.rect.area > LEAST_CARD_AREA]
    if rect.area > LARGEST_LONE_PAGE and blobs:
        return inner
    return inner if len(blobs) > 1 else None


def unmarked_cards(
    surface: Surface, overview: Overview, sensitivity: Sensitivity
) -> list[Measurement]:
    """The cards on a sheet without crop marks: in a closed grid, or each a shape of its own."""
    cuts = butted_images(surface, overview) or [
        cut
        for blob in overview.blobs
        if blob.rect.area > LARGEST_CARD
        and abs(blob.rect.angle - overview.rect.angle) < _SQUARE_TO_PAGE
        for cut in ruled_cuts(surface, overview, blob.rect, sensitivity)
    ]
    digital = not sensitivity.scan and overview.ground == WHITE
    ruled = _in_cuts(surface, overview, cuts, sensitivity)
    if ruled and not _left_over(surface, overview, cuts, sensitivity):
        widths = {cut.rect: 2 * (cut.guard - sensitivity.blur) for cut in cuts if cut.guard}
        return [_unless_its_frame(card, widths.get(card.outline, 0.0)) for card in ruled]
    closed = with_closed_frames(overview)
    blobs = (without_keylines(closed) if digital else closed).blobs
    cards = [
        card
        for group in _close_together(blobs, overview.rect.angle)
        for card in _parted_frames(surface, overview, group, sensitivity)
        or _separate_frames(surface, overview, group, sensitivity)
    ]
    # Beside real cards, a logo or a colour patch is not one.
    largest = min(max((card.outline.area for card in cards), default=0), FRAME_AREA)
    cards = [card for card in cards if card.outline.area > _LOGO * largest]
    if digital:
        cards = _with_keylines(surface, overview, cards, sensitivity)
    if not sensitivity.scan:
        cards = unless_illustrations(cards, overview)
    return [unless_panel(card, cards, overview) for card in cards]


def _unless_its_frame(card: Measurement, line: float) -> Measurement:
    """The card, unless the line round it is the thin frame of a borderless card, and no cut."""
    outer = card.outline.grown(line / 2)
    miss = max(abs(outer.size[0] - FRAME_WIDTH), abs(outer.size[1] - FRAME_HEIGHT))
    if card.frame or not line or miss > TOLERANCE:
        return card
    return Measurement(outer, frame_uncertainty=2 * card.cut_uncertainty)


def _close_together(blobs: list[Blob], angle: float) -> list[list[Blob]]:
    """The blobs in groups, each of which is too close to another for its edge to be told apart."""
    groups: list[list[Blob]] = []
    for blob in blobs:
        around = _squared(blob.rect, angle).grown(_HAIRLINE_GAP)
        met = [g for g in groups if any(around.meets(_squared(b.rect, angle)) for b in g)]
        groups = [group for group in groups if group not in met]
        groups.append([blob, *(other for group in met for other in group)])
    return groups


def _squared(rect: Rect, angle: float) -> Rect:
    """The rectangle as it would lie if the page were turned back by this angle."""
    return Rect(
        *Rect(0, 0, 0, 0, angle).local(rect.x, rect.y), rect.width, rect.height, rect.angle - angle
    )


def _parted_frames(
    surface: Surface, overview: Overview, group: list[Blob], sensitivity: Sensitivity
) -> list[Measurement]:
    """The frames of a block of cards with hairline gaps between them, or none if it is not one."""
    angle = overview.rect.angle
    box = Rect.around(_squared(blob.rect, angle) for blob in group)
    if sensitivity.scan or box.area <= LEAST_CARD_AREA or roughly_a_card(box.size):
        return []
    block = Rect(*Rect(0, 0, 0, 0, angle).point(box.x, box.y), box.width, box.height, angle)
    parts = split_at_gaps(surface, block, overview.ground, sensitivity)
    inked = [part for part in parts if overview.has_ink(part.grown(-_LINE_CLEARANCE))]
    if sum(part.area for part in inked) <= _WHOLE * sum(b.fullness * b.rect.area for b in group):
        return []
    cards = [measure_frame(surface, Cut(part), sensitivity, deep=False) for part in inked]
    if not all(card.frame for card in cards):
        return []
    return [Measurement(card.frame, frame_uncertainty=card.frame_uncertainty) for card in cards]


def _separate_frames(
    surface: Surface, overview: Overview, group: list[Blob], sensitivity: Sensitivity
) -> list[Measurement]:
    """Each blob measured by itself, unless one has then taken a neighbour's edge for its own."""
    cards = [measure_blob(surface, blob, overview.ground, sensitivity) for blob in group]
    frames = [_squared(card.frame, overview.rect.angle) for card in cards if card.frame]
    square = all(abs(frame.angle) < _SQUARE_TO_PAGE for frame in frames)
    if square and any_overlap(frames, sensitivity.scatter):
        return [Measurement(place=blob.rect, doubts=(MERGED,)) for blob in group]
    return cards


def _with_keylines(
    surface: Surface, overview: Overview, cards: list[Measurement], sensitivity: Sensitivity
) -> list[Measurement]:
    frames = [card.frame for card in cards if card.frame]
    cuts = dict(zip(frames, keyline_cuts(surface, frames, sensitivity), strict=True))
    found = []
    for card in cards:
        cut = cuts[card.frame] if card.frame else None
        found.append(measure_frame(surface, cut, sensitivity) if cut else card)
    # An empty keyline is a place that no card fills.
    areas = [card.cut.area for card in found if card.cut]
    return [
        card
        for card in found
        if overview.has_ink(card.outline.grown(-_LINE_CLEARANCE))
        or not any(abs(card.outline.area / area - 1) < _SAME_AREA for area in areas)
    ]
