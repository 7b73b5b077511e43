"""A PDF page, drawn afresh by PDFium for each view, so that only edges need fine pixels."""

import ctypes
import math

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH, POINTS_PER_MM
from deckgen.validate.geometry import Rect
from deckgen.validate.pdf_detail import dense_art, hidden
from deckgen.validate.surface import WHITE, Colour, Pixels, Surface, contrast

_AS_PRINTED = raw.FPDF_ANNOT | raw.FPDF_PRINTING | raw.FPDF_REVERSE_BYTE_ORDER
_RIM = 3.0  # mm inside a group's box, where its frame must show


def _card_like(rect: Rect) -> bool:
    return abs(rect.size[0] - FRAME_WIDTH) < 8 and abs(rect.size[1] - FRAME_HEIGHT) < 8


def _framed(pixels: Pixels, down: slice, across: slice, rim: int) -> bool:
    """Whether unbroken ink runs along all four sides of a window, within `rim` pixels of it."""
    for band, (start, stop) in (
        (pixels[down], (across.start, across.stop)),
        (pixels[:, across].swapaxes(0, 1), (down.start, down.stop)),
    ):
        for side in (band[:, max(0, start - rim) : start], band[:, stop : stop + rim]):
            if not side.size or not (contrast(side, WHITE) > 20).any(axis=1).all():
                return False
    return True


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

    def sketch(self, columns: int, rows: int) -> Pixels:
        found = ((self.placed(box), items) for box, items in dense_art(self.source))
        groups = [(rect, items) for rect, items in found if _card_like(rect)]
        with hidden([item for _, items in groups for item in items]):
            pixels = self.view(self.page, columns, rows)
        per_x, per_y = columns / self.page.width, rows / self.page.height
        rim = round(_RIM * per_x)
        for rect, _ in groups:
            (left, top), _, (right, bottom), _ = rect.grown(-_RIM).corners()
            down = slice(round(top * per_y), round(bottom * per_y))
            across = slice(round(left * per_x), round(right * per_x))
            if not _framed(pixels, down, across, rim):
                return self.view(self.page, columns, rows)
            pixels[(down.start + down.stop) // 2, (across.start + across.stop) // 2] = 0
        return pixels

    def coarseness(self, frame: Rect) -> float:
        # The outline of an image is exact; only an edge drawn within one depends on its pixels.
        around = frame.grown(0.2).corners()
        holding = (pixel for box, pixel in self.images if all(box.contains(*at) for at in around))
        return min(holding, default=0.0)
