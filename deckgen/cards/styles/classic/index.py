"""The index in each corner: a numeral over its colour's mark, and on a learner's deck its value."""

from functools import lru_cache
from typing import NamedTuple

from deckgen.cards.colours import faceted_mark
from deckgen.cards.engraving import through
from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import shrunk_into
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.classic.border import RULE
from deckgen.drawing.figures import arc, contour
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, Text, place
from deckgen.drawing.typeface import text_outline
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script

_ROOM = Box(-27.5, -42.0, -21.8, -24.3)  # holds the top left index, whatever the border

_FROM_CUT, _FAN = 4.0, 10.2  # mm from the cut: the least to an index, and the most to its far side
_ASPECT = 2.04  # a numeral's height over its width
_SPREAD = 0.03  # mm added all round a built-in numeral: with more, it is no longer the font's
_ARABIC_BASELINE, _ARABIC_SIZE = -25.6, 3.7

# The tab hangs from the frame's gilt line, which is its outer edge.
_TAB = (
    through((20.7, -43.8, 180), (20.7, -27.6, 180), (22.9, -24, 124), (24.75, -22.2, 150)),
    through((24.75, -22.2, 30), (26.6, -24, 56), (28.8, -27.6, 0)),
    arc((27, -42), 1.8, 90, 0),
)


def tabs() -> Group:
    """A gilt-edged tab for the index in each corner, in the ink of whoever places it."""
    edge = contour(*_TAB)
    return in_each_quarter(Fill(edge), Stroke(edge, RULE, Role.ACCENT))


class Index(NamedTuple):
    """The top left index of a bordered card."""

    script: Script
    learner: bool
    border: float

    @property
    def numeral_box(self) -> Box:
        left, top, right, _ = _ROOM
        if self.border:
            cut = FRAME.left - self.border
            left, right = max(left, cut + _FROM_CUT), min(right, cut + _FAN)
        return Box(left, top, right, top + (9 if self.learner else _ASPECT * (right - left)))

    @property
    def mark_centre(self) -> Point:
        box = self.numeral_box
        x = box.centre[0] + self.script.stem_x(box.height)
        return x, box.bottom + (2.2 if self.learner else 3.3)

    @lru_cache(maxsize=96)  # noqa: B019  # an index is a small value
    def numerals(self, rank: int) -> Group:
        spread = _SPREAD if self.script.built_in and not self.learner else 0
        box = self.numeral_box.grown(-spread)
        numeral = shrunk_into(self.script.numeral(rank, box.height), box)
        shapes: list[Shape] = [Fill(numeral)]
        if spread:
            shapes.append(Stroke(numeral, 2 * spread))
        if self.learner:
            at = box.centre[0], _ARABIC_BASELINE
            arabic = Text(str(rank), at, _ARABIC_SIZE, style="SemiBold", align="centre")
            shapes.append(Fill(text_outline(arabic)))
        return Group((self._in_four_corners(*shapes),), ink=Role.ACCENT_PALE)

    def marks(self, colour: Colour) -> Group:
        size = 2.5 if self.learner else 4.0
        return self._in_four_corners(place(faceted_mark(colour), self.mark_centre, size))

    def _in_four_corners(self, *shapes: Shape) -> Group:
        """The top left corner's shapes, upright at the top right too, and both turned."""
        one = Stamp(shapes, _ROOM.grown(1))
        pair = Group((one, place(one, (-2 * self.numeral_box.centre[0], 0))))
        return Group((pair, place(pair, turn=180)))
