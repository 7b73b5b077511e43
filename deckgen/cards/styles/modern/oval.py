"""The aces' ring drawn out into an oval, which holds a number card's symbols."""

import math
from bisect import bisect
from functools import cache
from itertools import accumulate, pairwise

from fontTools.misc.bezierTools import cubicPointAtT

from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.halo import LIGHTS
from deckgen.cards.styles.modern.petals import Rings
from deckgen.cards.styles.modern.sky import FINE, ORIGIN, beam, moved, pearl
from deckgen.drawing.figures import contour, joined
from deckgen.drawing.geometry import Box, Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, Stroke
from deckgen.game.deck import Card

# In mm.
_ACROSS, _UP = 24.2, 32.6  # from the middle to the ring
_LONGEST, _SHORTEST = 4.3, 1.3  # the rays at the card's ends, and the last of them
_LIGHT = 3.8  # the width of the sun, moon or star in a crest
INNER_LINE = -0.6

_FULLNESS = 0.63  # the length of a quarter's handles: an ellipse's are 0.552
_PEARLS, _RAYS = 48, 18  # to a quarter: the rays die away before they come to an index
_BESIDE_LIGHT = 2  # rays that are left out on each side of the light
_RHYTHM = (1, 0.62, 0.7, 0.82, 0.7, 0.62)  # the share of the halo's depth that each ray takes
_DAMASK, _DAMASK_RINGS = Rings(petals=16, first=3.6, growth=1.26), 11
_LAST_DAMASKED = 5  # between more symbols than this, the pattern would be only a haze
_SAMPLES = 216  # chords by which a quarter's length is measured


def _quarter(outside: float) -> tuple[Point, Point, Point, Point]:
    """The controls of the curve from the top to the right."""
    x, y = _ACROSS + outside, -_UP - outside
    return (0, y), (_FULLNESS * x, y), (x, _FULLNESS * y), (x, 0)


def oval(outside: float = 0) -> Outline:
    """The ring's line, or one that runs so far outside it."""
    top, first, second, side = _quarter(outside)
    lower = tuple((x, -y) for x, y in (second, first, top))
    half = Outline((("M", (top,)), ("C", (first, second, side)), ("C", lower)))
    return contour(half, moved(half, ORIGIN, 180))


def _stations(outside: float) -> list[tuple[Point, float]]:
    """Evenly spaced points from the top to the right, each with the bearing straight outwards."""
    points = [cubicPointAtT(*_quarter(outside), k / _SAMPLES) for k in range(_SAMPLES + 1)]
    lengths = [0.0, *accumulate(math.dist(*chord) for chord in pairwise(points))]
    stations = [(points[0], 0.0)]
    for length in (lengths[-1] * k / _PEARLS for k in range(1, _PEARLS)):
        end = bisect(lengths, length)
        (x0, y0), (x1, y1) = points[end - 1 : end + 1]
        share = (length - lengths[end - 1]) / (lengths[end] - lengths[end - 1])
        at = (x0 + share * (x1 - x0), y0 + share * (y1 - y0))
        stations.append((at, math.degrees(math.atan2(y1 - y0, x1 - x0))))
    return [*stations, (points[-1], 90.0)]


@cache
def _damask() -> Group:
    """The back's petals, left white in the oval's wash. Past its edge they are white on white."""
    edges = []
    for ring in range(_DAMASK_RINGS):
        for bearing in _DAMASK.bearings(ring):
            x, y = polar(_DAMASK.radius(ring + 0.2), bearing)
            if math.hypot(x / _ACROSS, y / _UP) < 1.1:
                edges.append(moved(_DAMASK.petal(ring).edge, ORIGIN, bearing))
    lines = both_ways((Stroke(joined(edges), 0.4),), Box.centred(2 * _ACROSS, 2 * _UP))
    return Group((lines, Fill(star(2 * _DAMASK.first))), ink=Role.PAPER)


@cache
def _ring() -> Stamp:
    """The oval in a string of pearls, with a crest of rays at each end."""
    stations = _stations(0.85)
    ring = [((-x, y), -bearing) for (x, y), bearing in stations[-2:0:-1]] + stations
    gold = [pearl(at, 0.56) for at, _ in ring]
    own: list[Outline] = []
    for index, (at, bearing) in enumerate(ring, 1 - _PEARLS):
        if _BESIDE_LIGHT < abs(index) <= _RAYS:
            depth = _SHORTEST + (_LONGEST - _SHORTEST) * math.cos(math.pi / 2 * index / _RAYS)
            step = index % len(_RHYTHM)
            ray = beam(0, 0.65, 0.65 + depth * _RHYTHM[step], FINE + (0.08 if step else 0.18))
            (gold if step else own).append(moved(ray, at, bearing))
    rays = both_ways((Fill(joined(gold), Role.ACCENT), Fill(joined(own))), FRAME)
    inner = Stroke(oval(INNER_LINE), FINE, Role.ACCENT)
    return Stamp((rays, Stroke(oval(), 0.36), inner), FRAME)


def setting(card: Card) -> Group:
    """All that lies round and under a card's symbols. Each crest bears its colour's light."""
    light = moved(LIGHTS[card.colour](_LIGHT), (0, -_UP - 1.7 - _LIGHT / 2))
    damask = (_damask(),) if card.rank <= _LAST_DAMASKED else ()
    lights = Fill(light + moved(light, ORIGIN, 180))
    return Group((Fill(oval(), Role.ACCENT_PALE), *damask, _ring(), lights))
