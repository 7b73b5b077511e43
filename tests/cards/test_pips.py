"""Which cut of a symbol prints, where its axis is, and which way it faces."""

import shutil
from dataclasses import replace

import pytest

from deckgen.artwork import catalogue
from deckgen.artwork.catalogue import SYMBOLS, load_symbol
from deckgen.artwork.model import Artwork
from deckgen.cards.pips import fitted, optical_axis, pips
from deckgen.cards.styles.classic.windows import symbols
from deckgen.drawing.figures import circle, polygon, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline

FIELD = Box.centred(41, 60)
BLOCK = Artwork("block", rectangle(Box.centred(70, 100)), Outline())
DISC = Artwork("disc", circle((0, 0), 50), Outline())
# A blade at x = -10, with a guard that juts out to the right.
BLADE = Artwork(
    "blade",
    polygon((-10, -50), (0, -5), (20, 0), (0, 5), (-10, 50), (-20, 0)),
    Outline(),
)


def transforms(rank, symbol):
    return [each.transform for each in symbols(rank, symbol, 1).children]


def test_the_bolder_cut_prints_below_16_mm():
    symbol = replace(BLADE, small=replace(BLADE, name="bold"))
    for rank in range(2, 13):
        for each in symbols(rank, symbol, 1).children:
            assert each.children == ((symbol if rank <= 6 else symbol.small).stamp,)
            assert (100 * abs(each.transform.d) >= 16) == (rank <= 6)


def test_a_built_in_picture_takes_its_bolder_cut_from_the_file_beside_it(tmp_path, monkeypatch):
    shutil.copy(SYMBOLS[0].path, tmp_path / "clover.svg")
    monkeypatch.setattr(catalogue, "asset_path", lambda *parts: tmp_path / parts[-1])
    alone = load_symbol("clover")
    assert alone.cut_for(12) is alone
    svg = '<svg xmlns="http://www.w3.org/2000/svg"><rect width="1" height="4"/></svg>'
    (tmp_path / "clover-small.svg").write_text(svg)
    assert load_symbol("clover").cut_for(12).bounds.width == pytest.approx(25)


def test_a_blade_stays_in_line_with_its_turned_twin():
    points = [each.apply((-10, y))[0] for each in transforms(2, BLADE) for y in (-50, 50)]
    assert points == pytest.approx([0] * 4, abs=0.01)


def test_a_picture_with_no_spine_is_set_on_its_centre_of_area():
    wedge = Artwork("wedge", polygon((-30, -50), (30, 50), (-30, 50)), Outline())
    assert optical_axis(wedge) == pytest.approx(-10)


@pytest.mark.parametrize("name", ["dragon", "rooster"])
def test_animals_face_the_middle_of_the_card(name):
    for rank in range(4, 13):
        for each in transforms(rank, load_symbol(name)):
            head, tail = each.apply((-30, 0))[0], each.apply((30, 0))[0]
            assert abs(each.e) < 5 or abs(head) < abs(tail), rank


def test_a_makers_file_is_never_mirrored(tmp_path):
    copy = shutil.copy(SYMBOLS[2].path, tmp_path / "dragon.svg")
    assert all(each.a * each.d > 0 for each in transforms(12, load_symbol(str(copy))))


def test_a_style_may_give_its_own_centres_and_size():
    bar = Artwork("bar", rectangle(Box.centred(40, 100)), Outline())
    placed = pips(2, bar, FIELD, largest=12, centres=[(-9, -9), (9, 9)]).children
    found = [(each.transform.e, each.transform.f, each.transform.d) for each in placed]
    assert found == [pytest.approx((-9, -9, 0.12)), pytest.approx((9, 9, -0.12))]


@pytest.mark.parametrize(
    ("outline", "size"),
    [(DISC.ink, 12), (BLADE.ink, 12), (rectangle(Box.centred(100, 100)), 11.28)],
    ids=["disc", "blade", "square"],
)
def test_a_symbol_that_fills_its_corners_is_set_a_little_smaller(outline, size):
    symbol = Artwork("shape", outline, Outline())
    upper, _ = pips(2, symbol, FIELD, largest=12, centres=[(0, -15), (0, 15)]).children
    assert 100 * upper.transform.d == pytest.approx(size, abs=0.01)


@pytest.mark.parametrize(("may", "y", "size"), [(False, 20, 12.3), (True, 18, 15.4)])
def test_a_pattern_closes_up_for_a_square_symbol_in_a_round_window(may, y, size):
    square = Artwork("square", rectangle(Box.centred(100, 100)), Outline())
    centres, window = [(0, -20), (0, 20)], circle((0, 0), 28)
    placed = pips(2, square, FIELD, window, largest=20, centres=centres, may_close_up=may)
    last = placed.children[-1].transform
    assert (last.f, -100 * last.d) == pytest.approx((y, size), abs=0.5)


def test_an_emblem_grows_until_it_is_1_1_mm_from_its_window():
    assert fitted(DISC, circle((0, 0), 21.1)).transform == pytest.approx(
        (0.4, 0, 0, 0.4, 0, 0), abs=0.001
    )


def test_an_emblem_moves_down_where_that_lets_it_grow():
    wedge = Artwork("wedge", polygon((-50, -50), (50, -50), (0, 50)), Outline())
    transform = fitted(wedge, circle((0, 0), 21.1)).transform
    assert transform.d == pytest.approx(0.306, abs=0.002)  # 0.283 if it stayed in the middle
    assert transform.f == pytest.approx(2.45, abs=0.02)
