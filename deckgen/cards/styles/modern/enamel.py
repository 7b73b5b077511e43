"""The back's materials: its inks, its cut stones, and the vane that makes a feather or a petal."""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

from deckgen.cards.engraving import Pose, backwards, through
from deckgen.cards.styles.modern.blade import Rib
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.drawing.figures import circle, contour, joined, polygon
from deckgen.drawing.geometry import polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke

_RIM = 0.365  # mm of gold between a keyline and the enamel inside it

_ROOT = 0.45  # of a vane's width: what it has where it springs
_BLUNTNESS = 1.75  # an arch's side turns through this many times its chord's angle: 2 is a circle
_TABLE = 0.46  # of a stone's radius
_GIRDLE = 0.25  # mm from its edge to the points of its facets
_FACETS = 8


class Tones(NamedTuple):
    """A ridged surface."""

    lit: Role
    shade: Role
    rim: Role | None = None  # round an inlay


class Pens(NamedTuple):
    enamel: Tones  # the outermost feathers and petals
    gilt: Tones  # those within them, the bezels and the border
    pale: Tones
    keyline: Role
    band: Role  # what the pearls are set in
    inlay: Role  # in the border
    pearl: Role
    seal: Role  # the ground of its picture
    width: float  # mm: of a keyline
    pleats: Tones | None = None  # behind the wings: a lit fold and the crease beside it


class Vane(NamedTuple):
    """It swells along its rib to a shoulder, and closes in a pointed arch."""

    rib: Rib
    end: float  # in mm along the rib
    point: float  # the arch's part of that
    half: float  # half its width at the shoulder
    root: float = _ROOT

    def _pose(self, along: float, aside: float, lean: float = 0) -> Pose:
        at = self.rib.at(along, aside)
        ahead = self.rib.at(along + 0.01, aside + 0.01 * lean) - at
        return at.real, at.imag, math.degrees(cmath.phase(1j * ahead))

    def _edge(self, side: int, inset: float) -> list[Pose]:
        """-1 is the left edge, 0 the rib and 1 the right edge."""
        shoulder, half = self.end - self.point, self.half - inset
        flare = min((1 - self.root) * self.half, half)
        angle = _BLUNTNESS * math.atan2(self.half, self.point)
        end = self.end - inset / math.sin(0.9 * angle)
        return [
            self._pose(0, side * (half - flare), 2 * side * flare / shoulder),
            self._pose(shoulder / 2, side * (half - flare / 4), side * flare / shoulder),
            self._pose(shoulder, side * half),
            self._pose(end, 0, -side * math.tan(_BLUNTNESS * math.atan2(half, end - shoulder))),
        ]

    def between(self, left: int, right: int, inset: float = 0) -> Outline:
        up, down = self._edge(left, inset), backwards(self._edge(right, inset))
        return contour(through(*up), through(*down))

    def set_in(self, tones: Tones, pens: Pens) -> Iterator[Shape]:
        """In its keyline, with its right half in shade."""
        whole, inset = self.between(-1, 1), _RIM + pens.width / 2 if tones.rim else 0
        if tones.rim is Role.ACCENT_LIGHT:
            yield Fill(whole, Role.ACCENT)  # a light takes foil only where it lies on the accent
        if tones.rim:
            yield Fill(whole, tones.rim)
        is_gilt = tones.shade is Role.ACCENT
        under, over = (tones.shade, tones.lit) if is_gilt else (tones.lit, tones.shade)
        yield Fill(self.between(-1, 1, inset), under)
        if over is not under:
            yield Fill(self.between(-1, 0, inset) if is_gilt else self.between(0, 1, inset), over)
        yield Stroke(whole, pens.width, pens.keyline)


def brilliant(radius: float) -> Group:
    """A cut stone, as on the faces, to be set in gilt."""
    step = 360 / _FACETS
    table = [polar(_TABLE * radius, step * (k + 0.5)) for k in range(_FACETS)]
    girdle = [polar(radius - _GIRDLE, step * k) for k in range(_FACETS)]
    facets = joined(polygon(table[k - 1], girdle[k], table[k]) for k in range(_FACETS))
    shapes = (
        Fill(circle(ORIGIN, radius), Role.GROUND),
        Fill(facets, Role.ACCENT_LIGHT),
        Fill(polygon(*table), Role.GROUND_MID),
        Fill(polygon(ORIGIN, *table[:3]) + polygon(ORIGIN, *table[4:7]), Role.GROUND),
    )
    return Group(shapes)
