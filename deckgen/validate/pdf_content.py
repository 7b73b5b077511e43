"""How much a PDF page draws once every form in it is expanded, found without expanding any."""

import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

from pypdf import PdfReader
from pypdf.generic import IndirectObject, NameObject

from deckgen.validate.limits import MAX_FORMS

_CALL = re.compile(rb"(/[^\s/\[\]<>()]+)\s+Do(?![a-zA-Z])")


@dataclass(frozen=True, slots=True)
class Content:
    forms: int = 0
    size: int = 0  # bytes of drawing instructions
    has_images: bool = False


class ContentCounter:
    """One for a file, so that each form is read once."""

    def __init__(self, reader: PdfReader) -> None:
        self._reader = reader
        self._known: dict[int, Content] = {}

    def count(self, data: bytes, holder: Any, inherited: Any = None) -> Content:
        """`data` is the stream of `holder`, a page or a form."""
        try:
            members = holder["/Resources"]["/XObject"]
        except KeyError:
            members = inherited or {}
        forms, size, has_images = 0, len(data), b"BI " in data or b"BI\n" in data
        calls = Counter(_CALL.findall(data)) if b"Do" in data else {}
        for name, times in calls.items():
            reference = members.get(NameObject.unnumber(name).decode(errors="replace"))
            if not isinstance(reference, IndirectObject):
                has_images = True  # PDFium may still find it, so it is looked for there
                continue
            inner = self._member(reference, members)
            forms += times * inner.forms
            size += times * inner.size
            has_images |= inner.has_images
        return Content(forms, size, has_images)

    def _member(self, reference: Any, members: Any) -> Content:
        if reference.idnum not in self._known:
            self._known[reference.idnum] = Content(MAX_FORMS + 1)  # if it draws itself
            member = reference.get_object()
            content = Content(has_images=True)
            if member["/Subtype"] == "/Form":
                inner = self.count(member.get_data(), member, members)
                content = Content(inner.forms + 1, inner.size, inner.has_images)
            self._known[reference.idnum] = content
            self.forget(reference)
        return self._known[reference.idnum]

    def forget(self, reference: object) -> None:
        """Drop a stream from pypdf's cache, which would otherwise come to hold the whole file."""
        if isinstance(reference, IndirectObject):
            self._reader.resolved_objects.pop((reference.generation, reference.idnum), None)
