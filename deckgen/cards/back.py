"""The one back of all 36 cards. Every part is its own image when turned, or is placed twice."""

from dataclasses import dataclass

from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.cards.design import BackStyle
from deckgen.cards.frame import BAND, FRAME, corner_stars, gold_line, outer_edge, scalloped
from deckgen.cards.guilloche import braid, lattice, rosette
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, ray, star
from deckgen.drawing.figures import circle, joined, polygon, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.inks import GOLD, MIDNIGHT, MIST, PAPER, STEEL, Ink
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.polarisian.script import Script

_PANEL = FRAME.grown(-5.9)
_CARTOUCHE_Y = -38.6
_ROUNDEL_Y = -25.0


@dataclass(frozen=True)
class Palette:
    ground: Ink
    lattice: Ink
    weave: Ink
    figure: Ink
    highlight: Ink


PALETTES = {
    BackStyle.CLASSIC: Palette(MIDNIGHT, STEEL, MIST, GOLD, PAPER),
    BackStyle.LIGHT: Palette(PAPER, MIST, STEEL, MIDNIGHT, GOLD),
}


def _disc(radius: float, palette: Palette, rim: float = 0.3) -> Group:
    edge = circle((0, 0), radius)
    return Group((Fill(edge, palette.ground), Stroke(edge, rim, GOLD)))


def _pearls(radius: float, count: int, size: float) -> Outline:
    return joined(circle(polar(radius, 360 * i / count), size / 2) for i in range(count))


def _pole_star(palette: Palette) -> Group:
    rays = joined(ray(7.5 * i, 3.0, 5.0 + 0.9 * (i % 2 == 0), 0.3, 0.5) for i in range(48))
    return Group(
        (
            Fill(rays, palette.weave),
            place(Fill(star(9.4, waist=0.4), palette.ground), turn=45),
            place(Fill(star(8.4, waist=0.3), palette.highlight), turn=45),
            Fill(star(14.6, waist=0.36), palette.ground),
            Fill(star(13, waist=0.26), palette.figure),
        )
    )


def great_rosette(palette: Palette) -> Group:
    """46 mm across, about the origin."""
    return Group(
        (
            Fill(circle((0, 0), 23), palette.ground),
            rosette(18.9, 22.4, 24, 4, GOLD),
            rosette(11.4, 19.4, 12, 7, palette.weave),
            rosette(7.9, 12.4, 12, 4, GOLD),
            _disc(7.2, palette),
            _pole_star(palette),
        )
    )


def roundel(symbol: Artwork, palette: Palette) -> Group:
    """The maker's symbol in a woven ring, 20 mm across, about the origin."""
    picture = Group((Fill(symbol.accent, palette.highlight), Fill(symbol.ink, palette.figure)))
    return Group(
        (
            _disc(9.9, palette),
            rosette(7.7, 9.3, 16, 2, palette.weave),
            Stroke(circle((0, 0), 7.2), 0.25, GOLD),
            place(
                picture,
                scale=min(11.4 / ARTWORK_SIZE, 6.6 / max(symbol.ink.reach, symbol.accent.reach)),
            ),
        )
    )


def _cartouche(script: Script, palette: Palette) -> Group:
    word = inscription(script, Box.centred(21, 3.9))
    x, y = word.bounds.right + 2, 3.1
    plate = polygon((-x, -y), (x, -y), (x + y, 0), (x, y), (-x, y), (-x - y, 0))
    return Group(
        (Fill(plate, palette.ground), Stroke(plate, 0.3, GOLD), Fill(word, palette.figure))
    )


def _surround(palette: Palette) -> Group:
    """The plaited ribbon between the gold line and the panel, for the top and the left."""
    x, y = _PANEL.left - 1.8, _PANEL.top - 1.8
    return Group(
        (
            place(braid(_PANEL.height, 14, 1.1, 4, GOLD), (x, 0)),
            place(braid(_PANEL.width, 8, 1.1, 4, GOLD), (0, y), turn=90),
        )
    )


def _spandrel(palette: Palette) -> Group:
    """A quarter sun for the panel's top left corner, which is the origin."""
    rays = joined(ray(90 + 7.5 * i, 2.6, 8.2 - i % 2 * 1.6, 0.5, 0.6) for i in range(1, 12))
    return Group((_disc(9, palette), Fill(rays, GOLD), _disc(2.2, palette)))


def back(style: BackStyle, symbol: Artwork, script: Script) -> Group:
    """All that lies inside the band."""
    palette = PALETTES[style]
    corners = (
        place(_spandrel(palette), (_PANEL.left, _PANEL.top)),
        place(_spandrel(palette), (_PANEL.right, _PANEL.top), turn=90),
    )
    field = Group(
        (lattice(_PANEL, 11.2, 2.1, 1.4, palette.lattice), both_ways(corners, FRAME.grown(5))),
        clip=rectangle(_PANEL),
    )
    upper: tuple[Shape, ...] = (
        place(roundel(symbol, palette), (0, _ROUNDEL_Y)),
        place(_cartouche(script, palette), (0, _CARTOUCHE_Y)),
    )
    return Group(
        (
            gold_line(),
            field,
            Stroke(rectangle(_PANEL), 0.3, GOLD),
            both_ways((_surround(palette),), FRAME),
            great_rosette(palette),
            both_ways(upper, FRAME),
        )
    )


def ground(style: BackStyle, border: float, bleed: float) -> Group:
    edge = outer_edge(border, bleed)
    if style is BackStyle.LIGHT:
        edge += scalloped(BAND)
    return Group((Fill(edge, MIDNIGHT, even_odd=True), corner_stars()))
