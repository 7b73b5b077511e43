"""A number card's window: the ace's pearled ring drawn out to an oval, and the patterns in it."""

from typing import NamedTuple

from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.modern.halo import LIGHTS
from deckgen.cards.styles.modern.oval import Oval
from deckgen.cards.styles.modern.sky import FINE, ORIGIN, pearl
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke, place
from deckgen.game.deck import Colour

# In mm.
NARROW, WIDE = Oval(18.4, 37.2), Oval(22.8, 37.2)  # the fine line that the symbols keep clear of
_INLINE = 1.04  # from that line to the middle of the band of pearls
_BAND, _PEARL, _PITCH = 1.12, 0.68, 1.05
_ROUNDELS = {NARROW: 4.0, WIDE: 2.8}  # their radii
_OVERLAP = 0.7  # of a roundel on the window


class Plan(NamedTuple):
    """One quarter of a number card, in mm from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    window: Oval = WIDE


PLANS = {
    2: Plan(24, ((0, 15.4),), NARROW),
    3: Plan(18, ((0, 0), (0, 22)), NARROW),
    4: Plan(16.6, ((0, 21.5), (11, 0))),
    5: Plan(15, ((0, 0), (8.6, 17.8))),
    6: Plan(15.1, ((0, 24.4), (11, 9.4))),
    7: Plan(14.1, ((0, 0), (0, 25.6), (11.6, 12.8))),
    8: Plan(13.1, ((7.3, 23), (11, 7.8))),
    9: Plan(12.2, ((0, 0), (0, 27.2), (9, 14.6), (14, 0))),
    10: Plan(12.1, ((0, 7.8), (0, 23.8), (12.7, 0), (12.7, 14.2))),
    11: Plan(12, ((0, 0), (0, 14), (0, 28), (12.8, 0), (12.8, 14))),
    12: Plan(12.05, ((6.7, 0), (0, 12.7), (13.2, 12.7), (6.6, 25))),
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
        in_each_quarter(Fill(string, Role.ACCENT_LIGHT)),
        Stroke(window.outline, FINE, Role.ACCENT),
    )
    return Group(shapes)


def roundels(colour: Colour, window: Oval) -> Group:
    """The colour's light, set into the rim on each side."""
    radius = _ROUNDELS[window]
    disc = circle(ORIGIN, radius - 0.2)
    shapes = (
        Fill(disc, Role.ACCENT_PALE),
        Stroke(circle(ORIGIN, radius - 0.45), 0.5, Role.ACCENT),
        Stroke(disc, 0.4),
        Fill(LIGHTS[colour](2 * radius - 1.9)),
    )
    x = window.across + radius - _OVERLAP
    return Group(tuple(place(Group(shapes), (side * x, 0)) for side in (-1, 1)))
