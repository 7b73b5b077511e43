"""Small figures that any style and the printed matter may use."""

import math
from itertools import pairwise

from deckgen.cards.frame import FRAME
from deckgen.drawing.figures import joined, polygon
from deckgen.drawing.geometry import IDENTITY, Affine, Box, Point, polar
from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, place

UPPER, LOWER, BOTH_ENDS = (1,), (-1,), (1, -1)

HAIRLINE = 0.18  # half a point: the finest line that print shops accept
_STAR_HANDLE = (0.3, 0.08)  # the control point of a star's hollow side, in arm lengths


def star(width: float) -> Outline:
    """The four-pointed Polarisian star, with hollow sides."""
    arm, (along, aside) = width / 2, _STAR_HANDLE
    tips = ((0, -arm), (arm, 0), (0, arm), (-arm, 0), (0, -arm))
    segments: list[Segment] = [("M", tips[:1])]
    for (x0, y0), (x1, y1) in pairwise(tips):
        first = (x0 * along + x1 * aside, y0 * along + y1 * aside)
        second = (x1 * along + x0 * aside, y1 * along + y0 * aside)
        segments.append(("C", (first, second, (x1, y1))))
    return Outline((*segments, ("Z", ())))


def needle(start: Point, end: Point, width: float, belly: float = 0.12) -> Outline:
    """A ray pointed at both ends, widest at the fraction `belly` of its length."""
    (x0, y0), (x1, y1) = start, end
    half = width / 2 / math.dist(start, end)
    dx, dy = (y1 - y0) * half, (x0 - x1) * half
    x, y = x0 + (x1 - x0) * belly, y0 + (y1 - y0) * belly
    return polygon(start, (x + dx, y + dy), end, (x - dx, y - dy))


def ray(bearing: float, inner: float, outer: float, width: float, belly: float = 0.12) -> Outline:
    return needle(polar(inner, bearing), polar(outer, bearing), width, belly)


def mirrored(outline: Outline) -> Outline:
    """An outline and its reflection, left to right."""
    return outline + outline.transformed(Affine(a=-1))


def four_ways(outline: Outline) -> Outline:
    """An outline and its reflections in both axes."""
    both = mirrored(outline)
    return joined((both, both.transformed(IDENTITY.turned(180))))


def both_ways(shapes: tuple[Shape, ...], bounds: Box) -> Group:
    """Shapes, and the same turned 180° about the origin."""
    half = Stamp(shapes, bounds)
    return Group((half, place(half, turn=180)))


def all_round(times: int, *shapes: Shape, bounds: Box) -> Group:
    """Shapes, stored once and turned evenly about the origin."""
    one = Stamp(shapes, bounds)
    return Group(tuple(place(one, turn=360 * i / times) for i in range(times)))


def in_each_quarter(
    *shapes: Shape, ends: tuple[int, ...] = BOTH_ENDS, bounds: Box = FRAME
) -> Group:
    """What is drawn for a card's top right quarter, reflected to both sides of those ends."""
    one = Stamp(shapes, bounds)
    return Group(tuple(Group((one,), Affine(a=x, d=y)) for x in (1, -1) for y in ends))


def flourishes(start: Point, reach: float, width: float) -> Fill:
    """Rules that taper away on both sides of a centred word. `start` is the right one's."""
    return Fill(mirrored(needle(start, (reach, start[1]), width)), Role.ACCENT)


def corner_stars(box: Box, size: float) -> Fill:
    """A star in the accent, centred on each corner of a box."""
    one = star(size).transformed(Affine(e=box.width / 2, f=-box.height / 2))
    return Fill(four_ways(one).transformed(IDENTITY.moved(*box.centre)), Role.ACCENT)
