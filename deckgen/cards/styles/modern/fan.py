"""A fan whose ribs rise side by side from the card's waist, and bend out to meet a round arch."""

import math
from typing import NamedTuple

from deckgen.cards.styles.modern.sky import curve
from deckgen.drawing.figures import arc, contour, polyline
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline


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

    def last(self, length: float, arch: "Arch") -> "Rib":
        """From that far before it comes to the arch."""
        return self.below(self.depth_to(arch) - length)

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

    def facet(self, shoulder: float, end: float, width: float, foot: float) -> Outline:
        """The right half of a pointed blade, or the left if its widths are negative."""
        return contour(self.line(end, 0), self.line(shoulder, end, width, foot))

    def depth_of(self, point: Point) -> float:
        """Where it passes nearest to a point."""
        depth = 0.0
        for _ in range(5):
            (x, y), (dx, dy) = self.at(depth), polar(1, self.heading(depth))
            depth += (x - point[0]) * dx + (y - point[1]) * dy
        return depth

    def depth_to(self, arch: "Arch") -> float:
        """Where it first comes to the arch, which it must."""
        depth = 0.0
        for _ in range(12):
            depth += math.dist(self.at(depth), arch.centre) - arch.radius
        return depth


def scallop(left: Rib, right: Rib) -> Outline:
    """A round head from the tip of one rib to that of the next."""
    handle = -2 / 3 * math.dist(left.tip, right.tip)
    return curve(left.tip, left.at(handle), right.at(handle), right.tip)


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

    def line(self, start: float, end: float) -> Outline:
        return arc(self.centre, self.radius, start, end)
