"""The acanthus, which is drawn in `engravings/`: one SVG for each quarter of a frame.

A file is in millimetres from the card's centre, and shows the top right quarter. Its path `leaves`
is all of the foliage, and `lights` is what is lit. Both use only absolute M, C and Z commands.
"""

import re
from functools import cache
from pathlib import Path

from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill

_FOLDER = Path(__file__).with_name("engravings")


def _outline(data: str) -> Outline:
    segments: list[Segment] = []
    for contour in data.split("Z")[:-1]:
        numbers = map(float, contour.replace("M", " ").replace("C", " ").split())
        points = zip(numbers, numbers, strict=True)
        segments.append(("M", (next(points),)))
        segments += [("C", curve) for curve in zip(points, points, points, strict=True)]
        segments.append(("Z", ()))
    return Outline(tuple(segments))


@cache
def _paths(name: str) -> dict[str, Outline]:
    text = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    return {key: _outline(d) for key, d in re.findall(r'<path id="(\w+)"[^>]* d="([^"]*)"', text)}


def carving(name: str, ink: Role = Role.ACCENT, lit: Role = Role.ACCENT_LIGHT) -> tuple[Fill, Fill]:
    """The foliage of that name, and its lights. The ground shows through its cuts."""
    paths = _paths(name)
    return Fill(paths["leaves"], ink), Fill(paths["lights"], lit)
