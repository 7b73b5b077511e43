"""A font's glyphs as small pictures, with the parts by which each can be spotted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import combinations

import numpy as np
from PIL import Image

from deckgen.validate.model.glyphs import Font, Glyph
from deckgen.validate.model.surface import Mask
from deckgen.validate.vision.glyph_parts import Parts, Plane, Points, blurred, describe, patches
from deckgen.validate.vision.runs import Ints

NUMERAL_HEIGHT, LETTER_HEIGHT = 40, 22  # pixels of a template: a stroke is two or three wide
_MARGIN = 4  # pixels of ground round the ink
_FINE = 3  # times as fine as a template, its outline is filled
_MOST_WIDTH = 12  # heights; a wider glyph is drawn smaller
_MAIN_PART = 0.4  # of a glyph's largest part: smaller ones, such as dots, say too little
_CONTAINED = 0.7  # share of a numeral that a rival must cover, to be mistaken for it
_LEAST_DIFFERENCE = 0.03  # of a numeral's ink: less is no stroke, but a rounding
_WHOLE_DIGIT = 0.4  # of a numeral's ink: more, beside it, is another digit and not a dot
_ROUND, _SLIM = 1.25, 1.7  # slimness below which a part's axis is anywhere, and above which sure
_TURN = np.pi / 12  # between the angles at which a round part is tried


@dataclass(eq=False)
class Template:
    """`label` is a numeral's rank, or a letter's place in the inscription."""

    label: int
    fine: Mask
    rivals: Sequence["Template"] = field(default=(), repr=False)

    @cached_property
    def ink(self) -> Plane:
        return np.asarray(Image.fromarray(self.fine.astype(np.float32)).reduce(_FINE))

    @cached_property
    def area(self) -> float:
        return float(self.ink.sum())

    @cached_property
    def middle(self) -> complex:
        return complex(*self.ink.shape[::-1]) / 2

    @cached_property
    def soft(self) -> Plane:
        return blurred(self.ink, 1.0)

    @cached_property
    def near(self) -> Mask:
        """The ink and the ground just round it, where nothing else is expected."""
        return blurred(self.ink, 1.5) > 0.03

    @cached_property
    def signal(self) -> Plane:
        """`soft` within `near`, with no mean and unit length."""
        values = self.soft[self.near] - self.soft[self.near].mean()
        return np.asarray(values / np.linalg.norm(values))

    @cached_property
    def probes(self) -> tuple[Points, Plane]:
        """Some places in `near`, from the middle, and `signal` there: enough for a first look."""
        y, x = np.nonzero(self.near)
        chosen = (x + y) % 2 == 0
        values = self.signal[chosen] - self.signal[chosen].mean()
        places = (x + 0.5 + 1j * (y + 0.5))[chosen] - self.middle
        return places, values / np.linalg.norm(values)

    @cached_property
    def core_and_rim(self) -> Plane:
        """The weights of a mean, within `near`, over the strokes' middles and over the ground."""
        soft = self.soft[self.near]
        masks = np.array([soft > 0.8 * soft.max(), soft < 0.05], np.float32)
        return np.asarray(masks / masks.sum(axis=1, keepdims=True))

    @cached_property
    def steering(self) -> Plane:
        """Takes a view to its contrast, then its shifts, growths and turn, times that contrast."""
        soft = blurred(self.ink, 1.4)
        down, across = np.gradient(soft)
        y, x = np.indices(soft.shape) + 0.5
        x, y = x - self.middle.real, y - self.middle.imag
        motions = across, down, across * x, down * y, down * x - across * y
        basis = np.stack([soft, *motions, np.ones_like(soft), blurred(soft, 1.5) - soft])
        rows = np.zeros(basis.shape, np.float32)
        rows[:, self.near] = _solver(basis[:, self.near])
        return blurred(rows[:6], 1.0).reshape(6, -1)

    @cached_property
    def looks(self) -> tuple[Plane, Plane]:
        """Pictures that mix to the glyph however blurred or bold, and the solver for the mix."""
        bold = np.minimum(3 * blurred(self.ink, 0.7), 1)
        pictures = np.ones_like(bold), self.ink, self.soft, blurred(self.ink, 2.0), bold
        basis = np.stack([picture[self.near] for picture in pictures])
        return basis, _solver(basis)

    @cached_property
    def blanks(self) -> tuple[int, Plane]:
        """Where each rival has ink that this glyph lacks, as the weights of a mean.

        They are wider than the template by the returned number of columns on each side.
        """
        rows, columns = self.ink.shape
        placed = [(rival, at) for rival in self.rivals for at in _coverings(self, rival)]
        side = max([0, *(max(-at, at + rival.ink.shape[1] - columns) for rival, at in placed)])
        extra = np.zeros((len(placed), rows, columns + 2 * side), np.float32)
        for plane, (rival, at) in zip(extra, placed, strict=True):
            plane[:, side + at : side + at + rival.ink.shape[1]] = rival.ink > 0.6
        extra[:, :, side : side + columns] *= self.soft < 0.08
        areas = extra.sum(axis=(1, 2))
        kept = areas > _LEAST_DIFFERENCE * self.area
        weights = extra[kept] / areas[kept, None, None]
        # A second digit lies far out, where ornament may: it must stand out from what is round it.
        outside = 1 - weights[:, :, side : side + columns].sum(axis=(1, 2))
        for index in np.flatnonzero((areas[kept] > _WHOLE_DIGIT * self.area) & (outside > 0.5)):
            rim = (blurred(extra[kept][index], 1.5) > 0.05) & (weights[index] == 0)
            weights[index] = (weights[index] - rim / rim.sum()) / 2
        return side, weights.reshape(-1, rows * (columns + 2 * side))


def _solver(basis: Plane) -> Plane:
    rows = basis.astype(float)
    return np.asarray(np.linalg.pinv(rows @ rows.T, hermitian=True) @ rows, np.float32)


def _coverings(glyph: Template, rival: Template) -> list[int]:
    """The columns of `glyph` at which `rival` may start, so as to cover most of it."""
    if rival is glyph:
        return []
    products = glyph.ink.T @ np.minimum(2 * rival.soft, 1)
    columns, last = products.shape[0], products.shape[1] - 1
    starts = np.arange(last, last + columns)[:, None] - np.arange(last + 1)
    shares = (np.bincount(starts.ravel(), products.ravel()) / glyph.area).tolist()
    return [
        at - last
        for at in range(1, len(shares) - 1)
        if shares[at] >= max(_CONTAINED, shares[at - 1]) and shares[at] > shares[at + 1]
    ]


@dataclass(frozen=True, slots=True, eq=False)
class Anchors:
    """Parts of templates, in their pixels, with each at the angles that it may be seen at."""

    parts: Parts
    templates: list[Template]
    heights: Ints  # of those templates


def _anchors(found: Sequence[tuple[Template, Points]]) -> Anchors | None:
    """None if the glyphs are too fine to leave any ink at this size."""

    def described(sets: Sequence[Points], turns: Points | None = None) -> Parts:
        owners = np.repeat(np.arange(len(sets)), [len(points) for points in sets])
        return describe(np.concatenate(sets) / _FINE, owners, turns)

    # Every other pixel describes a part as well as all of them.
    halves = [(each, points[(points.real + points.imag) % 2 == 1]) for each, points in found]
    found = [(each, points) for each, points in halves if len(points) > _FINE**2]
    if not found:
        return None
    sets = [points for _, points in found]
    rows, angles = [], []
    for index, slimness in enumerate(described(sets).slimness):
        steps = range(-6, 6) if slimness < _ROUND else range(-1, 2) if slimness < _SLIM else [0]
        rows += [index] * len(steps)
        angles += [step * _TURN for step in steps]
    turns = np.exp(1j * np.array(angles))
    parts = described([sets[row] for row in rows], turns)
    axis = parts.axis / turns
    both_ways = Parts(
        np.tile(parts.centre, 2),
        np.concatenate([axis, -axis]),
        np.tile(parts.slimness, 2),
        np.concatenate([parts.shape, parts.shape[:, ::-1]]),
    )
    templates = [found[row][0] for row in rows] * 2
    return Anchors(both_ways, templates, np.array([len(each.ink) for each in templates]))


def _main_parts(fine: Mask) -> Iterator[Points]:
    """Each large part of a glyph, and all of it, as when ink has spread."""
    points, owners = patches(fine, 0, np.inf)
    areas: Ints = np.bincount(owners)
    for owner in np.flatnonzero(areas >= _MAIN_PART * areas.max(initial=0)):
        yield points[owners == owner]
    if len(areas) > 1:
        yield points


def _bounds(glyphs: Sequence[Glyph]) -> tuple[float, float, float, float]:
    xs, ys = zip(
        *(point for glyph in glyphs for contour in glyph for point in contour), strict=True
    )
    return min(xs), min(ys), max(xs), max(ys)


def _scale(glyphs: Sequence[Glyph], height: int) -> float:
    left, top, right, bottom = _bounds(glyphs)
    return height / max(bottom - top, (right - left) / _MOST_WIDTH)


def _filled(glyph: Glyph, bounds: Sequence[float], scale: float) -> Mask:
    """The glyph within `bounds` and a margin, at `_FINE` times `scale` pixels to its unit."""
    corner, far = np.reshape(bounds, (2, 2))
    columns, rows = (np.ceil((far - corner) * scale).astype(int) + 2 * _MARGIN) * _FINE
    contours = [((np.array(contour) - corner) * scale + _MARGIN) * _FINE for contour in glyph]
    x, y = np.concatenate(contours).T
    next_x, next_y = np.concatenate([np.roll(points, -1, axis=0) for points in contours]).T
    # An edge that crosses a row of pixels changes the winding of all those to its right.
    middles = np.arange(rows)[:, None] + 0.5
    row, edge = np.nonzero((y <= middles) != (next_y <= middles))
    rise = (next_y - y)[edge]
    crossing = x[edge] + (next_x - x)[edge] * (row + 0.5 - y[edge]) / rise
    changes = np.zeros((rows, columns), np.int16)
    np.add.at(changes, (row, crossing.round().astype(np.intp)), np.sign(rise).astype(np.int16))
    return np.asarray(changes.cumsum(axis=1) != 0)


@lru_cache(maxsize=4)
def numerals(fonts: tuple[Font, ...]) -> Anchors | None:
    templates = []
    for font in fonts:
        _, top, _, bottom = _bounds(font.numerals)
        scale, family = _scale(font.numerals, NUMERAL_HEIGHT), list[Template]()
        for rank, glyph in enumerate(font.numerals, 1):
            left, _, right, _ = _bounds([glyph])
            family.append(Template(rank, _filled(glyph, (left, top, right, bottom), scale), family))
        templates += family
    return _anchors([(each, part) for each in templates for part in _main_parts(each.fine)])


@lru_cache(maxsize=4)
def words(fonts: tuple[Font, ...]) -> Anchors | None:
    """The inscription as the font sets it, spotted by a letter or by several that run together."""
    found = []
    for font in fonts:
        bounds, scale = _bounds(font.inscription), _scale(font.inscription, LETTER_HEIGHT)
        masks = [_filled(letter, bounds, scale) for letter in font.inscription]
        word = Template(0, np.logical_or.reduce(masks))
        found += [(word, part) for mask in masks for part in _main_parts(mask)]
        for first, last in combinations(range(len(masks)), 2):
            run = np.logical_or.reduce(masks[first : last + 1])
            found.append((word, patches(run, 0, np.inf)[0]))
    return _anchors(found)


@lru_cache(maxsize=4)
def letters(fonts: tuple[Font, ...]) -> Anchors | None:
    """The inscription's letters one by one, for a word that is spaced out or bent."""
    templates = [
        Template(place, _filled(letter, _bounds([letter]), _scale(font.inscription, LETTER_HEIGHT)))
        for font in fonts
        for place, letter in enumerate(font.inscription)
    ]
    return _anchors([(each, part) for each in templates for part in _main_parts(each.fine)])
