"""A number card's window, the acanthus round it, and the symbols in it.

The more symbols, the less ornament: the window widens at the 4, the 6 and the 8.
"""

from functools import cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.pips import pips, with_reflections
from deckgen.cards.styles.classic.band import band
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
_OVAL = Shield.quartered(((0, -35.6, 112), (9.6, -32.6, 116), (18.7, -19.6, 168), (20.2, 0, 180)))
# Its shoulder runs parallel to the tab's.
_WIDE = Shield.quartered(
    ((0, -35.6, 108), (5, -34.7, 92), (11, -34.5, 92), (18.9, -27.4, 172)),
    ((18.9, -27.4, 172), (21, -23.2, 134)),
    ((21, -23.2, 180), (21, 0, 180)),
)
_FOLIAGE = {_NARROW: "narrow", _WAISTED: "waisted", _OVAL: "oval", _WIDE: "wide"}
_FIELD = Box.centred(48, 71)  # holds every window


class _Layout(NamedTuple):
    window: Shield
    largest: float  # mm: a symbol's size, if its shape allows
    centres: tuple[Point, ...]  # in the bottom right quarter: the others are their reflections


_LAYOUTS = {
    2: _Layout(_NARROW, 26, ((0, 17.2),)),
    3: _Layout(_NARROW, 20, ((0, 0), (0, 21.6))),
    4: _Layout(_WAISTED, 19.6, ((10, 16.8),)),
    5: _Layout(_WAISTED, 17.6, ((0, 0), (9.8, 18.6))),
    6: _Layout(_OVAL, 16.2, ((8.8, 0), (8.8, 18.6))),
    7: _Layout(_OVAL, 14.8, ((0, 0), (0, 23.6), (11.1, 11.8))),
    8: _Layout(_WIDE, 14.4, ((0, 12.2), (10.8, 0), (10.4, 24.4))),
    9: _Layout(_WIDE, 13.6, ((0, 0), (12.5, 8.2), (10.4, 24.6))),
    10: _Layout(_WIDE, 13.2, ((0, 16.2), (11.8, 8.1), (11.8, 24.3))),
    11: _Layout(_WIDE, 12.8, ((0, 0), (0, 16.2), (12.2, 8.1), (12.2, 24.3))),
    12: _Layout(_WIDE, 12.4, ((0, 7.65), (0, 22.95), (12.2, 7.65), (12.2, 22.95))),
}


@cache
def _drawn(window: Shield) -> Stamp:
    return Stamp((in_each_quarter(*carving(_FOLIAGE[window])), band(window)), FRAME)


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
