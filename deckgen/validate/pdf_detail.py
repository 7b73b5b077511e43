"""Dense art inside a frame, which takes long to draw and says nothing of where the card lies."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

_MANY = 40  # groups in a group
_DEEPEST = 4

Box = tuple[float, float, float, float]


def dense_art(page: pdfium.PdfPage) -> Iterator[tuple[Box, list[Any]]]:
    """For each crowded group, the box round its own paths and the smaller groups that lie in it."""
    for index in range(raw.FPDFPage_CountObjects(page)):
        yield from _crowds(raw.FPDFPage_GetObject(page, index), pdfium.PdfMatrix(), 1)


def _crowds(group: Any, outer: pdfium.PdfMatrix, depth: int) -> Iterator[tuple[Box, list[Any]]]:
    count = raw.FPDFFormObj_CountObjects(group)
    if count <= 0 or depth > _DEEPEST:
        return
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(group, own)
    matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
    kinds: dict[int, list[Any]] = {raw.FPDF_PAGEOBJ_FORM: [], raw.FPDF_PAGEOBJ_PATH: []}
    for index in range(count):
        member = raw.FPDFFormObj_GetObject(group, index)
        kinds.get(raw.FPDFPageObj_GetType(member), []).append(member)
    groups, paths = kinds.values()
    if len(groups) >= _MANY and paths:
        lefts, bottoms, rights, tops = zip(*map(_bounds, paths), strict=True)
        box = min(lefts), min(bottoms), max(rights), max(tops)
        yield matrix.on_rect(*box), [item for item in groups if _lies_in(_bounds(item), box)]
    else:
        for item in groups:
            yield from _crowds(item, matrix, depth + 1)


def _bounds(item: Any) -> Box:
    left, bottom, right, top = (ctypes.c_float() for _ in range(4))
    raw.FPDFPageObj_GetBounds(item, left, bottom, right, top)
    return left.value, bottom.value, right.value, top.value


def _lies_in(inner: Box, outer: Box) -> bool:
    """Loosely, as the bounds of a turned group are loose. One that spans the box may be marks."""
    centred = all(outer[k] < (inner[k] + inner[k + 2]) / 2 < outer[k + 2] for k in (0, 1))
    return centred and any(inner[k + 2] - inner[k] < outer[k + 2] - outer[k] for k in (0, 1))


@contextmanager
def hidden(items: list[Any]) -> Iterator[None]:
    for item in items:
        raw.FPDFPageObj_SetIsActive(item, False)
    try:
        yield
    finally:
        for item in items:
            raw.FPDFPageObj_SetIsActive(item, True)
