"""Who sits where, and at which event; and the heading that its papers share."""

from typing import NamedTuple

from deckgen.cards.deck_art import DeckArt
from deckgen.cards.imprint import Lettering, name_in
from deckgen.documents.house_style import capitals, fitted, line
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Shape, Text, place
from deckgen.drawing.text_font import TextFont
from deckgen.game.seating import SeatedTable
from deckgen.regulation import INSCRIPTION
from deckgen.render.pdf_text import narrowed, width_of

_EVENT_LINE = 8.0  # mm
_INSCRIPTION_WIDTH = 36.0


class Tournament(NamedTuple):
    tables: tuple[SeatedTable, ...]
    event: str = ""
    event_font: TextFont | None = None

    @property
    def players(self) -> int:
        return sum(table.players for table in self.tables)

    @property
    def decks(self) -> int:
        return sum(table.decks for table in self.tables)

    @property
    def terms_baseline(self) -> float:
        """Where the line of terms stands, under the title and the event's name."""
        return 12.5 + (_EVENT_LINE if self.event else 0)


def heading(art: DeckArt, tournament: Tournament, title: str, width: float) -> list[Shape]:
    """The title, the inscription and the event's name, from the origin down."""
    word = art.design.script.word(INSCRIPTION, 7)
    middle = width - min(word.bounds.width, _INSCRIPTION_WIDTH) / 2
    words = capitals(f"{INSCRIPTION} · {title}", (0, 6), 6, Role.TEXT, "left", "Regular")
    shapes: list[Shape] = [
        narrowed(words, width - _INSCRIPTION_WIDTH - 4),
        fitted(word, _INSCRIPTION_WIDTH, (middle, 3.8), Role.ACCENT),
    ]
    if tournament.event:
        lettering = Lettering(5.2, Role.TEXT, tournament.event_font, "SemiBold")
        name, taken = name_in(tournament.event, lettering, Box(0, 9, width, 9 + _EVENT_LINE))
        shapes.append(place(name, (-taken.left, 0)))
    return shapes


def terms_line(text: str, tournament: Tournament, width: float) -> Shape:
    return narrowed(Text(text, (0, tournament.terms_baseline), 3.4, Role.TEXT_MID, "Italic"), width)


def blank(label: str, left: float, right: float, baseline: float, value: str = "") -> list[Shape]:
    """A label and a line to write on, with `value` already written there."""
    name = capitals(label, (left, baseline), align="left")
    start = left + width_of(name) + 2
    shapes: list[Shape] = [name, line((start, baseline), (right, baseline), Role.TEXT_PALE)]
    if value:
        at = ((start + right) / 2, baseline - 0.8)
        shapes.append(Text(value, at, 7, Role.TEXT, "SemiBold", "centre"))
    return shapes
