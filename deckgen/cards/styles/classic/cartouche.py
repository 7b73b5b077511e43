"""The label at each end of a face, which bears the word "Rodji"."""

from functools import lru_cache

from deckgen.cards.engraving import Line, Shield
from deckgen.cards.lettering import inscription
from deckgen.cards.styles.classic.foliage import Piece, bare, half_lily, stem
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, place
from deckgen.polarisian.script import Script

FINIAL_LENGTH = 7.2

_CENTRE_Y = -40.5
_BOUNDS = Box.centred(22, 7)
_WORD = Box.centred(13.6, 3)
_LABEL = Shield.quartered(((0, -2.5, 90), (6, -2.5, 90), (8.2, -1.25, 134), (9.5, 0, 124)))


def finial() -> list[Piece]:
    """The upper half of a fleur-de-lis that points right from the origin."""
    curl = Line.through((0, -0.1, 86), (2.75, -1.9, 10)).curl(1.45, -400, 0.5)
    return [
        bare((-1.6, 0.1), (5.6, 0), (4.9, -1.9), (3, -2.2), (2.4, -4.05), (-1.6, -4.05)),
        *half_lily(Line.start(0, 0, 90), FINIAL_LENGTH),
        *stem(curl, 0.62, 0.4, 0.35),
    ]


@lru_cache(maxsize=4)
def cartouches(script: Script) -> Group:
    """In the ink of whoever places them."""
    shapes = (
        Fill(_LABEL.outline(0.15), Role.ACCENT),
        Fill(_LABEL.outline(-0.15)),
        Fill(_LABEL.outline(-0.45), Role.PAPER),
        Fill(inscription(script, _WORD)),
    )
    one = Stamp(shapes, _BOUNDS)
    return Group((place(one, (0, _CENTRE_Y)), place(one, (0, -_CENTRE_Y), turn=180)))
