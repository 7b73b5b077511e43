import numpy as np
import pytest

from deckgen.artwork.catalogue import EMBLEMS, SYMBOLS, load_emblem, load_symbol
from deckgen.errors import ArtworkError, OptionError
from tests.artwork.pictures import load, path_data, render, svg

ENTRIES = pytest.mark.parametrize("entry", SYMBOLS + EMBLEMS, ids=lambda entry: entry.name)


def covered(outline):
    """The pixels that it fills almost wholly, so that two shapes with one edge share none."""
    picture = render(svg(f'<path d="{path_data(outline)}"/>', 'viewBox="-50 -50 100 100"'), 1000)
    return np.asarray(picture.convert("L")) < 64


def test_the_traditional_pictures():
    assert [e.name for e in SYMBOLS] == [
        "clover",
        "serpent-dagger",
        "dragon",
        "streamers",
        "rooster",
    ]
    assert [e.name for e in EMBLEMS] == ["eagle", "serpent", "dog"]


@ENTRIES
def test_a_built_in_picture_has_ink_and_gold_apart(entry):
    artwork = load_symbol(entry.name)
    assert (artwork.name, artwork.built_in) == (entry.name, True)
    # Plates are stored to a hundredth of a unit.
    assert max(artwork.bounds.width, artwork.bounds.height) == pytest.approx(100, abs=0.01)
    assert artwork.bounds.centre == pytest.approx((0, 0), abs=0.005)
    ink, gold = covered(artwork.ink), covered(artwork.accent)
    assert ink.sum() > gold.sum() > 0
    assert (ink & gold).sum() < gold.sum() / 100


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("TREFLE", "clover"),
        ("Trèfle polarisien", "clover"),
        ("dague-serpent", "serpent-dagger"),
        ("Serpent_Dagger", "serpent-dagger"),
        ("serpentins", "streamers"),
        (" coq ", "rooster"),
        ("aigle", "eagle"),
        ("serpent", "serpent"),
        ("Chien", "dog"),
    ],
)
def test_names(typed, name):
    assert load_symbol(typed).name == load_emblem(typed).name == name


def test_an_unknown_name_suggests_the_nearest():
    with pytest.raises(OptionError, match=r"Unknown symbol 'dargon'\. Did you mean 'dragon'\?"):
        load_symbol("dargon")


@pytest.mark.parametrize(
    "typed", ["dragon.svg", "art/wolf", "C:\\art\\wolf", "~nobody-here/a", "a\0.png"]
)
def test_a_missing_file_is_not_taken_for_a_name(typed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ArtworkError, match="does not exist"):
        load_emblem(typed)


def test_a_folder_is_named_as_one(tmp_path):
    with pytest.raises(ArtworkError, match="is a folder"):
        load_symbol(str(tmp_path))


def test_a_file_is_found_by_its_path_or_from_home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    artwork = load(tmp_path, svg('<rect width="9" height="9"/>'), "loup d'été.svg")
    assert (artwork.name, artwork.built_in) == ("loup d'été", False)
    assert load_emblem("~/loup d'été.svg").ink == artwork.ink
