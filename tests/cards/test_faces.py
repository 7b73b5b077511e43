from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import numpy as np
import pytest

from deckgen.artwork.catalogue import load_symbol
from deckgen.artwork.model import Artwork
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.ornaments import BOTH_ENDS, LOWER, UPPER
from deckgen.cards.pips import edge_points
from deckgen.cards.styles import STYLES
from deckgen.cards.styles.classic.carving import scrolls
from deckgen.cards.styles.classic.index import Index, tabs
from deckgen.cards.styles.classic.windows import symbols_among_rays
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Page, Stamp, place
from deckgen.game.deck import Card, Colour
from deckgen.render.png import render_pages
from tests.cards.line_widths import dilated
from tests.pictures import DPI, deck_art, extent_mm, inked, pixels, placed, region
from tests.shown import reading

SYMBOLS = ["clover", "serpent-dagger", "dragon", "streamers", "rooster"]
BLOCKS = [(100, 100), (100, 12), (12, 100)]


def artwork(kind):
    if isinstance(kind, str):
        return load_symbol(kind)
    return Artwork("block", rectangle(Box.centred(*kind)), Outline())


def invisible(picture):
    """The same picture, laid out in the same way, but not painted."""
    ghost = replace(picture, small=picture.small and invisible(picture.small))
    vars(ghost).update(stamp=Stamp((), picture.bounds), shade=None)
    return ghost


def placements(face, picture):
    return [transform for shape, transform in placed(face) if shape is picture.stamp]


def light(picture):
    return picture.mean(axis=2) > 120


@pytest.mark.parametrize("border", [0, 1, 1.5, 2])
@pytest.mark.parametrize("card", [Card(Colour.RED, 1), Card(Colour.MAUVE, 12), None])
def test_ink_spans_60_by_90_inside_the_border(border, card):
    art = deck_art(border=border)
    page = art.page(art.face(card) if card else art.back(), bleed=2)
    edge = 2 + border
    assert extent_mm(inked(pixels(page))) == pytest.approx(
        (edge, edge, edge + 60, edge + 90), abs=0.01
    )


@pytest.mark.parametrize(("border", "width"), [(0, 66), (1.5, 60)])
def test_only_a_borderless_card_bleeds(border, width):
    art = deck_art(border=border)
    left, _, right, _ = extent_mm(inked(pixels(art.page(art.face(Card(Colour.RED, 2), 3), 4))))
    assert right - left == pytest.approx(width, abs=0.01)


def close_up(art, cut, transform):
    """The rows and columns of a card's picture round one symbol, and a page of those alone."""
    on_card = transform.moved(art.size[0] / 2, art.size[1] / 2)
    box = rectangle(cut.bounds).transformed(on_card).bounds.grown(0.7)
    left, top, right, bottom = (round(10 * side) for side in box)
    symbol = Group((cut.stamp,), on_card.moved(-left / 10, -top / 10), Role.RED)
    return np.s_[top:bottom, left:right], Page((right - left) / 10, (bottom - top) / 10, (symbol,))


def painted(*shapes):
    """The shapes with no stamps or empty groups, so that equal drawings compare equal."""
    kept = []
    for shape in shapes:
        if not isinstance(shape, Group | Stamp):
            kept.append(shape)
        elif children := painted(*shape.children):
            is_group = isinstance(shape, Group)
            kept.append(replace(shape, children=children) if is_group else Group(children))
    return tuple(kept)


@lru_cache(maxsize=44)
def grown_face(page):
    """With its symbols unpainted, a face is as a rule the same drawing for every symbol."""
    return grown(*render_pages([page], DPI))


def grown(picture):
    return dilated(np.asarray(picture.convert("L")) < 200, 9)


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(("border", "learner"), [(1.5, False), (0, True)])
@pytest.mark.parametrize("kind", SYMBOLS + BLOCKS, ids=str)
def test_card_n_shows_n_symbols_clear_of_everything(style, kind, border, learner):
    symbol = artwork(kind)
    ghost = invisible(symbol)
    art = DeckArt(
        replace(deck_art(style=style, border=border).design, symbol=ghost, learner=learner)
    )
    sizes = []
    for rank in range(2, 13):
        face = art.face(Card(list(Colour)[rank % 3], rank))
        cuts = [
            (c, t)
            for c, g in ((symbol, ghost), (symbol.small, ghost.small))
            if c
            for t in placements(face, g)
        ]
        assert len(cuts) == rank
        assert [each.d < 0 for _, each in cuts] == [each.f > 0.01 for _, each in cuts]
        sizes.append(round(100 * abs(cuts[0][1].d), 1))
        # With a margin of 0.45 mm round each, two things 0.9 mm apart just fail to touch.
        page = art.page(face)
        taken = grown_face(replace(page, shapes=painted(*page.shapes))).copy()
        windows, pages = zip(*(close_up(art, *each) for each in cuts), strict=True)
        for window, picture in zip(windows, render_pages(pages, DPI), strict=True):
            own = grown(picture)
            assert own.any()
            assert not (taken[window] & own).any(), rank
            taken[window] |= own
    assert sizes[0] > sizes[4] > sizes[-1] >= 9.5


@pytest.mark.parametrize("kind", [*SYMBOLS, *BLOCKS], ids=str)
@pytest.mark.parametrize("rank", [2, 3, 7, 12])
def test_rays_fringe_the_classic_window_but_keep_off_the_symbols(kind, rank):
    art = deck_art()
    layers = symbols_among_rays(rank, artwork(kind), 1).children
    pages = (art.page(Stamp((place(each, ink=Role.RED),), Box.centred(64, 94))) for each in layers)
    rays, pips = (inked(pixels(page)) for page in pages)
    assert not (rays & dilated(pips, 17)).any()  # 0.8 mm
    assert rays.sum() > 2000  # 20 mm²
    assert not region(rays, Box.centred(12, 40)).any()


@pytest.mark.parametrize(
    ("rank", "least", "most"),  # pixels in the largest ray, at 400 to the mm²
    [(2, 250, 480), (3, 250, 480), (4, 250, 480), (7, 100, 170), (12, 100, 170)],
)
def test_no_ray_of_the_fringe_runs_into_another(rank, least, most):
    fringe, _ = symbols_among_rays(rank, artwork("clover"), 1).children
    rays = inked(pixels(deck_art().page(Stamp((fringe,), Box.centred(64, 94))), 508))
    assert least < max(each.mask.sum() for each in reading.Ink(rays).components) < most


@pytest.mark.parametrize("name", SYMBOLS)
@pytest.mark.parametrize("rank", range(6, 12))
def test_small_classic_symbols_stand_1_5_mm_apart(name, rank):
    symbol = artwork(name)
    _, pips = symbols_among_rays(rank, symbol, 1).children
    cut = symbol.cut_for(100 * abs(pips.children[0].transform.d))
    edge = [(point.real, point.imag) for point in edge_points(cut)[::4]]
    edges = [np.array([each.transform.apply(p) for p in edge]) @ (1, 1j) for each in pips.children]
    assert min(abs(one[:, None] - other).min() for one, other in combinations(edges, 2)) > 1.5


@pytest.mark.parametrize("kind", ["eagle", "serpent", "dog", *BLOCKS], ids=str)
@pytest.mark.parametrize("colour", Colour)
def test_an_emblem_is_large_and_touches_nothing(kind, colour):
    emblem = artwork(kind)
    ghost = invisible(emblem)
    art = DeckArt(replace(deck_art().design, emblems=(ghost,) * 3))
    face = art.face(Card(colour, 1))
    (transform,) = placements(face, ghost)
    alone = Stamp((Group((emblem.stamp,), transform, Role.RED),), face.bounds)
    picture, surroundings = (inked(pixels(art.page(each))) for each in (alone, face))
    left, top, right, bottom = extent_mm(picture)
    assert max(right - left, bottom - top) >= (31.5 if kind == (100, 100) else 41.5)
    for shift in ((0, 0), (6, 0), (-6, 0), (0, 6), (0, -6)):
        assert not (np.roll(picture, shift, (0, 1)) & surroundings).any()


@pytest.mark.parametrize("colour", Colour)
def test_rays_edge_a_makers_emblem_as_a_built_in_one_and_leave_the_middle_bare(colour):
    def gilt(built_in):
        art = deck_art(emblems=(invisible(replace(artwork((12, 100)), built_in=built_in)),) * 3)
        blue = pixels(art.page(art.face(Card(colour, 1))))[..., 2]
        return [region(blue < 180, Box(x, -4, x + 1, 4)).mean() for x in (15, 22.4)]

    for middle, rim in (gilt(built_in=True), gilt(built_in=False)):
        assert middle == 0
        assert rim > 0.2


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("kind", BLOCKS, ids=str)
def test_an_aces_surround_does_not_depend_on_the_shape_of_a_makers_emblem(style, kind):
    def surround(emblem):
        art = deck_art(style=style, emblems=(invisible(replace(emblem, built_in=False)),) * 3)
        picture = pixels(art.page(art.face(Card(Colour.RED, 1)))).copy()
        if style == "classic":  # the rays in its window break off round the emblem
            region(picture, Box(-25.7, -32.1, 25.7, 32.1))[:] = 0
        return picture

    assert np.array_equal(surround(artwork(kind)), surround(artwork("dog")))


@pytest.mark.parametrize("border", [0, 1, 1.5, 2])
def test_the_index_shows_in_a_10_mm_fan_of_either_hand_and_keeps_4_mm_from_the_cut(border):
    art = deck_art(border=border)
    script, scale = art.design.script, 1 if border else 0.93
    for rank in range(1, 13):
        parts = (
            Index(script, False, border).numerals(rank),
            Index(script, True, border).numerals(rank),
            Index(script, False, border).marks(list(Colour)[rank % 3]),
        )
        index = Stamp((place(Group(parts), scale=scale),), Box.centred(64, 94))
        mask = pixels(art.page(index))[..., 2] < 248
        for hand in (mask, mask[:, ::-1]):
            left, top, right, _ = extent_mm(hand[:300, :300])
            assert round(min(left, top), 2) >= 4
            assert round(right, 2) <= (10.2 if border == 2 else 10)


def test_every_face_has_its_own_index_even_in_black_and_white():
    art = deck_art()
    corners = {}
    for colour in Colour:
        for rank in range(1, 13):
            mask = light(pixels(art.page(art.face(Card(colour, rank)))))
            corner = region(mask, Box(-27.5, -42, -21.8, -26))
            assert (corner != region(mask[::-1, ::-1], Box(-27.5, -42, -21.8, -26))).mean() < 0.01
            corners[colour, rank] = corner
    for first, second in combinations(corners, 2):
        assert (corners[first] != corners[second]).sum() > 100, (first, second)  # 1 mm²


def test_the_inscription_reads_either_way_up():
    art = deck_art()
    mask = light(pixels(art.page(art.face(Card(Colour.GREEN, 7)))))
    top, bottom = (region(side, Box(-8, -43, 8, -39)) for side in (mask, mask[::-1, ::-1]))
    assert 0.08 < top.mean() < 0.92
    assert (top != bottom).mean() < 0.01


ORNAMENTS = [*(Card(c, 1) for c in Colour), *(Card(Colour.RED, n) for n in (2, 4, 11, 12))]


@pytest.mark.parametrize("card", ORNAMENTS[3:], ids=lambda card: card.rank)
def test_the_foliage_keeps_clear_of_the_side_rules(card):
    art = deck_art()
    mask = pixels(art.page(art.face(card)))[..., 1] > 100  # what is not red
    assert region(mask, Box(28.7, -40, 28.9, 40)).all()
    assert not region(mask, Box(28.4, -22, 28.6, 22)).any()
    assert region(mask, Box(23, -20, 28.2, 20)).mean() > 0.2


def test_plain_ink_parts_the_widest_window_from_the_tabs():
    art = deck_art()
    pale = pixels(art.page(art.face(Card(Colour.RED, 12))))[..., 1] > 100
    tab = pixels(art.page(Stamp((tabs(),), Box.centred(64, 94))))[..., 2] < 250
    margin = dilated(tab, 9) & ~dilated(tab, 3)  # from 0.1 to 0.4 mm away
    assert not region(pale & margin, Box(19, -31, 24, -22)).any()


@pytest.mark.parametrize(
    ("card", "name", "ends"),
    [
        (Card(Colour.RED, 1), "lozenge", BOTH_ENDS),
        (Card(Colour.GREEN, 1), "ring", BOTH_ENDS),
        (Card(Colour.MAUVE, 1), "shield-chief", UPPER),
        (Card(Colour.MAUVE, 1), "shield-base", LOWER),
        (Card(Colour.RED, 2), "narrow", BOTH_ENDS),
        (Card(Colour.RED, 3), "triple", BOTH_ENDS),
        (Card(Colour.RED, 4), "waisted", BOTH_ENDS),
        (Card(Colour.RED, 7), "oval", BOTH_ENDS),
        (Card(Colour.RED, 6), "cask", BOTH_ENDS),
    ],
)
def test_half_a_millimetre_of_plain_ground_lies_round_the_foliage(card, name, ends):
    art = deck_art()
    dark = Fill(rectangle(Box.centred(64, 94)), Role.dark_suit(card.colour))
    alone = Stamp((dark, scrolls(name, card.colour, ends)), Box.centred(64, 94))
    own = pixels(art.page(alone))[..., 1] > 80
    margin = dilated(own, 11) & ~dilated(own, 5)  # from 0.2 to 0.5 mm away
    green = pixels(art.page(art.face(card)))[..., 1]  # low in every suit's ink, high in the accent
    assert (green[own] > 100).mean() > 0.9  # but for soft edges
    assert (green[margin] < 100).all()


@pytest.mark.parametrize("rank", [2, 3, 4, 6, 7])
def test_each_colour_has_a_bloom_of_its_own(rank):
    art = deck_art()
    faces = [light(pixels(art.page(art.face(Card(colour, rank))))) for colour in Colour]
    scroll = Box(12, -41, 18, -34)
    for one, other in combinations(faces, 2):
        assert region(one != other, scroll).mean() > 0.1


@pytest.mark.parametrize(("border", "learner"), [(1, False), (1.5, True), (2, False), (0, False)])
@pytest.mark.parametrize("card", ORNAMENTS, ids=lambda card: f"{card.colour}-{card.rank}")
def test_the_index_stands_on_plain_ink_of_the_cards_colour(card, border, learner):
    art = deck_art(border=border, learner=learner)
    index = Index(art.design.script, learner, border)
    parts = Group((index.numerals(card.rank), index.marks(card.colour)))
    alone = Stamp((place(parts, scale=1 if border else 0.93),), Box.centred(64, 94))
    own, whole = pixels(art.page(alone))[..., 2] < 240, pixels(art.page(art.face(card)))
    margin = dilated(own, 13) & ~dilated(own, 3)  # from 0.1 to 0.6 mm away
    suit = {"red": (158, 24, 32), "green": (6, 74, 68), "mauve": (82, 35, 107)}[card.colour]
    assert abs(whole[margin] - suit).max() < 60
    assert light(whole)[own].mean() > 0.9  # but for soft edges
