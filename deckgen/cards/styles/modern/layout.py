"""Where the pictures go: an emblem in its ring, and symbols in rows with air round them."""

from deckgen.artwork.model import Artwork
from deckgen.cards.pips import fitted, pips
from deckgen.cards.styles.modern.halo import RING, RISING
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

_FIELD = Box.centred(50, 66)
_INDEX = Box(20.6, 23.6, 27.4, 43)

# For each rank, the centres in the bottom right quarter. The others are their reflections.
_QUARTERS: dict[int, tuple[Point, ...]] = {
    2: ((0, 15.6),),
    3: ((0, 0), (0, 21)),
    4: ((11.2, 15.6),),
    5: ((0, 0), (11, 18.6)),
    6: ((10.4, 0), (10.4, 20)),
    7: ((0, 0), (0, 22), (14.8, 11)),
    8: ((0, 10.8), (12.4, 0), (12.4, 21.6)),
    9: ((0, 0), (0, 25), (18.4, 0), (12.2, 14)),
    10: ((0, 8), (0, 24), (15.4, 0), (15.4, 16)),
    11: ((0, 0), (0, 16), (13, 8), (13, 24)),
    12: ((0, 7.6), (0, 22.8), (13, 7.6), (13, 22.8)),
}

# The most that a symbol may measure, in mm: some air is left where it could be larger.
_LARGEST = dict(enumerate((25, 18.4, 19.4, 16.6, 16.4, 15.2, 13.4, 12.4, 12.4, 11.6, 11.4), 2))


def emblem(picture: Artwork) -> Group:
    """An ace's picture, as large as its ring allows, on a pale disc."""
    wash = Fill(circle(ORIGIN, RING), Role.ACCENT_PALE)
    return Group((wash, fitted(picture, circle(ORIGIN, RING - 0.85))))


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is drawn at `scale`."""
    ways = (-scale, scale)
    centres = {(u * x + 0.0, v * y + 0.0) for x, y in _QUARTERS[rank] for u in ways for v in ways}
    field, *taken = (Box(*(side * scale for side in box)) for box in (_FIELD, _INDEX, RISING))
    return pips(rank, symbol, field, taken, largest=_LARGEST[rank] * scale, centres=sorted(centres))
