import re
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from deckgen.cli import main
from deckgen.cli.export_press import _press_deck
from deckgen.documents.leaflet import FOLDED_THICKNESS
from deckgen.documents.settings import DocumentSettings
from deckgen.drawing.inks import Ink
from deckgen.drawing.shapes import Text
from deckgen.locales import Language
from deckgen.press.box import Label
from deckgen.press.order_sheet import order_page
from deckgen.press.run import press_run
from deckgen.render.pdf_text import width_of
from deckgen.render.preflight import preflight
from deckgen.sheets.paper import LETTER
from deckgen.sheets.press import PressOrder, PressSetup
from tests.pictures import deck_art, pdf_picture, pdf_text, placed

PRESS_FILES = ["rodji-box.pdf", "rodji-cards.pdf", "rodji-leaflet.pdf", "rodji-reference.pdf"]


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    """The summary and the files, written over an earlier run's mask."""
    folder = tmp_path_factory.mktemp("press")
    (folder / "rodji-box-foil.pdf").touch()
    words = "export press --style modern --copies 250 --barcode 4006381333931 --out"
    result = CliRunner().invoke(main, [*words.split(), str(folder)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    (folder / "rodji-box-foil.pdf").unlink()
    return " ".join(result.output.split()), {p.name: p.read_bytes() for p in folder.iterdir()}


def sizes(pdf, box):
    pages = PdfReader(BytesIO(pdf)).pages
    boxes = [[float(side) * 25.4 / 72 for side in page[box]] for page in pages]
    return [(round(right - left, 2), round(top - foot, 2)) for left, foot, right, top in boxes]


def test_the_folder_is_whole_measured_and_preflighted(exported):
    summary, files = exported
    assert sorted(files) == sorted([*PRESS_FILES, "rodji-order.pdf"])
    assert [preflight(files[name]) for name in PRESS_FILES] == [[]] * 4
    assert summary.count("pass: frame 60.0 × 90.0 mm, border 0.0 mm") == 2
    assert "Do not send rodji-box-foil.pdf" in summary


@pytest.mark.parametrize(
    ("name", "count", "trim"),
    [
        ("rodji-cards.pdf", 37, (60, 90)),
        ("rodji-reference.pdf", 2, (60, 90)),
        ("rodji-leaflet.pdf", 2, (177, 176)),
        ("rodji-box.pdf", 1, (165.32, 152.32)),
    ],
)
def test_each_file_has_its_own_size_and_3_mm_of_bleed(exported, name, count, trim):
    pdf = exported[1][name]
    assert sizes(pdf, "/TrimBox") == [trim] * count
    assert sizes(pdf, "/BleedBox") == [pytest.approx((trim[0] + 6, trim[1] + 6))] * count


def test_the_dies_are_overprinting_spots(exported):
    (page,) = PdfReader(BytesIO(exported[1]["rodji-box.pdf"])).pages
    resources, content = page["/Resources"], page.get_contents().get_data().decode()
    plates = {key: space.get_object()[1] for key, space in resources["/ColorSpace"].items()}
    overprinted = re.findall(r"(/\w+) CS 1 SCN /Overprint gs", content)
    assert [plates[key] for key in overprinted] == ["/Crease", "/CutContour"]
    assert resources["/ExtGState"]["/Overprint"]["/OP"].value is True


def test_the_barcode_reads_back(exported):
    cv2 = pytest.importorskip("cv2")

    picture = np.asarray(pdf_picture(exported[1]["rodji-box.pdf"], dpi=400).convert("L"))
    base = picture[round(123 * 400 / 25.4) : round(143 * 400 / 25.4), 700:1300]
    corners = np.array([[[0, 220], [0, 90], [599, 90], [599, 220]]], np.float32)
    assert cv2.barcode.BarcodeDetector().decode(base, corners)[0] == "4006381333931"


def test_the_order_says_what_the_files_hold(exported):
    order = exported[1]["rodji-order.pdf"]
    text = " ".join(pdf_text(order).split())
    assert sizes(order, "/MediaBox") == [(210, 297)]
    for fact in (
        *PRESS_FILES,
        "250",
        "60 × 90 mm (2.36 × 3.54 in), plus 3 mm of bleed",
        "62 × 92 × 15.2 mm",
        "165.3 × 152.3 mm",
        "36 faces, then the back",
        "radius 3 mm",
        "0.32 mm thick",
        "C 3 · M 94 · Y 78 · K 39",
        "PDF/X-1a:2003 rules for FOGRA39",
    ):
        assert fact in text
    assert "oil" not in text


def test_small_type_is_on_the_black_plate_and_the_box_holds_the_leaflet():
    run = press_run(deck_art(style="modern"), PressSetup(), DocumentSettings(), 0.3, Label())
    assert {page.palette.text.cmyk for page in run.leaflet + run.reference} == {(0, 0, 0, 100)}
    assert run.dieline.depth >= 38 * 0.3 + FOLDED_THICKNESS + 2


def test_the_fullest_order_stays_on_its_page():
    plain = deck_art().design.palette
    inks = {
        name: Ink("#808080", getattr(plain, name).cmyk, f"{name} <ink> " * 5)
        for name in ("red", "green", "mauve", "accent", "ground")
    }
    art = deck_art(style="modern", palette=replace(plain, **inks), maker="M" * 60)
    settings = DocumentSettings(Language("fr"), paper=LETTER)
    run = press_run(art, PressSetup(order=PressOrder.SEPARATE), settings, 0.32, Label())
    run = replace(run, card_masks=run.cards, box_mask=run.box)
    (whole,) = order_page(run, None).shapes
    texts = [(text, at) for text, at in placed(whole) if isinstance(text, Text)]
    own = [(text, at) for text, at in texts if at.a == whole.transform.a and text.align == "left"]
    assert len(own) > 70
    for text, at in own:
        x, y = at.apply(text.baseline)
        assert x + at.a * width_of(text) < 215.9 - 16
        assert y < 279.4 - 12


@pytest.mark.parametrize(
    ("toml", "flag", "border"),
    [
        (None, None, 0),
        ('symbol = "dragon"\nlayout = "fold"', None, 0),
        ("border = 1.5", None, 1.5),
        ("bordure = 1.5", None, 1.5),
        ("border = 1.5", "0", "0"),
        (None, "1.5", "1.5"),
    ],
)
def test_it_is_borderless_unless_a_border_is_asked_for(run, toml, flag, border):
    if toml:
        Path("deck.toml").write_text(toml)
    deck = _press_deck(None, None, {"border": flag})
    assert (deck.border, deck.layout, deck.out) == (border, "duplex", Path("output/press"))


def test_a_fresh_deck_file_asks_for_no_border(run):
    run("init")
    assert _press_deck(None, None, {"border": None}).border == 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--barcode", "4006381333932"], "check digit"),
        (["--barcode", "12"], "13 digits"),
        (["--address", "x" * 33], "at most 32"),
        (["--address", "x"] * 4, "at most 3 times"),
        (["--address", "東京"], "--text-font"),
    ],
)
def test_a_bad_label_is_refused_and_nothing_is_written(run, words, message):
    result = run("export", "press", *words)
    assert (result.exit_code, Path("output").exists()) == (2, False)
    assert message in " ".join(result.output.split())


def test_foil_without_skia_says_why(run, monkeypatch):
    monkeypatch.setattr("deckgen.press.run.has_skia", lambda: False)
    assert "skia-pathops" in run("export", "press", "--foil", "--style", "modern").output
