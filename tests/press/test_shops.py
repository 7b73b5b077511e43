from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import BackStyle
from deckgen.cards.poker import PokerArt
from deckgen.config.design import resolve_design
from deckgen.config.options import Deck
from deckgen.drawing.shapes import Page, place
from deckgen.game.deck import Card, Colour
from deckgen.press.shops import SHOPS, shop_pages
from deckgen.render.preflight import preflight
from tests.pictures import STAR, deck_art, extent_mm, inked, pdf_picture, pixels, placed

DPI = 127


def with_bleed(picture):
    return pixels(Page(70, 95.4, (place(picture, (35, 47.7)),)), DPI)


def check_back(art):
    back = with_bleed(PokerArt(art, 3.25).back())
    assert (abs(back - back[::-1, ::-1]) > 110).mean() < 0.002
    expected = (6.425, 6.425, 63.575, 88.975) if art.design.border else (0, 0, 70, 95.4)
    assert extent_mm(back.min(axis=2) < 235, DPI) == pytest.approx(expected, abs=0.2)


def test_pictures_have_each_shop_s_pixels_and_come_in_order(run):
    result = run("export", "shop", "MakePlayingCards", "--style", "modern")
    assert "This deck is not regulation" in result.output
    paths = sorted(Path("output/shop/makeplayingcards").iterdir())
    names = [path.name for path in paths]
    assert (len(names), names[12], names[36]) == (37, "rodji-13-green-01.png", "rodji-37-back.png")
    assert {(Image.open(path).size, Image.open(path).mode) for path in paths} == {
        ((822, 1122), "RGB")
    }
    frames = [Image.open(paths[index]).getpixel((411, 75)) for index in (11, 12, 24, 36)]
    assert frames == [(158, 24, 32), (6, 74, 68), (82, 35, 107), (21, 31, 71)]
    pages = shop_pages(deck_art(style="modern"), SHOPS["thegamecrafter"])
    assert {(round(p.width * 300 / 25.4), round(p.height * 300 / 25.4)) for p in pages} == {
        (825, 1125)
    }


def test_drivethrucards_gets_back_then_face_in_cmyk_alone(run):
    options = "--style", "modern", "--border", "0", "--accent-ink", "c19a45 spot(Gold)"
    result = run("export", "shop", "drivethrucards", *options, "--out", ".")
    pdf = Path("rodji-drivethrucards.pdf").read_bytes()
    assert preflight(pdf) == []
    assert b"/Separation" not in pdf
    assert "prints no spot inks" in result.output
    assert [list(page.mediabox) for page in PdfReader(BytesIO(pdf)).pages] == [
        pytest.approx([0, 0, 198, 270])
    ] * 72
    corners = [pdf_picture(pdf, page, 10).getpixel((1, 1)) for page in (0, 1, 24, 25)]
    assert ["RGB"[np.argmax(colour)] for colour in corners] == list("BRBG")


def test_an_unknown_shop_is_refused(run):
    assert "Did you mean 'thegamecrafter'?" in run("export", "shop", "thegamecraft").output


@pytest.mark.parametrize("style", ["classic", "modern"])
@pytest.mark.parametrize("border", [1.5, 0])
def test_a_face_has_equal_margins_and_nothing_is_stretched(style, border):
    face = PokerArt(deck_art(style=style, border=border), 3.25).face(Card(Colour.RED, 1))
    for _, (a, b, c, d, _, _) in placed(face):
        assert (np.hypot(a, b), a * c + b * d) == pytest.approx((np.hypot(c, d), 0), abs=1e-9)
    picture = with_bleed(face)
    if border:
        assert extent_mm(inked(picture), DPI) == pytest.approx((6.4, 6.4, 63.6, 89), abs=0.2)
    else:
        under_index = (158, 24, 32) if style == "classic" else (248, 242, 226)
        left, top, _, _ = extent_mm(abs(picture - under_index).max(axis=2) < 9, DPI)
        assert min(left, top) >= 6.4
        assert left == pytest.approx(top, abs=1)
    # The index has moved out with the frame.
    green = picture[45:100, 42:100, 1]
    corner = green > 220 if style == "classic" else green < 120
    assert 8.4 + extent_mm(corner, DPI)[0] < 9.3


@pytest.mark.parametrize("style", ["classic", "modern"])
@pytest.mark.parametrize("border", [1.5, 0])
@pytest.mark.parametrize("back", BackStyle)
def test_every_back_fills_the_card_and_is_the_same_either_way_up(style, border, back):
    check_back(deck_art(style=style, border=border, back=back))


@pytest.mark.parametrize(("border", "is_whole"), [(0, True), (1.5, False)])
def test_so_does_a_maker_s_own(tmp_path, border, is_whole):
    whole = '<rect width="60" height="90"/><circle cx="30" cy="45" r="20" fill="#fff"/>'
    file = tmp_path / "back.svg"
    file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg">{whole}</svg>' if is_whole else STAR)
    design = resolve_design(Deck(back=file, border=border))
    assert design.back_picture.is_whole == is_whole
    check_back(DeckArt(design))


def test_the_modern_backs_pleats_run_out_to_the_wider_frame():
    back = PokerArt(deck_art(style="modern"), 3.25).back()
    side = with_bleed(back)[100:220, 48:54, 2]  # from 3.2 mm inside the frame
    assert (side < 200).mean(axis=0).min() > 0.08
    assert (side > 245).mean(axis=0).min() > 0.3


@pytest.mark.parametrize("border", [1.5, 0])
def test_the_modern_ace_s_enamel_meets_its_moulding_on_a_wider_card(border):
    face = PokerArt(deck_art(style="modern", border=border), 3.25).face(Card(Colour.RED, 1))
    row = with_bleed(face)[76, 76:175]  # from beside the numeral, above the crest
    moulding, enamel = (
        (row[:, 2] < 200).argmax(),
        (abs(row - (90, 11, 13)).max(axis=1) < 9).argmax(),
    )
    assert 4 <= enamel - moulding <= 7  # a moulding is about 1 mm wide


def test_a_borderless_ace_s_bare_corner_moves_out_with_its_index():
    """Or the numeral's dot would run into the band. The tab starts at the band's gilt line."""
    art = PokerArt(deck_art(border=0), 3.25)
    ace, two = (with_bleed(art.face(Card(Colour.RED, rank))) for rank in (1, 2))
    tab, line = (
        abs(ace[50:100, 34:100] - (158, 24, 32)).max(axis=2) < 9,
        two[300:350, 34:100, 1] > 100,
    )
    assert extent_mm(tab, DPI)[0] == pytest.approx(extent_mm(line, DPI)[0] + 0.3, abs=0.3)
