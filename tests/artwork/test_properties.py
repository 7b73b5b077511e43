"""Any input gives a usable picture or an `ArtworkError`."""

import io
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from deckgen.artwork.svg.style import PROPERTIES
from deckgen.errors import ArtworkError
from tests.artwork.pictures import load, svg
from tests.artwork.test_svg_drawing import FILES

extremes = st.sampled_from(["0", "-1", "1e-320", "1e-11", "1e11", "1e999", "NaN", "inf", "50%", ""])
numbers = st.one_of(*[st.integers(0, 100).map(str)] * 5, extremes)
number_lists = st.lists(numbers, max_size=7).map(" ".join)
path_data = st.lists(
    st.tuples(st.sampled_from("MLHVCSQTAZmlcaz"), number_lists).map("".join), max_size=4
)
words = st.sampled_from(
    ["none", "inherit", "initial", "auto", "#fff", "red", "round", "url(#a)", "url("]
)
calls = st.builds(
    "{}({})".format,
    st.sampled_from(["scale", "rotate", "matrix", "skewX", "rgb", "hsl"]),
    number_lists,
)
values = numbers | number_lists | words | calls | path_data.map(lambda d: "M9 9h50v50" + "".join(d))
names = st.sampled_from([*sorted(PROPERTIES), "points", "viewBox", "x2", "preserveAspectRatio"])
attributes = st.dictionaries(names, values, max_size=3).map(
    lambda chosen: " ".join(f'{name}="{value}"' for name, value in chosen.items())
)
leaves = st.sampled_from(["path", "rect", "circle", "line", "polygon", 'use href="#a"'])
groups = st.sampled_from(["g", "svg", "switch", 'symbol id="a"', 'clipPath id="a"', 'g id="a"'])
trees = st.recursive(
    st.builds("<{} {}/>".format, leaves, attributes),
    lambda inner: st.builds(
        lambda tag, given, children: f"<{tag} {given}>{''.join(children)}</{tag.split()[0]}>",
        groups,
        attributes,
        st.lists(inner, max_size=3),
    ),
    max_leaves=5,
)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pictures")


def outcome(folder, content):
    try:
        return load(folder, content)
    except ArtworkError as error:
        return error


def assert_usable_or_refused(folder, content):
    result = outcome(folder, content)
    if isinstance(result, ArtworkError):
        assert result.remedy.endswith(".")
        assert "\n" not in str(result)
        return
    segments = (result.ink + result.accent).segments
    assert all(math.isfinite(x + y) for _, points in segments for x, y in points)
    assert max(result.bounds.width, result.bounds.height) == pytest.approx(100, abs=0.01)


@settings(max_examples=30)
@given(trees)
def test_any_tree(folder, tree):
    assert_usable_or_refused(folder, svg(f'<g stroke="red">{tree}</g>'))


@settings(max_examples=30)
@given(st.text("ag.#[]='\"{}:;,>*@/ !", max_size=20), names, values)
def test_any_style_sheet(folder, noise, name, value):
    sheet = f"<style>{noise}{{{name}:{value}}}{noise}</style>"
    assert_usable_or_refused(folder, svg(f'{sheet}<g><rect class="a" width="9" height="9"/></g>'))


@settings(max_examples=40)
@given(
    st.sampled_from(sorted(FILES)), st.integers(0, 9999), st.integers(0, 9), st.binary(max_size=3)
)
def test_any_damage_to_a_good_file(folder, name, place, length, replacement):
    data = FILES[name].encode()
    place %= len(data)
    assert_usable_or_refused(folder, data[:place] + replacement + data[place + length :])


@settings(max_examples=40)
@given(
    st.sampled_from(["1", "L", "LA", "RGB", "RGBA", "I;16"]),
    st.binary(min_size=100, max_size=100),
    st.integers(1, 60),
    st.integers(1, 60),
)
def test_any_pixels(folder, mode, data, width, height):
    file = io.BytesIO()
    Image.frombytes(mode, (5, 5), data).resize((width, height), Image.Resampling.NEAREST).save(
        file, "PNG"
    )
    assert_usable_or_refused(folder, file.getvalue())
