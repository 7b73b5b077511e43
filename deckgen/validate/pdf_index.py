"""What PDFium does not tell about each page: its unit, and whether it repeats another."""

import hashlib
import logging
import math
from dataclasses import dataclass
from typing import Any, BinaryIO

from pypdf import PdfReader
from pypdf.generic import IndirectObject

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
    has_images: bool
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
        known: dict[int, bool] = {}
        return [_entry(reader, page, known) for page in reader.pages]
    except Exception:  # on a damaged file pypdf raises errors of many built-in types
        return None
    finally:
        logger.setLevel(level)


def _entry(reader: PdfReader, page: Any, known: dict[int, bool]) -> Entry:
    digest = hashlib.sha256(repr([page.get(key) for key in _APPEARANCE]).encode())
    contents = page.get("/Contents")
    resolved = [] if contents is None else contents.get_object()
    whole, inline_images = True, False
    for reference in resolved if isinstance(resolved, list) else [contents]:
        stream = reference.get_object()
        if not hasattr(stream, "get_data"):
            whole = False
            continue
        data = stream.get_data()
        digest.update(data + b"\n")
        inline_images = inline_images or b"BI " in data or b"BI\n" in data
        _forget(reader, reference)
    unit = float(page["/UserUnit"]) if "/UserUnit" in page else 1.0
    return Entry(
        digest.digest(),
        unit if math.isfinite(unit) and unit > 0 else 1.0,
        inline_images or _has_images(reader, page, known),
        whole,
    )


def _has_images(reader: PdfReader, holder: Any, known: dict[int, bool]) -> bool:
    if "/Resources" not in holder or "/XObject" not in holder["/Resources"]:
        return False
    for reference in holder["/Resources"]["/XObject"].values():
        if reference.idnum not in known:
            known[reference.idnum] = False  # a form may name itself
            member = reference.get_object()
            known[reference.idnum] = member["/Subtype"] == "/Image" or _has_images(
                reader, member, known
            )
            _forget(reader, reference)
        if known[reference.idnum]:
            return True
    return False


def _forget(reader: PdfReader, reference: object) -> None:
    """Drop a stream from pypdf's cache, which would otherwise come to hold the whole file."""
    if isinstance(reference, IndirectObject):
        reader.resolved_objects.pop((reference.generation, reference.idnum), None)
