from itertools import combinations

import pytest

from deckgen import Deck, load_deck
from deckgen.config.inks import parse_ink, resolve_palette
from deckgen.drawing.colorimetry import (
    DICHROMATS,
    as_seen_by,
    contrast,
    delta_e,
    hue,
    hue_name,
    to_lab,
)
from deckgen.drawing.palette import Role
from deckgen.drawing.palette_notices import palette_notices
from deckgen.drawing.palettes import PALETTES
from deckgen.errors import OptionError
from deckgen.game.deck import Colour
from tests.render.icc_helper import profile_bytes

CRIMSON, RECIPE = (163, 18, 42), (10, 100, 80, 10)


def palette(**options):
    return resolve_palette(Deck(**options))


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("#a3122a", (CRIMSON, None, None)),
        (" A3122A ", (CRIMSON, None, None)),
        ("#c12", ((204, 17, 34), None, None)),
        ("rgb(163, 18, 42)", (CRIMSON, None, None)),
        ("cmyk(10,100,80,10)", (None, RECIPE, None)),
        ("CMYK (10% 100% 80% 10%)", (None, RECIPE, None)),
        ("cmjn(9,6; 100; 80; 10,2)", (None, RECIPE, None)),
        ("cmyk(0%,0%,1%,1%)", (None, (0, 0, 1, 1), None)),
        ("cmyk(10,100,80,10), #a3122a", (CRIMSON, RECIPE, None)),
        ("#a3122a cmyk(10,100,80,10) spot(Red (warm) 7)", (CRIMSON, RECIPE, "Red (warm) 7")),
    ],
)
def test_an_ink_is_read_as_people_write_it(text, read):
    assert parse_ink(text, "red ink") == read


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"red_ink": "crimson"}, "Cannot read the red ink 'crimson'. Write '#a3122a'"),
        ({"red_ink": ""}, "Cannot read the red ink ''"),
        ({"red_ink": "#a3122a80"}, "Cannot read"),
        ({"red_ink": "#a3122a #b3122a"}, "RGB twice"),
        ({"red_ink": "spot(Red 7)"}, "a spot name alone"),
        ({"red_ink": "#a3122a spot()"}, "1 to 63 characters"),
        ({"red_ink": "rgb(300,0,0)"}, "from 0 to 255"),
        ({"red_ink": "cmyk(10,100,80)"}, "four percentages"),
        ({"red_ink": "cmyk(-10,100,80,0)"}, "four percentages"),
        ({"red_ink": "cmyk(0,101,80,0)"}, "four percentages"),
        ({"red_ink": "cmyk(0.1,1,0.8,0.1)"}, "four percentages"),
        ({"back_ink": "cmyk(60,41,40,100)"}, "241% of ink"),
        (
            {"red_ink": "#e07020"},
            "its hue is 24°, which is orange or yellow, and red runs from 338°",
        ),
        ({"mauve_ink": "#2030a0"}, "which is blue, and mauve runs from 252° to 338°"),
        ({"green_ink": "#405048"}, "too near grey"),
        ({"green_ink": "cmyk(0,100,80,0)"}, "cmyk(0,100,80,0) is not green"),
        ({"red_ink": "#a3122a cmyk(90,0,80,0)"}, "cmyk(90,0,80,0) is not red"),
        ({"palette": "silvr"}, "Did you mean 'silver'?"),
    ],
)
def test_a_bad_ink_is_refused_with_its_cause(options, said):
    with pytest.raises(OptionError) as refusal:
        palette(**options)
    assert said in str(refusal.value)


def test_what_is_given_is_kept_and_what_is_missing_is_worked_out():
    inks = palette(
        palette="argent",
        red_ink="#a3122a cmyk(10,100,80,10) spot(Red 7)",
        green_ink="cmyk(100,0,100,0)",
        back_ink="cmyk(60,40,40,100)",
    )
    assert (inks.red.hex, inks.red.cmyk, inks.red.spot) == ("#a3122a", RECIPE, "Red 7")
    assert delta_e(to_lab(inks.green.rgb), to_lab((0, 150, 64))) < 2
    assert inks.ground.cmyk == (60, 40, 40, 100)
    assert inks.accent.hex == "#9fa9b4"


def test_a_profile_makes_the_recipes(tmp_path):
    """The test profile prints in black alone."""
    (tmp_path / "shop.icc").write_bytes(profile_bytes())
    recipe = palette(accent_ink="#b0b0b0", icc=tmp_path / "shop.icc").accent.cmyk
    assert recipe != palette(accent_ink="#b0b0b0").accent.cmyk
    assert sum(recipe) <= 240


def test_french_keys_and_an_unquoted_shade(tmp_path):
    path = tmp_path / "deck.toml"
    keys = ("encre-rouge", "encre-verte", "encre-mauve", "encre-accent", "encre-dos")
    path.write_text("".join(f'{key} = "{n}"\n' for n, key in enumerate(keys)))
    assert load_deck(path) == Deck(
        red_ink="0", green_ink="1", mauve_ink="2", accent_ink="3", back_ink="4"
    )
    path.write_text("red-ink = #a3122a\n")
    with pytest.raises(OptionError, match="in quotes"):
        load_deck(path)


@pytest.mark.parametrize("shade", ["#8a1020", "#0a5030", "#f5c8d0", "#bcd7ea"])
def test_tints_follow_their_ink_and_text_stays_dark(shade):
    inks = palette(back_ink=shade, accent_ink=shade)
    angle = hue(tuple(bytes.fromhex(shade[1:])))
    for tint in (inks.ground, inks.ground_mid, inks.ground_pale, inks.text, inks.accent_dark):
        assert abs((hue(tint.rgb) - angle + 180) % 360 - 180) < 20
    for dark in (inks.ground, inks.text, inks.text_mid, inks.accent_dark):
        assert contrast(dark.rgb, inks.accent_pale.rgb) >= 4.5
    assert max(sum(inks.ink(role).cmyk) for role in Role) <= 240


@pytest.mark.parametrize(
    "options",
    [
        *({"palette": name} for name in PALETTES),
        {"red_ink": "#ff2020", "green_ink": "#50a060", "mauve_ink": "cmyk(54,76,0,0)"},
    ],
    ids=str,
)
def test_each_colour_has_a_shade_of_its_own_hue_and_half_its_lightness(options):
    inks = palette(**options)
    for colour in Colour:
        ink, shade = (inks.ink(role(colour)).rgb for role in (Role.suit, Role.dark_suit))
        assert hue_name(shade) == colour
        assert to_lab(shade)[0] / to_lab(ink)[0] == pytest.approx(0.52, abs=0.02)


@pytest.mark.parametrize("name", PALETTES)
def test_a_named_palette_raises_no_notice_and_suits_colour_blind_players(name):
    inks = PALETTES[name]
    assert palette_notices(inks) == palette_notices(inks, light_back=True) == []
    assert max(sum(inks.ink(role).cmyk) for role in Role) <= 240
    for kind in DICHROMATS:
        seen = [to_lab(as_seen_by(kind, ink.rgb)) for ink in (inks.red, inks.green, inks.mauve)]
        assert min(delta_e(*pair) for pair in combinations(seen, 2)) >= 13


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"red_ink": "#d42a30", "back_ink": "#f3e9d2"}, None),
        ({"back_ink": "#7a1424"}, None),
        ({"green_ink": "#4f7a24"}, "(deutan) may confuse the red and green"),
        (
            {"red_ink": "#d84850", "mauve_ink": "#c8488c", "green_ink": "#063c30"},
            "(tritan) may confuse the red and mauve",
        ),
        ({"mauve_ink": "#d0a8d8"}, "mauve ink #d0a8d8 is too faint"),
        ({"accent_ink": "#f0e0b0"}, "#f0e0b0 all but vanishes on white paper"),
        ({"accent_ink": "#303030"}, "all but vanishes on the back ink #151f47"),
        ({"back_ink": "#d8b050"}, "all but vanishes on the back ink #d8b050"),
        ({"mauve_ink": "#a020f0"}, "A press will not match the mauve ink #a020f0"),
        ({"red_ink": "#d0301f cmyk(0,100,100,40)"}, "A press will not match the red ink"),
        ({"mauve_ink": "#7460a8"}, "only just mauve"),
        ({"palette": "bright", "green_ink": "#4a7030"}, "(protan) may confuse the red and green"),
        ({"accent_ink": "#309050"}, "puts green on every card"),
        ({"accent_ink": "#4870c0"}, "puts blue on every card"),
        ({"accent_ink": "#7d8e7e"}, None),
        ({"back_ink": "#f0c8cc", "accent_ink": "#8c7030"}, None),
        ({"back_ink": "#7a1424", "accent_ink": "#c8a860"}, None),
        ({"accent_ink": "#c19a45 spot(Gold 3)"}, "have a spot plate for 'Gold 3' (accent)"),
    ],
)
def test_each_fault_gets_one_notice(options, said):
    notices = palette_notices(palette(**options))
    assert len(notices) == (said is not None), notices
    assert all(said in notice for notice in notices)


def test_the_bright_palette_keeps_the_inks_of_the_first_decks():
    inks = palette(palette="vif")
    assert [(ink.hex, ink.cmyk) for ink in (inks.red, inks.green, inks.mauve)] == [
        ("#d0301f", (8, 96, 100, 4)),
        ("#0b5d4b", (92, 30, 70, 40)),
        ("#8e55b0", (54, 76, 0, 0)),
    ]
