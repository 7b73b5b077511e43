"""The acanthus of the back. It is drawn for the top right quarter, and reflected."""

import math
from functools import cache
from typing import NamedTuple

from deckgen.cards.back_inks import LINE, BackInks
from deckgen.cards.engraving import Line, swell
from deckgen.cards.ornaments import ray
from deckgen.cards.styles.classic.foliage import volute
from deckgen.cards.styles.classic.leaves import BLADE, FROND, PLUME, SPRIG, Pattern, leaf
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import IDENTITY, Point
from deckgen.drawing.shapes import Fill, Group, Shape, place

_ROOT = (7.9, -17.5, 46)  # in the cusp of the pearled band
_GREAT_EYE, _LESSER_EYE = (17.4, -29.2), (20.4, -15.4)
_PETALS = 8
_VEINED = 2.5  # mm: the petals of a flower of smaller radius have no room for a vein


class _Shoot(NamedTuple):
    """A leaf, and how it leaves its stem. Positive turns are to the right."""

    pattern: Pattern
    along: float  # mm from the stem's root
    length: float
    lean: float  # degrees that it turns near its root
    curl: float  # and near its tip
    breadth: float  # times the pattern's


_AT_ROOT = (_Shoot(SPRIG, 1.6, 8.6, -15, -95, 0.78), _Shoot(PLUME, 1.5, 9.8, 75, 120, 0.95))
_ON_GREAT = (
    _Shoot(BLADE, 32, 5.2, -6, 90, 0.68),
    _Shoot(PLUME, 26.6, 10.3, 46, 125, 1.05),
    _Shoot(FROND, 22, 12, 15, 82, 1.15),
    _Shoot(BLADE, 18, 7.2, -22, 95, 0.78),
)
_ON_RISING = (_Shoot(BLADE, 13.3, 6, 26, -70, 0.7), _Shoot(SPRIG, 2.3, 9.7, 58, 125, 0.95))
_ON_LESSER = (
    _Shoot(PLUME, 6.2, 10.6, -19, -92, 0.9),
    _Shoot(BLADE, 10.4, 5, -6, -80, 0.68),
    _Shoot(BLADE, 16, 7, 17, -100, 0.85),
)
_ON_FALLING = (_Shoot(BLADE, 1.6, 6.3, 14, 75, 0.7),)


def _leaves(stem: Line, shoots: tuple[_Shoot, ...], inks: BackInks) -> list[Shape]:
    shapes: list[Shape] = []
    for pattern, along, length, lean, curl, breadth in shoots:
        rib = stem.branch(along / stem.length).bend(length, curl, lean)
        # Foil would close the fine veins of a leaf's lobes.
        edge, veins = leaf(pattern._replace(veins=()), rib, math.copysign(breadth, curl))
        shapes += Fill(edge), Fill(veins, inks.ground)
    return shapes


def _crozier(stem: Line, radius: float, degrees: float, inks: BackInks) -> list[Shape]:
    """A stem that swells into a leaf as it rolls up."""
    line = stem.curl(radius, degrees, 0.24 * radius)
    neck = stem.length / line.length - 0.04
    stalk, blade = swell(0.58, 0.4, LINE, 0.42), swell(1.8, 0.66, 0.42)
    body = line.swelled(lambda t: stalk(t / neck) if t < neck else blade((t - neck) / (1 - neck)))
    vein = line.part(neck + 0.44 * (1 - neck), neck + 0.86 * (1 - neck)).swelled(swell(0.38))
    return [Fill(body), Fill(vein, inks.ground)]


def _flower(centre: Point, radius: float, inks: BackInks) -> Shape:
    heart = 0.2 * radius
    petal = Line.start(0, -heart, 0).bend(radius - heart, 0).swelled(swell(0.4 * radius, 0.58))
    bearings = range(0, 360, 360 // _PETALS)
    shapes = [Fill(joined(petal.transformed(IDENTITY.turned(b)) for b in bearings), inks.weave)]
    if radius > _VEINED:
        veins = joined(ray(b, 0.42 * radius, 0.8 * radius, 0.3, 0.5) for b in bearings)
        shapes.append(Fill(veins, inks.ground))
    shapes.append(Fill(circle((0, 0), heart + LINE), inks.ground))
    return place(Group((*shapes, Fill(circle((0, 0), heart), inks.highlight))), centre)


def _upwards(great: Line, inks: BackInks) -> list[Shape]:
    """The great volute, the leaves in the corner, and a branch over the symbol."""
    rising = volute([great.at(0.52)], (8.4, -38.3), 180, 122, (3.3, 2.9))
    stem = great.curl(3, -110, 1.4)
    return [
        *_leaves(great, _ON_GREAT, inks),
        *_leaves(rising, _ON_RISING, inks),
        *_crozier(rising, 3.1, 380, inks),
        Fill(stem.swelled(swell(0.9, 0.15, LINE, LINE))),
        _flower(_GREAT_EYE, 3.2, inks),
    ]


def _downwards(great: Line, inks: BackInks) -> list[Shape]:
    """The lesser volute, and a branch that falls beside the rosette."""
    lesser = volute([great.at(0.085)], _LESSER_EYE, 15, 372, (4.9, 2.8))
    falling = volute([lesser.at(0.54)], (23.1, -5.8), 300, -110, (3.1, 2.8))
    stem = lesser.curl(2.2, 100, 1.1)
    return [
        *_leaves(lesser, _ON_LESSER, inks),
        *_leaves(falling, _ON_FALLING, inks),
        *_crozier(falling, 2.95, -380, inks),
        Fill(stem.swelled(swell(0.68, 0.25, LINE, LINE))),
        _flower(_LESSER_EYE, 2.2, inks),
    ]


@cache
def rinceau(inks: BackInks, into_corners: bool) -> tuple[Shape, ...]:
    """One stem and all that branches from it, in the ink of whoever places it."""
    great = volute([_ROOT, (14.6, -21.8, 69)], _GREAT_EYE, 140, -440, (6.4, 3.9))
    if into_corners:
        upper = _upwards(great, inks)
    else:
        upper = _crozier(great.part(0, 0.17).to(19.2, -26, 350), 3, -370, inks)
    return *_leaves(great, _AT_ROOT, inks), *_downwards(great, inks), *upper
