"""The shape that tells each colour apart without hue."""

from functools import cache

from deckgen.drawing.figures import arc, circle, contour, polygon
from deckgen.drawing.geometry import Box
from deckgen.drawing.shapes import Fill, Stamp
from deckgen.game.deck import Colour

_LOZENGE = polygon((0, -0.56), (0.4, 0), (0, 0.56), (-0.4, 0))
_RING = circle((0, 0), 0.47) + contour(arc((0, 0), 0.25, 360, 0))
_TRIANGLE = polygon((0, -0.5), (0.52, 0.41), (-0.52, 0.41))
_MARKS = {Colour.RED: _LOZENGE, Colour.GREEN: _RING, Colour.MAUVE: _TRIANGLE}


@cache
def mark(colour: Colour) -> Stamp:
    """The colour's shape, about one unit across, in the ink of whoever places it."""
    return Stamp((Fill(_MARKS[colour]),), Box.centred(2, 2))
