"""Spot colours that instruct a machine and print nothing: die lines, creases and guides.

PDFium does not tell a colour's name. So in a copy of the file each such colour is redefined as a
key colour, by which the objects that use it are then known.
"""

import re
import unicodedata
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING, Any, BinaryIO

from deckgen.process import quiet_logger
from deckgen.validate.model.surface import Rgb
from deckgen.validate.readers.pdf.plain import resolved

if TYPE_CHECKING:
    from pypdf import PdfWriter
    from pypdf.generic import DictionaryObject

DIE_KEY: Rgb = (253, 2, 251)
GUIDE_KEY: Rgb = (2, 253, 251)

_CUTTING = "cut|die|knife|trim|stanz|schneid|schnitt|decoupe|coupe|troquel|corte|fustella|stans"
_GUIDING = "crease|creasing|fold|score|perf|bleed|safe|guide|dimension|technical|rill|rainage"
_JOINING = (
    "cont(?:ou|o)?r|kontur|thru|through|kiss|out|line|linie|ligne|path|ter|ting|shape|forme?|de"
    "|spot|colou?r|area|zone|oration|ty|e|s|w"
)
# The whole name must be made of such words, so that "Woodcut Red" stays an ink.
_WORDS = re.compile(f"{_CUTTING}|{_GUIDING}|{_JOINING}")
_LONGEST_NAME = 40  # letters; bounds the work of matching
_TECHNICAL = re.compile(f"(?:{_WORDS.pattern})+")


def key_for(name: str) -> Rgb | None:
    """The key colour for a spot colour of this name, or None if it is an ink."""
    letters = re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())
    if len(letters) > _LONGEST_NAME or not _TECHNICAL.fullmatch(letters):
        return None
    guides, cuts = re.search(_GUIDING, letters), re.search(_CUTTING, letters)
    # Roland's PerfCutContour cuts right through, leaving only small bridges.
    if cuts and (not guides or guides[0] == "perf"):
        return DIE_KEY
    return GUIDE_KEY if guides else None


def technical_colours(holder: Any) -> Iterator[tuple[Any, Rgb]]:
    """Each such colour space in the resources of a page or form, with its key colour."""
    try:
        spaces = holder["/Resources"]["/ColorSpace"].values()
    except (KeyError, TypeError, AttributeError):
        return
    for reference in spaces:
        space = resolved(reference)
        match space:
            case ["/Separation" | "/DeviceN", names, _, _, *_]:
                names = resolved(names)
                name, *others = names if isinstance(names, list) and names else [names]
                if not others and (key := key_for(str(name))):
                    yield space, key


def with_key_colours(file: BinaryIO) -> BytesIO | None:
    """A copy of the PDF with those colours redefined, or None if pypdf cannot write one."""
    from pypdf import PdfWriter
    from pypdf.generic import NameObject

    try:
        with quiet_logger("pypdf"):
            writer = PdfWriter(clone_from=file)
            for holder in _pages_and_forms(writer):
                for space, key in technical_colours(holder):
                    space[2:4] = NameObject("/DeviceRGB"), _constant(key)
            copy = BytesIO()
            writer.write(copy)
    except Exception:  # on a damaged file pypdf raises errors of many built-in types
        return None
    return copy


def _pages_and_forms(writer: "PdfWriter") -> Iterator[Any]:
    waiting: list[Any] = list(writer.pages)
    seen = set()
    while waiting:
        holder = waiting.pop()
        if id(holder) not in seen:
            seen.add(id(holder))
            yield holder
            try:
                waiting += (form.get_object() for form in holder["/Resources"]["/XObject"].values())
            except (KeyError, TypeError, AttributeError):
                continue


def _constant(colour: Rgb) -> "DictionaryObject":
    """A tint transform that gives one colour at any tint."""
    from pypdf.generic import ArrayObject, DictionaryObject, FloatObject, NameObject, NumberObject

    parts = ArrayObject(FloatObject(part / 255) for part in colour)
    entries = {
        "/FunctionType": NumberObject(2),
        "/Domain": ArrayObject([NumberObject(0), NumberObject(1)]),
        "/N": NumberObject(1),
        "/C0": parts,
        "/C1": parts,
    }
    return DictionaryObject({NameObject(key): value for key, value in entries.items()})
