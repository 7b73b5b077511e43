"""A shade of the ink and a light of the accent model a picture, whoever drew it."""

from dataclasses import replace

import pytest

from deckgen.artwork.separation import flatten
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import default_design
from deckgen.cards.styles import STYLES
from deckgen.drawing.shapes import Page, place
from deckgen.game.deck import Card, Colour
from deckgen.kit.provenance import fingerprint
from tests.artwork.pictures import GOLD, LIGHT, RED, SHADE, load, svg
from tests.pictures import pixels

GREEN, DARK_GREEN, WHITE = (0x06, 0x4A, 0x44), (0x05, 0x2A, 0x26), (255, 255, 255)
GILT, LIT = (0xC1, 0x9A, 0x45), (0xE6, 0xCD, 0x8C)


def target(*colours):
    """Discs one on another, with rings of equal width."""
    step = 50 / len(colours)
    discs = (
        f'<circle cx="50" cy="50" r="{50 - step * number}" fill="{colour}"/>'
        for number, colour in enumerate(colours)
    )
    return svg("".join(discs))


def rings(picture, count):
    """The colour of each ring of a target on a green card, from the outside in."""
    printed = pixels(Page(20, 20, (place(picture.in_suit(Colour.GREEN), (10, 10), 0.2),)))
    return [tuple(printed[100, round(100 * (ring + 0.5) / count)]) for ring in range(count)]


def test_each_tone_prints_in_its_own_ink_whatever_it_lies_on(tmp_path):
    picture = load(tmp_path, target(SHADE, RED, LIGHT, SHADE, "#fff", GOLD, LIGHT, RED))
    assert rings(picture, 8) == [DARK_GREEN, GREEN, LIT, DARK_GREEN, WHITE, GILT, LIT, GREEN]
    assert picture.notices == ()


def test_the_flat_plates_take_in_their_tones(tmp_path):
    picture = load(tmp_path, target(SHADE, "#000", GOLD, LIGHT))
    assert rings(replace(picture, relief=None), 4) == [GREEN, GREEN, GILT, GILT]


def test_the_tones_stay_in_place_when_a_drawing_must_be_traced(tmp_path, monkeypatch):
    merged = flatten._merged
    tries = iter([True, False, False])
    monkeypatch.setattr(flatten, "_merged", lambda *job: merged(*job) if next(tries) else None)
    picture = load(tmp_path, target(SHADE, RED, GOLD, LIGHT))
    assert rings(picture, 4) == [DARK_GREEN, GREEN, GILT, LIT]
    assert picture.relief.silhouette.bounds == pytest.approx((-50, -50, 50, 50), abs=0.1)


@pytest.mark.parametrize(
    "colours",
    [(SHADE,), (SHADE, GOLD), (LIGHT,), (RED, LIGHT), ("#5a0b0e", RED), (RED, GOLD, "#e6cd8d")],
)
def test_a_key_counts_only_if_it_is_exact_and_has_a_plate_to_model(tmp_path, colours):
    assert load(tmp_path, target(*colours)).relief is None


def test_a_tone_that_is_wholly_hidden_prints_nothing(tmp_path):
    hidden = f'<circle cx="50" cy="50" r="9" fill="{SHADE}"/><circle cx="50" cy="50" r="50"/>'
    assert rings(load(tmp_path, svg(hidden)), 5) == [GREEN] * 5


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rank", [1, 3])
def test_a_card_shades_a_makers_picture_in_its_own_colour(tmp_path, style, rank):
    picture = load(tmp_path, target(RED, SHADE))
    art = DeckArt(default_design(style=style, symbol=picture, emblems=(picture,) * 3))
    middles = [tuple(pixels(art.page(art.face(Card(each, rank))))[465, 315]) for each in Colour]
    assert middles == [(0x5A, 0x0B, 0x0D), DARK_GREEN, (0x30, 0x14, 0x3F)]


def test_the_fingerprint_covers_the_relief(tmp_path):
    picture = load(tmp_path, target(RED, SHADE))
    flat = replace(picture, relief=None)
    assert fingerprint(default_design(symbol=picture)) != fingerprint(default_design(symbol=flat))
