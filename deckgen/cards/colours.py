"""The shape that tells each colour apart without hue."""

from functools import cache

from deckgen.drawing.figures import arc, circle, contour, joined, polygon
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp, Stroke, place
from deckgen.game.deck import Colour


def _hollow_disc(outer: Point, radius: float, inner: Point, hollow: float) -> Outline:
    """A disc less a smaller one: a ring, if they share their centre."""
    return circle(outer, radius) + contour(arc(inner, hollow, 360, 0))


_MIDDLE = (0, 0)
_RIM = 0.07  # of a mark's size
_MARKS = {
    Colour.RED: polygon((0, -0.56), (0.4, 0), (0, 0.56), (-0.4, 0)),
    Colour.GREEN: _hollow_disc(_MIDDLE, 0.47, _MIDDLE, 0.25),
    Colour.MAUVE: polygon((0, -0.5), (0.52, 0.41), (-0.52, 0.41)),
}
_FACETS = {
    Colour.RED: polygon((0, -0.56), _MIDDLE, (-0.4, 0)) + polygon((0, 0.56), _MIDDLE, (0.4, 0)),
    Colour.GREEN: _hollow_disc(_MIDDLE, 0.47, (0.04, 0.04), 0.41)
    + _hollow_disc((0.045, 0.045), 0.315, _MIDDLE, 0.25),
    Colour.MAUVE: polygon((0, -0.5), (0, 0.11), (-0.52, 0.41))
    + polygon((0, 0.11), (0.52, 0.41), (0, 0.41)),
}
_TRIANGLES_HEART = 0.11  # the y that is equally far from its three sides
# A set stone's keyline, bezel and stone: as shares of a mark, and as a ring's radii.
_SETTING, _RING_SETTING = (1.12, 0.92, 0.68), (0.56, 0.5, 0.43)
_RING_HOLLOW = 0.265


@cache
def mark(colour: Colour) -> Stamp:
    """The colour's shape, about one unit across, in the ink of whoever places it."""
    return Stamp((Fill(_MARKS[colour]),), Box.centred(2, 2))


def faceted_mark(colour: Colour) -> Group:
    """For a dark ground: cut as a jewel. A light rim shows it even if the accent is dark."""
    lights = Fill(_FACETS[colour]), Stroke(_MARKS[colour], _RIM)
    return Group((Fill(_MARKS[colour], Role.ACCENT), *lights), ink=Role.ACCENT_PALE)


def _set_ring(dark: Role) -> tuple[Fill, ...]:
    """A hoop of eight step-cut stones, light and dark by turns, round an open centre."""
    keyline, bezel, stone = _RING_SETTING

    def ring(outer: float) -> Outline:
        return _hollow_disc(_MIDDLE, outer, _MIDDLE, _RING_HOLLOW)

    shaded = joined(
        contour(arc(_MIDDLE, stone, at, at + 45), arc(_MIDDLE, _RING_HOLLOW, at + 45, at))
        for at in range(0, 360, 90)
    )
    return (
        Fill(ring(keyline), dark),
        Fill(_hollow_disc(_MIDDLE, bezel, _MIDDLE, stone - 0.05), Role.ACCENT_LIGHT),
        Fill(_hollow_disc(_MIDDLE, bezel, (-0.03, -0.03), bezel - 0.045), Role.ACCENT),
        Fill(ring(stone)),
        Fill(shaded, dark),
    )


@cache
def set_mark(colour: Colour) -> Stamp:
    """For a pale ground, at 3.8 mm or more: a stone of the placer's ink, in a gilt bezel."""
    dark = Role.dark_suit(colour)
    if colour is Colour.GREEN:
        return Stamp(_set_ring(dark), Box.centred(2, 2))
    whole, facets = _MARKS[colour], _FACETS[colour]
    parts = (
        (Fill(whole, dark),),
        (Fill(whole, Role.ACCENT), Fill(facets, Role.ACCENT_LIGHT)),
        (Fill(whole, dark), Fill(facets)),
    )
    heart = _TRIANGLES_HEART if colour is Colour.MAUVE else 0
    layers = tuple(
        place(Group(part), (0, heart * (1 - scale)), scale)
        for part, scale in zip(parts, _SETTING, strict=True)
    )
    return Stamp(layers, Box.centred(2, 2))
