"""Symmetric figures of straight lines and arcs, and their parallels, mitred at every corner."""

import cmath
import math
from itertools import pairwise
from typing import NamedTuple

from deckgen.cards.styles.modern.sky import ORIGIN, moved
from deckgen.drawing.figures import contour
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill

# x and y, and then the radius of the arc that comes to them, unless a straight line does.
Corner = tuple[float, ...]

_SMOOTH = 0.02  # radians: edges that differ by less run into each other with no corner


def _cross(first: complex, second: complex) -> float:
    return first.real * second.imag - first.imag * second.real


def _point(at: complex) -> Point:
    return at.real, at.imag


class _Edge(NamedTuple):
    start: complex
    velocity: complex  # at the start, for the whole edge in one unit of time
    turn: float  # radians, from its start to its end

    @classmethod
    def between(cls, start: complex, end: complex, radius: float = 0) -> "_Edge":
        if not radius:
            return cls(start, end - start, 0)
        half = math.asin(abs(end - start) / 2 / radius)
        return cls(start, cmath.rect(2 * half * radius, cmath.phase(end - start) - half), 2 * half)

    def heading(self, share: float) -> complex:
        return self.velocity * cmath.rect(1, self.turn * share)

    def at(self, share: float) -> complex:
        if not self.turn:
            return self.start + share * self.velocity
        return self.start + (self.heading(share) - self.velocity) / (1j * self.turn)

    def parallel(self, outside: float) -> "_Edge":
        along = outside * self.velocity / abs(self.velocity)
        return _Edge(self.start - 1j * along, self.velocity + self.turn * along, self.turn)

    def part(self, first: float, last: float) -> "_Edge":
        span = last - first
        return _Edge(self.at(first), span * self.heading(first), span * self.turn)

    def meeting(self, after: "_Edge") -> tuple[float, float]:
        """The shares of this edge and the next at which they cross, by Newton's method."""
        own, other = 1.0, 0.0
        for _ in range(3 if self.turn or after.turn else 1):
            here, there = self.heading(own), after.heading(other)
            if abs(cmath.phase(there / here)) < _SMOOTH:
                break
            gap, spread = after.at(other) - self.at(own), _cross(here, there)
            own, other = own + _cross(gap, there) / spread, other + _cross(gap, here) / spread
        return own, other

    def controls(self) -> tuple[complex, ...]:
        """Of a line, or of a Bézier curve that is true for up to a right angle."""
        end = self.at(1)
        if not self.turn:
            return self.start, end
        handle = 4 / 3 * math.tan(self.turn / 4) / self.turn
        return self.start, self.start + handle * self.velocity, end - handle * self.heading(1), end


class Profile(NamedTuple):
    """A figure's top right quarter, clockwise from one axis to the other."""

    edges: tuple[_Edge, ...]

    @classmethod
    def through(cls, *corners: Corner) -> "Profile":
        """The corners' y is measured upwards."""
        return cls(
            tuple(
                _Edge.between(complex(start[0], -start[1]), complex(x, -y), *radius)
                for start, (x, y, *radius) in pairwise(corners)
            )
        )

    def grown(self, outside: float) -> "Profile":
        edges = [edge.parallel(outside) for edge in self.edges]
        axes = _Edge(self.edges[0].start, -1j, 0), _Edge(self.edges[-1].at(1), -1, 0)
        joints = [edge.meeting(after) for edge, after in pairwise((axes[0], *edges, axes[1]))]
        spans = zip(edges, pairwise(joints), strict=True)
        return Profile(tuple(edge.part(first, last) for edge, ((_, first), (last, _)) in spans))

    @property
    def outline(self) -> Outline:
        """The whole figure."""
        upper = [edge.controls() for edge in self.edges]
        lower = [tuple(at.conjugate() for at in each[::-1]) for each in upper[::-1]]
        segments: list[Segment] = [("M", (_point(upper[0][0]),))]
        for _, *controls in upper + lower:
            segments.append(("C" if len(controls) > 1 else "L", tuple(map(_point, controls))))
        half = Outline(tuple(segments))
        return contour(half, moved(half, ORIGIN, 180))

    def band(self, inner: float, outer: float, ink: Role | None = None) -> Fill:
        """A line with sharp corners, between two parallels."""
        return Fill(self.grown(inner).outline + self.grown(outer).outline, ink, even_odd=True)
