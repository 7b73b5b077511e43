"""Lines to cut along that are drawn round each card, solid or dashed, in place of crop marks."""

from dataclasses import replace

import numpy as np

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.bodies import Body
from deckgen.validate.edges import Sight, look, read_strip, straight_edge
from deckgen.validate.frames import Cut
from deckgen.validate.geometry import Rect
from deckgen.validate.overview import Overview
from deckgen.validate.regions import Runs, shrunk
from deckgen.validate.surface import WHITE, Surface, contrast

_WIDEST = 0.55  # mm
_CLEARANCE = 0.25  # from the frame
_REACH = 4.0
_CORNERS = 6.0


def without_keylines(overview: Overview) -> Overview:
    """Rub out each net of thin lines that encloses a card, so that its frame stands alone."""
    runs = Runs.of(overview.ink)
    ink = overview.ink.copy()
    across, down = overview.pixel
    for region in runs.regions(int(FRAME_WIDTH / down)):
        width = float(region.end.max() - region.start.min()) * across
        short, long = sorted((width, float(region.row[-1] - region.row[0]) * down))
        if short < FRAME_WIDTH + 1.2 or long < FRAME_HEIGHT + 1.2:
            continue
        net = region.paint()
        if np.count_nonzero(shrunk(net, 5)) * 25 > 0.05 * np.count_nonzero(net):
            continue
        window = np.s_[region.row[0] : region.row[-1], region.start.min() : region.end.max()]
        inside = Overview(overview.rect, np.zeros_like(ink), overview.ground)
        inside.ink[window] = (ink & ~net)[window]
        if inside.bodies and _just_inside(inside.bodies[0], short, long):
            ink &= ~net
    return replace(overview, ink=ink) if (ink != overview.ink).any() else overview


def _just_inside(body: Body, short: float, long: float) -> bool:
    """Whether a body is a frame within such a net, rather than a picture within a thin frame."""
    if short * long > 2 * FRAME_WIDTH * FRAME_HEIGHT:
        return body.rect.area > 0.8 * FRAME_WIDTH * FRAME_HEIGHT
    return max(short - body.rect.size[0], long - body.rect.size[1]) < 6


def keyline_cut(surface: Surface, frame: Rect, others: list[Rect], sight: Sight) -> Cut | None:
    """The cut, if a thin grey or black line runs close outside all four sides of a frame.

    A coloured line might be the outer part of a double frame, so it settles nothing.
    """
    around = frame.grown(_CLEARANCE + _REACH)
    gaps, widths = [], []
    for side in range(4):
        along, strip = look(surface, around, side, _REACH, sight.step, _REACH + _CORNERS, WHITE)
        outwards = strip[:, ::-1]
        readings = read_strip(along, outwards, WHITE, sight)
        line = straight_edge(readings, sight.scatter)
        if line is None or line.share < 0.3:
            return None
        width = float(np.median((readings.ends - readings.starts)[line.on]))
        first = max(0, int(line.depth / sight.step))
        pixels = outwards[line.on, first : first + max(1, round(width / sight.step))]
        coloured = np.ptp(pixels, axis=2).mean() > contrast(pixels, WHITE).mean() / 4
        if coloured or width > _WIDEST:
            return None
        # Blur widens the line on its far side only, since its near side is taken at half height.
        width = max(0.0, width - surface.pixel / 2)
        gaps.append(_CLEARANCE + _REACH - outwards.shape[1] * sight.step + line.depth + width / 2)
        widths.append(width)
    rect = frame.inset(*(-gap for gap in gaps))
    x, y = rect.width / 2, rect.height / 2
    middles = [rect.point(*at) for at in ((0, y), (x, 0), (2 * x, y), (x, 2 * y))]
    if any(other.grown(0.3).contains(*middle) for other in others for middle in middles):
        return None  # that line is a neighbour's frame
    cut = Cut(rect, max(widths) / 2 + sight.blur)
    square = contrast(surface.view(Rect(*rect.point(0, 0), 0.3, 0.3), 8, 8), WHITE).max() > 20
    return cut if square else replace(cut, corners=_CORNERS)
