"""The XML of an SVG file as a small tree. Nothing outside the file is ever opened."""

from __future__ import annotations

import codecs
import re
from collections import Counter
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat

from deckgen.artwork import limits
from deckgen.artwork.limits import Budget
from deckgen.errors import ArtworkError
from deckgen.names import quoted

SAVE_AGAIN = "Open it in a drawing program and save it again as plain SVG."
_SVG_NAMESPACE = "http://www.w3.org/2000/svg"


class Element:
    """`tag` is bare for SVG's own elements and empty for those of any other namespace."""

    __slots__ = ("attributes", "children", "href", "parent", "tag", "text")

    def __init__(self, tag: str, attributes: dict[str, str], parent: Element | None) -> None:
        self.tag = tag
        self.attributes = attributes
        self.parent = parent
        self.children: list[Element] = []
        self.text = ""
        prefixed = (value for name, value in attributes.items() if name.endswith(":href"))
        self.href = attributes.get("href") or next(prefixed, None)


class _Open(NamedTuple):
    element: Element
    namespaces: dict[str, str]
    text: list[str]


class Document:
    def __init__(self, data: bytes, budget: Budget) -> None:
        self._source = _decode(data).lstrip()
        self._budget = budget
        self._open: list[_Open] = []
        self._ids: dict[str, Element] = {}
        self.elements: list[Element] = []
        self._parse()
        self.root = self.elements[0]
        if self.root.tag != "svg":
            raise ArtworkError("It is XML or HTML, but not SVG.", SAVE_AGAIN)

    def has(self, reference: str) -> bool:
        limits.VALUE_LENGTH.check(len(reference))
        return unquote(reference.strip())[1:] in self._ids

    def find(self, reference: str) -> Element:
        """The element that `#id` names."""
        limits.VALUE_LENGTH.check(len(reference))
        reference = unquote(reference.strip())
        if not reference.startswith("#"):
            raise external_reference(reference)
        if reference[1:] not in self._ids:
            raise ArtworkError(f"It refers to {quoted(reference)}, which it lacks.", SAVE_AGAIN)
        return self._ids[reference[1:]]

    def _parse(self) -> None:
        # Counted ahead too, since expat reads a whole tag before it reports any of it.
        limits.ATTRIBUTES.check(self._source.count('="') + self._source.count("='"))
        # Expat's own namespace mode rejects markup copied from a web page, which declares none.
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.EntityDeclHandler = self._entity
        parser.AttlistDeclHandler = _attribute_list
        parser.ProcessingInstructionHandler = _instruction
        try:
            parser.Parse(self._source, True)
        except expat.ExpatError as error:
            raise ArtworkError(f"Its XML is damaged or cut short: {error}.", SAVE_AGAIN) from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        limits.ELEMENTS.check(len(self.elements) + 1)
        limits.NESTING.check(len(self._open) + 1)
        self._budget.spend(limits.ATTRIBUTES, len(attributes))
        parent = self._open[-1].element if self._open else None
        declared = {key[6:]: uri for key, uri in attributes.items() if key.startswith("xmlns:")}
        if "xmlns" in attributes:
            declared[""] = attributes["xmlns"]
        prefix, _, tag = name.rpartition(":")
        scopes = (declared, *(above.namespaces for above in reversed(self._open)))
        namespace = next((scope[prefix] for scope in scopes if prefix in scope), prefix)
        element = Element(tag if namespace in ("", _SVG_NAMESPACE) else "", attributes, parent)
        if parent:
            parent.children.append(element)
        if "id" in attributes:
            self._ids.setdefault(attributes["id"], element)
        self.elements.append(element)
        self._open.append(_Open(element, declared, []))

    def _end(self, _name: str) -> None:
        element, _, text = self._open.pop()
        element.text = "".join(text).strip()

    def _characters(self, text: str) -> None:
        self._open[-1].text.append(text)

    @cached_property
    def _entity_uses(self) -> Counter[str]:
        self._budget.spend(limits.ATTRIBUTES, self._source.count("&"))
        return Counter(re.findall(r"&([^&;\s]+);", self._source))

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        """Allow plain abbreviations, as Illustrator writes, and pay for them before they expand."""
        if value is None:
            raise external_reference(f"&{name};")
        if is_parameter or re.search(r"&(?!amp;|lt;|gt;|quot;|apos;|#)", value):
            raise ArtworkError("It builds XML entities out of other entities.", SAVE_AGAIN)
        self._budget.spend(limits.ENTITIES)
        self._budget.spend(limits.ENTITY_TEXT, len(value) * self._entity_uses[name])


def external_reference(target: str) -> ArtworkError:
    return ArtworkError(
        f"It has an external reference, {quoted(target)}, and those are never followed.",
        "Copy what it needs into the file itself.",
    )


def _attribute_list(*_: object) -> None:
    raise ArtworkError("Its DOCTYPE declares attributes (ATTLIST).", SAVE_AGAIN)


def _instruction(target: str, _: str) -> None:
    if target == "xml-stylesheet":
        raise external_reference(target)


def _decode(data: bytes) -> str:
    """Trust the bytes before the declaration: editors change an encoding and leave its label."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-be" if data[0] == 0 else "utf-16-le", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Only titles and ids go beyond ASCII, and ids need only stay distinct.
        return data.removeprefix(codecs.BOM_UTF8).decode("latin-1")
