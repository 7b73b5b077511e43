"""Find and measure the cards on one page, taking the cut from the best evidence that there is."""

from dataclasses import replace

from deckgen.regulation import BORDER_MAX, FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.edges import Sight
from deckgen.validate.frames import Cut, measure_frame
from deckgen.validate.geometry import Rect
from deckgen.validate.loose import LARGEST_CARD
from deckgen.validate.measurement import Measurement
from deckgen.validate.overview import Overview, glance, surround, survey
from deckgen.validate.scans import looks_scanned, scan_overview, unexplained
from deckgen.validate.settings import Settings
from deckgen.validate.sheets import (
    LARGEST_LONE_PAGE,
    ink_threshold,
    marked_cards,
    straightened,
    unmarked_cards,
)
from deckgen.validate.surface import WHITE, Pixels, Surface, could_be_paper

_WIDE_MARGIN = 8.0  # mm: with more than this all round a frame, the page is paper, not a card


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


def may_hide_a_card(surface: Surface) -> bool:
    """For a page on which none was found. A blank page, or one of instructions, hides nothing."""
    pixels = glance(surface, surface.page)
    threshold = 24 if surface.maybe_scan else 6
    return survey(surface.page, pixels, surround(pixels)[0], threshold).has_art()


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
    overview = survey(page, pixels, ground, ink_threshold(sight))
    straight = straightened(surface, overview, sight)
    if cards := marked_cards(surface, (straight, overview), sight):
        return cards
    bled = _less_bleed(page, settings)
    if settings.bleed and bled.area <= LARGEST_CARD:
        return _lone_card(surface, bled)
    if _page_is_the_card(surface, overview):
        return _lone_card(surface, surface.trim or bled)
    return unmarked_cards(surface, straight, sight)


def _scanned(surface: Surface, pixels: Pixels) -> list[Measurement]:
    sight = Sight.of(surface, True)
    overview = scan_overview(surface.page, pixels)
    if could_be_paper(overview.ground):  # it may be a sheet that has not been cut yet
        straight = straightened(surface, overview, sight)
        if cards := marked_cards(surface, (straight, overview), sight):
            return cards
        return unmarked_cards(surface, overview, sight)
    cards = unmarked_cards(surface, overview, sight)
    return cards + unexplained(overview, cards) if cards else []


def _page_is_the_card(surface: Surface, overview: Overview) -> bool:
    page = surface.trim or surface.page
    bodies = overview.bodies
    if page.area > LARGEST_LONE_PAGE:
        return False
    if sum(body.rect.area > 0.7 * FRAME_WIDTH * FRAME_HEIGHT for body in bodies) > 1:
        return False
    if surface.trim or not bodies or bodies[0].fullness < 0.9:
        return True
    short, long = bodies[0].rect.size
    if short < 0.8 * FRAME_WIDTH or long < 0.8 * FRAME_HEIGHT:
        return True
    return min(page.size[0] - short, page.size[1] - long) < 2 * _WIDE_MARGIN


def _reading_order(cards: list[Measurement]) -> list[Measurement]:
    rows: list[list[Measurement]] = []
    for card in sorted(cards, key=lambda card: card.outline.y):
        last = rows[-1][-1].outline if rows else None
        if last and card.outline.y - last.y < 0.45 * last.seen_at(0).height:
            rows[-1].append(card)
        else:
            rows.append([card])
    return [card for row in rows for card in sorted(row, key=lambda card: card.outline.x)]
