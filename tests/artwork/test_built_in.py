"""A built-in picture means the same as a maker's copy of it, and loads without separating it."""

import subprocess
import sys

import pytest

from deckgen.artwork.files import read_artwork
from deckgen.artwork.layers import Plates
from deckgen.artwork.make_plates import make_plates
from deckgen.artwork.stored import stored_plates
from deckgen.assets import asset_path
from tests.artwork.pictures import GOLD, count, drawn, mismatch, recoloured, svg

PICTURES = pytest.mark.parametrize(
    "path", sorted(asset_path("symbols").rglob("*.svg")), ids=lambda path: path.stem
)
LAYERED = svg(
    f'<circle cx="50" cy="50" r="40"/>\n<circle cx="50" cy="50" r="25" fill="{GOLD}"/>\n'
    '<path d="M30 50H70" stroke="#fff" stroke-width="12"/><circle cx="50" cy="50" r="4"/>'
)


@PICTURES
def test_the_plates_are_up_to_date(path):
    assert stored_plates(path, path.read_bytes()), "Run python -m deckgen.artwork.make_plates"


@PICTURES
def test_a_built_in_picture_is_the_same_as_a_makers_copy_of_it(path):
    built_in = read_artwork(path, built_in=True)
    # Cropping can shift a hairline by part of a pixel, which changes its shade here and there.
    text, copy = path.read_text(encoding="utf-8"), read_artwork(path)
    assert mismatch(built_in, recoloured(text, "#000", "#000", GOLD, GOLD)) < 25
    assert mismatch(built_in, drawn(copy)) < 25
    assert copy.notices == ()
    assert bool(built_in.relief) == bool(copy.relief)
    for picture in (built_in, copy) if copy.relief else ():
        whole, shade, light = picture.relief
        for tone, colours in (
            (shade, (GOLD, "#000", GOLD, GOLD)),
            (light, (GOLD, GOLD, GOLD, "#000")),
        ):
            assert mismatch(Plates(tone, whole), recoloured(text, *colours)) < 25


@pytest.fixture
def layered(tmp_path):
    path = tmp_path / "layered.svg"
    path.write_bytes(LAYERED.encode())
    make_plates(tmp_path)
    return path


def test_gold_over_ink_is_cut_out_of_it(layered):
    artwork = read_artwork(layered, built_in=True)
    assert mismatch(artwork, LAYERED) == 0
    assert (count(artwork.ink, "M"), count(artwork.accent, "M")) == (3, 2)


def test_an_edit_shows_before_the_plates_are_made_again(layered):
    edited = LAYERED.replace('r="25"', 'r="33"')
    layered.write_text(edited)
    assert mismatch(read_artwork(layered, built_in=True), edited) == 0


def test_windows_line_endings_are_no_edit(layered):
    assert stored_plates(layered, LAYERED.replace("\n", "\r\n").encode())


def test_the_plates_of_a_deleted_picture_are_deleted(layered):
    layered.unlink()
    make_plates(layered.parent)
    assert list(layered.parent.rglob("*.json")) == []


def test_built_in_pictures_load_no_heavy_library():
    heavy = ("numpy", "PIL", "pathops", "resvg_py", "tinycss2")
    script = (
        "import sys; from deckgen.artwork.catalogue import *\n"
        "for entry in SYMBOLS + EMBLEMS: load_symbol(entry.name)\n"
        f"print([name for name in {heavy} if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
