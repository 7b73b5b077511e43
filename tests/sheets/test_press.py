from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from deckgen.drawing.inks import Ink
from deckgen.drawing.palette import DEFAULT_PALETTE
from deckgen.errors import OutputError
from deckgen.sheets.press import (
    PressOrder,
    PressSetup,
    press_advice,
    press_files,
    unused_press_notices,
)
from tests.pictures import deck_art
from tests.sheets.helper import pixels


def cards_pdf(border=1.5, **settings):
    return press_files(deck_art(border=border), PressSetup(**settings), "Rodji")["rodji-cards.pdf"]


def millimetres(box):
    return [round(float(side) * 25.4 / 72, 3) for side in box]


def initials(pdf):
    """Each page's band, as Red, Green, Mauve or Back."""
    bands = [picture[48, 4].astype(int) for picture in pixels(pdf, 1)]
    return "".join(
        "G" if g > max(r, b) else "R" if r > b + 50 else "M" if r > g + 20 else "B"
        for r, g, b in bands
    )


FACES = "R" * 12 + "G" * 12 + "M" * 12


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        ("back-last", {"rodji-cards.pdf": FACES + "B"}),
        ("front-first", {"rodji-cards.pdf": "B".join(FACES) + "B"}),
        ("back-first", {"rodji-cards.pdf": "B" + "B".join(FACES)}),
        ("separate", {"rodji-cards.pdf": FACES, "rodji-cards-back.pdf": "B"}),
    ],
)
def test_page_orders(order, expected):
    files = press_files(deck_art(border=0), PressSetup(order=PressOrder(order)), "Rodji")
    assert {name: initials(pdf) for name, pdf in files.items()} == expected


@pytest.mark.parametrize(
    ("border", "bleed", "trim", "media"),
    [(1.5, 3, [3, 3, 66, 96], [0, 0, 69, 99]), (0, 0, [0, 0, 60, 90], [0, 0, 60, 90])],
)
def test_boxes(border, bleed, trim, media):
    for page in PdfReader(BytesIO(cards_pdf(border, bleed=bleed))).pages:
        boxes = [millimetres(page[name]) for name in ("/TrimBox", "/BleedBox", "/MediaBox")]
        assert boxes == [trim, media, media]


def test_ink_fills_the_bleed_and_marks_stand_outside_it_on_the_cuts():
    pdf = cards_pdf(0, bleed=3.5, marks=True)
    page = PdfReader(BytesIO(pdf)).pages[0]
    assert millimetres(page["/TrimBox"]) == [10, 10, 70, 100]
    assert millimetres(page["/BleedBox"]) == [6.5, 6.5, 73.5, 103.5]
    ink = pixels(pdf, 4, count=1)[0].min(axis=2) < 200
    assert ink[27, 27:293].all()
    assert ink[27:413, 292].all()
    assert not ink[25].all()
    assert set(np.round(np.flatnonzero(ink[12]) / 4)) == {10, 70}
    assert set(np.round(np.flatnonzero(ink[:, 12]) / 4)) == {10, 100}


def test_a_file_that_fails_its_preflight_is_withheld():
    palette = replace(DEFAULT_PALETTE, red=Ink("#d0301f", (100, 100, 100, 0)))
    with pytest.raises(OutputError, match="page 1: 300% of ink"):
        press_files(deck_art(border=0, palette=palette), PressSetup(), "Rodji")


def test_advice_gives_the_size_and_points_to_export_press():
    bordered, borderless = (" ".join(press_advice(s, PressSetup())) for s in ((63, 93), (60, 90)))
    assert "63 × 93 mm (2.48 × 3.66 in), with 3 mm of bleed" in bordered
    assert "deckgen export press" in bordered
    assert "--border" not in bordered
    assert "60 × 90 mm" in borderless


def test_press_options_with_no_press_file_are_named():
    assert unused_press_notices(PressSetup()) == []
    (notice,) = unused_press_notices(PressSetup(bleed=2, marks=True))
    assert notice.startswith("--bleed and --press-marks apply to rodji-cards.pdf, which was not")
