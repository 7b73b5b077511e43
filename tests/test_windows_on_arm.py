"""Without the packages that have no wheel for Windows on ARM."""

import string
import subprocess
import sys

import pytest
from PIL import Image

from deckgen.drawing.typeface import kerning, text_face
from deckgen.polarisian.characters import FONT_PATH, SIGNS
from deckgen.polarisian.glyphs import GlyphFinder, built_in_glyphs
from tests.pictures import STAR

PROGRAM = (
    "import sys; sys.modules.update(pathops=None, uharfbuzz=None, pi_heif=None, isal=None)\n"
    "from deckgen.__main__ import run; run()"
)


def deckgen(folder, *words):
    command = [sys.executable, "-c", PROGRAM, *words]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")


def test_a_makers_drawing_is_traced_with_a_notice(tmp_path):
    (tmp_path / "star.svg").write_text(STAR)
    done = deckgen(tmp_path, "build", "--only", "sheets", "--no-check", "--symbol", "star.svg")
    assert done.returncode == 0, done.stderr
    assert "needs the package skia-pathops" in " ".join((done.stdout + done.stderr).split())


def test_a_png_has_the_same_pixels_without_isal(tmp_path, run):
    assert deckgen(tmp_path, "export", "png", "--dpi", "72", "--out", "plain").returncode == 0
    assert run("export", "png", "--dpi", "72", "--out", tmp_path / "fast").exit_code == 0
    plain, fast = (next(tmp_path.glob(f"{name}/**/*-back.png")) for name in ("plain", "fast"))
    with Image.open(plain) as one, Image.open(fast) as other:
        assert one.tobytes() == other.tobytes()


def test_a_name_that_needs_shaping_gets_one_message(tmp_path):
    done = deckgen(tmp_path, "build", "--maker", "大会")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "uharfbuzz" in done.stderr


@pytest.mark.parametrize("style", ["Regular", "Italic", "SemiBold"])
def test_kerning_is_the_same_without_harfbuzz(style):
    pairs = [(a, b) for a in "AFPTVWYfry’1" for b in string.ascii_letters + "é.,"]
    kerns = [text_face(style).pair_kern(*pair) for pair in pairs]
    assert kerns == [kerning("".join(pair), style)[0] for pair in pairs]
    assert min(kerns) < -0.05


def test_the_script_is_the_same_without_harfbuzz():
    def points(glyph):
        return {point for _, points in glyph.outline.segments for point in points}

    data = FONT_PATH.read_bytes()
    finders = built_in_glyphs(data), GlyphFinder(data).find
    for sign in SIGNS:
        one, other = (find(sign) for find in finders)
        assert (points(one), one.advance) == (points(other), other.advance), sign
