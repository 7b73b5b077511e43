"""qpdf and Poppler share no code with the writers, or with the renderer in the other tests."""

import subprocess
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from deckgen.game.deck import DECK
from deckgen.render.icc import Profile
from deckgen.render.pdf import write_pdf
from deckgen.sheets.imposition import SHEET_BLEED, impose
from deckgen.sheets.paper import parse_paper
from deckgen.sheets.press import PressSetup, press_files
from deckgen.sheets.setup import SheetSetup
from tests.pictures import deck_art
from tests.render.icc_helper import profile_bytes

pytestmark = pytest.mark.external

PER_MM = 600 / 25.4


def run(*command):
    result = subprocess.run(command, capture_output=True, check=True)
    assert result.stderr == b""
    return result.stdout


def ink(path, page):
    command = ("pdftoppm", "-r", "600", "-gray", "-f", str(page), "-l", str(page), path)
    return np.array(Image.open(BytesIO(run(*command)))) < 200


def frame_size(picture, left, top, right, bottom):
    """The extent of the ink in a region, in millimetres."""
    left, top, right, bottom = (round(side * PER_MM) for side in (left, top, right, bottom))
    rows, columns = np.nonzero(picture[top:bottom, left:right])
    return (np.ptp(columns) + 1) / PER_MM, (np.ptp(rows) + 1) / PER_MM


@pytest.mark.parametrize(
    ("profile", "standard"),
    [(None, b"PDF/X-1a:2003"), (Profile("Test", profile_bytes()), b"PDF/X-4")],
)
def test_the_press_file(tmp_path, profile, standard):
    path = tmp_path / "cards.pdf"
    path.write_bytes(press_files(deck_art(), PressSetup(icc=profile), "Rodji")["rodji-cards.pdf"])
    run("qpdf", "--check", path)
    assert standard in run("pdfinfo", path)
    assert len(run("pdffonts", path).splitlines()) == 2  # the heading alone
    for page in (1, 24, 37):
        assert frame_size(ink(path, page), 0, 0, 69, 99) == pytest.approx((60, 90), abs=0.1)


@pytest.mark.parametrize(
    ("paper", "columns", "rows", "cut", "frame"),
    [("a4", 3, 3, (63, 93), (60, 90)), ("letter", 2, 4, (93, 63), (90, 60))],
)
def test_the_sheets(tmp_path, paper, columns, rows, cut, frame):
    art, setup, path = deck_art(), SheetSetup(parse_paper(paper)), tmp_path / "sheets.pdf"
    cards = [(art.face(card, SHEET_BLEED), art.back(SHEET_BLEED)) for card in DECK]
    path.write_bytes(write_pdf(impose(cards, art.size, setup), "Rodji", duplex=setup.duplex))
    run("qpdf", "--check", path)
    assert all(font.split()[-5] == b"yes" for font in run("pdffonts", path).splitlines()[2:])
    for page in (1, 2):
        picture = ink(path, page)
        for column, row in np.ndindex(columns, rows):
            x = setup.paper.width / 2 + (column - columns / 2) * cut[0]
            y = setup.paper.height / 2 + (row - rows / 2) * cut[1]
            size = frame_size(picture, x + 0.3, y + 0.3, x + cut[0] - 0.3, y + cut[1] - 0.3)
            assert size == pytest.approx(frame, abs=0.1)
