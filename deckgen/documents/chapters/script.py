"""The key to the numerals and the alphabet."""

from string import ascii_uppercase

from deckgen.cards.lettering import INSCRIPTION
from deckgen.documents.chapters.edition import Edition
from deckgen.documents.house_style import BRONZE, CREAM, SLATE, fitted
from deckgen.documents.typesetting.blocks import Block, Gap, Part, drawing, stack
from deckgen.documents.typesetting.prose import CAPTION, MEASURE, MIDDLE, heading, prose
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import GOLD, MIDNIGHT
from deckgen.drawing.shapes import Fill, Shape, Stroke, Text
from deckgen.game.deck import RANKS
from deckgen.game.moves import DEPOSIT_AMOUNTS

_LETTERS_IN_A_ROW = 13
_RAY = 3


def script(edition: Edition) -> list[Part]:
    words, face = edition.words, edition.art.design.script
    letters = [letter for letter in ascii_uppercase if face.has(letter)]
    rows = [
        letters[at : at + _LETTERS_IN_A_ROW] for at in range(0, len(letters), _LETTERS_IN_A_ROW)
    ]
    # A short alphabet leaves room for taller numerals.
    cell_height = 27 if len(rows) > 1 else 33
    return [
        prose(words("script.built_in" if face.built_in else "script.own_font")),
        Gap(4),
        stack(_numeral_row(edition, ranks, cell_height) for ranks in (RANKS[:6], RANKS[6:])),
        Gap(2),
        prose(words("script.shaded"), CAPTION),
        Gap(5),
        heading(words("script.alphabet")),
        Gap(1),
        *[part for row in rows for part in (Gap(2.5), _letter_row(edition, row))],
        Gap(4.5),
        _inscription(edition),
    ]


def _numeral_row(edition: Edition, ranks: range, height: float) -> Block:
    face, width = edition.art.design.script, MEASURE / len(ranks)
    foot = 10.5 if face.built_in else 7.5
    shapes: list[Shape] = []
    for index, rank in enumerate(ranks):
        cell = Box(index * width, 0, (index + 1) * width, height)
        x = cell.centre[0]
        if rank in DEPOSIT_AMOUNTS[edition.settings.variant]:
            shapes.append(Fill(rectangle(cell.grown(-0.1)), CREAM))
        sign = face.numeral(rank, height - foot - 2.5)
        shapes += [
            Stroke(rectangle(cell), 0.2, GOLD),
            fitted(sign, width - 3, (x, (height - foot + 2.5) / 2)),
            Text(str(rank), (x, height - foot + 4.8), 4, MIDNIGHT, "SemiBold", "centre"),
        ]
        if face.built_in:
            rays, moons = divmod(rank, _RAY)
            terms = "+".join([str(_RAY)] * rays + ["1"] * moons)
            shapes.append(Text(terms, (x, height - 2.2), 2.5, SLATE, align="centre", tracking=0.2))
    return drawing(height, *shapes)


def _letter_row(edition: Edition, letters: list[str]) -> Block:
    face, width = edition.art.design.script, MEASURE / _LETTERS_IN_A_ROW
    shapes: list[Shape] = []
    for index, letter in enumerate(letters):
        x = MIDDLE + (index - (len(letters) - 1) / 2) * width
        shapes += [
            fitted(face.letter(letter, 8), width - 1, (x, 4)),
            Text(letter, (x, 11.6), 2.8, BRONZE, "SemiBold", "centre"),
        ]
    return drawing(12, *shapes)


def _inscription(edition: Edition) -> Block:
    word = edition.art.design.script.word(INSCRIPTION, 9)
    caption = prose(edition.words("script.inscription"), CAPTION)
    return stack([drawing(10.5, fitted(word, 60, (MIDDLE, 4.5))), caption])
