"""Each colour's light, the sun's, the moon's or a star's, round its ace."""

from functools import cache

from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.sky import FINE, ORIGIN, beam, crescent, moved, pearls, sun
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke
from deckgen.game.deck import Colour

# In mm.
RING = 23.5  # the radius of an ace's ring
_RAYS_FROM = RING + 1.55  # beyond the ring's string of pearls
_LONGEST, _SHORTEST = 12.2, 2.1  # the halo's depth at the card's ends and at its sides

_RAYS = 48  # to a quarter of a halo
_RHYTHM = (1, 0.52, 0.62, 0.76, 0.62, 0.52)  # the share of the halo's depth that each ray takes
_LAST_COLOURED = 27  # every third ray is in the card's colour, until they grow short
# The rays that end in the colour's light, and its size.
_TIPS = {
    Colour.RED: {0: 4.6},
    Colour.GREEN: {0: 4.6, 6: 3.5, 12: 2.6},
    Colour.MAUVE: {0: 4.8, 6: 3.6, 12: 2.7},
}

LIGHTS = {Colour.RED: sun, Colour.GREEN: crescent, Colour.MAUVE: star}


@cache
def halo(colour: Colour, line: float = FINE) -> Group:
    """A ring, with rays that are longest towards the card's ends and keep clear of its indices."""
    bearings = {index: 90 * index / _RAYS for index in range(-_RAYS, _RAYS)}
    gold, own = [pearls(RING + 0.88, bearings.values(), line + 0.25)], []
    for index, bearing in bearings.items():
        depth = _SHORTEST + (_LONGEST - _SHORTEST) * abs(polar(1, bearing)[1]) ** 4.6
        end = _RAYS_FROM + depth * _RHYTHM[index % len(_RHYTHM)]
        if size := _TIPS[colour].get(abs(index)):
            own.append(moved(LIGHTS[colour](size), polar(end - size / 2, bearing), bearing))
            end -= size + 0.25
        if index % 3 or abs(index) > _LAST_COLOURED:
            gold.append(beam(bearing, _RAYS_FROM, end, line + 0.1, line))
        else:
            own.append(beam(bearing, _RAYS_FROM, end, line + 0.2, line))
    rays = both_ways((Fill(joined(gold), Role.ACCENT), Fill(joined(own))), FRAME)
    inner = Stroke(circle(ORIGIN, RING - 0.65), line, Role.ACCENT)
    return Group((rays, Stroke(circle(ORIGIN, RING), 0.5), inner))
