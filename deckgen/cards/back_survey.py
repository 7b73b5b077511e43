"""Measure a maker's picture for the back: what kind it is, its size, and whether it is one-way."""

from dataclasses import replace
from functools import reduce
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.cards.back_picture import BAND, BackPicture
from deckgen.cards.frame import FRAME
from deckgen.drawing.figures import joined, rectangle
from deckgen.drawing.geometry import IDENTITY, Affine, Box, Point
from deckgen.drawing.inks import Ink
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import DEFAULT_PALETTE, Role
from deckgen.drawing.shapes import Fill, Group, Page, Shape, place
from deckgen.names import quoted
from deckgen.regulation import MM_PER_INCH
from deckgen.render.png import render_pages

Mask = NDArray[np.bool_]

_CARD_SHAPES = (0.56, 0.8)  # width over height: from a tarot card to a poker card with wide bleed
_SIDE_DEPTH = 0.06  # of the width: a whole design comes this near to its bounds...
_SIDE_SHARE = 0.75  # ...along this much of each side. An oval does for under half
_SOLID_RIM = 0.85  # of each side of a ground, which may have rounded corners
_DARK_SHARE = 0.4  # of the area: with less ink, it is line work on paper
_MARGINS = (BAND + 0.3, 2.5)  # mm from the frame to a design's marks: the least, and enough
_CUT_LINE = 1.3  # per cent of the picture's length: a wider line is part of the design
_SMALLEST_PANEL = 80  # likewise: more white than a border is part of the design too
_MOTIF_MM = 46.0  # about the size at which a motif prints
_PIXELS_PER_MM = 12
_TURN_SLACK = 5  # pixels: the width of a filter that forgives an edge 0.17 mm out of place
_DIFFERENT = 110  # of 255
_SMALLEST_TELL = 0.04  # mm²: a dot as fine as the finest line that prints
# A channel each, so that no blend of two can be taken for the third.
_PLATES = replace(
    DEFAULT_PALETTE,
    ground=Ink("#ff0000", (0, 0, 0, 0)),
    accent=Ink("#00ff00", (0, 0, 0, 0)),
    ground_light=Ink("#0000ff", (0, 0, 0, 0)),
)


def survey(art: Artwork) -> BackPicture:
    """A picture of a card's proportions that fills its bounds is a whole design; others, motifs.

    A back is often drawn as a card: a cut line, a white border and a dark panel. The panel is then
    the design, since the deck has a border of its own.
    """
    art = replace(art, relief=None)  # a back prints in two flat inks
    if (panel := _within_cut_line(art)) and (picture := _measured(panel, only_dark=True)).is_whole:
        return picture
    return _measured(art)


def _measured(art: Artwork, only_dark: bool = False) -> BackPicture:
    box = art.bounds
    plates = _plates(BackPicture(art).as_drawn(), box, Role.GROUND_LIGHT)
    ink, marked = plates[..., 0] > 127, plates[..., 2] < 128
    is_dark = ink.mean() >= _DARK_SHARE
    if only_dark and not is_dark:
        return BackPicture(art)
    has_rim = _least_side_share(ink, 3) >= _SOLID_RIM
    picture = BackPicture(art, _contours(art.ink)[0] if has_rim and is_dark else None)

    proportions = min(box.width, box.height) / max(box.width, box.height)
    depth = round(_SIDE_DEPTH * min(ink.shape))
    if not (
        _CARD_SHAPES[0] <= proportions <= _CARD_SHAPES[1]
        and _least_side_share(marked, depth) >= _SIDE_SHARE
    ):
        scale = _MOTIF_MM / ARTWORK_SIZE
        room = Box.centred(_MOTIF_MM + 1, _MOTIF_MM + 1)
        motif = place(BackPicture(art).as_drawn(), scale=scale)
        return replace(picture, differs_at=_difference(_plates(motif, room, Role.GROUND_LIGHT)))
    if box.width > box.height:
        return _measured(_transformed(art, IDENTITY.turned(90)))

    cover = max(FRAME.width / box.width, FRAME.height / box.height)
    if picture.ground:
        scale = min(cover, _scale_keeping_margin(_marks_on_ground(ink, box), box))
    else:
        # A dark pattern that runs off its page can be cropped; line work has a border to keep.
        scale = cover if is_dark else _scale_into(box, FRAME.grown(-_MARGINS[1]))
    picture = replace(picture, whole_scale=scale)
    return replace(picture, differs_at=_difference(_plates(picture.in_band(), FRAME, Role.GROUND)))


def _plates(shape: Shape, box: Box, behind: Role) -> NDArray[np.uint8]:
    """How much of each pixel of a centred box is ground, accent and paper."""
    scene = Group((Fill(rectangle(box.grown(1)), behind), shape))
    page = Page(box.width, box.height, (place(scene, (box.right, box.bottom)),), palette=_PLATES)
    (image,) = render_pages([page], _PIXELS_PER_MM * MM_PER_INCH)
    return np.asarray(image)


def _least_side_share(mask: Mask, depth: int) -> float:
    """For the side where it is least: the share of its length marked within `depth` pixels."""
    sides = (mask, mask[::-1], mask.T, mask.T[::-1])
    return min(float(side[: max(depth, 1)].any(axis=0).mean()) for side in sides)


def _contours(outline: Outline) -> list[Outline]:
    """Those with the largest bounds first."""
    starts = [index for index, (verb, _) in enumerate(outline.segments) if verb == "M"]
    contours = (Outline(outline.segments[a:b]) for a, b in pairwise([*starts, None]))
    return sorted(contours, key=lambda each: -each.bounds.width * each.bounds.height)


def _within_cut_line(art: Artwork) -> Artwork | None:
    """The picture without a fine line that runs all round it, clear of the rest; else None."""
    contours = _contours(art.ink)
    if len(contours) < 3:
        return None
    inside = contours[1].bounds.grown(_CUT_LINE)
    if inside.union(art.bounds) != inside:
        return None
    notice = f"The back {quoted(art.name)} prints without its outer line and white border."
    panel = replace(art, ink=joined(contours[2:]), notices=(*art.notices, notice))
    (x, y), side = panel.bounds.centre, max(panel.bounds.width, panel.bounds.height)
    if side < _SMALLEST_PANEL:
        return None
    return _transformed(panel, IDENTITY.moved(-x, -y).scaled(ARTWORK_SIZE / side))


def _transformed(art: Artwork, transform: Affine) -> Artwork:
    return replace(
        art, ink=art.ink.transformed(transform), accent=art.accent.transformed(transform)
    )


def _marks_on_ground(ink: Mask, box: Box) -> Box:
    """The centred box that holds all but the ground, and what lies outside its corners."""
    image = Image.fromarray(np.pad(~ink, 1, constant_values=True).astype(np.uint8)).copy()
    ImageDraw.floodfill(image, (0, 0), 0)
    marks = np.asarray(image)[1:-1, 1:-1]
    reach = [
        np.abs(np.flatnonzero(marks.any(axis=axis)) + 0.5 - size / 2).max(initial=1) / size
        for axis, size in ((0, marks.shape[1]), (1, marks.shape[0]))
    ]
    return Box.centred(2 * float(reach[0]) * box.width, 2 * float(reach[1]) * box.height)


def _scale_keeping_margin(marks: Box, ground: Box) -> float:
    """The largest at which the marks keep their own margin. Ground beyond that may be cut off."""
    fit = _scale_into(ground, FRAME)
    own = fit * min(ground.right - marks.right, ground.bottom - marks.bottom)
    return _scale_into(marks, FRAME.grown(-min(max(own, _MARGINS[0]), _MARGINS[1])))


def _scale_into(box: Box, room: Box) -> float:
    return min(room.width / box.width, room.height / box.height)


def _difference(plates: NDArray[np.uint8]) -> Point | None:
    """In mm from the centre, where a picture differs most from itself turned; None if nowhere."""
    differs = np.logical_or.reduce(
        [
            plate.astype(np.int16) - _most_nearby(plate)[::-1, ::-1] > _DIFFERENT
            for plate in np.moveaxis(plates, 2, 0)
        ]
    )
    if differs.sum() < _SMALLEST_TELL * _PIXELS_PER_MM**2:
        return None
    density = Image.fromarray(differs.astype(np.uint8) * 255).filter(
        ImageFilter.BoxBlur(_PIXELS_PER_MM)
    )
    height, width = differs.shape
    row, column = divmod(int((np.asarray(density) * differs).argmax()), width)
    return (column - width / 2) / _PIXELS_PER_MM, (row - height / 2) / _PIXELS_PER_MM


def _most_nearby(plate: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The same as Pillow's `MaxFilter`, which is fifty times slower."""
    rows, columns = plate.shape
    padded = np.pad(plate, _TURN_SLACK // 2, "edge")
    down = reduce(np.maximum, (padded[step : step + rows] for step in range(_TURN_SLACK)))
    return reduce(np.maximum, (down[:, step : step + columns] for step in range(_TURN_SLACK)))
