"""A cut, and what reading inwards from its sides misses: its corners, its lines and faint tints."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import WHITE, Floats, Mask, Pixels, Rgb, Surface, contrast
from deckgen.validate.vision.edges import Sensitivity, size_error

CORNER = 8.0  # mm that a corner mark may run along a cut
CORNER_MARK = 0.35  # mm that it may reach into the card
_SQUARE_CORNER = 0.7  # mm left unread at each end of a side, for the line that crosses it

_CORNERS = {"top left": (0, 1), "top right": (2, 1), "bottom right": (2, 3), "bottom left": (0, 3)}
_PATCH_STEP = 0.025  # mm a pixel, in which a corner is looked at
_OUTSIDE = 0.5  # mm beyond the cut that are looked at, for the other half of a mark
_FRAME_CLEARANCE = 0.15  # mm outside a frame, beyond its blur, that are left to `measure_frame`
_ARC_SLACK = 0.2  # mm by which a drawn round corner may differ from a circle
_SPECK = 0.01  # mm² of ink, or 0.1 mm square; less is rounding

_OVER_THE_EDGE = 0.25  # of a side's length that a dashed line covers
_UNLIKE_A_BLEND = 12  # of 255, from every mix of the paper and the card's ink

_LEAST_BAND = 0.7  # mm of border, for some of it to be clear of the frame's ringing
_TINT = 4  # of 255, or 1.5%: JPEG leaves white within this, away from an edge


@dataclass(frozen=True, slots=True)
class Cut:
    rect: Rect
    guard: float = 0.0  # how far a cutting line or a blurred edge reaches into the card
    corners: float = _SQUARE_CORNER  # how much of each end of a side to leave unread
    paper: Rgb = WHITE
    uncertainty: float = 0.0  # mm by which its width or height may be out

    @property
    def rounded(self) -> bool:
        return self.corners > _SQUARE_CORNER


class Strip(NamedTuple):
    """Places along one side of a cut, and at each a row of pixels going inwards."""

    along: Floats
    pixels: Pixels


def corners_with_ink(
    surface: Surface, cut: Cut, borders: list[float], strips: list[Strip], sensitivity: Sensitivity
) -> list[str]:
    """The corners of the border that hold ink which is neither a cutting line nor a mark."""
    clear = [border - sensitivity.blur - _FRAME_CLEARANCE for border in borders]
    if not cut.rounded and not any(
        _near_its_ends(strip, cut, depth, sensitivity)
        for strip, depth in zip(strips, clear, strict=True)
    ):
        return []
    step = max(_PATCH_STEP, sensitivity.step)
    before, after = round(_OUTSIDE / step), round(CORNER / step)
    at = (np.arange(after) + 0.5) * step
    x, y = at[None, :], at[:, None]
    patches = [
        _corner(surface, cut, sides, before, after, step) > sensitivity.strong
        for sides in _CORNERS.values()
    ]
    inside = (x > cut.guard) & (y > cut.guard)
    if cut.rounded:
        inside &= _inside_the_arc([patch[before:, before:] for patch in patches], at, cut.guard)
    stray = [
        patch[before:, before:]
        & inside
        & ((x < clear[upright]) | (y < clear[level]))
        & ~_mirrored(patch, before, step)
        for patch, (upright, level) in zip(patches, _CORNERS.values(), strict=True)
    ]
    # Marks that are drawn inside the cut are the same in every corner.
    if all(np.count_nonzero(ink) * step**2 >= _SPECK for ink in stray):
        stray = [ink & (x > CORNER_MARK) & (y > CORNER_MARK) for ink in stray]
    return [
        name
        for name, ink in zip(_CORNERS, stray, strict=True)
        if np.count_nonzero(ink) * step**2 >= _SPECK
    ]


def _near_its_ends(strip: Strip, cut: Cut, depth: float, sensitivity: Sensitivity) -> bool:
    """Whether a strip shows any ink in the border near a corner."""
    rows = np.abs(strip.along) > strip.along[-1] - CORNER
    first, last = math.ceil(cut.guard / sensitivity.step), max(0, int(depth / sensitivity.step))
    return bool((contrast(strip.pixels, cut.paper)[rows, first:last] > sensitivity.faint).any())


def _corner(
    surface: Surface, cut: Cut, sides: tuple[int, int], before: int, after: int, step: float
) -> Pixels:
    """The contrast round a corner, flipped so that it is the top left one."""
    rect, size = cut.rect, before + after
    left = rect.width - after * step if sides[0] else -before * step
    top = rect.height - after * step if sides[1] > 1 else -before * step
    part = rect.part(left, top, left + size * step, top + size * step)
    patch = contrast(surface.view(part, size, size, cut.paper), cut.paper)
    return patch[:: -1 if sides[1] > 1 else 1, :: -1 if sides[0] else 1]


def _mirrored(patch: Mask, before: int, step: float) -> Mask:
    """Where ink just inside the cut has its match just outside, as a mark centred on it does."""
    reach = min(before - 1, math.ceil(CORNER_MARK / step))
    match = np.zeros_like(patch[before:, before:])
    for whole, found in ((patch, match), (patch.T, match.T)):
        outside = whole[before:, before - 1 :: -1]
        found[:, :reach] |= outside[:, :reach]
        found[:, 1 : reach + 1] |= outside[:, :reach]
    return match


def _inside_the_arc(patches: list[Mask], at: Floats, guard: float) -> Mask:
    """What a round corner leaves of the card. Its radius is read along the four diagonals."""
    reaches = []
    for patch in patches:
        ink = patch.diagonal()
        ends = np.flatnonzero(ink[:-1] & ~ink[1:] & (at[1:] > guard))
        reaches.append(at[ends[0] + 1] if len(ends) else at[-1])
    radius = (float(median(reaches)) - guard) / (1 - math.sqrt(0.5))
    from_centre = np.maximum(guard + radius - at, 0)
    return np.hypot(from_centre[None, :], from_centre[:, None]) <= max(radius - _ARC_SLACK, 0)


def hidden_rim(cut: Cut, strips: list[Strip], sensitivity: Sensitivity) -> float:
    """The mm of white rim, in a width or height, that lines over a borderless card could hide."""
    past = round(cut.guard / sensitivity.step)
    if not 0 < past < strips[0].pixels.shape[1] or cut.guard <= sensitivity.blur:
        return 0.0
    paper = np.array(cut.paper, float)
    depth = cut.guard - sensitivity.blur
    hidden = []
    for _, pixels in strips:
        edge, ink = pixels[:, int(depth / 3 / sensitivity.step)] - paper, pixels[:, past] - paper
        # In a picture, the card's own edge is a blend of its ink and the paper.
        share = (edge * ink).sum(axis=1) / np.maximum((ink * ink).sum(axis=1), 1)
        nearest = share.clip(0, 1) if sensitivity.pixel else share.clip(0, 1).round()
        unlike = np.abs(edge - nearest[:, None] * ink).max(axis=1)
        least = max(_UNLIKE_A_BLEND, sensitivity.strong)
        # A pattern that runs off the card has the same colours at the edge as further in.
        apart = np.abs(edge[unlike > least].T[:, :, None] - ink.T[:, None], order="C").max(axis=0)
        covered = np.count_nonzero(apart.min(axis=1) > least) / len(edge) >= _OVER_THE_EDGE
        hidden.append(depth + sensitivity.pixel if covered else 0.0)
    return size_error(hidden)


def is_tinted(
    cut: Cut, borders: list[float], strips: list[Strip], sensitivity: Sensitivity
) -> bool:
    """Whether a JPEG's border has a tint too faint for any one reading to tell from noise."""
    if not sensitivity.noisy:
        return False
    for (_, pixels), border in zip(strips, borders, strict=True):
        first, last = math.ceil(cut.guard / sensitivity.step), int(border / 2 / sensitivity.step)
        if border >= _LEAST_BAND and last > first:
            band = contrast(pixels[:, first:last], cut.paper)
            if np.percentile(band, 25) >= _TINT:
                return True
    return False
