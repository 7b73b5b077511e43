"""Each rank's cartouche: one family of stepped shapes, fitted to the patterns of the symbols."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.styles.modern.profile import Corner, Profile
from deckgen.cards.styles.modern.sky import BOLD, FINE, INLINE
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

# In mm outside a plan's corners.
_OUTSIDE = 0.34  # the bold line's outer edge
_CLEAR = 1.1  # where the rays begin


class Plan(NamedTuple):
    """One quarter of a number card, in mm from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    corners: tuple[Corner, ...]  # of the bold line


# fmt: off
PLANS = {
    2: Plan(
        24.5, ((0, 15.2),),
        ((0, 35.2), (15.4, 27.2), (15.4, 11), (17.8, 11), (17.8, 5), (20.2, 5), (20.2, 0)),
    ),
    3: Plan(
        19, ((0, 0), (0, 20.6)),
        ((0, 35.2), (13.4, 28.2), (13.4, 17), (15.8, 17), (15.8, 11), (18.2, 11), (18.2, 0)),
    ),
    4: Plan(
        17.5, ((0, 19.6), (11.4, 0)),
        ((0, 35.2), (12, 29), (12, 19.6), (17.6, 16.6), (17.6, 12.6), (23.4, 9.6), (23.4, 0)),
    ),
    5: Plan(
        15.4, ((0, 0), (8.7, 16.6)),
        ((0, 35.2), (17.8, 26), (17.8, 11), (20.2, 11), (20.2, 5), (22.6, 5), (22.6, 0)),
    ),
    6: Plan(
        15.8, ((0, 21), (11.8, 8.8)),
        ((0, 35.2), (10.4, 29.8), (10.4, 23.4), (22.6, 17), (22.6, 0)),
    ),
    7: Plan(
        15, ((0, 0), (0, 20.4), (13, 9)),
        ((0, 35.2), (10.4, 29.8), (10.4, 23.4), (22.6, 17), (22.6, 0)),
    ),
    8: Plan(
        13.6, ((7.3, 22.2), (7.3, 7.4)),
        ((0, 35), (16, 29.2, 24.2), (16, 11), (18.4, 11), (18.4, 5), (20.8, 5), (20.8, 0)),
    ),
    9: Plan(
        12.8, ((0, 0), (0, 25), (7.7, 12.5), (15.4, 0)),
        ((0, 35.2), (9.4, 30.8), (9.4, 23.2), (17, 19.4), (17, 10.4), (24, 6.8), (24, 0)),
    ),
    10: Plan(
        12.8, ((0, 7.7), (0, 23.1), (13.4, 0), (13.4, 13.6)),
        ((0, 35.2), (9.4, 30.8), (9.4, 25), (22.6, 18.8), (22.6, 0)),
    ),
    11: Plan(
        12, ((0, 0), (0, 13), (0, 26), (13.4, 0), (13.4, 13)),
        ((0, 35.6), (9.4, 31.4), (9.4, 25), (22.6, 18.8), (22.6, 0)),
    ),
    12: Plan(
        12.2, ((6.9, 0), (0, 11.8), (13.8, 11.8), (6.9, 23.6)),
        ((0, 35), (15.2, 29.4, 23.5), (15.2, 21.6), (22.6, 18.2), (22.6, 0)),
    ),
}
# fmt: on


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
        line.band(-BOLD / 2, _OUTSIDE),
        Stroke(window(rank), FINE, Role.ACCENT),
    )
    return Group(shapes)
