"""A number card's window, the acanthus round it, and the symbols in it.

The more symbols, the less ornament: the window widens at the 4 and the 6.
"""

from functools import cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.pips import pips, with_reflections
from deckgen.cards.styles.classic.band import band
from deckgen.cards.styles.classic.border import FINE
from deckgen.cards.styles.classic.carving import carving
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Stamp

_NARROW = Shield.quartered(
    ((0, -35.2, 128), (6.6, -32, 112), (15, -19.8, 180), (11.6, -7.4, 210)),
    ((11.6, -7.4, 150), (13.6, -3.2, 150), (16.8, 0, 126)),
)
_WAISTED = Shield.quartered(
    ((0, -31.6, 90), (10.6, -30.2, 110), (20, -16.6, 180), (14, -4.8, 230)),
    ((14, -4.8, 160), (17, 0, 134)),
)
# As full at the shoulder as it can be with plain ink between its band and the tab.
_OVAL = Shield.quartered(
    ((0, -35.8, 118), (5, -34.6, 95), (12.2, -33, 114), (18.4, -25.7, 156), (22.1, 0, 180))
)
_FOLIAGE = {_NARROW: "narrow", _WAISTED: "waisted", _OVAL: "oval"}
_FIELD = Box.centred(48, 72)  # holds every window


class _Layout(NamedTuple):
    window: Shield
    largest: float  # mm: a symbol's size, if its shape allows
    centres: tuple[Point, ...]  # in the bottom right quarter: the others are their reflections


_LAYOUTS = {
    2: _Layout(_NARROW, 26, ((0, 17.2),)),
    3: _Layout(_NARROW, 20, ((0, 0), (0, 21.6))),
    4: _Layout(_WAISTED, 18.4, ((9.3, 16.3),)),
    5: _Layout(_WAISTED, 16.6, ((0, 0), (9, 17.4))),
    6: _Layout(_OVAL, 17.2, ((9.3, 0), (9.3, 20))),
    7: _Layout(_OVAL, 16.1, ((0, 0), (0, 25.1), (12.8, 12.55))),
    8: _Layout(_OVAL, 14.8, ((8.5, 8.15), (8.5, 24.45))),
    9: _Layout(_OVAL, 14.2, ((0, 0), (0, 24.4), (13.8, 0), (13, 17.8))),
    10: _Layout(_OVAL, 13.9, ((0, 8.2), (13.7, 8.2), (7.8, 24.6))),
    11: _Layout(_OVAL, 12.6, ((0, 0), (0, 13.7), (0, 27.4), (13.4, 0), (13.4, 13.7))),
    12: _Layout(_OVAL, 12.6, ((0, 7), (0, 21), (12.4, 7), (12.4, 21))),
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
