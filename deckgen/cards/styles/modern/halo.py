"""An ace's ring, and each colour's light above and below it: the sun, the moon or a star."""

from functools import cache

from deckgen.cards.back_inks import LINE
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.sky import BOLD, FINE, INLINE, ORIGIN, crescent, moved, pearls, sun
from deckgen.drawing.figures import circle
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke
from deckgen.game.deck import Colour

# In mm.
RING = 23.5  # the radius of an ace's ring
_PEARLS, RAYS_FROM = RING + 1.05, RING + 1.8
_ROUNDEL, _ROUNDEL_Y, _LIGHT = 3.7, -32, 5.5

_LIGHTS = {Colour.RED: sun, Colour.GREEN: crescent, Colour.MAUVE: star}


@cache
def halo(colour: Colour, ground: Role | None = None) -> Group:
    """A ring in a string of pearls, with the light on a roundel at each end.

    On an ace it is gilt, round a pale wash. On a `ground` of the box it takes the ink it is given.
    """
    ink = None if ground else Role.ACCENT
    centre = (0, _ROUNDEL_Y)
    half = (
        Fill(pearls(_PEARLS, (3.75 * k for k in range(48)), 0.7), Role.ACCENT),
        Fill(circle(centre, _ROUNDEL + 0.7), ground),
        Stroke(circle(centre, _ROUNDEL), 0.45, ink),
        Fill(moved(_LIGHTS[colour](_LIGHT), centre), None if ground else Role.ACCENT_LIGHT),
    )
    shapes = (
        both_ways(half, FRAME),
        Fill(circle(ORIGIN, RING), ground or Role.ACCENT_PALE),
        Stroke(circle(ORIGIN, RING), BOLD, ink),
        Stroke(circle(ORIGIN, RING - INLINE - (LINE - FINE)), LINE, Role.ACCENT),
    )
    return Group(shapes)
