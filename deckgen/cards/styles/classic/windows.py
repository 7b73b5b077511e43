"""A number card's window, the acanthus round it, and the symbols in it.

The more symbols, the less ornament: the window widens at the 4, the 6 and the 8.
"""

from functools import cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import pips, with_reflections
from deckgen.cards.styles.classic.band import band, reflected
from deckgen.cards.styles.classic.carving import carving
from deckgen.cards.styles.classic.foliage import FINE
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Stamp

_NARROW = Shield.quartered(
    ((0, -35.2, 128), (6.6, -32, 112), (15, -19.8, 180), (11.6, -7.4, 210)),
    ((11.6, -7.4, 150), (13.6, -3.2, 150), (16.8, 0, 126)),
)
_WAISTED = Shield.quartered(
    ((0, -35.4, 122), (4.6, -33.7, 98), (11, -32.3, 110), (20.8, -17, 180), (16.4, -5.6, 220)),
    ((16.4, -5.6, 150), (20.2, 0, 134)),
)
_OVAL = Shield.quartered(((0, -35.6, 112), (9.6, -32.6, 116), (19, -20.4, 162), (21.6, 0, 180)))
_WIDE = Shield.quartered(
    ((0, -35.6, 106), (5, -34.9, 90), (14.4, -34.9, 90), (19, -30.3, 180), (19, -22.6, 180)),
    ((19, -22.6, 120), (22.4, -16.6, 180), (22.4, 0, 180)),
)
_FOLIAGE = {_NARROW: "narrow", _WAISTED: "waisted", _OVAL: "oval", _WIDE: "wide"}
_FIELD = Box.centred(48, 71)  # holds every window


class _Layout(NamedTuple):
    window: Shield
    largest: float  # mm: a symbol's size, if its shape allows
    centres: tuple[Point, ...]  # in the bottom right quarter: the others are their reflections


_LAYOUTS = {
    2: _Layout(_NARROW, 27.5, ((0, 17.4),)),
    3: _Layout(_NARROW, 20, ((0, 0), (0, 21.6))),
    4: _Layout(_WAISTED, 19.6, ((10, 16.8),)),
    5: _Layout(_WAISTED, 17.6, ((0, 0), (9.8, 18.6))),
    6: _Layout(_OVAL, 17, ((10.2, 0), (8.5, 18.8))),
    7: _Layout(_OVAL, 15.4, ((0, 0), (0, 23.6), (12.3, 11.4))),
    8: _Layout(_WIDE, 15.2, ((9.4, 8.5), (9.4, 25.4))),
    9: _Layout(_WIDE, 14.4, ((0, 0), (13.6, 8.6), (10, 25.4))),
    10: _Layout(_WIDE, 14.2, ((0, 8.5), (14, 8.5), (9, 25.2))),
    11: _Layout(_WIDE, 13.2, ((0, 0), (0, 16.4), (13.6, 8.4), (11.4, 25.6))),
    12: _Layout(_WIDE, 13.2, ((0, 13.2), (7.6, 0), (14.8, 13.2), (7.6, 26.4))),
}


@cache
def _drawn(window: Shield) -> Stamp:
    return Stamp((reflected(carving(_FOLIAGE[window])), band(window)), FRAME)


def ornament(rank: int) -> Stamp:
    """On a field of the ink of whoever places it."""
    return _drawn(_LAYOUTS[rank].window)


@cache
def _opening(window: Shield, scale: float) -> Outline:
    return window.outline(-FINE / 2).transformed(IDENTITY.scaled(scale))


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is reduced to `scale`."""
    window, largest, quarter = _LAYOUTS[rank]
    centres = with_reflections(quarter, scale)
    opening, size = _opening(window, scale), largest * scale
    return pips(rank, symbol, _FIELD, opening, largest=size, centres=centres, may_close_up=True)
