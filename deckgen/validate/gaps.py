"""Part a block of cards along gaps too fine to show in an overview."""

from deckgen.validate.bodies import SMALLEST_CARD
from deckgen.validate.edges import Sight
from deckgen.validate.geometry import Rect
from deckgen.validate.regions import Runs
from deckgen.validate.surface import Colour, Surface, contrast

_PLACES = 48  # along a gap
_MARGIN = 2.5  # mm round the block, whose rough rectangle may be too small


def parted(surface: Surface, block: Rect, ground: Colour, sight: Sight) -> list[Rect]:
    """The rectangles between the bare lines that cross the whole block, if there are any."""
    around = block.grown(_MARGIN)
    spans = []
    for upright, length in ((True, around.width), (False, around.height)):
        steps = round(length / sight.step)
        shape = (steps, _PLACES) if upright else (_PLACES, steps)
        strength = contrast(surface.view(around, *shape, ground), ground)
        inked = Runs.of((strength.max(axis=0 if upright else 1) > sight.strong)[None])
        starts, ends = inked.start * length / steps, inked.end * length / steps
        pairs = zip(starts.tolist(), ends.tolist(), strict=True)
        spans.append([(start, end) for start, end in pairs if end - start >= SMALLEST_CARD])
        if not spans[-1] or spans[-1][0][0] == 0 or spans[-1][-1][1] >= length - sight.step / 2:
            return []  # the ink goes on beyond what was looked at
    columns, rows = spans
    parts = [around.part(left, top, right, foot) for top, foot in rows for left, right in columns]
    return parts if len(parts) > 1 else []
