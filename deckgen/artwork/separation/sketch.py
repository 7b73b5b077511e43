"""Plain layers as pixels, drawn by PDFium in a tenth of resvg's time."""

from collections.abc import Sequence
from contextlib import closing

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from deckgen.artwork.geometry import WORKING_SIZE
from deckgen.artwork.layers import Paint, Region
from deckgen.drawing.geometry import Affine
from deckgen.process import PDFIUM_LOCK

Layers = Sequence[tuple[Region, Paint]]

_FILLS = {Paint.INK: (255, 0, 0), Paint.ACCENT: (0, 255, 0), Paint.WHITE: (0, 0, 0)}
# PDFium snaps upright rectangles to whole pixels; a skew too small to see stops it.
_SKEW = 2e-6


def can_sketch(layers: Layers) -> bool:
    return all(paint in _FILLS and not region.clips for region, paint in layers)


def sketch(layers: Layers, fit: Affine, pixels: int) -> Image.Image:
    """As `raster.render`, except that a shape with no area shows as a hairline."""
    to_pixels = fit.scaled(pixels / WORKING_SIZE).then(Affine(b=_SKEW, c=_SKEW))
    with (
        PDFIUM_LOCK,
        pypdfium2.PdfDocument.new() as document,
        closing(document.new_page(pixels, pixels)) as page,
    ):
        for region, paint in layers:
            _add_path(page, region, paint, to_pixels)
        with closing(page.render(fill_color=(0, 0, 0, 255), rev_byteorder=True)) as bitmap:
            image: Image.Image = bitmap.to_pil().convert("RGB")
    return image


def _add_path(page: pypdfium2.PdfPage, region: Region, paint: Paint, to_pixels: Affine) -> None:
    path = raw.FPDFPageObj_CreateNewPath(0, 0)
    for verb, points in region.outline.transformed(to_pixels).segments:
        if verb == "M":
            raw.FPDFPath_MoveTo(path, *points[0])
        elif verb == "L":
            raw.FPDFPath_LineTo(path, *points[0])
        elif verb == "C":
            raw.FPDFPath_BezierTo(path, *points[0], *points[1], *points[2])
        else:
            raw.FPDFPath_Close(path)
    rule = raw.FPDF_FILLMODE_ALTERNATE if region.even_odd else raw.FPDF_FILLMODE_WINDING
    raw.FPDFPath_SetDrawMode(path, rule, False)
    raw.FPDFPageObj_SetFillColor(path, *_FILLS[paint], 255)
    raw.FPDFPage_InsertObject(page, path)  # the page now owns it
