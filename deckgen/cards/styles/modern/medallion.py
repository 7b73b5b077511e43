"""The middle of the back: a faceted sun among stars, round a pearled seal, on a stepped plate."""

import math
from functools import cache
from typing import NamedTuple

from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, mirrored, ray, star
from deckgen.cards.styles.modern.profile import Corner, Profile
from deckgen.cards.styles.modern.sky import ORIGIN, moved, pearls
from deckgen.drawing.figures import circle, joined, polygon
from deckgen.drawing.geometry import polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke

# In mm.
SEAL, _PEARLS, _RING, _SUN = 11.55, 12.55, 13.33, 13.78  # radii
DISC = 18.4  # and that of the plate's round middle
_TIP = ((0, 35.5), (3.3, 30.6))
_STEPS = ((3.3, 6.7, 27.0), (6.7, 10.4, 22.5), (10.4, DISC, DISC))  # from x to x, at a radius
_MARGIN = 0.85  # from the plate to the line round it
_INLINE = 0.62  # and to the one inside it

_PITCH = 15  # degrees between the sun's rays
_RAYS = (33.1, 22.6, 18.8, 17.3, 17.3, 17.3, 17.3)  # their reach, from the top to the side
_NEEDLES = (22.5, 18.8)  # and that of the lesser ones between the first few
_STARS = ((24.4, 2.4), (20.3, 2.0), *[(16.55, 1.6)] * 4)  # between each two: a radius and a width


class Pens(NamedTuple):
    ground: Role
    line: Role  # the plate's edge, and the ring round the glory
    plate: Role  # the ground itself, where the figure is in outline
    lit: Role  # what stands beside the accent on the plate
    field: Role  # the rays and feathers
    width: float  # of a fine line

    @property
    def is_solid(self) -> bool:
        return self.plate is not self.ground


def _plate() -> Profile:
    """Each step's tread is an arc about the seal."""
    corners: list[Corner] = [*_TIP]
    for near, far, radius in _STEPS:
        start, end = ((x, math.sqrt(radius**2 - x**2)) for x in (near, far))
        corners += [start, (*end, radius)]
    return Profile.through(*corners)


def _facet(step: int, way: int) -> Outline:
    """One side of a ray."""
    bearing, reach = _PITCH * step, _RAYS[abs(step)]
    edge, shoulder = bearing + way * 6.4, _SUN + 0.1 * (reach - _SUN)
    corners = ((_SUN, bearing), (reach, bearing), (shoulder, edge), (_SUN, edge))
    return polygon(*(polar(*each) for each in corners))


def _sun(pens: Pens) -> Shape:
    left, right = (joined(_facet(step, way) for step in range(-6, 6)) for way in (-1, 1))
    between = [_PITCH * (step + 0.5) for step in range(len(_STARS))]
    stars = joined(
        moved(star(width), polar(radius, bearing), bearing)
        for bearing, (radius, width) in zip(between, _STARS, strict=True)
    )
    needles = joined(ray(between[k], 16.4, reach, 0.62, 0.6) for k, reach in enumerate(_NEEDLES))
    string = pearls(_PEARLS, (4.5 * k for k in range(40)), 0.7)
    lit, gilt = left + string + mirrored(stars), right + mirrored(needles)
    return both_ways((Fill(lit, pens.lit), Fill(gilt, Role.ACCENT)), FRAME)


@cache
def medallion(pens: Pens) -> Group:
    """All but the picture in the seal."""
    plate, width, seal = _plate(), pens.width, circle(ORIGIN, SEAL + 0.1)
    body = [plate.band(-0.35, 0.15, pens.line)]
    if pens.is_solid:
        inline = plate.band(-_INLINE - width / 2, -_INLINE + width / 2, Role.ACCENT)
        body = [Fill(plate.outline, pens.plate), inline]
    shapes = (
        Fill(plate.grown(_MARGIN).outline, pens.ground),
        plate.band(_MARGIN - width / 2, _MARGIN + width / 2, Role.ACCENT),
        *body,
        _sun(pens),
        Stroke(circle(ORIGIN, _RING), width, Role.ACCENT),
        Fill(seal, pens.ground),
        Stroke(seal, 0.45, Role.ACCENT),
    )
    return Group(shapes)
