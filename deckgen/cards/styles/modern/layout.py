"""Where the pictures go: an emblem in its ring, and symbols in rows with air round them."""

from functools import cache

from deckgen.artwork.model import Artwork
from deckgen.cards.ornaments import mirrored, star
from deckgen.cards.pips import fitted, pips
from deckgen.cards.styles.modern.halo import RING, RISING
from deckgen.cards.styles.modern.sky import ORIGIN, beam, moved
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

_FIELD = Box.centred(50, 66)
_INDEX = Box(20.6, 23.6, 27.4, 43)

# For each rank, the centres in the bottom right quarter. The others are their reflections.
_QUARTERS: dict[int, tuple[Point, ...]] = {
    2: ((0, 16.2),),
    3: ((0, 0), (0, 21.6)),
    4: ((10.6, 14.8),),
    5: ((0, 0), (11, 18.6)),
    6: ((10.4, 0), (10.4, 20)),
    7: ((0, 0), (0, 22), (14.8, 11)),
    8: ((0, 10.8), (12.4, 0), (12.4, 21.6)),
    9: ((0, 0), (0, 25), (18.4, 0), (12.2, 14)),
    10: ((0, 8), (0, 24), (16.8, 0), (16.8, 15.4)),
    11: ((0, 0), (0, 16), (13, 8), (13, 24)),
    12: ((0, 7.6), (0, 22.8), (13, 7.6), (13, 22.8)),
}

# The most that a symbol may measure, in mm: some air is left where it could be larger.
_LARGEST = dict(enumerate((24.4, 17.4, 18.4, 16.6, 16.4, 14.6, 13.4, 12.4, 12.4, 11.6, 11.4), 2))

# The cards with room for a rule across the middle, and the x of the star that it starts from.
_RULES = {2: 0.0, 3: 12.8, 4: 0.0, 5: 12.8}
_RULES_REACH = 23.6


@cache
def rule(rank: int) -> Group:
    """A line between the halves of a low card, in the accent. A high card has none."""
    if (x := _RULES.get(rank)) is None:
        return Group(())
    stars = mirrored(moved(star(3), (x, 0))) if x else star(3)
    return Group((Fill(stars + mirrored(beam(90, x + 2.2, _RULES_REACH, 0.45))),), ink=Role.ACCENT)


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
