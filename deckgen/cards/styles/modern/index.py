"""The large index in each corner: a numeral, its colour's mark, and a learner's Arabic number."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from deckgen.cards.colours import mark, set_mark
from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import shrunk_into
from deckgen.cards.ornaments import both_ways
from deckgen.drawing.figures import joined
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, Text, place
from deckgen.drawing.typeface import text_outline
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script

_ROOM = Box(-27.4, -42.35, -20.8, -24.4)
_BOLDER = 0.006  # of a numeral's height: the stroke that is added round it
_GILT_EDGE = 0.56  # mm: the stroke under it, which shows for half of that
_EDGE_ROOM = 0.2  # mm: keeps that 4 mm from the cut
_MARK, _LEARNERS_MARK = 4.1, 2.5  # mm across


def _without_moons(numeral: Outline) -> Outline:
    """All but the contours left of the stem: bolder moons would nearly touch it."""
    segments, stem = numeral.segments, _ROOM.centre[0]
    starts = [index for index, (verb, _) in enumerate(segments) if verb == "M"]
    contours = (Outline(segments[a:b]) for a, b in pairwise((*starts, len(segments))))
    return joined(each for each in contours if each.bounds.right > stem)


class Index(NamedTuple):
    """The top left index, on a face at full size."""

    script: Script
    learner: bool

    @property
    def numeral_box(self) -> Box:
        return _ROOM._replace(bottom=_ROOM.top + (10.4 if self.learner else 12.2))

    @property
    def mark_centre(self) -> Point:
        box = self.numeral_box
        x = box.centre[0] + self.script.stem_x(box.height)
        return x, box.bottom + (2.0 if self.learner else 3.6)

    @lru_cache(maxsize=96)  # noqa: B019  # an index is a small value
    def numerals(self, rank: int) -> Group:
        box = self.numeral_box.grown(-_EDGE_ROOM if self.script.built_in else 0)
        numeral = shrunk_into(self.script.numeral(rank, box.height), box)
        shapes: list[Shape] = [Fill(numeral)]
        if self.script.built_in:  # a maker's font might clog
            shapes.append(Stroke(_without_moons(numeral), _BOLDER * box.height))
            shapes.insert(0, Stroke(numeral, _GILT_EDGE, Role.ACCENT))
        if self.learner:
            baseline = (box.centre[0], _ROOM.bottom)
            arabic = Text(str(rank), baseline, 4.7, style="SemiBold", align="centre")
            shapes.append(Fill(text_outline(arabic)))
        return self._in_four_corners(*shapes)

    def marks(self, colour: Colour) -> Group:
        shape, size = (mark(colour), _LEARNERS_MARK) if self.learner else (set_mark(colour), _MARK)
        return self._in_four_corners(place(shape, self.mark_centre, size))

    def _in_four_corners(self, *shapes: Shape) -> Group:
        """The top left corner's shapes, upright at the top right too, and both turned."""
        one = Stamp(shapes, _ROOM.grown(1))
        return both_ways((one, place(one, (-2 * _ROOM.centre[0], 0))), FRAME)
