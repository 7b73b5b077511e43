"""The middle of the back: a pearled seal, with a lotus above and below and a stone on each side."""

from collections.abc import Iterator
from functools import cache

from deckgen.cards.engraving import Line
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.enamel import Pens, Vane, stone
from deckgen.cards.styles.modern.sky import ORIGIN, pearl, pearls
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
SEAL, _PEARLS, _RING = 11.55, 12.55, 13.34  # radii
_PEARL, _PEARL_COUNT = 0.94, 16  # their size, and how many there are in a quarter
_BEZEL = 0.37

_FOOT = -22.4  # the y from which the lotus opens
_EDGE = 9  # its ribs are numbered from 0 in the middle to this at each side
_PETAL_POINT = 3.0
_DROP = (1.1, 3.0, 1.4)  # a petal's inlay: its width, its length and its inset
_SEPALS = ((0, 3.8, 12.0, 7.5), (6.5, 3.2, 11.8, 6.5))  # a rib, ribs each way, a length, a point
_BUD = 0.68  # the share of that length and point that they have in bud

_STEM = (1.95, 4.5)  # half the width and the height of the stone that bears the lotus
_PENDANT, _PENDANT_AT = (3.1, 1.35), (22.2, 0)  # and of that at the side
_BEADS = ((14.6, 1.3), (16.1, 1.05), (17.4, 0.8))  # which lead to it: an x and a size


def _rib(number: float) -> Line:
    """It leaves the foot as a cup does, and flares as a bell."""
    share = number / _EDGE
    waist, lip = polar(7.4, 36 * share), polar(18.7 + 2.6 * share**2, 45 * share)
    return Line.through(
        (0, _FOOT, 70 * share),
        (waist[0], _FOOT + waist[1], 33 * share),
        (lip[0], _FOOT + lip[1], 66 * share),
    )


def _vane(number: float, spread: float, length: float, point: float) -> Vane:
    return Vane(_rib(number - spread), _rib(number), _rib(number + spread), length, point)


def _petal(pens: Pens, number: int) -> list[Shape]:
    vane = _vane(number, 1, _rib(number).length, _PETAL_POINT)
    return vane.enamelled(pens.petal, pens.width, Fill(vane.drop(*_DROP), pens.inlay))


def _lotuses(pens: Pens, in_bloom: bool) -> Iterator[Shape]:
    if in_bloom:
        petals = (shape for number in range(2, _EDGE, 2) for shape in _petal(pens, number))
        yield both_ways(tuple(_petal(pens, 0)), FRAME)
        yield in_each_quarter(*petals)
    size = 1 if in_bloom else _BUD
    middle, side = (
        _vane(number, spread, size * length, size * point).enamelled(pens.gilt, pens.width)
        for number, spread, length, point in _SEPALS
    )
    yield in_each_quarter(*side)
    yield both_ways(tuple(middle), FRAME)


@cache
def medallion(pens: Pens, in_bloom: bool) -> Group:
    """All but the picture in the seal. Lotuses in bud leave room for a label."""
    string = pearls(_PEARLS, (90 * (k + 0.5) / _PEARL_COUNT for k in range(_PEARL_COUNT)), _PEARL)
    seal = circle(ORIGIN, SEAL + 0.1)
    jewels = (
        place(stone(pens, *_STEM), (0, (_FOOT - _RING) / 2)),
        place(stone(pens, *_PENDANT), _PENDANT_AT),
        Fill(joined(pearl((x, 0), size) for x, size in _BEADS), Role.ACCENT),
    )
    shapes = (
        both_ways(jewels, FRAME),
        *_lotuses(pens, in_bloom),
        Fill(circle(ORIGIN, _RING), pens.band),
        in_each_quarter(Fill(string, Role.PAPER)),
        Fill(seal, pens.seal),
        Stroke(seal, _BEZEL, Role.ACCENT),
    )
    return Group(shapes)
