import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckgen.config.corrections import parse_offset, parse_rotation, parse_scale_correction
from deckgen.errors import OptionError


@pytest.mark.parametrize(
    "typed",
    ["1.5,-0.5", "1,5;-0,5", "1,5 -0,5", "1,5, -0,5", "1,5,-0,5", "+1.5mm, −0.5 mm", [1.5, "-0,5"]],
)
def test_offset_spellings(typed):
    assert parse_offset(typed) == (1.5, -0.5)


def test_an_offset_is_always_two_lengths():
    assert parse_offset("2,1") == (2, 1)
    assert parse_offset("0,0") == parse_offset(0) == (0, 0)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("100.4", (1.004, 1.004)),
        ("100,4", (1.004, 1.004)),
        ("100,05", (1.0005, 1.0005)),
        ("1,004", (1.004, 1.004)),
        ("1,001", (1.001, 1.001)),
        (1.004, (1.004, 1.004)),
        ("100,100", (1, 1)),
        ("99,101", (0.99, 1.01)),
        ("1,1", (1, 1)),
        ("99.5%,100.4%", (0.995, 1.004)),
        ("99,5,100,4", (0.995, 1.004)),
        ([100, 99.6], (1, 0.996)),
    ],
)
def test_scale_spellings(typed, expected):
    assert parse_scale_correction(typed) == expected


@pytest.mark.parametrize("typed", ["-0,25", "-0.25°", -0.25, [-0.25]])
def test_rotation_spellings(typed):
    assert parse_rotation(typed) == -0.25


@pytest.mark.parametrize(
    ("parse", "typed"), [(parse_offset, "1,5,2"), (parse_scale_correction, "99,98")]
)
def test_ambiguous_commas_are_refused(parse, typed):
    with pytest.raises(OptionError, match="two ways"):
        parse(typed)


@pytest.mark.parametrize("parse", [parse_offset, parse_rotation, parse_scale_correction])
@pytest.mark.parametrize(
    "typed",
    ["", "nan", "inf,0", math.nan, [math.inf, 0], [1, 2, 3], True, "50;0", 50, {}, [[1], 1]],
)
def test_nonsense_is_refused(parse, typed):
    with pytest.raises(OptionError):
        parse(typed)


@given(st.text("0123456789.,;-+ x%°m", max_size=14) | st.floats() | st.lists(st.floats()))
def test_anything_gives_a_bounded_value_or_a_clear_error(typed):
    for parse, least, most in (
        (parse_offset, -10, 10),
        (lambda value: [parse_rotation(value)], -3, 3),
        (parse_scale_correction, 0.95, 1.05),
    ):
        try:
            values = parse(typed)
        except OptionError:
            continue
        assert all(least <= value <= most for value in values)
