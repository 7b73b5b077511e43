"""The booklet's twelve pages in order. Each subject has a page to itself, filled from head to foot."""

from collections.abc import Callable
from dataclasses import dataclass

from deckgen.cards.lettering import INSCRIPTION
from deckgen.documents.chapters import short_game
from deckgen.documents.chapters.conventions import conventions
from deckgen.documents.chapters.covers import back_cover, front_cover
from deckgen.documents.chapters.deal import deal
from deckgen.documents.chapters.deck import deck
from deckgen.documents.chapters.deposits import deposits
from deckgen.documents.chapters.edition import BARE_EDGE, Edition
from deckgen.documents.chapters.money import money
from deckgen.documents.chapters.script import script
from deckgen.documents.chapters.setting import setting
from deckgen.documents.chapters.winning import winning
from deckgen.documents.house_style import BRONZE, CREAM, corner_stars, fitted, stepped
from deckgen.documents.typesetting.blocks import (
    Block,
    Gap,
    Part,
    drawing,
    layers,
    stack,
    stretch_to_fill,
)
from deckgen.documents.typesetting.prose import MIDDLE, title
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import GOLD, PAPER
from deckgen.drawing.shapes import Fill, Stroke, Text

_FRAME_INSET = BARE_EDGE + 2
_HEAD, _FOOT = 18.0, 17.5


@dataclass(frozen=True)
class Leaf:
    """A finished page. `stretch` is the factor by which its gaps were opened to fill it."""

    block: Block
    bookmark: str
    stretch: float = 1


def booklet_pages(edition: Edition) -> list[Leaf]:
    words = edition.words
    chapters: list[tuple[str, Callable[[Edition], list[Part]]]] = [
        ("setting", lambda edition: setting(edition, contents)),
        ("deck", deck),
        ("script", script),
        ("deal", deal),
        ("deposits", deposits),
        ("winning", winning),
        ("game", short_game.opening),
        ("", short_game.ending),
        ("money", money),
        ("conventions", conventions),
    ]
    keys = [*(key for key, _ in chapters), "brief"]
    titles = {page: words(f"{key}.title") for page, key in enumerate(keys, 2) if key}
    contents = {page: name for page, name in titles.items() if page > 2}
    inside = [
        _inside_page(edition, page, titles.get(page, ""), compose(edition), compose is conventions)
        for page, (_, compose) in enumerate(chapters, 2)
    ]
    return [
        Leaf(front_cover(edition), words("cover.title")),
        *inside,
        Leaf(back_cover(edition), words("brief.title")),
    ]


def _inside_page(edition: Edition, number: int, name: str, parts: list[Part], tinted: bool) -> Leaf:
    page = edition.page
    if name:
        parts = [title(name), Gap(3.5), *parts]
    stretch = stretch_to_fill(parts, page.height - _HEAD - _FOOT)
    text = stack(parts, stretch).moved(page.centre[0] - MIDDLE, _HEAD)
    return Leaf(layers(_frame(edition, tinted), text, _folio(edition, number)), name, stretch)


def _frame(edition: Edition, tinted: bool) -> Block:
    """A fine gold frame, open at the head for the inscription and at the foot for the folio."""
    box, x = edition.page.grown(-_FRAME_INSET), edition.page.centre[0]
    word = edition.art.design.script.word(INSCRIPTION, 3.6)
    outline = stepped(box, 1.5)
    openings = rectangle(Box.centred(min(word.bounds.width, 24) + 5, 1, (x, box.top)))
    openings += rectangle(Box.centred(10, 1, (x, box.bottom)))
    tint = [Fill(stepped(box.grown(-3), 1.5), CREAM)] if tinted else []
    return drawing(
        0,
        Stroke(outline, 0.25, GOLD),
        Fill(openings, PAPER),
        *tint,
        corner_stars(box, 2.2),
        fitted(word, 24, (x, box.top), GOLD),
    )


def _folio(edition: Edition, number: int) -> Block:
    at = (edition.page.centre[0], edition.page.bottom - _FRAME_INSET + 1)
    return drawing(0, Text(str(number), at, 3, BRONZE, "SemiBold", "centre"))
