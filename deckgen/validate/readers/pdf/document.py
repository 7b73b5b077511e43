"""PDF files as pages."""

from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from functools import partial
from io import BytesIO
from typing import BinaryIO

import pypdfium2 as pdfium

from deckgen.process import PDFIUM_LOCK
from deckgen.validate.model.page import Page
from deckgen.validate.model.settings import Settings, UnreadableError, check_content, check_pages
from deckgen.validate.model.surface import Surface
from deckgen.validate.readers.pdf.index import Entry, index_pages, index_plain
from deckgen.validate.readers.pdf.spot_colours import with_key_colours
from deckgen.validate.readers.pdf.surface import open_surface

# PDFium keeps what it has parsed until the document closes.
_PAGES_PER_OPENING = 40
_HELD_IN_MEMORY = 8 * 1024**2  # bytes; larger files are mostly images, which are read once


def _damaged() -> UnreadableError:
    return UnreadableError("The PDF is damaged or incomplete.", "Save or download it again.")


def _as_source(file: BinaryIO) -> bytes | BinaryIO:
    """A small file whole: PDFium would call back into Python for every use of every form."""
    if file.seek(0, 2) > _HELD_IN_MEMORY:
        return file
    file.seek(0)
    return file.read()


class _Document:
    def __init__(self, file: BinaryIO) -> None:
        self.file = file
        self._source = _as_source(file)
        self.pdf = self._load()
        self.pages_read = 0

    def _load(self) -> pdfium.PdfDocument:
        try:
            with PDFIUM_LOCK:
                return pdfium.PdfDocument(self._source)
        except pdfium.PdfiumError as error:
            if error.err_code in (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY):
                raise UnreadableError(
                    "The PDF is encrypted and needs a password.", "Save a copy without one."
                ) from None
            raise _damaged() from None

    def _reopen(self, source: bytes | BinaryIO) -> None:
        self.close()
        self._source = source
        self.pdf = self._load()

    def index(self) -> list[Entry]:
        with PDFIUM_LOCK:
            count = len(self.pdf)
        check_pages(count)
        self.file.seek(max(0, self.file.seek(0, 2) - 4096))
        # PDFium would repair a file that stops short, and draw what is left of it.
        if b"%%EOF" not in self.file.read():
            raise _damaged()
        readable = self.file
        entries = self._index_if_plain(count) or index_pages(readable, count)
        if entries is None:
            readable = BytesIO()
            with PDFIUM_LOCK:
                self.pdf.save(readable, flags=pdfium.raw.FPDF_REMOVE_SECURITY)
            entries = index_pages(readable, count)
        if not entries or not all(entry.whole for entry in entries):
            raise _damaged()
        for number, entry in enumerate(entries, 1):
            check_content(number, entry.content.forms, entry.content.size)
        has_die_colours = any(entry.content.has_die_colours for entry in entries)
        if has_die_colours and (keyed := with_key_colours(readable)):
            self._reopen(_as_source(keyed))
        return entries

    def _index_if_plain(self, count: int) -> list[Entry] | None:
        if not isinstance(self._source, bytes) or not (plain := index_plain(self._source, count)):
            return None
        entries, data = plain
        if data is not self._source:
            self._reopen(data)
        return entries

    def close(self) -> None:
        with PDFIUM_LOCK:
            self.pdf.close()

    @contextmanager
    def open(self, number: int, entry: Entry, settings: Settings) -> Iterator[Surface]:
        """The lock is held until the page closes, so a surface may call PDFium freely."""
        self.pages_read += 1
        if self.pages_read % (4 if entry.content.has_images else _PAGES_PER_OPENING) == 0:
            self._reopen(self._source)
        try:
            with PDFIUM_LOCK, closing(self.pdf[number]) as page:
                yield open_surface(page, entry, settings.print_scale)
        except pdfium.PdfiumError:
            raise _damaged() from None


def pdf_pages(file: BinaryIO, settings: Settings) -> Generator[Page]:
    document = _Document(file)
    try:
        entries = document.index()
        for number, entry in enumerate(entries):
            opener = partial(document.open, number, entry, settings)
            yield Page(number + 1, len(entries), entry.digest, opener)
    except pdfium.PdfiumError:
        raise _damaged() from None
    finally:
        document.close()
