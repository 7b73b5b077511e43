"""The 36 cards."""

from dataclasses import dataclass
from enum import StrEnum

from deckgen.regulation import HIGHEST_RANK


class Colour(StrEnum):
    RED = "red"
    GREEN = "green"
    MAUVE = "mauve"


class Variant(StrEnum):
    STANDARD = "standard"
    ANDROMEDAN = "andromedan"


@dataclass(frozen=True)
class Card:
    colour: Colour
    rank: int


RANKS = range(1, HIGHEST_RANK + 1)
DECK = tuple(Card(colour, rank) for colour in Colour for rank in RANKS)
