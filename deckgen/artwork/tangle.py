"""How much work a merge would be, judged before starting it: Skia cannot be interrupted."""

from collections.abc import Iterable

import numpy as np

from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline

_BATCH = 256


def neighbours(outlines: Iterable[Outline]) -> int:
    """The number of pairs of segments whose boxes touch, and that may therefore cross."""
    boxes = np.array([_box(points) for outline in outlines for points in _pieces(outline)])
    boxes = boxes[np.argsort(boxes[:, 0])]
    count = 0
    for first in range(0, len(boxes), _BATCH):
        left, top, right, bottom = boxes[first : first + _BATCH].T[:, :, None]
        others = boxes[first : np.searchsorted(boxes[:, 0], right.max(), side="right")].T
        touch = (others[0] <= right) & (others[2] >= left) & (others[1] <= bottom)
        count += int(np.triu(touch & (others[3] >= top), 1).sum())
    return count


def _pieces(outline: Outline) -> Iterable[tuple[Point, ...]]:
    here = start = (0.0, 0.0)
    for verb, points in outline.segments:
        if verb == "M":
            here = start = points[0]
        else:
            yield here, *(points or (start,))
            here = points[-1] if points else start


def _box(points: tuple[Point, ...]) -> tuple[float, ...]:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
