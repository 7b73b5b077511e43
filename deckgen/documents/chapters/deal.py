"""Dealing and entering."""

from deckgen.documents.chapters.card_figures import addition, card_height, miniature, spread
from deckgen.documents.chapters.edition import Edition
from deckgen.documents.examples import ENTERING_HAND
from deckgen.documents.house_style import BRONZE, SLATE, capitals, line
from deckgen.documents.typesetting.blocks import Block, Gap, Part, drawing
from deckgen.documents.typesetting.prose import CAPTION, MEASURE, prose, rule
from deckgen.drawing.figures import polyline
from deckgen.drawing.geometry import polar
from deckgen.drawing.inks import GOLD, MIDNIGHT
from deckgen.drawing.shapes import Shape, Stroke, Text
from deckgen.game import deal as dealing
from deckgen.game.deck import DECK
from deckgen.game.moves import entries, face_total
from deckgen.game.odds import entries_by_size, opening_hands

_PLAYERS = 4


def deal(edition: Edition) -> list[Part]:
    words = edition.words
    (entry,) = entries(ENTERING_HAND)
    example = words(
        "deal.example",
        sum=addition(entry),
        total=face_total(entry),
        colour=words(f"colours.{entry[0].colour}"),
        left=len(ENTERING_HAND) - len(entry),
    )
    sizes, (entering, hands) = entries_by_size(), opening_hands()
    odds = words(
        "deal.odds",
        ways=sum(sizes.values()),
        fewest=min(sizes),
        most=max(sizes),
        percent=round(100 * entering / hands),
    )
    return [
        rule(1, words("deal.decks")),
        Gap(2),
        rule(2, words("deal.deal")),
        Gap(3.5),
        _dealt_table(edition),
        Gap(4),
        rule(3, words("deal.entry")),
        Gap(3.5),
        spread(edition, ENTERING_HAND, 19, MEASURE, lifted=entry),
        Gap(1.5),
        prose(example, CAPTION),
        Gap(4),
        rule(4, f"{words('deal.waiting')} {odds}"),
    ]


def _dealt_table(edition: Edition) -> Block:
    """Each hand face down, in the order of the deal, and the stock."""
    art, words, width, pitch = edition.art, edition.words, 11.5, 22.5
    hands, stock = dealing.deal(DECK * dealing.decks_for(_PLAYERS), _PLAYERS)
    height = card_height(art, width)
    middle, foot = height / 2 + 0.5, height + 2.5
    shapes: list[Shape] = []

    def name(x: float, title: str, remark: str, starts: bool = False) -> None:
        shapes.append(capitals(title, (x, foot + 3), 2.2, MIDNIGHT if starts else BRONZE))
        ink = MIDNIGHT if starts else SLATE
        shapes.append(Text(remark, (x, foot + 6.4), 2.7, ink, "Italic", "centre"))

    for seat, hand in enumerate(hands):
        x, starts = 10 + seat * pitch, seat == len(hands) - 1
        for index in range(len(hand)):
            turn = (index - (len(hand) - 1) / 2) * 2.6
            dx, dy = polar(11, turn)
            shapes.append(miniature(art, art.back(), (x + dx, middle + 11 + dy), width, turn))
        remark = words("deal.first") if starts else words("deal.stock_size", cards=len(hand))
        name(x, words("deal.seat", seat=seat + 1), remark, starts)
        if not starts:
            tip, y = x + pitch / 2 + 1.6, foot + 2.25
            head = polyline((tip - 0.9, y - 0.7), (tip, y), (tip - 0.9, y + 0.7))
            shapes += [line((tip - 3.2, y), (tip, y)), Stroke(head, 0.2, GOLD)]
    x = MEASURE - width / 2 - 1.2
    for layer in range(5, -1, -1):
        shapes.append(miniature(art, art.back(), (x + layer * 0.22, middle + layer * 0.22), width))
    name(x + 0.5, words("deal.stock"), words("deal.stock_size", cards=len(stock)))
    return drawing(foot + 7, *shapes)
