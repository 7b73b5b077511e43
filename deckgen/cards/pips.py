"""Which way a card's symbols face, and how large they can be."""

import math
from cmath import phase
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise, starmap
from typing import NamedTuple

from fontTools.misc.bezierTools import cubicPointAtT

from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.drawing.geometry import IDENTITY, Affine, Box, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Shape

CLEARANCE = 1.1  # mm between a symbol and anything else

_TIP_DEPTH = 1.5  # artwork units: marks this near the top or the bottom belong to its tip
_SPINE_SLANT = 3.0  # artwork units: two tips this nearly in line are the ends of one spine
_SPINE_OFFSET = 12.0  # artwork units from the centre of area: farther tips line up by chance
_DIRECTIONS = [(math.cos(step * math.pi / 8), math.sin(step * math.pi / 8)) for step in range(5)]
_FULLEST = 0.94  # of its largest size: a full shape is reduced no further, to keep its detail
_CRAMPED = 0.88  # of its largest size: a smaller symbol may gain if the pattern closes up
_CLOSER = (0.97, 0.94, 0.9)  # the shares of its size to which a pattern may close up
_SECTORS = 120  # directions in which an emblem is measured against its window
_SECTOR = math.tau / _SECTORS
_SHIFTS = [(0.0, float(down)) for down in range(-8, 9, 2)]  # artwork units that an emblem may move
_OFF_CENTRE = 0.003  # the share by which it must grow for each unit that it moves


class _Figure(NamedTuple):
    """What the layout needs to know of a picture, in artwork units."""

    axis: float
    reaches: list[float]  # from the axis along each of `_DIRECTIONS`, whichever way it faces


def _polygons(outline: Outline, steps: int) -> Iterator[list[Point]]:
    """Each contour as its corners and `steps` points along each of its curves."""
    points: list[Point] = []
    for verb, controls in outline.segments:
        if verb == "M" and points:
            yield points
            points = []
        if verb == "C":
            start = points[-1]
            points += [cubicPointAtT(start, *controls, step / steps) for step in range(1, steps)]
        points += controls[-1:]
    if points:
        yield points


@lru_cache(maxsize=16)
def _top_right(window: Outline) -> list[Point]:
    return [(x, y) for x, y in traced(window, 0.6) if x >= 0 >= y]


def _axis(polygons: list[list[Point]], bounds: Box) -> float:
    """The x by which the eye lines a picture up: its spine if it has one, or its centre of area."""
    area = moment = 0.0
    for polygon in polygons:
        for (x0, y0), (x1, y1) in pairwise((*polygon, polygon[0])):
            area += x0 * y1 - x1 * y0
            moment += (x0 + x1) * (x0 * y1 - x1 * y0) / 3
    centre = min(max(moment / area, bounds.left), bounds.right) if area else 0.0
    tips = []
    for end in (bounds.top, bounds.bottom):
        xs = [x for polygon in polygons for x, y in polygon if abs(y - end) < _TIP_DEPTH]
        tips.append((min(xs) + max(xs)) / 2 if xs else math.inf)
    spine = sum(tips) / 2
    has_spine = abs(tips[0] - tips[1]) < _SPINE_SLANT and abs(spine - centre) < _SPINE_OFFSET
    return spine if has_spine else centre


@lru_cache(maxsize=32)
def _figure(symbol: Artwork) -> _Figure:
    polygons = list(_polygons(symbol.edges, 4))
    axis = _axis(polygons, symbol.bounds)
    folded = [(abs(x - axis), abs(y)) for polygon in polygons for x, y in polygon]
    reaches = [max([x * across + y * down for x, y in folded]) for across, down in _DIRECTIONS]
    return _Figure(axis, [max(reach, 1e-6) for reach in reaches])


def optical_axis(symbol: Artwork) -> float:
    """The x, in artwork units, that is set on a column's line."""
    return _figure(symbol).axis


def with_reflections(quarter: Sequence[Point], scale: float) -> list[Point]:
    """A symmetric pattern's centres, from those in its bottom right quarter."""
    ways = (-scale, scale)
    return sorted({(u * x + 0.0, v * y + 0.0) for x, y in quarter for u in ways for v in ways})


def _scale(
    symbol: Artwork,
    field: Box,
    window: Outline,
    largest: float,
    centres: Sequence[Point],
) -> float:
    """The largest scale at which a symbol clears its neighbours and all that is round them."""
    reaches = _figure(symbol).reaches

    def room(dx: float, dy: float) -> float:
        """The scale at which a symbol comes within the clearance of a point this far off."""
        gaps = (dx * across + dy * down - CLEARANCE for across, down in _DIRECTIONS)
        return max(gap / reach for gap, reach in zip(gaps, reaches, strict=True))

    # A shape that fills its corners looks larger than a disc of its height, and crowds a pattern.
    like_a_disc = ARTWORK_SIZE / 2 / (sum(reaches) / len(reaches))
    limits = [largest / ARTWORK_SIZE * min(max(like_a_disc, _FULLEST), 1)]
    steps = {(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in combinations(centres, 2)}
    limits += [room(dx, dy) / 2 for dx, dy in steps]
    near = 1.1 * limits[0] * max(reaches) + 2 * CLEARANCE  # no farther point can be in the way
    edge = _top_right(window)
    for x, y in {(abs(x), -abs(y)) for x, y in centres}:
        limits += [(field.right - x) / reaches[0], (field.bottom + y) / reaches[-1]]
        limits += [room(abs(u - x), abs(v - y)) for u, v in edge if math.hypot(u - x, v - y) < near]
    return min(limits)


def flip_at(centre: Point, mirrors: bool) -> tuple[int, int]:
    """A symbol's signs across and down: turned below the middle, and perhaps facing towards it."""
    x, y = centre
    way = -1 if y > 0 else 1
    return -way if mirrors and x * way < 0 else way, way


def pips(
    rank: int,
    symbol: Artwork,
    field: Box,
    window: Outline | None = None,
    *,
    largest: float,
    centres: Sequence[Point],
    may_close_up: bool = False,
) -> Group:
    """`rank` symbols at their printed size, those below the middle turned.

    They lie within `field` and inside `window`, a closed curve that is symmetric in both axes.
    Those that face one way are mirrored towards the card's middle.
    None is over `largest` mm, and each stands on one of the `centres`. If those
    `may_close_up`, they draw in for a symbol whose corners would otherwise keep it small.
    """
    if len(centres) != rank:
        raise ValueError(f"{len(centres)} centres cannot hold {rank} symbols")

    def scale_of(cut: Artwork, centres: Sequence[Point]) -> float:
        return _scale(cut, field, window or Outline(), largest, centres)

    scale = scale_of(symbol, centres)
    if may_close_up and scale * ARTWORK_SIZE < _CRAMPED * largest:
        closer = [[(x * share, y * share) for x, y in centres] for share in _CLOSER]
        scale, centres = max((scale, list(centres)), *((scale_of(symbol, c), c) for c in closer))
    cut = symbol.cut_for(scale * ARTWORK_SIZE)
    if cut is not symbol:
        scale = scale_of(cut, centres)
    upright = IDENTITY.moved(-optical_axis(cut), 0).scaled(scale)
    placed = []
    for x, y in centres:
        flip = flip_at((x, y), symbol.faces_left)
        placed.append(Group((cut.stamp,), upright.scaled(*flip).moved(x, y)))
    return Group(tuple(placed))


def shades(placed: Group, picture: Artwork) -> Group:
    """The picture's shade over each copy of it in a group, in the ink of whoever places that."""
    cuts = (picture, picture.small or picture)
    found: list[Shape] = []
    for child in placed.children:
        if isinstance(child, Group) and (inner := shades(child, picture)).children:
            found.append(inner)
        elif cut := next((cut for cut in cuts if cut.stamp is child), None):
            found += [cut.shade] if cut.shade else []
    return Group(tuple(found), placed.transform)


def gap_to(placed: Group, symbol: Artwork) -> Callable[[Point], float]:
    """For a symmetric pattern from `pips`: at least how far a point is from every symbol, in mm."""
    groups = [each for each in placed.children if isinstance(each, Group)]
    scale = abs(groups[0].transform.a)
    is_rich = groups[0].children[0] is symbol.stamp
    axis, reaches = _figure(symbol if is_rich else symbol.small or symbol)
    centres = (each.transform.apply((axis, 0)) for each in groups)
    quarter = {(round(abs(x), 3), round(abs(y), 3)) for x, y in centres}
    sides = [(*way, scale * reach) for way, reach in zip(_DIRECTIONS, reaches, strict=True)]

    def gap(point: Point) -> float:
        x, y = abs(point[0]), abs(point[1])
        offsets = [(abs(x - u), abs(y - v)) for u, v in quarter]
        return min(
            max([dx * across + dy * down - reach for across, down, reach in sides])
            for dx, dy in offsets
        )

    return gap


def _polar(x: float, y: float) -> tuple[int, float]:
    """The sector that a point lies in, and its distance from the origin."""
    return int(math.atan2(y, x) % math.tau / math.tau * _SECTORS) % _SECTORS, math.hypot(x, y)


def traced(outline: Outline, pitch: float) -> Iterator[Point]:
    """Points along an outline, about `pitch` apart or closer."""
    first = last = (0.0, 0.0)
    for verb, points in outline.segments:
        end = points[-1] if points else first
        if verb == "M":
            first = end
        elif (count := round(math.dist(last, end) / pitch)) > 1:
            curve = points if verb == "C" else (last, end, end)
            steps = count if verb == "C" else 2 * count  # a line, as a curve, runs unevenly
            yield from (cubicPointAtT(last, *curve, step / steps) for step in range(1, steps))
        yield end
        last = end


@lru_cache(maxsize=16)
def _fit(emblem: Artwork, window: Outline) -> Affine:
    room = [math.inf] * _SECTORS
    for point in traced(window, 0.6):
        sector, distance = _polar(*point)
        room[sector] = min(room[sector], distance - CLEARANCE)
    # Of the points in a sector, the farthest comes last and stays.
    outwards = sorted(edge_points(emblem), key=abs)
    rim = {phase(point) // _SECTOR: point for point in outwards}.values()

    def scale(shift: Point) -> float:
        moved = (_polar(point.real + shift[0], point.imag + shift[1]) for point in rim)
        return 1 / max(distance / room[sector] for sector, distance in moved)

    scales = {shift: scale(shift) for shift in _SHIFTS}
    best = max(_SHIFTS, key=lambda shift: scales[shift] * (1 - _OFF_CENTRE * math.hypot(*shift)))
    return IDENTITY.moved(*best).scaled(scales[best])


def fitted(emblem: Artwork, window: Outline) -> Group:
    """One picture, as large as a window about the origin allows, moved up or down if that helps.

    The whole of the window's edge must be in sight of the origin.
    """
    return Group((emblem.stamp,), _fit(emblem, window))


@lru_cache(maxsize=8)
def edge_points(emblem: Artwork) -> tuple[complex, ...]:
    """Points x + iy along all of a picture's edges, a fortieth of its size apart or closer."""
    return tuple(starmap(complex, traced(emblem.edges, ARTWORK_SIZE / 40)))
