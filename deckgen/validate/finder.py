"""Find and measure the cards on one page, taking the cut from the best evidence that there is."""

from dataclasses import replace

from deckgen.regulation import BORDER_MAX, FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.edges import Sight
from deckgen.validate.frames import Cut, measure_frame
from deckgen.validate.geometry import Rect
from deckgen.validate.grid import marked_cuts, ruled_cuts
from deckgen.validate.loose import LARGEST_CARD, measure_body
from deckgen.validate.measurement import Measurement
from deckgen.validate.outlines import tilt
from deckgen.validate.overview import SMALLEST_CARD, Overview, glance, surround, survey
from deckgen.validate.scans import looks_scanned, scan_overview
from deckgen.validate.settings import Settings
from deckgen.validate.surface import WHITE, Pixels, Surface, could_be_paper

_LARGEST_LONE_PAGE = 16_000.0  # mm², about A6
_WIDE_MARGIN = 8.0  # mm: with more than this all round a frame, the page is paper, not a card
_NO_TILT = 3e-4  # radians


def find_cards(surface: Surface, settings: Settings) -> list[Measurement]:
    """In reading order."""
    page, trim = surface.page, surface.trim
    if trim and trim.area > 0.999 * page.area:
        trim = None  # many programs write a TrimBox that only repeats the page
    scan = bool(settings.scan and surface.maybe_scan)
    if trim and trim.area <= LARGEST_CARD and not scan:
        cards = _lone_card(surface, trim)
    elif _card_sized(page) and not surface.maybe_scan:
        cards = _lone_card(surface, _less_bleed(page, settings))
    else:
        pixels = glance(surface, page)
        if surface.maybe_scan and settings.scan is None:
            scan = looks_scanned(surface, pixels, _card_sized(page))
        cards = _scanned(surface, pixels) if scan else _digital(surface, pixels, settings)
    return _reading_order(
        [
            replace(card, scan=scan, pixel=surface.coarseness(card.frame or card.outline))
            for card in cards
        ]
    )


def _card_sized(page: Rect) -> bool:
    """Too small to hold a regulation card and marks as well."""
    room = 2 * BORDER_MAX + 0.5
    return page.size[0] <= FRAME_WIDTH + room and page.size[1] <= FRAME_HEIGHT + room


def _less_bleed(page: Rect, settings: Settings) -> Rect:
    return page.grown(-settings.bleed)


def _lone_card(surface: Surface, cut: Rect) -> list[Measurement]:
    if min(cut.width, cut.height) < 5:
        return []
    sight = Sight.of(surface, False)
    card = measure_frame(surface, Cut(cut), sight)
    blank = card.frame is None and not survey(cut, glance(surface, cut), WHITE, 8).ink.any()
    return [] if blank else [card]


def _digital(surface: Surface, pixels: Pixels, settings: Settings) -> list[Measurement]:
    page, sight = surface.page, Sight.of(surface, False)
    if _card_sized(page):
        return _lone_card(surface, _less_bleed(page, settings))
    ground, share = surround(pixels)
    if share < 0.6 or min(ground) >= 255 - sight.faint:
        ground = WHITE
    overview = survey(page, pixels, ground, _threshold(sight))
    if cards := _marked(surface, overview, sight, False):
        return cards
    if _page_is_the_card(surface, overview):
        return _lone_card(surface, surface.trim or _less_bleed(page, settings))
    return _unmarked(surface, overview, sight, False)


def _scanned(surface: Surface, pixels: Pixels) -> list[Measurement]:
    sight = Sight.of(surface, True)
    overview = scan_overview(surface.page, pixels)
    if could_be_paper(overview.ground) and (cards := _marked(surface, overview, sight, True)):
        return cards
    return _unmarked(surface, overview, sight, True)


def _threshold(sight: Sight) -> int:
    return sight.faint + (5 if sight.noisy else 2)


def _page_is_the_card(surface: Surface, overview: Overview) -> bool:
    page = surface.trim or surface.page
    bodies = overview.bodies
    if page.area > _LARGEST_LONE_PAGE:
        return False
    if sum(body.rect.area > 0.7 * FRAME_WIDTH * FRAME_HEIGHT for body in bodies) > 1:
        return False
    if surface.trim or not bodies or bodies[0].fullness < 0.9:
        return True
    short, long = bodies[0].rect.size
    if short < 0.8 * FRAME_WIDTH or long < 0.8 * FRAME_HEIGHT:
        return True
    return min(page.size[0] - short, page.size[1] - long) < 2 * _WIDE_MARGIN


def _marked(surface: Surface, overview: Overview, sight: Sight, scan: bool) -> list[Measurement]:
    """Cards between marks. The whole sheet may be turned, as backs are to suit a printer."""
    views = [overview]
    if overview.bodies:
        angle = tilt(surface, overview.bodies[0].rect, overview.ground, sight) or 0.0
        if abs(angle) > _NO_TILT:
            rect = overview.rect.seen_at(angle)
            pixels = glance(surface, rect, overview.ground)
            views.insert(0, survey(rect, pixels, overview.ground, _threshold(sight)))
    for view in views:
        if cards := _in_cuts(surface, view, marked_cuts(surface, view, sight), sight, scan):
            return cards
    return []


def _in_cuts(
    surface: Surface, overview: Overview, cuts: list[Cut], sight: Sight, scan: bool
) -> list[Measurement]:
    cards = []
    for cut in cuts:
        if not overview.has_ink(cut.rect.grown(-1)):
            continue
        if cut.rect.area > LARGEST_CARD and (inner := _within(overview, cut.rect)):
            cards += _unmarked(surface, inner, sight, scan)
            continue
        card = measure_frame(surface, replace(cut, paper=overview.ground) if scan else cut, sight)
        # An empty place may hold its neighbours' bleed, and on a tinted page it is all ink.
        framed = card.frame is not None and overview.ground == WHITE
        if framed or overview.has_ink(cut.rect.grown(-SMALLEST_CARD / 4)):
            cards.append(card)
    # A wide gutter may hold a caption. It has no frame, and is not the size of the cards.
    sizes = {_rounded(card.outline) for card in cards if card.frame}
    return [
        card
        for card in cards
        if card.frame or card.doubts or not sizes or any(_alike(card.outline, s) for s in sizes)
    ]


def _rounded(rect: Rect) -> tuple[int, int]:
    return round(rect.size[0]), round(rect.size[1])


def _alike(rect: Rect, size: tuple[int, int]) -> bool:
    return abs(rect.size[0] - size[0]) < 5 and abs(rect.size[1] - size[1]) < 5


def _within(overview: Overview, rect: Rect) -> Overview | None:
    """What lies inside marks or a rule that surround a whole sheet of cards, if they do."""
    window = overview.window(rect.grown(-1))
    ink = overview.ink & False
    ink[window] = overview.ink[window]
    inner = Overview(overview.rect, ink, overview.ground)
    card = FRAME_WIDTH * FRAME_HEIGHT
    bodies = [body.rect.area for body in inner.bodies if body.rect.area > 0.7 * card]
    if rect.area > _LARGEST_LONE_PAGE and bodies:
        return inner
    return inner if len(bodies) > 1 else None


def _unmarked(surface: Surface, overview: Overview, sight: Sight, scan: bool) -> list[Measurement]:
    cards = []
    for body in overview.bodies:
        ruled = []
        if body.rect.area > LARGEST_CARD and abs(body.rect.angle - overview.rect.angle) < 0.01:
            cuts = ruled_cuts(surface, overview, body.rect, sight)
            ruled = _in_cuts(surface, overview, cuts, sight, scan)
        cards += ruled or [measure_body(surface, body, overview.ground, sight, scan)]
    # Beside real cards, a logo or a colour patch is not one.
    largest = min(max((card.outline.area for card in cards), default=0), FRAME_WIDTH * FRAME_HEIGHT)
    return [card for card in cards if card.outline.area > 0.3 * largest]


def _reading_order(cards: list[Measurement]) -> list[Measurement]:
    rows: list[list[Measurement]] = []
    for card in sorted(cards, key=lambda card: card.outline.y):
        last = rows[-1][-1].outline if rows else None
        if last and card.outline.y - last.y < 0.45 * last.seen_at(0).height:
            rows[-1].append(card)
        else:
            rows.append([card])
    return [card for row in rows for card in sorted(row, key=lambda card: card.outline.x)]
