"""Headings and wrapped prose, set one under another."""

from collections.abc import Iterable

from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import Point
from deckgen.drawing.inks import BLACK, PAPER
from deckgen.drawing.shapes import Fill, Group, Shape, Text, TextStyle
from deckgen.drawing.typeface import text_face

SIZE = 3.5
_LEADING = 1.32
_INDENT = 5.5


class Column:
    """`y` is the top of whatever comes next."""

    def __init__(self, left: float, top: float, width: float) -> None:
        self.left, self.y, self.width = left, top, width
        self.shapes: list[Shape] = []

    def heading(self, text: str, size: float = 4.8) -> None:
        self.paragraph(text, size, "SemiBold")

    def paragraph(
        self, text: str, size: float = SIZE, style: TextStyle = "Regular", indent: float = 0
    ) -> None:
        lines: list[str] = []
        for word in text.split(" "):
            if lines and text_face(style).width(f"{lines[-1]} {word}", size) <= self.width - indent:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        for line in lines:
            self.shapes.append(Text(line, (self.left + indent, self.y + size), size, BLACK, style))
            self.y += size * _LEADING
        self.y += 1.8

    def command(self, text: str) -> None:
        """One line to be typed, spaced out so that two hyphens do not look like a dash."""
        baseline = (self.left, self.y + SIZE)
        self.shapes.append(Text(text, baseline, SIZE, BLACK, "SemiBold", tracking=0.3))
        self.y += SIZE * _LEADING + 1.8

    def steps(self, steps: Iterable[str]) -> None:
        for number, step in enumerate(steps, start=1):
            self.shapes.append(
                Text(str(number), (self.left, self.y + SIZE), SIZE, BLACK, "SemiBold")
            )
            self.paragraph(step, indent=_INDENT)


def badge(letter: str, centre: Point) -> Group:
    """The name of a gauge."""
    name = Text(letter, (centre[0], centre[1] + 1.5), 4.5, PAPER, "SemiBold", "centre")
    return Group((Fill(circle(centre, 3.3), BLACK), name))
