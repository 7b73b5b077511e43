import pytest
from fontTools.pens.boundsPen import BoundsPen
from hypothesis import given
from hypothesis import strategies as st

from deckgen.drawing.figures import arc, circle, polyline, spline
from deckgen.drawing.geometry import IDENTITY

POINTS = st.lists(st.tuples(st.integers(-50, 50), st.integers(-50, 50)), min_size=4, max_size=4)


@given(POINTS, POINTS)
def test_bounds_agree_with_fonttools(points, tangents):
    outline = spline(points, tangents) + polyline((999, 999)) + circle(points[0], 3)
    pen = BoundsPen(None, ignoreSinglePoints=True)
    outline.draw(pen)
    assert outline.bounds == pytest.approx(pen.bounds)


def test_reach_follows_a_curve_between_its_ends():
    assert arc((0, -5), 10, -45, 45).reach == pytest.approx(15, abs=0.01)


def test_transforms_apply_in_the_order_written_and_turn_clockwise():
    assert IDENTITY.scaled(2).turned(90).moved(1, 0).apply((1, 0)) == (1, 2)
