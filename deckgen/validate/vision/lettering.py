"""Tell lines of text by their shape, for words that are outlined or drawn in pixels."""

import numpy as np

from deckgen.validate.model.surface import Mask
from deckgen.validate.vision.runs import Runs

TALLEST_LETTER = 8.0  # mm, in a heading
_SPACE = 1.7  # mm between words; the marks of a gutter with bleed stand further apart
_SHORTEST_LINE = 6.0  # mm: longer than any cluster of crop marks
_LEAST_BODY = 1.3  # mm: the mean height of 7 pt text as an overview blurs it; a dash is thinner
_LEAST_STROKES = 3.0  # that a row through a line of text crosses


def lettering(level: Runs, upright: Runs, pixel: tuple[float, float]) -> Mask:
    """The pixels that belong to lines of text, given the runs of a mask and of its transpose."""
    words = _level_lettering(level, *pixel).paint()
    words.T[_level_lettering(upright, *pixel[::-1]).pixels()] = True
    return words


def _level_lettering(runs: Runs, across: float, down: float) -> Runs:
    labels = runs.labels()
    letters = runs[runs.extents(labels)[1][labels] * down <= TALLEST_LETTER]
    joined = letters.bridged(_SPACE / across)
    lines = joined.labels()
    widths, heights = joined.extents(lines)
    line_of = lines[joined.holding(letters)]
    areas = np.bincount(lines, joined.end - joined.start, len(lines))
    strokes = np.bincount(line_of, minlength=len(lines))
    is_text = (
        (widths * across >= _SHORTEST_LINE)
        & (areas * down >= _LEAST_BODY * widths)
        & (strokes >= _LEAST_STROKES * heights)
    )
    return letters[is_text[line_of]]
