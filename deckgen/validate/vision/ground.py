"""The lid or backing as it would look with nothing on the glass, and how shadows change it."""

import math
from dataclasses import dataclass

import numpy as np

from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Mask, Pixels, Rgb, contrast
from deckgen.validate.vision.lines import EdgeMap, Points
from deckgen.validate.vision.quads import LARGEST_LOOSE_CARD
from deckgen.validate.vision.runs import Runs

_TILE = 6.0  # mm: smaller than a blotch in backing paper, larger than dust and grain
_SAME_GROUND = 45.0  # levels from the usual colour; anything further is a thing on the glass
_RIM_WEIGHT = 100.0  # samples that the whole rim counts for: a third of what one card gives
_MOST_COLOURS = 4  # tried as the ground
_FEWEST_RUNS = 40  # rows of a patch; fewer are specks
_SPANNING = 0.96  # of the page, each way
_LEAST_BARE = 0.15  # of a tile, for it to have a colour of its own
SHADE_COST = 0.2  # what a level of darkening counts for, against a level of another colour
# Light that bounces in a shadow raises the ground's colour to a power: up to this in a light
# shadow, and twice this in the darkest.
_DEEPENING = 1.25


@dataclass(frozen=True, slots=True)
class Ground:
    usual: Floats  # RGB
    tiles: Floats  # rows × columns × RGB

    def at(self, points: Points) -> Floats:
        rows, columns = self.tiles.shape[:2]
        row = (points.imag // _TILE).astype(int).clip(0, rows - 1)
        column = (points.real // _TILE).astype(int).clip(0, columns - 1)
        colours: Floats = self.tiles[row, column]
        return colours

    def image(self, shape: tuple[int, ...], pixel: float) -> Pixels:
        """The ground under each pixel of an overview."""
        rows, columns = ((np.arange(side) * pixel // _TILE).astype(int) for side in shape)
        return self.tiles.round().astype(np.uint8).take(rows, 0, mode="clip").take(columns, 1)


def usual_colour(edges: EdgeMap, beside_shapes: Floats, at_rim: Pixels) -> Floats:
    """The commonest colour beside shapes that also runs on between and past them.

    On a crowded glass the cards' own paper is commoner, but each patch of it ends with its card.
    """
    samples = remaining = np.concatenate([beside_shapes, at_rim])
    weights = np.repeat([1.0, _RIM_WEIGHT / len(at_rim)], [len(beside_shapes), len(at_rim)])
    for _ in range(_MOST_COLOURS):
        if not len(remaining):
            break
        bins = np.ravel_multi_index(tuple((remaining // 32).astype(int).T), (8, 8, 8))
        seed = median(remaining[bins == np.bincount(bins, weights).argmax()], axis=0)
        near = _highest(np.abs(remaining - seed)) <= _SAME_GROUND
        colour: Floats = median(remaining[near], axis=0)
        if _spreads(edges, colour):
            return colour
        remaining, weights = remaining[~near], weights[~near]
    return np.asarray(median(samples, axis=0))


def _spreads(edges: EdgeMap, colour: Floats) -> bool:
    """Whether one connected patch of a colour is longer than any card, or spans the page."""
    runs = Runs.of(contrast(edges.pixels[::2, ::2], rgb(colour)) <= _SAME_GROUND)
    for patch in runs.components(_FEWEST_RUNS):
        wide, tall = (
            float(span) * 2 * edges.pixel
            for span in (patch.end.max() - patch.start.min(), patch.row[-1] - patch.row[0])
        )
        spans = wide > _SPANNING * edges.page.width and tall > _SPANNING * edges.page.height
        if spans or max(wide, tall) > LARGEST_LOOSE_CARD[1]:
            return True
    return False


def estimate_ground(edges: EdgeMap, uncovered: Mask, usual: Floats) -> Ground:
    """From the `uncovered` pixels near the `usual` colour, carried on smoothly beneath the rest."""
    planes, bare = np.moveaxis(edges.pixels[::2, ::2], 2, 0).copy(), uncovered[::2, ::2].copy()
    for plane, level in zip(planes, usual, strict=True):
        bare &= (plane >= math.ceil(level - _SAME_GROUND)) & (plane <= int(level + _SAME_GROUND))
    row, column = ((np.arange(side) * 2 * edges.pixel // _TILE).astype(int) for side in bare.shape)
    shape = int(edges.page.height // _TILE) + 2, int(edges.page.width // _TILE) + 2
    tile, size = (row[:, None] * shape[1] + column)[bare], shape[0] * shape[1]
    counts = np.bincount(tile, minlength=size)
    sums = np.stack([np.bincount(tile, plane[bare], size) for plane in planes], axis=-1)
    known = (counts >= _LEAST_BARE * (_TILE / 2 / edges.pixel) ** 2).reshape(shape)
    tiles = (sums / np.maximum(counts, 1)[:, None]).reshape(*shape, 3) * known[..., None]
    if not known.any():
        return Ground(usual, np.broadcast_to(usual, tiles.shape))
    while not known.all():
        near = _neighbours(known[..., None].astype(float))
        reached = ~known & (near[..., 0] > 0)
        tiles[reached] = (_neighbours(tiles) / np.maximum(near, 1))[reached]
        known |= reached
    return Ground(usual, tiles)


def _neighbours(tiles: Floats) -> Floats:
    padded: Floats = np.zeros((tiles.shape[0] + 2, tiles.shape[1] + 2, tiles.shape[2]))
    padded[1:-1, 1:-1] = tiles
    return padded[2:, 1:-1] + padded[:-2, 1:-1] + padded[1:-1, 2:] + padded[1:-1, :-2]


def rgb(colour: Floats) -> Rgb:
    red, green, blue = map(round, colour)
    return red, green, blue


def _highest(colours: Floats) -> Floats:
    """Each colour's highest channel. numpy's own maximum is slow along an axis of three."""
    highest: Floats = np.maximum(np.maximum(colours[..., 0], colours[..., 1]), colours[..., 2])
    return highest


def tint(colours: Floats, ground: Floats) -> Floats:
    """How many levels each colour is from the nearest that a shadow on `ground` could have."""
    brightest = np.maximum(_highest(ground), 1)[..., None]
    light = np.minimum(_highest(colours)[..., None], brightest)
    most = _DEEPENING * (2 - light / brightest)
    shades = (light * (ground / brightest) ** power for power in (1, (1 + most) / 2, most))
    misses: Floats = np.min([_highest(np.abs(colours - shade)) for shade in shades], axis=0)
    return misses


def darkening(colours: Floats, ground: Floats) -> Floats:
    """How many levels darker than `ground` each colour is. Negative if it is lighter."""
    levels: Floats = _highest(ground) - _highest(colours)
    return levels


def unlikeness(colours: Floats, ground: Floats) -> Floats:
    """How far each colour is from `ground`, in levels, with shadow counting for little."""
    return tint(colours, ground) + SHADE_COST * np.maximum(darkening(colours, ground), 0)
