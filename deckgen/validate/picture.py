"""A page made of pixels."""

import math

import numpy as np
from PIL import Image

from deckgen.validate.geometry import Rect
from deckgen.validate.surface import WHITE, Colour, Pixels, Surface


class Picture(Surface):
    def __init__(self, image: Image.Image, width: float, height: float) -> None:
        """An RGB image that covers `width` × `height` mm."""
        self.image = image
        self.page = Rect.between(0, 0, width, height)
        self.density = image.width / width, image.height / height
        self.pixel = 1 / min(self.density)

    def view(self, rect: Rect, columns: int, rows: int, beyond: Colour = WHITE) -> Pixels:
        if rect == self.page:
            return np.asarray(self.image.resize((columns, rows), Image.Resampling.BOX))
        # Sample about every source pixel, then average, so that no thin line is stepped over.
        across = max(1, round(rect.width / columns / self.pixel))
        down = max(1, round(rect.height / rows / self.pixel))
        shrink = min(across, down)
        source = self.image.reduce(shrink) if shrink > 1 and rect.area > 2000 else self.image
        if source is self.image:
            shrink = 1
        across, down = across // shrink, down // shrink
        step_x, step_y = rect.width / (columns * across), rect.height / (rows * down)
        per_x, per_y = (density / shrink for density in self.density)
        x, y = rect.point(0, 0)
        cos, sin = math.cos(rect.angle), math.sin(rect.angle)
        matrix = (
            *(cos * step_x * per_x, -sin * step_y * per_x, x * per_x),
            *(sin * step_x * per_y, cos * step_y * per_y, y * per_y),
        )
        sampled = source.transform(
            (columns * across, rows * down),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            fillcolor=beyond,
        )
        return np.asarray(sampled.reduce((across, down)))


def flatten(image: Image.Image, width: float, height: float) -> Picture:
    """An RGBA image laid on white. A transparent margin is outside the card."""
    paper = Image.new("RGB", image.size, WHITE)
    alpha = image.getchannel("A")
    paper.paste(image, mask=alpha)
    picture = Picture(paper, width, height)
    if box := _opaque_rectangle(alpha):
        per_x, per_y = picture.density
        picture.trim = Rect.between(box[0] / per_x, box[1] / per_y, box[2] / per_x, box[3] / per_y)
    return picture


def _opaque_rectangle(alpha: Image.Image) -> list[float] | None:
    """Left, top, right and bottom of a rectangle that a transparent margin surrounds."""
    box = alpha.point(lambda value: 255 * (value > 127)).getbbox()
    if box is None or box == (0, 0, *alpha.size):
        return None
    left, top, right, bottom = box
    if min(right - left, bottom - top) < 8:
        return None
    # Beyond the image, crop() gives transparent pixels.
    around = np.asarray(alpha.crop((left - 1, top - 1, right + 1, bottom + 1)))
    shifts = []
    for strip in (around[:, :3], around[:3].T, around[:, :-4:-1], around[:-4:-1].T):
        outside, edge, inside = np.median(strip, axis=0) / 255
        if max(edge, inside) < 0.5:
            return None
        shifts.append(float(1 - edge - outside))
    if min(left, top) <= 1 and max(alpha.width - right, alpha.height - bottom, left, top) <= 1:
        return None  # a soft edge, not a margin
    return [left + shifts[0], top + shifts[1], right - shifts[2], bottom - shifts[3]]
