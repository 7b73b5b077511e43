"""The back's materials: its inks, its cut stones, and the vane that makes a feather or a petal."""

import math
from typing import NamedTuple

from deckgen.cards.engraving import Line, Pose, backwards, through
from deckgen.cards.styles.modern.sky import ORIGIN, drop, moved
from deckgen.drawing.figures import contour, joined, polygon
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

_SAMPLES = 100  # places on a rib among which the nearest is sought
_BLUNTNESS = 1.65  # an arch's side turns through this many times its chord's angle: 2 is a circle
_STONE = 0.55  # its share of its bezel's width

# In mm along a feather's shaft.
_BARB, _BARB_PITCH, _BARB_SWEEP = 1.5, 1.55, 1.9  # a barb's foot, to the next, and from its point
_BARE = 2.4  # at the feather's point


class Enamel(NamedTuple):
    lit: Role
    shade: Role
    keyline: Role


class Pens(NamedTuple):
    plain: Enamel  # the shortest feathers; the longest have barbs in place of its shade
    gilt: Enamel  # the feathers between them, the lotus's cup and the bezels
    petal: Enamel
    barb: Role
    inlay: Role  # the feathers' tips, the petals' drops and the border's beads
    band: Role  # what the pearls are set in
    bed: Role  # and the border's links
    link: Role  # their lit side
    seal: Role  # the ground of its picture
    width: float  # mm: of a keyline


def stone(pens: Pens, across: float, up: float) -> Group:
    """A lozenge in a faceted bezel, which reaches that far from its middle."""
    # The point in one side stops a renderer from snapping a square stone to its pixels.
    whole = polygon((0, -up), (across / 2, -up / 2), (across, 0), (0, up), (-across, 0))
    facets = polygon((0, -up), ORIGIN, (across, 0)) + polygon((0, up), ORIGIN, (-across, 0))
    lit, shade, keyline = pens.gilt
    bezel = Fill(whole, lit), Fill(facets, shade), Stroke(whole, pens.width, keyline)
    gem = Group((Fill(whole, Role.GROUND), Fill(facets, Role.GROUND_MID)))
    return Group((*bezel, place(gem, scale=_STONE)))


def _abreast(rib: Line, pose: Pose) -> float:
    """The share of a rib's length at which it passes nearest."""
    shares = (k / _SAMPLES for k in range(1, _SAMPLES + 1))
    return min(shares, key=lambda share: math.dist(rib.at(share)[:2], pose[:2]))


def _stretch(rib: Line, end: float) -> list[Pose]:
    return [rib.at(share) for share in (0, end / 2, end)]


def _arch(foot: Pose, point: Pose) -> list[Pose]:
    """One side of a pointed arch."""
    x, y, _ = point
    chord = math.degrees(math.atan2(x - foot[0], foot[1] - y))
    return [foot, (x, y, foot[2] + _BLUNTNESS * (chord - foot[2]))]


class Vane(NamedTuple):
    """A cell between two ribs, which it shares with its neighbours, ending in a pointed arch."""

    left: Line
    shaft: Line
    right: Line
    length: float  # in mm along the shaft
    point: float  # and the arch's part of that

    def _at(self, distance: float) -> Pose:
        return self.shaft.at(distance / self.shaft.length)

    def _edge(self, rib: Line) -> list[Pose]:
        *run, shoulder = _stretch(rib, _abreast(rib, self._at(self.length - self.point)))
        return [*run, *_arch(shoulder, self._at(self.length))]

    def tip(self, depth: float) -> Outline:
        """The crescent between its arch and one that is `depth` lower."""
        notch = self._at(self.length - depth)
        left, right = (self._edge(rib)[-2:] for rib in (self.left, self.right))
        sides = left, backwards(right), _arch(right[0], notch), backwards(_arch(left[0], notch))
        return contour(*(through(*side) for side in sides))

    def drop(self, width: float, length: float, inset: float) -> Outline:
        """An inlay whose head lies `inset` from the point."""
        x, y, heading = self._at(self.length - inset - length / 2)
        side, end = 0.9 * width, length / 2
        right, left = (((way * side / 6, end / 2), (way * side, -end / 3)) for way in (1, -1))
        return moved(drop((0, end), *right, (0, -end), *left[::-1]), (x, y), heading)

    def barbs(self, start: float) -> Outline:
        """A graver's cuts from its left edge to its shaft, beyond `start` mm along it."""
        edge = Line.through(*self._edge(self.left))
        cuts = []
        for k in range(int((self.length - start - _BARE) / _BARB_PITCH)):
            point = self._at(start + k * _BARB_PITCH)
            heel = _abreast(edge, self._at(start + k * _BARB_PITCH + _BARB_SWEEP))
            foot = (edge.at(share)[:2] for share in (heel, heel + _BARB / edge.length))
            cuts.append(polygon(point[:2], *foot))
        return joined(cuts)

    def enamelled(self, enamel: Enamel, keyline: float, *inlays: Fill) -> list[Shape]:
        """Its left half is in shade."""
        left = through(*self._edge(self.left))
        whole = contour(left, through(*backwards(self._edge(self.right))))
        facets = [Fill(whole, enamel.lit)]
        if enamel.shade is not enamel.lit:
            shaft = _stretch(self.shaft, self.length / self.shaft.length)
            facets.append(Fill(contour(left, through(*backwards(shaft))), enamel.shade))
        return [*facets, *inlays, Stroke(whole, keyline, enamel.keyline)]
