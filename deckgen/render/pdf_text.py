"""The text face as ReportLab knows it, and the width of a line set in it."""

from dataclasses import replace
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from deckgen.drawing.shapes import Text, TextStyle
from deckgen.drawing.typeface import text_face_path


@cache
def font_name(style: TextStyle = "Regular") -> str:
    """The ReportLab name of a style of the text face, registered on first use."""
    name = f"Spectral-{style}"
    pdfmetrics.registerFont(TTFont(name, str(text_face_path(style))))
    return name


def width_of(text: Text) -> float:
    letters = pdfmetrics.stringWidth(text.text, font_name(text.style), text.size)
    return letters + text.tracking * (len(text.text) - 1)


def narrowed(text: Text, width: float) -> Text:
    """The same line, made smaller if it is wider than `width`."""
    scale = width / max(width, width_of(text))
    return replace(text, size=text.size * scale, tracking=text.tracking * scale)
