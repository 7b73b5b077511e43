"""What PDFium does not tell about each page: its unit, its bulk, and if it repeats another."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, BinaryIO

from deckgen.process import quiet_logger
from deckgen.validate.model.settings import MAX_FORMS
from deckgen.validate.readers.pdf.plain import PlainPdf, resolved, unescaped
from deckgen.validate.readers.pdf.spot_colours import technical_colours

_CALL = re.compile(rb"(/[^\s/\[\]<>()]+)\s+Do(?![a-zA-Z])")
_MANY_FORMS = 100  # uses in a file, from which inflating each form once saves time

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
class Content:
    forms: int = 0
    size: int = 0  # bytes of drawing instructions
    has_images: bool = False
    has_text: bool = False
    has_die_colours: bool = False
    text_depth: int = 0  # how many forms deep the innermost text lies

    def drawing(self, inner: "Content", times: int) -> "Content":
        """With a form or image drawn so many times."""
        return Content(
            self.forms + times * inner.forms,
            self.size + times * inner.size,
            self.has_images or inner.has_images,
            self.has_text or inner.has_text,
            self.has_die_colours or inner.has_die_colours,
            max(self.text_depth, inner.text_depth + 1 if inner.has_text else 0),
        )


class ContentCounter:
    """One for a file, so that each form is read once."""

    def __init__(self, forget: Callable[[Any], object]) -> None:
        """`forget` is given each stream's reference, once the stream has been read."""
        self.forget = forget
        self._known: dict[int, Content] = {}

    def count(self, data: bytes, holder: Any, inherited: Any = None) -> Content:
        """`data` is the stream of `holder`, a page or a form."""
        try:
            members = holder["/Resources"]["/XObject"]
        except KeyError:
            members = inherited or {}
        content = Content(
            size=len(data),
            has_images=b"BI " in data or b"BI\n" in data,
            has_text=b"Tj" in data or b"TJ" in data,
            has_die_colours=any(technical_colours(holder)),
        )
        calls = Counter(_CALL.findall(data)) if b"Do" in data else {}
        for name, times in calls.items():
            reference = members.get(unescaped(name).decode(errors="replace"))
            if hasattr(reference, "idnum"):
                content = content.drawing(self._member(reference, members), times)
            else:  # PDFium may still find it, so it is looked for there
                content = replace(content, has_images=True)
        return content

    def _member(self, reference: Any, members: Any) -> Content:
        if reference.idnum not in self._known:
            self._known[reference.idnum] = Content(MAX_FORMS + 1)  # if it draws itself
            member = reference.get_object()
            content = Content(has_images=True)
            if member["/Subtype"] == "/Form":
                inner = self.count(member.get_data(), member, members)
                content = replace(inner, forms=inner.forms + 1)
            self._known[reference.idnum] = content
            self.forget(reference)
        return self._known[reference.idnum]


@dataclass(frozen=True, slots=True)
class Entry:
    digest: bytes  # of everything that decides how the page looks
    unit: float  # points in one unit of the page
    content: Content
    whole: bool  # its content streams are all there
    drawing: bytes  # a digest of its content and resources, without its boxes
    recropped: bool = False  # another page shows a different part of the same drawing


def index_plain(data: bytes, count: int) -> tuple[list[Entry], bytes] | None:
    """An entry a page, and the file as PDFium reads it soonest. None unless it is a plain PDF."""
    with suppress(Exception):  # as with pypdf, a damaged file raises errors of many types
        pdf = PlainPdf(data)
        entries = _entries(pdf.pages(), count, lambda _: None)
        distinct = {entry.digest: entry.content.forms for entry in entries}
        return entries, pdf.with_forms_inflated() if sum(distinct.values()) > _MANY_FORMS else data
    return None


def index_pages(file: BinaryIO, count: int) -> list[Entry] | None:
    """An entry a page, or None if pypdf cannot read the file or finds other pages in it."""
    from pypdf import PdfReader
    from pypdf.generic import IndirectObject

    def forget(reference: object) -> None:
        """Drop a stream from pypdf's cache, which would otherwise come to hold the whole file."""
        if isinstance(reference, IndirectObject):
            reader.resolved_objects.pop((reference.generation, reference.idnum), None)

    # On a damaged file pypdf raises errors of many built-in types.
    with suppress(Exception), quiet_logger("pypdf"):
        reader = PdfReader(file)
        return None if reader.is_encrypted else _entries(reader.pages, count, forget)
    return None


def _entries(pages: Iterable[Any], count: int, forget: Callable[[Any], object]) -> list[Entry]:
    counter = ContentCounter(forget)
    numbered = zip(range(count), pages, strict=True)
    return _with_recropped([_entry(page, counter) for _, page in numbered])


def _with_recropped(entries: list[Entry]) -> list[Entry]:
    looks = Counter(drawing for drawing, _ in {(entry.drawing, entry.digest) for entry in entries})
    return [replace(entry, recropped=looks[entry.drawing] > 1) for entry in entries]


def _entry(page: Any, counter: ContentCounter) -> Entry:
    digest = hashlib.sha256(repr([page.get(key) for key in _APPEARANCE]).encode())
    contents = page.get("/Contents")
    listed = [] if contents is None else resolved(contents)
    references = listed if isinstance(listed, list) else [contents]
    streams = [resolved(reference) for reference in references]
    parts = [stream.get_data() for stream in streams if hasattr(stream, "get_data")]
    for reference in references:
        counter.forget(reference)
    data = b"\n".join(parts)
    drawing = hashlib.sha256(repr(page.get("/Resources")).encode() + data).digest()
    digest.update(drawing)
    unit = float(page["/UserUnit"]) if "/UserUnit" in page else 1.0
    return Entry(
        digest.digest(),
        unit if math.isfinite(unit) and unit > 0 else 1.0,
        counter.count(data, page),
        len(parts) == len(streams),
        drawing,
    )
