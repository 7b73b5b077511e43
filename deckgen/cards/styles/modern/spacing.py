"""Symbols as large as their own outlines allow, each measured the way that it faces."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, product
from typing import NamedTuple

from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.cards.pips import edge_points, flip_at, optical_axis
from deckgen.drawing.geometry import IDENTITY, Point
from deckgen.drawing.shapes import Group

_GAP = 1.95  # mm between a symbol and anything else: 1.8, and a little for a keyline
_WAYS = [cmath.rect(1, math.tau * step / 24) for step in range(24)]
# The shares by which a pattern may be stretched across and down, the least change first.
_STRETCHES = sorted(
    product((0.88, 0.92, 0.96, 1, 1.025, 1.05, 1.08), (0.84, 0.88, 0.92, 0.96, 1, 1.03)),
    key=lambda shares: math.dist(shares, (1, 1)),
)


@lru_cache(maxsize=32)
def _reaches(cut: Artwork, across: int, down: int) -> list[float]:
    """From its axis along each of `_WAYS`, for each mm of its size, when it is flipped so."""
    axis = optical_axis(cut)
    edge = [(across * (at.real - axis), down * at.imag) for at in edge_points(cut)]
    farthest = (max([x * way.real + y * way.imag for x, y in edge]) for way in _WAYS)
    return [max(reach / ARTWORK_SIZE, 1e-6) for reach in farthest]


def _room(offset: complex, reaches: Sequence[float]) -> float:
    """The size at which those reaches come within the gap of a point this far off."""
    x, y = offset.real, offset.imag
    pairs = zip(_WAYS, reaches, strict=True)
    return max([(x * way.real + y * way.imag - _GAP) / reach for way, reach in pairs])


class Field(NamedTuple):
    """The room on a number card, in mm."""

    centres: Sequence[Point]
    edge: Sequence[complex]  # points on all the ornament that a symbol could come near
    largest: float
    mirrors: bool  # whether the symbol faces one way, and so is mirrored to face the middle

    def filled(self, symbol: Artwork) -> Group:
        """In the cut that suits their size. Those below the middle are turned."""
        size, field = self._best(symbol)
        cut = symbol.cut_for(size)
        if cut is not symbol:
            size, field = self._best(cut)
        upright = IDENTITY.moved(-optical_axis(cut), 0).scaled(size / ARTWORK_SIZE)
        places = (upright.scaled(*flip).moved(*centre) for centre, flip in field._stands())
        return Group(tuple(Group((cut.stamp,), place) for place in places))

    def _stands(self) -> Iterator[tuple[Point, tuple[int, int]]]:
        return ((centre, flip_at(centre, self.mirrors)) for centre in self.centres)

    def _best(self, cut: Artwork) -> tuple[float, "Field"]:
        """The pattern is stretched no more than it must be."""
        best, chosen = -math.inf, self
        for across, down in _STRETCHES:
            field = self._replace(centres=[(x * across, y * down) for x, y in self.centres])
            if all(limit > best for limit in field._limits(cut)):
                best, chosen = min(field._limits(cut)), field
        return best, chosen

    def _limits(self, cut: Artwork) -> Iterator[float]:
        yield self.largest
        stands = [(complex(*centre), _reaches(cut, *flip)) for centre, flip in self._stands()]
        near, opposite = self.largest * max(stands[0][1]) + _GAP, len(_WAYS) // 2
        for (here, own), (there, other) in combinations(stands, 2):
            if abs(there - here) < 2 * near:
                both = [reach + other[k - opposite] for k, reach in enumerate(own)]
                yield _room(there - here, both)
        for here, own in stands:
            if here.imag <= 0:  # the rest are these, turned
                yield from (_room(at - here, own) for at in self.edge if abs(at - here) < near)
