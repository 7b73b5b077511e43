"""The scrollwork of the box and of finials: stems that wind into volutes, and their leaves."""

import math
from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from deckgen.cards.engraving import Line, Profile, backwards, swell, through
from deckgen.drawing.figures import circle, contour, joined, polygon, rectangle
from deckgen.drawing.geometry import Affine, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke

# A borderless face is drawn smaller, and these still print at 0.2 and 0.25 mm.
FINE = 0.22  # mm: the finest line
CUT = 0.28  # mm: the finest line of paper through ink
RESERVE = 0.42  # mm of bare paper between scrollwork and the hatching behind it
FINIAL_LENGTH = 7.2
_VEIN = 0.32
_VEINED = 1.25  # mm: a narrower leaf has no room for a vein
_OVERLAP = 0.06  # mm by which reflected reserves overlap, so that no seam shows
_VOLUTE = 450  # degrees from a stem's end that enclose its volute


class Piece(NamedTuple):
    """One stroke of the graver, and the wider shape that parts it from the strokes beneath."""

    body: Outline
    cut: Outline = Outline()
    bed: Outline = Outline()  # a hollow that is kept bare, where hatching would leave crumbs


def _parted(line: Line, width: Profile) -> Piece:
    """The cut opens from nothing near the root, where leaves run together into their stem."""
    cut = line.swelled(lambda t: width(t) + 2 * CUT * min(1, max(0, 4 * t - 1.1)))
    return Piece(line.swelled(width), cut)


def leaf(line: Line, width: float, belly: float = 0.72) -> list[Piece]:
    """One pointed leaf along a line, with a vein cut down it if it is wide enough."""
    blade = _parted(line, swell(width, belly, FINE / 2))
    if width < _VEINED:
        return [blade]
    root, tip = line.at(belly - 0.3), line.at(belly + 0.2)
    left, right = (line.beside(belly - 0.02, side * _VEIN / 2) for side in (-1, 1))
    vein = contour(through(root, left, tip), through(*backwards((root, right, tip))))
    return [blade, Piece(Outline(), vein)]


def stem(line: Line, width: float, eye: float, belly: float = 0.4) -> list[Piece]:
    """A stem that ends in a round eye of that radius."""
    x, y, _ = line.beside(1, math.copysign(eye - FINE / 2, line.at(1)[2] - line.at(0.95)[2]))
    body = line.swelled(swell(width, belly, FINE, FINE)) + circle((x, y), eye)
    last_turns = [pose for pose in line.poses if abs(pose[2] - line.poses[-1][2]) < _VOLUTE]
    return [Piece(body, bed=contour(Line(tuple(last_turns)).outline))]


def lobes(spine: Line, *places: tuple[float, float]) -> list[Piece]:
    """Lobes that peel off a spine and curl back, each overlapping the one beyond it.

    A place is a distance along the spine and a size, in mm: to the right, if positive.
    """
    pieces, tips = [], []
    for along, reach in reversed(places):
        side, size = math.copysign(1, reach), abs(reach)
        root = spine.at(max(0, along - 2.2 * size) / spine.length)
        x, y, heading = spine.beside((along - 0.7 * size) / spine.length, 0.38 * reach)
        rib = Line.through(root, (x, y, heading + side * 26))
        rib = rib.curl(0.8 * size, side * 155, 0.15 * size)
        pieces += leaf(rib, 0.42 * size, 0.74)
        tips.append(rib.at(0.93)[:2])
    if len(places) < 2:
        return pieces
    first, last = (spine.at(along / spine.length)[:2] for along, _ in (places[0], places[-1]))
    return [bare(first, last, *tips), *pieces]


def plume(spine: Line, width: float, *places: tuple[float, float]) -> list[Piece]:
    """A whole acanthus leaf: `lobes` at those places, and a spine that swells into the last."""
    sides = ([each for each in places if each[1] * side > 0] for side in (1, -1))
    pieces = [piece for side in sides for piece in lobes(spine, *side)]
    return [*pieces, Piece(spine.swelled(swell(width, 0.8, FINE)))]


def half_lily(root: Line, size: float, side: int = -1) -> list[Piece]:
    """A straight leaf from a root, and one that curls off its left (`side` -1) or right (1)."""
    petal = root.bend(0.54 * size, 9 * side, 28 * side).curl(0.24 * size, 112 * side, 0.07 * size)
    return [*leaf(petal, 0.145 * size, 0.7), *leaf(root.bend(size, 0), 0.2 * size, 0.68)]


def finial() -> list[Piece]:
    """The upper half of a fleur-de-lis that points right from the origin."""
    curl = Line.through((0, -0.1, 86), (2.75, -1.9, 10)).curl(1.45, -400, 0.5)
    return [
        bare((-1.6, 0.1), (5.6, 0), (4.9, -1.9), (3, -2.2), (2.4, -4.05), (-1.6, -4.05)),
        *half_lily(Line.start(0, 0, 90), FINIAL_LENGTH),
        *stem(curl, 0.62, 0.4, 0.35),
    ]


def bare(*corners: Point) -> Piece:
    """A patch that is kept clear of hatching."""
    return Piece(Outline(), bed=polygon(*corners))


def reserve(pieces: list[Piece], ground: Role = Role.PAPER) -> Group:
    """The bare margin that lifts scrollwork off hatching."""
    beds = (Fill(piece.bed) for piece in pieces if piece.bed)
    return Group((*beds, Stroke(joined(piece.body for piece in pieces), 2 * RESERVE)), ink=ground)


def carved(pieces: Iterable[Piece], ground: Role = Role.PAPER) -> Group:
    """Each piece over those before it, in the ink of whoever places them."""
    shapes: list[Shape] = []
    for body, cut, _ in pieces:
        shapes += [fill for fill in (Fill(cut, ground), Fill(body)) if fill.outline]
    return Group(tuple(shapes))


def scrollwork(
    pieces: list[Piece], both_ends: bool = True, ground: Role = Role.PAPER, at: Point = (0, 0)
) -> Group:
    """Pieces on their reserve, moved `at` a point, and reflected left to right and top to bottom.

    They are drawn for the top right quarter, or without `both_ends` for the right half.
    """
    bounds = joined(piece.body + piece.bed for piece in pieces).bounds.grown(2 * RESERVE)
    # A reserve stops at the axes, or it would bite into its own reflection.
    own = bounds._replace(left=max(bounds.left, -at[0] - _OVERLAP))
    if both_ends:
        own = own._replace(bottom=min(bounds.bottom, _OVERLAP - at[1]))
    shapes = Group((reserve(pieces, ground),), clip=rectangle(own)), carved(pieces, ground)
    one = Stamp(shapes, bounds)
    flips = product((1, -1), (1, -1) if both_ends else (1,))
    return Group(tuple(Group((one,), Affine(x, 0, 0, y, x * at[0], y * at[1])) for x, y in flips))
