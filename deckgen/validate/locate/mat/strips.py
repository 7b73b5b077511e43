"""The light along one side of a card, as profiles that run inwards from the mat."""

import math

import numpy as np

from deckgen.validate.locate.mat.flattened import LUMA, Light, Photograph
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.thresholds import ROUND_CORNERS

STEP = 0.04  # mm between a profile's samples

_OUTSIDE = 3.6  # mm of the mat that a profile crosses: a shadow, or a sleeve's margin
_LEAST_OUTSIDE = 0.8
_INSIDE = 5.6  # mm of the card: a wide border, and a frame's line
_STRETCH = 4.0  # mm of a side that make one profile
_ROWS = 24  # that are read in a stretch
_FEWEST = 5  # stretches
_RIM = 0.5  # mm inside an edge, in which a pattern is looked at
_PATTERN = 0.05  # of the light: it varies more than this along a pattern, and less in grain
_DIM = 0.4  # of white; in less light, noise is no smaller
_AT_THE_EDGE = 0.5  # of a pattern's full strength, which shows one blur inside an edge it crosses
_DARKEST = 0.2  # share of the rows


class Strip:
    """Only those stretches of a side are kept that have some of the `bare` field beside them."""

    def __init__(self, photograph: Photograph, rough: Rect, side: int, bare: Rect) -> None:
        across, length = (rough.height, rough.width) if side % 2 else (rough.width, rough.height)
        turned = Rect(rough.x, rough.y, across, length, rough.angle + side * math.pi / 2)
        part = turned.part(-_OUTSIDE, ROUND_CORNERS, _INSIDE, length - ROUND_CORNERS)
        count = max(_FEWEST, round(part.height / _STRETCH))
        light = photograph.light(part, round(part.width / STEP), count * _ROWS)
        self._rows = light.reshape(count, _ROWS, -1, 3)
        places = (np.arange(count) + 0.5) / count * part.height
        middle = np.array([bare.width, bare.height]) / 2
        beyond = np.abs([bare.local(*part.point(0, place)) for place in places] - middle) - middle
        skips = np.ceil(beyond.max(axis=1).clip(0) / STEP).astype(int)
        kept = np.flatnonzero(skips * STEP <= _OUTSIDE - _LEAST_OUTSIDE)
        self._kept = kept if len(kept) >= max(_FEWEST, count / 2) else kept[:0]
        self._skips = skips[self._kept]
        self.along = places[self._kept] - part.height / 2  # mm from the side's middle
        self.starts = self._skips * STEP - _OUTSIDE  # mm inside the side, so negative

    def means(self) -> list[Light]:
        means = self._rows[self._kept].mean(axis=1)
        return [mean[skip:] for mean, skip in zip(means, self._skips, strict=True)]

    def darkest(self, depth: float) -> list[Light]:
        """As `means`, of only the rows near each stretch that are darkest just inside `depth`."""
        profiles = []
        for stretch, skip in zip(self._kept, self._skips, strict=True):
            rows = np.concatenate(self._rows[max(0, stretch - 1) : stretch + 2])
            rims = (rows[:, self._column(depth) : self._column(depth + _RIM) + 1] @ LUMA).sum(
                axis=1
            )
            profiles.append(rows[rims <= np.quantile(rims, _DARKEST)].mean(axis=0)[skip:])
        return profiles

    def is_patterned(self, depth: float, blur: float) -> bool:
        """Whether the light varies along the side right out to an edge at `depth`."""
        bright = self._rows[
            :, :, self._column(depth + blur) : self._column(depth + blur + 2 * _RIM) + 1
        ]
        bright = np.moveaxis(bright @ LUMA, 1, 0).reshape(_ROWS, -1)
        # An edge that is not quite parallel to the rows makes a slope, which is no pattern.
        ramp = np.linspace(-1, 1, _ROWS)
        level = bright - np.outer(ramp, ramp @ bright / (ramp @ ramp))
        strength = median(level.std(axis=0).reshape(len(self._rows), -1), axis=0)
        usual = median(strength)
        least = _PATTERN * max(float(bright.mean()), _DIM)
        return bool(usual > least and strength[0] > _AT_THE_EDGE * usual)

    def _column(self, depth: float) -> int:
        return min(max(round((depth + _OUTSIDE) / STEP), 0), self._rows.shape[2] - 1)
