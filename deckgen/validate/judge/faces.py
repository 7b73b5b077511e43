"""Read one card: the numeral in its corners, its colour and its inscription."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
from PIL import Image

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH, INSCRIPTION
from deckgen.validate.judge.colours import card_colour, numeral_colour, thumbnail, whitened
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.glyphs import Font, Reading
from deckgen.validate.model.measurement import Measurement
from deckgen.validate.model.surface import Mask, Pixels, Surface
from deckgen.validate.vision.glyph_parts import Points
from deckgen.validate.vision.glyph_search import LEVELS, Boxes, Search, Sighting, as_image
from deckgen.validate.vision.glyph_templates import letters, numerals, words

Fonts = tuple[Font, ...]

_VIEW = (480, 720)  # columns and rows in which a card is seen: 8 to a regulation millimetre
_CORNER = (0.36, 0.3)  # shares of a card's width and height in which a corner's numeral is centred
_NUMERAL_HEIGHTS = (3.0, 36.0)  # mm, with a template's margins
_LETTER_HEIGHTS = (1.9, 20.0)
_FEWEST_ON_A_KEY = 4  # different numerals; two stuck on a face by mistake make no reference card
_LIKELY = 0.8  # likeness from which a numeral that is not clear is still a numeral
_SURER = 0.5  # of a rival's unexplained share, that a numeral must be under to be preferred
_LETTER_REACH = 3.5  # heights from one letter to the next, in a word that is spaced out
_SAME_LINE = 0.75  # cosine of the angle by which a word may bend from letter to letter
_COARSEST = 0.2  # mm a pixel, beyond which a small inscription could be there unseen
_SKETCH = 3  # pixels of the view to one of a sketch, which is still fine enough for strokes
_SAME_SKETCH = 40  # of 255: the most that any pixel differs between two copies of a drawing

_WHOLE: Boxes = ((0, 0, FRAME_WIDTH, FRAME_HEIGHT),)
# Where most makers put things, which is quicker to search than the whole card.
_USUAL_CORNER, _USUAL_HEAD = (14, 20), 14  # mm
_QUICK_CORNER, _QUICK_DENSITY = (11, 17), 6  # mm of each corner, and pixels to each


def read_cards(surface: Surface, cards: Sequence[Measurement], fonts: Fonts) -> Iterator[Reading]:
    """All that can be read of each card on a page."""
    last: tuple[Pixels, Reading] | None = None
    for card in cards:
        image = as_image(surface.view(_upright(card), *_VIEW))
        if card.scan:
            image = whitened(image)
        sketch = np.asarray(image.reduce(_SKETCH))
        # Proving that a card has no numeral is slow, and a sheet of backs repeats one picture.
        if last and not last[1].has_numerals and _are_alike(sketch, last[0]):
            reading = last[1]
        else:
            reading, seen = _read(image, fonts, surface.pixel) if fonts else (Reading(), [])
            if not reading.is_key:
                reading = replace(reading, colour=card_colour(sketch, seen, card.scan))
        last = sketch, reading
        yield replace(reading, scan=card.scan, thumbnail=thumbnail(sketch))


def read_corners(surface: Surface, card: Measurement, fonts: Fonts) -> Reading:
    """A drawn card's rank and colour, from its very corners if that is enough, which is quick."""
    frame, (width, height) = _upright(card), _QUICK_CORNER
    view = partial(surface.view, columns=width * _QUICK_DENSITY, rows=height * _QUICK_DENSITY)

    def corners(end: Rect) -> Pixels:
        left, right = (view(end.part(x, 0, x + width, height)) for x in (0, end.width - width))
        return np.hstack([left, np.full_like(left, 255), right])  # apart, or 1 and 1 make 11

    head, foot = corners(frame), corners(frame.turned(np.pi))
    # What holds for the head holds for a foot that is the same picture.
    pixels = head if _are_alike(head, foot) else np.vstack([head, foot[::-1, ::-1]])
    size = complex(3 * width, 2 * height)
    search = Search(as_image(pixels), _QUICK_DENSITY)
    seen = _numerals(search, fonts, size, [((0, 0, size.real, size.imag),)], (1 / 3, 1 / 2))
    agreed = _agreed(seen, size)
    if len(_corners(agreed, size)) < 2 or not (colour := numeral_colour(agreed)):
        return next(read_cards(surface, [card], fonts))
    return Reading(agreed[0].label, colour, has_numerals=True)


def _are_alike(one: Pixels, other: Pixels) -> bool:
    return int((np.maximum(one, other) - np.minimum(one, other)).max()) <= _SAME_SKETCH


def _upright(card: Measurement) -> Rect:
    place = card.frame or card.outline
    if place.width <= place.height:
        return place
    return Rect(place.x, place.y, place.height, place.width, place.angle + np.pi / 2)


def _read(image: Image.Image, fonts: Fonts, pixel: float) -> tuple[Reading, list[Sighting]]:
    """All but the colour of a card, and its numerals. `pixel` is its source's, in mm."""
    search, size = Search(image, image.width / FRAME_WIDTH), complex(FRAME_WIDTH, FRAME_HEIGHT)
    width, height = _USUAL_CORNER
    usual = tuple(
        (x, y, x + width, y + height)
        for x in (0, FRAME_WIDTH - width)
        for y in (0, FRAME_HEIGHT - height)
    )
    seen = _numerals(search, fonts, size, [usual, _WHOLE], _CORNER)
    agreed = _agreed(seen, size)
    if len(_corners(agreed, size)) < 2 and _is_key(search, fonts):
        return Reading(is_key=True), []
    if not agreed and len(_corners(seen, size)) < 2:
        return Reading(), []
    inscription = _inscription(search, fonts)
    if inscription is False and (not agreed or pixel > _COARSEST):
        inscription = None
    rank = agreed[0].label if agreed else None
    return Reading(rank, None, inscription, has_numerals=True), agreed or seen


def _numerals(
    search: Search, fonts: Fonts, size: complex, areas: list[Boxes], corner: tuple[float, float]
) -> list[Sighting]:
    """What looks like a numeral in the corners of a picture whose far corner is at `size`."""
    seen: list[Sighting] = []

    def is_open(places: Points) -> Mask:
        x, y = np.abs(places.real / size.real - 0.5), np.abs(places.imag / size.imag - 0.5)
        inside = (x >= 0.5 - corner[0]) & (y >= 0.5 - corner[1])
        for done in (each for each in seen if each.clear):
            inside &= np.abs(places - done.centre) > done.height / 3
        return inside

    first = [(level, areas[0]) for level in search.likeliest_levels(areas[0])]
    for level, boxes in dict.fromkeys((*first, *product(LEVELS, areas))):
        found = search.find(numerals(fonts), level, boxes, _NUMERAL_HEIGHTS, is_open)
        seen += [_chosen(rivals, size) for rivals in found]
        clear = [each for each in seen if each.clear]
        if len(_corners(clear, size)) >= max(2, len(_corners(seen, size))):
            break
    return seen


def _chosen(rivals: list[Sighting], size: complex) -> Sighting:
    """The one numeral that a patch of ink is. It is not clear if another fits about as well."""
    clear = [each for each in rivals if each.clear]
    # In some fonts a turned 6 is a 9. An index stands with its head to the nearer end of the card.
    outward = [each for each in clear if each.up.imag * (each.centre - size / 2).imag > 0]
    best, *others = sorted(outward or clear or rivals, key=lambda each: -each.likeness)
    tied = any(
        each.label != best.label and 1 - best.likeness > _SURER * (1 - each.likeness)
        for each in others
    )
    return best._replace(clear=False) if tied else best


def _corners(
    seen: Sequence[Sighting], size: complex, likeness: float = _LIKELY
) -> set[tuple[bool, bool]]:
    places = (each.centre - size / 2 for each in seen if each.likeness >= likeness)
    return {(place.real > 0, place.imag > 0) for place in places}


def _agreed(seen: Sequence[Sighting], size: complex) -> list[Sighting]:
    """The clear numerals, if they are all one rank and the other corners do not gainsay them.

    A smudge can turn one numeral into another. So a lone one is not believed while another corner
    holds one that is not clear, nor are two while two others look more like a different rank.
    """
    clear = [each for each in seen if each.clear]
    if len({each.label for each in clear}) != 1:
        return []
    sure = _corners(clear, size)
    doubts = [each for each in seen if len(sure) == 1 or each.label != clear[0].label]
    return clear if len(_corners(doubts, size, 0) - sure) < len(sure) else []


def _is_key(search: Search, fonts: Fonts) -> bool:
    ranks = set()
    for level in LEVELS:
        for rivals in search.find(numerals(fonts), level, _WHOLE, _NUMERAL_HEIGHTS):
            best = max(rivals, key=lambda each: each.likeness)
            if best.likeness >= _LIKELY:
                ranks.add(best.label)
            if len(ranks) >= _FEWEST_ON_A_KEY:
                return True
    return False


def _inscription(search: Search, fonts: Fonts) -> bool | None:
    """Whether the card bears the word; None if it bears something like it."""
    resembles = False
    for level, boxes in product(LEVELS, [((0, 0, FRAME_WIDTH, _USUAL_HEAD),), _WHOLE]):
        for rivals in search.find(words(fonts), level, boxes, _LETTER_HEIGHTS):
            if any(each.clear for each in rivals):
                return True
            resembles = True
    seen: list[Sighting] = []
    for level in LEVELS:
        for rivals in search.find(letters(fonts), level, _WHOLE, _LETTER_HEIGHTS):
            seen += [each for each in rivals if each.likeness >= _LIKELY]
        if _longest_run(seen) == len(INSCRIPTION):
            return True
    return None if resembles or _longest_run(seen) > 1 else False


def _longest_run(seen: Sequence[Sighting]) -> int:
    """The most letters that follow one another as they do in the inscription."""
    runs: list[tuple[Sighting, int]] = []
    for letter in sorted(seen, key=lambda each: each.label):
        before = (length for last, length in runs if _follows(letter, last))
        runs.append((letter, 1 + max(before, default=0)))
    return max((length for _, length in runs), default=0)


def _follows(letter: Sighting, last: Sighting) -> bool:
    """To the right of the last letter, or beneath it in a word that is set as a column."""
    step = (letter.centre - last.centre) / last.up
    return (
        letter.label == last.label + 1
        and (letter.up / last.up).real > _SAME_LINE
        and 0 < abs(step) < _LETTER_REACH * last.height
        and max(step.imag, -step.real) > _SAME_LINE * abs(step)
    )
