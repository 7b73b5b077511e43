"""A number card's window, the acanthus round it, and the symbols in it.

The more symbols, the less ornament: the window widens at the 4 and at the 6.
"""

from functools import cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import star
from deckgen.cards.pips import pips, with_reflections
from deckgen.cards.styles.classic import scrolls
from deckgen.cards.styles.classic.band import band, faint_rays, reflected
from deckgen.cards.styles.classic.foliage import FINE
from deckgen.cards.styles.classic.rinceau import flower, rinceau
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, place

_NARROW = Shield.quartered(
    ((0, -35.2, 128), (6.6, -32, 112), (15, -19.8, 180), (11.6, -7.4, 210)),
    ((11.6, -7.4, 150), (13.6, -3.2, 150), (16.8, 0, 126)),
)
_WAISTED = Shield.quartered(
    ((0, -35.4, 122), (4.6, -33.7, 98), (11, -32.3, 110), (20.8, -17, 180), (16.4, -5.6, 220)),
    ((16.4, -5.6, 150), (20.2, 0, 134)),
)
_WIDE = Shield.quartered(
    ((0, -35.4, 124), (6, -33.3, 90), (12.2, -33.3, 90), (20.7, -24.2, 180), (20.7, -3, 180)),
    ((20.7, -3, 213), (19.8, 0, 180)),
)
_FOLIAGE = {_NARROW: scrolls.NARROW, _WAISTED: scrolls.WAISTED, _WIDE: scrolls.WIDE}
_BOSS_X, _BOSS_RADIUS = 25.2, 2.95  # a ringed flower at each side, where the wide vine starts
_STAR_X, _STAR = 23.2, 3.8  # a star beside the narrow window's points, as on the back
_FIELD = Box.centred(48, 70)  # holds every window


class _Layout(NamedTuple):
    window: Shield
    largest: float  # mm: a symbol's size, if its shape allows
    centres: tuple[Point, ...]  # in the bottom right quarter: the others are their reflections


_LAYOUTS = {
    2: _Layout(_NARROW, 26.5, ((0, 17),)),
    3: _Layout(_NARROW, 19.6, ((0, 0), (0, 21.4))),
    4: _Layout(_WAISTED, 19.2, ((10.2, 16.8),)),
    5: _Layout(_WAISTED, 17.6, ((0, 0), (10.2, 19))),
    6: _Layout(_WIDE, 17.8, ((9.6, 0), (9.6, 21.4))),
    7: _Layout(_WIDE, 14.8, ((0, 0), (0, 24.2), (12.5, 12.1))),
    8: _Layout(_WIDE, 14.4, ((0, 11.4), (11.6, 0), (11.6, 22.8))),
    9: _Layout(_WIDE, 13, ((0, 0), (12.6, 7.7), (12.6, 23.1))),
    10: _Layout(_WIDE, 12.7, ((0, 15.4), (12.6, 7.7), (12.6, 23.1))),
    11: _Layout(_WIDE, 12.6, ((0, 0), (0, 15.4), (12.6, 7.7), (12.6, 23.1))),
    12: _Layout(_WIDE, 12, ((0, 7.6), (0, 22.8), (13.1, 7.6), (13.1, 22.8))),
}


@cache
def _drawn(window: Shield) -> Stamp:
    shapes: list[Shape] = [reflected(rinceau(_FOLIAGE[window])), band(window, faint_rays(window))]
    if window is _WIDE:
        for centre in ((-_BOSS_X, 0), (_BOSS_X, 0)):
            ring = Stroke(circle(centre, _BOSS_RADIUS), 0.36, Role.ACCENT)
            shapes += ring, flower(centre, _BOSS_RADIUS - 0.55)
    elif window is _NARROW:
        shapes += (place(Fill(star(_STAR), Role.PAPER), (x, 0)) for x in (-_STAR_X, _STAR_X))
    return Stamp(tuple(shapes), FRAME)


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
