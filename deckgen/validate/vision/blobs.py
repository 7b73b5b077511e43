"""The large solid shapes in a mask, each with a rough rectangle round it."""

import math
from dataclasses import dataclass

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Mask
from deckgen.validate.model.thresholds import SMALLEST_CARD
from deckgen.validate.vision.runs import Runs, shrunk

_BLOCK = 4  # pixels; anything thinner is a line, not a blob


@dataclass(frozen=True, slots=True)
class Blob:
    rect: Rect  # right to about 0.3 mm
    fullness: float  # 1 for a rectangle


def blobs_in(solid: Mask, area: Rect) -> list[Blob]:
    """Largest first. The mask shows `area` of the page."""
    if min(solid.shape) < _BLOCK:
        return []
    pixel = area.width / solid.shape[1], area.height / solid.shape[0]
    step = pixel[0] * _BLOCK, pixel[1] * _BLOCK
    blobs = []
    for region in Runs.of(shrunk(solid, _BLOCK)).components(int(SMALLEST_CARD / step[1])):
        covered = float((region.end - region.start).sum()) * step[0] * step[1]
        if covered < SMALLEST_CARD**2:
            continue
        rough = _smallest_rectangle(region, step)
        if rough.size[0] >= SMALLEST_CARD:
            snug = _snug(rough, solid, pixel)
            placed = Rect(*area.point(snug.x, snug.y), snug.width, snug.height, snug.angle)
            blobs.append(Blob(placed.turned(area.angle), covered / rough.area))
    return sorted(blobs, key=lambda blob: -blob.rect.area)


def _smallest_rectangle(region: Runs, step: tuple[float, float]) -> Rect:
    xs = np.concatenate([region.start + 0.5, region.end - 0.5]) * step[0]
    ys = np.concatenate([region.row + 0.5, region.row + 0.5]) * step[1]
    best = 0.0
    for spread in (math.pi / 4, math.pi / 60):
        angles = best + np.linspace(-spread, spread, 31)[:, None]
        cos, sin = np.cos(angles), np.sin(angles)
        us, vs = xs * cos + ys * sin, ys * cos - xs * sin
        index = int((np.ptp(us, axis=1) * np.ptp(vs, axis=1)).argmin())
        best, u, v = float(angles[index, 0]), us[index], vs[index]
    x, y = Rect(0, 0, 0, 0, best).point(float(u.min() + u.max()) / 2, float(v.min() + v.max()) / 2)
    return Rect(x, y, float(np.ptp(u)) + step[0], float(np.ptp(v)) + step[1], best)


def _snug(rough: Rect, solid: Mask, pixel: tuple[float, float]) -> Rect:
    """Move each side out from the blocks to where the solid pixels stop."""
    out = np.arange(-1.2, 1.6, 0.1)
    along = np.linspace(-0.4, 0.4, 25)[:, None]
    centre, turn = complex(rough.x, rough.y), np.exp(1j * rough.angle)
    rows, columns = solid.shape
    normal = np.array([-1, -1j, 1, 1j])[:, None, None]
    across = np.array([rough.width, rough.height] * 2)[:, None, None]
    points = centre + turn * normal * (across / 2 + out + 1j * along * across[::-1])
    row = np.floor(points.imag / pixel[1]).astype(int)
    column = np.floor(points.real / pixel[0]).astype(int)
    inside = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
    inside &= solid[row * inside, column * inside]
    stop = np.where(inside.all(axis=2), 0.4, out[inside.argmin(axis=2)])
    return rough.inset(*(0.05 - median(stop, axis=1)).tolist())
