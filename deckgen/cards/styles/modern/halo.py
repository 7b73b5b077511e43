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
RING = 25.6  # the radius of an ace's ring
RIM = 2.0  # from there to the line outside its pearls
_ROUNDEL, _ROUNDEL_Y, _LIGHT = 3.5, -33.2, 5.4

LIGHTS = {Colour.RED: sun, Colour.GREEN: crescent, Colour.MAUVE: star}


@cache
def halo(colour: Colour, ground: Role | None = None) -> Group:
    """A ring in a string of pearls, with the light on a roundel at each end.

    On an ace it is gilt, round a pale wash. On a `ground` of the box it takes the ink it is given.
    """
    ink, wash = (None, ground) if ground else (Role.ACCENT, Role.ACCENT_PALE)
    centre = (0, _ROUNDEL_Y)
    half = (
        Fill(pearls(RING + 0.55 * RIM, (3 * k for k in range(60)), 0.75), Role.ACCENT_LIGHT),
        Fill(circle(centre, _ROUNDEL + 0.9), ground),
        Stroke(circle(centre, _ROUNDEL + 0.9), LINE, Role.ACCENT),
        Fill(circle(centre, _ROUNDEL), wash),
        Stroke(circle(centre, _ROUNDEL), 0.45, ink),
        Fill(moved(LIGHTS[colour](_LIGHT), centre)),
    )
    shapes = (
        Fill(circle(ORIGIN, RING + RIM), ground),
        Stroke(circle(ORIGIN, RING + RIM), LINE, Role.ACCENT),
        both_ways(half, FRAME),
        Fill(circle(ORIGIN, RING), wash),
        Stroke(circle(ORIGIN, RING), BOLD, ink),
        Stroke(circle(ORIGIN, RING - INLINE - (LINE - FINE)), LINE, Role.ACCENT),
    )
    return Group(shapes)
