"""What the modern style promises beyond what every style must hold."""

from dataclasses import replace
from functools import cache
from itertools import combinations, product
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from reportlab.lib.utils import ImageReader

from deckgen import Deck, build
from deckgen.artwork.model import Artwork
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import BackStyle
from deckgen.cards.styles.modern.profile import Profile
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Group, Page, Stamp, place
from deckgen.game.deck import RANKS, Card, Colour
from deckgen.render.png import render_pages
from tests.cards.line_widths import too_fine
from tests.cards.test_back import BADGE, WORDMARK, share_lost
from tests.cards.test_faces import SYMBOLS, artwork, invisible, placements
from tests.pictures import deck_art, extent_mm, inked, pixels, region
from tests.shown import reading
from tests.validate.specimens import only_card, scan_jpeg

SEVEN = Card(Colour.MAUVE, 7)
DISC = Artwork("disc", circle((0, 0), 50), Outline())


def modern(**changes):
    return deck_art(style="modern", **changes)


def ink(art, pictures):
    """The mean darkness of these cards, from 0 for bare paper to 1 for black."""
    images = render_pages([art.page(picture) for picture in pictures], 150)
    return np.mean([1 - np.asarray(image).mean() / 255 for image in images])


def ink_of_a_deck(art):
    faces = [art.face(Card(colour, rank)) for colour in Colour for rank in RANKS]
    return ink(art, faces) + ink(art, [art.back()])


def test_faces_and_backs_take_under_half_the_classic_decks_ink():
    assert ink_of_a_deck(modern()) < 0.5 * ink_of_a_deck(deck_art())


def test_the_light_back_is_leaner_still():
    usual, light = modern(), modern(back=BackStyle.LIGHT)
    assert ink(light, [light.back()]) < 0.55 * ink(usual, [usual.back()])


@pytest.mark.parametrize("border", [0, 1.5])
@pytest.mark.parametrize("back", [BackStyle.CLASSIC, BackStyle.LIGHT])
def test_the_back_is_the_same_either_way_up_and_has_nothing_too_fine(border, back):
    art = modern(border=border, back=back)
    page = art.page(art.back())
    picture = pixels(page)
    assert abs(picture - picture[::-1, ::-1]).max() < 64
    assert too_fine(page) == []


def test_the_backs_seal_lies_on_the_faces_wash_among_gilt_pleats():
    art = modern(symbol=BADGE)
    back = pixels(art.page(art.back()))
    assert (region(back, Box(-5, -7, -4, -6)) == (0xF8, 0xF2, 0xE2)).all()
    across_the_top = region(back, Box(-20, -38, 20, -37.9))[0, :, 2] < 190
    assert np.count_nonzero(np.diff(across_the_top)) == 30


def test_the_backs_winged_jewel_is_one_piece_that_stands_clear_of_the_frame():
    art = modern()
    dark = pixels(art.page(art.back()), 508).max(axis=2) < 128
    frame, *others = sorted(reading.Ink(dark).components, key=lambda each: -each.height)
    jewel = next(each for each in others if each.height < 80 * 20)
    assert (frame.width / 20, frame.height / 20) == pytest.approx((60, 90), abs=0.2)
    assert (jewel.width / 20, jewel.height / 20) == pytest.approx((45, 70), abs=0.3)


def test_the_backs_fine_lines_survive_a_plate_0_1_mm_out():
    assert share_lost(Page(30, 45, (place(modern().back(), (30, 45)),))) < 0.04


@pytest.mark.parametrize("changes", [{}, {"border": 0}, {"back": BackStyle.LIGHT}], ids=str)
def test_the_backs_seal_shows_the_symbol_both_ways(changes):
    arts = modern(symbol=BADGE, **changes), modern(symbol=DISC, **changes)
    first, second = (pixels(art.page(art.back())) for art in arts)
    differs = abs(first - second).max(axis=2) > 64
    upper, lower = np.array_split(differs, 2)
    assert min(upper.sum(), lower.sum()) > 3000  # 30 mm²
    _, top, _, bottom = extent_mm(differs)
    assert bottom - top < 26


def test_the_clover_is_one_rosette_in_the_backs_seal():
    art = modern()
    dark = pixels(art.page(art.back()))[365:565, 215:415].max(axis=2) < 128
    rosette = max(reading.Ink(dark).components, key=lambda each: each.mask.sum())
    assert (rosette.width, rosette.height) == pytest.approx((174, 174), abs=5)


@pytest.mark.parametrize("logo", [BADGE, WORDMARK], ids=lambda logo: logo.name)
def test_the_back_shows_a_logo_both_ways(logo):
    flipped = replace(logo, ink=logo.ink.transformed(IDENTITY.turned(180)))
    arts = modern(logo=logo), modern(logo=flipped)
    first, second = (pixels(art.page(art.back())) for art in arts)
    assert abs(first - first[::-1, ::-1]).max() < 64
    assert (abs(first - second).max(axis=2) > 64).sum() > 5000


def test_each_ace_bears_its_colours_mark_in_its_crest():
    art, names = modern(), []
    for colour in Colour:
        (image,) = render_pages([art.page(art.face(Card(colour, 1)))], 508)
        badge = reading.suit_ink(image, 20).part(28.5, 12.85, 34.5, 18.85)
        mark = max((each for each in badge.components if each.height < 110), key=lambda c: c.height)
        assert mark.height > 75
        names.append(reading.shape_name(mark))
    assert names == ["lozenge", "ring", "triangle"]


def test_the_green_index_mark_is_a_ring_with_an_open_centre():
    art = modern()
    x, y = art.style.index.mark
    picture = pixels(art.page(art.face(Card(Colour.GREEN, 5))))
    ivory = (picture == art.design.palette.ink(Role.ACCENT_PALE).rgb).all(axis=2)
    assert region(ivory, Box.centred(1.2, 1.2, (x, y))).all()
    assert not region(ivory, Box(x + 1.3, y - 0.3, x + 2.1, y + 0.3)).any()


def test_each_ace_has_a_pattern_of_its_own():
    art = modern()
    pages = (art.page(art.face(Card(colour, 1))) for colour in Colour)
    gilt = [region(pixels(page)[..., 1] > 120, Box(6, -38, 18, -29)) for page in pages]
    assert all(0.15 < each.mean() < 0.4 for each in gilt)
    assert all((first != second).mean() > 0.2 for first, second in combinations(gilt, 2))


def test_an_emblem_fills_its_ring():
    art = modern(emblems=(DISC,) * 3)
    row = pixels(art.page(art.face(Card(Colour.RED, 1))), 508)[930, :, 1]
    disc = np.flatnonzero(row[630:] > 100)[0]
    ring = np.flatnonzero(row[630 + disc + 2 :] < 100)[0] + disc + 2
    assert (disc / 10, ring / 10) == pytest.approx((47.3, 49.3), abs=0.2)


def parts(art, card):
    """The connected pieces of a face's own colour, largest first, at 20 pixels a mm."""
    (image,) = render_pages([art.page(art.face(card))], 508)
    return reading.suit_ink(image, 20).components


def box_mm(part):
    return np.array((part.left, part.top, part.left + part.width, part.top + part.height)) / 20


@pytest.mark.parametrize(
    ("rank", "least"), [(6, 16), (7, 14), (8, 13), (9, 12.5), (10, 12), (11, 12), (12, 12)]
)
def test_the_symbols_of_a_high_card_are_large(rank, least):
    pieces = parts(modern(symbol=DISC), Card(Colour.RED, rank))
    discs = [each for each in pieces if abs(each.width - each.height) < 3]
    assert sum(least <= each.width / 20 < 20 for each in discs) == rank


@cache
def unpainted(name, **changes):
    """A deck that is laid out for this symbol, but does not show it."""
    symbol = invisible(artwork(name))
    return DeckArt(replace(modern(**changes).design, symbol=symbol))


@pytest.mark.parametrize("name", SYMBOLS)
@pytest.mark.parametrize("rank", [4, 5, 6])
def test_the_4_5_and_6_show_the_rich_cut(name, rank):
    art = unpainted(name)
    sizes = [
        100 * abs(each.d)
        for each in placements(art.face(Card(Colour.RED, rank)), art.design.symbol)
    ]
    assert len(sizes) == rank
    assert min(sizes) >= 16.1


@pytest.mark.parametrize("rank", [4, 12])
def test_a_symbol_that_faces_one_way_faces_the_middle_in_either_cut(rank):
    art = unpainted("dragon")
    face, symbol = art.face(Card(Colour.RED, rank)), art.design.symbol
    places = placements(face, symbol) + placements(face, symbol.small)
    assert len(places) == rank
    assert all((each.a > 0) == (each.e > 0) for each in places if abs(each.e) > 3)


def drawn(page):
    """All that is darker than the wash, at 20 pixels a mm."""
    return pixels(page, 508)[..., 2] < 185


def distances(mask):
    """For each pixel, the clear mm between it and the mask."""
    return (cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 0) - 1) / 20


def on_card(mask, pieces):
    """Those pieces of a mask, in their places."""
    whole = np.zeros_like(mask)
    for each in pieces:
        whole[each.top : each.top + each.height, each.left : each.left + each.width] |= each.mask
    return whole


def ornament(art, card):
    """The frame, the moulding with all that is joined to it, and what is left: the indices."""
    mask = drawn(art.page(art.face(card)))
    frame, moulding, *rest = sorted(reading.Ink(mask).components, key=lambda each: -each.height)
    return on_card(mask, [frame]), on_card(mask, [moulding]), on_card(mask, rest)


@pytest.mark.parametrize("border", [0, 1, 1.5, 2])
@pytest.mark.parametrize("learner", [False, True])
@pytest.mark.parametrize("rank", [2, 11, 12])
def test_the_moulding_keeps_clear_of_the_index_and_the_frame(border, learner, rank):
    art = unpainted("clover", border=border, learner=learner)
    frame, moulding, indices = ornament(art, Card(list(Colour)[rank % 3], rank))
    gaps, middle = distances(moulding), len(frame) // 2
    assert indices.sum() > 4 * 4000  # 10 mm² each
    assert gaps[indices].min() > 1.2
    assert gaps[frame].min() > 0.4
    assert gaps[middle - 500 : middle + 500][frame[middle - 500 : middle + 500]].min() > 1.1


@pytest.mark.parametrize("border", [0, 1, 2])
def test_the_name_keeps_clear_of_its_bezel(border):
    art = modern(border=border)
    (image,) = render_pages([art.page(art.face(SEVEN))], 508)
    middle, foot = art.size[0] / 2, border + (8 if border else 10.5)
    pale = reading.light_ink(image, 20).part(middle - 12, 0, middle + 12, foot)
    word = [each for each in pale.components if 4.5 < each.left / 20 < 17.5 and each.width < 70]
    name = on_card(pale.mask, word)
    assert len(word) >= 5
    assert distances(pale.mask & ~name)[name].min() > 0.4


@pytest.mark.parametrize("colour", Colour)
def test_the_fans_lie_inside_the_moulding_and_grow_slimmer_as_the_symbols_spread(colour):
    art = unpainted("clover")
    masks = [ornament(art, Card(colour, rank))[1] for rank in (2, 3, 6, 12)]
    outsides = np.array([mask.argmax(axis=1) for mask in masks])
    assert (outsides == outsides[0]).all()
    assert not any(mask[270:430, 290:970].any() for mask in masks)  # between the posts
    two, three, six, twelve = (mask[450:1410].sum() for mask in masks)
    assert two == three > six > twelve > 0.6 * two


@pytest.mark.parametrize("rank", [2, 6, 9])
def test_each_colours_number_cards_have_a_fan_of_their_own_with_no_white_in_it(rank):
    art = unpainted("clover")
    pages = (art.page(art.face(Card(colour, rank))) for colour in Colour)
    fans = [region(pixels(page), Box(20, -12, 24, -2)) for page in pages]
    assert all(each[..., 2].max() < 235 for each in fans)
    dark = [each[..., 1] < 120 for each in fans]
    assert all(0.15 < each.mean() < 0.65 for each in dark)
    assert all((first != second).mean() > 0.2 for first, second in combinations(dark, 2))


def without_lights(shape):
    if not hasattr(shape, "children"):
        return shape
    kept = (each for each in shape.children if getattr(each, "ink", None) is not Role.ACCENT_LIGHT)
    return replace(shape, children=tuple(map(without_lights, kept)))


@pytest.mark.parametrize("colour", Colour)
def test_the_lights_of_the_fans_and_the_moulding_lie_on_the_accent_and_so_take_foil(colour):
    art = modern(symbol=DISC)
    face = art.face(Card(colour, 9))
    lit, unlit = (pixels(art.page(each)) for each in (face, without_lights(face)))
    lights = (lit == (0xE6, 0xCD, 0x8C)).all(axis=2)
    assert (unlit[lights] == (0xC1, 0x9A, 0x45)).all(axis=1).mean() > 0.9


def test_the_borderless_back_has_nothing_near_the_cut_that_would_show_a_drift():
    art = modern(border=0)
    picture = pixels(art.page(art.back(3), 3))
    pattern = abs(picture - (21, 31, 71)).max(axis=2) > 20
    left, top, right, bottom = extent_mm(pattern[1:-1, 1:-1])
    assert min(left - 3, top - 3, 63 - right, 93 - bottom) > 6


@pytest.mark.parametrize("border", [0, 1, 2])
@pytest.mark.parametrize("learner", [False, True])
def test_the_index_is_large_shows_in_an_11_mm_fan_and_keeps_4_mm_from_the_cut(border, learner):
    art = modern(border=border, learner=learner)
    width, height = art.size
    boxes = np.array([box_mm(each) for each in parts(art, Card(Colour.RED, 11))])
    for across, down in product((False, True), repeat=2):
        xs = np.sort(width - boxes[:, ::2]) if across else boxes[:, ::2]
        ys = np.sort(height - boxes[:, 1::2]) if down else boxes[:, 1::2]
        index = (xs[:, 1] < 13) & (ys[:, 1] < 24.5)
        assert round(min(xs[index].min(), ys[index].min()), 2) >= 4
        assert xs[index].max() <= 11
        assert ys[index].max() - ys[index].min() >= 16


@pytest.mark.parametrize("border", [0, 1, 1.5, 2])
def test_the_sheets_pass_their_own_check(border, tmp_path):
    kit = build(Deck(style="modern", border=border, only="sheets", out=tmp_path))
    assert [file.report.verdict for file in kit.files] == ["pass"]


def test_the_fine_frame_can_be_measured_on_a_scan():
    art = modern()
    (image,) = render_pages([art.page(art.face(SEVEN))], 508)
    card = SimpleNamespace(
        cut=(63, 93),
        border=1.5,
        draw=lambda canvas: canvas.drawImage(ImageReader(image), 0, 0, 63, 93),
    )
    assert only_card(scan_jpeg([(card, 40, 55, 2)], glass=(80, 110))).verdict == "pass"


@pytest.mark.parametrize("depth", [8, 14, 22])
def test_the_boxs_sides_keep_2_mm_from_their_folds(depth):
    panel = Box.centred(depth, 94)
    side = place(modern(back=BackStyle.LIGHT).style.box_side(panel), (15, 50))
    left, top, right, bottom = extent_mm(inked(pixels(Page(30, 100, (side,)))))
    assert right - left <= depth - 3.9
    assert 80 < bottom - top < 90


@cache
def room_between_the_fans(rank):
    """Each pixel's distance from the ornament of any colour."""
    art = unpainted("clover")
    return distances(np.any([drawn(art.page(art.face(Card(c, rank)))) for c in Colour], axis=0))


@pytest.mark.parametrize("name", SYMBOLS)
@pytest.mark.parametrize("rank", range(2, 13))
def test_symbols_keep_1_8_mm_from_each_other_and_the_ornament_and_clovers_2_5_mm(name, rank):
    art, symbol = unpainted(name), artwork(name)
    face, ghost = art.face(Card(Colour.RED, rank)), art.design.symbol
    masks = [
        drawn(art.page(Stamp((Group((cut.stamp,), transform, Role.RED),), face.bounds)))
        for cut, unseen in ((symbol, ghost), (symbol.small, ghost.small))
        for transform in placements(face, unseen)
    ]
    assert len(masks) == rank
    taken = masks[0]
    for own in masks[1:]:
        assert distances(taken)[own].min() >= 1.8
        taken = taken | own
    assert room_between_the_fans(rank)[taken].min() >= (2.5 if name == "clover" else 1.8)


def test_a_profiles_parallel_is_mitred_where_lines_and_arcs_meet():
    profile = Profile.through((0, 13), (5, 12, 13), (5, 4), (9, 4), (9, 0)).grown(1)
    ends = [edge.at(1) for edge in profile.edges]
    assert ends == pytest.approx([6 - 12.649j, 6 - 5j, 10 - 5j, 10], abs=0.001)
