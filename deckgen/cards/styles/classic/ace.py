"""The aces: an emblem among gilt rays, in a window of its colour's own shape."""

from functools import lru_cache

from deckgen.artwork.model import Artwork
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import BOTH_ENDS, LOWER, UPPER
from deckgen.cards.pips import edge_points, fitted
from deckgen.cards.styles.classic.band import band
from deckgen.cards.styles.classic.carving import scrolls
from deckgen.cards.styles.classic.glory import NIMBUS, SCALLOPS, SUNBURST, glory
from deckgen.drawing.shapes import Group, Stamp
from deckgen.game.deck import Colour

_LOZENGE = Shield.quartered(
    ((0, -28.8, 134), (7.4, -24.8, 110), (18.4, -18.2, 140), (24.7, 0, 180))
)
_RING = Shield.quartered(((0, -27.4, 90), (24.7, 0, 180)))
_SHIELD = Shield(
    (
        ((0, -29, 120), (8.4, -25.6, 100), (16.6, -24.8, 88)),
        ((16.6, -24.8, 168), (23.9, -18, 101)),
        ((23.9, -18, 180), (23.9, 5.5, 180), (19, 19.4, 220), (8.4, 25.8, 250), (0, 29.4, 238)),
    )
)
_AIR = 1.0  # mm more than the least clearance, so that the rays run all round an emblem
_WINDOWS = {Colour.RED: _LOZENGE, Colour.GREEN: _RING, Colour.MAUVE: _SHIELD}
_RAYS = {Colour.RED: SUNBURST, Colour.GREEN: NIMBUS, Colour.MAUVE: SCALLOPS}
_FOLIAGE = {
    Colour.RED: (("lozenge", BOTH_ENDS),),
    Colour.GREEN: (("ring", BOTH_ENDS),),
    Colour.MAUVE: (("shield-chief", UPPER), ("shield-base", LOWER)),
}


@lru_cache(maxsize=16)
def ace(emblem: Artwork, colour: Colour) -> Group:
    """On a field of the ink of whoever places it. The emblem is as large as its window allows."""
    window = _WINDOWS[colour]
    picture = fitted(emblem, window.outline(-_AIR))
    scale, shift = picture.transform.a, complex(picture.transform.e, picture.transform.f)
    edge = [scale * point + shift for point in edge_points(emblem)]
    foliage = (scrolls(name, colour, ends) for name, ends in _FOLIAGE[colour])
    rays = glory(window.outline(), _RAYS[colour], edge)
    shaded = Group((emblem.in_suit(colour),), picture.transform)
    return Group((Stamp((*foliage, band(window, *rays)), FRAME), shaded))
