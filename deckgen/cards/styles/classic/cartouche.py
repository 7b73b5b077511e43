"""The label at each end of a face, which bears the word "Rodji"."""

from functools import lru_cache

from deckgen.cards.engraving import Line, Shield
from deckgen.cards.lettering import inscription
from deckgen.cards.styles.classic.border import RULE
from deckgen.cards.styles.classic.foliage import Piece, bare, half_lily, stem
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, Stroke, place
from deckgen.polarisian.script import Script

FINIAL_LENGTH = 7.2

_CENTRE_Y = -41.0
_BOUNDS = Box.centred(26, 7)
_WORD = Box.centred(14.4, 3.2)
# Like the indices' tabs, it hangs from the frame's gilt line.
_LABEL = Shield(
    (
        ((0, -2.8, 90), (11.6, -2.8, 90)),
        ((11.6, -2.8, 250), (9.3, 0, 196), (6.2, 2.6, 270), (0, 2.6, 270)),
    )
)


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
        Fill(_LABEL.outline(), Role.ACCENT_PALE),
        Stroke(_LABEL.outline(), RULE, Role.ACCENT),
        Fill(inscription(script, _WORD)),
    )
    one = Stamp(shapes, _BOUNDS)
    return Group((place(one, (0, _CENTRE_Y)), place(one, (0, -_CENTRE_Y), turn=180)))
