"""Render, measure and compare what was drawn."""

from dataclasses import replace
from functools import cache
from io import BytesIO

import numpy as np
import pypdfium2
import resvg_py
from PIL import Image, ImageFilter

from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import default_design
from deckgen.drawing.geometry import IDENTITY
from deckgen.drawing.shapes import Group, Stamp
from deckgen.render.png import render_pages

DPI = 254  # ten pixels to the millimetre
STAR = '<svg xmlns="http://www.w3.org/2000/svg"><path d="M5 0 8 9 0 3h10L2 9z"/></svg>'


@cache
def deck_art(**changes):
    """The default design is loaded once, and each variation composed once."""
    return DeckArt(replace(deck_art().design, **changes) if changes else default_design())


def region(mask, box):
    """The part of a picture within a box, in mm from its middle."""
    left, top, right, bottom = (round(10 * v) for v in box)
    y, x = mask.shape[0] // 2, mask.shape[1] // 2
    return mask[y + top : y + bottom, x + left : x + right]


def pixels(page, dpi=DPI):
    (image,) = render_pages([page], dpi)
    return as_numbers(image)


def as_numbers(image):
    """Rows × columns × channels, as int16. Each channel lies whole in memory, which makes a
    reduction over the channels many times faster.
    """
    return np.stack([np.asarray(band) for band in image.split()], dtype=np.int16).transpose(1, 2, 0)


def inked(picture):
    return picture.min(axis=2) < 200


def extent_mm(mask, dpi=DPI):
    """Left, top, right and bottom of the true pixels."""
    (xs,), (ys,) = np.nonzero(mask.any(axis=0)), np.nonzero(mask.any(axis=1))
    return tuple(edge * 25.4 / dpi for edge in (xs[0], ys[0], xs[-1] + 1, ys[-1] + 1))


def placed(shape, transform=IDENTITY):
    """Every shape and stamp under `shape`, with the transform that puts it on the page."""
    yield shape, transform
    if isinstance(shape, Group):
        transform = shape.transform.then(transform)
    if isinstance(shape, Group | Stamp):
        for child in shape.children:
            yield from placed(child, transform)


def pdf_picture(pdf, page=0, dpi=DPI, trimmed=False):
    with pypdfium2.PdfDocument(pdf) as document:
        source = document[page]
        if trimmed:
            source.set_cropbox(*source.get_trimbox())
        return source.render(scale=dpi / 72).to_pil().convert("RGB")


def pdf_text(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return "\n".join(page.get_textpage().get_text_range() for page in document)


def svg_picture(svg, dpi=DPI):
    data = resvg_py.svg_to_bytes(svg_string=svg.decode(), dpi=dpi)
    return Image.open(BytesIO(bytes(data))).convert("RGB")


def share_that_differs(first, second, by=60):
    """Of two pictures of one card, softened so that antialiasing does not count."""
    a, b = (
        np.asarray(
            picture.convert("RGB").resize((252, 372), Image.BOX).filter(ImageFilter.GaussianBlur(1))
        ).astype(int)
        for picture in (first, second)
    )
    return (abs(a - b).max(axis=2) > by).mean()
