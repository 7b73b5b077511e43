"""A flatbed scanner with its faults: uneven backing, shadows, worn edges, blur, grain and JPEG."""

from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageFilter

from tests.validate.specimens import NAVY, saved

PAPER = (244, 241, 234)
_BAND = 64  # rows


@dataclass(frozen=True)
class Laid:
    """A cut card, centred at (x, y) mm from the top left of the glass."""

    x: float
    y: float
    degrees: float = 0
    cut: tuple = (63, 93)
    border: float = 1.5
    shift: float = 0  # of the frame, to the right
    band: float = 1.5  # the frame's width; 0 leaves it out
    ink: tuple = NAVY
    paper: tuple = PAPER
    radius: float = 3
    wear: float = 0  # mm by which the edge is ragged
    bow: float = 0  # mm by which the middle of one long side bulges
    art: Image.Image | None = None  # printed over the whole cut, in place of the frame and pips


def _box(u, v, size, radius):
    """The signed distance from a rounded rectangle."""
    a, b = np.abs(u) - size[0] / 2 + radius, np.abs(v) - size[1] / 2 + radius
    within = np.minimum(np.maximum(a, b), 0) - radius
    return _length(np.maximum(a, 0, out=a), np.maximum(b, 0, out=b)) + within


def _length(a, b):
    return np.sqrt(a * a + b * b)  # several times as quick as np.hypot


def _blotches(random, shape, pixels, wanted=True):
    """Those that are not `wanted` are still drawn from `random`, so that the grain is the same."""
    coarse = random.standard_normal([max(2, round(side / pixels)) for side in shape], np.float32)
    if not wanted:
        return np.zeros(shape, np.float32)
    return np.asarray(Image.fromarray(coarse).resize(shape[::-1], Image.Resampling.BICUBIC))


def flatbed(
    cards,
    glass=(110, 130),
    ground=(40, 40, 42),
    blotch=0.0,
    shading=0.0,
    grain=2.0,
    shadow=(0, 0),
    softness=0.5,
    depth=0.6,
    dpi=200,
    blur=0.05,
    seed=0,
):
    """A JPEG. `blotch` and `shading` are shares of the ground's brightness, `shadow` is in mm."""
    random, pixel = np.random.default_rng(seed), 25.4 / dpi
    shape = round(glass[1] / pixel), round(glass[0] / pixel)
    y, x = ((np.arange(side, dtype=np.float32) + 0.5) * pixel for side in shape)
    large, small = (_blotches(random, shape, size, blotch) for size in (14 / pixel, 3))
    light = 1 + blotch * (large + small / 3)
    light = light * (1 - shading * ((x / glass[0] - 0.3) ** 2 + (y[:, None] / glass[1] - 0.6) ** 2))
    layers = []
    for card in cards:
        reach = np.hypot(*card.cut) / 2 + 5
        window = tuple(
            slice(max(0, round((at - reach) / pixel)), max(0, round((at + reach) / pixel)))
            for at in (card.y, card.x)
        )
        turn = np.complex64(np.exp(-1j * np.radians(card.degrees)))
        at = (x[window[1]] - card.x + 1j * (y[window[0], None] - card.y)) * turn
        cast = at - complex(*shadow) * turn
        if any(shadow):
            outside = _box(cast.real, cast.imag, card.cut, card.radius)
            light[window] *= 1 - depth * np.clip(0.5 - outside / max(softness, pixel), 0, 1)
        layers.append((card, window, at.real, at.imag))
    # A plane for each channel: numpy is slow along an axis of three.
    picture = light * _planes(ground)
    for card, window, u, v in layers:
        ragged = card.wear * _blotches(random, u.shape, 1 / pixel, card.wear)
        # In bands that stay in the processor's cache, and only where the card is.
        reach = [side / 2 + 2 * pixel + abs(card.bow) + 6 * card.wear for side in card.cut]
        near = (np.abs(u) < reach[0]) & (np.abs(v) < reach[1])
        art = card.art and _at_twice_the_resolution(card, pixel)
        for top in range(0, len(u), _BAND):
            if len(columns := np.flatnonzero(near[top : top + _BAND].any(axis=0))):
                band = np.s_[top : top + _BAND, columns[0] : columns[-1] + 1]
                _lay(
                    picture[:, *window][:, *band], card, u[band], v[band], ragged[band], art, pixel
                )
    image = _image(picture.clip(0, 255)).filter(ImageFilter.GaussianBlur(blur / pixel))
    noisy = np.stack(image.split()) + grain * random.standard_normal(shape, np.float32)
    image = _image(noisy.clip(0, 255).round())
    return saved(image, "JPEG", dpi=(dpi, dpi), quality=88)


def _lay(picture, card, u, v, ragged, art, pixel):
    """Draw part of a card. `u` and `v` are millimetres from its centre."""
    bulge = card.bow * (u > 0) * (1 / 3 - (2 * v / card.cut[1]) ** 2) if card.bow else 0
    edge = _box(u - bulge, v, card.cut, card.radius) + ragged
    if card.art:
        face = np.moveaxis(_printed(card, art, u, v), 2, 0)
    else:
        size = [side - 2 * card.border for side in card.cut]
        frame = _box(u - card.shift, v, size, max(card.radius - card.border, 0))
        frame = frame if card.border else edge
        ink = (_cover(frame, pixel) if card.border else 1) - _cover(frame + card.band, pixel)
        ink = np.maximum(ink, _cover(_length(u, np.abs(v) - 14) - 7, pixel))
        face = ink * _planes(card.ink) + (1 - ink) * _planes(card.paper)
    picture += _cover(edge, pixel) * (face - picture)


def _at_twice_the_resolution(card, pixel):
    size = [round(2 * side / pixel) for side in card.cut]
    art = card.art.resize(size, Image.Resampling.LANCZOS).filter(ImageFilter.BoxBlur(0.5))
    return np.asarray(art)


def _printed(card, art, u, v):
    """The card's art on its paper, at these millimetres from its centre."""
    column, row = (
        ((at / side + 0.5) * count).astype(int).clip(0, count - 1)
        for at, side, count in zip((u, v), card.cut, art.shape[1::-1], strict=True)
    )
    return art[row, column] * (np.float32(card.paper) / 255)


def _planes(colour):
    return np.array(colour, np.float32)[:, None, None]


def _image(planes):
    return Image.merge("RGB", [Image.fromarray(plane.astype(np.uint8)) for plane in planes])


def _cover(distance, pixel):
    return np.clip(0.5 - distance / pixel, 0, 1)
