"""Colours, variants and cards as people type them, in English or French."""

import re

from deckgen.errors import OptionError
from deckgen.game.deck import RANKS, Card, Colour, Variant
from deckgen.names import fold, quoted, suggestion

COLOUR_NAMES = {
    "red": Colour.RED,
    "green": Colour.GREEN,
    "mauve": Colour.MAUVE,
    "rouge": Colour.RED,
    "vert": Colour.GREEN,
    "verte": Colour.GREEN,
    "r": Colour.RED,
    "g": Colour.GREEN,
    "v": Colour.GREEN,
    "m": Colour.MAUVE,
}
VARIANT_NAMES = {
    "standard": Variant.STANDARD,
    "andromedan": Variant.ANDROMEDAN,
    "andromédienne": Variant.ANDROMEDAN,
    "andromédien": Variant.ANDROMEDAN,
}

_RANK, _COLOUR = r"(?P<rank>[0-9]{1,9}|ace|as)", r"(?P<colour>[a-z]{1,20})"
_CARD_FORMS = (re.compile(f"{_RANK}-?{_COLOUR}"), re.compile(f"{_COLOUR}-?{_RANK}"))
_HOW = "Write a number from 1 to 12 and r, g or m for the colour, such as 11r."


def parse_card(typed: str) -> Card:
    """Read `11r`, `R11`, `11-rouge`, `green 7` or `ace-mauve`."""
    name = fold(typed)
    match = _CARD_FORMS[0].fullmatch(name) or _CARD_FORMS[1].fullmatch(name)
    if not match:
        raise OptionError(f"Cannot read the card {quoted(typed)}.", _HOW)
    rank = int(match["rank"]) if match["rank"].isdigit() else 1
    if match["colour"] not in COLOUR_NAMES:
        raise OptionError(
            f"There is no card {quoted(typed)}: the colours are red, green and mauve.",
            suggestion(match["colour"], COLOUR_NAMES) + _HOW,
        )
    if rank not in RANKS:
        raise OptionError(f"There is no card {quoted(typed)}: no card is numbered {rank}.", _HOW)
    return Card(COLOUR_NAMES[match["colour"]], rank)


def parse_cards(typed: str) -> tuple[Card, ...]:
    """Read cards separated by commas or spaces, such as `11r 1g 1m` or `red 11, green 1`."""
    names: list[str] = []
    for word in re.findall(r"[^\s,;]+", typed):
        if names and _are_halves(names[-1], word):
            names[-1] += f" {word}"
        else:
            names.append(word)
    if not names:
        raise OptionError("No cards were given.", _HOW)
    return tuple(parse_card(name) for name in names)


def _are_halves(first: str, second: str) -> bool:
    """Whether two words are a bare rank and a bare colour, in either order."""
    words = fold(first), fold(second)
    ranks = [bool(re.fullmatch(_RANK, word)) for word in words]
    return sum(ranks) == 1 and bool(re.fullmatch(_COLOUR, words[ranks.index(False)]))
