"""The leaflet's panels: its two covers, and ten of text in reading order."""

from typing import NamedTuple

from deckgen.cards.imprint import Lettering, imprint
from deckgen.cards.lettering import inscription
from deckgen.documents import examples
from deckgen.documents.chapters import play
from deckgen.documents.chapters.card_figures import TILE_PITCH, taken_from_stock, tiles
from deckgen.documents.chapters.edition import Edition
from deckgen.documents.chapters.money import worked_example
from deckgen.documents.chapters.set_up import hand, table_caption, tall_table_plan
from deckgen.documents.chapters.summary import card_title, colour_key, numeral_key, numeral_legend
from deckgen.documents.house_style import capitals
from deckgen.documents.typesetting.blocks import Block, Gap, Part, beside, drawing, layers
from deckgen.documents.typesetting.column import SMALLEST_TYPE
from deckgen.documents.typesetting.paragraphs import Style, paragraph
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, Text, place
from deckgen.game.deal import HAND_SIZE
from deckgen.game.moves import entries
from deckgen.locales import NO_BREAK
from deckgen.regulation import INSCRIPTION
from deckgen.render.pdf_text import narrowed

_TILE, _SMALL_TILE = 7.5, 7.0
_COVER_WIDTH = 47.0  # of the lettering, inside the cover's line
_IMPRINT = Box(-21, 31.6, 21, 38.6)


def front_cover(edition: Edition) -> Group:
    """In the style of the box's front, centred on the origin."""
    art, design = edition.art, edition.art.design
    style, inks, (_, ink, accent) = art.style, art.style.back_inks, edition.cover_inks
    is_signed = bool(design.maker or design.logo)
    title = capitals(edition.words("cover.title"), (0, 29.4 if is_signed else 35), 2.7, accent)
    shapes: list[Shape] = [narrowed(title, _COVER_WIDTH)]
    if is_signed:
        lettering = Lettering(3, ink, design.text_font, tracking=0.04)
        shapes.append(imprint(design.maker, design.logo, lettering, inks, _IMPRINT))
    if own := style.box_front():
        return Group((place(own, (0, -3.4 if is_signed else -0.5), 0.88), *shapes))

    def edged(face: Stamp) -> Group:
        return place(Group((art.cut_out(face), Stroke(art.edge, 0.6, Role.ACCENT))), scale=0.28)

    word, y = inscription(design.script, Box.centred(24, 4.6, (0, -23))), 3.4 if is_signed else 6.4
    return Group(
        (
            Text(INSCRIPTION.upper(), (0, -28.4), 10, inks.figure, align="centre", tracking=1.8),
            Fill(word, inks.figure),
            style.box_flourishes((word.bounds.right + 2, -23), 22),
            place(style.box_motif(), (0, y), 0.92),
            place(art.fanned_aces(edged, spread=17, radius=35), (0, y - 0.8)),
            *shapes,
        )
    )


def back_cover(edition: Edition) -> list[Part]:
    """The numerals, to be read while the leaflet is still folded."""
    _, ink, _ = edition.cover_inks
    place_of_play = edition.words(f"cover.{edition.settings.variant}")
    style = Style(SMALLEST_TYPE, 1.25, "Italic", ink, "centre")
    return [
        card_title(edition, "brief.numerals", ink),
        numeral_legend(edition, ink),
        Gap(1.2),
        numeral_key(edition, 3, 13.6, on_cover=True),
        Gap(1.6),
        paragraph(place_of_play, style, edition.column.width),
    ]


class Panel(NamedTuple):
    """`extra` is an illustration that follows the text only if the language leaves room for it."""

    title: str  # a passage's key
    text: list[Part]
    extra: Block | None = None


def _game(edition: Edition) -> Panel:
    words, column = edition.words, edition.column
    text: list[Part] = [
        column.prose(words("setting.aim"), "Italic"),
        edition.gap(0.5),
        column.prose(f"{words('deck.cards')} {words('deck.pictures')}"),
        edition.gap(0.6),
        colour_key(edition),
        edition.gap(0.6),
        edition.convention("legend"),
    ]
    return Panel("leaflet.game", text)


def _setting_up(edition: Edition) -> Panel:
    score = edition.gap(0.4), edition.convention("score")
    return Panel("table.title", [*edition.rules("decks", "fee"), *score])


def _deal(edition: Edition) -> Panel:
    fan = hand(edition, (edition.column.width / 2, 8.6), 11, 0, HAND_SIZE)
    return Panel("leaflet.deal", edition.rule("deal"), drawing(23, fan))


def _table(edition: Edition) -> Panel:
    overleaf = edition.column.prose(f"{edition.words('leaflet.overleaf')}{NO_BREAK}→", "SemiBold")
    text: list[Part] = [
        edition.gap(0.4),
        tall_table_plan(edition),
        edition.gap(),
        table_caption(edition),
    ]
    return Panel("leaflet.table", [*text, edition.gap(), overleaf])


def _entering(edition: Edition) -> Panel:
    (entry,) = entries(examples.ENTERING_HAND)
    left, colour = len(entry) * _TILE * TILE_PITCH + 1, edition.words(f"colours.{entry[0].colour}")
    remark = edition.words("entering.short", colour=colour)
    caption = edition.column.narrower(edition.column.width - left).caption(remark)
    example = beside((0, tiles(edition, entry, _TILE)), (left, caption))
    return Panel("entering.title", edition.rules("entry", "waiting"), example)


def _deposits(edition: Edition) -> Panel:
    half = edition.column.width / 2
    signs: list[Shape] = []
    for x, sign, key in ((half / 2, "+", "plus"), (half * 1.5, "−", "minus")):
        name = edition.words(f"leaflet.{key}")
        signs += [
            Fill(circle((x, 3), 3), Role.TEXT),
            Text(sign, (x, 4.9), 6, Role.PAPER, "SemiBold", "centre"),
            narrowed(
                Text(name, (x, 9.4), edition.column.size, Role.TEXT, "Italic", "centre"), half
            ),
        ]
    return Panel("deposits.title", edition.rules("deposit", "net"), drawing(10, *signs))


def _examples(edition: Edition) -> Panel:
    column, left = edition.column, 3 * _TILE * TILE_PITCH + 1
    parts: list[Part] = [column.caption(play.examples_title(edition)), edition.gap(0.3)]
    for attempt in examples.first_deposits(edition.settings.variant):
        cards = tiles(edition, attempt.cards, _TILE, examples.PLAYER_COLOUR)
        if not attempt.is_legal:
            # Behind the numerals, which must still be read.
            cards = layers(play.struck_out((left - 1.8, cards.height - 3.4), 0.55), cards)
        text = play.verdict(edition, attempt, play.passage_for(attempt), column.width - left, 1)
        parts += [beside((0, cards), (left, text)), edition.gap(0.4)]
    return Panel("leaflet.examples", [*parts, edition.convention("illegal")])


def _buying(edition: Edition) -> Panel:
    text = [*edition.rule("buying"), edition.gap(0.4), edition.convention("stock")]
    column, left = edition.column, (len(examples.BOUGHT) + 2) * _SMALL_TILE * TILE_PITCH + 0.5
    caption = column.narrower(column.width - left).caption(edition.words("buying.bought"))
    bought = taken_from_stock(edition, examples.BOUGHT, _SMALL_TILE)
    return Panel("buying.title", text, beside((0, bought), (left, caption)))


def _winning(edition: Edition) -> Panel:
    return Panel("winning.title", edition.rules("zero", "below", "honours"))


def _prizes(edition: Edition) -> Panel:
    text = [*edition.rules("jackpot", "second"), edition.gap(0.4), edition.convention("ties")]
    return Panel("money.title", text, worked_example(edition))


TEXT_PANELS = (
    *(_game, _setting_up, _deal, _table),
    *(_entering, _deposits, _examples, _buying, _winning, _prizes),
)
