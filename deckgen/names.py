"""Match what people type, whatever its case, accents or separators, and word the answers."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from deckgen.errors import OptionError

T = TypeVar("T")


def readable(typed: str) -> str:
    """In an ASCII locale, accented arguments arrive as raw bytes: read those as UTF-8."""
    try:
        return typed.encode(errors="surrogateescape").decode()
    except UnicodeError:
        return typed


def fold(name: str) -> str:
    """`Trèfle_Polarisien` becomes `trefle-polarisien`."""
    letters = unicodedata.normalize("NFKD", readable(name).casefold())
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"[\s_'’-]+", "-", bare.strip())


def suggestion(typed: str, names: Iterable[str]) -> str:
    """`Did you mean 'dragon'? ` with its trailing space, or nothing if no name is close."""
    from difflib import get_close_matches

    by_folded = {fold(name): name for name in reversed(list(names))}  # the first spelling wins
    close = get_close_matches(fold(typed)[:80], by_folded, n=1, cutoff=0.55)
    return f"Did you mean '{by_folded[close[0]]}'? " if close else ""


def quoted(typed: object) -> str:
    """A user's value as it appears in a message: on one line, and never very long."""
    text = "".join(c if c.isprintable() else " " for c in readable(str(typed)))
    return f"'{text}'" if len(text) <= 60 else f"'{text[:57]}...'"


def counted(number: int, noun: str) -> str:
    """`1 deck`, `2 decks`."""
    return f"{number} {noun}{'s' * (number != 1)}"


def choose(typed: str, choices: Mapping[str, T], what: str, otherwise: str = "") -> T:
    """Look up a name. Of several names for one value, the first is the one that errors list."""
    wanted = fold(typed)
    listed: dict[T, str] = {}
    for name, value in choices.items():
        if fold(name) == wanted:
            return value
        listed.setdefault(value, name)
    raise OptionError(
        f"Unknown {what} {quoted(typed)}.",
        f"{suggestion(typed, choices)}Choose from {', '.join(listed.values())}{otherwise}.",
    )
