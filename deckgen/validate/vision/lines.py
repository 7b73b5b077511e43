"""Edge points and straight lines in an overview, found without knowing the ground's colour."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Mask, Pixels
from deckgen.validate.vision.runs import Ints

Points = NDArray[np.complex128]  # x + iy, in mm on the page
Plane = NDArray[np.float32]

SAMPLE = 0.25  # mm between samples along a line
_FAINTEST = 1.2  # levels a pixel: rounding to 8 bits makes gradients up to 0.7
_OVER_GRAIN = 2.2  # times the grain's median gradient; what grain still passes is not in line
_PLAIN_EDGE = 12.0  # levels a pixel that count however busy the art beside them
_FAINT_EDGE = 7.0  # levels a pixel at half resolution; a steeper edge is whole at full
_GRAIN_TILE = 30  # pixels, in which grain is measured
_SEED_TILE = 8.0  # mm: a square in which edge points vote for a line
_SEED_ANGLES = 30  # bins in a half turn
_SEED_WIDTH = 0.75  # mm, of a bin across the line
_SEED_LENGTH = 2.6  # mm of edge in one bin: half of what a tile holds, since bins split a line
_MOST_SEEDS = 2500  # the best are tried first, and a full glass of cards needs about 1000
_PARALLEL = math.cos(math.radians(22))  # grain turns a faint edge's gradient by this much
_FIT_CORRIDOR = 0.22  # mm each side: keeps the two edges of a thin rule apart
_SEEN_CORRIDOR = 0.36  # mm each side: takes in a worn or slightly bowed edge
_REACHES = (7.0, 20.0, 55.0, 170.0, 450.0)  # mm each way, as a line is grown and fitted again
_SEEN_REACH = 170.0  # mm each way: a postcard's length
_LONGEST_GAP = 3.0  # mm that a line is followed without evidence
_REPEATED = 0.55  # of a line's points; if earlier lines have more, it is one of them again
_FADED = 0.3  # of the strength of a line's fainter stretches; less is grain beyond its end
_SHORTEST_LINE = 11.0  # mm: the straight part of the smallest card's side
_LEAST_DENSITY = 0.62  # of a line's length; the tops of letters stay under this


@dataclass(frozen=True, slots=True)
class EdgeMap:
    """The crests of the colour gradient, as in Canny's detector, to a fraction of a pixel."""

    page: Rect
    pixels: Pixels
    index: NDArray[np.int32]  # for each pixel, its edge point, or -1
    points: Points
    normals: Points  # unit vectors, either way across the edge
    strengths: Floats  # levels a pixel
    grain: Floats  # for each pixel, the usual gradient round it

    def cells(self, points: Points) -> tuple[Ints, Ints]:
        """The rows and columns of points. One off the page gets the nearest pixel."""
        rows, columns = self.index.shape
        row = (points.imag * (rows / self.page.height)).astype(np.intp)
        column = (points.real * (columns / self.page.width)).astype(np.intp)
        return (
            np.minimum(np.maximum(row, 0), rows - 1),
            np.minimum(np.maximum(column, 0), columns - 1),
        )

    def on_page(self, points: Points) -> Mask:
        across = np.abs(points.real - self.page.x) < self.page.width / 2
        inside: Mask = across & (np.abs(points.imag - self.page.y) < self.page.height / 2)
        return inside

    def colours(self, points: Points) -> Floats:
        row, column = self.cells(points)
        at = row * self.index.shape[1] + column
        colours: Floats = self.pixels.reshape(-1, 3).take(at, axis=0).astype(np.float64)
        return colours

    @property
    def pixel(self) -> float:
        return float(self.page.width / self.index.shape[1])


@dataclass(frozen=True)
class Line:
    """An endless line, and where along it an edge runs. Distances are mm from `origin`."""

    origin: complex
    direction: complex  # a unit vector
    start: float  # the stretch that it was fitted to
    end: float
    seen: Mask  # one for each SAMPLE, with the origin in the middle
    is_page_edge: bool = False

    @cached_property
    def totals(self) -> Floats:
        """The length of edge before each sample."""
        return np.cumsum(np.pad(self.seen, (1, 0)), dtype=np.float64) * SAMPLE

    @property
    def ends(self) -> tuple[complex, complex]:
        return self.origin + self.direction * self.start, self.origin + self.direction * self.end

    def seen_between(self, start: float, end: float) -> Mask:
        first, last = sorted(
            max(0, round(at / SAMPLE) + len(self.seen) // 2) for at in (start, end)
        )
        return self.seen[first : last + 1]

    def along(self, point: complex) -> float:
        return ((point - self.origin) / self.direction).real

    def crossing(self, other: "Line") -> complex:
        reach = ((other.origin - self.origin) / other.direction).imag
        return self.origin + self.direction * reach / (self.direction / other.direction).imag


def edge_map(page: Rect, pixels: Pixels) -> EdgeMap:
    """The edge points of an overview of `page`."""
    pixels = np.ascontiguousarray(pixels)
    xx, xy, yy = np.zeros((3, *pixels.shape[:2]), np.float32)
    for channel in range(3):
        plane = np.pad(pixels[..., channel], 1, "edge").astype(np.int16)
        across, down = plane[:, 2:] - plane[:, :-2], plane[2:] - plane[:-2]
        dx = (across[:-2] + 2 * across[1:-1] + across[2:]).astype(np.float32)
        dy = (down[:, :-2] + 2 * down[:, 1:-1] + down[:, 2:]).astype(np.float32)
        xx += dx * dx
        xy += dx * dy
        yy += dy * dy
    strength = np.sqrt((xx + yy) / (3 * 8**2))  # Sobel's kernel has a gain of 8
    grain = _grain(strength)
    clear = strength > (_OVER_GRAIN * grain).clip(_FAINTEST, _PLAIN_EDGE)
    clear[:2] = clear[-2:] = clear[:, :2] = clear[:, -2:] = False
    rows, columns = strength.shape
    at = np.flatnonzero(clear)
    level = (yy > xx).take(at)
    stride = np.where(level, columns, 1)
    here, before, after = strength.take(at), strength.take(at - stride), strength.take(at + stride)
    crests = np.flatnonzero((here > before) & (here >= after))
    at, level, here, before, after = (each[crests] for each in (at, level, here, before, after))
    shift = (after - before) / (2 * (2 * here - before - after))
    row, column = np.divmod(at, columns)
    x = (column + 0.5 + shift * ~level) * page.width / columns
    y = (row + 0.5 + shift * level) * page.height / rows
    # The structure tensor of the neighbourhood gives a steadier direction than one pixel does.
    tensor = np.zeros(len(at), complex)
    xx -= yy
    for down_by in (-1, 0, 1):
        for across_by in (-1, 0, 1):
            near = at + (down_by * columns + across_by)
            tensor.real += xx.take(near)
            tensor.imag += 2 * xy.take(near)
    index = np.full(strength.shape, -1, np.int32)
    index.put(at, np.arange(len(at)))
    normals = np.exp(0.5j * np.angle(tensor))
    return EdgeMap(page, pixels, index, x + 1j * y, normals, here.astype(float), grain)


def _grain(strength: Plane) -> Floats:
    """For each pixel, the median gradient of its tile."""
    rows, columns = strength.shape
    tile = _GRAIN_TILE
    padded = np.pad(strength, ((0, -rows % tile), (0, -columns % tile)), "edge")
    tiles = padded.reshape(len(padded) // tile, tile, -1, tile)[:, ::3, :, ::3]
    medians: Floats = median(tiles.swapaxes(1, 2).reshape(len(tiles), tiles.shape[2], -1), axis=2)
    return medians.repeat(tile, axis=1)[:, :columns].repeat(tile, axis=0)[:rows]


def straight_lines(edges: EdgeMap) -> list[Line]:
    """Every straight edge long enough to be part of a card's side.

    Faint ones are sought again at half the resolution, where they are steeper and grain is less.
    """
    coarse = edge_map(edges.page, np.asarray(Image.fromarray(edges.pixels).reduce(2)))
    return _lines(edges, np.inf) + _lines(coarse, _FAINT_EDGE)


def _lines(edges: EdgeMap, strongest: float) -> list[Line]:
    lines = []
    used = (edges.strengths > strongest) | (
        _OVER_GRAIN * edges.grain[edges.cells(edges.points)] > strongest
    )
    for members in _seeds(edges):
        if 2 * np.count_nonzero(used[members]) < len(members):
            line, taken = _grown(edges, members)
            if line:
                if np.mean(used[taken]) < _REPEATED:
                    lines.append(line)
                used[taken] = True
    return lines


def page_edges(page: Rect) -> list[Line]:
    """The four sides of the page, which stand in for the sides of a card that they cut short."""
    corners = [complex(*corner) for corner in page.corners()]
    lines = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        half = abs(end - start) / 2
        seen = np.ones(2 * math.ceil(half / SAMPLE) + 1, bool)
        lines.append(Line((start + end) / 2, (end - start) / (2 * half), -half, half, seen, True))
    return lines


def _seeds(edges: EdgeMap) -> list[Ints]:
    """Groups of nearby edge points that lie in line, largest first: a Hough vote in each tile."""
    column, row = edges.points.real // _SEED_TILE, edges.points.imag // _SEED_TILE
    angle = np.round(np.angle(edges.normals) / math.pi * _SEED_ANGLES) % _SEED_ANGLES
    local = edges.points - (column + 0.5 + 1j * (row + 0.5)) * _SEED_TILE
    normal = np.exp(1j * math.pi * angle / _SEED_ANGLES)
    offset = (local / normal).real + _SEED_TILE
    # The two edges of a thin band share a bin, but one rises and the other falls.
    ahead, behind = (edges.colours(edges.points + k * edges.pixel * normal) for k in (1, -1))
    bins = [row, column, angle, offset // _SEED_WIDTH, (ahead - behind).sum(axis=1) > 0]
    keys = np.ravel_multi_index(
        [each.astype(np.intp) for each in bins], [int(each.max(initial=0)) + 1 for each in bins]
    )
    order = np.argsort(keys, kind="stable")
    _, firsts, counts = np.unique(keys[order], return_index=True, return_counts=True)
    best = np.argsort(-counts, kind="stable")[:_MOST_SEEDS]
    best = best[counts[best] * edges.pixel >= _SEED_LENGTH]
    return [order[firsts[k] : firsts[k] + counts[k]] for k in best]


def _grown(edges: EdgeMap, members: Ints) -> tuple[Line | None, Ints]:
    """The line through a seed, if it is long and dense enough, and the edge points on it."""
    origin = complex(edges.points[members].mean())
    direction = complex(1j * np.exp(0.5j * np.angle((edges.normals[members] ** 2).sum())))
    centre = origin
    for reach in _REACHES:
        origin += direction * ((centre - origin) / direction).real
        along, found = _follow(edges, origin, direction, reach, _FIT_CORRIDOR)
        hits = np.flatnonzero(found >= 0)
        if len(hits) * SAMPLE < _SEED_LENGTH:
            return None, members
        stretch = np.concatenate([[0], np.cumsum(np.diff(hits) * SAMPLE > _LONGEST_GAP)])
        hits = hits[stretch == stretch[np.abs(along[hits]).argmin()]]
        members = found[hits]
        length = along[hits[-1]] - along[hits[0]]
        if length < min(reach, _SHORTEST_LINE) - SAMPLE:
            return None, members
        origin = complex(edges.points[members].mean())
        direction = complex(np.exp(0.5j * np.angle(((edges.points[members] - origin) ** 2).sum())))
        if max(-along[hits[0]], along[hits[-1]]) < reach - _LONGEST_GAP and reach > _REACHES[0]:
            break
    if len(hits) * SAMPLE < _LEAST_DENSITY * length:
        return None, members
    spread = ((edges.points[members] - origin) / direction).real
    _, found = _follow(edges, origin, direction, _SEEN_REACH, _SEEN_CORRIDOR)
    least = _FADED * np.sort(edges.strengths[members])[len(members) // 4]
    seen = (found >= 0) & (edges.strengths[found] >= least)
    return Line(origin, direction, float(spread.min()), float(spread.max()), seen), members


def _follow(
    edges: EdgeMap, origin: complex, direction: complex, reach: float, corridor: float
) -> tuple[Floats, Ints]:
    """Distances along a line, and at each the nearest edge point that runs with it, or -1."""
    count = round(reach / SAMPLE)
    along = np.arange(-count, count + 1, dtype=np.float64) * SAMPLE
    # Crests were sought along rows or columns, so each of those that the line crosses has one.
    aside = np.array([-1, 0, 1]) * edges.pixel * (1j if abs(direction.real) > 0.5**0.5 else 1)
    row, column = edges.cells(origin + direction * along + aside[:, None])
    found = edges.index.take(row * edges.index.shape[1] + column).astype(np.intp)
    # Most places have no edge point, so only the others are worked on.
    places = np.flatnonzero(found >= 0)
    points = found.take(places)
    runs_with = np.abs((edges.normals[points] / direction).imag) >= _PARALLEL
    distance = np.full(found.shape, np.inf)
    distance.put(
        places[runs_with], np.abs(((edges.points[points[runs_with]] - origin) / direction).imag)
    )
    least = distance.min(axis=0)
    nearest = np.where(distance[1] == least, found[1], found[2])
    nearest = np.where(distance[0] == least, found[0], nearest)
    return along, np.where(least <= corridor, nearest, -1)
