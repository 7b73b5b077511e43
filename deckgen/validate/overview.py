"""A whole page at low resolution: its ground, its ink, and the large shapes that the ink makes."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from deckgen.validate.geometry import Rect
from deckgen.validate.regions import Runs, filled, shrunk
from deckgen.validate.surface import WHITE, Colour, Mask, Pixels, Surface, contrast, median_colour

SMALLEST_CARD = 20.0  # mm, on either side
_DENSITY = 5.0
_MAX_PIXELS = 12_000_000
_BLOCK = 4  # pixels; anything thinner is a line, not a body


@dataclass(frozen=True, slots=True)
class Body:
    """A large patch of ink with all that it encloses. `rect` is right to about 0.3 mm."""

    rect: Rect
    fullness: float  # 1 for a rectangle


@dataclass(frozen=True)
class Overview:
    rect: Rect
    ink: Mask
    ground: Colour

    @property
    def pixel(self) -> tuple[float, float]:
        return self.rect.width / self.ink.shape[1], self.rect.height / self.ink.shape[0]

    @cached_property
    def solid(self) -> Mask:
        return filled(self.ink)

    @cached_property
    def bodies(self) -> list[Body]:
        """Largest first."""
        if min(self.ink.shape) < _BLOCK:
            return []
        step = self.pixel[0] * _BLOCK, self.pixel[1] * _BLOCK
        regions = Runs.of(shrunk(self.solid, _BLOCK)).regions(int(SMALLEST_CARD / step[1]))
        bodies = [
            self._body(region, step)
            for region in regions
            if (region.end - region.start).sum() * step[0] * step[1] >= SMALLEST_CARD**2
        ]
        large = (body for body in bodies if body.rect.size[0] >= SMALLEST_CARD)
        return sorted(large, key=lambda body: -body.rect.area)

    def _body(self, region: Runs, step: tuple[float, float]) -> Body:
        """The smallest rectangle, at any angle, round the middles of a region's blocks."""
        xs = np.concatenate([region.start + 0.5, region.end - 0.5]) * step[0]
        ys = np.concatenate([region.row + 0.5, region.row + 0.5]) * step[1]
        best = 0.0
        for spread in (math.pi / 4, math.pi / 60):
            angles = best + np.linspace(-spread, spread, 31)[:, None]
            us = xs * np.cos(angles) + ys * np.sin(angles)
            vs = ys * np.cos(angles) - xs * np.sin(angles)
            index = int((np.ptp(us, axis=1) * np.ptp(vs, axis=1)).argmin())
            best, u, v = float(angles[index, 0]), us[index], vs[index]
        mid_u, mid_v = float(u.min() + u.max()) / 2, float(v.min() + v.max()) / 2
        cos, sin = math.cos(best), math.sin(best)
        x, y = self.rect.point(mid_u * cos - mid_v * sin, mid_u * sin + mid_v * cos)
        width, height = float(np.ptp(u)) + step[0], float(np.ptp(v)) + step[1]
        area = float((region.end - region.start).sum()) * step[0] * step[1]
        rough = Rect(x, y, width, height, self.rect.angle + best)
        return Body(self._snug(rough), area / (width * height))

    def _snug(self, rough: Rect) -> Rect:
        """Move each side out from the blocks to where the solid pixels stop."""
        out = np.arange(-1.2, 1.6, 0.1)
        along = np.linspace(-0.4, 0.4, 25)[:, None]
        x, y = self.rect.local(rough.x, rough.y)
        centre, turn = complex(x, y), np.exp(1j * (rough.angle - self.rect.angle))
        rows, columns = self.solid.shape
        depths = []
        for normal in (-1, -1j, 1, 1j):
            across, length = (rough.height, rough.width) if normal.imag else (rough.width, rough.height)
            points = centre + turn * normal * (across / 2 + out + 1j * along * length)
            row = np.floor(points.imag / self.pixel[1]).astype(int)
            column = np.floor(points.real / self.pixel[0]).astype(int)
            inside = (row >= 0) & (row < rows) & (column >= 0) & (column < columns)
            solid = inside & self.solid[row.clip(0, rows - 1), column.clip(0, columns - 1)]
            depths.append(0.05 - float(np.median(out[solid.argmin(axis=1)])))
        return rough.inset(*depths)

    def window(self, rect: Rect) -> tuple[slice, slice]:
        """The rows and columns of a rectangle that is about as upright as this overview."""
        x, y = self.rect.local(rect.x, rect.y)
        across, down = self.pixel
        top, bottom = (max(0, round((y + side * rect.height / 2) / down)) for side in (-1, 1))
        left, right = (max(0, round((x + side * rect.width / 2) / across)) for side in (-1, 1))
        return slice(top, bottom), slice(left, right)

    def has_ink(self, rect: Rect) -> bool:
        return bool(self.ink[self.window(rect)].any())


def glance(surface: Surface, rect: Rect, beyond: Colour = WHITE) -> Pixels:
    density = min(_DENSITY, math.sqrt(_MAX_PIXELS / rect.area))
    columns, rows = max(1, round(rect.width * density)), max(1, round(rect.height * density))
    return surface.view(rect, columns, rows, beyond)


def surround(pixels: Pixels) -> tuple[Colour, float]:
    """The usual colour round the edge of a picture, and the share of the edge that has it."""
    inner = pixels[2:-2, 2:-2] if min(pixels.shape[:2]) > 8 else pixels
    ring = np.concatenate([inner[0], inner[-1], inner[:, 0], inner[:, -1]])
    colour = median_colour(ring)
    return colour, float((contrast(ring, colour) <= 20).mean())


def survey(rect: Rect, pixels: Pixels, ground: Colour, threshold: int) -> Overview:
    return Overview(rect, contrast(pixels, ground) > threshold, ground)
