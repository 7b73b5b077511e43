"""The faces' acanthus: gilt stems that roll up or wind round a flower, and deeply cut leaves."""

import math
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from deckgen.cards.engraving import Line, swell
from deckgen.cards.styles.classic.foliage import CUT
from deckgen.cards.styles.classic.leaves import Pattern, leaf
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Shape, Stamp, place

_AIMS = 3  # tries that bring a rib's end to its tip
_PETALS, _HEART = 8, 0.46
_FLOWER = 2.3  # mm: the radius at which a flower is drawn, and the least at which it prints


class Leaf(NamedTuple):
    pattern: Pattern
    root: Point  # it leaves its stem at the nearest point to this
    tip: Point
    curl: float  # degrees that it turns clockwise near its tip
    breadth: float  # mm to a unit of its pattern: negative if its lobes are on the left


class Scroll(NamedTuple):
    """A stem that winds round a flower, or else into a round eye."""

    stem: Line
    width: float
    leaves: tuple[Leaf, ...]
    flower: tuple[Point, float] | None = None  # its centre and radius


def _rib(stem: Line, shoot: Leaf) -> Line:
    x, y, heading = stem.nearest(shoot.root)
    wanted = complex(shoot.tip[0] - x, shoot.tip[1] - y)
    length, lean = abs(wanted), 0.0
    for _ in range(_AIMS):
        rib = Line.start(x, y, heading).bend(length, shoot.curl, lean)
        miss = wanted / complex(rib.poses[-1][0] - x, rib.poses[-1][1] - y)
        length *= abs(miss)
        lean += 1.5 * math.degrees(math.atan2(miss.imag, miss.real))  # a chord turns 2/3 as far
    return rib


def _stem(scroll: Scroll) -> list[Outline]:
    line = scroll.stem
    body = line.swelled(swell(scroll.width, 0.4, CUT, CUT))
    if scroll.flower:
        return [body]
    eye, turn = 0.25 + 0.65 * scroll.width, line.at(1)[2] - line.at(0.95)[2]
    return [body, circle(line.beside(1, math.copysign(eye - CUT / 2, turn))[:2], eye)]


@cache
def _flower() -> Stamp:
    def all_round(radii: tuple[float, float], width: float, ink: Role) -> Fill:
        """Pointed petals between two shares of the radius."""
        bearings = range(0, 360, 360 // _PETALS)
        ribs = (Line.start(0, 0, b).bend(_FLOWER, 0) for b in bearings)
        petals = (rib.part(*radii).swelled(swell(width, 0.6)) for rib in ribs)
        return Fill(joined(petals), ink)

    shapes = (
        all_round((0.2, 1), 1.04, Role.PAPER),
        all_round((0.44, 0.8), CUT, Role.ACCENT),
        Fill(circle((0, 0), _HEART + CUT)),
        Fill(circle((0, 0), _HEART), Role.ACCENT),
    )
    return Stamp(shapes, Box.centred(3 * _FLOWER, 3 * _FLOWER))


def flower(centre: Point, radius: float) -> Shape:
    """White and gilt, on a ground of the ink of whoever places it."""
    return place(_flower(), centre, radius / _FLOWER)


def rinceau(scrolls: Sequence[Scroll]) -> list[Shape]:
    """The stems with their leaves and flowers, on a ground of the ink of whoever places them."""
    leaves = [
        leaf(shoot.pattern, _rib(scroll.stem, shoot), shoot.breadth)
        for scroll in scrolls
        for shoot in scroll.leaves
    ]
    return [
        *(Fill(edge, Role.ACCENT) for edge, _ in leaves),
        Fill(joined(veins for _, veins in leaves)),
        *(Fill(part, Role.ACCENT) for scroll in scrolls for part in _stem(scroll)),
        *(flower(*scroll.flower) for scroll in scrolls if scroll.flower),
    ]
