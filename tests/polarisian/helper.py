"""Small fonts made for the tests, and outlines as pixels."""

from io import BytesIO

import numpy as np
import pathops
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image
from resvg_py import svg_to_bytes

from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box

DIGITS_AND_CAPITALS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"


def block(width=400, height=700):
    return rectangle(Box(0, 0, width, height))


def blocks(characters=DIGITS_AND_CAPITALS, width=400):
    return dict.fromkeys(characters, block(width))


def make_font(outlines, cff=False, features=""):
    """Every glyph advances 500. Keys of one character are encoded; `1` is named `u31`."""
    names = {key: f"u{ord(key):X}" if len(key) == 1 else key for key in outlines}
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder([".notdef", *names.values()])
    builder.setupCharacterMap({ord(key): name for key, name in names.items() if len(key) == 1})
    glyphs = {}
    for name, outline in [
        (".notdef", block()),
        *zip(names.values(), outlines.values(), strict=True),
    ]:
        pen = T2CharStringPen(500, None) if cff else TTGlyphPen(None)
        outline.draw(pen)
        glyphs[name] = pen.getCharString() if cff else pen.glyph()
    if cff:
        builder.setupCFF("Test", {}, glyphs, {})
    else:
        builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (500, 0)))
    builder.setupHorizontalHeader()
    builder.setupPost()
    if features:
        builder.addOpenTypeFeatures(features)
    builder.font.recalcBBoxes = False
    return builder.font


def font_bytes(font):
    file = BytesIO()
    font.save(file)
    return file.getvalue()


def path_of(outline):
    path = pathops.Path()
    outline.draw(path.getPen())
    return path


def pixels(outline, width, height, per_mm):
    """Where there is ink, in a window centred on the origin."""
    data = "".join(
        verb + " ".join(f"{x},{y}" for x, y in points) for verb, points in outline.segments
    )
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * per_mm}"'
        f' height="{height * per_mm}" viewBox="{-width / 2} {-height / 2} {width} {height}">'
        f'<path d="{data}"/></svg>'
    )
    return np.asarray(Image.open(BytesIO(bytes(svg_to_bytes(svg_string=svg)))))[..., 3] > 127


def runs(line):
    """The start and end of each stretch of ink along a row or column of pixels."""
    return np.flatnonzero(np.diff(line, prepend=False, append=False)).reshape(-1, 2)
