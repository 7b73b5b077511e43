"""Each rank's cartouche: the aces' ring, stepped and arched to fit the pattern of its symbols."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.styles.modern.profile import Corner, Profile
from deckgen.cards.styles.modern.sky import BOLD, FINE, INLINE
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

# In mm outside a plan's corners.
_OUTSIDE = 0.52  # the bold line's outer edge
_CLEAR = 1.1  # where the rays begin


class Plan(NamedTuple):
    """One quarter of a number card, in mm from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    corners: tuple[Corner, ...]  # of the bold line


# fmt: off
PLANS = {
    2: Plan(
        23.5, ((0, 15.8),),
        ((0, 34.4), (15.4, 19, 15.4), (15.4, 5.4), (12.6, 2.6), (12.6, 0)),
    ),
    3: Plan(
        18.6, ((0, 0), (0, 20.4)),
        ((0, 35.2), (12.4, 28.6), (12.4, 17), (14.8, 17), (14.8, 11), (17.2, 11), (17.2, 0)),
    ),
    4: Plan(
        17.5, ((0, 19.8), (11.2, 0)),
        ((0, 34.4), (11.6, 22.8, 11.6), (11.6, 11.4), (11.7, 11.4), (23.1, 0, 11.4)),
    ),
    5: Plan(
        15.2, ((0, 0), (7.2, 18)),
        ((0, 35.2), (16, 26.2), (16, 9.4), (13.6, 9.4), (13.6, 7), (11.2, 7), (11.2, 0)),
    ),
    6: Plan(
        15.4, ((0, 22), (11.2, 8.4)),
        ((0, 34.4), (10.6, 23.8, 10.6), (10.6, 21), (14, 21), (22.4, 0, 30.5)),
    ),
    7: Plan(
        15, ((0, 0), (0, 20.4), (13, 9)),
        ((0, 35.2), (9.8, 29.7), (9.8, 23.4), (22.6, 16.2), (22.6, 0)),
    ),
    8: Plan(
        13.6, ((7.1, 22.5), (7.1, 7.5)),
        ((0, 35), (15.7, 29.2, 24.2), (15.7, 9.4), (18.1, 9.4), (18.1, 7), (20.5, 7), (20.5, 0)),
    ),
    9: Plan(
        12.8, ((0, 0), (0, 25), (7.7, 12.5), (15.4, 0)),
        ((0, 35.2), (8.8, 31.4), (8.8, 22.6), (16.4, 19.2), (16.4, 10), (24, 6.6), (24, 0)),
    ),
    10: Plan(
        12.8, ((0, 7.7), (0, 23.1), (12.8, 0), (12.8, 13.8)),
        ((0, 34.6), (9.3, 25.3, 9.3), (9.3, 23), (14.4, 23), (22, 15.4, 7.6), (22, 0)),
    ),
    11: Plan(
        12, ((0, 0), (0, 13.2), (0, 26.4), (13, 0), (13, 13.2)),
        ((0, 35.6), (8.6, 32.4), (8.6, 21.8), (17.8, 21.8), (21.6, 18), (21.6, 0)),
    ),
    12: Plan(
        12.2, ((6.9, 0), (0, 11.8), (13.8, 11.8), (6.9, 23.6)),
        ((0, 35), (15.2, 29.4, 23.5), (15.2, 20.2), (19.2, 20.2), (22.2, 17.2), (22.2, 3.4),
         (18.6, 3.4), (18.6, 0)),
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
