"""The acanthus, which is drawn in `engravings/`: one SVG for each quarter of a frame.

A file is in millimetres from the card's centre, and shows the top right quarter. Its path `leaves`
is all of the foliage, and `lights` is what is lit. Both use only absolute M, C and Z commands.
`box-front` is a panel's right half, and `finial` the upper half of a palmette that points right.
"""

import re
from functools import cache
from pathlib import Path

from deckgen.cards.back_inks import BackInks
from deckgen.cards.ornaments import in_each_quarter
from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, place

FINIAL_LENGTH = 7.2  # mm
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


def carving_on_back(name: str, inks: BackInks) -> tuple[Fill, Fill]:
    """The same on a back's ground: gilt on a dark one, and in tints on a light one."""
    return carving(name, inks.lattice, inks.weave) if inks.is_light else carving(name)


def finials(x: float, inks: BackInks) -> Group:
    """Two palmettes on a back's ground, pointing outwards from `x` mm each side of the origin."""
    return in_each_quarter(place(Group(carving_on_back("finial", inks)), (x, 0)))
