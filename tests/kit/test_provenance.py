from dataclasses import replace

import pytest

from deckgen.kit.provenance import fingerprint
from deckgen.polarisian.script import load_script
from tests.pictures import deck_art
from tests.polarisian.helper import block, blocks, font_bytes, make_font


@pytest.mark.parametrize(("sign", "shows"), [("7", True), ("R", True), ("Z", False)])
def test_a_redrawn_glyph_makes_another_design_if_the_cards_show_it(tmp_path, sign, shows):
    def mark(outlines):
        (tmp_path / "own.ttf").write_bytes(font_bytes(make_font(outlines)))
        return fingerprint(replace(deck_art().design, script=load_script(tmp_path / "own.ttf")))

    assert (mark(blocks()) != mark(blocks() | {sign: block(300)})) == shows
