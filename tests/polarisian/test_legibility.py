"""The built-in glyphs, measured at the sizes that the cards print them."""

from itertools import combinations, product
from string import ascii_uppercase

import numpy as np
import pathops
import pytest

from deckgen.drawing.geometry import Affine
from deckgen.polarisian.script import load_script
from tests.polarisian.helper import path_of, pixels, runs

INDEX = 10.5
SCRIPT = load_script()


def centred(outline):
    x, y = outline.bounds.centre
    return pixels(outline.transformed(Affine(e=-x, f=-y)), 12, 12, 8)


def likeness(first, second):
    """Shared ink over all ink, at the best shift of up to 1 mm each way."""
    shifts = product(range(-8, 9, 2), repeat=2)
    shared = max(np.count_nonzero(first & np.roll(second, shift, (0, 1))) for shift in shifts)
    return shared / (first.sum() + second.sum() - shared)


@pytest.fixture(scope="module")
def numerals():
    return {number: centred(SCRIPT.numeral(number, INDEX)) for number in range(13)}


@pytest.fixture(scope="module")
def letters():
    return {letter: centred(SCRIPT.letter(letter, INDEX)) for letter in ascii_uppercase}


@pytest.mark.parametrize("number", range(1, 13))
def test_rays_and_moons_add_up_and_stand_apart(number):
    ink = pixels(SCRIPT.numeral(number, INDEX), 8, 12, 40)
    stem = 4 + SCRIPT.stem_x(INDEX)
    moons, rays = (runs(ink[:, round((stem + offset) * 40)]) / 40 for offset in (-1.7, 2.4))
    assert (len(rays), len(moons)) == divmod(number, 3)
    for marks in (rays, moons):
        assert np.all(marks[:, 1] - marks[:, 0] >= 0.55)
        assert np.all(marks[1:, 0] - marks[:-1, 1] >= 0.8)


@pytest.mark.parametrize("number", range(1, 13))
def test_a_numeral_fits_the_index_with_its_stem_in_place(number):
    numeral = SCRIPT.numeral(number, INDEX)
    left, top, right, bottom = numeral.bounds
    assert (top, bottom) == pytest.approx((-5.25, 5.25), abs=0.005)
    assert max(-left, right) <= 3.25
    ink = pixels(numeral, 8, 12, 40)
    for height in (1.2, 11):  # the star's top point, and the foot below the last ray
        (stretch,) = runs(ink[round(height * 40)]) / 40
        assert stretch.mean() - 4 == pytest.approx(SCRIPT.stem_x(INDEX), abs=0.03)


def test_no_numeral_resembles_a_turned_one(numerals):
    worst = max(likeness(a, b[::-1, ::-1]) for a, b in product(numerals.values(), repeat=2))
    assert worst < 0.5


def test_no_letter_resembles_another(letters):
    assert max(likeness(a, b) for a, b in combinations(letters.values(), 2)) < 0.7


def test_no_letter_resembles_a_numeral(letters, numerals):
    assert max(likeness(a, b) for a, b in product(letters.values(), numerals.values())) < 0.5


def test_the_inscription_fits_its_place():
    assert 14 < SCRIPT.word("Rodji", 4.5).bounds.width < 22


def test_no_stroke_of_the_inscription_is_under_0_18_mm():
    """Wearing 0.09 mm off every edge shortens the points, but breaks and loses no stroke."""
    ink = path_of(SCRIPT.word("Rodji", 450))  # in hundredths of a millimetre

    def pieces_after_wear(width):
        edge = pathops.Path(ink)
        edge.stroke(width, pathops.LineCap.ROUND_CAP, pathops.LineJoin.ROUND_JOIN, 4)
        edge.convertConicsToQuads()
        worn = pathops.op(ink, edge, pathops.PathOp.DIFFERENCE)
        return sum(contour.area > 1 for contour in worn.contours)

    assert pieces_after_wear(18) == len(list(ink.contours))
    assert pieces_after_wear(30) > len(list(ink.contours))
