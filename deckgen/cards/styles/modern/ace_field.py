"""The gilt pattern on an ace's field: feathers for red, scales for green, and stars for mauve."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from deckgen.cards.ornaments import star
from deckgen.cards.styles.modern.sky import REVERSED, curve, drop
from deckgen.drawing.figures import polygon, polyline
from deckgen.drawing.geometry import Affine, Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Stroke
from deckgen.game.deck import Colour

_REACH = 47  # mm: no part of a field is further from its middle

# An arch spans x from -1 to 1, and rises from y = 0 to 1.
ARCHES = {
    Colour.RED: curve((-1, 0), (-1, 0.5), (-0.6, 0.8), (0, 1), (0.6, 0.8), (1, 0.5), (1, 0)),
    Colour.GREEN: curve((-1, 0), (-1, 0.55), (-0.55, 1), (0, 1), (0.55, 1), (1, 0.55), (1, 0)),
    Colour.MAUVE: polyline((-1, 0), (0, 1), (1, 0)),
}


class _Tiling(NamedTuple):
    """Tiers of arches round the ring, each standing on the crowns of the tier below."""

    span: float  # degrees
    rise: float  # mm
    charge: Outline  # what each arch holds


# fmt: off
_TILINGS = {
    Colour.RED: _Tiling(
        7.5, 5.6,
        drop((0, -0.45), (0.05, 0), (0.42, 0.35), (0, 0.76), (-0.42, 0.35), (-0.05, 0)),
    ),
    Colour.GREEN: _Tiling(
        9, 2.6,
        drop((0, -0.35), (0.1, 0.05), (0.62, 0.62), (0, 0.62), (-0.62, 0.62), (-0.1, 0.05)),
    ),
    Colour.MAUVE: _Tiling(
        9, 3.1,
        star(0.9),
    ),
}
# fmt: on


def tiled(
    part: Outline, places: Sequence[tuple[int, int]], onto: Callable[[int, int, Point], Point]
) -> Outline:
    """Part of a tile at each step and tier, with its points put on the card by `onto`."""
    return Outline(
        tuple(
            (verb, tuple(onto(step, tier, point) for point in points))
            for step, tier in places
            for verb, points in part.segments
        )
    )


def _facet(arch: Outline) -> Outline:
    """The right half of the tile under an arch, which ends in a point between the two below it."""
    points = [point for _, controls in arch.segments for point in controls]
    crown, *right = points[len(points) // 2 :]
    below = [(x + 1, y - 1) for x, y in reversed(points[: len(points) // 2])]
    return (
        drop(crown, *right, *below, (0, -1), crown) if right[1:] else polygon(crown, *right, *below)
    )


def facets(
    arch: Outline, places: Sequence[tuple[int, int]], onto: Callable[[int, int, Point], Point]
) -> Outline:
    """Half of each tile in a quarter. One on an axis meets its mirror image, so it has less."""
    half, axes = _facet(arch), (0, max(step for step, _ in places))
    within = [each for each in places if each[0] not in axes]
    on_axes = [each for each in places if each[0] in axes]
    return tiled(half, within, onto) + tiled(half.transformed(Affine(a=0.45)), on_axes, onto)


@cache
def pattern(colour: Colour, start: float) -> tuple[Fill, Stroke, Fill]:
    """The top right quarter, from the radius `start` outwards."""
    tiling = _TILINGS[colour]

    def onto(step: int, tier: int, point: Point) -> Point:
        return polar(start + tiling.rise * (tier + point[1]), tiling.span * (step + point[0]) / 2)

    places = [
        (step, tier)
        for tier in range(int((_REACH - start) / tiling.rise) + 2)
        for step in range(tier % 2, round(180 / tiling.span) + 1, 2)
    ]
    arches, charges = (tiled(part, places, onto) for part in (ARCHES[colour], tiling.charge))
    shadows = Fill(facets(ARCHES[colour], places, onto), Role.dark_suit(colour))
    return shadows, Stroke(arches, REVERSED, Role.ACCENT), Fill(charges, Role.ACCENT_LIGHT)
