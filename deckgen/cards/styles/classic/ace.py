"""The aces: an emblem among gilt rays, in a window of its colour's own shape."""

from functools import cache, lru_cache

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import edge_points, fitted
from deckgen.cards.styles.classic import scrolls
from deckgen.cards.styles.classic.band import BOTH_ENDS, LOWER, UPPER, band, reflected
from deckgen.cards.styles.classic.glory import glory
from deckgen.cards.styles.classic.rinceau import rinceau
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
_AIR = 1.2  # mm more than the least clearance, so that even the shortest ray is no stub
_WINDOWS = {Colour.RED: _LOZENGE, Colour.GREEN: _RING, Colour.MAUVE: _SHIELD}
_FOLIAGE = {
    Colour.RED: ((scrolls.LOZENGE, BOTH_ENDS),),
    Colour.GREEN: ((scrolls.RING, BOTH_ENDS),),
    Colour.MAUVE: ((scrolls.CHIEF, UPPER), (scrolls.BASE, LOWER)),
}


@cache
def _surround(colour: Colour) -> Stamp:
    foliage = (reflected(rinceau(stems), ends) for stems, ends in _FOLIAGE[colour])
    return Stamp((*foliage, band(_WINDOWS[colour])), FRAME)


@lru_cache(maxsize=16)
def ace(emblem: Artwork, colour: Colour) -> Group:
    """On a field of the ink of whoever places it. The emblem is as large as its window allows."""
    window = _WINDOWS[colour]
    picture = fitted(emblem, window.outline(-_AIR))
    rays = glory(edge_points(emblem), picture.transform)
    return Group((_surround(colour), Group((rays,), clip=window.outline()), picture))
