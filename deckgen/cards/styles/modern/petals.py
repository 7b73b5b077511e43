"""Rings of overlapping petals, each larger than the last: on the back, and pale on the faces."""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckgen.drawing.figures import contour
from deckgen.drawing.geometry import IDENTITY, Affine, Point
from deckgen.drawing.outline import Outline, Segment

# A petal's edge from its side to its tip: half widths to the right, and rings outwards.
_EDGE = ((1, 0), (1, 0.5), (0.5, 0.8), (0, 1))
_MARGIN = 0.62  # mm from that edge to the leaves within
_BARE, _LEAF_PITCH = 1.1, 0.95  # mm of a petal's half width: for its midrib, and for each pair
_MOST_PAIRS = 3


class Leaf(NamedTuple):
    outline: Outline
    ends: tuple[Point, Point]  # its base and its tip

    def shortened(self, share: float) -> "Leaf":
        """As wide, but only this share as long."""
        if share == 1:
            return self
        (x0, y0), (x1, y1) = self.ends
        slope = math.degrees(math.atan2(y1 - y0, x1 - x0))
        squeeze = IDENTITY.moved(-x0, -y0).turned(-slope).scaled(share, 1).turned(slope)
        squeeze = squeeze.moved(x0, y0)
        return Leaf(self.outline.transformed(squeeze), ((x0, y0), squeeze.apply((x1, y1))))


class Petal(NamedTuple):
    """The one that stands straight above the origin."""

    edge: Outline  # from side to side, over the tip
    whole: Outline  # down to the point between the two petals below it
    leaves: tuple[Leaf, ...]  # the first is the midrib


def _curve(*controls: complex) -> Outline:
    points = tuple((each.real, each.imag) for each in controls)
    curves: list[Segment] = [("C", points[k : k + 3]) for k in range(1, len(points), 3)]
    return Outline((("M", points[:1]), *curves))


def _along(controls: list[complex], share: float) -> complex:
    """A point of the Bézier curve with these controls."""
    while len(controls) > 1:
        controls = [a + share * (b - a) for a, b in pairwise(controls)]
    return controls[0]


def _leaf(root: complex, bend: complex, tip: complex, start: float, width: float) -> Leaf:
    """A drop along a quadratic curve from the share `start` on, fullest near its tip."""
    base, knee = _along([root, bend, tip], start), _along([bend, tip], start)
    side = 1j * width * (tip - base) / abs(tip - base)
    low, high = _along([base, knee], 0.8), _along([tip, knee], 0.3)
    out, back = ((low + way * 0.15 * side, high + way * side) for way in (1, -1))
    outline = contour(_curve(base, *out, tip, *back[::-1], base))
    return Leaf(outline, ((base.real, base.imag), (tip.real, tip.imag)))


def palmette(root: complex, tips: Sequence[complex], width: float) -> tuple[Leaf, ...]:
    """An upright leaf to the first of `tips`, and a mirrored pair that curves out to each other."""
    top, *others = tips
    leaves = [_leaf(root, (root + top) / 2, top, 0.26, 1.5 * width)]
    for tip in others:
        bend = complex(0.16 * tip.real, root.imag + 0.72 * (tip.imag - root.imag))
        right = _leaf(root, bend, tip, 0.44, width)
        (x0, y0), (x1, y1) = right.ends
        leaves += [right, Leaf(right.outline.transformed(Affine(a=-1)), ((-x0, y0), (-x1, y1)))]
    return tuple(leaves)


class Rings(NamedTuple):
    petals: int  # to a ring
    first: float  # mm from the middle to the widest part of ring 0
    growth: float  # from a ring to the next

    def radius(self, ring: float) -> float:
        """Where this ring's petals are widest, and the tips of the ring before it lie."""
        return float(self.first * self.growth**ring)

    def bearings(self, ring: int) -> list[float]:
        """Of half the ring's petals. The rest lie opposite them."""
        return [360 * (k + ring % 2 / 2) / self.petals for k in range(self.petals // 2)]

    @cache  # noqa: B019  # rings are a small value
    def petal(self, ring: int) -> Petal:
        step = math.pi / self.petals

        def at(across: float, out: float) -> complex:
            return cmath.rect(self.radius(ring + out), across * step - math.pi / 2)

        right, left = ([at(way * x, y) for x, y in _EDGE] for way in (1, -1))
        under_right, under_left = ([at(way * (1 - x), y - 1) for x, y in _EDGE] for way in (1, -1))
        edge = _curve(*left, *right[-2::-1])
        whole = contour(edge, _curve(*under_right[::-1], *under_left[1:]))
        half, heart = self.radius(ring) * step, at(0, -0.1)
        pairs = max(0, min(_MOST_PAIRS, int((half - _BARE) / _LEAF_PITCH)))
        tips = [_along(right, 1 - 0.8 * k / (pairs + 0.25)) for k in range(pairs + 1)]
        tips = [tip + _MARGIN * (heart - tip) / abs(heart - tip) for tip in tips]
        return Petal(edge, whole, palmette(at(0, -1), tips, 0.44 + 0.04 * half))
