"""The ornament that all faces of one colour share."""

from deckgen.cards.colours import mark
from deckgen.cards.frame import FRAME, LINE_INSET, gold_line
from deckgen.cards.lettering import INSCRIPTION_BOX, index_mark
from deckgen.cards.ornaments import both_ways, mirrored, needle, ray
from deckgen.drawing.figures import joined
from deckgen.drawing.geometry import polar
from deckgen.drawing.inks import GOLD
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Fill, Group, Shape, place
from deckgen.game.deck import Colour

_SIDE_GAP = 13.0


def _side_marks(colour: Colour) -> list[Shape]:
    x = FRAME.left + LINE_INSET + 0.55
    return [
        place(mark(colour), (x, 0), 1.9, 90),
        place(mark(colour), (x - 0.25, -2.7), 1.25, 90, GOLD),
        place(mark(colour), (x - 0.25, 2.7), 1.25, 90, GOLD),
    ]


def _corner_fan(colour: Colour) -> Group:
    """Rays that spring from the top right corner, to balance the index."""
    lengths = (11.5, 7.6, 9.4, 7.0, 7.2, 7.0, 9.4, 7.6, 11.5)
    rays = [ray(225 + 7.75 * (i - 4), 4.0, length, 0.42) for i, length in enumerate(lengths)]
    shapes = (Fill(joined(rays), GOLD), place(mark(colour), polar(9.0, 225), 1.9, 225))
    return place(Group(shapes), (FRAME.right - 1.5, FRAME.top + 1.5))


def _flourishes(word: Outline) -> Fill:
    start, y = word.bounds.right + 1.6, INSCRIPTION_BOX.centre[1]
    return Fill(mirrored(needle((start, y), (17.2, y), 0.5)), GOLD)


def trimmings(colour: Colour, word: Outline) -> Group:
    half = (
        Fill(word),
        _flourishes(word),
        index_mark(colour),
        _corner_fan(colour),
        *_side_marks(colour),
    )
    return Group((gold_line(8.4), both_ways(half, FRAME)))
