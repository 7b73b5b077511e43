"""A PDF page as a surface: redrawn for each view, with any of its objects left out."""

import ctypes
import math
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cache, partial

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from deckgen.regulation import POINTS_PER_MM
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.surface import WHITE, Inset, Pixels, Rgb, Surface
from deckgen.validate.model.thresholds import SMALLEST_CARD, WIDEST_CUTTING_LINE
from deckgen.validate.readers.pdf.die_lines import die_cuts
from deckgen.validate.readers.pdf.images import (
    PlacedImage,
    as_picture,
    mosaics,
    placed_image,
    stitched,
    whole_page,
)
from deckgen.validate.readers.pdf.index import Entry
from deckgen.validate.readers.pdf.objects import PageObject, Point, page_objects, texts
from deckgen.validate.readers.pdf.spot_colours import DIE_KEY, GUIDE_KEY

_AS_PRINTED = raw.FPDF_ANNOT | raw.FPDF_PRINTING | raw.FPDF_REVERSE_BYTE_ORDER

_IMAGE_EDGE = 0.2  # mm: a frame this close to an image's outline is that outline
_LEAST_TRIM = 1.0  # mm; a smaller TrimBox is a mistake
_WORD = 1.5  # times as long as it is tall; a squarer text may be a + typed as a crop mark
_ON_THE_CUT = 0.03  # mm: a path that comes this close to a cut is drawn along it
_SCAN_PIXEL = 25.4 / 300  # mm, for a page without images that the user calls a scan


def open_surface(page: pdfium.PdfPage, entry: Entry, scale: tuple[float, float]) -> Surface:
    """The page as a picture if it is one image and nothing else, and otherwise as a drawing."""
    surface = PdfSurface(page, entry, scale)
    if surface.images and not any(map(_is_drawn, surface.objects())):
        return whole_page(surface, surface.images) or surface
    return surface


def _is_drawn(item: PageObject) -> bool:
    if item.kind == raw.FPDF_PAGEOBJ_TEXT:  # a scanner's text layer is invisible
        mode = raw.FPDFTextObj_GetTextRenderMode(item.handle)
        return bool(mode != raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    return bool(item.kind != raw.FPDF_PAGEOBJ_IMAGE)


class PdfSurface(Surface):
    def __init__(self, page: pdfium.PdfPage, entry: Entry, scale: tuple[float, float]) -> None:
        self.source = page
        self.mm_per_unit = tuple(entry.unit / POINTS_PER_MM * factor for factor in scale)
        self.objects: Callable[[], list[PageObject]] = cache(partial(page_objects, page))
        self._box, self._quarter_turns = page.get_bbox(), page.get_rotation() // 90
        self._content = entry.content
        self._hidden: list[PageObject] = []
        self.page = self.placed(self._box)
        self.overflows = not entry.recropped
        if trim := page.get_trimbox(fallback_ok=False):
            clipped = self.placed(trim)
            self.trim = clipped if min(clipped.size) >= _LEAST_TRIM else None
        if entry.content.has_die_colours:
            self._take_out_die_lines()
        self.images: list[PlacedImage] = []
        if entry.content.has_images:
            self._note_images()

    def point(self, point: Point) -> Point:
        """Where a point in PDF coordinates lies on the page as it is displayed."""
        left, bottom, right, top = self._box
        x, y, width, height = point[0] - left, top - point[1], right - left, top - bottom
        for _ in range(self._quarter_turns):
            x, y, width, height = height - y, x, height, width
        return x * self.mm_per_unit[0], y * self.mm_per_unit[1]

    def placed(self, box: tuple[float, ...]) -> Rect:
        """The visible part of a box in PDF coordinates, on the page as it is displayed."""
        left, bottom, right, top = self._box
        corners = (
            self.point((min(max(x, left), right), min(max(y, bottom), top)))
            for x, y in (box[:2], box[2:])
        )
        xs, ys = map(sorted, zip(*corners, strict=True))
        return Rect.between(xs[0], ys[0], xs[1], ys[1])

    def view(self, rect: Rect, columns: int, rows: int, beyond: Rgb = WHITE) -> Pixels:
        """What is drawn beyond the page shows too."""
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
            _set_active(self._hidden, False)
            clip = raw.FS_RECTF(0, 0, columns, rows)
            raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.source.raw, matrix, clip, _AS_PRINTED)
        finally:
            _set_active(self._hidden, True)
            raw.FPDFBitmap_Destroy(bitmap)
        return pixels[..., :3]

    def coarseness(self, frame: Rect) -> float:
        # The outline of an image is exact; only an edge drawn within one depends on its pixels.
        around = frame.grown(_IMAGE_EDGE).corners()
        holding = (image for image in self.images if all(image.box.contains(*at) for at in around))
        return min((image.pixel for image in holding), default=0.0)

    def without_text(self) -> tuple[Surface, list[Rect]]:
        if not self._content.has_text:
            return self, []
        words, places = [], []
        for item in texts(self.source, self._content.text_depth):
            place = self.placed(item.bounds())
            if place.size[0] < min(SMALLEST_CARD, place.size[1] / _WORD):
                words.append(item)
                places.append(place)
        return self._without(words), places

    def without_lines(self, cut: Rect) -> Surface:
        around, inside = cut.grown(WIDEST_CUTTING_LINE), cut.grown(-_ON_THE_CUT)

        def is_cutting_line(item: PageObject) -> bool:
            box = self.placed(item.bounds())
            if not box.meets(around):
                return False
            fill, stroke = item.paints()
            if fill:
                thin = box.size[0] <= WIDEST_CUTTING_LINE
            else:
                thin = item.stroke_width() * max(self.mm_per_unit) <= WIDEST_CUTTING_LINE
            points = (self.point(segment.point) for segment in item.segments())
            return bool(fill or stroke) and thin and not all(inside.contains(*at) for at in points)

        lines = list(filter(is_cutting_line, self._of_kind(raw.FPDF_PAGEOBJ_PATH)))
        return self._without(lines) if lines else self

    def without_images(self, places: Sequence[Rect]) -> Surface:
        gone = [
            image
            for image in self.images
            if any(place.contains(image.box.x, image.box.y) for place in places)
        ]
        rest = self._without([image.item for image in gone])
        rest.images = [image for image in self.images if image not in gone]
        rest._note_grain()
        return rest

    def insets(self) -> list[Inset]:
        return [
            Inset(
                box,
                tuple(part.box for part in parts),
                partial(stitched, box, pixel, parts, self._showing),
            )
            for box, pixel, parts in mosaics(self.images)
        ]

    def as_picture(self) -> Surface:
        return as_picture(self, self.page, _SCAN_PIXEL)

    def _of_kind(self, kind: int) -> Iterator[PageObject]:
        return (item for item in self.objects() if item.kind == kind)

    def _without(self, items: list[PageObject]) -> "PdfSurface":
        other = copy(self)
        other._hidden = self._hidden + items
        return other

    def _showing(self, images: list[PlacedImage]) -> "PdfSurface":
        kept = {id(image.item) for image in images}
        alone = self._without([item for item in self.objects() if id(item) not in kept])
        alone.lossy = any(image.lossy for image in images)
        return alone

    def _note_images(self) -> None:
        for item in self._of_kind(raw.FPDF_PAGEOBJ_IMAGE):
            box = self.placed(item.matrix().on_rect(0, 0, 1, 1))
            if box.area:
                self.images.append(placed_image(item, box, max(self.mm_per_unit)))
        self._note_grain()

    def _note_grain(self) -> None:
        large = [image for image in self.images if min(image.box.size) >= SMALLEST_CARD]
        self.grain = max((image.pixel for image in large), default=0.0)
        self.lossy = any(image.lossy for image in large)

    def _take_out_die_lines(self) -> None:
        """Note where they cut, and leave them and other guides out of every view."""
        dies, keys = [], {DIE_KEY, GUIDE_KEY}
        for item in self._of_kind(raw.FPDF_PAGEOBJ_PATH):
            fill, stroke = item.paints()
            if DIE_KEY in (fill, stroke):
                dies.append(item)
            if fill in keys or stroke in keys:
                # One path may be both the card's ground and its die line.
                mode = ctypes.c_int()
                raw.FPDFPath_GetDrawMode(item.handle, mode, ctypes.c_int())
                keeps_stroke = stroke is not None and stroke not in keys
                raw.FPDFPath_SetDrawMode(item.handle, mode.value * (fill not in keys), keeps_stroke)
        self._hidden = [
            item
            for item in self._of_kind(raw.FPDF_PAGEOBJ_TEXT)
            if item.colour(raw.FPDFPageObj_GetFillColor) in keys
        ]
        self.die_cuts = die_cuts(
            (segment._replace(point=self.point(segment.point)) for segment in item.segments())
            for item in dies
        )


def _set_active(items: list[PageObject], active: bool) -> None:
    for item in items:
        raw.FPDFPageObj_SetIsActive(item.handle, active)
