"""The objects that PDFium finds on a page, with those inside forms, in the page's coordinates."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from deckgen.validate.model.surface import Rgb

Point = tuple[float, float]


class Segment(NamedTuple):
    """A point of a path. `kind` is PDFium's: a move, a line, or one of a curve's three points."""

    point: Point
    kind: int
    closes: bool


class PageObject(NamedTuple):
    handle: Any
    kind: int
    placement: pdfium.PdfMatrix  # from the form that holds it to the page

    def bounds(self) -> tuple[float, ...]:
        """Left, bottom, right and top, whatever clips it."""
        sides = [c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(self.handle, *sides)
        return tuple(self.placement.on_rect(*(side.value for side in sides)))

    def matrix(self) -> pdfium.PdfMatrix:
        """From the object's own coordinates to the page."""
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(self.handle, own)
        return pdfium.PdfMatrix.from_raw(own).multiply(self.placement)

    def paints(self) -> tuple[Rgb | None, Rgb | None]:
        """The colours of a path's fill and stroke, each None if it has none."""
        filled, stroked = c_int(), c_int()
        raw.FPDFPath_GetDrawMode(self.handle, filled, stroked)
        return (
            self.colour(raw.FPDFPageObj_GetFillColor) if filled.value else None,
            self.colour(raw.FPDFPageObj_GetStrokeColor) if stroked.value else None,
        )

    def colour(self, getter: Any) -> Rgb:
        red, green, blue, alpha = (c_uint() for _ in range(4))
        getter(self.handle, red, green, blue, alpha)
        return red.value, green.value, blue.value

    def stroke_width(self) -> float:
        width, matrix = c_float(), self.matrix()
        raw.FPDFPageObj_GetStrokeWidth(self.handle, width)
        return float(width.value * abs(matrix.a * matrix.d - matrix.b * matrix.c) ** 0.5)

    def segments(self) -> Iterator[Segment]:
        matrix, x, y = self.matrix(), c_float(), c_float()
        for index in range(raw.FPDFPath_CountSegments(self.handle)):
            segment = raw.FPDFPath_GetPathSegment(self.handle, index)
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            yield Segment(
                matrix.on_point(x.value, y.value),
                raw.FPDFPathSegment_GetType(segment),
                bool(raw.FPDFPathSegment_GetClose(segment)),
            )


def texts(page: pdfium.PdfPage, depth: int) -> list[PageObject]:
    """The text objects down to `depth` forms deep, without placing dense art's many forms."""
    return list(_texts(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, depth))


def _texts(holder: Any, count: Any, member: Any, depth: int) -> Iterator[PageObject]:
    for index in range(count(holder)):
        handle = member(holder, index)
        kind = raw.FPDFPageObj_GetType(handle)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            yield PageObject(handle, kind, pdfium.PdfMatrix())
        elif kind == raw.FPDF_PAGEOBJ_FORM and depth:
            inner = raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject
            for text in _texts(handle, *inner, depth - 1):
                outer = PageObject(handle, kind, pdfium.PdfMatrix()).matrix()
                yield text._replace(placement=text.placement.multiply(outer))


def page_objects(page: pdfium.PdfPage) -> list[PageObject]:
    """Every text, path, image and shading."""
    found = []
    holders = [(page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject, pdfium.PdfMatrix())]
    while holders:
        holder, count, member, placement = holders.pop()
        for index in range(count(holder)):
            handle = member(holder, index)
            item = PageObject(handle, raw.FPDFPageObj_GetType(handle), placement)
            if item.kind != raw.FPDF_PAGEOBJ_FORM:
                found.append(item)
            else:
                inner = raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject
                holders.append((handle, *inner, item.matrix()))
    return found
