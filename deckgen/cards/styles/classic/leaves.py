"""Acanthus leaves: each is drawn lying straight, then bent along a rib."""

import math
from typing import NamedTuple

from deckgen.cards.engraving import Line, Pose, backwards, through
from deckgen.drawing.figures import contour, joined
from deckgen.drawing.outline import Outline

Run = tuple[Pose, ...]

_VEIN = 0.33  # mm at its widest
_BROAD = 0.94  # mm to a unit of its pattern: a narrower leaf has no room for veins in its lobes
_LEAF_LENGTH = 10  # of a leaf as it is drawn: it stands on the origin, and its tip leans right
_NUDGE = 0.05  # the step by which a heading is carried on to the rib


class Pattern(NamedTuple):
    edge: tuple[Run, ...]  # smooth runs from one tip or notch to the next, clockwise
    midrib: Run  # a vein has a root, a belly and a tip
    veins: tuple[Run, ...] = ()  # in its lobes, if it is broad enough


# A leaf's left edge from its root to its tip, and its right edge back again.
_SMOOTH: tuple[Run, ...] = (
    ((-0.12, 0, 0), (-0.3, -3, -5), (-0.8, -6.8, -3), (-0.55, -8.8, 16), (0.25, -10, 50)),
)
_TWO_SPURS: tuple[Run, ...] = (
    ((-0.12, 0, 0), (-0.35, -2, -12), (-1.2, -4, -26), (-1.5, -5.5, 6)),
    ((-1.5, -5.5, 136), (-0.52, -4.2, 152)),
    ((-0.52, -4.2, -12), (-1.3, -6.5, -16), (-1.35, -7.9, 16)),
    ((-1.35, -7.9, 144), (-0.56, -6.5, 160)),
    ((-0.56, -6.5, -6), (-0.6, -8.5, 10), (0.25, -10, 48)),
)
_PLAIN: tuple[Run, ...] = (((0.25, -10, 182), (0.85, -7, 180), (0.3, -3.2, 188), (0.12, 0, 180)),)
_ONE_LOBE: tuple[Run, ...] = (
    ((0.25, -10, 186), (0.62, -8.4, 168), (0.52, -5.6, 188)),
    ((0.52, -5.6, 16), (1.3, -7.1, 40), (2.55, -7.3, 112)),
    ((2.55, -7.3, 244), (1.7, -6.1, 202), (0.42, -2.8, 195), (0.12, 0, 180)),
)
_THREE_LOBES: tuple[Run, ...] = (
    ((0.25, -10, 186), (0.48, -9, 166), (0.45, -7.1, 188)),
    ((0.45, -7.1, 16), (1, -8.3, 38), (1.95, -8.65, 102)),
    ((1.95, -8.65, 226), (1.5, -7.7, 198), (0.52, -5.3, 202)),
    ((0.52, -5.3, 30), (1.45, -6.55, 48), (2.65, -6.7, 114)),
    ((2.65, -6.7, 250), (1.85, -5.8, 210), (0.48, -3.4, 206)),
    ((0.48, -3.4, 38), (1.3, -4.25, 56), (2.35, -4.2, 124)),
    ((2.35, -4.2, 270), (1.45, -3.5, 216), (0.4, -1.8, 200), (0.12, 0, 180)),
)
_LONG_VEIN: Run = ((0, -2.8, 0), (-0.06, -6.2, 0), (-0.05, -8.9, 8))
_SHORT_VEIN: Run = ((0, -4.4, 0), (-0.08, -6.8, 0), (-0.05, -8.8, 8))

_LOBE_VEIN: Run = ((0.55, -4.2, 26), (1.25, -5.6, 28), (2, -6.4, 52))

BLADE = Pattern(_SMOOTH + _PLAIN, _SHORT_VEIN)
SPRIG = Pattern(_SMOOTH + _ONE_LOBE, _SHORT_VEIN)
PLUME = Pattern(_SMOOTH + _THREE_LOBES, _LONG_VEIN, (_LOBE_VEIN,))
FROND = Pattern(_TWO_SPURS + _THREE_LOBES, _LONG_VEIN, (_LOBE_VEIN,))


def _bent(run: Run, rib: Line, breadth: float) -> list[Pose]:
    poses = []
    for x, y, heading in run:
        across, up = math.sin(math.radians(heading)), math.cos(math.radians(heading))
        x0, y0, _ = rib.beside(-y / _LEAF_LENGTH, x * breadth)
        x1, y1, _ = rib.beside((_NUDGE * up - y) / _LEAF_LENGTH, (x + _NUDGE * across) * breadth)
        poses.append((x0, y0, math.degrees(math.atan2(x1 - x0, y0 - y1))))
    return poses


def vein(root: Pose, belly: Pose, tip: Pose, *, width: float = _VEIN) -> Outline:
    """A cut that is pointed at both ends."""
    x, y, heading = belly
    dx, dy = (width / 2 * f(math.radians(heading)) for f in (math.cos, math.sin))
    left, right = (x - dx, y - dy, heading), (x + dx, y + dy, heading)
    return contour(through(root, left, tip), through(*backwards((root, right, tip))))


def leaf(pattern: Pattern, rib: Line, breadth: float) -> tuple[Outline, Outline]:
    """A leaf's edge and veins, at `breadth` mm to a unit of its pattern: mirrored, if negative."""
    edge = contour(*(through(*_bent(run, rib, breadth)) for run in pattern.edge))
    veins = (pattern.midrib, *pattern.veins) if abs(breadth) > _BROAD else (pattern.midrib,)
    return edge, joined(vein(*_bent(run, rib, breadth)) for run in veins)
