"""The aces: an emblem within a gilt fringe, in a window of its colour's own shape."""

from functools import cache, lru_cache

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import fitted
from deckgen.cards.styles.classic.band import BOTH_ENDS, LOWER, UPPER, band, reflected
from deckgen.cards.styles.classic.carving import carving
from deckgen.cards.styles.classic.glory import cusps, glory, rays, scales
from deckgen.drawing.shapes import Group, Stamp
from deckgen.game.deck import Colour

_LOZENGE = Shield.quartered(((0, -32, 136), (8.4, -25.9, 117), (18.8, -18.3, 138), (25.6, 0, 180)))
_RING = Shield.quartered(((0, -25.6, 90), (25.6, 0, 180)))
_SHIELD = Shield(
    (
        ((0, -29, 120), (8.4, -25.6, 100), (16.6, -24.8, 88)),
        ((16.6, -24.8, 168), (25.6, -17.8, 96)),
        ((25.6, -17.8, 180), (25.6, 3, 180), (19, 19.4, 224), (8.4, 26.2, 247), (0, 30.6, 232)),
    )
)
_AIR = 1.9  # mm more than the least clearance, which holds the fringe
_WINDOWS = {Colour.RED: _LOZENGE, Colour.GREEN: _RING, Colour.MAUVE: _SHIELD}
_FRINGES = {Colour.RED: rays, Colour.GREEN: scales, Colour.MAUVE: cusps}
_FOLIAGE = {
    Colour.RED: (("lozenge", BOTH_ENDS),),
    Colour.GREEN: (("ring", BOTH_ENDS),),
    Colour.MAUVE: (("shield-chief", UPPER), ("shield-base", LOWER)),
}


@cache
def _surround(colour: Colour) -> Stamp:
    window = _WINDOWS[colour]
    foliage = (reflected(carving(name), ends) for name, ends in _FOLIAGE[colour])
    return Stamp((*foliage, band(window, glory(window, _FRINGES[colour]))), FRAME)


@lru_cache(maxsize=16)
def ace(emblem: Artwork, colour: Colour) -> Group:
    """On a field of the ink of whoever places it. The emblem is as large as its window allows."""
    return Group((_surround(colour), fitted(emblem, _WINDOWS[colour].outline(-_AIR))))
