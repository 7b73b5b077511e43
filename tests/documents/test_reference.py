from dataclasses import replace

import numpy as np
import pytest

from deckgen.documents.reference import reference_cards
from deckgen.drawing.shapes import Group, Page, place
from deckgen.game.deck import Variant
from deckgen.render.pdf import write_pdf
from tests.documents.helper import ENGLISH, FRENCH, grey, pages, text_boxes, text_of
from tests.pictures import deck_art


def printed(shapes):
    return pages(write_pdf([Page(80, 110, (place(shape, (40, 55)),)) for shape in shapes], ""))


@pytest.mark.parametrize(("border", "inked"), [(1.5, (60, 90)), (0, (64, 94))])
def test_the_frame_is_regulation_and_bleeds_only_without_a_border(border, inked):
    for page in printed(reference_cards(deck_art(border=border), ENGLISH, bleed=2)):
        ink = grey(page, 20) < 128
        size = tuple((np.ptp(np.flatnonzero(ink.any(axis=axis))) + 1) / 20 for axis in (0, 1))
        assert size == pytest.approx(inked, abs=0.11)


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("settings", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_the_words_are_all_there_and_clear_of_the_frame(settings, variant):
    sides = reference_cards(deck_art(), replace(settings, variant=variant))
    front, back = printed(sides)
    assert "1 2 3 4 5 6 7 8 9 10 11 12" in text_of(front)
    assert ("12" in text_of(back)) == (variant == Variant.ANDROMEDAN)
    assert "10 Kb" in text_of(back)
    for page in printed(Group(side.children) for side in sides):
        lefts, bottoms, rights, tops = zip(*text_boxes(page), strict=True)
        assert max(40 - min(lefts), max(rights) - 40) <= 25
        assert max(55 - min(bottoms), max(tops) - 55) <= 40
