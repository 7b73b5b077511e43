"""The built-in symbols and emblems, and the choice between one of them and a maker's file."""

import os
import re
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from deckgen.artwork.files import read_artwork
from deckgen.artwork.model import Artwork
from deckgen.assets import asset_path
from deckgen.names import choose, fold

SYMBOL_MM = 11  # a symbol's size on the 12, where it is smallest
EMBLEM_MM = 35  # an emblem's size on its ace
_LOOKS_LIKE_A_PATH = re.compile(r"[/\\]|^~|\.\w{1,5}$")


class Entry(NamedTuple):
    name: str
    english: str
    french: str
    description: str
    aliases: tuple[str, ...] = ()
    faces_left: bool = False

    @property
    def path(self) -> Path:
        return asset_path("symbols", "suits" if self in SYMBOLS else "emblems", f"{self.name}.svg")

    def load(self) -> Artwork:
        """The picture, with the bolder cut in `NAME-small.svg` if there is one."""
        bold = self.path.with_stem(f"{self.name}-small")
        paths = (self.path, bold) if bold.exists() else (self.path,)
        return _built_in(paths, tuple(map(_edition, paths)), self.faces_left)


def _edition(path: Path) -> bytes | None:
    with suppress(OSError):  # `read_artwork` says what is wrong
        return path.read_bytes()
    return None


@lru_cache(maxsize=32)
def _built_in(paths: tuple[Path, ...], _editions: Hashable, faces_left: bool) -> Artwork:
    """One object for every design until a file is edited, so that it is measured only once."""
    rich, *small = (read_artwork(path, built_in=True) for path in paths)
    return replace(rich, small=small[0] if small else None, faces_left=faces_left)


SYMBOLS = (
    Entry(
        "clover",
        "Polarisian clover",
        "trèfle polarisien",
        "Heart-shaped leaves round a four-pointed star",
        aliases=("trèfle",),
    ),
    Entry(
        "serpent-dagger",
        "Serpent-dagger",
        "dague-serpent",
        "Two serpents in a heart round a broad blade",
    ),
    Entry(
        "dragon", "Dragon", "dragon", "A coil with a ribbed wing and a barbed tail", faces_left=True
    ),
    Entry("streamers", "Streamers", "serpentins", "A knot of ribbon with two swallow-tailed ends"),
    Entry("rooster", "Rooster", "coq", "A proud chest and a sickle tail", faces_left=True),
)
EMBLEMS = (
    Entry("eagle", "Eagle", "aigle", "Crowned, with wings and talons spread"),
    Entry("serpent", "Serpent", "serpent", "A crowned cobra on its coils", aliases=("snake",)),
    Entry("dog", "Dog", "chien", "A crowned hound rampant in a jewelled collar"),
)


def load_symbol(name_or_path: str) -> Artwork:
    """Any built-in picture by name, or a file."""
    return _load(name_or_path, "symbol", SYMBOLS + EMBLEMS, SYMBOL_MM)


def load_emblem(name_or_path: str) -> Artwork:
    """Any built-in picture by name, or a file."""
    return _load(name_or_path, "emblem", EMBLEMS + SYMBOLS, EMBLEM_MM)


def _load(typed: str, what: str, entries: tuple[Entry, ...], size_mm: float) -> Artwork:
    names = {
        name: entry
        for entry in entries
        for name in (entry.name, entry.english, entry.french, *entry.aliases)
    }
    if fold(typed) not in map(fold, names):
        # Unlike their pathlib twins, these two do not raise on an unknown user or a long name.
        path = Path(os.path.expanduser(typed))  # noqa: PTH111
        if _LOOKS_LIKE_A_PATH.search(typed) or os.path.isfile(path):  # noqa: PTH113
            return read_artwork(path, size_mm=size_mm)
    entry = choose(typed, names, what, otherwise=", or give an SVG, PNG or JPEG file")
    return entry.load()
