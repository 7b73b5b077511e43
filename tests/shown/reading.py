"""Read a printed card from its pixels, as a player would.

Nothing here imports deckgen. Signs are drawn from the font files by FreeType and looked for at
any size and place, so the art can change without a change here.
"""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import cv2
import fontpkg_spectral
import numpy as np
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

ROOT = Path(__file__).parents[2]
POLARISIAN = ROOT / "fonts" / "Polarisian-Regular.ttf"
SPECTRAL = next(Path(fontpkg_spectral.__file__).parent.rglob("Spectral-SemiBold.ttf"))
PIXELS_PER_MM = 12

NUMERAL = (5, 20)  # the least and greatest height, in mm

# Likeness is the ink that two pictures share over the ink that they cover together.
SAME_SIGN = 0.66  # the smallest signs score over 0.72, and ornaments under 0.58
SAME_PROPORTIONS = 0.2  # the log of the ratio of two aspects
_COMPARED = (64, 64)  # pixels
_EM = 240  # pixels


@dataclass(frozen=True, eq=False)
class Component:
    """Connected pixels, cropped, and the place of their top left corner."""

    left: int
    top: int
    mask: np.ndarray

    @property
    def width(self):
        return self.mask.shape[1]

    @property
    def height(self):
        return self.mask.shape[0]

    @cached_property
    def _moments(self):
        return cv2.moments(self.mask.view(np.uint8), binaryImage=True)

    @cached_property
    def centre(self):
        """The centroid, as x and y."""
        area, x, y = (self._moments[name] for name in ("m00", "m10", "m01"))
        return np.array((self.left + x / area, self.top + y / area)) + 0.5

    @cached_property
    def spread(self):
        """The ink's standard deviation across and down, which a lost tip hardly changes."""
        area, across, down = (self._moments[name] for name in ("m00", "mu20", "mu02"))
        return np.sqrt(np.array((across, down)) / area + 1 / 12)


class Ink:
    """A picture in one ink: a card, a part of one, or a sign to look for."""

    def __init__(self, mask, pixels_per_mm=PIXELS_PER_MM):
        # Pillow gives masks whose true is 255, and OpenCV would see that.
        self.mask, self.pixels_per_mm = mask.view(np.uint8) > 0, pixels_per_mm

    @cached_property
    def image(self):
        return Image.fromarray(self.mask).convert("L")

    @cached_property
    def thumbnail(self):
        return np.asarray(self.image.resize(_COMPARED, Image.BOX))

    @cached_property
    def components(self):
        """Largest first. Pixels that touch at a corner are connected."""
        return self.larger_than(0)

    def larger_than(self, diagonal):
        """The components whose boxes have a longer diagonal, in pixels. Largest first."""
        levels = np.ascontiguousarray(self.mask).view(np.uint8)
        contours, nesting = cv2.findContours(levels, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
        found = []
        for index, contour in enumerate(contours):
            left, top, width, height = cv2.boundingRect(contour)
            is_hole = nesting[0, index, 3] >= 0
            if not is_hole and math.hypot(width, height) > diagonal:
                patch = levels[top : top + height, left : left + width].copy()
                x, y = contour[0, 0].tolist()
                cv2.floodFill(patch, None, (x - left, y - top), 2, flags=8)
                found.append(Component(left, top, patch == 2))
        return sorted(found, key=lambda each: (-np.count_nonzero(each.mask), each.top, each.left))

    def part(self, *box):
        """The ink between a left, top, right and bottom, in mm from the top left corner."""
        left, top, right, bottom = (round(side * self.pixels_per_mm) for side in box)
        return Ink(self.mask[top:bottom, left:right], self.pixels_per_mm)

    def turned(self):
        return Ink(self.mask[::-1, ::-1], self.pixels_per_mm)

    def find(self, sign, heights):
        """Where the sign stands upright, best first, with its largest part `heights` mm high.

        That part is laid on each component of its proportions, and the whole sign is compared.
        """
        anchor = sign.components[0]
        least, most = (height * self.pixels_per_mm for height in heights)
        found = []
        for each in self.components:
            if not least <= each.height <= most:
                continue
            scale = each.spread / anchor.spread
            if abs(np.log(scale[0] / scale[1])) > SAME_PROPORTIONS:
                continue
            corner = each.centre - anchor.centre * scale
            box = (*corner, *(corner + scale * sign.image.size))
            seen = self.image.transform(_COMPARED, Image.EXTENT, box, Image.BILINEAR)
            score = likeness(sign.thumbnail, np.asarray(seen))
            if score >= SAME_SIGN:
                found.append(Match(score, box, each))
        return sorted(found, key=lambda match: -match.likeness)

    def read(self, signs, heights):
        """The name and match of each sign that is here, from left to right."""
        best = {}
        for name, sign in signs.items():
            for match in self.find(sign, heights):
                if match.anchor not in best or match.likeness > best[match.anchor][1].likeness:
                    best[match.anchor] = name, match
        return sorted(best.values(), key=lambda pair: pair[1].anchor.left)


@dataclass(frozen=True)
class Match:
    likeness: float
    box: tuple
    anchor: Component


def likeness(first, second):
    return np.minimum(first, second).sum() / np.maximum(first, second).sum()


def _cropped(masks):
    """The masks, all cut to the box that holds their ink."""
    rows, columns = np.nonzero(np.any(masks, axis=0))
    return [Ink(m[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]) for m in masks]


def _glyph(font, character):
    image = Image.new("L", (2 * _EM, 2 * _EM))
    face = ImageFont.truetype(font, _EM)
    ImageDraw.Draw(image).text((_EM / 2, 1.5 * _EM), character, 255, face, anchor="ls")
    return np.asarray(image) > 127


@cache
def numerals():
    """1 to 12 in one common box, so that a moon too many counts against a match."""
    masks = [_glyph(POLARISIAN, character) for character in "123456789\ue00a\ue00b\ue00c"]
    return dict(enumerate(_cropped(masks), start=1))


@cache
def characters(font, text):
    return {character: _cropped([_glyph(font, character)])[0] for character in text}


def polygon(points):
    """A sign from corners that lie between 0 and 100."""
    image = Image.new("1", (400, 400))
    ImageDraw.Draw(image).polygon([(4 * x, 4 * y) for x, y in points], 1)
    return _cropped([np.asarray(image)])[0]


def suit_ink(picture, pixels_per_mm=PIXELS_PER_MM):
    """What is printed in the card's colour: dark, and not the accent's yellow."""
    red, green, blue = (np.asarray(band, np.int16) for band in picture.convert("RGB").split())
    yellow = (red > green) & (green - blue > 30)
    return Ink((np.minimum(red, green) < 160) & ~yellow, pixels_per_mm)


def light_ink(picture, pixels_per_mm=PIXELS_PER_MM):
    """What is reversed out of the card's colour."""
    return Ink(np.asarray(picture.convert("L")) > 140, pixels_per_mm)


def colour_name(picture):
    """Red, green or mauve, by the mean of a picture's ink."""
    small = picture.convert("RGB").resize((126, 186), Image.NEAREST)
    red, green, blue = np.asarray(small)[suit_ink(small).mask].mean(axis=0)
    return "green" if green > red else "mauve" if blue > 0.7 * red else "red"


def shape_name(component):
    """Ring, triangle or lozenge, by how wide the top, middle and foot are, and by the hole."""
    mask = component.mask
    rows = (np.flatnonzero(mask[round(at * (len(mask) - 1))]) for at in (0.15, 0.5, 0.85))
    top, middle, foot = (row[-1] - row[0] + 1 for row in rows)
    if top < middle < foot:
        return "triangle"
    if max(top, foot) < middle / 2:
        return "lozenge"
    is_hollow = not mask[component.height // 2, component.width // 2]
    return "ring" if is_hollow and abs(component.width / component.height - 1) < 0.1 else None


def pdf_pictures(path, numbers, pixels_per_mm=PIXELS_PER_MM):
    """These pages, counted from 0, each cut to its TrimBox if it has one."""
    with pypdfium2.PdfDocument(path) as document:
        for number in numbers:
            page = document[number]
            page.set_cropbox(*page.get_trimbox())
            yield page.render(scale=pixels_per_mm * 25.4 / 72).to_pil()
