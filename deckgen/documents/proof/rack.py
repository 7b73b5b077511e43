"""The proof's first side: each candidate's 2 and 12, standing in a rack over its label.

A card is the same either way up, so where the paper is too short for whole ones, the 12 covers
the lower half of the 2, and the label covers the foot of the 12. Nothing is ever scaled.
"""

from deckgen.artwork.model import ARTWORK_SIZE
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import Design
from deckgen.cards.imprint import Lettering, name_in
from deckgen.documents.chapters.card_figures import miniature
from deckgen.documents.house_style import line
from deckgen.documents.proof.lettering import numbered, picture_name, printable
from deckgen.documents.words import Words
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, Text, place
from deckgen.drawing.shaping import missing_letters
from deckgen.game.deck import Card, Colour
from deckgen.locales import Language
from deckgen.render.pdf_text import narrowed

LOW_CARD, HIGH_CARD = Card(Colour.RED, 2), Card(Colour.GREEN, 12)
COLUMNS = 3
_LABEL = 9.0  # mm high
_ROW_GAP = 3.0
_CARD_GAP = 2.0  # between the two cards, once both are whole
_SHORT_OF_MIDDLE = 3.0  # mm: the upper symbol of a 2 ends above this
_PAST_MIDDLE = 8.0  # mm: enough to show the middle row of a 12
_INK_ROW, _INK_SYMBOL = 24.0, 16.0  # the height of the row that shows each ink, and its symbols
_LONGEST_NAME = 36  # characters


def least_height(count: int, card_height: float) -> float:
    """The height that a rack of `count` candidates needs, cropped as far as it may be."""
    rows = -(-count // COLUMNS)
    return rows * (card_height - _SHORT_OF_MIDDLE + _PAST_MIDDLE + _LABEL + _ROW_GAP) - _ROW_GAP


def rack(
    candidates: tuple[Design, ...], words: Words, language: Language, area: Box
) -> list[Shape]:
    """The candidates in one or two centred rows."""
    width, height = candidates[0].size
    rows = -(-len(candidates) // COLUMNS)
    per_row = -(-len(candidates) // rows)
    cell = min(
        (area.height - (rows - 1) * _ROW_GAP) / rows, 2 * height + _CARD_GAP + _INK_ROW + _LABEL
    )
    pitch = (area.width - width) / (COLUMNS - 1)
    top = area.top + (area.height - rows * (cell + _ROW_GAP) + _ROW_GAP) / 3
    shapes: list[Shape] = []
    for index, design in enumerate(candidates):
        row, column = divmod(index, per_row)
        in_row = min(per_row, len(candidates) - row * per_row)
        x = area.centre[0] + (column - (in_row - 1) / 2) * pitch
        y = top + row * (cell + _ROW_GAP)
        label = _label(design, index + 1, words, language)
        shapes += [
            place(_cards(design, cell - _LABEL), (x, y)),
            place(label, (x, y + cell - _LABEL)),
        ]
    return shapes


def _cards(design: Design, room: float) -> Group:
    """Below the origin and centred on it. Room goes first to the 12, then to the 2."""
    art = DeckArt(design)
    width, height = art.size
    low = min(max(height / 2 - _SHORT_OF_MIDDLE, room - height - 1), height + _CARD_GAP)
    shapes: list[Shape] = [
        miniature(art, art.face(card), (0, top + height / 2), width)
        for card, top in ((LOW_CARD, 0), (HIGH_CARD, low))
    ]
    if (spare := room - low - height) > _INK_SYMBOL + 4:
        scale, y = _INK_SYMBOL / ARTWORK_SIZE, room - spare / 2
        shapes += [
            place(design.symbol.in_suit(colour), (step * width / 3, y), scale)
            for step, colour in enumerate(Colour, -1)
        ]
    return Group(tuple(shapes), clip=rectangle(Box(-width / 2 - 1, -1, width / 2 + 1, room)))


def _label(design: Design, number: int, words: Words, language: Language) -> Group:
    """A plate under the origin: the number, the name, its standing, and a box to tick."""
    half = design.size[0] / 2
    middle, left, right = _LABEL / 2 + 0.1, 9.4 - half, half - 8
    name = picture_name(design.symbol, language)
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME // 2]}…{name[-_LONGEST_NAME // 2 :]}"
    if missing_letters(name, design.text_font):
        name = printable(name)
    lettering = Lettering(3.7, Role.TEXT, design.text_font, "SemiBold")
    title, taken = name_in(name, lettering, Box(left, 1.2, right, 5.2))
    standing = words(
        "proof.traditional" if design.has_traditional_symbol else "proof.untraditional"
    )
    return Group(
        (
            Fill(rectangle(Box(-half, 0, half, _LABEL)), Role.ACCENT_PALE),
            line((-half, 0), (half, 0), width=0.5),
            numbered(number, (4.8 - half, middle)),
            place(title, (left - taken.left, 0)),
            narrowed(Text(standing, (left, 7.6), 2.6, Role.TEXT_MID, "Italic"), right - left),
            Fill(tick := rectangle(Box.centred(4, 4, (half - 4.4, middle))), Role.PAPER),
            Stroke(tick, 0.25, Role.ACCENT_DARK),
        )
    )
