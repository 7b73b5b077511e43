"""Pages to a press file: PDF/X-1a:2003, or PDF/X-4 when there is a profile to embed."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from html import escape
from io import BytesIO
from typing import Any
from uuid import UUID

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDate,
    PDFDictionary,
    PDFInfo,
    PDFObject,
    PDFStream,
    PDFString,
)

from deckgen.drawing.shapes import Fill, Group, Page, Shape, Stamp, Text, TextStyle, place
from deckgen.drawing.typeface import kerning, text_face, text_start
from deckgen.render.icc import Profile
from deckgen.render.pdf import new_canvas, paint_pages, with_content_id
from deckgen.render.separations import Separations

_XMP = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about=""
 xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdf="http://ns.adobe.com/pdf/1.3/"
 xmlns:pdfxid="http://www.npes.org/pdfx/ns/id/"
 xmlns:xmp="http://ns.adobe.com/xap/1.0/"
 xmlns:xmpMM="http://ns.adobe.com/xap/1.0/mm/">
<dc:format>application/pdf</dc:format>
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>
{creator}<pdf:Producer>deckgen</pdf:Producer>
<pdf:Trapped>False</pdf:Trapped>
<pdfxid:GTS_PDFXVersion>PDF/X-4</pdfxid:GTS_PDFXVersion>
<xmp:CreatorTool>deckgen</xmp:CreatorTool>
<xmp:CreateDate>{date}</xmp:CreateDate>
<xmp:ModifyDate>{date}</xmp:ModifyDate>
<xmp:MetadataDate>{date}</xmp:MetadataDate>
<xmpMM:DocumentID>{uuid}</xmpMM:DocumentID>
<xmpMM:InstanceID>{uuid}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""
_NO_UUID = f"uuid:{UUID(int=0)}"  # stands in the XMP until the file's digest is known


class _Info(PDFInfo):
    """The document's information with PDF/X's own key, and without empty entries."""

    def __init__(self, title: str, author: str, version: str) -> None:
        self._texts = {"Title": title, "Author": author, "GTS_PDFXVersion": version}

    def format(self, document: Any) -> bytes:
        texts = self._texts | {"Creator": "deckgen", "Producer": "deckgen"}
        date = PDFDate(document._timeStamp)
        dated = {"CreationDate": date, "ModDate": date, "Trapped": "/False"}
        return PDFDictionary(_strings(texts) | dated).format(document)


class _Xmp(PDFObject):
    """Not compressed, so that a program which knows nothing of PDF can find it."""

    def __init__(self, title: str, author: str) -> None:
        self._title, self._author = escape(title), escape(author)

    def format(self, document: Any) -> bytes:
        creator = f"<dc:creator><rdf:Seq><rdf:li>{self._author}</rdf:li></rdf:Seq></dc:creator>\n"
        xmp = _XMP.format(
            title=self._title,
            creator=creator if self._author else "",
            date=datetime.fromtimestamp(document._timeStamp.t, UTC).isoformat(),
            uuid=_NO_UUID,
        ).encode()
        head = b"<< /Type /Metadata /Subtype /XML /Length %d >>" % len(xmp)
        return b"%b\nstream\n%b\nendstream\n" % (head, xmp)


def write_pdfx(
    pages: Iterable[Page],
    title: str,
    author: str = "",
    profile: Profile | None = None,
    spots: bool = True,
) -> bytes:
    """Every page needs its trim and bleed boxes. Lettering is outlined, so no font is needed.

    Without `spots`, spot inks print as their CMYK recipes.
    """
    file, separations = BytesIO(), Separations(spots)
    canvas: Any = new_canvas(file, title, author, None)
    paint_pages(canvas, _outlined(pages), separations)
    document, catalogue = canvas._doc, canvas._doc.Catalog
    for page in document.Pages.pages:
        page.Trans = None  # ReportLab's empty slide transition
        page.check_format(document)  # which gives it its resources
        vars(page.Resources).update(separations.resources(page.stream, document))
    document.info = _Info(title, author, "PDF/X-4" if profile else "PDF/X-1a:2003")
    catalogue.__NoDefault__ = [*catalogue.__NoDefault__, "OutputIntents"]  # the keys that it writes
    catalogue.OutputIntents = PDFArray([document.Reference(_output_intent(profile))])
    if profile:
        catalogue.Metadata = _Xmp(title, author)
    else:
        document._pdfVersion = (1, 4)
        catalogue.ViewerPreferences = None  # PrintScaling came after PDF 1.4
    canvas.save()
    pdf = file.getvalue()
    uuid = UUID(bytes=hashlib.sha256(pdf).digest()[:16], version=5)
    return with_content_id(pdf.replace(f"{_NO_UUID}</x".encode(), f"uuid:{uuid}</x".encode()))


def _outlined(pages: Iterable[Page]) -> list[Page]:
    letter = cache(_letter)

    @cache
    def stamp(original: Stamp) -> Stamp:
        return Stamp(shapes(original.children), original.bounds)

    def shape(original: Shape) -> Shape:
        match original:
            case Text():
                return _letters(original, letter)
            case Group():
                return replace(original, children=shapes(original.children))
            case Stamp():
                return stamp(original)
        return original

    def shapes(originals: tuple[Shape, ...]) -> tuple[Shape, ...]:
        return tuple(map(shape, originals))

    return [replace(page, shapes=shapes(page.shapes)) for page in pages]


def _letters(text: Text, stamp_of: Callable[[str, TextStyle, float], Stamp | None]) -> Group:
    """A stamp for each letter, which makes a page of prose a tenth the size."""
    face = text_face(text.style)
    x, y = text_start(text, face.width(text.text, text.size, text.tracking)), text.baseline[1]
    letters = []
    for letter, kern in zip(text.text, kerning(text.text, text.style), strict=True):
        if stamp := stamp_of(letter, text.style, text.size):
            letters.append(place(stamp, (x, y)))
        x += face.width(letter, text.size) + kern * text.size + text.tracking
    return Group(tuple(letters), ink=text.ink)


def _letter(letter: str, style: TextStyle, size: float) -> Stamp | None:
    outline = text_face(style).outline(letter, size)
    return Stamp((Fill(outline),), outline.bounds.grown(size / 10)) if outline else None


def _output_intent(profile: Profile | None) -> PDFDictionary:
    intent: dict[str, Any] = {"Type": "/OutputIntent", "S": "/GTS_PDFX"}
    if profile:
        intent["DestOutputProfile"] = PDFStream(PDFDictionary({"N": 4}), profile.data)
        condition = {
            "OutputConditionIdentifier": "Custom",
            "OutputCondition": profile.name,
            "Info": profile.name,
        }
    else:
        # A registered printing condition needs no embedded profile.
        condition = {
            "OutputConditionIdentifier": "FOGRA39",
            "OutputCondition": "Offset printing on coated paper",
            "Info": "FOGRA39",
            "RegistryName": "http://www.color.org",
        }
    return PDFDictionary(intent | _strings(condition))


def _strings(texts: dict[str, str]) -> dict[str, Any]:
    return {key: PDFString(text) for key, text in texts.items() if text}
