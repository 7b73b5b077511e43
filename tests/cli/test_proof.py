from functools import reduce
from pathlib import Path

import numpy as np
import pytest
from pypdf import PdfReader

from tests.pictures import STAR, as_numbers, extent_mm, pdf_picture, pdf_text

PROOF = Path("output/rodji-proof.pdf")
RED, GREEN = (158, 24, 32), (6, 74, 68)
RED_FRAME, GREEN_FRAME, MAUVE_FRAME = (90, 11, 13), (5, 42, 38), (48, 20, 63)
FIVE = ["Polarisian clover", "Serpent-dagger", "Dragon", "Streamers", "Rooster"]
DISC = '<svg xmlns="http://www.w3.org/2000/svg"><circle r="9"/></svg>'


def symbols(*names):
    return [word for name in names for word in ("--symbol", name)]


def side(number):
    return as_numbers(pdf_picture(PROOF.read_bytes(), number))


def in_ink(picture, ink):
    near = (abs(picture[..., band] - level) < 12 for band, level in enumerate(ink))
    return reduce(np.logical_and, near)


def spans(line):
    """The start and the length in mm of each stretch of true pixels."""
    edges = np.flatnonzero(np.diff(np.r_[0, line, 0])) / 10
    return [(start, end - start) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def text():
    return " ".join(pdf_text(PROOF.read_bytes()).split())


def test_with_no_symbol_it_labels_the_five_in_order(run):
    assert run("proof").exit_code == 0
    found = [text().index(f"{number} {name}") for number, name in enumerate(FIVE, 1)]
    assert found == sorted(found)
    for words in ("#9e1820 3 94 78 39", "Mauve ace: Dog", "80 mm"):
        assert words in text()


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
@pytest.mark.parametrize("border", [0, 2])
def test_six_candidates_fit_one_sheet_at_true_size(run, paper, size, border):
    six = symbols("clover", "dragon", "rooster", "streamers", "dog", "eagle")
    assert run("proof", *six, "--paper", paper, "--border", border).exit_code == 0
    pages = PdfReader(PROOF).pages
    assert len(pages) == 2
    assert [side * 25.4 / 72 for side in pages[0].mediabox[2:]] == pytest.approx(size, abs=0.01)
    front, back = side(0), side(1)
    for ink in (RED_FRAME, GREEN_FRAME):
        mask = in_ink(front, ink)
        for half in (mask[:1400], mask[1400:]):
            widths = [width for _, width in spans(half.any(axis=0))]
            assert widths == pytest.approx([60] * 3, abs=0.2)
    left, top, right, bottom = extent_mm(in_ink(back, MAUVE_FRAME)[:1150])
    assert (right - left, bottom - top) == pytest.approx((60, 90), abs=0.2)
    for picture in (front, back):
        left, top, right, bottom = extent_mm(picture.min(axis=2) < 250)
        assert min(left, top, size[0] - right, size[1] - bottom) >= 4.9


def test_each_candidate_has_its_own_two_cards(run):
    Path("disc.svg").write_text(DISC)
    Path("star.svg").write_text(STAR)
    result = run("proof", *symbols("disc.svg", "star.svg"))
    assert "'disc' is not one of the traditional five" in result.output
    assert "1 disc Not traditional" in text()
    front = side(0)
    for ink in (RED, GREEN):
        disc, star = (half.sum() for half in np.hsplit(in_ink(front, ink), [1050]))
        assert disc > star + 30_000  # 300 mm²


def test_the_ruler_and_the_cards_take_the_scale_correction(run):
    assert run("proof", "--symbol", "dragon", "--scale-correction", "102,100").exit_code == 0
    front = side(0)
    left, _, right, _ = extent_mm(in_ink(front, RED_FRAME)[:600])
    assert right - left == pytest.approx(61.2, abs=0.2)
    lengths = [width for _, width in spans(in_ink(front[:100], (119,) * 3).any(axis=0))]
    assert max(lengths) == pytest.approx(81.6, abs=0.2)


def test_it_reads_deck_toml_and_adds_its_symbol_to_the_five(run):
    Path("star.svg").write_text(STAR)
    Path("deck.toml").write_text(
        'symbole = "star.svg"\nlangue = "fr"\ndébutant = true\nfabricant = "Verlan"', "utf-8"
    )
    assert run("proof", "--red-ink", "#a3122a cmyk(10,100,80,20)").exit_code == 0
    for words in ("1 star Hors tradition", "6 Coq", "#a3122a 10 100 80 20", "débutants", "Verlan"):
        assert words in text()


def test_a_pictures_notice_is_on_the_sheet_whatever_its_name(run):
    Path("細い.svg").write_text(
        DISC.replace("/>", ' fill="none" stroke="#000" stroke-width=".1"/>')
    )
    assert run("proof", "--symbol", "細い.svg").exit_code == 0
    assert "'??.svg' has detail too fine" in text()


def test_a_symbol_named_twice_is_shown_once(run):
    assert run("proof", *symbols("rooster", "coq", "dragon")).exit_code == 0
    assert "2 Dragon" in text()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (symbols(*"abcdefg"), "One sheet holds 6 candidates at true size, not 7."),
        (symbols("dragon", "dargon"), "Did you mean 'dragon'?"),
        (["--paper", "148x210"], "Use --paper letter."),
        (["--margin", "15"], "Use a smaller --margin"),
    ],
)
def test_refusals(run, flags, message):
    result = run("proof", *flags)
    assert result.exit_code == 2
    assert message in result.stderr
    assert not PROOF.exists()
