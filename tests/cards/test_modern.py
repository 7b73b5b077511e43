"""What the modern style promises beyond what every style must hold."""

from dataclasses import replace
from itertools import combinations, product
from types import SimpleNamespace

import numpy as np
import pytest
from reportlab.lib.utils import ImageReader

from deckgen import Deck, build
from deckgen.artwork.model import Artwork
from deckgen.cards.design import BackStyle
from deckgen.cards.styles.modern.profile import Profile
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Page, place
from deckgen.game.deck import RANKS, Card, Colour
from deckgen.render.png import render_pages
from tests.cards.line_widths import dilated, too_fine
from tests.cards.test_back import BADGE, WORDMARK, share_lost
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


def test_the_back_has_a_dark_plate_on_the_faces_wash():
    art = modern()
    back, face = (pixels(art.page(each)) for each in (art.back(), art.face(Card(Colour.RED, 2))))
    dark = back.max(axis=2) < 128
    assert region(dark, Box(-7, -26, 7, -18)).mean() > 0.45
    bare = Box(10, -1, 11, 1)
    assert (region(back, bare) == region(face, bare)).all()


def test_the_backs_plate_is_one_piece_that_stands_clear_of_its_ring_and_the_frame():
    art = modern()
    dark = pixels(art.page(art.back()), 508).max(axis=2) < 128
    frame, plate = sorted(reading.Ink(dark).components, key=lambda each: -each.height)[:2]
    assert (frame.width / 20, frame.height / 20) == pytest.approx((60, 90), abs=0.2)
    assert (plate.width / 20, plate.height / 20) == pytest.approx((36.8, 71), abs=0.3)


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


def test_each_ace_has_a_mark_of_its_own():
    art = modern()
    marks = [pixels(art.page(art.face(Card(c, 1))))[108:158, 290:340, 1] > 140 for c in Colour]
    assert all((first != second).sum() > 400 for first, second in combinations(marks, 2))  # 4 mm²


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
    assert (disc / 10, ring / 10) == pytest.approx((47.3, 51.8), abs=0.2)


def parts(art, card):
    """The connected pieces of a face's own colour, largest first, at 20 pixels a mm."""
    (image,) = render_pages([art.page(art.face(card))], 508)
    return reading.suit_ink(image, 20).components


def box_mm(part):
    return np.array((part.left, part.top, part.left + part.width, part.top + part.height)) / 20


@pytest.mark.parametrize(("rank", "least"), [(6, 15), (7, 14), (8, 13), (10, 12), (12, 12)])
def test_the_symbols_of_a_high_card_are_large(rank, least):
    pieces = parts(modern(symbol=DISC), Card(Colour.RED, rank))
    assert sum(least <= each.width / 20 < 20 for each in pieces) == rank


def gold(art, card):
    picture = pixels(art.page(art.face(card)), 508)
    return (picture[..., 1] - picture[..., 2] > 60) & (picture[..., 0] > picture[..., 1])


@pytest.mark.parametrize("border", [0, 1, 2])
@pytest.mark.parametrize("learner", [False, True])
def test_the_frames_fine_line_keeps_clear_of_the_index_and_the_name(border, learner):
    art, card = modern(symbol=DISC, border=border, learner=learner), Card(Colour.MAUVE, 11)
    line = max(reading.Ink(gold(art, card)).components, key=lambda each: each.height)
    near = dilated(line.mask, 17)  # 0.4 mm
    (image,) = render_pages([art.page(art.face(card))], 508)
    index = [each for each in parts(art, card) if each.width < 7 * 20]
    paler = reading.light_ink(image, 20).components
    middle = art.size[0] / 2
    name = [
        each
        for each, (left, _, right, bottom) in zip(paler, map(box_mm, paler), strict=True)
        if middle - 8 < left and right < middle + 8 and bottom < border + (6.5 if border else 9)
    ]
    assert len(index) >= 16
    assert len(name) >= 5
    for each in (*index, *name):
        rows, columns = np.nonzero(each.mask)
        assert not near[rows + each.top - line.top, columns + each.left - line.left].any()


@pytest.mark.parametrize("rank", [2, 9])
def test_each_colours_number_cards_have_a_pattern_of_their_own_with_no_white_in_it(rank):
    art = modern(symbol=DISC)
    pages = (art.page(art.face(Card(colour, rank))) for colour in Colour)
    blues = [region(pixels(page)[..., 2], Box(12, -38.5, 19, -34)) for page in pages]
    assert all(each.max() < 235 for each in blues)
    gilt = [each < 185 for each in blues]
    assert all(0.25 < each.mean() < 0.65 for each in gilt)
    assert all((first != second).mean() > 0.3 for first, second in combinations(gilt, 2))


def test_a_narrow_window_bears_its_colours_mark():
    art = modern(symbol=DISC)
    pages = (art.page(art.face(Card(colour, 2))) for colour in Colour)
    marks = [region(pixels(page)[..., 1] > 140, Box.centred(4, 4, (21, 0))) for page in pages]
    assert all((first != second).sum() > 100 for first, second in combinations(marks, 2))  # 1 mm²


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


@pytest.fixture(scope="module")
def cartouches():
    """The pearled band round the symbols of each number card, on a bare card."""
    art, masks = modern(symbol=DISC), []
    for rank in range(2, 13):
        (line,) = (
            each for each in parts(art, Card(Colour.RED, rank)) if 60 < each.height / 20 < 80
        )
        mask = np.zeros((1860, 1260), bool)
        mask[line.top : line.top + line.height, line.left : line.left + line.width] = line.mask
        masks.append(mask)
    return masks


def test_the_cartouche_is_narrow_for_one_column_of_symbols_and_wide_for_the_rest(cartouches):
    families = {
        tuple(rank for rank, other in enumerate(cartouches, 2) if (one == other).all())
        for one in cartouches
    }
    assert families == {(2, 3), tuple(range(4, 13))}


@pytest.mark.parametrize("learner", [False, True])
def test_every_cartouche_keeps_2_5_mm_from_the_indices(cartouches, learner):
    art = modern(symbol=DISC, learner=learner)
    for rank, mask in enumerate(cartouches, 2):
        index = np.zeros((1860, 1260), bool)
        for each in parts(art, Card(Colour.RED, rank)):
            if each.left + each.width < 11 * 20 and each.top + each.height < 24.5 * 20:
                rows, columns = np.nonzero(each.mask)
                index[rows + each.top, columns + each.left] = True
        assert index.sum() > 4000  # 10 mm²
        assert not (dilated(index[:560, :300], 101) & mask[:560, :300]).any(), rank


@pytest.mark.parametrize("learner", [False, True])
def test_the_tabs_and_banners_keep_clear_of_the_cartouche_and_the_index(cartouches, learner):
    pieces = parts(modern(symbol=DISC, learner=learner), Card(Colour.RED, 12))
    trim, index = np.zeros((2, 1860, 1260), bool)
    for each in pieces:
        rows, columns = np.nonzero(each.mask)
        if each.width > 55 * 20 and each.height < 25 * 20:
            trim[rows + each.top, columns + each.left] = True
        elif each.left + each.width < 12 * 20 and each.height < 13 * 20 and each.top < 24 * 20:
            index[rows + each.top, columns + each.left] = True
    assert min(trim.sum(), index.sum()) > 4000  # 10 mm²
    assert not (dilated(trim, 61) & cartouches[-1]).any()  # 1.5 mm
    assert not (dilated(trim, 25) & index).any()  # 0.6 mm


@pytest.mark.parametrize("rank", range(2, 13))
def test_clovers_keep_1_8_mm_from_each_other_and_2_5_mm_from_the_band(cartouches, rank):
    (image,) = render_pages([modern().page(modern().face(Card(Colour.RED, rank)))], 254)
    band, taken = cartouches[rank - 2][::2, ::2], np.zeros((930, 630), bool)
    clovers = [
        each
        for each in reading.Ink(np.asarray(image)[..., 2] < 120).components
        if 110 < each.height < 260 and each.width > 90
    ]
    assert len(clovers) == rank
    for each in clovers:
        own = np.zeros_like(taken)
        own[each.top : each.top + each.height, each.left : each.left + each.width] = each.mask
        assert not (dilated(own, 37) & taken).any()
        assert not (dilated(own, 51) & band).any()
        taken |= own


def test_a_profiles_parallel_is_mitred_where_lines_and_arcs_meet():
    profile = Profile.through((0, 13), (5, 12, 13), (5, 4), (9, 4), (9, 0)).grown(1)
    ends = [edge.at(1) for edge in profile.edges]
    assert ends == pytest.approx([6 - 12.649j, 6 - 5j, 10 - 5j, 10], abs=0.001)
