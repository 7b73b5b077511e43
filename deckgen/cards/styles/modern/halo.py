"""The ring on the box's front, as large as an ace's, and the roundel above and below it."""

from functools import cache

from deckgen.cards.back_inks import LINE
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.sky import BOLD, FINE, INLINE, ORIGIN, moved, pearls
from deckgen.drawing.figures import circle
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

# In mm.
RING = 25.6  # the radius of an ace's ring
RIM = 2.0  # from there to the line outside its pearls
_ROUNDEL, _ROUNDEL_Y, _STAR = 3.5, -33.2, 5.4


@cache
def halo(ground: Role) -> Group:
    """A ring in a string of pearls, with a star on a roundel at each end, in the placer's ink."""
    centre = (0, _ROUNDEL_Y)
    half = (
        Fill(pearls(RING + 0.55 * RIM, (3 * k for k in range(60)), 0.75), Role.ACCENT_LIGHT),
        Fill(circle(centre, _ROUNDEL + 0.9), ground),
        Stroke(circle(centre, _ROUNDEL + 0.9), LINE, Role.ACCENT),
        Fill(circle(centre, _ROUNDEL), ground),
        Stroke(circle(centre, _ROUNDEL), 0.45),
        Fill(moved(star(_STAR), centre)),
    )
    shapes = (
        Fill(circle(ORIGIN, RING + RIM), ground),
        Stroke(circle(ORIGIN, RING + RIM), LINE, Role.ACCENT),
        both_ways(half, FRAME),
        Fill(circle(ORIGIN, RING), ground),
        Stroke(circle(ORIGIN, RING), BOLD),
        Stroke(circle(ORIGIN, RING - INLINE - (LINE - FINE)), LINE, Role.ACCENT),
    )
    return Group(shapes)
