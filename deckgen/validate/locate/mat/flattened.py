"""A picture of the mat as a page: square on, evenly lit, and with the paper white."""

import math
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from deckgen import mat_layout
from deckgen.validate.locate.mat.mapping import Mapping, Points, Smooth, pairs
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.surface import WHITE, Floats, Pixels, Rgb, Surface

Light = NDArray[np.float32]  # linear RGB

LUMA = np.array([0.299, 0.587, 0.114], np.float32)

_LEVELS = np.arange(256) / 255
_LINEAR = np.where(_LEVELS < 0.04045, _LEVELS / 12.92, ((_LEVELS + 0.055) / 1.055) ** 2.4)
_DECODED = _LINEAR.astype(np.float32)
_SHADES = 4095  # of linear light, in which it is encoded again
_ENCODED = np.interp(np.linspace(0, 1, _SHADES + 1), _LINEAR, np.arange(256)).round()
_KNOTS = 3.0  # mm between the places that are mapped exactly; the rest are right to 0.003 mm
_MARGIN = 4.0  # mm of paper that a page shows round the pattern
_LIGHT_LOOSENESS = 0.02


class Photograph:
    """The picture's pixels, taken by places on the mat."""

    def __init__(self, pixels: Pixels, mapping: Mapping) -> None:
        self.pixels, self.mapping = pixels, mapping
        self.pixel = 1 / mapping.densities(0j)[0]  # mm
        self._white: tuple[Floats, Smooth] | None = None

    def balance(self, places: Points, whites: Floats) -> None:
        """From now on, give light as a share of the paper's, which is `whites` at `places`."""
        levels = np.log(whites)
        usual = levels.mean(axis=0)
        self._white = usual, Smooth(places, levels - usual, _LIGHT_LOOSENESS)

    def levels(self, rect: Rect, columns: int, rows: int) -> Pixels:
        """`rect` upright, as the camera stored it."""
        knots, across, down = _knots(rect, columns, rows)
        mapped = self.mapping(knots)
        x, y = (down @ part.astype(np.float32) @ across for part in (mapped.real, mapped.imag))
        seen = cv2.remap(self.pixels, x, y, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
        return np.asarray(seen, np.uint8)

    def light(self, rect: Rect, columns: int, rows: int) -> Light:
        """`rect` upright, in linear light, with no pixel of the picture stepped over."""
        across = max(1, round(rect.width / columns / self.pixel))
        down = max(1, round(rect.height / rows / self.pixel))
        light = cv2.LUT(self.levels(rect, columns * across, rows * down), _DECODED)
        if across * down > 1:
            light = cv2.resize(light, (columns, rows), interpolation=cv2.INTER_AREA)
        if self._white:
            usual, rest = self._white
            knots, wide, tall = _knots(rect, columns, rows)
            gains = np.exp(-usual - rest(knots)).astype(np.float32)
            light *= cv2.merge([tall @ gains[..., channel] @ wide for channel in range(3)])
        return np.asarray(light, np.float32)

    def holds(self, rect: Rect) -> bool:
        """Whether all of `rect` is in the picture."""
        corners = pairs(self.mapping(np.array([complex(*at) for at in rect.corners()])))
        return bool(((corners >= 0) & (corners < self.pixels.shape[1::-1])).all())


class Flattened(Surface):
    """The mat in true millimetres: `scale` of them to each of its own, across and down."""

    lossy = True

    def __init__(self, photograph: Photograph, scale: tuple[float, float] = (1.0, 1.0)) -> None:
        scale = float(scale[0]), float(scale[1])
        self._photograph, self._scale = photograph, scale
        width, height = mat_layout.WIDTH + 2 * _MARGIN, mat_layout.HEIGHT + 2 * _MARGIN
        self.page = Rect.between(0, 0, width * scale[0], height * scale[1])
        self.pixel = photograph.pixel * max(scale)

    def placed(self, rect: Rect) -> Rect:
        """A rectangle on the mat, as it lies on this page."""
        return _stretched(rect, *self._scale).moved(self.page.x, self.page.y)

    def view(self, rect: Rect, columns: int, rows: int, beyond: Rgb = WHITE) -> Pixels:
        across, down = self._scale
        on_the_mat = _stretched(rect.moved(-self.page.x, -self.page.y), 1 / across, 1 / down)
        light = self._photograph.light(on_the_mat, columns, rows)
        light *= _SHADES
        return _ENCODED.astype(np.uint8).take(light.clip(0, _SHADES, out=light).astype(np.uint16))


def _stretched(rect: Rect, across: float, down: float) -> Rect:
    cos, sin = math.cos(rect.angle), math.sin(rect.angle)
    width = rect.width * math.hypot(across * cos, down * sin)
    height = rect.height * math.hypot(across * sin, down * cos)
    return Rect(*map(float, (rect.x * across, rect.y * down, width, height, rect.angle)))


def _knots(rect: Rect, columns: int, rows: int) -> tuple[Points, Light, Light]:
    """A coarse grid over `rect`, and the matrices that spread its values across and down."""
    (xs, across), (ys, down) = _spread(rect.width, columns), _spread(rect.height, rows)
    knots = complex(rect.x, rect.y) + (xs + 1j * ys[:, None]) * np.exp(1j * rect.angle)
    return knots, across.T, down


@lru_cache(maxsize=16)  # every marker is seen at one size
def _spread(length: float, count: int) -> tuple[Floats, Light]:
    spans = min(max(1, math.ceil(length / _KNOTS)), count)
    centres = (np.arange(count) + 0.5) * spans / count
    weights = np.maximum(1 - np.abs(centres[:, None] - np.arange(spans + 1)), 0)
    return np.linspace(-length / 2, length / 2, spans + 1), weights.astype(np.float32)
