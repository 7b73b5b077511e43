"""Pages to PDF bytes. The same pages give the same bytes."""

import hashlib
import os
import re
from collections.abc import Iterable
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from deckgen.drawing.geometry import Box
from deckgen.drawing.shapes import Page
from deckgen.errors import OptionError
from deckgen.names import quoted
from deckgen.regulation import POINTS_PER_MM
from deckgen.render.deflate import deflated
from deckgen.render.pdf_painter import Painter
from deckgen.render.pdf_text import font_name
from deckgen.render.separations import Separations

_FILE_ID = re.compile(rb"\[<[0-9a-f]{32}><[0-9a-f]{32}>\]")


class _Deflate:
    """A ReportLab stream filter, quicker than its own."""

    pdfname = "FlateDecode"

    def encode(self, content: str | bytes) -> bytes:
        return deflated(content.encode() if isinstance(content, str) else content)


def new_canvas(
    file: BytesIO, title: str, author: str, language: str | None, duplex: str | None = None
) -> Canvas:
    """A canvas that is repeatable, names no unembedded font, and asks to be printed unscaled."""
    epoch = os.environ.get("SOURCE_DATE_EPOCH", "").strip()  # ReportLab dates files by it
    if not re.fullmatch("[0-9]{0,10}", epoch):
        raise OptionError(
            f"Cannot read SOURCE_DATE_EPOCH {quoted(epoch)}.",
            "Set it to whole seconds, or unset it.",
        )
    canvas = Canvas(
        file,
        invariant=1,
        pageCompression=0,  # so that every stream takes the default filter
        initialFontName=font_name("Regular"),  # type: ignore[arg-type]  # a number, in the stubs
        lang=language,
        pdfVersion=(1, 7) if duplex else (1, 6),  # which brought Duplex and PrintScaling
    )
    canvas._doc.defaultStreamFilters = [_Deflate()]  # type: ignore[attr-defined]
    canvas.setTitle(title)
    canvas.setAuthor(author)
    canvas.setCreator("deckgen")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    if duplex:
        canvas.setViewerPreference("Duplex", duplex)
    return canvas


def with_content_id(pdf: bytes) -> bytes:
    """Replace the file ID, which is the same for all repeatable files, by a digest of this one."""
    *_, found = _FILE_ID.finditer(pdf, max(0, len(pdf) - 1024))
    digest = hashlib.sha256(pdf).hexdigest()[:32].encode()
    return pdf[: found.start()] + b"[<%b><%b>]" % (digest, digest) + pdf[found.end() :]


def _in_points(box: Box | None, page: Page) -> tuple[float, ...] | None:
    if box is None:
        return None
    sides = (box.left, page.height - box.bottom, box.right, page.height - box.top)
    return tuple(side * POINTS_PER_MM for side in sides)


def paint_pages(
    canvas: Canvas, pages: Iterable[Page], separations: Separations | None = None
) -> None:
    """Add the pages, with their trim and bleed boxes."""
    painter = Painter(canvas, separations)
    for page in pages:
        canvas.setPageSize((page.width * POINTS_PER_MM, page.height * POINTS_PER_MM))
        canvas.setTrimBox(_in_points(page.trim, page))
        canvas.setBleedBox(_in_points(page.bleed, page))
        painter.paint(page.shapes, page.palette, 0, page.height * POINTS_PER_MM)
        canvas.showPage()


def write_pdf(
    pages: Iterable[Page],
    title: str,
    *,
    author: str = "",
    language: str | None = None,
    duplex: str | None = None,
) -> bytes:
    file = BytesIO()
    canvas = new_canvas(file, title, author, language, duplex)
    paint_pages(canvas, pages)
    canvas.save()
    return with_content_id(file.getvalue())
