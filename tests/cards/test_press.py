"""What a press needs of every style: lines that it can hold, and room for a cut that strays."""

from itertools import product

import numpy as np
import pytest

from deckgen.artwork.catalogue import EMBLEMS, SYMBOLS
from deckgen.artwork.model import Artwork
from deckgen.cards.styles import STYLES
from deckgen.drawing.figures import circle, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Page, Stroke, place
from deckgen.game.deck import Card, Colour
from tests.cards.line_widths import too_fine
from tests.pictures import deck_art, pixels

# Between them: every surround, window and mark, and the fullest numerals.
FACES = [Card(colour, 1) for colour in Colour]
FACES += [Card(list(Colour)[rank % 3], rank) for rank in (2, 3, 4, 6, 7, 9, 11)]
DISC = Artwork("disc", circle((0, 0), 50), Outline())
DRIFT = 15  # pixels: 1.5 mm


def name(value):
    return f"{value.colour}-{value.rank}" if isinstance(value, Card) else None


def specimen(*shapes):
    return too_fine(Page(12, 12, tuple(place(shape, (6, 6), ink=Role.RED) for shape in shapes)))


def rule(width, ink=None, x=0):
    return Stroke(polyline((x - 1, -4), (x + 1, 4)), width, ink)


BLOCK = Fill(rectangle(Box.centred(10, 10)))


@pytest.mark.parametrize(
    ("shapes", "kinds"),
    [
        ([rule(0.2)], set()),
        ([rule(0.15)], {"line"}),
        ([rule(0.15, Role.ACCENT)], {"accent line"}),
        ([rule(0.3), rule(0.3, x=0.45)], {"gap"}),
        ([BLOCK, rule(0.25, Role.PAPER)], set()),
        ([BLOCK, rule(0.2, Role.PAPER)], {"reversed line"}),
        ([Fill(polygon((-0.3, 3), (0.3, 3), (0, -3)))], set()),
    ],
)
def test_the_gauge_finds_what_is_too_fine_and_passes_a_taper(shapes, kinds):
    assert {fault.kind for fault in specimen(*shapes)} == kinds


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("border", "card"), [*product([0], FACES), (1.5, FACES[-1])], ids=name)
def test_no_line_on_a_face_is_too_fine(style, border, card):
    """A borderless face has the least room, so its lines are the finest."""
    art = deck_art(style=style, border=border, emblems=(DISC,) * 3)
    assert too_fine(art.page(art.face(card))) == []


@pytest.mark.parametrize("entry", SYMBOLS, ids=lambda entry: entry.name)
@pytest.mark.parametrize("size", [10.5, 16])
def test_each_cut_of_a_symbol_holds_at_its_smallest_size(entry, size):
    picture = place(entry.load().cut_for(size).stamp, (9, 9), size / 100, ink=Role.RED)
    assert too_fine(Page(18, 18, (picture,))) == []


@pytest.mark.parametrize("entry", EMBLEMS, ids=lambda entry: entry.name)
def test_each_emblem_holds_in_a_circle_of_39_mm(entry):
    emblem = entry.load()
    scale = 19.5 / max(emblem.ink.reach, emblem.accent.reach)
    assert too_fine(Page(41, 41, (place(emblem.stamp, (20.5, 20.5), scale, ink=Role.RED),))) == []


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("card", FACES, ids=name)
def test_a_cut_that_strays_1_5_mm_falls_in_plain_ink_and_leaves_1_5_mm_of_it(style, card):
    art = deck_art(style=style, border=0)
    picture = pixels(art.page(art.face(card, 3), 3))
    band = Role.dark_suit(card.colour) if style == "classic" else Role.suit(card.colour)
    plain = (picture == art.design.palette.ink(band).rgb).all(axis=2)
    for across, down in product((-DRIFT, 0, DRIFT), repeat=2):
        cut = plain[30 + down : 930 + down, 30 + across : 630 + across]
        rim = np.ones_like(cut)
        rim[14:-14, 14:-14] = False  # a pixel is left for the band's soft edge
        assert cut[rim].all(), (across, down)
