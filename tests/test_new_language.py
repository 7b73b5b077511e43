"""A language is one file: with a made-up one, every command prints it, and it fits."""

import re
from pathlib import Path

import numpy as np
import pypdfium2 as pdfium
import pytest

from deckgen.validate.readers.pdf.objects import texts
from tests.documents.helper import MM, longer_language, text_of

# What is typed, or is a name, stays as it is.
NOT_TRANSLATED = (
    r"(?i)rodji[\w.-]*|--flip long|--[\w-]+|#\w+|deckgen|build|CutContour|Crease|FOGRA39|short"
)
COMMANDS = [
    "build --no-check --layout manual --players 5 --table-size 3",
    "build --no-check --layout fold --only sheets --cards 7r",
    "calibrate",
    "mat",
    "proof --symbol dragon",
    "export press",
]


def faults(page):
    """Text that is off the page or on other text, and words that were left in English."""
    boxes = [[side / MM for side in text.bounds()] for text in texts(page, depth=100)]
    boxes = [box for box in boxes if box[3] - box[1] > 0.05]
    width, height = (side / MM for side in page.get_size())
    found = [box for box in boxes if min(box) < 2 or box[2] > width - 2 or box[3] > height - 2]
    sides = np.reshape(boxes, (-1, 4)).T
    across, down = (
        np.minimum.outer(high, high) - np.maximum.outer(low, low)
        for low, high in (sides[::2], sides[1::2])
    )
    pairs = np.argwhere(np.triu((across > 0.5) & (down > 0.5), 1))
    found += [(boxes[a], boxes[b]) for a, b in pairs]
    return found + re.findall(r"\w+[aeiouAEIOU]\w+", re.sub(NOT_TRANSLATED, "", text_of(page)))


@pytest.mark.parametrize("command", COMMANDS)
def test_everything_printed_is_in_the_language_and_fits(run, tmp_path, monkeypatch, command):
    longer_language(tmp_path, monkeypatch)
    result = run(*command.split(), "--lang", "xx", "--out", "out")
    assert result.exit_code == 0, result.output
    found = {
        f"{path.name}, page {number}": faults(page)
        for path in Path("out").glob("*.pdf")
        for number, page in enumerate(pdfium.PdfDocument(path), 1)
    }
    assert found
    assert {where: each for where, each in found.items() if each} == {}


def test_the_gallery_is_in_the_language(run, tmp_path, monkeypatch):
    longer_language(tmp_path, monkeypatch)
    assert run("gallery", "--lang", "xx").exit_code == 0
    page = Path("output/rodji-gallery.html").read_text(encoding="utf-8")
    assert '<html lang="xx">' in page
    assert ">Cöpy thé cömmànd ànd<" in page
    assert "Dragon" not in page
