from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from deckgen.config.job import Part
from deckgen.documents import leaflet
from deckgen.documents.leaflet import leaflet_pages
from deckgen.drawing.shapes import Group
from deckgen.errors import LayoutError
from deckgen.render.pdf import write_pdf
from tests.documents.helper import (
    ENGLISH,
    FRENCH,
    bare_edge,
    collisions,
    grey,
    kit_files,
    longer_language,
    pages,
    size_of,
    text_boxes,
    text_of,
    type_sizes,
    unprinted_rules,
)
from tests.pictures import deck_art


@cache
def at_home(settings):
    return pages(kit_files(Part.LEAFLET, settings)["rodji-leaflet.pdf"])


def test_folded_it_fits_the_box_of_a_borderless_deck():
    sides = leaflet_pages(deck_art(border=0), ENGLISH, bleed=3)
    assert [(page.trim, page.bleed) for page in sides] == [((3, 3, 180, 179), (0, 0, 183, 182))] * 2
    assert max(np.diff((0, *leaflet.FOLDS_ACROSS, 177))) < 60
    assert max(np.diff((0, *leaflet.FOLDS_DOWN, 176))) < 90
    outside = grey(pages(write_pdf(sides, ""))[0], 1)
    assert outside[[0, 0, -2], [0, 60, 0]].max() < 60  # the covers' ground fills the bleed


@pytest.mark.parametrize("language", ["en", "fr", "longer"])
def test_every_rule_is_there_at_seven_points_and_clear_of_the_folds(
    language, tmp_path, monkeypatch
):
    settings = {"en": ENGLISH, "fr": FRENCH}.get(language) or longer_language(tmp_path, monkeypatch)
    sides = leaflet_pages(deck_art(maker="Maison Zidji"), settings)
    sizes = [found for page in sides for found in type_sizes(Group(page.shapes))]
    assert [(text, size) for text, size in sizes if size < 6.99] == []
    printed = pages(write_pdf(sides, ""))
    text = " ".join(map(text_of, printed))
    assert unprinted_rules(settings, text) == []
    assert "1 2 3 4 5 6 7 8 9 10 11 12" in text
    assert "Maison Zidji" in text
    for page in printed:
        assert collisions(page) == []
        for left, bottom, right, top in text_boxes(page):
            assert 3.2 <= left % 59 < right % 59 <= 59 - 3.2
            assert 3.2 <= bottom % 88 < top % 88 <= 88 - 3.2


@pytest.mark.parametrize(("settings", "paper"), [(ENGLISH, (210, 297)), (FRENCH, (215.9, 279.4))])
def test_at_home_the_inside_lands_upright_behind_the_outside(settings, paper):
    """English flips on the long edge of A4, French on the short edge of Letter."""
    outside, inside = at_home(settings)
    assert size_of(outside) == size_of(inside) == pytest.approx(paper, abs=0.01)
    left, top = (paper[0] - 177) / 2, (paper[1] - 176) / 2

    def titles(page):
        """Where the titles of the upper panels begin, from the left."""
        return sorted(box[0] for box in text_boxes(page) if abs(box[3] - (top + 176 - 4.5)) < 0.5)

    if settings is FRENCH:
        assert titles(inside) == []
        upright = grey(inside, 1, 180)
        plain = grey(at_home(replace(settings, flip=ENGLISH.flip))[1], 1)
        assert abs(upright - plain).mean() < abs(upright[::-1, ::-1] - plain).mean()
    else:
        assert titles(inside) == pytest.approx([left + 4, left + 63, left + 122], abs=0.3)
    assert titles(outside) == pytest.approx([left + 63, left + 122], abs=0.3)


@pytest.mark.parametrize(("settings", "edge"), [(ENGLISH, "long edge"), (FRENCH, "bord court")])
def test_the_steps_name_the_edge_to_flip_on(settings, edge):
    assert edge in text_of(at_home(settings)[0])


def test_marks_point_at_the_cuts_and_folds_from_outside():
    above = grey(at_home(ENGLISH)[0], 10)[530:578] < 160  # the trim's top is at 60.5 mm
    marks = set(np.round((np.flatnonzero(above.any(axis=0)) + 0.5) / 10 - 16.5))
    assert marks == {0, 59, 118, 177}


def test_a_wide_margin_is_respected_and_an_impossible_one_refused():
    assert bare_edge(at_home(replace(ENGLISH, margin=20))[0], 2) >= 19.5
    with pytest.raises(LayoutError, match="margin of 60 mm"):
        at_home(replace(ENGLISH, margin=60))
