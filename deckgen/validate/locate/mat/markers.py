"""Find the mat's markers: roughly with OpenCV's detector, and then each by its four edges."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields
from functools import cache

import cv2
import numpy as np

from deckgen import mat_layout
from deckgen.validate.locate.mat.flattened import LUMA, Light, Photograph
from deckgen.validate.locate.mat.mapping import Mapping, Points, pairs
from deckgen.validate.locate.mat.profiles import QUARTILES, crossing
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Mask, Pixels

_LONG_SIDES = (1400, 2800, 700)  # pixels at which to look: as a rule, from afar, and through blur
_MOST = 0.6  # of the markers: with so many found, no other size is tried
_FEWEST = 6  # markers for a fit, which has ten terms
_LEAST_SPREAD = 0.5  # of a marker's side, by which they must depart from one line
_ASTRAY = 1.0  # markers' sides from a plain homography: another pattern read by chance
_STRONGEST = 99.9  # percentile of slopes
_TRIAL_BLUR, _FLATTENED = 1.5, 1.6  # pixels, and the factor by which they flatten a sharp edge
_SAMPLES = 12  # to a cell, when a marker is looked at closely
_LEAST_CONTRAST = 0.4  # of the white, between it and the black
_LIKENESS = 0.75  # correlation with the marker as drawn
_OUT_OF_SHAPE = 0.15  # cells between a marker's width or height and the others'


@dataclass(frozen=True, slots=True)
class Board:
    """Square markers on a plane: their centres, and their cells with True for white."""

    places: Points
    cells: Mask
    cell: float  # mm

    @property
    def side(self) -> float:
        return float(self.cell * self.cells.shape[1])


@dataclass(frozen=True, slots=True)
class Sighting:
    """The markers that were measured. Each array has a row for each of them."""

    places: Points
    pixels: Points
    whites: Floats  # the paper beside it, in linear RGB
    blurs: Floats  # mm across and down: the deviation of a Gaussian
    spreads: Floats  # mm by which its black reaches beyond each edge

    def near(self, place: complex, count: int = 12) -> "Sighting":
        kept = np.argsort(np.abs(self.places - place))[:count]
        return Sighting(*(getattr(self, field.name)[kept] for field in fields(self)))


@cache
def the_mat() -> Board:
    places = np.array([complex(*at) for at in mat_layout.MARKERS])
    cells = np.array([mat_layout.marker_cells(number) for number in range(len(places))])
    return Board(places, cells, mat_layout.CELL)


def detected(pixels: Pixels, board: Board) -> dict[int, complex]:
    """The pixel at the centre of each marker that can be read, in a mirrored picture too."""
    codes = board.cells[:, 1:-1, 1:-1].astype(np.uint8)
    packed = map(cv2.aruco.Dictionary.getByteListFromBits, [*codes, *codes[:, :, ::-1].copy()])
    dictionary = cv2.aruco.Dictionary(np.concatenate(list(packed)), codes.shape[1], 1)
    options = cv2.aruco.DetectorParameters()
    options.errorCorrectionRate = 1.0
    detector = cv2.aruco.ArucoDetector(dictionary, options)
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    best: dict[int, complex] = {}
    for shrink in dict.fromkeys(max(1, round(max(grey.shape) / side)) for side in _LONG_SIDES):
        if min(grey.shape) < shrink:
            continue
        small = cv2.resize(grey, None, fx=1 / shrink, fy=1 / shrink, interpolation=cv2.INTER_AREA)
        outlines, numbers, _ = detector.detectMarkers(small)
        found = _agreeing(outlines, np.ravel(numbers) % len(codes), board) if outlines else {}
        if len(found) > len(best):
            best = {n: (at + 0.5 + 0.5j) * shrink - 0.5 - 0.5j for n, at in found.items()}
        if len(best) >= _MOST * len(codes):
            break
    return best


def is_all_blurred(pixels: Pixels) -> bool:
    """Whether even the strongest edges are soft, so that more blur would hardly flatten them."""
    shrink = min(1, _LONG_SIDES[-1] / max(pixels.shape))
    size = [max(1, round(side * shrink)) for side in pixels.shape[1::-1]]
    grey = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA).astype(np.float32) @ LUMA
    sharp, soft = (
        np.percentile(np.hypot(*(cv2.Sobel(each, -1, dx, 1 - dx) for dx in (0, 1))), _STRONGEST)
        for each in (grey, cv2.GaussianBlur(grey, (0, 0), _TRIAL_BLUR))
    )
    return bool(sharp < _FLATTENED * soft)


def _agreeing(
    outlines: Sequence[cv2.typing.MatLike], numbers: np.ndarray, board: Board
) -> dict[int, complex]:
    """The centres of those markers that lie as the board's do."""
    a, b, c, d = (np.reshape(outlines, (-1, 4, 2)) @ (1, 1j)).T
    # Perspective keeps a square's centre where its diagonals cross.
    centres = pairs(a + (c - a) * ((b - a) / (d - b)).imag / ((c - a) / (d - b)).imag)
    kept = np.arange(len(numbers))
    if can_be_fitted(board.places[numbers], board):
        places = pairs(board.places[numbers])
        _, agrees = cv2.findHomography(centres, places, cv2.RANSAC, _ASTRAY * board.side)
        kept = np.flatnonzero(agrees) if agrees is not None else kept[:0]
    return {int(numbers[index]): complex(*centres[index]) for index in kept}


def can_be_fitted(places: Points, board: Board) -> bool:
    if len(places) < _FEWEST:
        return False
    # A row of markers and one more do not fix a plane, so no single one may be needed.
    count, offsets = len(places), pairs(places - places.mean())
    each = offsets[:, :, None] * offsets[:, None]
    without_each = (each.sum(axis=0) - each * count / (count - 1)) / (count - 2)  # covariances
    narrowest = np.linalg.eigvalsh(without_each).min()
    return bool(narrowest > (_LEAST_SPREAD * board.side) ** 2)


def sighted(photograph: Photograph, board: Board) -> Sighting:
    """Every marker that is whole and clear where a rough mapping expects it."""
    rows = []
    size = (board.cells.shape[1] + 2) * _SAMPLES
    for place, cells in zip(board.places, board.cells, strict=True):
        rect = Rect(place.real, place.imag, board.side, board.side).grown(board.cell)
        if photograph.holds(rect) and (
            seen := _measured(photograph.light(rect, size, size), cells)
        ):
            rows.append((place, *seen))
    places = np.array([row[0] for row in rows], complex)
    whites, edges, blurs = (
        np.reshape([row[column] for row in rows], (-1, width))
        for column, width in ((1, 3), (2, 4), (3, 2))
    )
    left, top, right, bottom = edges.T * board.cell
    spreads = np.column_stack([left + right, top + bottom]) / 2
    usual = np.median(spreads, axis=0) if rows else 0
    kept = np.abs(spreads - usual).max(axis=1) < _OUT_OF_SHAPE * board.cell / 2
    centres = places + ((right - left) + 1j * (bottom - top)) / 2
    return Sighting(
        places[kept],
        photograph.mapping(centres[kept]),
        whites[kept],
        blurs[kept] * board.cell,
        spreads[kept].mean(axis=1),
    )


def _measured(light: Light, cells: Mask) -> tuple[Floats, Floats, Floats] | None:
    """A marker's paper; then, in cells, how far out each edge lies, and the blur each way."""
    grey = light @ LUMA
    drawn = np.pad(cells, 1, constant_values=True)
    means = grey.reshape(len(drawn), _SAMPLES, len(drawn), _SAMPLES).mean(axis=(1, 3))
    if np.ptp(means) <= 0 or np.corrcoef(means.ravel(), drawn.ravel())[0, 1] < _LIKENESS:
        return None
    middle = slice(3 * _SAMPLES // 2, -3 * _SAMPLES // 2)
    paper = slice(_SAMPLES // 6, _SAMPLES // 2)  # clear of the marker, and of its neighbour
    edges, rises, whites = [], [], []
    for side in (light, light.swapaxes(0, 1), light[:, ::-1], light.swapaxes(0, 1)[:, ::-1]):
        colours = side[middle, : 7 * _SAMPLES // 4].mean(axis=0)
        profile = colours @ LUMA
        white, black = profile[paper].mean(), profile[3 * _SAMPLES // 2 - 1 :].min()
        if white - black <= _LEAST_CONTRAST * white:
            return None
        inked = (white - profile) / (white - black)
        inked[: paper.start] = 0
        early, half, late = (crossing(inked, level) / _SAMPLES for level in (0.25, 0.5, 0.75))
        edges.append(1 - half)
        rises.append((late - early) / QUARTILES)
        whites.append(colours[paper].mean(axis=0))
    if math.isnan(sum(edges) + sum(rises)):
        return None
    usual = np.maximum(median(whites, axis=0), 1e-4)
    return usual, np.array(edges), np.reshape(rises, (2, 2)).mean(axis=0)


def fitted(pixels: Pixels, board: Board, rough: dict[int, complex]) -> tuple[Photograph, Sighting]:
    """The photograph mapped by its markers' edges, or by `rough` if too few of those are clear."""
    places, seen = board.places[list(rough)], np.array(list(rough.values()))
    photograph = Photograph(pixels, Mapping(places, seen, pixels.shape))
    for _ in range(2):  # the second time, markers far from any rough one are in place too
        sighting = sighted(photograph, board)
        if not can_be_fitted(sighting.places, board):
            return photograph, sighting
        photograph = Photograph(pixels, Mapping(sighting.places, sighting.pixels, pixels.shape))
    photograph.balance(sighting.places, sighting.whites)
    return photograph, sighting
