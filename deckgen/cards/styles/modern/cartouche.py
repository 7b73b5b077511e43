"""A number card's window: the ace's pearled ring drawn out to an oval, and the patterns in it."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.modern.halo import jewel
from deckgen.cards.styles.modern.oval import Oval
from deckgen.cards.styles.modern.sky import FINE, ORIGIN, pearl
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke, place
from deckgen.game.deck import Colour

# In mm.
NARROW, WIDE = Oval(18.4, 35.7), Oval(22.8, 35.7)  # the fine line that the symbols keep clear of
_INLINE = 1.04  # from that line to the middle of the band of pearls
_BAND, _PEARL, _PITCH = 1.1, 0.66, 0.96
_ROUNDEL, _ROUNDEL_X = 4.0, 21.0  # its radius, and its middle


class Plan(NamedTuple):
    """One quarter of a number card, in mm from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    window: Oval = WIDE


PLANS = {
    2: Plan(24, ((0, 15.2),), NARROW),
    3: Plan(17.8, ((0, 0), (0, 20.6)), NARROW),
    4: Plan(17.2, ((0, 20.2), (10.2, 0))),
    5: Plan(15.6, ((0, 0), (8.7, 16.6))),
    6: Plan(15.05, ((0, 23.6), (10.8, 9))),
    7: Plan(14.05, ((0, 0), (0, 24.6), (11.4, 12.3))),
    8: Plan(13.1, ((7.2, 22.7), (12, 7.7))),
    9: Plan(12.05, ((0, 0), (0, 26.4), (9, 13.6), (14, 0))),
    10: Plan(12.05, ((0, 7.6), (0, 23.2), (12.7, 0), (12.5, 13.9))),
    11: Plan(11.5, ((0, 0), (0, 13.5), (0, 27), (12.6, 0), (12.6, 13.5))),
    12: Plan(12.05, ((6.8, 0), (0, 12.3), (13.7, 12.3), (6.85, 24.05))),
}


def band(window: Oval) -> Oval:
    """The line that the pearls are strung on."""
    return window.grown(_INLINE)


def cartouche(window: Oval) -> Group:
    """A band of pearls round the same wash as an ace's ring holds."""
    line = band(window)
    count = round(line.quarter / _PITCH)
    string = joined(pearl(line.at(line.angle((k + 0.5) / count)), _PEARL) for k in range(count))
    shapes = (
        Fill(line.outline, Role.ACCENT_PALE),
        Stroke(line.outline, _BAND),
        in_each_quarter(Fill(string, Role.ACCENT_PALE)),
        Stroke(window.outline, FINE, Role.ACCENT),
    )
    return Group(shapes)


@cache
def roundels(colour: Colour) -> Group:
    """The colour's mark, set into each side of a narrow window's rim."""
    shapes = (
        Fill(circle(ORIGIN, _ROUNDEL - 0.2), Role.ACCENT_PALE),
        Stroke(circle(ORIGIN, _ROUNDEL - 0.2), 0.4),
        Stroke(circle(ORIGIN, _ROUNDEL - 0.8), FINE, Role.ACCENT),
        jewel(colour),
    )
    return Group(tuple(place(Group(shapes), (side * _ROUNDEL_X, 0)) for side in (-1, 1)))
