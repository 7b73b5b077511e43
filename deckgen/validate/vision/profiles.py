"""The steps of colour across one side of a scanned card, and the exact course of one of them."""

import cmath
from dataclasses import dataclass

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Mask, Surface
from deckgen.validate.vision.quads import ROUND_CORNER
from deckgen.validate.vision.runs import Ints

_FINEST_STEP = 0.04  # mm between samples across a side; no flatbed resolves less
_PLACE = 0.7  # mm of a side that are averaged into one row of samples
_STRETCHES = 16  # parts of a side, each of which gives one reading
_SHARP = 0.08  # mm each side of a step over which its height is taken, or one pixel if more
_FAINTEST_STEP = 2.5  # levels; rounding and JPEG blocks leave less in a median
_OVER_NOISE = 5.0  # standard errors
_DIP = 0.6  # two steps are one unless the slope between them falls to this share of the lesser
_HALO_REACH = 0.12  # mm, and 2 pixels more: how far sharpening and JPEG ring beside an edge
_HALO_SHARE = 0.22  # of that edge's height
_GLOW = 0.8  # mm over which a bright card lights up the ground beside it,
_GLOW_SHARE = 0.07  # by this share of its edge's height
_SETTLED = 0.35  # mm past a step over which the colour beyond it is taken
_WANDER = 0.4  # mm each way within which a worn or bowed edge is followed
_BOW_WINDOW = 1.2  # mm each side of the rough line, in which stretches are lined up
_PLAIN_STEP = 15.0  # levels: no grain makes a step this high
_OUTLIER = 0.25  # mm from the fitted line: a nick, a speck or art that touches the edge
_AGREEING = 0.8  # of the stretches
_LEAST_READINGS = 6
_BLUR_BIAS = 0.08  # of a step's width: tone curves shift its middle towards the dark side
_PIXEL_BIAS = 0.1  # of a pixel
# Brightness, and two colour differences at less weight, since JPEG smears colour.
_OPPONENT = np.array([[0.299, 0.587, 0.114], [-0.15, -0.29, 0.44], [0.44, -0.37, -0.07]]).T
_OPPONENT = _OPPONENT * (1, 0.7, 0.7)


@dataclass(frozen=True, slots=True)
class Step:
    """A change of colour, `depth` mm inside the rough side."""

    depth: float
    height: float  # levels
    width: float  # mm over which it is at least half as steep as at its steepest
    outer: Floats  # RGB just outside it
    inner: Floats


@dataclass(frozen=True, slots=True)
class FittedEdge:
    """Two points on an edge, and the mm by which it may lie to either side."""

    start: complex
    end: complex
    uncertainty: float

    def moved_in(self, depth: float, doubt: float) -> "FittedEdge":
        """`depth` mm further into the card, and `doubt` mm less certain."""
        shift = 1j * depth * (self.end - self.start) / abs(self.end - self.start)
        return FittedEdge(self.start + shift, self.end + shift, self.uncertainty + doubt)


class Profile:
    """A strip along a side, from `outside` mm beyond it to `inside` mm within it."""

    def __init__(
        self, surface: Surface, ends: tuple[complex, complex], outside: float, inside: float
    ) -> None:
        """`ends` run clockwise round the card."""
        start, end = ends
        self._pixel = surface.pixel
        self._step = max(_FINEST_STEP, min(surface.pixel, _SHARP))
        self._direction = (end - start) / abs(end - start)
        self._middle = (start + end) / 2
        length = abs(end - start) - 2 * ROUND_CORNER
        count = round((outside + inside) / self._step)
        self.depths = (np.arange(count) + 0.5) * self._step - outside
        centre = self._middle + 1j * self._direction * self.depths.mean()
        strip = Rect(
            centre.real, centre.imag, length, count * self._step, cmath.phase(self._direction)
        )
        each = max(1, round(length / _PLACE / _STRETCHES))
        pixels = surface.view(strip, each * _STRETCHES, count)
        self._along = ((np.arange(_STRETCHES) + 0.5) / _STRETCHES - 0.5) * length
        stretches = median(pixels.reshape(count, _STRETCHES, each, 3), axis=2)
        points = self.point(self.depths[:, None], self._along)
        page = surface.page.grown(-surface.pixel)
        seen = np.abs(points.real - page.x) <= page.width / 2
        seen &= np.abs(points.imag - page.y) <= page.height / 2
        # Off the page the outermost colour carries on, so that the page's edge makes no step.
        first = seen.argmax(axis=0)
        stretches = np.where(
            np.arange(count)[:, None, None] < first[:, None],
            stretches[first, np.arange(_STRETCHES)],
            stretches,
        )
        self._shifts = self._bow(stretches)
        rows = (np.arange(count)[:, None] + self._shifts).clip(0, count - 1)
        self._stretches, self._seen = (v[rows, np.arange(_STRETCHES)] for v in (stretches, seen))
        self.colours: Floats = median(self._stretches, axis=1)
        self.visible: Mask = seen.mean(axis=1) > 0.5

    def point(self, depth: Floats, along: Floats) -> np.ndarray:
        """Places on the page, as complex numbers."""
        return np.asarray(self._middle + self._direction * (along + 1j * depth))

    def colour_between(self, near: float, far: float) -> Floats:
        first, last = np.searchsorted(self.depths, (near, far)).clip(0, len(self.depths) - 1)
        colour: Floats = median(self.colours[first : max(last, first + 1)], axis=0)
        return colour

    def steps(self, start: float) -> list[Step]:
        """From the depth `start` inwards."""
        slopes = self._slopes(self._stretches)
        # Most of the side must agree, whichever way the colour changes on each stretch.
        usual = median(slopes, axis=1)
        slope = np.linalg.norm(usual, axis=-1)
        varied = np.percentile(np.linalg.norm(slopes, axis=-1), 30, axis=1)
        slope = np.maximum(slope, np.where(varied > _PLAIN_STEP, varied, 0))
        slope[self.depths < start] = 0
        ground = (self.depths >= start) & (self.depths < max(start + 1, 0))
        scatter = np.abs(slopes - usual[:, None])[ground, :, 0]
        noise = 1.5 * float(median(scatter)) / np.sqrt(_STRETCHES) if ground.any() else 0.0
        peaks = self._peaks(slope, max(_FAINTEST_STEP, _OVER_NOISE * noise))
        places = [-np.inf, *self.depths[peaks], np.inf]
        steps = [
            self._step_at(slope, peak, places[number], places[number + 2])
            for number, peak in enumerate(peaks)
        ]
        # A maximum at the very start is the tail of something further out.
        return [step for step in steps if step.depth > start + self._step]

    def fit(self, step: Step, others: list[Step]) -> FittedEdge | None:
        """The line that a step follows along the side, or None if it follows none."""
        gaps = [other.depth - step.depth for other in others if other is not step]
        low = max([-_WANDER, *(gap / 2 for gap in gaps if gap < 0)])
        high = min([_WANDER, *(gap / 2 for gap in gaps if gap > 0)])
        offsets = self.depths - step.depth
        window = (offsets >= low - self._step) & (offsets <= high + self._step)
        slopes = self._slopes(self._stretches)[window]
        change = (step.inner - step.outer) @ _OPPONENT
        # A step stands out from grain, and from its neighbour, in the direction of its own change
        # of colour. Where art runs off the side, each stretch has a direction of its own.
        rise = np.maximum(slopes @ change / max(float(np.linalg.norm(change)), 1e-9), 0)
        if step.height >= _PLAIN_STEP and np.mean(rise.max(axis=0) > step.height / 4) < _AGREEING:
            rise = np.linalg.norm(slopes, axis=-1)
        tops = rise.max(axis=0)
        weights = np.maximum(rise - tops / 2, 0)
        read = (tops > step.height / 4) & self._seen[window][rise.argmax(axis=0), range(_STRETCHES)]
        if np.count_nonzero(read) < _LEAST_READINGS:
            return None
        along = self._along[read]
        depths = self.depths[window] @ weights[:, read] / weights[:, read].sum(axis=0)
        depths += self._shifts[read] * self._step
        slope = median([(d - c) / (b - a) for (a, c), (b, d) in _far_pairs(along, depths)])
        misses = depths - slope * along
        on = np.abs(misses - median(misses)) <= _OUTLIER
        if np.count_nonzero(on) < _LEAST_READINGS:
            return None
        slope, level = np.polyfit(along[on], depths[on], 1)
        scatter = float(np.std(depths - level - slope * along))
        bias = _BLUR_BIAS * step.width + _PIXEL_BIAS * self._pixel
        ends = self._along[[0, -1]]
        start, end = self.point(level + slope * ends, ends)
        return FittedEdge(complex(start), complex(end), bias + scatter)

    def _bow(self, stretches: Floats) -> Ints:
        """The samples by which each stretch lies deeper than the rest, on a bowed or worn side."""
        near = np.abs(self.depths) < _BOW_WINDOW
        rise = np.linalg.norm(self._slopes(stretches), axis=-1)
        shifts = np.zeros(_STRETCHES, np.intp)
        if median(rise[near].max(axis=0)) < _PLAIN_STEP:
            return shifts  # lining up grain would make a step of it
        reach = round(_WANDER / self._step)
        tried = np.arange(-reach, reach + 1)
        moved = rise[np.flatnonzero(near) + tried[:, None]]
        for _ in range(2):
            usual = moved[shifts + reach, :, np.arange(_STRETCHES)].mean(axis=0)
            best = np.pad(tried[(usual @ moved).argmax(axis=0)], 1, "edge")
            shifts = median([best[:-2], best[1:-1], best[2:]], axis=0).astype(np.intp)
        return shifts

    def _slopes(self, colours: Floats) -> Floats:
        """The change of colour across each depth, over a sharp edge's width."""
        reach = max(1, round(max(_SHARP, self._pixel) / self._step))
        padded = np.pad(colours @ _OPPONENT, ((reach, reach), (0, 0), (0, 0)), "edge")
        slopes: Floats = padded[2 * reach :] - padded[: -2 * reach]
        return slopes

    def _peaks(self, slope: Floats, least: float) -> list[int]:
        """Separate maxima, without the ripples beside a far higher one."""
        middle = slope[1:-1]
        tops = 1 + np.flatnonzero((middle >= least) & (middle > slope[:-2]) & (middle >= slope[2:]))
        halo = (_HALO_REACH + 2 * self._pixel) / self._step
        kept: list[int] = []
        for top in sorted(map(int, tops), key=lambda top: -slope[top]):
            if not any(
                slope[min(top, other) : max(top, other)].min() > _DIP * slope[top]
                or (abs(top - other) <= halo and slope[top] < _HALO_SHARE * slope[other])
                or (
                    abs(top - other) * self._step <= _GLOW
                    and slope[top] < _GLOW_SHARE * slope[other]
                )
                for other in kept
            ):
                kept.append(top)
        return sorted(kept)

    def _step_at(self, slope: Floats, peak: int, before: float, after: float) -> Step:
        """`before` and `after` are the depths of its neighbours."""
        depth = float(self.depths[peak])
        flat = np.flatnonzero(slope < slope[peak] / 2)
        first = max(flat[flat < peak].max(initial=-1) + 1, np.searchsorted(self.depths, before))
        last = min(flat[flat > peak].min(initial=len(slope)), np.searchsorted(self.depths, after))
        width = float(last - first) * self._step
        colours = []
        for sign, room in ((-1, depth - before), (1, after - depth)):
            near = min(0.75 * width, room / 2)
            far = max(near, min(near + _SETTLED, room - near))
            colours.append(self.colour_between(*sorted((depth + sign * near, depth + sign * far))))
        return Step(depth, float(slope[peak]), width, *colours)


def _far_pairs(
    along: Floats, depths: Floats
) -> list[tuple[tuple[float, float], tuple[float, float]]]:
    """Readings half a side apart, whose slopes a few bad ones cannot sway."""
    readings = list(zip(along.tolist(), depths.tolist(), strict=True))
    return list(zip(readings, readings[len(readings) // 2 :], strict=False))
