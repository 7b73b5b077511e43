"""Look up a passage, fill in its figures from the rules, and punctuate it for its language."""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from deckgen import regulation
from deckgen.documents.settings import DocumentSettings
from deckgen.game import deal, moves, prizes
from deckgen.game.deck import Card
from deckgen.languages import NO_BREAK, Language, french_spacing

THIN = "\u2009"  # the text face has no U+202F; whoever sets a thin space must not break at it


@cache
def passages(language: Language) -> dict[str, str]:
    """A language's passages by `section.key`."""
    sections = tomllib.loads(Path(__file__).with_name(f"{language}.toml").read_text("utf-8"))
    return {
        f"{section}.{key}": " ".join(text.split())
        for section, entries in sections.items()
        for key, text in entries.items()
    }


class Words:
    """`words("deal.title")`. In a passage, `{name}` is a figure and `~` a no-break space."""

    def __init__(self, settings: DocumentSettings) -> None:
        self._french = settings.language == Language.FRENCH
        self._passages = passages(settings.language)
        self._facts: dict[str, object] = {
            "deck": regulation.DECK_SIZE,
            "highest": regulation.HIGHEST_RANK,
            "width": regulation.FRAME_WIDTH,
            "height": regulation.FRAME_HEIGHT,
            "border_min": regulation.BORDER_MIN,
            "border_max": regulation.BORDER_MAX,
            "hand": deal.HAND_SIZE,
            "entry": moves.ENTRY_TOTAL,
            "taken_before": moves.TAKEN_BEFORE_ENTRY,
            "taken_after": moves.TAKEN_AFTER_ENTRY,
            "amounts": self.listed(map(str, moves.DEPOSIT_AMOUNTS[settings.variant]), "or"),
            "fee": settings.entry_fee,
            "regular_fee": prizes.REGULAR_ENTRY_FEE,
            "price": prizes.SET_PRICE,
            "jackpot_share": prizes.JACKPOT_PERCENT,
            "second_share": prizes.SECOND_PRIZE_PERCENT,
            "house_share": prizes.HOUSE_PERCENT,
        }

    def __call__(self, key: str, **figures: object) -> str:
        filled = self._passages[key].format_map(
            {
                name: self.number(value) if isinstance(value, int | float) else value
                for name, value in (self._facts | figures).items()
            }
        )
        return self._punctuated(filled)

    def lines(self, key: str, **figures: object) -> list[str]:
        """A passage whose lines are set by hand, with `|` between them."""
        return self(key, **figures).split(" | ")

    def number(self, value: float) -> str:
        digits = f"{abs(value):,.2f}" if abs(value) >= 10_000 else f"{abs(value):.2f}"
        digits = digits.rstrip("0").rstrip(".")
        if self._french:
            digits = digits.replace(",", NO_BREAK).replace(".", ",")
        return f"−{digits}" if value < 0 else digits

    def signed(self, value: int) -> str:
        return f"+{self.number(value)}" if value > 0 else self.number(value)

    def listed(self, items: Iterable[str], conjunction: str = "and") -> str:
        *others, last = items
        joint = self._passages[f"common.{conjunction}"]
        return f"{', '.join(others)} {joint}{NO_BREAK}{last}" if others else last

    def cards(self, cards: Iterable[Card]) -> str:
        return self.listed(
            self("common.card", colour=self(f"colours.{card.colour}"), rank=card.rank)
            for card in cards
        )

    def _punctuated(self, text: str) -> str:
        text = re.sub(r" (?=(Kb|mm)\b)|~", NO_BREAK, text.replace("'", "’"))
        text = text.replace(" × ", f"{NO_BREAK}×{NO_BREAK}")
        if self._french:
            text = re.sub(r" (?=[;!?])", THIN, french_spacing(text))
        return text
