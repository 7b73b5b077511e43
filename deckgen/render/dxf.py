"""Rounded rectangles to DXF release 12, the version that every cutter's software reads."""

import math
from collections.abc import Iterable, Iterator

from deckgen.drawing.geometry import Box
from deckgen.render.numbers import numbers

_QUARTER_CIRCLE = math.tan(math.pi / 8)  # as a bulge: the tangent of a quarter of the angle
_MILLIMETRES = 4
_LAYER = (8, "CUT")

_Tag = tuple[int, str | float]


def write_dxf(boxes: Iterable[Box], radius: float, page: tuple[float, float]) -> bytes:
    """One closed polyline for each box. DXF's origin is the page's bottom left, with y upwards."""
    width, height = page
    tags: list[_Tag] = [
        *((0, "SECTION"), (2, "HEADER")),
        *((9, "$ACADVER"), (1, "AC1009")),
        *((9, "$INSUNITS"), (70, _MILLIMETRES)),
        *((9, "$LIMMIN"), (10, 0), (20, 0)),
        *((9, "$LIMMAX"), (10, width), (20, height)),
        *((0, "ENDSEC"), (0, "SECTION"), (2, "ENTITIES")),
        *(tag for box in boxes for tag in _polyline(box, radius, height)),
        *((0, "ENDSEC"), (0, "EOF")),
    ]
    return "".join(
        f"{code:3}\r\n{value if isinstance(value, str) else numbers([value], 6)}\r\n"
        for code, value in tags
    ).encode("ascii")


def _polyline(box: Box, radius: float, page_height: float) -> Iterator[_Tag]:
    left, right, bottom, top = box.left, box.right, page_height - box.bottom, page_height - box.top
    corners = (  # anticlockwise; each arc runs from its first point to its second
        ((right - radius, bottom), (right, bottom + radius)),
        ((right, top - radius), (right - radius, top)),
        ((left + radius, top), (left, top - radius)),
        ((left, bottom + radius), (left + radius, bottom)),
    )
    yield from ((0, "POLYLINE"), _LAYER, (66, 1), (10, 0), (20, 0), (30, 0), (70, 1))
    for corner in corners:
        for (x, y), bulge in zip(corner, (_QUARTER_CIRCLE, 0), strict=True):
            yield from ((0, "VERTEX"), _LAYER, (10, x), (20, y), (30, 0), (42, bulge))
    yield from ((0, "SEQEND"), _LAYER)
