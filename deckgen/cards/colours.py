"""The shape that tells each colour apart without hue."""

from functools import cache

from deckgen.drawing.figures import arc, circle, contour, polygon
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, Stroke
from deckgen.game.deck import Colour


def _hollow_disc(outer: Point, radius: float, inner: Point, hollow: float) -> Outline:
    """A disc less a smaller one: a ring, if they share their centre."""
    return circle(outer, radius) + contour(arc(inner, hollow, 360, 0))


_MIDDLE = (0, 0)
_RIM = 0.07  # of a mark's size
_MARKS = {
    Colour.RED: polygon((0, -0.56), (0.4, 0), (0, 0.56), (-0.4, 0)),
    Colour.GREEN: _hollow_disc(_MIDDLE, 0.47, _MIDDLE, 0.25),
    Colour.MAUVE: polygon((0, -0.5), (0.52, 0.41), (-0.52, 0.41)),
}
_FACETS = {
    Colour.RED: polygon((0, -0.56), _MIDDLE, (-0.4, 0)) + polygon((0, 0.56), _MIDDLE, (0.4, 0)),
    Colour.GREEN: _hollow_disc(_MIDDLE, 0.47, (0.04, 0.04), 0.41)
    + _hollow_disc((0.045, 0.045), 0.315, _MIDDLE, 0.25),
    Colour.MAUVE: polygon((0, -0.5), (0, 0.11), (-0.52, 0.41))
    + polygon((0, 0.11), (0.52, 0.41), (0, 0.41)),
}
_INLAYS = {
    Colour.RED: polygon((0, -0.24), (0.17, 0), (0, 0.24), (-0.17, 0)),
    Colour.GREEN: circle(_MIDDLE, 0.14),
    Colour.MAUVE: polygon((0, -0.14), (0.21, 0.23), (-0.21, 0.23)),
}


@cache
def mark(colour: Colour) -> Stamp:
    """The colour's shape, about one unit across, in the ink of whoever places it."""
    return Stamp((Fill(_MARKS[colour]),), Box.centred(2, 2))


def faceted_mark(colour: Colour) -> Group:
    """For a dark ground: cut as a jewel. A light rim shows it even if the accent is dark."""
    lights = Fill(_FACETS[colour]), Stroke(_MARKS[colour], _RIM)
    return Group((Fill(_MARKS[colour], Role.ACCENT), *lights), ink=Role.ACCENT_PALE)


def inlaid_mark(colour: Colour) -> Group:
    """For a pale ground: with a heart of the accent."""
    return Group((mark(colour), Fill(_INLAYS[colour], Role.ACCENT)))
