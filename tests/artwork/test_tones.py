"""Colours that touch are parted by lightness, alike in drawings and bitmaps, with a notice."""

import pytest

from deckgen.cards.design import default_design
from deckgen.config.design import design_notices
from tests.artwork.pictures import GOLD, load, mismatch, render, svg
from tests.artwork.test_tracing import saved

FACE = '<circle cx="50" cy="50" r="42" {}/>'
EYE = '<rect x="30" y="30" width="20" height="25" {}/>'
RIM = 'stroke="#000" stroke-width="6"'
GOLDEN = FACE.format(f'fill="{GOLD}"') + EYE.format("")
CASES = {
    "yellow": (FACE.format('fill="#fc4"') + EYE.format('fill="#640"'), GOLDEN, "in gold."),
    "tint on top": (EYE.format("") + FACE.format('opacity=".2"'), GOLDEN, "in gold."),
    "cream": (FACE.format(f'fill="#fff8dc" {RIM}'), FACE.format(f'fill="#fff" {RIM}'), "blank."),
    "all dark": (FACE.format('fill="navy"') + EYE.format(""), FACE.format(""), "is lost."),
}


@pytest.mark.parametrize("bitmap", [False, True])
@pytest.mark.parametrize("name", CASES)
def test_touching_colours(tmp_path, name, bitmap):
    body, expected, ending = CASES[name]
    artwork = load(tmp_path, saved(render(svg(body), 300)) if bitmap else svg(body))
    assert mismatch(artwork, svg(expected), slack=3) == 0
    assert [notice.endswith(ending) for notice in artwork.notices] == [True]


def test_a_file_used_four_times_is_reported_once(tmp_path):
    face = load(tmp_path, svg(CASES["yellow"][0]))
    notices = design_notices(default_design(symbol=face, emblems=(face,) * 3))
    assert notices.count("The picture 'picture.svg' prints with its lighter colours in gold.") == 1
