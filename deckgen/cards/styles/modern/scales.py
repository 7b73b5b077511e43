"""The back's ground: arches like a fish's scales, each with three leaves, in a stepped frame."""

from collections.abc import Callable
from functools import cache

from deckgen.cards.back_inks import LINE
from deckgen.cards.ornaments import in_each_quarter, mirrored, star
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, drop, moved
from deckgen.drawing.figures import arc, joined
from deckgen.drawing.geometry import IDENTITY, Affine, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

# A cell holds half an arch. The frame and its steps lie on the cells' edges, and so cut nothing.
_COLUMNS, _ROWS = 8, 10  # in a quarter of the card
_WIDTH, _HEIGHT = 3.425, 4.24  # mm
_RIGHT, _TOP = _COLUMNS * _WIDTH, _ROWS * _HEIGHT
_STEPS = 2  # in each corner
_FRAME_LINE = 0.4  # mm

_HALF_ARCH = arc(ORIGIN, 1, 0, 90).transformed(IDENTITY.scaled(_WIDTH, _HEIGHT))
# Drops that rise from a scale's foot, about the middle of its arch: each one's start, the two
# controls on its way out, its tip, and the two on its way back.
_MIDRIB = ((0, 2.5), (0.1, 0), (0.6, -3.3), (0, -3.3), (-0.6, -3.3), (-0.1, 0))
_LEAF = ((0.45, 0.9), (0.95, -0.7), (2.35, -1.85), (1.95, -2.15), (1.5, -2.5), (0.72, -0.8))


def _is_in_frame(column: int, row: int) -> bool:
    return column + row < _COLUMNS + _ROWS - _STEPS - 1


@cache
def scales(hidden: Callable[[Point], bool], ink: Role, leaf_ink: Role | None) -> Group:
    """They grow towards each end, from a star at each side. What is `hidden` is left out."""
    arches, leaves = [], []
    for column in range(_COLUMNS):
        for row in range(_ROWS):
            way = 1 if (column + row) % 2 else -1
            spine = column + (way < 0)
            onto = Affine(a=way).moved(spine * _WIDTH, -row * _HEIGHT)
            far_corner = (column + 1) * _WIDTH, -(row + 1) * _HEIGHT
            if not _is_in_frame(column, row) or hidden(far_corner):
                continue
            arches.append(_HALF_ARCH.transformed(onto))
            if row and leaf_ink:
                for leaf in (_MIDRIB, _LEAF) if way > 0 else (_LEAF,):
                    # A leaf that showed only its tip would be a crumb.
                    if not any(hidden(onto.apply(leaf[k])) for k in (1, 3)):
                        leaves.append(drop(*leaf).transformed(onto))
    quarter = in_each_quarter(Stroke(joined(arches), LINE), Fill(joined(leaves), leaf_ink))
    at = ((_COLUMNS - 1) * _WIDTH, 0)
    stars = mirrored(moved(star(3.8).transformed(IDENTITY.scaled(1, 1.5)), at))
    return Group((Group((quarter,), ink=ink), Fill(stars)))


@cache
def _stepped_line() -> Profile:
    stairs = (
        ((_COLUMNS - _STEPS + step // 2) * _WIDTH, (_ROWS - (step + 1) // 2) * _HEIGHT)
        for step in range(2 * _STEPS + 1)
    )
    return Profile.through((0, _TOP), *stairs, (_RIGHT, 0))


def wash_under_scales() -> Fill:
    """The faces' wash, out to the stepped frame."""
    return Fill(_stepped_line().outline, Role.ACCENT_PALE)


def stepped_frame(double: bool) -> Group:
    """A bold line round the scales, a star in each corner, and if `double` a line of the accent."""
    line = _stepped_line()
    corner = in_each_quarter(Fill(moved(star(4.2), (_RIGHT - 0.8, 1.1 - _TOP))))
    bold = line.band(-LINE / 2, _FRAME_LINE - LINE / 2)
    fine = line.band(0.8, 0.8 + LINE, Role.ACCENT)
    return Group((bold, fine, corner) if double else (bold, corner))
