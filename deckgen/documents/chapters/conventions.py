"""Suggestions for what the rules leave open."""

from deckgen.documents.chapters.edition import Edition
from deckgen.documents.typesetting.blocks import Gap, Part
from deckgen.documents.typesetting.prose import PREFACE, RULE, prose
from deckgen.documents.typesetting.tables import definition, ruled
from deckgen.game.deal import decks_for

_TERMS = (
    *("sign", "odd", "direction", "declining", "price"),
    *("stock", "deadlock", "second", "ties", "house"),
)
_ODD_TABLE = 5


def conventions(edition: Edition) -> list[Part]:
    words = edition.words
    figures = {"players": _ODD_TABLE, "decks": decks_for(_ODD_TABLE)}
    rows = [
        definition(words(f"conventions.{t}_term"), words(f"conventions.{t}", **figures), 28, RULE)
        for t in _TERMS
    ]
    return [prose(words("conventions.opening"), PREFACE), Gap(5), *ruled(rows, 2)]
