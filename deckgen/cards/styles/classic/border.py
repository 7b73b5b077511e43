"""A face's frame: a band of the ink, lined with the accent. It bleeds if there is no border."""

from deckgen.cards.engraving import Shield
from deckgen.cards.frame import CORNER_RADIUS, FRAME, outer_edge
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke

RULE = 0.3  # mm: the line of the accent
_BAND = 1.2  # mm from a bordered frame's edge to the middle of that line

# With no border the whole engraving is reduced, to leave 3 mm that a stray cut can fall in.
BORDERLESS_SCALE = 0.93
# A borderless face is drawn smaller, and these still print at 0.2 and 0.25 mm.
FINE = 0.22  # mm: the finest line
CUT = 0.28  # mm: the finest line of paper through ink

CLEAR_AREA = Box.centred(50.6, 79)  # within the keyline, with or without a border
_KEYLINE = Shield.quartered(
    ((0, -43.2, 90), (25.6, -43.2, 90)),
    ((25.6, -43.2, 180), (28.2, -40.6, 90)),
    ((28.2, -40.6, 180), (28.2, 0, 180)),
)


def _opening(border: float) -> Outline:
    within = rectangle(FRAME.grown(-_BAND), CORNER_RADIUS - _BAND)
    return within if border else within.transformed(IDENTITY.scaled(BORDERLESS_SCALE))


def rules(border: float, bleed: float) -> Shape:
    """In the ink of whoever places it."""
    opening = _opening(border)
    band = Fill(outer_edge(border, bleed) + opening, even_odd=True)
    return Group((band, Stroke(opening, RULE, Role.ACCENT)))


def face_ground(border: float, bleed: float) -> Group:
    """The whole frame in the ink of whoever places it, with the line of `rules`."""
    return Group((Fill(outer_edge(border, bleed)), Stroke(_opening(border), RULE, Role.ACCENT)))


def keyline() -> Stroke:
    """The edging of a frame that holds text."""
    return Stroke(_KEYLINE.outline(), FINE, Role.ACCENT)
