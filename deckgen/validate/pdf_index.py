"""What PDFium does not tell about each page: its unit, its bulk, and if it repeats another."""

import hashlib
import logging
import math
from dataclasses import dataclass
from typing import Any, BinaryIO

from pypdf import PdfReader

from deckgen.validate.pdf_content import Content, ContentCounter

_APPEARANCE = (
    "/Resources",
    "/MediaBox",
    "/CropBox",
    "/TrimBox",
    "/Rotate",
    "/UserUnit",
    "/Group",
    "/Annots",
)


@dataclass(frozen=True, slots=True)
class Entry:
    digest: bytes  # of everything that decides how the page looks
    unit: float  # points in one unit of the page
    content: Content
    whole: bool  # its content streams are all there


def index_pages(file: BinaryIO, count: int) -> list[Entry] | None:
    """An entry a page, or None if pypdf cannot read the file or finds other pages in it."""
    logger = logging.getLogger("pypdf")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        reader = PdfReader(file)
        if reader.is_encrypted or len(reader.pages) != count:
            return None
        counter = ContentCounter(reader)
        return [_entry(page, counter) for page in reader.pages]
    except Exception:  # on a damaged file pypdf raises errors of many built-in types
        return None
    finally:
        logger.setLevel(level)


def _entry(page: Any, counter: ContentCounter) -> Entry:
    digest = hashlib.sha256(repr([page.get(key) for key in _APPEARANCE]).encode())
    contents = page.get("/Contents")
    resolved = [] if contents is None else contents.get_object()
    references = resolved if isinstance(resolved, list) else [contents]
    streams = [reference.get_object() for reference in references]
    parts = [stream.get_data() for stream in streams if hasattr(stream, "get_data")]
    for reference in references:
        counter.forget(reference)
    data = b"\n".join(parts)
    digest.update(data)
    unit = float(page["/UserUnit"]) if "/UserUnit" in page else 1.0
    return Entry(
        digest.digest(),
        unit if math.isfinite(unit) and unit > 0 else 1.0,
        counter.count(data, page),
        len(parts) == len(streams),
    )
