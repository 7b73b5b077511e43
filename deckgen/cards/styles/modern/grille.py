"""What lies round the back's medallion: four wings, a pleated ground and a moulded border."""

import math
from collections.abc import Iterator
from functools import cache

from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.modern.blade import Rib
from deckgen.cards.styles.modern.enamel import Pens, Tones, Vane, brilliant
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, moved, pearl
from deckgen.drawing.figures import joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm, for the top right wing. Four of its ribs, evenly spaced from the lowest to the highest.
_RIBS = (
    Rib(10.6 - 3.0j, 19.1 - 2.6j, 0.6, 2.4),
    Rib(9.6 - 7.6j, 22.2 - 11.2j, 1.3, 2.8),
    Rib(10.2 - 12.0j, 21.0 - 21.4j, 1.7, 2.8),
    Rib(10.6 - 15.4j, 13.2 - 31.2j, 1.9, 2.6),
)
_FEATHERS = 10  # in the outer row
# For each row: a feather's shares of its rib's length and width, and its point over its width.
_ROWS = ((1, 1, 2.2), (0.66, 0.92, 1.6), (0.44, 0.85, 1.2))
_BONE = Rib(7.4 - 7.6j, 9.9 - 22.0j, 1.7, 2.3)
_ARM = Vane(_BONE, _BONE.length, 8.4, _BONE.width / 2, 0.9)  # it covers the feathers' roots
_ARM_PEARLS = ((4.0, 0.72), (5.15, 0.76), (6.3, 0.76), (7.4, 0.7), (8.45, 0.58))  # a place, a size

# In mm, for the border.
_EDGE = rectangle(FRAME.grown(-0.25), CORNER_RADIUS - 0.25)  # on a card, the frame hides it
_END, _SIDE = 43.7, 28.7  # the moulding's inner edge, which takes these steps round a corner
_STEPS = ((22.0, _END), (22.0, 42.7), (24.9, 42.7), (24.9, 39.9), (27.7, 39.9), (27.7, 37.0))
_MOULDING = Profile.through((0, _END), *_STEPS, (_SIDE, 37.0), (_SIDE, 0))
_BEVEL = 0.36  # its shaded side
_CORNER, _CORNER_STONE = (27.4, -42.4), 1.6
_INLAYS = ((-1.7, -1.3), (-0.85, 0.85), (1.3, 1.7))  # of enamel, from here to here along it
_INNER, _OUTER = -0.15, 1.0  # their reach from its inner edge: both lie under keylines

_PLEATS, _LIT = 96, 0.58  # how many radiate from the seal, and the share of each that is lit
_PLEATED = _MOULDING.grown(-1.3)
_PLEATS_FROM, _PLEATS_TO = 13.0, 56.0  # mm: from under the seal to past a poker card's corner


def _rib(share: float) -> Rib:
    """On a cubic through the four, from 0 at the lowest to 1 at the highest."""
    at, knots = share * (len(_RIBS) - 1), range(len(_RIBS))
    weights = [math.prod((at - j) / (k - j) for j in knots if j != k) for k in knots]
    root, tip, bow, width = (
        sum(weight * value for weight, value in zip(weights, values, strict=True))
        for values in zip(*_RIBS, strict=True)
    )
    return Rib(root, tip, bow.real, width.real)


def _wing(pens: Pens) -> Iterator[Shape]:
    """Each row lies over the joints of the one beneath."""
    last = 2 * (_FEATHERS - 1)
    for row, tones in enumerate((pens.enamel, pens.gilt, pens.pale)):
        length, share, point = _ROWS[row]
        for rib in (_rib(k / last) for k in range(row % 2, last + 1, 2)):
            width = share * rib.width
            yield from Vane(rib, length * rib.length, point * width, width / 2).set_in(tones, pens)
    yield from _ARM.set_in(Tones(pens.band, pens.band, pens.enamel.rim), pens)
    string = ((_BONE.at(along), size) for along, size in _ARM_PEARLS)
    yield Fill(joined(pearl((at.real, at.imag), size) for at, size in string), pens.pearl)


def _inlays() -> Outline:
    """In the middle of each side. They are one outline, which a wider card stretches as a whole."""
    ends = (Box(a, -_END - _OUTER, b, -_END - _INNER) for a, b in _INLAYS)
    sides = (Box(_SIDE + _INNER, a, _SIDE + _OUTER, b) for a, b in _INLAYS)
    half = joined(map(rectangle, (*ends, *sides)))
    return half + moved(half, ORIGIN, 180)


def _pleats(tones: Tones, width: float) -> Iterator[Shape]:
    """Behind a clip they keep their shape on a wider card, which shows more of them."""
    step = 360 / _PLEATS
    edges = [
        [(polar(_PLEATS_FROM, turn), polar(_PLEATS_TO, turn)) for turn in (at, at + _LIT * step)]
        for at in (step * k for k in range(_PLEATS))
    ]
    folds = joined(polygon(*crease, *reversed(ridge)) for crease, ridge in edges)
    creases = joined(polyline(*crease) for crease, _ in edges)
    yield Group(
        (Fill(folds, tones.lit), Stroke(creases, width, tones.shade)), clip=_PLEATED.outline
    )
    yield _PLEATED.band(-width / 2, width / 2, tones.shade)


def _border(pens: Pens) -> Iterator[Shape]:
    if pens.pleats:
        yield from _pleats(pens.pleats, pens.width)
    yield Fill(_EDGE + _MOULDING.outline, pens.gilt.lit, even_odd=True)
    yield _MOULDING.band(0, _BEVEL, pens.gilt.shade)
    yield Fill(_inlays(), pens.inlay)
    yield _MOULDING.band(-pens.width, 0, pens.keyline)
    yield Stroke(_EDGE, pens.width, pens.keyline)
    yield in_each_quarter(place(brilliant(_CORNER_STONE), _CORNER))


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """The wings are whole, so they need no border to end them."""
    return Group((*(_border(pens) if framed else ()), in_each_quarter(*_wing(pens))))
