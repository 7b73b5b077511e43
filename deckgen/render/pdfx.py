"""Pages to a press file: PDF/X-1a:2003, or PDF/X-4 when there is a profile to embed."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from html import escape
from io import BytesIO
from uuid import UUID

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

from deckgen.drawing.shapes import Fill, Group, Page, Shape, Stamp, Text
from deckgen.drawing.typeface import text_outline
from deckgen.render.icc import Profile
from deckgen.render.pdf import with_content_id, write_pdf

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
<xmpMM:DocumentID>uuid:{uuid}</xmpMM:DocumentID>
<xmpMM:InstanceID>uuid:{uuid}</xmpMM:InstanceID>
<xmpMM:VersionID>1</xmpMM:VersionID>
<xmpMM:RenditionClass>default</xmpMM:RenditionClass>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>
<?xpacket end="w"?>"""


def write_pdfx(
    pages: Iterable[Page], title: str, author: str = "", profile: Profile | None = None
) -> bytes:
    """Every page needs its trim and bleed boxes. Lettering is outlined, so no font is needed."""
    plain = write_pdf(_outlined(pages), title, author=author, cmyk=True)
    if profile:  # the ID must tell two profiles apart, and pypdf's own IDs do not repeat
        plain = with_content_id(profile.data + plain)[len(profile.data) :]
    writer = PdfWriter(clone_from=BytesIO(plain))
    writer.pdf_header = "%PDF-1.6" if profile else "%PDF-1.4"
    for page in writer.pages:
        page.pop("/Trans", None)  # ReportLab's empty slide transition

    info = writer._info
    assert info is not None
    for key in [key for key, value in info.items() if value == ""]:
        del info[key]
    version = "PDF/X-4" if profile else "PDF/X-1a:2003"
    info.update(_entries(GTS_PDFXVersion=version, Producer="deckgen", Trapped=NameObject("/False")))

    intent = writer._add_object(_output_intent(writer, profile))
    writer.root_object.update(_entries(OutputIntents=ArrayObject([intent])))
    if profile:
        assert writer.metadata is not None
        assert writer.metadata.creation_date is not None
        creator = f"<dc:creator><rdf:Seq><rdf:li>{escape(author)}</rdf:li></rdf:Seq></dc:creator>\n"
        xmp = _XMP.format(
            title=escape(title),
            creator=creator if author else "",
            date=writer.metadata.creation_date.isoformat(),
            uuid=UUID(bytes=hashlib.sha256(plain).digest()[:16], version=5),
        )
        stream = _stream(xmp.encode(), Type=NameObject("/Metadata"), Subtype=NameObject("/XML"))
        writer.root_object.update(_entries(Metadata=writer._add_object(stream)))

    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def _outlined(pages: Iterable[Page]) -> list[Page]:
    @cache
    def stamp(original: Stamp) -> Stamp:
        return Stamp(shapes(original.children), original.bounds)

    def shape(original: Shape) -> Shape:
        match original:
            case Text():
                return Fill(text_outline(original), original.ink)
            case Group():
                return replace(original, children=shapes(original.children))
            case Stamp():
                return stamp(original)
        return original

    def shapes(originals: tuple[Shape, ...]) -> tuple[Shape, ...]:
        return tuple(map(shape, originals))

    return [replace(page, shapes=shapes(page.shapes)) for page in pages]


def _output_intent(writer: PdfWriter, profile: Profile | None) -> DictionaryObject:
    intent = _entries(Type=NameObject("/OutputIntent"), S=NameObject("/GTS_PDFX"))
    if profile:
        embedded = _stream(profile.data, N=NumberObject(4)).flate_encode(level=1)
        condition = _entries(
            OutputConditionIdentifier="Custom",
            OutputCondition=profile.name,
            Info=profile.name,
            DestOutputProfile=writer._add_object(embedded),
        )
    else:
        # A registered printing condition needs no embedded profile.
        condition = _entries(
            OutputConditionIdentifier="FOGRA39",
            OutputCondition="Offset printing on coated paper",
            Info="FOGRA39",
            RegistryName="http://www.color.org",
        )
    return DictionaryObject(intent | condition)


def _stream(data: bytes, **entries: PdfObject) -> DecodedStreamObject:
    stream = DecodedStreamObject()
    stream.set_data(data)
    stream.update(_entries(**entries))
    return stream


def _entries(**entries: PdfObject | str) -> dict[NameObject, PdfObject]:
    return {
        NameObject(f"/{key}"): value if isinstance(value, PdfObject) else TextStringObject(value)
        for key, value in entries.items()
    }
