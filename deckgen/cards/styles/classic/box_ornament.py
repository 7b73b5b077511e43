"""The faces' ornament as the box wears it: in the accent, on the back's ground."""

import math

from deckgen.cards.back_inks import BackInks
from deckgen.cards.engraving import Shield
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import UPPER, corner_stars, ray
from deckgen.cards.styles.classic.border import CUT
from deckgen.cards.styles.classic.carving import FINIAL_LENGTH, finials, scrolls_on_back
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke, place

_EDGE = FRAME.grown(-2.3)
_CORNER = 3.4  # mm: the radius of the border's hollow corners
_CLEAR_OF_NOTCH = 2.4  # mm from the thumb notch to the line that dips round it
_FINIAL_SCALE = 0.85  # no taller than the word beside it


def border(notch: Point, radius: float, inks: BackInks) -> Group:
    """Acanthus within a thick and a thin rule, which dip round the thumb notch."""
    right, top, dip = _EDGE.right, _EDGE.top, radius + _CLEAR_OF_NOTCH
    depth = top - notch[1]
    shoulder = math.sqrt(dip**2 - depth**2)
    shield = Shield(
        (
            ((0, notch[1] + dip, 90), (shoulder, top, math.degrees(math.asin(depth / dip)))),
            ((shoulder, top, 90), (right - _CORNER, top, 90)),
            ((right - _CORNER, top, 180), (right, top + _CORNER, 90)),
            ((right, top + _CORNER, 180), (right, -top - _CORNER, 180)),
            ((right, -top - _CORNER, 270), (right - _CORNER, -top, 180)),
            ((right - _CORNER, -top, 270), (0, -top, 270)),
        )
    )
    shapes = (
        scrolls_on_back("box-front", inks, UPPER),
        Fill(shield.outline(0.3) + shield.outline(-0.25), even_odd=True),
        Stroke(shield.outline(-0.8), CUT),
        corner_stars(_EDGE.grown(-0.6), 3),
    )
    return Group(shapes, ink=Role.ACCENT)


def motif(inks: BackInks) -> Group:
    """The pole star's rays in a ring of pearls, 47 mm across."""
    rays = joined(ray(3 * i, 9, 20.4, 0.34 if i % 2 else 0.52, 0.97) for i in range(120))
    pearls = joined(circle(polar(22, 3 * i), 0.34) for i in range(120))
    rings = Stroke(circle((0, 0), 21), CUT), Stroke(circle((0, 0), 23.2), 0.55)
    return Group((Fill(rays), *rings, Fill(pearls, inks.highlight)), ink=Role.ACCENT)


def flourishes(start: Point, reach: float, inks: BackInks) -> Group:
    """Finials on both sides of a word: on the right, from `start` to x = `reach`."""
    x, y = start
    scale = min(_FINIAL_SCALE, (reach - x) / FINIAL_LENGTH)
    return place(finials(x / scale, inks), (0, y), scale)
