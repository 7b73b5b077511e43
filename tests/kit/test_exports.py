from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image

from deckgen.game.deck import DECK
from deckgen.kit.exports import png_files, svg_files, tabletop_files
from deckgen.render.pdf import write_pdf
from tests.pictures import deck_art, pdf_picture, share_that_differs, svg_picture


@pytest.fixture(scope="module")
def pngs():
    return {name: Image.open(BytesIO(data)) for name, data in png_files(deck_art(), 300, 0).items()}


@pytest.fixture(scope="module")
def svgs():
    return svg_files(deck_art(), 0)


def test_pngs_have_one_size_their_tags_and_names_that_sort(pngs):
    names = list(pngs)
    assert names == sorted(names)
    assert (names[0], names[13], names[36:]) == (
        "rodji-01-red-01.png",
        "rodji-14-green-02.png",
        ["rodji-37-back.png"],
    )
    for image in pngs.values():
        assert (image.size, image.mode, image.info["srgb"]) == ((744, 1098), "RGB", 0)
        assert image.info["dpi"] == pytest.approx((300, 300), abs=0.01)


@pytest.mark.parametrize(("bleed", "size"), [(0, (236, 354)), (3, (260, 378))])
def test_a_borderless_png_is_inked_to_its_last_pixel(bleed, size):
    image = Image.open(BytesIO(png_files(deck_art(border=0), 100, bleed)["rodji-02-red-02.png"]))
    assert image.size == size
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == (208, 48, 31)


@pytest.mark.parametrize("index", [0, 12, 18, 35, 36])
def test_pdf_svg_and_png_draw_the_same_card(pngs, svgs, index):
    art, name = deck_art(), list(pngs)[index]
    svg = svgs[name.replace(".png", ".svg")]
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height")) == ("63mm", "93mm")
    pdf = write_pdf([art.page(art.face(DECK[index]) if index < 36 else art.back())], "")
    drawing = svg_picture(svg)
    assert share_that_differs(drawing, pngs[name]) < 0.001
    assert share_that_differs(drawing, pdf_picture(pdf)) < 0.001
    assert share_that_differs(drawing, pngs["rodji-06-red-06.png"]) > 0.05


def test_the_tabletop_grid_ends_with_the_hidden_face(pngs):
    grid, back = (Image.open(BytesIO(data)) for data in tabletop_files(deck_art()).values())
    assert (grid.size, grid.mode, back.size) == ((4096, 3780), "RGB", (512, 756))
    cards = list(pngs.values())
    for cell, card in ((0, 0), (9, 9), (35, 35), (39, 36)):
        x, y = cell % 8 * 512, cell // 8 * 756
        assert share_that_differs(grid.crop((x, y, x + 512, y + 756)), cards[card]) < 0.001
    assert share_that_differs(back, cards[36]) < 0.001
