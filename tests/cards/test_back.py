import pytest

from deckgen.artwork.catalogue import load_symbol
from deckgen.cards.design import BackStyle
from tests.pictures import deck_art, pixels


def back(**changes):
    art = deck_art(**changes)
    return pixels(art.page(art.back()))


@pytest.mark.parametrize("style", BackStyle)
@pytest.mark.parametrize("symbol", ["clover", "rooster"])
def test_the_back_is_the_same_either_way_up(style, symbol):
    picture = back(back=style, symbol=load_symbol(symbol))
    assert abs(picture - picture[::-1, ::-1]).max() < 64


def test_the_back_shows_the_makers_symbol():
    assert (abs(back() - back(symbol=load_symbol("dragon"))).max(axis=2) > 64).sum() > 2000


def test_the_light_back_takes_under_half_the_ink():
    classic, light = (255 - back(back=style).mean() for style in BackStyle)
    assert light < classic / 2
