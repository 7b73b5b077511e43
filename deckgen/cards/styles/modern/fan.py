"""A fan whose ribs rise side by side from the card's waist, and bend out to meet a round arch."""

import math
from typing import NamedTuple

from deckgen.cards.styles.modern.sky import curve
from deckgen.drawing.figures import contour, polyline, spline
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline

_PIECES = 4  # curves along each side of a feather's quill
_FULL = 0.8  # the share of its width that it loses early
_HEAD = ((0.25, 0.3), (0.58, 0.52), (1, 0.5))  # its curve, in shares of its depth and width


class Rib(NamedTuple):
    """An arc that is upright at the waist. A depth is measured along it, from its tip."""

    tip: Point
    bearing: float  # at the tip

    def heading(self, depth: float) -> float:
        return self.bearing + math.degrees(
            depth * math.sin(math.radians(self.bearing)) / self.tip[1]
        )

    def at(self, depth: float, aside: float = 0) -> Point:
        heading = self.heading(depth)
        half = math.radians(self.bearing - heading) / 2
        chord = depth * math.sin(half) / half if half else depth
        back, side = polar(chord, (self.bearing + heading) / 2), polar(aside, heading + 90)
        return self.tip[0] - back[0] + side[0], self.tip[1] - back[1] + side[1]

    def below(self, depth: float) -> "Rib":
        return Rib(self.at(depth), self.heading(depth))

    def line(self, start: float, end: float, first: float = 0, last: float = 0) -> Outline:
        """Between two depths, drifting aside from `first` to `last`."""
        third = (end - start) / 3
        handles = []
        for depth, aside, way in ((start, first, 1), (end, last, -1)):
            x, y = self.at(depth, aside + way * (last - first) / 3)
            dx, dy = polar(way * third, self.heading(depth))
            handles.append((x - dx, y - dy))
        return curve(self.at(start, first), *handles, self.at(end, last))

    def blade(self, shoulder: float, end: float, width: float, foot: float) -> Outline:
        """Pointed at the tip, and widest at the depth `shoulder`."""
        return contour(
            polyline(self.tip),
            self.line(shoulder, end, width / 2, foot / 2),
            self.line(end, shoulder, -foot / 2, -width / 2),
        )

    def facet(self, shoulder: float, end: float, width: float) -> Outline:
        """The right half of a blade that comes to a point at both ends."""
        return contour(self.line(end, 0), self.line(shoulder, end, width / 2, 0))

    def feather(self, shoulder: float, end: float, width: float, foot: float) -> Outline:
        """A pointed arch down to the depth `shoulder`, which then draws in to a long quill."""
        step = (end - shoulder) / _PIECES

        def edge(side: int, piece: float) -> Point:
            share = piece / _PIECES
            fullness = (1 - share) ** 4 * (1 + 4 * share) * _FULL + (1 - _FULL) * (1 - share)
            return self.at(shoulder + piece * step, side * (foot + (width - foot) * fullness) / 2)

        def quill(side: int) -> Outline:
            pieces = range(_PIECES + 1)[::side]
            chords = ((edge(side, k - side / 100), edge(side, k + side / 100)) for k in pieces)
            tangents = [(50 * (x1 - x0), 50 * (y1 - y0)) for (x0, y0), (x1, y1) in chords]
            return spline([edge(side, k) for k in pieces], tangents)

        right, left = (
            [self.at(down * shoulder, side * aside * width) for down, aside in _HEAD]
            for side in (1, -1)
        )
        return contour(curve(self.tip, *right), quill(1), quill(-1), curve(*left[::-1], self.tip))

    def depth_to(self, arch: "Arch") -> float:
        """Where it first comes to the arch, which it must."""
        depth = 0.0
        for _ in range(12):
            depth += math.dist(self.at(depth), arch.centre) - arch.radius
        return depth


class Arch(NamedTuple):
    rise: float  # of its centre above the waist
    radius: float
    spread: float = 1  # a rib's bearing at its tip, as a share of the tip's own

    @property
    def centre(self) -> Point:
        return 0, -self.rise

    def grown(self, outside: float) -> "Arch":
        return self._replace(radius=self.radius + outside)

    def at(self, bearing: float) -> Point:
        x, y = polar(self.radius, bearing)
        return x, y - self.rise

    def rib(self, bearing: float) -> Rib:
        return Rib(self.at(bearing), self.spread * bearing)
