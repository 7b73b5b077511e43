"""Find where ink begins inside one side of a rectangle, and fit a line to those readings."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Mask, Pixels, Rgb, Surface, contrast

VECTOR_STEP = 1 / 100  # mm a pixel across an edge; PDFium snaps upright edges to whole pixels
_VECTOR_BLUR = 0.045  # mm: takes in anti-aliasing, and the least width that PDFium gives a line
_SPACING = 0.7  # mm between places along a side
_SUSTAINED = 0.45  # mm for which a faint tint must last to be ink rather than noise
_FIRM = 28  # contrast; JPEG smears less than this from strong colours
_LUMA = np.array([0.299, 0.587, 0.114])
_LUMA_SHARE = 0.3  # of an edge's contrast: with this much in brightness, colour is not needed
_COARSEST_GRAIN = 0.2  # mm: an image with larger pixels is a backdrop, and sets no edge's blur
_USUAL_GRAIN = 0.085  # mm, or 300 dpi: assumed for a JPEG of unknown resolution
_HAZE_RATIO = 5  # ringing is at least this many times fainter than the edge that causes it
_SOFTEST = 0.9  # mm over which the edge of an enlarged or blurred picture may rise
_STILL_RISING = 1.04  # ratio of contrasts a pixel apart; less is a flat tint
_LEAST_READINGS = 6  # for a line to be looked for
_LEAST_FITTED = 4  # readings on a line, for its slope to mean anything
_LEVEL_SHARE = 0.8  # of readings on a level line: with more, no sloping line is tried
_STEEPEST = 0.1  # mm a mm: readings that differ more lie on different shapes

# By how much one edge may be misplaced, however well its readings agree.
_VECTOR_ERROR = 1.0  # of a step: PDFium moves the edge of a plain rectangle to a whole pixel
_PIXEL_ERROR = 0.18  # of a pixel: programs smooth edges in different ways
_NOISY_ERROR = 0.25  # of a pixel, after JPEG's ringing
_SCAN_ERROR = 0.4  # of a pixel: scanners sharpen, and their tone curves shift a blurred edge
_RISE_ERROR = 0.25  # of the width over which an edge rises, if that is more
_HAIRLINE = 3.5  # pixels of ink: a thinner line never reaches its full colour, so it looks wider
_HAIRLINE_ERROR = 0.4  # of a pixel
_STANDARD_ERRORS = 2.0  # for 95% confidence in the mean of the readings


class _Grade(NamedTuple):
    """The figures of `Sensitivity` for one kind of page. A length is the greater of its two."""

    strong: int
    faint: int
    blur: float
    blur_in_pixels: float
    scatter: float
    scatter_in_pixels: float


_DRAWN = _Grade(4, 4, _VECTOR_BLUR, 0, 0.04, 0)  # white is exact, but for colour conversion
_RASTERISED = _Grade(12, 4, _VECTOR_BLUR, 2, 0.05, 0.7)  # resampling rings a little
_COMPRESSED = _Grade(40, 7, 0, 3, 0.06, 1)  # JPEG rings strongly beside an edge
_SCANNED = _Grade(40, 13, 0.4, 3, 0.15, 1)  # paper has grain, and a lens blurs
_SCAN_STEP = 0.03  # mm; a scan's optics show nothing finer


@dataclass(frozen=True, slots=True)
class Sensitivity:
    """How finely a page can be read. Contrasts are out of 255, lengths in mm."""

    strong: int  # a contrast that is ink at once
    faint: int  # a contrast that is ink if it lasts
    step: float
    blur: float  # over which an edge rises
    scatter: float  # of readings along a straight edge
    noisy: bool
    scan: bool = False
    pixel: float = 0.0  # of a picture; 0 for a vector drawing

    @classmethod
    def of(cls, surface: Surface, scan: bool) -> "Sensitivity":
        pixel = surface.pixel
        grain = pixel or min(surface.grain, _COARSEST_GRAIN)
        if scan:
            grade, grain = _SCANNED, pixel
        elif surface.lossy:
            grade, grain = _COMPRESSED, grain or _USUAL_GRAIN
        else:
            grade = _RASTERISED if grain else _DRAWN
        return cls(
            grade.strong,
            grade.faint,
            step=max(pixel / 2, _SCAN_STEP if scan else VECTOR_STEP),
            blur=max(grade.blur, grade.blur_in_pixels * grain),
            scatter=max(grade.scatter, grade.scatter_in_pixels * grain),
            noisy=scan or surface.lossy,
            scan=scan,
            pixel=pixel,
        )

    @property
    def least_error(self) -> float:
        """The mm by which even a sharp, straight edge may be misplaced."""
        if not self.pixel:
            return _VECTOR_ERROR * self.step
        digital = _NOISY_ERROR if self.noisy else _PIXEL_ERROR
        return (_SCAN_ERROR if self.scan else digital) * self.pixel


@dataclass(frozen=True, slots=True)
class Readings:
    """At each place along a side, how deep the first ink starts and ends. NaN where none does."""

    along: Floats  # from the middle of the side
    starts: Floats
    ends: Floats
    firm: Floats  # as `starts`, but in a scan only for ink that no smear or blur could make
    rise: float = 0.0  # the usual width from a quarter to three quarters of the contrast


@dataclass(frozen=True, slots=True)
class Edge:
    """A straight edge, `depth` inside the middle of a side."""

    depth: float
    slope: float
    on: Mask  # the readings that lie on it
    error: float = 0.0  # mm by which `depth` may be out, once `with_error` has worked it out

    @property
    def share(self) -> float:
        return np.count_nonzero(self.on) / len(self.on)


def edge_strip(
    surface: Surface, rect: Rect, side: int, reach: float, step: float, ends: float, beyond: Rgb
) -> tuple[Floats, Pixels]:
    """Places along a side, short of its `ends`, and at each a row of pixels going inwards."""
    upright = side % 2 == 0
    length, across = (rect.height, rect.width) if upright else (rect.width, rect.height)
    ends = min(ends, length / 4)
    places, steps = max(8, round((length - 2 * ends) / _SPACING)), max(4, round(reach / step))
    near = 0.0 if side < 2 else across - steps * step
    far = near + steps * step
    if upright:
        strip = surface.view(rect.part(near, ends, far, length - ends), steps, places, beyond)
    else:
        strip = surface.view(rect.part(ends, near, length - ends, far), places, steps, beyond)
        strip = strip.swapaxes(0, 1)
    along = ((np.arange(places) + 0.5) / places - 0.5) * (length - 2 * ends)
    return along, strip if side < 2 else strip[:, ::-1]


def read_strip(
    along: Floats, strip: Pixels, ground: Rgb, sensitivity: Sensitivity, guard: float | Floats = 0.0
) -> Readings:
    """Find the first ink in each row. Ink that ends within `guard` is passed over."""
    strength = np.ascontiguousarray(contrast(strip, ground))
    ink = _ink(strength, sensitivity)
    places, steps = ink.shape
    index = np.min_scalar_type(steps)  # small numbers are compared many at a time
    columns, rows = np.arange(steps, dtype=index), np.arange(places)[:, None]
    begin = np.zeros((places, 1), index)
    guarded = min(steps - 1, round(float(np.max(guard)) / sensitivity.step))
    if ink[:, :guarded].any():
        stops = ink[:, :guarded] & ~ink[:, 1 : guarded + 1]
        after = columns[1 : guarded + 1]
        stops &= after <= np.round(np.reshape(guard, (-1, 1)) / sensitivity.step)
        if stops.any():
            begin = (stops * after).max(axis=1, keepdims=True)
            ink &= columns >= begin
    onset = ink.argmax(axis=1)[:, None]
    found = ink[rows, onset][:, 0]
    blur = max(2, round(sensitivity.blur / sensitivity.step))
    if sensitivity.noisy:
        onset = _past_ringing(strength, onset, blur, sensitivity)
    if sensitivity.pixel and not sensitivity.scan and found.any():
        blur = _whole_rise(strength[found], onset[found], blur, sensitivity)
    window = np.minimum(np.maximum(onset + np.arange(-blur, blur + 1), begin), steps - 1)
    rise = strength.take(rows * steps + window).astype(float)
    if sensitivity.noisy:
        # JPEG keeps brightness at full resolution and smears colour.
        luma = np.abs((strip[rows, window] - np.array(ground, float)) @ _LUMA)
        bright = luma.max(axis=1) >= _LUMA_SHARE * rise.max(axis=1)
        rise = np.where(bright[:, None], luma, rise)
    half = rise.max(axis=1, keepdims=True) / 2
    over = (rise >= half).argmax(axis=1)[:, None]
    high, low = rise[rows, over], rise[rows, np.maximum(over - 1, 0)]
    back = np.where(high > low, (high - half) / np.maximum(high - low, 1e-9), 0.5)
    starts = (window[rows, over] + 0.5 - back)[:, 0] * sensitivity.step
    # No row is clear in its first column, so 0 means that the ink goes on to the end.
    ends = ((columns > onset.astype(index)) > ink).argmax(axis=1)
    ends = np.where(ends, ends, steps) * sensitivity.step
    firm = starts = np.where(found, starts, np.nan)
    if sensitivity.scan:
        dark = (strength > _FIRM) & (columns >= np.maximum(begin, np.intp(blur // 2)))
        firm = np.where(dark.any(axis=1), dark.argmax(axis=1) * sensitivity.step, np.nan)
    rising = (rise >= 1.5 * half).argmax(axis=1) - (rise >= half / 2).argmax(axis=1)
    width = float(rising[found].mean()) * sensitivity.step if found.any() else 0.0
    return Readings(along, starts, np.where(found, ends, np.nan), firm, width)


def _ink(strength: Pixels, sensitivity: Sensitivity) -> Mask:
    ink = strength > sensitivity.strong
    if sensitivity.faint < sensitivity.strong:
        tinted = strength > sensitivity.faint
        span = min(max(2, round(_SUSTAINED / sensitivity.step)), tinted.shape[1])
        # Where `span` tinted pixels begin, and then all of those pixels, by doubling.
        shifts = [min(2**k, span - 2**k) for k in range((span - 1).bit_length())]
        lasting = tinted.T.copy()
        for shift in shifts:
            lasting[:-shift] &= lasting[shift:]
        lasting[1 - span :] = False
        for shift in shifts:
            lasting[shift:] |= lasting[:-shift]
        ink |= lasting.T
    return ink


def _past_ringing(
    strength: Pixels, onset: np.ndarray, blur: int, sensitivity: Sensitivity
) -> np.ndarray:
    """Each row's first inked column, moved past any JPEG ringing before a far stronger edge."""
    ahead = np.minimum(
        onset + np.arange(blur + round(_SUSTAINED / sensitivity.step)), strength.shape[1] - 1
    )
    values = np.take_along_axis(strength, ahead, axis=1)
    level = np.minimum(values.max(axis=1, keepdims=True) // _HAZE_RATIO, sensitivity.strong)
    return np.take_along_axis(ahead, (values >= level).argmax(axis=1)[:, None], axis=1)


def _whole_rise(strength: Pixels, onset: np.ndarray, blur: int, sensitivity: Sensitivity) -> int:
    """The steps from the first ink to its full contrast: `blur`, or more if the edge is soft."""
    ahead = onset + np.arange(max(blur, round(_SOFTEST / sensitivity.step)) + 1)
    profile = median(
        np.take_along_axis(strength, np.minimum(ahead, strength.shape[1] - 1), axis=1), axis=0
    )
    while blur + 2 < len(profile) and profile[blur + 1] > _STILL_RISING * profile[blur - 1]:
        blur += 1
    return blur


def straight_edge(readings: Readings, scatter: float) -> Edge | None:
    """The line on which most readings lie."""
    along, depths = readings.along, readings.starts
    if np.count_nonzero(depths == depths) < _LEAST_READINGS:
        return None
    best = _densest(along, depths, 0.0, scatter)
    if best.share < _LEVEL_SHARE:
        for lag in (len(along) // 3, len(along) // 10 + 1):
            slopes = (depths[lag:] - depths[:-lag]) / (along[lag] - along[0])
            if len(slopes := slopes[np.abs(slopes) < _STEEPEST]):
                other = _densest(along, depths, float(median(slopes)), scatter)
                best = other if other.share > best.share else best
    for _ in range(2):
        x, y = along[best.on], depths[best.on]
        if len(x) < _LEAST_FITTED:
            return None
        middle, level = x.sum() / len(x), y.sum() / len(y)
        slope = float((x - middle) @ y / ((x - middle) @ (x - middle)))
        depth = float(level - slope * middle)
        best = Edge(depth, slope, np.abs(depths - depth - slope * along) <= scatter / 2)
    return best


def with_error(edge: Edge, readings: Readings, sensitivity: Sensitivity) -> Edge:
    """The edge with its error, from how its readings scatter and bow and how sharply it rises."""
    off = (readings.starts - edge.depth - edge.slope * readings.along)[edge.on]
    if len(off) < _LEAST_FITTED:
        return replace(edge, error=sensitivity.scatter)
    count = len(off)
    off -= off.sum() / count
    random = _STANDARD_ERRORS * math.sqrt(off @ off) / count
    third = count // 3
    bow = float(np.abs(off[: 3 * third].reshape(3, third).sum(axis=1)).max()) / third
    bias = max(sensitivity.least_error, _RISE_ERROR * readings.rise)
    thin = edge.on & (readings.ends - readings.starts < _HAIRLINE * sensitivity.pixel)
    if np.count_nonzero(thin) > count / 2:
        bias = max(bias, _HAIRLINE_ERROR * sensitivity.pixel)
    return replace(edge, error=math.hypot(bias, random, bow))


def size_error(errors: Sequence[float]) -> float:
    """By how much a width or height may be out, given the errors of the sides in order of SIDES.

    Facing errors are added, since whatever thickens one edge thickens the other.
    """
    return max(errors[0] + errors[2], errors[1] + errors[3])


def _densest(along: Floats, depths: Floats, slope: float, scatter: float) -> Edge:
    levelled = depths - slope * along
    ordered = np.sort(levelled[levelled == levelled])
    counts = np.searchsorted(ordered, ordered + scatter, "right") - np.arange(len(ordered))
    first = int(counts.argmax())
    depth = float(ordered[first + counts[first] // 2])
    return Edge(depth, slope, np.abs(levelled - depth) <= scatter / 2)


def turn_of(edges: list[Edge | None]) -> float:
    """The angle by which these edges, in the order of SIDES, are turned from their rectangle."""
    turns = [
        (edge.slope * (-1, 1, 1, -1)[side], np.count_nonzero(edge.on) ** 3.0)
        for side, edge in enumerate(edges)
        if edge
    ]
    total = sum(weight for _, weight in turns)
    return float(np.arctan(sum(turn * weight for turn, weight in turns) / total)) if total else 0.0
