"""A number card's window, the acanthus round it, and the symbols in it.

The window follows the symbols' pattern, and the acanthus fills what it leaves.
"""

from functools import cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import gap_to, pips, with_reflections
from deckgen.cards.styles.classic.band import band
from deckgen.cards.styles.classic.border import FINE
from deckgen.cards.styles.classic.carving import scrolls
from deckgen.cards.styles.classic.fringe import LONG, SHORT, fringe
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Stamp
from deckgen.game.deck import Colour

_NARROW = Shield.quartered(
    ((0, -35.2, 128), (6.6, -32, 112), (15, -19.8, 180), (11.6, -7.4, 210)),
    ((11.6, -7.4, 150), (13.6, -3.2, 150), (16.8, 0, 126)),
)
_TRIPLE = Shield.quartered(
    ((0, -36, 122), (6.4, -33.6, 108), (14.2, -21.6, 180), (11, -11.2, 216)),
    ((11, -11.2, 128), (15.4, 0, 180)),
)
_WAISTED = Shield.quartered(
    ((0, -29.6, 116), (6, -28.3, 92), (12.6, -27.5, 108), (20.4, -15.4, 180), (16.4, 0, 216))
)
# For a grid of symbols, which would leave the ends of the oval empty.
_CASK = Shield.quartered(((0, -31, 90), (13.4, -29.6, 112), (18.25, -24.2, 156), (22.1, 0, 180)))
# As full at the shoulder as it can be with room for the vine between its band and the tab.
_OVAL = Shield.quartered(
    ((0, -35.8, 118), (5, -34.6, 95), (12, -33, 116), (17.65, -25.5, 156), (22.1, 0, 180))
)
_FOLIAGE = {_NARROW: "narrow", _TRIPLE: "triple", _WAISTED: "waisted", _CASK: "cask", _OVAL: "oval"}
_FIELD = Box.centred(48, 72)  # holds every window


class _Layout(NamedTuple):
    window: Shield
    largest: float  # mm: a symbol's size, if its shape allows
    centres: tuple[Point, ...]  # in the bottom right quarter: the others are their reflections


_LAYOUTS = {
    2: _Layout(_NARROW, 25.2, ((0, 16.9),)),
    3: _Layout(_TRIPLE, 19.3, ((0, 0), (0, 22.3))),
    4: _Layout(_WAISTED, 18.2, ((9.4, 13.3),)),
    5: _Layout(_WAISTED, 16.75, ((0, 0), (9.1, 17.1))),
    6: _Layout(_CASK, 16.75, ((9.3, 0), (9.1, 18.7))),
    7: _Layout(_OVAL, 14.95, ((0, 0), (0, 24.2), (12.5, 11.95))),
    8: _Layout(_OVAL, 13.8, ((9.9, 8.2), (7.9, 24.1))),
    9: _Layout(_OVAL, 12.95, ((0, 0), (13.4, 8.9), (7.6, 24.3))),
    10: _Layout(_OVAL, 12.45, ((0, 7.9), (14, 7.9), (7.5, 24.2))),
    11: _Layout(_OVAL, 11.65, ((0, 0), (0, 13.6), (0, 27.2), (13.2, 0), (13.2, 13.6))),
    12: _Layout(_CASK, 11.65, ((0, 6.56), (0, 19.68), (12.2, 6.56), (12.2, 19.68))),
}


@cache
def _band(window: Shield) -> Stamp:
    return Stamp((band(window),), FRAME)


@cache
def _drawn(window: Shield, colour: Colour) -> Stamp:
    return Stamp((scrolls(_FOLIAGE[window], colour), _band(window)), FRAME)


def ornament(rank: int, colour: Colour) -> Stamp:
    """On a field of the ink of whoever places it."""
    return _drawn(_LAYOUTS[rank].window, colour)


@cache
def _opening(window: Shield, scale: float) -> Outline:
    return window.outline(-FINE / 2).transformed(IDENTITY.scaled(scale))


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is reduced to `scale`."""
    window, largest, quarter = _LAYOUTS[rank]
    centres = with_reflections(quarter, scale)
    opening, size = _opening(window, scale), largest * scale
    return pips(rank, symbol, _FIELD, opening, largest=size, centres=centres, may_close_up=True)


def symbols_among_rays(rank: int, symbol: Artwork, scale: float) -> Group:
    """All that a window holds."""
    placed = symbols(rank, symbol, scale)
    window = _LAYOUTS[rank].window
    rays = SHORT if window in (_CASK, _OVAL) else LONG
    return Group((fringe(window, rays, scale, gap_to(placed, symbol)), placed))
