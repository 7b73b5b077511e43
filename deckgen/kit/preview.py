"""The whole deck in one picture: the three aces and the back large, above all 36 faces."""

from collections.abc import Callable
from functools import partial

from deckgen.cards.deck_art import DeckArt
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import Ink
from deckgen.drawing.shapes import Fill, Page, Shape, place
from deckgen.game.deck import RANKS, Card, Colour
from deckgen.render.pdf import write_pdf
from deckgen.render.raster import page_png

TABLE = Ink("#ddd5c4", (12, 13, 23, 0))

_DPI = 80
_GAP, _MARGIN = 5.0, 16.0


def preview_page(art: DeckArt) -> Page:
    width, height = art.size
    across = len(RANKS) * (width + _GAP) - _GAP
    large = (3 * (width + _GAP) - _GAP) / width
    shapes: list[Shape] = []
    showpieces = [*(art.face(Card(colour, 1)) for colour in Colour), art.back()]
    for index, picture in enumerate(showpieces):
        x = _MARGIN + index * 3 * (width + _GAP) + large * width / 2
        shapes.append(place(art.cut_out(picture), (x, _MARGIN + large * height / 2), large))
    top = _MARGIN + large * height + _GAP
    for row, colour in enumerate(Colour):
        for rank in RANKS:
            x = _MARGIN + (rank - 1) * (width + _GAP) + width / 2
            y = top + row * (height + _GAP) + height / 2
            shapes.append(place(art.cut_out(art.face(Card(colour, rank))), (x, y)))
    page = Box(0, 0, across + 2 * _MARGIN, top + len(Colour) * (height + _GAP) - _GAP + _MARGIN)
    table = Fill(rectangle(page.grown(1)), TABLE)
    return Page(page.width, page.height, (table, *shapes), palette=art.design.palette)


def preview_pdf(art: DeckArt) -> tuple[bytes, Callable[[bytes], bytes]]:
    """The preview as a PDF, and the function that makes a PNG of that."""
    page = preview_page(art)
    to_png = partial(page_png, index=0, size_mm=(page.width, page.height), dpi=_DPI)
    return write_pdf([page], ""), to_png
