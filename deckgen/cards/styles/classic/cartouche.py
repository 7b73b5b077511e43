"""The label at each end of a face, which bears the word "Rodji"."""

from functools import lru_cache

from deckgen.cards.engraving import Shield
from deckgen.cards.lettering import inscription
from deckgen.cards.styles.classic.border import RULE
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, Stroke, place
from deckgen.polarisian.script import Script

_CENTRE_Y = -41.0
_BOUNDS = Box.centred(26, 7)
_WORD = Box.centred(14.4, 3.2)
# Like the indices' tabs, it hangs from the frame's gilt line.
_LABEL = Shield(
    (
        ((0, -2.8, 90), (10.6, -2.8, 90)),
        ((10.6, -2.8, 236), (9.1, 0, 190), (6.2, 2.6, 270), (0, 2.6, 270)),
    )
)


@lru_cache(maxsize=4)
def cartouches(script: Script) -> Group:
    """In the ink of whoever places them."""
    shapes = (
        Fill(_LABEL.outline()),
        Stroke(_LABEL.outline(), RULE, Role.ACCENT),
        Fill(inscription(script, _WORD), Role.ACCENT_PALE),
    )
    one = Stamp(shapes, _BOUNDS)
    return Group((place(one, (0, _CENTRE_Y)), place(one, (0, -_CENTRE_Y), turn=180)))
