"""Each test breaks one property of a good file."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, FloatObject, NameObject, RectangleObject
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import Ink
from deckgen.drawing.shapes import Fill, Page, Stamp
from deckgen.render.icc import Profile
from deckgen.render.pdfx import write_pdfx
from deckgen.render.preflight import preflight
from tests.render.icc_helper import profile_bytes

MEDIA, TRIM = Box(0, 0, 66, 96), Box(3, 3, 63, 93)
PROFILE = Profile("Test press", profile_bytes())


def press_file(cmyk=(60, 60, 60, 60), profile=None):
    inner = Stamp((Fill(rectangle(TRIM), Ink("#000000", cmyk)),), MEDIA)
    pages = [Page(66, 96, shapes, TRIM, MEDIA) for shapes in ((), (Stamp((inner,), MEDIA),))]
    return write_pdfx(pages, "Rodji", profile=profile)


def codes_after(change, profile=None):
    original = press_file(profile=profile)
    writer = PdfWriter(clone_from=BytesIO(original))
    writer.pdf_header = original[:8].decode()
    change(writer)
    writer.write(file := BytesIO())
    return {problem.code for problem in preflight(file.getvalue())}


def innermost_form(writer):
    owner = writer.pages[1]
    while forms := owner["/Resources"].get("/XObject"):
        owner = next(iter(forms.values())).get_object()
    return owner


def entries(**values):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})


@pytest.mark.parametrize("profile", [None, PROFILE])
def test_a_good_file_passes(profile):
    assert preflight(press_file(profile=profile)) == []
    assert codes_after(lambda writer: None, profile) == set()


def test_ink_over_the_limit():
    (problem,) = preflight(press_file((60, 60, 60, 61)))
    assert str(problem) == "page 2: 241% of ink is over the limit of 240%"


@pytest.mark.parametrize(
    ("content", "codes"),
    [
        (b"1 0 0 rg", {"colour"}),
        (b"q\n0 0 1 RG\nQ", {"colour"}),
        (b"/DeviceRGB cs 1 0 0 sc", {"colour"}),
        (b"/DeviceCMYK CS 1 1 1 0 SCN", {"ink"}),
        (b"0.5 g /DeviceGray cs 1 sc", set()),
        (b"% 1 0 0 rg\nBT (1 0 0 rg \\) 1 1 1 1 k) Tj ET", set()),
    ],
)
def test_colour_deep_inside_a_form(content, codes):
    def repaint(writer):
        form = innermost_form(writer)
        form[NameObject("/Filter")] = NameObject("/FlateDecode")
        form.set_data(content)

    assert codes_after(repaint) == codes


@pytest.mark.parametrize("box", ["/TrimBox", "/BleedBox"])
def test_a_missing_box(box):
    assert codes_after(lambda writer: writer.pages[1].pop(box)) == {"box"}


def test_a_trim_outside_the_bleed():
    small = entries(BleedBox=RectangleObject((20, 20, 100, 100)))
    assert codes_after(lambda writer: writer.pages[0].update(small)) == {"box"}


@pytest.mark.parametrize(
    ("resources", "code"),
    [
        (entries(Font=entries(F9=entries(BaseFont=NameObject("/Helvetica")))), "font"),
        (entries(ExtGState=entries(G=entries(ca=FloatObject(0.5)))), "transparency"),
        (entries(ExtGState=entries(G=entries(BM=NameObject("/Multiply")))), "transparency"),
        (entries(ExtGState=entries(G=entries(SMask=entries()))), "transparency"),
    ],
)
def test_forbidden_resources(resources, code):
    assert codes_after(lambda writer: innermost_form(writer)["/Resources"].update(resources)) == {
        code
    }


@pytest.mark.parametrize(
    ("change", "profile", "code"),
    [
        (lambda writer: writer.root_object.pop("/OutputIntents"), None, "output-intent"),
        (lambda writer: writer.add_metadata({"/Trapped": "False"}), None, "metadata"),
        (lambda writer: writer.add_metadata({"/Title": ""}), None, "metadata"),
        (lambda writer: writer.add_metadata({"/GTS_PDFXVersion": "PDF/X-9"}), None, "version"),
        (lambda writer: setattr(writer, "pdf_header", "%PDF-1.7"), None, "version"),
        (lambda writer: writer.root_object.update(entries(AA=entries())), None, "interactive"),
        (lambda writer: writer.root_object.pop("/Metadata"), PROFILE, "metadata"),
        (lambda writer: None, Profile("Screen", profile_bytes(space=b"RGB ")), "output-intent"),
    ],
)
def test_document_rules(change, profile, code):
    assert codes_after(change, profile) == {code}


def test_an_ordinary_pdf_fails_for_each_of_its_reasons():
    canvas = Canvas(file := BytesIO())
    canvas.drawString(10, 10, "Rodji")
    canvas.drawImage(ImageReader(Image.new("RGBA", (2, 2), (9, 0, 0, 99))), 0, 0, mask="auto")
    canvas.save()
    codes = {problem.code for problem in preflight(file.getvalue())}
    assert codes >= {"version", "output-intent", "box", "font", "colour", "transparency"}


def test_a_truncated_file():
    assert [problem.code for problem in preflight(press_file()[:900])] == ["unreadable"]
