from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckgen import Deck, DeckgenError, load_deck
from deckgen.artwork import catalogue
from deckgen.assets import asset_path
from deckgen.config.job import resolve
from deckgen.config.options import OPTIONS
from deckgen.config.template import template

SAMPLE = 'format = 1\nsymbol = "coq"\nborder = "1,5 mm"\nmaker = "Cartes de l\'Été"\n'
EXPECTED = Deck(symbol="coq", border="1,5 mm", maker="Cartes de l'Été")


@pytest.fixture
def load(tmp_path):
    def read(content):
        path = tmp_path / "deck.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_deck(path)

    return read


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_encoding_and_line_ending(load, encoding, newline):
    assert load(SAMPLE.replace("\n", newline).encode(encoding)) == EXPECTED


def test_any_case_and_french(load):
    deck = load(
        'SYMBOLE = "Trèfle"\nEmblèmes = "Chien, AIGLE, serpent"\nBordure = "1,25 mm"\n'
        'Learner = True\nBack_Offset = [1, -0.5]\nDos = "Clair"\nentry fee = "2 500 Kb"\n'
    )
    job = resolve(deck)
    design = job.design
    assert [art.name for art in (design.symbol, *design.emblems)] == [
        "clover",
        "dog",
        "eagle",
        "serpent",
    ]
    assert (design.border, design.learner, design.back) == (1.25, True, "light")
    assert (job.sheets.back_offset, job.documents.entry_fee) == ((1, -0.5), 2500)


def test_paths_start_from_the_file(load, tmp_path):
    deck = load("symbol = 'art\\pip.svg'\nemblems = ['dog', 'a.png', 'eagle']\nout = 'kit'")
    assert deck.symbol == tmp_path / "art" / "pip.svg"
    assert deck.emblems == ("dog", tmp_path / "a.png", "eagle")
    assert deck.out == tmp_path / "kit"


def test_the_template_holds_the_defaults(load, tmp_path):
    assert load(template()) == replace(Deck(), out=tmp_path / "output")


def test_the_templates_examples_work(load):
    lines = [f"{o.name} = {o.example}" for o in OPTIONS if o.example and o.kind != "path"]
    job = resolve(load("\n".join(lines)))
    assert (job.decks, job.sheets.scale_correction) == (2, (1.0, 1.004))


def test_format_1_opens_whole():
    """The file is a promise to users: add to it, and never change what it has."""
    folder = Path(__file__).parent
    assert load_deck(folder / "format-1.toml") == Deck(
        symbol=folder / "art" / "star.svg",
        emblems=("dog", "eagle", folder / "art" / "owl.png"),
        border=2,
        back="light",
        font=folder / "own.otf",
        learner=True,
        maker="A & B",
        paper="letter",
        margin=6.35,
        layout="fold",
        flip="short",
        back_offset=(0.5, -1.0),
        back_rotation=0.2,
        scale_correction=(100.0, 100.4),
        card_thickness=0.35,
        bleed=3.175,
        press_order="separate",
        press_marks=True,
        icc=folder / "shop.icc",
        lang="fr",
        variant="andromedan",
        copies=3,
        players=6,
        entry_fee=5000,
        only=("sheets", "rules"),
        no_check=True,
        out=folder / "kit",
    )


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('symbl = "dragon"', "Did you mean 'symbol'"),
        ('symbol = "C:\\Users\\me\\pip.svg"', "single quotes"),
        ('symbol = "art\\new.svg"', "single quotes"),
        ("border = 1,5", 'line 1.*"1,5 mm"'),
        ("\nsymbol = dragon", "line 2.*in quotes"),
        ("symbol = “dragon”", "straight quotes"),
        ("border = 1\nBORDURE = 2", "sets border twice"),
        ("format = 2", "Upgrade deckgen"),
        ("[deck]\nborder = 1", "no sections"),
        ("only = " + "[" * 5000, "nested too deeply"),
        ("a" + ".a" * 20000 + " = 1", "nested too deeply"),
        ("#" * 70000, "larger than 64 kB"),
        ("copies = " + "9" * 5000, "Cannot read"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
    ],
    ids=lambda value: repr(value[:24]),
)
def test_a_bad_file_gets_its_cause_and_remedy(load, content, message):
    with pytest.raises(DeckgenError, match=message):
        load(content)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(DeckgenError, match=r"absent\.toml.*deckgen init"):
        load_deck(tmp_path / "absent.toml")


VALUES = st.sampled_from(
    [
        "nan",
        "-inf",
        "1e400",
        "true",
        "[]",
        "[[1]]",
        "[1, 2, 3]",
        '""',
        '"\\u0000"',
        "1979-05-27",
        "-1",
        "0",
    ]
) | st.text(max_size=8).map(lambda text: f"'{text}'")
LINES = st.builds("{} = {}".format, st.sampled_from([o.name for o in OPTIONS]), VALUES)


@pytest.fixture(scope="module")
def _pictures_read_once():
    with pytest.MonkeyPatch.context() as patch:
        for name in ("load_symbol", "load_emblem"):
            patch.setattr(f"deckgen.config.design.{name}", cache(getattr(catalogue, name)))
        yield


@pytest.mark.usefixtures("_pictures_read_once")
@given(st.binary(max_size=60) | LINES.map(str.encode))
def test_any_file_gives_a_job_or_a_clear_error(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "fuzzed.toml"
    path.write_bytes(content)
    with suppress(DeckgenError):
        border = resolve(load_deck(path)).design.border
        assert border == 0 or 1 <= border <= 2


def test_a_file_named_like_a_built_in_picture_is_still_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dog").write_bytes(asset_path("symbols", "suits", "clover.svg").read_bytes())
    Path("deck.toml").write_text('symbol = "./dog"\nemblems = ["./dog", "dog", "eagle"]')
    design = resolve(load_deck("deck.toml")).design
    assert [art.built_in for art in (design.symbol, *design.emblems)] == [False, False, True, True]
