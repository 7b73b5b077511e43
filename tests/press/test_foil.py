import numpy as np
import pytest

from deckgen.drawing.figures import circle, joined, polyline, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Page, Stamp, Stroke, place
from deckgen.errors import OutputError
from deckgen.press.foil.plates import Foiler
from deckgen.press.foil.regions import without
from tests.pictures import deck_art, pixels

DPI = 1270  # fifty pixels to the millimetre


def bar(left, right, ink=Role.ACCENT):
    return Fill(rectangle(Box(left, 1, right, 9)), ink)


def mask(*shapes):
    return pixels(Foiler().foiled(Page(10, 10, shapes)).mask, DPI)[..., 0] < 128


def spans(*shapes):
    """Where the foil starts and stops along the middle of the page, in mm."""
    return list(np.flatnonzero(np.diff(mask(*shapes)[250])) / 50 + 0.02)


def near(*places):
    return pytest.approx(places, abs=0.025)


def test_only_the_accent_that_shows_is_foiled():
    shapes = bar(0.5, 1.5, Role.RED), bar(2, 8), bar(4, 5, Role.PAPER), bar(7, 9, Role.GROUND)
    assert spans(*shapes) == near(2, 4, 5, 7)


def test_a_light_on_the_accent_is_foiled_with_it():
    assert spans(bar(2, 8), bar(4, 8, Role.ACCENT_LIGHT)) == near(2, 8)


def test_inherited_ink_clips_and_stamps_are_followed():
    stamp = Stamp((bar(0, 2, None),), Box(0, 0, 10, 10))
    clipped = Group((place(stamp, (5, 0)),), ink=Role.ACCENT, clip=rectangle(Box(0, 0, 6, 10)))
    assert spans(place(stamp, (1, 0), ink=Role.RED), clipped) == near(5, 6)


def test_a_narrow_gap_is_opened_to_half_a_millimetre():
    assert spans(bar(2, 4.85), bar(5.15, 8)) == near(2, 4.75, 5.25, 8)


@pytest.mark.parametrize(
    "fine",
    [
        Stroke(polyline((2, 1), (2, 9)), 0.2, Role.ACCENT),
        bar(2, 2.2),
        Fill(joined(bar(x / 2, x / 2 + 0.3).outline for x in range(2, 10)), Role.ACCENT),
        Fill(joined(circle((2, y), 0.2) for y in range(1, 10)), Role.ACCENT),
        bar(6.55, 6.85),
    ],
    ids=["a hairline", "a thin fill", "close hatching", "crumbs", "a line that crowds another"],
)
def test_what_is_too_fine_stays_in_ink(fine):
    assert spans(fine, bar(7, 9)) == near(7, 9)


def test_a_part_is_foiled_whole_with_its_hairline():
    spur = Fill(rectangle(Box(4.9, 4.9, 7, 5.1)), Role.ACCENT)
    assert spans(Group((bar(2, 5), spur))) == pytest.approx([2, 7], abs=0.06)
    assert spans(Group((bar(2, 5),)), Group((spur,))) == near(2, 5)


def test_a_page_with_nothing_to_stamp_is_left_alone():
    page = Page(10, 10, (bar(2, 2.1),))
    foiled = Foiler().foiled(page)
    assert (foiled.artwork, foiled.mask.shapes) == (page, ())


def test_the_back_keeps_its_look_and_its_foil_is_the_same_either_way_up():
    art = deck_art(border=0)
    page = art.page(art.back())
    foiled = Foiler().foiled(page)
    before, after, die = (pixels(each) for each in (page, *foiled))
    foil = die[..., 0] < 128
    assert 0.08 < foil.mean() < 0.3
    assert (abs(die - die[::-1, ::-1]) > 128).mean() < 0.0005
    assert (abs(before - after) > 100).mean() < 0.0005


def test_a_merge_that_goes_wrong_is_caught_and_done_again(monkeypatch):
    wrong = iter([True])

    def careless(region, cover):
        return region if next(wrong, False) else without(region, cover)

    monkeypatch.setattr("deckgen.press.foil.accent.without", careless)
    assert spans(bar(2, 8), bar(4, 5, Role.RED)) == near(2, 4, 5, 8)
    monkeypatch.setattr("deckgen.press.foil.accent.without", lambda region, cover: region)
    with pytest.raises(OutputError, match="too tangled"):
        spans(bar(2, 8), bar(4, 5, Role.RED))
