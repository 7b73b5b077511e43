"""The ruler and the lines of text round a sheet, each set between two cut marks."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from deckgen.drawing.figures import joined, rectangle
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.inks import GREY, PAPER, Ink
from deckgen.drawing.shapes import Fill, Group, Shape, Text, place
from deckgen.sheets.grid import Grid

_PIECES = 4  # three lines and the ruler
_CLEAR_OF_CARDS = 0.9
_FURTHEST_FROM_CARDS = 2.5
_CLEAR_OF_MARKS = 4.0
_SMALLEST_TYPE, _LARGEST_TYPE = 2.0, 3.0
_LINE_HEIGHT = 1.1  # in ems: from an accented capital to the foot of a descender
_LONGEST_LINE = 23.0  # in ems; a test holds the wording to it
_TEXT_INK = Ink("#444444", (0, 0, 0, 85))


class _Berth(NamedTuple):
    """A free stretch beside one card, outside the grid."""

    centre: Point
    turn: int
    length: float
    type_size: float


def _berths(grids: Sequence[Grid], area: Box) -> list[_Berth]:
    """Those that allow the largest type come first; among equals, the top and then the left."""
    block = reduce(Box.union, (grid.bounds for grid in grids))
    cuts = [cut for grid in grids for cut in grid.cuts]
    columns = sorted({(round(cut.centre[0], 6), round(cut.width, 6)) for cut in cuts})
    rows = sorted({(round(cut.centre[1], 6), round(cut.height, 6)) for cut in cuts})
    sides = (
        (0, columns, block.top, -1, block.top - area.top),
        (0, columns, block.bottom, 1, area.bottom - block.bottom),
        (-90, rows[::-1], block.left, -1, block.left - area.left),
        (-90, rows[::-1], block.right, 1, area.right - block.right),
    )
    berths = []
    for turn, stretches, edge, outward, depth in sides:
        for middle, span in stretches:
            length = span - 2 * _CLEAR_OF_MARKS
            size = min((depth - _CLEAR_OF_CARDS) / _LINE_HEIGHT, length / _LONGEST_LINE)
            size = round(min(size, _LARGEST_TYPE), 6)
            if size >= _SMALLEST_TYPE:
                height = size * _LINE_HEIGHT
                gap = max(_CLEAR_OF_CARDS, min(depth - height - 0.3, _FURTHEST_FROM_CARDS))
                level = edge + outward * (gap + height / 2)
                centre = (level, middle) if turn else (middle, level)
                berths.append(_Berth(centre, turn, length, size))
    return sorted(berths, key=lambda berth: -berth.type_size)


def has_room_for_legend(grids: Sequence[Grid], area: Box) -> bool:
    return len(_berths(grids, area)) >= _PIECES


def legend(grids: Sequence[Grid], area: Box, lines: Sequence[str]) -> list[Shape]:
    """Three lines and the ruler, round grids that `has_room_for_legend` accepts."""
    berths = _berths(grids, area)
    spare = [berth for berth in berths[len(lines) :] if berth[1:] == berths[len(lines)][1:]]
    last = spare[(len(spare) - 1) // 2]  # the middle of the best side that is left
    size = last.type_size
    return [
        *(
            place(Text(line, (0, size * 0.28), size, _TEXT_INK, align="centre"), at, turn=turn)
            for line, (at, turn, *_) in zip(lines, berths, strict=False)
        ),
        place(ruler(80 if last.length >= 80 else 50, size), last.centre, turn=last.turn),
    ]


def ruler(length: int, height: float) -> Group:
    """A chequered bar, as on a map: ticks could be taken for cut marks."""
    bar = Box.centred(length, height)
    cells = [
        bar._replace(left=bar.left + start, right=bar.left + start + 10)
        for start in range(0, length, 10)
    ]
    figures = [
        Text(
            f"{length} mm" if cell is cells[-1] else str(10 * index + 10),
            (cell.right - 0.6, height * 0.26),
            height * 0.8,
            _TEXT_INK if index % 2 else PAPER,
            align="right",
        )
        for index, cell in enumerate(cells)
    ]
    windows = joined(rectangle(cell.grown(-0.15)) for cell in cells[1::2])
    return Group((Fill(rectangle(bar) + windows, GREY, even_odd=True), *figures))
