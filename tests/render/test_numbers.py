from deckgen.drawing.figures import polygon
from deckgen.render.numbers import numbers
from deckgen.render.svg import path_data


def test_numbers_lose_their_padding_and_never_gain_an_exponent():
    assert numbers([100, 0.5, -1e-9, 1e7, 10.05]) == "100 0.5 0 10000000 10.05"
    assert path_data(polygon((100, 0), (1e-9, 10.05), (-2.5, 1000.001))) == (
        "M100 0 L0 10.05 L-2.5 1000.001 Z"
    )
