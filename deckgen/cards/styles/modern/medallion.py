"""The middle of the back: a pearled seal, with a lotus that springs from a stone at each end."""

from collections.abc import Iterator
from functools import cache

from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.blade import Rib
from deckgen.cards.styles.modern.enamel import Pens, Tones, Vane, brilliant
from deckgen.cards.styles.modern.sky import ORIGIN, pearls
from deckgen.drawing.figures import circle
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

_Row = tuple[tuple[complex, float, float], ...]

# In mm.
SEAL = 10.95  # its radius
_BEVEL, _BAND, _RIM = 0.55, 1.25, 0.35  # the widths of the rings round it, between their keylines
_PEARL, _PEARL_STEP, _PEARL_COUNT = 0.7, 4.95, 16  # a size, degrees, and how many to a quarter
_STONE, _COLLET, _STONE_AT = 1.8, 2.5, (0, -13.85)

# A lotus's right half, in rows from the undermost: each petal's tip, its bow and its width.
_FOOT = -18.4j
_BLOOM = (
    ((8.7 - 26.4j, 0.7, 2.8), (5.0 - 31.2j, 0.7, 3.3), (-34.9j, 0, 3.7)),
    ((5.7 - 27.0j, 0.6, 2.5), (2.1 - 29.4j, 0.4, 2.8)),
    ((3.6 - 24.4j, 0.7, 2.3), (-26.0j, 0, 2.7)),
)
# The calyx, which springs from the stone, in the same way.
_CALYX = (((4.6 - 18.6j, -0.7, 1.9),), ((-22.0j, 0, 2.7),))
_POINT, _ROOT = 1.55, 0.2  # of a petal's width
_BUD = 0.76  # of its length, under a label


def _fan(
    pens: Pens, rows: tuple[_Row, ...], finishes: tuple[Tones, ...], foot: complex, size: float = 1
) -> Iterator[Shape]:
    for row, tones in zip(rows, finishes, strict=True):
        for tip, bow, width in row:
            for side in (1, -1) if tip.real else (1,):
                reach = complex(side * tip.real, tip.imag) - foot
                rib = Rib(foot, foot + size * reach, side * bow, width)
                petal = Vane(rib, rib.length, _POINT * width, width / 2, _ROOT)
                yield from petal.set_in(tones, pens)


def _lotus(pens: Pens, size: float) -> Iterator[Shape]:
    yield from _fan(pens, _BLOOM, (pens.enamel, pens.gilt, pens.pale), _FOOT, size)
    yield from _fan(pens, _CALYX, (pens.gilt, pens.enamel), complex(*_STONE_AT))


def _seal(pens: Pens) -> Iterator[Shape]:
    rings = (  # from the outside in, each by its width
        (pens.width, pens.keyline),
        (_RIM, pens.gilt.lit),
        (_BAND, pens.band),
        (_BEVEL / 2, pens.gilt.lit),
        (_BEVEL / 2, pens.gilt.shade),
        (pens.width, pens.keyline),
    )
    radius = SEAL + sum(width for width, _ in rings)
    for width, ink in rings:
        yield Fill(circle(ORIGIN, radius), ink)
        radius -= width
    yield Fill(circle(ORIGIN, SEAL), pens.seal)
    bearings = (90 - _PEARL_STEP * (k + 0.5) for k in range(_PEARL_COUNT))
    string = pearls(SEAL + pens.width + _BEVEL + _BAND / 2, bearings, _PEARL)
    yield in_each_quarter(Fill(string, pens.pearl))


@cache
def medallion(pens: Pens, in_bloom: bool) -> Group:
    """All but the picture in the seal. Lotuses in bud leave room for a label."""
    lotuses = both_ways(tuple(_lotus(pens, 1 if in_bloom else _BUD)), FRAME)
    collet = circle(ORIGIN, _COLLET)
    stone = Fill(collet, pens.gilt.lit), Stroke(collet, pens.width, pens.keyline), brilliant(_STONE)
    return Group((lotuses, *_seal(pens), both_ways((place(Group(stone), _STONE_AT),), FRAME)))
