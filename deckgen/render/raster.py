"""One page of a PDF as pixels or as a PNG. It loads little, so a second process starts quickly."""

from contextlib import closing

import pypdfium2
from pypdfium2 import raw

from deckgen.process import PDFIUM_LOCK
from deckgen.regulation import MM_PER_INCH, POINTS_PER_MM
from deckgen.render.png_file import Raster, encode_png

# PDFium snaps upright rectangles to whole pixels; a skew too small to see stops it.
_SKEW = 2e-6
_WHITE = (255, 255, 255, 255)


def rasterise(pdf: bytes, index: int, size_mm: tuple[float, float], dpi: float) -> Raster:
    """A page at exactly `dpi`, centred in the nearest whole number of pixels."""
    scale = dpi / 72
    width, height = (round(side * dpi / MM_PER_INCH) for side in size_mm)
    left = (width - size_mm[0] * POINTS_PER_MM * scale) / 2
    top = (height - size_mm[1] * POINTS_PER_MM * scale) / 2
    # Opened anew for each page, so that nothing of PDFium's lives on while the caller runs.
    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document, closing(document[index]) as page:
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR, True)
        with closing(bitmap):
            bitmap.fill_rect(_WHITE, 0, 0, width, height)
            raw.FPDF_RenderPageBitmapWithMatrix(
                bitmap,
                page,
                raw.FS_MATRIX(scale, _SKEW, _SKEW, scale, left, top),
                raw.FS_RECTF(0, 0, width, height),
                raw.FPDF_REVERSE_BYTE_ORDER,
            )
            return Raster(memoryview(bitmap.buffer).cast("B"), (width, height))  # Python owns it


def page_png(pdf: bytes, index: int, size_mm: tuple[float, float], dpi: float) -> bytes:
    return encode_png(rasterise(pdf, index, size_mm, dpi), dpi)
