"""Cards of known sizes, drawn with ReportLab and Pillow alone, as another maker might."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO

import cv2
import numpy as np
import pypdfium2
from PIL import Image, ImageFilter
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from deckgen.validate.api import validate_bytes

A4 = (210, 297)
NAVY, RED, GREEN, MAUVE = (20, 30, 90), (200, 30, 40), (20, 120, 70), (150, 90, 180)
WHITE = (255, 255, 255)


def paint(canvas, colour):
    canvas.setFillColorRGB(*(part / 255 for part in colour))
    canvas.setStrokeColorRGB(*(part / 255 for part in colour))


@dataclass(frozen=True)
class Card:
    frame: tuple = (60, 90)
    border: float = 1.5
    shift: tuple = (0, 0)  # of the frame, right and up
    ink: tuple = NAVY
    band: float | None = 1.2  # width of the outline: None fills the frame, 0 leaves it out
    radius: float = 2.5
    bleed: float = 0
    pips: int = 2

    @property
    def cut(self):
        return self.frame[0] + 2 * self.border, self.frame[1] + 2 * self.border

    def draw(self, canvas, x=0, y=0):
        """With the cut's lower left corner at (x, y)."""
        canvas.saveState()
        canvas.translate(x + self.border + self.shift[0], y + self.border + self.shift[1])
        width, height = self.frame
        radius = self.radius if self.border else 0
        paint(canvas, self.ink)
        if self.band != 0:
            out = self.bleed
            inset = -out if self.band is None else (self.band - out) / 2
            canvas.setLineWidth((self.band or 0) + out)
            box = inset, inset, width - 2 * inset, height - 2 * inset
            style = {"stroke": self.band is not None, "fill": self.band is None}
            if radius:
                canvas.roundRect(*box, radius, **style)
            else:
                canvas.rect(*box, **style)
        paint(canvas, (240, 200, 60) if self.band is None else self.ink)
        for pip in range(self.pips):
            canvas.circle(16 + 13 * (pip % 3), 28 + 13 * (pip // 3), 4.5, stroke=0, fill=1)
        canvas.setFont("Helvetica", 6)
        canvas.drawCentredString(width / 2, height - 13, "R O D J I")
        canvas.setLineWidth(0.2)
        canvas.line(7, 7, 7, 15)  # art that looks like a mark
        canvas.restoreState()


class Pdf:
    def __init__(self, **options):
        self.file = BytesIO()
        self.canvas = Canvas(self.file, invariant=1, **options)

    @contextmanager
    def page(self, size, trim=None):
        """A canvas in millimetres. `trim` is left, bottom, right and top."""
        self.canvas.setPageSize((size[0] * mm, size[1] * mm))
        self.canvas.setTrimBox([side * mm for side in trim] if trim else None)
        self.canvas.scale(mm, mm)
        yield self.canvas
        self.canvas.showPage()

    def bytes(self):
        self.canvas.save()
        return self.file.getvalue()


def card_pdf(*cards, margin=0, trim=False, extra=None, **options):
    pdf = Pdf(**options)
    for card in cards or [Card()]:
        width, height = card.cut
        box = (margin, margin, margin + width, margin + height) if trim else None
        with pdf.page((width + 2 * margin, height + 2 * margin), box) as canvas:
            card.draw(canvas, margin, margin)
            if extra:
                extra(canvas)
    return pdf.bytes()


@dataclass(frozen=True)
class Marks:
    kind: str = "margin"  # or corner, cross, grid, dashed, box, none
    length: float = 4
    offset: float = 1
    width: float = 0.15
    grey: int = 0

    def draw(self, canvas, xs, ys, paper):
        """`xs` and `ys` hold the two cuts of each column and row."""
        paint(canvas, (self.grey,) * 3)
        canvas.setLineWidth(self.width)
        if self.kind == "dashed":
            canvas.setDash(2, 1.5)
        for upright, cuts, others in ((True, xs, ys), (False, ys, xs)):
            for at in sorted({round(at, 6) for pair in cuts for at in pair}):
                for start, end in self._spans(others, paper[upright]):
                    canvas.line(*((at, start, at, end) if upright else (start, at, end, at)))

    def _spans(self, pairs, side):
        near, far = self.offset, self.offset + self.length
        whole = [(pairs[0][0], pairs[-1][1])]
        if self.kind in ("margin", "corner"):
            ends = whole if self.kind == "margin" else pairs
            return [s for a, b in ends for s in ((a - far, a - near), (b + near, b + far))]
        if self.kind == "cross":
            return [(at - self.length, at + self.length) for pair in pairs for at in pair]
        closed = [(a - self.width / 2, b + self.width / 2) for a, b in pairs]
        return {"grid": [(0, side)], "dashed": [(0, side)], "box": closed, "none": []}[self.kind]


def sheet_pdf(
    cards,
    marks=Marks(),
    grid=(3, 3),
    gutter=0,
    paper=A4,
    scale=(1, 1),
    turn=0,
    tint=None,
    extra=None,
):
    """`cards` fill the grid in reading order; `scale` and `turn` apply to the whole sheet."""
    width, height = cards[0].cut
    xs, ys = (
        [(first, first + side) for first in start + np.arange(count) * (side + gutter)]
        for count, side, room in zip(grid, (width, height), paper, strict=True)
        for start in [(room - count * side - (count - 1) * gutter) / 2]
    )
    pdf = Pdf()
    with pdf.page(paper) as canvas:
        if tint:
            paint(canvas, tint)
            canvas.rect(0, 0, *paper, stroke=0, fill=1)
        canvas.translate(paper[0] / 2, paper[1] / 2)
        canvas.rotate(turn)
        canvas.scale(*scale)
        canvas.translate(-paper[0] / 2, -paper[1] / 2)
        for index, card in enumerate(cards):
            card.draw(canvas, xs[index % grid[0]][0], ys[-1 - index // grid[0]][0])
        if extra:
            canvas.saveState()
            extra(canvas)
            canvas.restoreState()
        marks.draw(canvas, xs, ys, paper)
    return pdf.bytes()


def raster(pdf, dpi=300, finer=3, index=0):
    """A page as pixels of exactly this resolution, averaged from finer ones."""
    return _raster(pdf, dpi, finer, index).copy()


@lru_cache(maxsize=32)
def _raster(pdf, dpi, finer, index):
    document = pypdfium2.PdfDocument(pdf)
    page = document[index]
    sides = [side / 72 * dpi for side in page.get_size()]
    size = [int(side + 0.01) for side in sides]
    # Pillow takes RGBX as it lies, without a copy.
    fine = page.render(scale=dpi * finer / 72, rev_byteorder=True, prefer_bgrx=True).to_pil()
    document.close()
    box = [n * pixels / side for n, pixels, side in zip(size, fine.size, sides, strict=True)]
    box = [min(edge, pixels) for edge, pixels in zip(box, fine.size, strict=True)]
    return fine.resize(size, Image.Resampling.BOX, (0, 0, *box)).convert("RGB")


def saved(image, kind="PNG", **options):
    file, quick = BytesIO(), {"compress_level": 0} if kind == "PNG" else {}
    image.save(file, kind, **quick | options)
    return file.getvalue()


def scan_image(
    placed,
    glass=(110, 130),
    lid=(38, 38, 40),
    paper=(243, 240, 233),
    dpi=300,
    noise=3.0,
    blur=0.06,
    seed=0,
    shadow=0,
):
    """`placed` holds (card, x, y, degrees), measured to each card's centre from the top left."""
    pdf = Pdf()
    with pdf.page(glass) as canvas:
        paint(canvas, lid)
        canvas.rect(-1, -1, glass[0] + 2, glass[1] + 2, stroke=0, fill=1)
        for card, x, y, degrees in placed:
            width, height = card.cut
            canvas.saveState()
            canvas.translate(x, glass[1] - y)
            canvas.rotate(degrees)
            canvas.translate(-width / 2, -height / 2)
            radius = 3 if card.border else 0.01
            if shadow:
                paint(canvas, [part * 0.7 for part in lid])
                canvas.roundRect(0, -shadow, width + shadow, height + shadow, radius, 0, 1)
            paint(canvas, paper)
            if card.border:
                canvas.roundRect(0, 0, width, height, radius, stroke=0, fill=1)
            else:
                canvas.rect(0.1, 0.1, width - 0.2, height - 0.2, stroke=0, fill=1)
            card.draw(canvas)
            canvas.restoreState()
    image = raster(pdf.bytes(), dpi, 1).filter(ImageFilter.GaussianBlur(blur * dpi / 25.4))
    grain, dust = _flaws(seed, image.height, image.width)
    lamp = np.linspace(0.97, 1.01, image.width, dtype=np.float32)
    grain = grain * noise
    lit = (np.asarray(band) * lamp + grain for band in image.split())
    pixels = cv2.merge([band.clip(0, 255).astype(np.uint8) for band in lit])
    for row, column in dust:
        pixels[row : row + 3, column : column + 3] = 170
    return Image.fromarray(pixels)


@lru_cache(maxsize=4)
def _flaws(seed, rows, columns):
    """A scan's grain, and the places of its dust."""
    random = np.random.default_rng(seed)
    grain = random.standard_normal((rows, columns), np.float32)
    return grain, [(random.integers(rows), random.integers(columns)) for _ in range(12)]


def scan_jpeg(placed, dpi=300, quality=85, **options):
    return saved(scan_image(placed, dpi=dpi, **options), "JPEG", dpi=(dpi, dpi), quality=quality)


def check(data, **options):
    return validate_bytes(data, "specimen", **options)


def only_card(data, **options):
    report = check(data, **options)
    assert len(report.cards) == 1, report
    return report.cards[0]


def codes(report):
    return [finding.code for finding in report.findings]
