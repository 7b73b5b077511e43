"""Find and measure the cards on one page: on the mat, as a scan, or as a digital page."""

from dataclasses import replace

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.locate.cut_grid import marked_cuts
from deckgen.validate.locate.digital import (
    card_sized,
    digital_cards,
    page_overview,
    sheet_cards,
    stated_cuts,
)
from deckgen.validate.locate.rasterised import with_pixels
from deckgen.validate.locate.tables import without_tables
from deckgen.validate.locate.unmeasured import ink_beyond_the_page
from deckgen.validate.model.extra import NEEDS_THE_EXTRA, is_installed
from deckgen.validate.model.measurement import Found, Measurement
from deckgen.validate.model.settings import Settings
from deckgen.validate.model.surface import Inset, Pixels, Surface
from deckgen.validate.model.thresholds import roughly_a_card
from deckgen.validate.vision.edges import Sensitivity
from deckgen.validate.vision.overview import overview_pixels, surround, thresholded

_ART_IN_PICTURES = 24  # of 255: above a scanner's grain
_FEW_IMAGES = 3  # of a card's size, that may be close scans or the strips of one
_SAME_ROW = 0.45  # of a card's height, within which its neighbours' middles lie


def find_cards(surface: Surface, settings: Settings) -> Found:
    """The cards in reading order, and a doubt if other ink on the page may be a card."""
    if surface.photograph:
        return _on_the_mat(surface, settings)
    found = _with_scanned_insets(surface, settings) or _whole_page(surface, settings)
    if found.flattened or not found.cards:
        return found
    doubt = found.doubt or ink_beyond_the_page(surface, found.cards)
    return Found(_reading_order(found.cards), doubt)


def may_hide_a_card(surface: Surface) -> bool:
    """For a page on which none was found. A blank page, or one of words and tables, hides none."""
    if not surface.maybe_scan:
        return page_overview(surface, Sensitivity.of(surface, False)).has_art()
    pixels = overview_pixels(surface, surface.page)
    overview = thresholded(surface.page, pixels, surround(pixels)[0], _ART_IN_PICTURES)
    return without_tables(overview).has_art()


def _on_the_mat(picture: Surface, settings: Settings) -> Found:
    if not is_installed("cv2"):
        return Found([], NEEDS_THE_EXTRA)
    from deckgen.validate.locate.mat.cards import cards_on_the_mat

    return cards_on_the_mat(picture, settings)


def _whole_page(surface: Surface, settings: Settings) -> Found:
    if settings.scan:
        picture = surface.as_picture()
        whole = overview_pixels(picture, picture.page)
        if _shows_the_mat(whole):
            return _on_the_mat(picture, settings)
        return Found(_scan_cards(picture, whole))
    pixels = None
    if surface.maybe_scan and settings.scan is None and not stated_cuts(surface):
        pixels = overview_pixels(surface, surface.page)
        if _shows_the_mat(pixels):
            return _on_the_mat(surface, settings)
        if _looks_scanned(surface, pixels):
            return Found(_scan_cards(surface, pixels))
    found = digital_cards(surface, settings, pixels)
    return replace(found, cards=[with_pixels(card, surface) for card in found.cards])


def _with_scanned_insets(surface: Surface, settings: Settings) -> Found | None:
    """The cards in each scan on a drawn page and those drawn beside them, if it has a scan."""
    if settings.scan is False or not (insets := surface.insets()):
        return None
    if not settings.scan:
        insets = [inset for inset in insets if _may_be_a_scan(inset, len(insets))]
        if not insets or stated_cuts(surface) or _is_marked_up(surface, insets):
            return None
    cards: list[Measurement] = []
    places = []
    for inset in insets:
        picture = inset.picture()
        pixels = overview_pixels(picture, picture.page)
        if _shows_the_mat(pixels):
            return _on_the_mat(picture, settings)
        is_scan = settings.scan or _looks_scanned(picture, pixels)
        if is_scan and (scanned := _scan_cards(picture, pixels)):
            cards += (card.moved(*inset.place.point(0, 0)) for card in scanned)
            places.append(inset.place)
    if not cards:
        return None
    rest = surface.without_images(places)
    cards += (
        with_pixels(card, rest)
        for card in sheet_cards(rest)
        # A rule round a scan is not a card.
        if not any(
            card.outline.grown(1).area >= place.area and card.outline.meets(place)
            for place in places
        )
    )
    return Found(cards)


def _may_be_a_scan(inset: Inset, on_the_page: int) -> bool:
    """Whether a picture can hold a card, and is not one of the many cards' images on a sheet."""
    short, long = inset.place.size
    if short <= FRAME_WIDTH or long <= FRAME_HEIGHT:
        return False
    many = max(on_the_page, len(inset.tiles)) > _FEW_IMAGES
    return not (many and all(roughly_a_card(tile.size) for tile in inset.tiles))


def _is_marked_up(surface: Surface, insets: list[Inset]) -> bool:
    """Whether drawn crop marks point into a picture, which is then artwork for printing."""
    rest = surface.without_images([inset.place for inset in insets])
    sensitivity = Sensitivity.of(rest, False)
    cuts = marked_cuts(rest, page_overview(rest, sensitivity), sensitivity)
    return any(inset.place.contains(cut.rect.x, cut.rect.y) for cut in cuts for inset in insets)


# What only pictures need is imported for the first of them, so that a drawing starts sooner.


def _shows_the_mat(pixels: Pixels) -> bool:
    from deckgen.validate.vision.mat_signs import shows_the_mat

    return shows_the_mat(pixels)


def _looks_scanned(picture: Surface, pixels: Pixels) -> bool:
    from deckgen.validate.locate.scan_signs import looks_scanned

    return looks_scanned(picture, pixels, card_sized(picture.page))


def _scan_cards(picture: Surface, pixels: Pixels) -> list[Measurement]:
    from deckgen.validate.locate.scans import scanned_cards

    return [
        with_pixels(replace(card, scan=True), picture) for card in scanned_cards(picture, pixels)
    ]


def _reading_order(cards: list[Measurement]) -> list[Measurement]:
    rows: list[list[Measurement]] = []
    for card in sorted(cards, key=lambda card: card.outline.y):
        first = rows[-1][0].outline if rows else None
        if first and card.outline.y - first.y < _SAME_ROW * first.seen_at(0).height:
            rows[-1].append(card)
        else:
            rows.append([card])
    return [card for row in rows for card in sorted(row, key=lambda card: card.outline.x)]
