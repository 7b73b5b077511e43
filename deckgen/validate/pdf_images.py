"""Images inside a PDF page: a scan or a picture of a card is measured on its own pixels."""

import math

from PIL import Image
from pypdfium2 import raw

from deckgen.validate.bodies import SMALLEST_CARD
from deckgen.validate.geometry import Rect
from deckgen.validate.limits import check_pixels
from deckgen.validate.pdf_surface import PdfSurface
from deckgen.validate.picture import Picture
from deckgen.validate.surface import Surface

_BAND_PIXELS = 8_000_000
_FINEST_PIXEL = 0.02


def with_images(surface: PdfSurface) -> Surface:
    """The page as a picture if it is nothing else; otherwise the page, knowing its images."""
    drawn = False
    for item in surface.source.get_objects():
        if item.type == raw.FPDF_PAGEOBJ_IMAGE:
            columns, rows = item.get_px_size()
            check_pixels(columns, rows)
            matrix, holder = item.get_matrix(), item.container
            while holder is not None:
                matrix, holder = matrix.multiply(holder.get_matrix()), holder.container
            units = max(
                math.hypot(matrix.a, matrix.b) / max(columns, 1),
                math.hypot(matrix.c, matrix.d) / max(rows, 1),
            )
            box = surface.placed(matrix.on_rect(0, 0, 1, 1))
            if min(box.size) >= SMALLEST_CARD:
                pixel = units * max(surface.mm_per_unit)
                surface.images.append((box, pixel))
                surface.grain = max(surface.grain, pixel)
                surface.lossy |= bool({"DCTDecode", "JPXDecode"} & set(item.get_filters()))
        elif item.type == raw.FPDF_PAGEOBJ_TEXT:
            # A scanner's text layer is invisible.
            drawn |= raw.FPDFTextObj_GetTextRenderMode(item) != raw.FPDF_TEXTRENDERMODE_INVISIBLE
        elif item.type != raw.FPDF_PAGEOBJ_FORM:
            drawn = True
    covering = [image for image in surface.images if image[0].area >= 0.8 * surface.page.area]
    if drawn or not covering:
        return surface
    box, pixel = min(covering, key=lambda image: image[1])
    if not _FINEST_PIXEL <= pixel <= 0.5:
        return surface
    return _as_picture(surface, box, pixel)


def _as_picture(surface: PdfSurface, box: Rect, pixel: float) -> Picture:
    """Draw the page so that each pixel of the image in `box` lands on one pixel."""
    page = surface.page
    step_x = box.width / round(box.width / pixel)
    step_y = box.height / round(box.height / pixel)
    left, top = box.point(0, 0)
    left, top = left - round(left / step_x) * step_x, top - round(top / step_y) * step_y
    columns, rows = round((page.width - left) / step_x), round((page.height - top) / step_y)
    check_pixels(columns, rows)
    image = Image.new("RGB", (columns, rows))
    # PDFium rounds an image outwards to whole pixels, so it is drawn a hair too small.
    whole = Rect.between(left, top, left + columns * step_x, top + rows * step_y).grown(pixel / 50)
    band = max(1, _BAND_PIXELS // columns)
    for first in range(0, rows, band):
        last = min(rows, first + band)
        part = whole.part(0, whole.height * first / rows, whole.width, whole.height * last / rows)
        image.paste(Image.fromarray(surface.view(part, columns, last - first)), (0, first))
    picture = Picture(image, columns * step_x, rows * step_y)
    if trim := surface.trim:
        picture.trim = Rect(trim.x - left, trim.y - top, trim.width, trim.height)
    picture.lossy, picture.maybe_scan = surface.lossy, True
    return picture
