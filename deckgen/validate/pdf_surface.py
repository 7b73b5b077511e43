"""A PDF page, drawn afresh by PDFium for each view, so that only edges need fine pixels."""

import ctypes
import math

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from deckgen.regulation import POINTS_PER_MM
from deckgen.validate.geometry import Rect
from deckgen.validate.surface import WHITE, Colour, Pixels, Surface

_AS_PRINTED = raw.FPDF_ANNOT | raw.FPDF_PRINTING | raw.FPDF_REVERSE_BYTE_ORDER


class PdfSurface(Surface):
    def __init__(self, page: pdfium.PdfPage, unit: float, scale: tuple[float, float]) -> None:
        self.source = page
        self.mm_per_unit = unit / POINTS_PER_MM * scale[0], unit / POINTS_PER_MM * scale[1]
        self.images: list[tuple[Rect, float]] = []  # where each lies, and its pixel size
        self.page = self.placed(page.get_bbox())
        if trim := page.get_trimbox(fallback_ok=False):
            clipped = self.placed(trim)
            self.trim = clipped if min(clipped.size) >= 1 else None

    def placed(self, box: tuple[float, ...]) -> Rect:
        """The visible part of a box in PDF coordinates, on the page as it is displayed."""
        left, bottom, right, top = self.source.get_bbox()
        width, height = right - left, top - bottom
        xs = sorted(min(max(x - left, 0), width) for x in box[::2])
        ys = sorted(min(max(top - y, 0), height) for y in box[1::2])
        for _ in range(self.source.get_rotation() // 90):
            xs, ys, width, height = [height - ys[1], height - ys[0]], xs, height, width
        per_x, per_y = self.mm_per_unit
        return Rect.between(xs[0] * per_x, ys[0] * per_y, xs[1] * per_x, ys[1] * per_y)

    def view(self, rect: Rect, columns: int, rows: int, beyond: Colour = WHITE) -> Pixels:
        across, down = columns / rect.width, rows / rect.height
        per_x, per_y = self.mm_per_unit
        cos, sin = math.cos(rect.angle), math.sin(rect.angle)
        x, y = rect.local(0, 0)
        matrix = raw.FS_MATRIX(
            *(cos * per_x * across, -sin * per_x * down),
            *(sin * per_y * across, cos * per_y * down),
            *(x * across, y * down),
        )
        pixels = np.full((rows, columns, 4), 255, np.uint8)
        bitmap = raw.FPDFBitmap_CreateEx(
            columns, rows, raw.FPDFBitmap_BGRx, ctypes.c_void_p(pixels.ctypes.data), columns * 4
        )
        if not bitmap:
            raise pdfium.PdfiumError("No bitmap could be made.")
        try:
            clip = raw.FS_RECTF(0, 0, columns, rows)
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.source.raw, matrix, clip, _AS_PRINTED)
        finally:
            raw.FPDFBitmap_Destroy(bitmap)
        return pixels[..., :3]

    def coarseness(self, frame: Rect) -> float:
        # The outline of an image is exact; only an edge drawn within one depends on its pixels.
        around = frame.grown(0.2).corners()
        holding = (pixel for box, pixel in self.images if all(box.contains(*at) for at in around))
        return min(holding, default=0.0)
