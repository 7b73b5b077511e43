"""Tell a scan from a digital picture."""

import numpy as np

from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Mask, Pixels, Surface, could_be_paper
from deckgen.validate.model.thresholds import (
    CLIPPED,
    LARGEST_LONE_PAGE,
    roughly_a_card,
)
from deckgen.validate.vision.ground import rgb, tint
from deckgen.validate.vision.lines import edge_map, straight_lines
from deckgen.validate.vision.overview import thresholded

_PATCH = 12  # pixels a side, of each sample of the rim
_PLAIN_PATCH = 45  # levels that a patch of lid spans at most; more is an edge or art
_GRAIN = 2  # levels that a sensor's noise spans at least
_PLAIN_PATCHES = 12  # of 36
_SAME_LID = 25.0  # levels of tint between patches of one lid, however unevenly it is lit
_LID_FALLOFF = 1.7  # from its lightest part to its darkest; black is a shade of any colour
_LID_SHARE = 0.4  # of the rim: two sides, since cards or a close crop may take the others
_DARK_LID = 210  # levels: nobody saves a sheet to print as a JPEG on a ground this dark
_WIDEST_BORDERS = 30.0  # mm on two sides; more round a shape is not part of the same card
_OFF_CENTRE = 0.5  # mm
_RECTANGULAR = 0.9  # of its rectangle that a blob fills
_ASKEW = 0.012  # radians; a program sets cards square, and a hand never quite does
_ASKEW_EDGES = 0.004  # radians, for edges, whose angles are known better than those of blobs
_LONG_EDGE = 40.0  # mm
_NEARLY_SQUARE = 0.1  # radians
_FEWEST_EDGES = 8  # those of two cards
_UNEVEN = 3  # levels between the lightest and darkest parts of a lid
_BLOB_CONTRAST = 24  # levels


def looks_scanned(surface: Surface, pixels: Pixels, card_sized: bool) -> bool:
    """Whether a picture, whose overview is `pixels`, came from a scanner.

    A `card_sized` picture has no room for a lid, but may be cropped to the card's own paper.
    """
    if surface.from_scanner and not roughly_a_card(surface.page.size):
        return True
    if _has_a_lid(surface, pixels, card_sized):
        return True
    return (
        surface.lossy and surface.page.area > LARGEST_LONE_PAGE and _laid_by_hand(surface, pixels)
    )


def _laid_by_hand(surface: Surface, pixels: Pixels) -> bool:
    """Whether the long, nearly upright or level edges each lie at an angle of their own."""
    lines = straight_lines(edge_map(surface.page, pixels))
    long = np.array([line.direction for line in lines if line.end - line.start > _LONG_EDGE])
    tilts = np.angle(long**4) / 4
    tilts = tilts[np.abs(tilts) < _NEARLY_SQUARE]
    if len(tilts) < _FEWEST_EDGES:
        return False
    return bool(median(np.abs(tilts - median(tilts))) > _ASKEW_EDGES)


def _has_a_lid(surface: Surface, pixels: Pixels, card_sized: bool) -> bool:
    """Whether the rim is a lid that is grainy, unevenly lit, or holds cards askew."""
    colours, ranges = _rim_patches(surface)
    alike = (
        np.minimum(tint(colours, colours[:, None]), tint(colours[:, None], colours)) <= _SAME_LID
    )
    light = colours.max(axis=1) + _SAME_LID
    alike &= np.maximum(light / light[:, None], light[:, None] / light) < _LID_FALLOFF
    of_lid = alike[alike.sum(axis=1).argmax()]
    lid = rgb(median(colours[of_lid], axis=0))
    if of_lid.mean() < _LID_SHARE:
        return False
    plain = of_lid & (ranges <= _PLAIN_PATCH)
    grainy = np.count_nonzero(plain) >= _PLAIN_PATCHES and median(ranges[plain]) >= _GRAIN
    if card_sized:
        return bool(grainy) and could_be_paper(lid) and min(lid) < CLIPPED
    # A textured border or bleed is grainy too, but it runs all round, square to its panel and even.
    close = roughly_a_card(surface.page.size)
    if grainy and (could_be_paper(lid) or not close or _on_facing_sides(of_lid)):
        return True
    if not plain.any():
        return False
    blobs = thresholded(surface.page, pixels, lid, _BLOB_CONTRAST).blobs
    rects = [blob.rect for blob in blobs if blob.fullness > _RECTANGULAR]
    if not rects:
        return False
    tilts = [rect.angle for rect in rects]
    askew = (np.ptp(tilts) if len(tilts) > 1 else abs(tilts[0])) > _ASKEW
    if close:
        return bool(grainy and (askew or abs(rects[0].x - surface.page.x) > _OFF_CENTRE))
    if askew and (len(tilts) > 1 or surface.lossy or min(lid) < CLIPPED):
        return True
    lighting = np.ptp(np.percentile(colours[plain, 1], (10, 90)))
    if lighting >= _UNEVEN and np.percentile(pixels[::4, ::4].min(axis=2), 99) < CLIPPED:
        return True
    spare = max(np.subtract(surface.page.size, rects[0].size))
    return bool(surface.lossy and min(lid) < _DARK_LID and spare > _WIDEST_BORDERS)


def _on_facing_sides(patches: Mask) -> bool:
    """Whether rim patches fill two facing sides of the page and little of the other two."""
    top, bottom, left, right = patches.reshape(-1, 4)[1:-1].mean(axis=0)
    level, upright = (top, bottom), (left, right)
    return any(min(a) == 1 and max(b) < _LID_SHARE for a, b in ((level, upright), (upright, level)))


def _rim_patches(surface: Surface) -> tuple[np.ndarray, np.ndarray]:
    """The colour of small patches all round the page, and the levels that their grain spans."""
    size = _PATCH * surface.pixel
    track = surface.page.grown(-size)
    colours, ranges = [], []
    for part in np.linspace(0, 1, 9):
        across, down = part * track.width, part * track.height
        for at in ((across, 0), (across, track.height), (0, down), (track.width, down)):
            patch = surface.view(Rect(*track.point(*at), size, size), _PATCH, _PATCH)
            colours.append(median(patch.reshape(-1, 3), axis=0))
            # Ripples beside an edge vary in one direction, and grain in both.
            ranges.append(min(np.ptp(patch[..., 1], axis=axis).max() for axis in (0, 1)))
    return np.array(colours), np.array(ranges)
