"""The cards in formats other than the print kit."""

from collections.abc import Iterator

from deckgen.cards.deck_art import OVERRUN, DeckArt
from deckgen.cards.file_names import BACK_NAME, FACE_NAMES
from deckgen.cards.frame import CORNER_RADIUS
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import BLACK
from deckgen.drawing.shapes import Fill, Page
from deckgen.errors import OptionError
from deckgen.progress import tracked
from deckgen.render.png import cut_to, pages_as_png, render_pages, write_png
from deckgen.render.svg import write_svg

DPI_RANGE = (72, 1200)

_DRAWING = "Drawing the cards"


def _named_pages(art: DeckArt, bleed: float) -> Iterator[tuple[str, Page]]:
    for card, name in FACE_NAMES.items():
        yield name, art.page(art.face(card, bleed + OVERRUN), bleed)
    yield BACK_NAME, art.page(art.back(bleed + OVERRUN), bleed)


def png_files(art: DeckArt, dpi: int, bleed: float, rounded: bool = False) -> dict[str, bytes]:
    """With `rounded`, whatever lies outside the card's round corners is transparent."""
    least, most = DPI_RANGE
    if not least <= dpi <= most:
        raise OptionError(f"Cannot export at {dpi} dpi.", f"Give from {least} to {most}.")
    if rounded and bleed:
        raise OptionError(
            "A picture with round corners ends at the cut, so it has no room for bleed.",
            "Give either --rounded or --bleed.",
        )
    names, pages = zip(*_named_pages(art, bleed), strict=True)
    if rounded:
        images = cut_to(render_pages(pages, dpi), _shape_of_a_card(art), dpi)
        files = [
            write_png(image, dpi) for _, image in zip(tracked(names, _DRAWING), images, strict=True)
        ]
    else:
        files = pages_as_png(pages, dpi)
    return {f"{name}.png": data for name, data in zip(names, files, strict=True)}


def _shape_of_a_card(art: DeckArt) -> Page:
    """Black on white. Its sides overrun the page, so that only the corners lose any opacity."""
    page, radius = Box(0, 0, *art.size), CORNER_RADIUS + art.design.border
    across = page.grown(OVERRUN)._replace(top=radius, bottom=page.bottom - radius)
    down = page.grown(OVERRUN)._replace(left=radius, right=page.right - radius)
    shape = rectangle(page, radius) + rectangle(across) + rectangle(down)
    return Page(page.width, page.height, (Fill(shape, BLACK),))


def svg_files(art: DeckArt, bleed: float) -> dict[str, bytes]:
    pages = tracked(list(_named_pages(art, bleed)), _DRAWING)
    return {f"{name}.svg": write_svg(page, name) for name, page in pages}
