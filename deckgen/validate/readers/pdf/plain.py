"""The dictionaries and streams of a plain PDF, read in a tenth of the time that pypdf takes.

Plain means whole cross-reference tables, no encryption, and streams that are deflated or bare.
Nothing is repaired: anything else raises an error, and the file is left to pypdf. The objects
answer as pypdf's do, so that one piece of code reads both.
"""

import re
import zlib
from collections.abc import Iterator
from typing import Any

_LONGEST_STREAM = 32 * 1024**2  # bytes once inflated, which bounds memory
_MOST_INFLATED = 16 * 1024**2  # bytes of forms, likewise
_INHERITED = ("/Resources", "/MediaBox", "/CropBox", "/Rotate")
_DEFLATED = ("/FlateDecode", ["/FlateDecode"])

_TOKEN = re.compile(
    rb"""\s*+(?:%[^\r\n]*+\s*+)*+(?:
        (?P<name>/[!"$&'*-.0-;=?-Z\\^-z|~\#]*+)
      | (?P<reference>\d++)\s++0\s++R\b
      | (?P<number>[-+.\d]++)
      | (?P<dictionary><<) | (?P<array>\[) | (?P<end>>>|\])
      | (?P<other>true|false|null|<[\da-fA-F\s]*+>|\((?:[^\\()]|\\.)*+\))
    )""",
    re.VERBOSE | re.DOTALL,
)
_ESCAPE = re.compile(rb"#([\da-fA-F]{2})")
_START = re.compile(rb"startxref\s+(\d+)\s+%%EOF\s*\Z")
_SECTION = re.compile(rb"\s*(\d+) (\d+)\s+")
_ROW = re.compile(rb"(\d{10}) \d{5} ([nf])\s\s")
_ROW_LENGTH = 20  # bytes
_TABLE, _TRAILER = re.compile(rb"xref"), re.compile(rb"\s*trailer")
_HEADER = re.compile(rb"(\d+)\s+0\s+obj")
_AFTER_OBJECT = re.compile(rb"\s*(?:endobj|(stream)\r?\n)")
_AFTER_STREAM = re.compile(rb"\s*endstream")
_STORAGE = re.compile(rb"/Length\s+\d+(?:\s+0\s+R)?|/Filter\s*(?:\[\s*/\w+\s*\]|/\w+)")
_END = object()


class NotPlainError(ValueError):
    pass


def resolved(value: Any) -> Any:
    """What a reference points to, or else the value itself. It may be one of pypdf's."""
    return value.get_object() if hasattr(value, "get_object") else value


def unescaped(name: bytes) -> bytes:
    """A name with each `#20` and the like as the byte that it stands for."""
    return _ESCAPE.sub(lambda code: bytes([int(code[1], 16)]), name) if b"#" in name else name


class _Reference:
    def __init__(self, idnum: int, pdf: "PlainPdf") -> None:
        self.idnum, self._pdf = idnum, pdf

    def get_object(self) -> Any:
        return self._pdf.object(self.idnum)

    def __repr__(self) -> str:
        return f"{self.idnum} 0 R"


class _Dictionary(dict[str, Any]):
    """Indexing follows a reference; `get` and `values` do not."""

    def __getitem__(self, key: str) -> Any:
        return resolved(super().__getitem__(key))


class _Stream(_Dictionary):
    head: bytes  # the dictionary as it is written
    stored: memoryview

    def get_data(self) -> bytes:
        if "/Filter" not in self:
            return bytes(self.stored)
        inflater = zlib.decompressobj()
        if self["/Filter"] in _DEFLATED and "/DecodeParms" not in self:
            data = inflater.decompress(self.stored, _LONGEST_STREAM)
            if inflater.eof:
                return data
        raise NotPlainError


class PlainPdf:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._offsets: dict[int, int | None] = {}  # None for an object that was deleted
        self._objects: dict[int, Any] = {}
        trailers = {}
        at = self._last_table = int(self._expect(_START, data.rfind(b"startxref"))[1])
        while at is not None:
            if at in trailers:
                raise NotPlainError
            trailer = trailers[at] = self._table(at)
            if "/Encrypt" in trailer or "/XRefStm" in trailer:
                raise NotPlainError
            at = trailer.get("/Prev")
        self._trailer: _Dictionary = trailers[self._last_table]

    def pages(self) -> Iterator[Any]:
        """Each page's dictionary, with what it inherits."""
        seen = set()
        waiting: list[tuple[Any, dict[str, Any]]] = [(self._trailer["/Root"].get("/Pages"), {})]
        while waiting:
            reference, inherited = waiting.pop()
            node = _Dictionary({**inherited, **reference.get_object()})
            if node["/Type"] == "/Page" and "/Kids" not in node:
                yield node
            elif node["/Type"] == "/Pages" and reference.idnum not in seen:
                seen.add(reference.idnum)
                inherited = {key: node.get(key) for key in _INHERITED if key in node}
                waiting += ((kid, inherited) for kid in reversed(node["/Kids"]))
            else:
                raise NotPlainError

    def object(self, number: int) -> Any:
        if number not in self._objects:
            offset = self._offsets.get(number)
            if offset is None or int((header := self._expect(_HEADER, offset))[1]) != number:
                raise NotPlainError
            value, at = self._value(header.end())
            after = self._expect(_AFTER_OBJECT, at)
            if after[1]:
                value = _Stream(value)
                end = self._expect(_AFTER_STREAM, after.end() + value["/Length"]).start()
                value.head = self._data[header.end() : at]
                value.stored = memoryview(self._data)[after.end() : end]
            self._objects[number] = value
        return self._objects[number]

    def with_forms_inflated(self) -> bytes:
        """The same PDF, updated so that the forms which have been read are not compressed.

        PDFium inflates a form anew for each use, which is a quarter of its time to load a page.
        """
        file, table = bytearray(self._data), bytearray(b"xref\n0 1\n0000000000 65535 f \n")
        for number, form in sorted(self._objects.items()):
            if not isinstance(form, _Stream) or form.get("/Subtype") != "/Form":
                continue
            head, removed = _STORAGE.subn(b"", form.head)
            if removed == 2 and len(file) < len(self._data) + _MOST_INFLATED:
                data = form.get_data()
                table += b"%d 1\n%010d 00000 n \n" % (number, len(file) + 1)
                file += b"\n%d 0 obj%b/Length %d>>\n" % (number, head[:-2], len(data))
                file += b"stream\n%b\nendstream\nendobj\n" % data
        root, size = self._trailer.get("/Root"), self._trailer["/Size"]
        table += b"trailer\n<</Root %r/Size %d/Prev %d>>\n" % (root, size, self._last_table)
        return b"".join([file, b"\n", table, b"startxref\n%d\n%%%%EOF\n" % (len(file) + 1)])

    def _expect(self, pattern: re.Pattern[bytes], at: int) -> re.Match[bytes]:
        if match := pattern.match(self._data, at):
            return match
        raise NotPlainError

    def _table(self, at: int) -> Any:
        """Note the offsets in one table, unless a later table gave them. Returns its trailer."""
        at = self._expect(_TABLE, at).end()
        while section := _SECTION.match(self._data, at):
            first, count = int(section[1]), int(section[2])
            at = section.end() + count * _ROW_LENGTH
            rows = _ROW.findall(self._data, section.end(), at)
            for number, (offset, kind) in zip(range(first, first + count), rows, strict=True):
                self._offsets.setdefault(number, int(offset) if kind == b"n" else None)
        return self._value(self._expect(_TRAILER, at).end())[0]

    def _value(self, at: int) -> tuple[Any, int]:
        """The value that begins here, and where it ends. Strings and keywords stay as written."""
        token = self._expect(_TOKEN, at)
        kind, at = token.lastgroup, token.end()
        text = token[kind or 0]
        if kind == "name":
            return unescaped(text).decode("ascii"), at
        if kind == "reference":
            return _Reference(int(text), self), at
        if kind == "number":
            return float(text) if b"." in text else int(text), at
        if kind == "other":
            return text, at
        if kind == "end":
            return _END, at
        items = []
        item, at = self._value(at)
        while item is not _END:
            items.append(item)
            item, at = self._value(at)
        if kind == "array":
            return items, at
        return _Dictionary(zip(items[::2], items[1::2], strict=True)), at
