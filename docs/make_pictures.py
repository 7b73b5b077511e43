"""Redraw the manual's pictures: python docs/make_pictures.py"""

from dataclasses import replace
from itertools import cycle
from pathlib import Path

from PIL import Image

from deckgen.artwork.catalogue import SYMBOLS, load_symbol
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import BackStyle, default_design
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.palettes import PALETTES
from deckgen.drawing.shapes import Fill, Page, Shape, Text, place
from deckgen.game.deck import RANKS, Card, Colour
from deckgen.kit.preview import TABLE
from deckgen.output import write_files
from deckgen.render.png import render_pages, write_png

DPI = 110
PITCH = 68


def on_table(width: float, height: float, shapes: list[Shape]) -> Page:
    return Page(
        width, height, (Fill(rectangle(Box(-1, -1, width + 1, height + 1)), TABLE), *shapes)
    )


def row(cards: list[Shape]) -> Page:
    shapes = [place(card, (37 + PITCH * index, 52)) for index, card in enumerate(cards)]
    return on_table(PITCH * len(cards) + 6, 104, shapes)


def deck(art: DeckArt) -> Page:
    cards = [Card(colour, 1) for colour in Colour] + [Card(Colour.RED, 7), Card(Colour.GREEN, 12)]
    return row([art.cut_out(picture) for picture in (*map(art.face, cards), art.back())])


def modern(art: DeckArt) -> Page:
    return deck(DeckArt(replace(art.design, style="modern")))


def symbols(art: DeckArt) -> Page:
    cards = []
    for index, entry in enumerate(SYMBOLS):
        other = DeckArt(replace(art.design, symbol=load_symbol(entry.name)))
        cards.append(other.cut_out(other.face(Card(list(Colour)[index % 3], index + 2))))
    light = DeckArt(replace(art.design, back=BackStyle.LIGHT))
    return row([*cards, light.cut_out(light.back())])


def palettes(art: DeckArt) -> Image.Image:
    """A page has one palette, so the picture is several pages side by side."""
    pages = []
    for colour, palette in zip(cycle(Colour), PALETTES.values()):
        pair = row([art.cut_out(art.face(Card(colour, 1))), art.cut_out(art.back())])
        pages.append(replace(pair, palette=palette))
    parts = list(render_pages(pages, DPI * 2 // 3))
    picture = Image.new("RGB", (sum(part.width for part in parts), parts[0].height))
    for index, part in enumerate(parts):
        picture.paste(part, (index * part.width, 0))
    return picture


def script(art: DeckArt) -> Page:
    font, letters = art.design.script, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
    glyphs = [(str(number), font.numeral(number, 18)) for number in (0, *RANKS)]
    glyphs += [(letter, font.letter(letter, 13)) for letter in letters]
    shapes: list[Shape] = []
    for index, (label, outline) in enumerate(glyphs):
        x, y = 14 + index % 13 * 20, 16 + index // 13 * 29
        shapes.append(place(Fill(outline, Role.TEXT), (x, y)))
        shapes.append(Text(label, (x, y + 15), 4.5, Role.TEXT, align="centre"))
    return on_table(268, 96, shapes)


if __name__ == "__main__":
    standard = DeckArt(default_design())
    pages = {f"{draw.__name__}.png": draw(standard) for draw in (deck, modern, symbols, script)}
    images = render_pages(list(pages.values()), DPI)
    files = {name: write_png(image, DPI) for name, image in zip(pages, images, strict=True)}
    files["palettes.png"] = write_png(palettes(standard), DPI * 2 // 3)
    print(*write_files(Path(__file__).parent / "pictures", files), sep="\n")
