"""What spreads from the back's medallion: a glory in a pearled ring, and then an ace's feathers."""

import math
from functools import cache

from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import in_each_quarter, ray
from deckgen.cards.styles.modern.ace_field import ARCHES, tiled
from deckgen.cards.styles.modern.medallion import DISC, Pens
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, beam, moved, pearls
from deckgen.drawing.figures import arc, circle, contour, joined, polygon, rectangle
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.game.deck import Colour

# In mm.
_GLORY, _RING = 25.1, 26.6  # the radii of the lines on each side of the ring's pearls
_INSET = 1.25  # from the frame's outer edge to the gilt rule inside it
_RULE = FRAME.grown(-_INSET)
_NICHE = 8.4  # the radius of the bare ground in each of the rule's corners
_CLEAR = 0.62  # from there to the fan in it
_OPENING = Profile.through(
    (0, _RULE.bottom),
    (_RULE.right - _NICHE, _RULE.bottom),
    (_RULE.right, _RULE.bottom - _NICHE, -_NICHE),
    (_RULE.right, 0),
)
_HUB = (-1.45, 1.45)  # where a fan's rays spring from
_FAN_RAYS = ((-38, 5.75), (-19, 5.45), (0, 5.35), (19, 5.45), (38, 5.75))  # their turn and reach

_STEPS = 24  # half feathers in a quarter
_GROWTH = 1.175  # of each tier over the one below
_TIERS = 5
_SEEN = (34, 47)  # how far across and up a feather's foot may show, even on a poker card
_QUILL = polygon((0, -0.3), (0.095, 0.22), (0, 0.6), (-0.095, 0.22))

_FREE = (28.7, 46.0)  # how far across and up the rays reach where there is no frame
_RHYTHM = (1, 0.55, 0.78, 0.55)  # the share of its room that each of them takes


def _onto(step: int, tier: int, point: Point) -> Point:
    return polar(_RING * _GROWTH ** (tier + point[1]), 90 * (step + point[0]) / _STEPS)


def _is_seen(x: float, y: float) -> bool:
    return x < _SEEN[0] and -y < _SEEN[1]


def _feathers(pens: Pens) -> Shape:
    places = [
        (step, tier)
        for tier in range(_TIERS)
        for step in range(tier % 2, _STEPS + 1, 2)
        if _is_seen(*_onto(step, tier, (0, -0.3)))
    ]
    arches, quills = (tiled(part, places, _onto) for part in (ARCHES[Colour.RED], _QUILL))
    shapes = Stroke(arches, pens.width, pens.field), Fill(quills, pens.field)
    return in_each_quarter(*shapes, bounds=FRAME.grown(4))


def _free_rays(pens: Pens) -> Shape:
    start = _RING + 0.7
    bold: list[Outline] = []
    fine: list[Outline] = []
    for k in range(49):
        bearing = 1.875 * k
        x, y = polar(1, bearing)
        end = (abs(x / _FREE[0]) ** 2.5 + abs(y / _FREE[1]) ** 2.5) ** -0.4
        reach = start + (end - start) * _RHYTHM[k % 4]
        one = beam(bearing, start, reach, pens.width + (0.05 if k % 4 else 0.35), pens.width)
        (fine if k % 4 else bold).append(one)
    rays = Fill(joined(bold), pens.lit), Fill(joined(fine), Role.ACCENT)
    return in_each_quarter(*rays, bounds=FRAME.grown(2))


def _glory(pens: Pens) -> tuple[Shape, ...]:
    """Rays that run on from the sun's, and the ring that they stop short of."""
    rays = joined(
        beam(
            3.75 * k,
            DISC,
            _GLORY - (1.9 if k % 2 else 0.45),
            pens.width if k % 2 else 0.44,
            pens.width,
        )
        for k in range(9, 25)
    )
    string = pearls((_GLORY + _RING) / 2, (3 * (k + 0.5) for k in range(30)), 0.62)
    return (
        Fill(circle(ORIGIN, _RING), pens.ground),
        in_each_quarter(Fill(rays, pens.field), Fill(string, Role.ACCENT)),
        Stroke(circle(ORIGIN, _GLORY), pens.width, Role.ACCENT),
        Stroke(circle(ORIGIN, _RING), pens.width, pens.line),
    )


def _fans(pens: Pens) -> Shape:
    bend, radius = CORNER_RADIUS - _INSET, _NICHE - _CLEAR
    short = math.degrees(math.asin(_CLEAR / radius))
    corner = arc((-bend, bend), bend - _CLEAR, 0, 90)
    plate = contour(corner, arc(ORIGIN, radius, 180 + short, 270 - short))
    rays = [ray(225 + turn, 0.9, reach, 0.95, 0.68) for turn, reach in _FAN_RAYS]
    shapes = (
        Fill(plate, pens.plate),
        Fill(moved(joined(rays[::2]), _HUB), pens.lit),
        Fill(moved(joined(rays[1::2]), _HUB) + circle((-bend, bend), 0.78), Role.ACCENT),
    )
    return in_each_quarter(place(Group(shapes), (_RULE.right, _RULE.top)))


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """With no frame to cut them off, the feathers give way to more rays."""
    if not framed:
        return Group((_free_rays(pens), *_glory(pens)))
    shapes = (
        # Behind a clip the pattern keeps its shape on a wider card, which shows more of it.
        Group((_feathers(pens),), clip=_OPENING.outline),
        Stroke(_OPENING.outline, pens.width, Role.ACCENT),
        Stroke(rectangle(_RULE, CORNER_RADIUS - _INSET), pens.width + 0.02, Role.ACCENT),
        _fans(pens),
    )
    return Group((*shapes, *_glory(pens)))
