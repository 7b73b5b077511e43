"""Where the game is played, its aim, and the contents."""

from deckgen.artwork.model import ARTWORK_SIZE
from deckgen.cards.ornaments import star
from deckgen.documents.chapters.edition import Edition
from deckgen.documents.house_style import stepped
from deckgen.documents.typesetting.blocks import Block, Gap, Link, Part, drawing, layers, stack
from deckgen.documents.typesetting.column import Column
from deckgen.documents.typesetting.paragraphs import Style, paragraph
from deckgen.drawing.figures import polyline
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Stroke, Text, place
from deckgen.game.deck import Colour
from deckgen.render.pdf_text import narrowed, width_of

_GUTTER = 9.0  # between the two halves of the contents


def setting(edition: Edition, contents: dict[int, str]) -> list[Part]:
    words, column = edition.words, edition.column
    half = column.narrower((column.width - _GUTTER) / 2)
    entries = [_contents_line(half, name, page) for page, name in contents.items()]
    split = (len(entries) + 1) // 2
    return [
        _emblems(edition),
        Gap(4),
        column.prose(words("setting.opening")),
        Gap(4.5),
        _aim(edition),
        Gap(5),
        column.heading(words("setting.contents")),
        Gap(1.5),
        layers(stack(entries[:split]), stack(entries[split:]).moved(half.width + _GUTTER)),
        Gap(4),
        edition.convention("legend"),
    ]


def _emblems(edition: Edition) -> Block:
    size, pitch, middle = 22, 33, edition.column.width / 2
    emblems = zip(edition.art.design.emblems, Colour, (-pitch, 0, pitch), strict=True)
    return drawing(
        size,
        *(
            place(emblem.in_suit(colour), (middle + x, size / 2), size / ARTWORK_SIZE)
            for emblem, colour, x in emblems
        ),
        *(place(Fill(star(3), Role.ACCENT), (middle + x / 2, size / 2)) for x in (-pitch, pitch)),
    )


def _aim(edition: Edition) -> Block:
    words, column = edition.words, edition.column
    inset = column.indent
    inner = column.narrower(column.width - 2 * inset)
    aim = paragraph(words("setting.aim"), Style(column.size * 1.15, 1.34, "Italic"), inner.width)
    text = stack([Gap(4.5), inner.label(words("setting.aim_title")), Gap(0.5), aim, Gap(4.2)])
    panel = Box(0, 0, column.width, text.height)
    edges = (
        Stroke(stepped(panel.grown(-0.2), 1.2), 0.4, Role.ACCENT),
        Stroke(stepped(panel.grown(-1.2), 1.2), 0.18, Role.ACCENT),
    )
    return layers(drawing(0, *edges), text.moved(inset))


def _contents_line(column: Column, name: str, page: int) -> Block:
    right, size = column.width, column.size
    baseline, height = size * 1.05, size * 1.5
    entry = narrowed(Text(name, (0, baseline), size, Role.TEXT), right - 7)
    number = Text(str(page), (right, baseline), size, Role.ACCENT_DARK, "SemiBold", "right")
    leader = polyline((right - 5, baseline - 0.1), (width_of(entry) + 1.5, baseline - 0.1))
    dots = Stroke(leader, 0.28, Role.ACCENT, dash=(0.28, 1.3))
    return drawing(height, entry, dots, number, Link(Box(0, 0, right, height), page))
