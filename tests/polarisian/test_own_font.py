import sys

import pytest
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.ttGlyphPen import TTGlyphPen
from hypothesis import given
from hypothesis import strategies as st

from deckgen.drawing.figures import polygon, polyline
from deckgen.drawing.outline import Outline
from deckgen.errors import FontError
from deckgen.polarisian.characters import FONT_PATH
from deckgen.polarisian.script import font_files, load_script
from tests.polarisian.helper import block, blocks, font_bytes, make_font

PLAIN = font_bytes(make_font(blocks()))
PLAIN_CFF = font_bytes(make_font(blocks(), cff=True))
PRIVATE_NUMERALS = blocks("\ue00a\ue00b\ue00c", width=600)


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("fonts") / "ma police é.ttf"

    def load(font):
        path.write_bytes(font if isinstance(font, bytes) else font_bytes(font))
        return load_script(path)

    return load


def widths(script):
    """Of 9 to 12, at the height where 100 font units make a millimetre."""
    return [round(script.numeral(number, 7).bounds.width, 3) for number in range(9, 13)]


@pytest.mark.parametrize("data", [PLAIN, PLAIN_CFF], ids=["ttf", "otf"])
def test_digits_and_capitals_are_enough(load, data):
    script = load(data)
    assert not script.built_in
    assert widths(script) == [4, 9, 9, 9]
    assert script.numeral(12, 7).bounds == pytest.approx((-4.5, -3.5, 4.5, 3.5))
    assert script.word("Rodji", 7).bounds == pytest.approx((-12, -3.5, 12, 3.5))
    assert script.stem_x(7) == 0


def test_lower_case_is_enough_and_a_stray_capital_is_left_out(load):
    script = load(make_font(blocks("0123456789rodji") | {"R": block(height=1400)}))
    assert script.word("Rodji", 7).bounds.width == pytest.approx(24)
    assert script.has("Dior 10")
    assert not script.has("Zidji")


def test_numerals_share_one_scale(load):
    script = load(make_font(blocks() | {"3": block(height=350)}))
    assert script.numeral(3, 7).bounds == pytest.approx((-2, 0, 2, 3.5))


def test_private_use_numerals_are_used_and_then_zero_is_not_needed(load):
    assert widths(load(make_font(blocks("123456789RODJI") | PRIVATE_NUMERALS))) == [4, 6, 6, 6]


@pytest.mark.parametrize("codes", [range(0xE000, 0xE00B), range(0xE00A, 0xE020)])
def test_a_run_of_icons_is_not_taken_for_numerals(load, codes):
    assert widths(load(make_font(blocks() | blocks(map(chr, codes), 600)))) == [4, 9, 9, 9]


@pytest.mark.parametrize("cff", [False, True])
@pytest.mark.parametrize(("feature", "twelve"), [("liga", 6), ("dlig", 9)])
def test_default_ligatures_are_used(load, cff, feature, twelve):
    rule = (
        f"feature {feature} {{ lookup L useExtension {{ sub u31 u32 by dozen; }} L; }} {feature};"
    )
    assert widths(load(make_font(blocks() | {"dozen": block(600)}, cff, rule))) == [4, 9, 9, twelve]


def test_a_symbol_encoded_font_works(load):
    font = make_font(blocks())
    table = font["cmap"].getcmap(3, 1)
    table.platEncID, table.cmap = 0, {0xF000 + code: name for code, name in table.cmap.items()}
    font["cmap"].tables = [table]
    assert widths(load(font)) == [4, 9, 9, 9]


def test_the_exported_font_gives_the_built_in_lettering(load):
    script = load(FONT_PATH.read_bytes())
    assert script.word("Rodji 12", 5) == load_script().word("Rodji 12", 5)


@pytest.mark.parametrize(
    ("outlines", "named"),
    [
        (blocks("012345689RODI"), "for 7, J."),
        (blocks("123456789RODJI"), "for 0."),
        (blocks() | {"4": Outline()}, "for 4."),
        (blocks() | {"R": polyline((0, 0), (300, 0))}, "for R."),
    ],
)
def test_missing_and_empty_glyphs_are_named(load, outlines, named):
    with pytest.raises(FontError) as raised:
        load(make_font(outlines, cff=True))
    assert raised.value.cause.endswith(named)


def scribbled():
    at = PLAIN.index(b"glyf")
    start = int.from_bytes(PLAIN[at + 8 : at + 12]) + 40
    return PLAIN[:start] + b"\x7f" + PLAIN[start + 1 :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"%PDF-1.4", "not a TrueType or OpenType font"),
        (lambda: font_files()["Polarisian-Regular.woff2"], "a WOFF2 web font"),
        (lambda: PLAIN[:20], "is damaged"),
        (lambda: PLAIN[:-40], "is cut short"),
        (lambda: PLAIN.replace(b"glyf", b"sbix"), "has no outlines"),
        (scribbled, "has damaged outlines"),
        (lambda: PLAIN.ljust(10_000_001), "larger than 10 MB"),
    ],
)
def test_a_bad_file_gets_one_clear_error(load, make, cause):
    with pytest.raises(FontError, match=f"ma police é.ttf .*{cause}"):
        load(make())


def test_a_wrong_path_gets_one_clear_error(tmp_path):
    with pytest.raises(FontError, match="does not exist"):
        load_script(tmp_path / "absent.ttf")
    with pytest.raises(FontError, match="is not a file"):
        load_script(tmp_path)


def test_a_glyph_with_too_many_points_is_refused(load):
    saw = polygon(*((x, x % 2 * 700) for x in range(5001)))
    with pytest.raises(FontError, match="draws 5 with more than 5000 points"):
        load(make_font(blocks() | {"5": saw}))


def test_components_that_multiply_are_refused(load):
    font = make_font(blocks())
    for outer, inner in zip("012345678", "123456789", strict=True):
        pen = TTGlyphPen(font.getGlyphOrder())
        for x in range(20):
            pen.addComponent(f"u3{inner}", (1, 0, 0, 1, x, 0))
        glyph = font["glyf"][f"u3{outer}"] = pen.glyph()
        glyph.xMin = glyph.yMin = glyph.xMax = glyph.yMax = 0
    tracer = sys.gettrace()
    with pytest.raises(FontError, match="too complex"):
        load(font)
    assert sys.gettrace() is tracer


def test_subroutines_that_multiply_are_refused(load):
    font = make_font(blocks(), cff=True)
    cff = font["CFF "].cff
    for level in range(9):  # subroutine numbers are stored less 107
        calls = [level + 1 - 107, "callgsubr"] * 20 if level < 8 else []
        cff.GlobalSubrs.append(T2CharString(program=[*calls, "return"]))
    cff[0].CharStrings["u31"].program = [-107, "callgsubr", "endchar"]
    with pytest.raises(FontError, match="too complex"):
        load(font)


@given(
    data=st.sampled_from([PLAIN, PLAIN_CFF]),
    damage=st.lists(st.tuples(st.integers(4, 700), st.integers(0, 255)), min_size=1, max_size=6),
)
def test_random_damage_gives_lettering_or_a_font_error(load, data, damage):
    damaged = bytearray(data)
    for at, byte in damage:
        damaged[at] = byte
    try:
        script = load(bytes(damaged))
    except FontError:
        return
    assert script.word("Rodji", 4.5).bounds.height == pytest.approx(4.5)
    assert all(script.numeral(number, 10) for number in range(1, 13))
