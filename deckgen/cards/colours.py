"""The shape that tells each colour apart without hue."""

from functools import cache

from deckgen.drawing.figures import arc, circle, contour, polygon
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, place
from deckgen.game.deck import Colour

_LOZENGE = polygon((0, -0.56), (0.4, 0), (0, 0.56), (-0.4, 0))
_RING = circle((0, 0), 0.47) + contour(arc((0, 0), 0.25, 360, 0))
_TRIANGLE = polygon((0, -0.5), (0.52, 0.41), (-0.52, 0.41))
_MARKS = {Colour.RED: _LOZENGE, Colour.GREEN: _RING, Colour.MAUVE: _TRIANGLE}


@cache
def mark(colour: Colour) -> Stamp:
    """The colour's shape, about one unit across, in the ink of whoever places it."""
    return Stamp((Fill(_MARKS[colour]),), Box.centred(2, 2))


# The circle inscribed in each shape: the y of its centre, and its radius.
_INSCRIBED = {Colour.RED: (0, 0.325), Colour.GREEN: (0, 0.47), Colour.MAUVE: (0.108, 0.302)}
_BEZEL = 0.34  # mm


def jewel(colour: Colour, size: float) -> Group:
    """The colour's shape, about `size` mm across, set like a stone in a bezel of the accent."""
    y, radius = _INSCRIBED[colour]
    grown = IDENTITY.moved(0, -y).scaled(1 + _BEZEL / size / radius).moved(0, y)
    bezel = Fill(_MARKS[colour].transformed(grown), Role.ACCENT)
    return place(Group((bezel, mark(colour))), scale=size)
