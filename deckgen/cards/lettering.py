"""The index and the inscription, and the places kept for them."""

from deckgen.cards.colours import mark
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Fill, Group, Shape, Text, place
from deckgen.drawing.typeface import text_outline
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script
from deckgen.regulation import INSCRIPTION

# At least 4 mm inside a borderless cut, and within 13 mm of the cut with the widest border.
NUMERAL_BOX = Box(-25.9, -40.4, -19.1, -29.9)
INSCRIPTION_BOX = Box(-11.5, -40.7, 11.5, -36.5)

_MARK_Y, _MARK_SIZE = -27.0, 3.3
_ARABIC_BASELINE, _ARABIC_SIZE = -21.6, 4.2


def index_box(learner: bool) -> Box:
    return NUMERAL_BOX._replace(bottom=_ARABIC_BASELINE if learner else _MARK_Y + 0.56 * _MARK_SIZE)


def _stem_x(script: Script) -> float:
    return NUMERAL_BOX.centre[0] + script.stem_x(NUMERAL_BOX.height)


def _shrunk_into(outline: Outline, box: Box) -> Outline:
    """Move a centred outline into a box, scaled down if it would stick out."""
    left, top, right, bottom = outline.bounds
    scale = min(1, box.width / 2 / max(-left, right), box.height / 2 / max(-top, bottom))
    return outline.transformed(IDENTITY.scaled(scale).moved(*box.centre))


def inscription(script: Script, box: Box = INSCRIPTION_BOX) -> Outline:
    return _shrunk_into(script.word(INSCRIPTION, box.height), box)


def numeral(script: Script, rank: int, learner: bool) -> Group:
    """The top left numeral, with a small Arabic one on a learner's deck."""
    outline = _shrunk_into(script.numeral(rank, NUMERAL_BOX.height), NUMERAL_BOX)
    shapes: list[Shape] = [Fill(outline)]
    if learner:
        at = (_stem_x(script), _ARABIC_BASELINE)
        arabic = Text(str(rank), at, _ARABIC_SIZE, style="SemiBold", align="centre")
        shapes.append(Fill(text_outline(arabic)))
    return Group(tuple(shapes))


def index_mark(script: Script, colour: Colour) -> Group:
    return place(mark(colour), (_stem_x(script), _MARK_Y), _MARK_SIZE)
