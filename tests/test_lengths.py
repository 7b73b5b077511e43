import math
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckgen.errors import OptionError
from deckgen.lengths import parse_length, parse_size


@pytest.mark.parametrize("typed", [1.5, "1.5", "1,5", "1.5mm", " 1,5\u00a0MM ", "0.15 cm", "+1.50"])
def test_ways_to_write_a_length(typed):
    assert parse_length(typed, "it") == pytest.approx(1.5)


@pytest.mark.parametrize(
    "typed", ["nan", math.inf, math.nan, "1e999", "", "1.5.2", "2 px", True, [1]]
)
def test_what_is_not_a_length(typed):
    with pytest.raises(OptionError, match="Cannot read the border"):
        parse_length(typed, "the border")


@pytest.mark.parametrize(
    ("typed", "size"),
    [("60x90", (60, 90)), ("60,5 × 90 mm", (60.5, 90)), ("8.5X11in", (215.9, 279.4))],
)
def test_sizes(typed, size):
    assert parse_size(typed, "it") == pytest.approx(size)


@given(st.text("0123456789.,-+ xmcine", max_size=12) | st.text(max_size=8) | st.floats())
def test_anything_gives_finite_numbers_or_a_clear_error(typed):
    with suppress(OptionError):
        assert math.isfinite(parse_length(typed, "it"))
    with suppress(OptionError):
        assert all(0 < side < math.inf for side in parse_size(typed, "it"))
