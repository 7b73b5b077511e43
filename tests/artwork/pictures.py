"""Write small pictures, load them, and compare the result with resvg's rendering."""

import io
import re

import cv2
import numpy as np
import resvg_py
from PIL import Image

from deckgen.artwork.catalogue import load_symbol

RED, SHADE, GOLD, LIGHT = "#9e1820", "#5a0b0d", "#c19a45", "#e6cd8c"
NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'


def svg(body, root='viewBox="0 0 100 100"'):
    return f"<svg {NAMESPACES} {root}>{body}</svg>"


def load(folder, content, name="picture.svg"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return load_symbol(str(folder / name))


def render(text, width=500, background="#fff"):
    png = resvg_py.svg_to_bytes(
        svg_string=text, width=width, dpi=96, background=background, skip_system_fonts=True
    )
    return Image.open(io.BytesIO(png)).convert("RGB" if background else "RGBA")


def path_data(outline):
    return "".join(
        verb + " ".join(f"{x:.4f} {y:.4f}" for x, y in points) for verb, points in outline.segments
    )


def drawn(artwork):
    """The artwork as a black and gold SVG."""
    return svg(
        f'<path fill="{GOLD}" d="{path_data(artwork.accent)}"/>'
        f'<path d="{path_data(artwork.ink)}"/>',
        'viewBox="-55 -55 110 110"',
    )


def recoloured(text, body, shade, gold, light):
    """An SVG with other colours in place of the four of a picture in relief."""
    colours = {RED: body, SHADE: shade, GOLD: gold, LIGHT: light}
    return re.sub("|".join(colours), lambda found: colours[found[0]], text)


def mismatch(artwork, reference, slack=2):
    """Count the pixels that differ from a black, white and gold SVG, each cropped to its marks.

    A pixel differs when its colour is not to be found within `slack` pixels in the other picture.
    """
    expected = render(reference)
    left, top, right, bottom = expected.point(lambda level: level < 250).getbbox()
    scale = max(right - left, bottom - top) / 100
    actual = render(
        svg(
            f'<g transform="translate({(left + right) / 2} {(top + bottom) / 2}) scale({scale})">'
            f'<path fill="{GOLD}" d="{path_data(artwork.accent)}"/>'
            f'<path d="{path_data(artwork.ink)}"/></g>',
            f'viewBox="0 0 {expected.width} {expected.height}"',
        )
    )
    one, other = (np.asarray(image.getchannel("R"), dtype=np.int16) for image in (expected, actual))
    return int(_strays(one, other, slack).sum() + _strays(other, one, slack).sum())


def _strays(one, other, slack):
    darkest, lightest = (_nearby(other, slack, extreme) for extreme in (cv2.erode, cv2.dilate))
    flat = (one == 0) | (one == 0xC1) | (one == 255)
    return flat & ((one < darkest - 50) | (one > lightest + 50))


def _nearby(levels, slack, extreme):
    square = np.ones((2 * slack + 1,) * 2, np.uint8)
    return extreme(levels, square, borderType=cv2.BORDER_CONSTANT, borderValue=255)


def count(outline, verbs):
    return sum(verb in verbs for verb, _ in outline.segments)
