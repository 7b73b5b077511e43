"""The ornament that all faces of one colour share."""

from deckgen.cards.colours import mark
from deckgen.cards.frame import FRAME, LINE_INSET, gold_line
from deckgen.cards.lettering import INSCRIPTION_BOX, index_mark, inscription
from deckgen.cards.ornaments import both_ways, mirrored, needle, ray
from deckgen.drawing.figures import joined
from deckgen.drawing.inks import GOLD
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Fill, Group, Shape, place
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script

_SIDE_GAP = 8.6


def _side_marks(colour: Colour) -> list[Shape]:
    x = FRAME.left + LINE_INSET + 0.3
    return [
        place(mark(colour), (x, 0), 1.6),
        place(mark(colour), (x - 0.2, -2.6), 1.15, ink=GOLD),
        place(mark(colour), (x - 0.2, 2.6), 1.15, ink=GOLD),
    ]


def _corner_fan(colour: Colour) -> Group:
    """A quarter sun round the colour's mark, top right, to balance the index."""
    rays = [ray(180 + 11.25 * i, 2.7, 6.2 if i % 2 else 8.4, 0.44, 0.2) for i in range(9)]
    shapes = (Fill(joined(rays), GOLD), place(mark(colour), (-0.4, 0.4), 2.0, 225))
    return place(Group(shapes), (FRAME.right - 4.5, FRAME.top + 4.5))


def _flourishes(word: Outline) -> Fill:
    start, y = word.bounds.right + 1.4, INSCRIPTION_BOX.centre[1]
    return Fill(mirrored(needle((start, y), (15.6, y), 0.5)), GOLD)


def trimmings(colour: Colour, script: Script) -> Group:
    word = inscription(script)
    half = (
        Fill(word),
        _flourishes(word),
        index_mark(script, colour),
        _corner_fan(colour),
        *_side_marks(colour),
    )
    return Group((gold_line(_SIDE_GAP), both_ways(half, FRAME)))
