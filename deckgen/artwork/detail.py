"""Whether a picture's lines and gaps are wide enough to print at a given size."""

import numpy as np
from fontTools.misc.bezierTools import cubicPointAtT

from deckgen.artwork.geometry import working_fit
from deckgen.artwork.layers import Paint, Plates, Region
from deckgen.artwork.separation.sketch import sketch
from deckgen.artwork.trace.masks import Mask, spread
from deckgen.drawing.outline import Outline

FINEST_MM = 0.2  # the narrowest line or gap that a press holds
_PIXELS_IN_FINEST = 7  # odd, so that a disc of this width has a middle pixel
_MOST_PIXELS = 1600
# Of all the picture's edges. Sharp tips, and slivers where shapes nearly meet, stay below this.
_TOO_FINE_FROM = 0.25


def fine_detail_notices(plates: Plates, size_mm: float) -> tuple[str, ...]:
    """A notice if much of the picture is too fine with its longer side `size_mm` long."""
    share = fine_share(plates, size_mm)
    if share < _TOO_FINE_FROM:
        return ()
    return (
        f"has detail too fine to print at {size_mm:g} mm: {share:.0%} of its edges border a line"
        f" or gap under {FINEST_MM} mm. Simplify it, or thicken those to"
        f" {FINEST_MM / size_mm:.1%} of its size",
    )


def fine_share(plates: Plates, size_mm: float) -> float:
    """The share of the picture's edges that lie along a line or gap narrower than `FINEST_MM`."""
    pixels_per_finest = min(_PIXELS_IN_FINEST, _MOST_PIXELS * FINEST_MM / size_mm)
    radius = max(1, int(pixels_per_finest / 2))
    pixels = min(_MOST_PIXELS, round((2 * radius + 1) * size_mm / FINEST_MM))
    layers = [(Region(plates.accent), Paint.ACCENT), (Region(plates.ink), Paint.INK)]
    both = plates.ink + plates.accent
    image = sketch(layers, working_fit(both.bounds), pixels)
    margin = 2 * radius + 2
    ink, accent = (np.pad(np.asarray(image.getchannel(band), np.int16), margin) for band in "RG")
    paper = 255 - ink - accent
    is_accent = accent > np.maximum(paper, ink)
    is_ink = (ink > paper) & ~is_accent
    is_paper = ~(is_ink | is_accent)
    narrow = np.any([mask & ~_opened(mask, radius) for mask in (is_paper, is_ink, is_accent)], 0)
    seen = bold = 0
    # An edge between ink and accent is in the outline of both.
    for mask in (is_ink, is_accent):
        for one, next_one in ((np.s_[:-1], np.s_[1:]), (np.s_[:, :-1], np.s_[:, 1:])):
            edges = mask[one] != mask[next_one]
            seen += int(np.count_nonzero(edges))
            bold += int(np.count_nonzero(edges & ~(narrow[one] | narrow[next_one])))
    # Hairlines leave no pixels, so the outlines themselves say how much edge there is.
    drawn = _grid_length(both) * pixels / max(both.bounds.width, both.bounds.height)
    return 1 - bold / max(seen, drawn)


def _grid_length(outline: Outline) -> float:
    """How far an outline travels across and down in all, as pixel edges measure it."""
    total, start, here = 0.0, (0.0, 0.0), (0.0, 0.0)
    for verb, points in outline.segments:
        if verb == "M":
            start = here = points[0]
        stops = points or (start,)
        if verb == "C":
            stops = tuple(cubicPointAtT(here, *points, step / 4) for step in range(1, 5))
        for there in stops:
            total, here = total + abs(there[0] - here[0]) + abs(there[1] - here[1]), there
    return total


def _opened(mask: Mask, radius: int) -> Mask:
    """What a disc reaches while it stays inside the mask, with a pixel's grace for rough edges."""
    core = np.ones_like(mask)
    for down, across in np.ndindex(2 * radius + 1, 2 * radius + 1):
        if np.hypot(down - radius, across - radius) <= radius:
            core &= np.roll(mask, (down - radius, across - radius), axis=(0, 1))
    return spread(core, radius + 1)
