"""The quick reader of plain PDFs agrees with pypdf, and leaves it whatever is not plain."""

import subprocess
import sys
from io import BytesIO

import pypdfium2
import pytest
from pypdf import PdfReader, PdfWriter
from pypdf.generic import FloatObject, NameObject
from reportlab import rl_config
from reportlab.lib.colors import CMYKColorSep

from deckgen.validate.readers.pdf.index import index_pages, index_plain
from tests.validate.specimens import Card, Pdf, card_pdf, check


@pytest.fixture(autouse=True)
def _streams_are_only_deflated(monkeypatch):
    monkeypatch.setattr(rl_config, "useA85", 0)


def with_forms(dots=120):
    """Two like pages and another, of a card in a form that holds the form of a dot many times."""
    pdf = Pdf()
    pdf.canvas.beginForm("dot", -1, -1, 1, 1)
    pdf.canvas.circle(0, 0, 0.5, stroke=0, fill=1)
    pdf.canvas.endForm()
    pdf.canvas.beginForm("card", 0, 0, 63, 93)
    Card().draw(pdf.canvas)
    for dot in range(dots):
        pdf.canvas.saveState()
        pdf.canvas.translate(10 + dot % 20 * 2, 50 + dot // 20 * 2)
        pdf.canvas.doForm("dot")
        pdf.canvas.restoreState()
    pdf.canvas.endForm()
    for shift in (0, 0, 1):
        with pdf.page((63, 93)) as canvas:
            canvas.translate(shift, 0)
            canvas.doForm("card")
    return pdf.bytes()


def rewritten(change):
    writer, file = PdfWriter(clone_from=PdfReader(BytesIO(with_forms()))), BytesIO()
    change(writer)
    writer.write(file)
    return file.getvalue()


def inherit_resources(writer):
    for page in writer.pages:
        page["/Parent"][NameObject("/Resources")] = page.pop("/Resources")


def double_the_unit(writer):
    writer.pages[1][NameObject("/UserUnit")] = FloatObject(2)


def die_line(canvas):
    canvas.setStrokeColor(CMYKColorSep(0, 1, 0, 0, spotName="Die Line"))
    canvas.rect(5, 5, 63, 93)


def facts(entries):
    digests = [entry.digest for entry in entries]
    return [(digests.index(e.digest), e.unit, e.content, e.whole, e.recropped) for e in entries]


@pytest.mark.parametrize(
    ("make", "repeats"),
    [
        (with_forms, [0, 0, 2]),
        (lambda: rewritten(inherit_resources), [0, 0, 2]),
        (lambda: rewritten(double_the_unit), [0, 1, 2]),
        (lambda: index_plain(with_forms(), 3)[1], [0, 0, 2]),  # it has two tables
        (lambda: card_pdf(margin=5, extra=die_line), [0]),
    ],
)
def test_it_finds_what_pypdf_does(make, repeats):
    data = make()
    found = facts(index_plain(data, len(repeats))[0])
    assert found == facts(index_pages(BytesIO(data), len(repeats)))
    assert [first for first, *_ in found] == repeats


def test_forms_are_inflated_and_draw_the_same():
    data = with_forms()
    entries, inflated = index_plain(data, 3)
    assert (entries[0].content.forms, entries[0].content.text_depth) == (121, 1)
    assert (data.count(b"/FormXob.dot Do"), inflated.count(b"/FormXob.dot Do")) == (0, 120)
    assert len(PdfReader(BytesIO(inflated), strict=True).pages) == 3
    pictures = []
    for each in (data, inflated):
        with pypdfium2.PdfDocument(each) as document:
            pictures.append(document[2].render(scale=2).to_pil().tobytes())
    assert pictures[0] == pictures[1]
    assert [card.verdict for card in check(data).cards] == ["pass", "pass", "fail"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: with_forms().replace(b"startxref\n", b"startxref\n1"),
        lambda: with_forms().replace(b"/Length ", b"/Length 1"),
        lambda: rewritten(lambda writer: writer.encrypt("", "owner", algorithm="RC4-128")),
    ],
)
def test_other_files_are_still_measured(make):
    data = make()
    assert index_plain(data, 3) is None
    assert [card.verdict for card in check(data).cards] == ["pass", "pass", "fail"]


def test_a_plain_drawing_loads_neither_pypdf_nor_what_scans_need(tmp_path):
    (tmp_path / "cards.pdf").write_bytes(with_forms())
    program = """
import sys, deckgen
print(deckgen.validate_file(sys.argv[1]).message)
print({"pypdf", "deckgen.validate.locate.scans"} & set(sys.modules))
"""
    command = [sys.executable, "-c", program, tmp_path / "cards.pdf"]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["1 of 3 cards fails", "set()"]
