from pathlib import Path

import pytest
from pypdf import PdfReader

PAGE = Path("output/rodji-calibration.pdf")


def test_it_writes_two_unscaled_pages_and_says_how_to_print_them(run):
    result = run("calibrate")
    assert result.exit_code == 0
    assert "A4 at 100% (actual size), two-sided, flipping on the long edge" in result.stdout
    reader = PdfReader(PAGE)
    assert len(reader.pages) == 2
    assert reader.root_object["/ViewerPreferences"] == {
        "/PrintScaling": "/None",
        "/Duplex": "/DuplexFlipLongEdge",
    }
    first = PAGE.read_bytes()
    run("calibrate")
    assert PAGE.read_bytes() == first


def test_its_options_reach_the_page(run):
    result = run(
        "calibrate",
        *("--paper", "Letter", "--flip", "short", "--lang", "fr", "--out", "épreuve 1"),
        *("--back-offset", "-1.5,2", "--back-rotation", "-0,2", "--scale-correction", "100,101"),
    )
    assert result.exit_code == 0
    front, back = PdfReader("épreuve 1/rodji-calibration.pdf").pages
    assert (front.mediabox.width, front.mediabox.height) == (612, 792)
    assert all(part in front.extract_text() for part in ("bord court", "-1.5 +", "-0.2 +"))
    assert "103.0" in back.extract_text()


def test_it_follows_a_deck_file_but_is_always_two_sided(run):
    Path("deck.toml").write_text('paper = "letter"\nlayout = "fold"\n')
    assert "Letter" in run("calibrate").stdout
    assert PdfReader(PAGE).root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipLongEdge"


@pytest.mark.parametrize(
    "arguments",
    [("--paper", "100x150"), ("--flip", "top"), ("--back-offset", "nan,0"), ("--margin", "40")],
)
def test_bad_input_is_one_message_and_writes_nothing(run, arguments):
    result = run("calibrate", *arguments)
    assert result.exit_code == 2
    assert len(result.stderr.splitlines()) == 1
    assert not PAGE.parent.exists()
