"""Where the pictures go: an emblem in its ring, and symbols in a figure that fills their oval."""

from deckgen.artwork.model import Artwork
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import fitted, pips, with_reflections
from deckgen.cards.styles.modern.halo import RING
from deckgen.cards.styles.modern.oval import INNER_LINE, oval
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import IDENTITY, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

# For each rank: the most that a symbol may measure in mm, which leaves some air round it, and the
# centres in the bottom right quarter. The others are their reflections.
_FIGURES: dict[int, tuple[float, tuple[Point, ...]]] = {
    2: (25, ((0, 14.4),)),
    3: (17, ((0, 0), (0, 19.4))),
    4: (17.4, ((0, 18.8), (12, 0))),
    5: (15.4, ((0, 0), (10, 16.4))),
    6: (15.2, ((0, 21), (12, 8.8))),
    7: (14.2, ((0, 0), (0, 21.2), (13.2, 10.2))),
    8: (13.2, ((0, 8.6), (14.6, 0), (10.6, 18.2))),
    9: (12.6, ((0, 0), (0, 22.8), (15.4, 0), (10.4, 13))),
    10: (12.2, ((0, 7.7), (0, 23), (13, 0), (13, 14.4))),
    11: (11.8, ((0, 0), (0, 12.2), (0, 24.4), (13, 0), (13, 12.2))),
    12: (11.8, ((0, 6.05), (0, 18.15), (12.1, 6.05), (12.1, 18.15))),
}


def emblem(picture: Artwork) -> Group:
    """An ace's picture, as large as its ring allows, on a pale disc."""
    wash = Fill(circle(ORIGIN, RING), Role.ACCENT_PALE)
    return Group((wash, fitted(picture, circle(ORIGIN, RING - 0.85))))


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is drawn at `scale`."""
    largest, quarter = _FIGURES[rank]
    centres = with_reflections(quarter, scale)
    window = oval(INNER_LINE).transformed(IDENTITY.scaled(scale))
    largest *= scale
    return pips(rank, symbol, FRAME, window, largest=largest, centres=centres, may_close_up=True)
