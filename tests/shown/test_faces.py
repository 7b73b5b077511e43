"""What each card of the written press file and sheets shows."""

from collections import Counter
from io import BytesIO
from string import ascii_uppercase, digits
from typing import NamedTuple

import numpy as np
import pytest
import resvg_py
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image

from deckgen import Deck, build
from tests.shown import reading
from tests.shown.reading import (
    NUMERAL,
    PIXELS_PER_MM,
    POLARISIAN,
    ROOT,
    SPECTRAL,
    characters,
    light_ink,
    numerals,
    suit_ink,
)


class Style(NamedTuple):
    """Where to look, generously: left, top, right and bottom in mm on a card of 63 × 93."""

    options: dict
    indices: list  # those that stand upright; the card is also read turned
    inscription: tuple
    index_ink: object  # how an index is told from its ground


STYLES = {
    "classic": Style({}, [(0, 0, 11.5, 23), (51.5, 0, 63, 23)], (21.5, 2.8, 41.5, 8), light_ink),
    "modern": Style(
        {"style": "modern"}, [(0, 0, 11, 23), (52, 0, 63, 23)], (21.5, 2.8, 41.5, 7.4), suit_ink
    ),
}

# The least and greatest height of a sign's largest part, in mm.
LETTER, DIGIT, MARK, SYMBOL, EMBLEM = (1.5, 8), (2, 7), (2, 7), (8, 34), (24, 70)

CARDS = [(colour, rank) for colour in ("red", "green", "mauve") for rank in range(1, 13)]
ACES = [card for card in CARDS if card[1] == 1]

# A maker's plain pictures, each unlike the others whichever way it faces.
PICTURES = {
    "arrow": [(50, 0), (100, 50), (68, 50), (68, 100), (32, 100), (32, 50), (0, 50)],
    "tee": [(0, 0), (100, 0), (100, 30), (65, 30), (65, 100), (35, 100), (35, 30), (0, 30)],
    "ell": [(0, 0), (30, 0), (30, 70), (100, 70), (100, 100), (0, 100)],
    "cup": [(0, 0), (25, 0), (25, 75), (75, 75), (75, 0), (100, 0), (100, 100), (0, 100)],
}


class Face(NamedTuple):
    colour: str
    ink: reading.Ink
    light: reading.Ink
    index_ink: reading.Ink


def printed(folder, style, **options):
    build(Deck(out=folder, only="cards", no_check=True, **style.options, **options))
    pictures = reading.pdf_pictures(folder / "rodji-cards.pdf", range(len(CARDS)))
    faces = {}
    for (colour, rank), picture in zip(CARDS, pictures, strict=True):
        inks = {read: read(picture) for read in (suit_ink, light_ink)}
        name = reading.colour_name(picture)
        faces[colour, rank] = Face(name, inks[suit_ink], inks[light_ink], inks[style.index_ink])
    return faces


@pytest.fixture(scope="module", params=STYLES)
def style(request):
    return STYLES[request.param]


@pytest.fixture(scope="module")
def standard(style, tmp_path_factory):
    return printed(tmp_path_factory.mktemp("standard"), style)


@pytest.fixture(scope="module")
def makers(style, tmp_path_factory):
    """A learner's deck with the arrow as its symbol, and the tee, ell and cup as its emblems."""
    folder = tmp_path_factory.mktemp("makers")
    for name, points in PICTURES.items():
        corners = " ".join(f"{x},{y}" for x, y in points)
        svg = f'<svg xmlns="http://www.w3.org/2000/svg"><polygon points="{corners}"/></svg>'
        (folder / f"{name}.svg").write_text(svg)
    symbol, *emblems = (folder / f"{name}.svg" for name in PICTURES)
    return printed(folder, style, symbol=symbol, emblems=emblems, learner=True)


def indices(face, style):
    ways = face.index_ink, face.index_ink.turned()
    return [way.part(*box) for way in ways for box in style.indices]


def text(ink, font, alphabet, heights):
    return "".join(name for name, _ in ink.read(characters(font, alphabet), heights))


def mark(index):
    """The name of the shape that stands nearest the numeral, outside it."""
    ((_, numeral),) = index.read(numerals(), NUMERAL)
    corners = np.reshape(numeral.box, (2, 2))
    others = [
        each
        for each in index.components
        if MARK[0] <= each.height / PIXELS_PER_MM <= MARK[1]
        and not ((corners[0] < each.centre) & (each.centre < corners[1])).all()
    ]
    nearest = min(others, key=lambda each: np.hypot(*(each.centre - corners.mean(axis=0))))
    return reading.shape_name(nearest)


def test_the_pages_run_through_red_green_and_mauve(standard):
    assert [face.colour for face in standard.values()] == [colour for colour, _ in CARDS]


def test_every_index_bears_the_numeral_of_its_rank(standard, style):
    for (colour, rank), face in standard.items():
        for index in indices(face, style):
            assert [name for name, _ in index.read(numerals(), NUMERAL)] == [rank], colour


def test_red_has_the_lozenge_green_the_ring_and_mauve_the_triangle(standard, style):
    shapes = {"red": "lozenge", "green": "ring", "mauve": "triangle"}
    for (colour, rank), face in standard.items():
        assert {mark(index) for index in indices(face, style)} == {shapes[colour]}, rank


def test_every_card_spells_rodji_either_way_up(standard, style):
    for card, face in standard.items():
        for way in (face.light, face.light.turned()):
            word = way.part(*style.inscription)
            assert text(word, POLARISIAN, ascii_uppercase, LETTER) == "RODJI", card


def test_a_learners_index_gives_the_rank_in_both_scripts(makers, style):
    for (colour, rank), face in makers.items():
        for index in indices(face, style):
            assert [name for name, _ in index.read(numerals(), NUMERAL)] == [rank], colour
            assert text(index, SPECTRAL, digits, DIGIT) == str(rank), colour


def test_a_tournament_deck_has_no_arabic_number(standard, style):
    for card, face in standard.items():
        assert not any(text(each, SPECTRAL, digits, DIGIT) for each in indices(face, style)), card


def test_card_n_shows_the_makers_symbol_n_times(makers):
    arrow = reading.polygon(PICTURES["arrow"])
    for (colour, rank), face in makers.items():
        count = sum(len(face.ink.find(way, SYMBOL)) for way in (arrow, arrow.turned()))
        assert count == (rank if rank > 1 else 0), (colour, rank)


def test_a_makers_emblems_go_to_the_red_green_and_mauve_aces_in_order(makers):
    signs = {name: reading.polygon(points) for name, points in PICTURES.items()}
    shown = [[name for name, _ in makers[ace].ink.read(signs, EMBLEM)] for ace in ACES]
    assert shown == [["tee"], ["ell"], ["cup"]]


def resemblance(face, drawing):
    """The best correlation of a drawing with the middle of a card, at one pixel a millimetre.

    An engraving falls into other components at each size, so it is compared by its masses.
    """
    card = np.asarray(face.ink.image.reduce(PIXELS_PER_MM), float)
    best = 0
    for longer_side in range(30, 57):
        size = [round(side * longer_side / max(drawing.size)) for side in drawing.size]
        wanted = np.asarray(drawing.resize(size, Image.BOX), float)
        windows = sliding_window_view(card, wanted.shape)
        y, x = (count // 2 for count in windows.shape[:2])
        near = windows[y - 5 : y + 6, max(x - 3, 0) : x + 4].reshape(-1, wanted.size)
        best = max(best, np.corrcoef(wanted.ravel(), near)[0, 1:].max())
    return best


def test_the_aces_are_a_red_eagle_a_green_serpent_and_a_mauve_dog(standard):
    drawings = {}
    for name in ("eagle", "serpent", "dog"):
        path = ROOT / "symbols" / "emblems" / f"{name}.svg"
        png = resvg_py.svg_to_bytes(svg_path=str(path), width=500, dpi=96, background="white")
        drawing = suit_ink(Image.open(BytesIO(bytes(png)))).image
        drawings[name] = drawing.crop(drawing.getbbox())
    shown = [
        max(drawings, key=lambda name: resemblance(standard[ace], drawings[name])) for ace in ACES
    ]
    assert shown == ["eagle", "serpent", "dog"]


def test_the_sheets_hold_each_card_once(style, tmp_path):
    build(Deck(out=tmp_path, only="sheets", no_check=True, **style.options))
    shown, fronts, pixels_per_mm = Counter(), (0, 2, 4, 6), 10
    for page in reading.pdf_pictures(tmp_path / "rodji-sheets.pdf", fronts, pixels_per_mm):
        for rank, match in style.index_ink(page, pixels_per_mm).read(numerals(), NUMERAL):
            shown[reading.colour_name(page.crop(match.box)), rank] += 1
    assert shown == dict.fromkeys(CARDS, len(style.indices))
