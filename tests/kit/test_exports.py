import json
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from deckgen.game.deck import DECK
from deckgen.kit.exports import png_files, svg_files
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
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] - 1)) == (90, 11, 13)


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


@pytest.mark.parametrize("border", [0, 1.5])
def test_a_rounded_png_is_clear_at_its_corners_alone(run, tmp_path, border):
    run("export", "png", "--rounded", "--dpi", 100, "--border", border, "--out", tmp_path)
    image = Image.open(tmp_path / "rodji-02-red-02.png")
    opacity = np.array(image.getchannel("A"))
    assert opacity[[0, 0, -1, -1], [0, -1, 0, -1]].tolist() == [0] * 4
    assert opacity[20:-20].min() == opacity[:, 20:-20].min() == 255
    lost = (1 - opacity / 255).sum() * 0.254**2
    assert lost == pytest.approx((4 - np.pi) * (3 + border) ** 2, rel=0.1)
    assert image.info["dpi"] == pytest.approx((100, 100), abs=0.01)


def test_round_corners_and_bleed_exclude_each_other(run):
    assert "either --rounded or --bleed" in run("export", "png", "--rounded", "--bleed", 2).stderr


def test_each_card_of_the_saved_object_shows_the_face_that_it_is_named_for(run, tmp_path, pngs):
    said = run("export", "tabletop", "--lang", "fr", "--out", "mes jeux").stdout
    assert all(words in " ".join(said.split()) for words in ("Saved Objects", "Upload All"))
    saved = json.loads((tmp_path / "mes jeux" / "rodji-tabletop.json").read_bytes())
    deck, reference = saved["ObjectStates"]
    cards = {card["Nickname"]: card for card in deck["ContainedObjects"]}
    assert deck["DeckIDs"] == [card["CardID"] for card in cards.values()] == [*range(100, 136)]
    assert len({thing["GUID"] for thing in (deck, reference, *cards.values())}) == 38

    def shown(card, side):
        number, cell = divmod(card["CardID"], 100)
        source = card["CustomDeck"][str(number)]
        picture = Image.open(source[side].removeprefix("file:///"))
        if side == "FaceURL":
            assert picture.size == (512 * source["NumWidth"], 756 * source["NumHeight"])
            row, column = divmod(cell, source["NumWidth"])
            picture = picture.crop((column * 512, row * 756, column * 512 + 512, row * 756 + 756))
        assert (picture.mode, picture.size) == ("RGB", (512, 756))
        return picture

    hidden = cards["1 rouge"] | {"CardID": 139}
    for picture, name in (
        (shown(cards["10 rouge"], "FaceURL"), "10-red-10"),
        (shown(cards["12 mauve"], "FaceURL"), "36-mauve-12"),
        (shown(cards["2 vert"], "BackURL"), "37-back"),
        (shown(hidden, "FaceURL"), "37-back"),
    ):
        assert share_that_differs(picture, pngs[f"rodji-{name}.png"]) < 0.001
    assert reference["Nickname"] == "Aide de Rodji"
    assert share_that_differs(shown(reference, "FaceURL"), shown(reference, "BackURL")) > 0.01
