"""Each rank's cartouche: one family of stepped shapes, fitted to the patterns of the symbols."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.styles.modern.profile import Corner, Profile
from deckgen.cards.styles.modern.sky import FINE, INLINE
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

# In mm outside a plan's corners.
_BOLD_LINE = (-0.32, 0.12)  # its two edges
_CLEAR = 0.6  # where the rays begin


class Plan(NamedTuple):
    """One quarter of a number card, in mm from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    corners: tuple[Corner, ...]  # of the bold line


_TOWER = ((0, 35.4), (15, 28.4), (15, 13), (17.6, 11.8), (17.6, 6), (20.2, 4.8), (20.2, 0))
_BROAD_TOWER = ((0, 35.4), (16.8, 27.6), (16.8, 11), (19.4, 9.8), (19.4, 5), (22, 3.8), (22, 0))
_LOZENGE = ((0, 35.4), (11.2, 30.2), (11.2, 21.6), (17.4, 18.7), (17.4, 12), (24.4, 8.7), (24.4, 0))
_CROSS = ((0, 35.6), (10, 31), (10, 24.5), (22.6, 18.6), (22.6, 0))
_BROAD_CROSS = ((0, 35.8), (15.6, 30), (15.6, 21.5), (22.6, 18.2), (22.6, 0))

PLANS = {
    2: Plan(25, ((0, 15.2),), _TOWER),
    3: Plan(18.6, ((0, 0), (0, 21)), _TOWER),
    4: Plan(17.5, ((0, 20), (12, 0)), _LOZENGE),
    5: Plan(15, ((0, 0), (8.1, 17.4)), _BROAD_TOWER),
    6: Plan(15.8, ((0, 21.6), (11.8, 9.2)), _CROSS),
    7: Plan(15, ((0, 0), (0, 21.4), (13.2, 10)), _CROSS),
    8: Plan(13.6, ((7.2, 22.6), (11.8, 7.7)), _BROAD_CROSS),
    9: Plan(12.2, ((0, 0), (0, 25.4), (7.9, 12.7), (15.8, 0)), _LOZENGE),
    10: Plan(12.3, ((0, 7.7), (0, 23.1), (13.2, 0), (13.2, 14)), _CROSS),
    11: Plan(12, ((0, 0), (0, 13), (0, 26), (13.4, 0), (13.4, 13)), _CROSS),
    12: Plan(12.2, ((6.9, 0), (0, 11.8), (13.8, 11.8), (6.9, 23.6)), _BROAD_CROSS),
}


@cache
def window(rank: int) -> Outline:
    """What the symbols must keep clear of: the cartouche's innermost line."""
    return Profile.through(*PLANS[rank].corners).grown(-INLINE).outline


def cartouche(rank: int) -> Group:
    """What lies between the rays and a card's symbols. It holds the same wash as an ace's ring."""
    line = Profile.through(*PLANS[rank].corners)
    shapes = (
        Fill(line.grown(_CLEAR).outline, Role.ACCENT_PALE),
        Stroke(line.grown(_CLEAR).outline, FINE, Role.ACCENT),
        line.band(*_BOLD_LINE),
        Stroke(window(rank), FINE, Role.ACCENT),
    )
    return Group(shapes)
