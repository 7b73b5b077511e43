"""Find glyphs in a picture: spot a part of one, fit the whole glyph there, and see what differs."""

import math
from cmath import phase, rect
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from PIL import Image

from deckgen.validate.model.surface import Floats, Mask, Pixels
from deckgen.validate.vision.glyph_parts import Parts, Plane, Points, blurred, describe, patches
from deckgen.validate.vision.glyph_templates import Anchors, Template

Level = tuple[float, bool]
Boxes = tuple[tuple[float, float, float, float], ...]  # left, top, right and bottom, in mm

# Where ink is parted from ground: the share of the way from a picture's darkest grey to its
# lightest, and whether the ink is the darker. The likeliest come first.
_DARK_LEVELS = tuple((share, True) for share in (0.55, 0.72, 0.35, 0.86, 0.18))
_LIGHT_LEVELS = tuple((share, False) for share in (0.6, 0.35, 0.82, 0.15))
LEVELS = (*_DARK_LEVELS, *_LIGHT_LEVELS)
_DARK_GROUND = 0.35  # of an area: a dark sign and its frame cover less
_SHORTEST, _LONGEST = 1.3, 48.0  # mm: a part of a small letter; a large word run together

_LEAST_SHAPE = 0.8  # likeness of two parts for their glyph to be tried
_SHAPE_LEAD = 0.1  # by which a part may be less like one glyph than another, and both be tried
_SLIMMER = 1.45  # times, that blur or a condensed setting makes a part
_MOST_GUESSES, _MOST_PARTS = 6, 40  # for each part, and at each level: they bound the time
_MOST_ALIKE = 6  # parts with the same best guess, so that hatching does not crowd out the rest
_SQUARE = np.radians(9)  # within which a glyph is first taken to stand square to the card
_WORTH_FITTING = 0.5  # correlation with the template, before it is fitted
_FIT_LEAD = 0.12  # by which that may trail the part's best
_TIE = 0.06  # and by which it may trail that of a glyph found to be clear
_TIED_AREA = 0.92  # of that glyph's ink, which a rival needs if it is not to be a mere part
_STEPS, _SETTLED = 6, 0.5  # of a fit; pixels of movement at which it stops
_MOST_STRETCH = 1.35  # of width against height
_LEAST_CONTRAST = 24.0  # of 255, between ink and ground

_RESEMBLES = 0.7  # share of a view's variance that the glyph explains, to be worth a mention
_CLEAR = 0.86  # and to be read
_WORST_BLEMISH = 0.36  # of the ink's strength, missing or added over a stroke's width
_MOST_STRAY = 0.2  # of the ink's strength, where another numeral would have a stroke


class _Pose(NamedTuple):
    """Where a template's middle lies in the picture, and its steps to the right and down."""

    centre: complex
    right: complex
    down: complex


class Sighting(NamedTuple):
    """A glyph seen on a card. Places are x + iy in millimetres, and directions are unit numbers."""

    label: int
    centre: complex
    up: complex
    width: float
    height: float
    likeness: float
    clear: bool  # all of it is there, and nothing that would make it another
    ink: Floats
    ground: Floats


def as_image(pixels: Pixels) -> Image.Image:
    # A PDF's view has a gap after each pixel, and is far quicker to copy a channel at a time.
    return Image.merge("RGB", [Image.fromarray(pixels[..., c].copy()) for c in range(3)])


class Search:
    """One picture, at `density` pixels a millimetre."""

    def __init__(self, image: Image.Image, density: float) -> None:
        self.density = density
        self._images = {1: image}
        self._grey = np.asarray(image.convert("L"))
        sample = np.sort(self._grey[::3, ::3], axis=None, kind="stable")
        self._range = int(sample[len(sample) // 500]), int(sample[-1 - len(sample) // 500])
        self._parts: dict[tuple[Level, Boxes], Parts | None] = {}

    def find(
        self,
        anchors: Anchors | None,
        level: Level,
        boxes: Boxes,
        heights: tuple[float, float],
        where: Callable[[Points], Mask] | None = None,
    ) -> Iterator[list[Sighting]]:
        """For each likely part in `boxes`, the glyphs that it may belong to, likeliest part first.

        `heights` bounds a template's height in mm, and `where` picks among the parts' centres.
        """
        if anchors is None or (parts := self._parts_at(level, boxes)) is None:
            return
        known = anchors.parts
        likeness = parts.shape @ known.shape.T
        if where:
            likeness[~where(parts.centre / self.density)] = 0
        seen, anchor = np.nonzero(likeness >= _LEAST_SHAPE)
        steps = parts.axis[seen] / known.axis[anchor]
        height = np.abs(steps) * anchors.heights[anchor] / self.density
        fits = np.abs(np.log(parts.slimness[seen] / known.slimness[anchor])) < np.log(_SLIMMER)
        fits &= (height >= heights[0]) & (height <= heights[1])
        guesses: dict[int, list[tuple[float, int, complex]]] = {}
        scores = likeness[seen, anchor]
        for pair in np.flatnonzero(fits)[np.argsort(-scores[fits], kind="stable")]:
            guesses.setdefault(seen[pair], []).append((scores[pair], anchor[pair], steps[pair]))
        tried: Counter[int] = Counter()
        for part, ranked in guesses.items():
            if tried[ranked[0][1]] >= _MOST_ALIKE or tried.total() >= _MOST_PARTS:
                continue
            tried[ranked[0][1]] += 1
            poses = [
                _placed(anchors.templates[index], known.centre[index], parts.centre[part], step)
                for score, index, step in ranked[:_MOST_GUESSES]
                if score >= ranked[0][0] - _SHAPE_LEAD
            ]
            if sightings := self._sightings(poses, level[1]):
                yield sightings

    def likeliest_levels(self, boxes: Boxes) -> tuple[Level, Level]:
        """The best for dark ink and for light, the light first if `boxes` are mostly dark."""
        dark, light = _DARK_LEVELS[0], _LIGHT_LEVELS[0]
        middle = sum(self._range) / 2
        share = sum((self._grey[self._window(box)] < middle).mean() for box in boxes) / len(boxes)
        return (light, dark) if share > _DARK_GROUND else (dark, light)

    def _window(self, box: tuple[float, ...]) -> tuple[slice, slice]:
        left, top, right, bottom = (round(side * self.density) for side in box)
        return slice(top, bottom), slice(left, right)

    def _parts_at(self, level: Level, boxes: Boxes) -> Parts | None:
        if (level, boxes) not in self._parts:
            (share, dark), (low, high) = level, self._range
            mask = np.zeros(self._grey.shape, bool)
            for window in map(self._window, boxes):
                mask[window] = (self._grey[window] < round(low + share * (high - low))) == dark
            points, owners = patches(mask, _SHORTEST * self.density, _LONGEST * self.density)
            self._parts[level, boxes] = describe(points, owners) if len(points) else None
        return self._parts[level, boxes]

    def _sightings(self, poses: list[tuple[Template, _Pose]], dark: bool) -> list[Sighting]:
        scores = [self._first_look(*each) * (-1 if dark else 1) for each in poses]
        least = max(_WORTH_FITTING, max(scores) - _FIT_LEAD)
        trials = [(score, *each) for score, each in zip(scores, poses, strict=True)]
        # A 3 looks as good as the 4 that it is part of, so the one with more ink goes first.
        trials.sort(key=lambda trial: -trial[0] * trial[1].area ** 0.25)
        sightings: dict[tuple[Template, bool], Sighting | None] = {}
        least_area = 0.0
        for score, template, pose in trials:
            way = template, pose.down.real + pose.down.imag > 0
            area = template.area * abs(pose.down) ** 2
            if score >= least and area >= least_area and not sightings.get(way):
                sighting = sightings[way] = self._fit(template, pose)
                if sighting and sighting.clear:
                    least, least_area = max(least, score - _TIE), _TIED_AREA * area
        return [sighting for sighting in sightings.values() if sighting]

    def _first_look(self, template: Template, pose: _Pose) -> float:
        """The correlation of the picture's lightness with the template's ink."""
        places, signal = template.probes
        x, y = (pose.centre + places * pose.right).view(float).astype(np.intp).reshape(-1, 2).T
        values = self._grey.take(y * self._grey.shape[1] + x, mode="clip").astype(np.float32)
        values -= values.sum() / len(values)
        return float(signal @ values) / math.sqrt(values @ values + 1)

    def _view(self, template: Template, pose: _Pose, side: int = 0) -> Plane:
        """The picture under the template, and under `side` more columns on each side."""
        rows, columns = template.ink.shape
        columns += 2 * side
        shrink = max(1, round(abs(pose.down) - 0.2))
        if shrink not in self._images:
            self._images[shrink] = self._images[1].reduce(shrink)
        right, down = pose.right / shrink, pose.down / shrink
        corner = pose.centre / shrink - right * columns / 2 - down * rows / 2
        matrix = right.real, down.real, corner.real, right.imag, down.imag, corner.imag
        view = self._images[shrink].transform(
            (columns, rows),
            Image.Transform.AFFINE,
            matrix,
            Image.Resampling.BILINEAR,
            fillcolor=(255, 255, 255),
        )
        return np.asarray(view).astype(np.float32)

    def _fit(self, template: Template, pose: _Pose) -> Sighting | None:
        """Move, turn and scale the template until it lies on the ink, by Gauss and Newton."""
        start, reach = pose, abs(template.middle)
        view = self._view(template, pose)
        tint = template.signal @ view[template.near]  # from the ground's colour towards the ink's
        tint /= math.sqrt(tint @ tint + 1)
        for _ in range(_STEPS):
            contrast, *motions = (template.steering @ (view @ tint).ravel()).tolist()
            if contrast < _LEAST_CONTRAST / 2:
                return None
            x, y, wider, taller, turn = (-motion / contrast for motion in motions)
            widening = abs(wider) * template.middle.real
            if abs(x) + abs(y) + widening + (abs(taller) + abs(turn)) * reach < _SETTLED:
                break
            pose = _Pose(
                pose.centre + pose.right * x + pose.down * y,
                pose.right * (1 + wider) * (1 + 1j * turn),
                pose.down * (1 + taller) * (1 + 1j * turn),
            )
            changes = abs(pose.right / pose.down), abs(pose.down / start.down)
            if not all(1 / _MOST_STRETCH < change < _MOST_STRETCH for change in changes):
                return None
            view = self._view(template, pose)
        return self._compare(template, pose, tint, view)

    def _compare(
        self, template: Template, pose: _Pose, tint: Plane, view: Plane
    ) -> Sighting | None:
        basis, solver = template.looks
        colours = view[template.near]
        # A letter's hairline falls unevenly on so few pixels, and no rival asks for the detail.
        values = colours @ tint if template.rivals else blurred(view @ tint, 0.8)[template.near]
        unexplained, spread = values - (solver @ values) @ basis, values - values.mean()
        likeness = 1 - float(unexplained @ unexplained / (spread @ spread + 1))
        ink_colour, ground_colour = (template.core_and_rim @ colours).astype(float)
        ground = float(ground_colour @ tint)
        contrast = float(ink_colour @ tint) - ground
        if likeness < _RESEMBLES or contrast < _LEAST_CONTRAST:
            return None
        errors = np.zeros(template.ink.shape, np.float32)
        errors[template.near] = unexplained
        blemish = float(np.abs(blurred(errors, 1.0)).max()) / contrast
        clear = likeness >= _CLEAR and blemish <= _WORST_BLEMISH
        if clear and template.rivals:
            clear = self._stray(template, pose, tint, ground) <= _MOST_STRAY * contrast
        rows, columns = template.ink.shape
        return Sighting(
            template.label,
            pose.centre / self.density,
            -pose.down / abs(pose.down),
            abs(pose.right) * columns / self.density,
            abs(pose.down) * rows / self.density,
            likeness,
            clear,
            ink_colour,
            ground_colour,
        )

    def _stray(self, template: Template, pose: _Pose, tint: Plane, ground: float) -> float:
        """The most ink that lies where a rival has a stroke and this glyph has none."""
        side, blanks = template.blanks
        if not len(blanks):
            return 0.0
        ink = self._view(template, pose, side) @ tint - ground
        ink -= np.maximum(ink.min(axis=0), 0)  # a rule or a frame that runs past is no stroke
        return float((blanks @ np.abs(ink).ravel()).max())


def _placed(
    template: Template, anchor: complex, seen: complex, step: complex
) -> tuple[Template, _Pose]:
    """The pose that puts the template's `anchor` at `seen`, with a pixel to the right as `step`."""
    seen, step = complex(seen), complex(step)
    askew = (phase(step) + np.pi / 4) % (np.pi / 2) - np.pi / 4
    if abs(askew) < _SQUARE:
        step *= rect(1, -askew)
    return template, _Pose(seen + (template.middle - complex(anchor)) * step, step, step * 1j)
