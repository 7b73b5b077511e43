"""The gilt pattern round a number card's window: a finer cut of the one on its colour's ace."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.styles.modern.ace_field import ARCHES, facets, tiled
from deckgen.cards.styles.modern.cartouche import band
from deckgen.cards.styles.modern.oval import Oval
from deckgen.cards.styles.modern.sky import FINE
from deckgen.drawing.geometry import Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Stroke
from deckgen.game.deck import Colour

# In mm.
_EVEN_AT = 3.0  # outside the rim, where the arches are all as wide
_DEPTH = 20  # no part of a field is further from the rim
_CORNER = (34, -42)  # a tile that stands beyond this is not seen, even on a poker card
_NICHE = (23.5, -27)  # nor is one that stands beyond this in both directions


class _Tiling(NamedTuple):
    """Tiers of an ace's arches round the window."""

    span: float  # mm
    rise: float


_TILINGS = {
    Colour.RED: _Tiling(2.6, 3.4),
    Colour.GREEN: _Tiling(3.6, 1.95),
    Colour.MAUVE: _Tiling(3.4, 2.4),
}


@cache
def damask(colour: Colour, window: Oval) -> tuple[Fill, Stroke]:
    """The top right quarter, from the rim outwards."""
    tiling, rim = _TILINGS[colour], band(window).grown(0.5)
    even = rim.grown(_EVEN_AT)
    steps = 2 * round(even.quarter / tiling.span)

    def onto(step: int, tier: int, point: Point) -> Point:
        angle = even.angle((step + point[0]) / steps)
        return rim.grown(tiling.rise * (tier + point[1])).at(angle)

    def is_seen(x: float, y: float) -> bool:
        return x < _CORNER[0] and y > _CORNER[1] and (x < _NICHE[0] or y > _NICHE[1])

    places = [
        (step, tier)
        for tier in range(int(_DEPTH / tiling.rise))
        for step in range(tier % 2, steps + 1, 2)
        if is_seen(*onto(step, tier, (0, 0)))
    ]
    arches, lit = (lay(ARCHES[colour], places, onto) for lay in (tiled, facets))
    return Fill(lit, Role.ACCENT_LIGHT), Stroke(arches, FINE, Role.ACCENT)
