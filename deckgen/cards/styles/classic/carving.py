"""The acanthus and its blooms, which are drawn in `engravings/`.

A frame's file is in millimetres from the card's centre, and shows the top right quarter. Its path
`leaves` is all of the foliage, `lights` is what is lit, and `cuts`, if it has any, are the veins.
Each circle in it is the place of a bloom, which points up unless the circle is rotated.
`box-front` is a panel's right half, and `finial` the upper half of a palmette that points right.

A bloom's file holds three cuts of it, each about its own origin and at its smallest size. A path
there is named for its cut and its ink, as in `full-gilt`.

Paths use only absolute M, C and Z commands.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckgen.cards.back_inks import BackInks
from deckgen.cards.ornaments import BOTH_ENDS, in_each_quarter
from deckgen.drawing.geometry import Affine, Box, Point
from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, place
from deckgen.game.deck import Colour

FINIAL_LENGTH = 7.2  # mm
_FOLDER = Path(__file__).with_name("engravings")
_CUTS = {"full": 3.6, "plain": 2.5, "bud": 1.65}  # mm: the radius at which each is drawn
_SUIT_BLOOMS = {Colour.RED: "rose", Colour.GREEN: "sunflower", Colour.MAUVE: "lotus"}


class _Inks(NamedTuple):
    """A bloom's layers, from the bottom up."""

    bed: Role
    gilt: Role
    lights: Role
    enamel: Role
    ivory: Role
    cuts: Role


class _Seat(NamedTuple):
    """Where a bloom goes."""

    centre: Point
    radius: float
    turn: float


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
def _elements(name: str, tag: str) -> list[dict[str, str]]:
    """The attributes of each element of that kind in a file."""
    text = (_FOLDER / f"{name}.svg").read_text(encoding="utf-8")
    elements = re.findall(rf"<{tag}\s([^>]*)>", text)
    return [dict(re.findall(r'([\w:-]+)="([^"]*)"', element)) for element in elements]


@cache
def _paths(name: str) -> dict[str, Outline]:
    return {path["id"]: _outline(path["d"]) for path in _elements(name, "path")}


def _seat(circle: dict[str, str]) -> _Seat:
    turn = re.search(r"rotate\(\s*(-?[\d.]+)", circle.get("transform", ""))
    x, y, radius = (float(circle[key]) for key in ("cx", "cy", "r"))
    return _Seat((x, y), radius, float(turn[1]) if turn else 0)


@cache
def _bloom(kind: str, cut: str, inks: _Inks) -> Stamp:
    paths = _paths(f"bloom-{kind}")
    layers = ((paths.get(f"{cut}-{layer}"), ink) for layer, ink in inks._asdict().items())
    side = 2 * _CUTS[cut] + 2
    return Stamp(tuple(Fill(path, ink) for path, ink in layers if path), Box.centred(side, side))


def _blooms(name: str, kind: str, inks: _Inks, ends: tuple[int, ...]) -> Group:
    """Each in the fullest cut that its place has room for, and once where two quarters meet."""
    placed = []
    for (x, y), radius, turn in map(_seat, _elements(name, "circle")):
        cut = next((cut for cut, least in _CUTS.items() if radius >= least), "bud")
        one = place(_bloom(kind, cut, inks), (x, y), radius / _CUTS[cut], turn)
        flips = [(side, end) for side in (1, -1) for end in (ends if y else (side,))]
        placed += [Group((one,), Affine(a=side, d=end)) for side, end in flips]
    return Group(tuple(placed))


def _carving(name: str, gilt: Role, lit: Role, ground: Role | None) -> tuple[Fill, ...]:
    """A quarter's foliage, its lights and its veins, which are cut down to the ground."""
    paths, inks = _paths(name), {"leaves": gilt, "lights": lit, "cuts": ground}
    return tuple(Fill(paths[layer], ink) for layer, ink in inks.items() if layer in paths)


@cache
def _gilt_foliage(name: str, ends: tuple[int, ...]) -> Group:
    """Its veins are in the ink of whoever places it, so that a file stores it once."""
    return in_each_quarter(*_carving(name, Role.ACCENT, Role.ACCENT_LIGHT, None), ends=ends)


def scrolls(name: str, colour: Colour, ends: tuple[int, ...] = BOTH_ENDS) -> Group:
    """A whole frame on a face, with the colour's own flower in every scroll."""
    dark, suit = Role.dark_suit(colour), Role.suit(colour)
    inks = _Inks(dark, Role.ACCENT, Role.ACCENT_LIGHT, suit, Role.ACCENT_PALE, dark)
    blooms = _blooms(name, _SUIT_BLOOMS[colour], inks, ends)
    return Group((_gilt_foliage(name, ends), blooms), ink=dark)


def _on_back(inks: BackInks) -> _Inks:
    """Gilt on a dark ground, and in tints on a light one."""
    if inks.is_light:
        return _Inks(inks.ground, inks.lattice, inks.weave, inks.ground, Role.ACCENT, inks.ground)
    return _Inks(inks.ground, Role.ACCENT, Role.ACCENT_LIGHT, inks.lattice, Role.PAPER, inks.ground)


def _carving_on_back(name: str, inks: BackInks) -> tuple[Fill, ...]:
    layers = _on_back(inks)
    return _carving(name, layers.gilt, layers.lights, layers.cuts)


def scrolls_on_back(name: str, inks: BackInks, ends: tuple[int, ...] = BOTH_ENDS) -> Group:
    """A whole frame on a back's ground, with a rosette in every scroll."""
    foliage = in_each_quarter(*_carving_on_back(name, inks), ends=ends)
    return Group((foliage, _blooms(name, "rosette", _on_back(inks), ends)))


def finials(x: float, inks: BackInks) -> Group:
    """Two palmettes on a back's ground, pointing outwards from `x` mm each side of the origin."""
    return in_each_quarter(place(Group(_carving_on_back("finial", inks)), (x, 0)))
