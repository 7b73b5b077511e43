"""The text face as ReportLab knows it, and kerned lines measured and set in it."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from deckgen.drawing.shapes import Text, TextStyle
from deckgen.drawing.typeface import kerning, text_face_path, text_start
from deckgen.render.numbers import numbers


@cache
def font_name(style: TextStyle) -> str:
    """The ReportLab name of a style of the text face, registered on first use."""
    name = f"Spectral-{style}"
    pdfmetrics.registerFont(TTFont(name, str(text_face_path(style))))
    return name


@lru_cache(maxsize=4096)
def ems(text: str, style: TextStyle) -> float:
    """The kerned width of `text` at a size of 1."""
    return pdfmetrics.stringWidth(text, font_name(style), 1) + sum(kerning(text, style))


def width_of(text: Text) -> float:
    return ems(text.text, text.style) * text.size + text.tracking * (len(text.text) - 1)


def narrowed(text: Text, width: float) -> Text:
    """The same line, made smaller if it is wider than `width`."""
    scale = width / max(width, width_of(text))
    return replace(text, size=text.size * scale, tracking=text.tracking * scale)


def text_operators(canvas: Canvas, text: Text) -> str:
    """Operators that set a kerned, searchable line in the current ink, where y points down."""
    # ReportLab's own text objects kern only by shaping each line afresh, which is slow.
    font: Any = pdfmetrics.getFont(font_name(text.style))
    document = canvas._doc  # type: ignore[attr-defined]
    start = numbers((text_start(text, width_of(text)), text.baseline[1]), 4)
    operators = [f"BT 1 0 0 -1 {start} Tm {numbers([text.tracking], 4)} Tc"]
    kerns = iter(kerning(text.text, text.style))
    for subset, codes in font.splitString(text.text, document):
        letters = "".join(
            f"{code:02x}>{-1000 * kern:g}<" if kern else f"{code:02x}"
            for code, kern in zip(codes, kerns, strict=False)
        )
        name = font.getSubsetInternalName(subset, document)
        operators.append(f"{name} {numbers([text.size], 4)} Tf [<{letters}>] TJ")
    return " ".join((*operators, "ET"))
