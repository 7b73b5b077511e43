"""A drawing as a stack of layers, the first at the bottom."""

from __future__ import annotations

import enum
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from deckgen.artwork.geometry import enclosing, is_rectangle, overlap, with_area
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline

Colour = tuple[int, int, int]

GOLD_KEY = (0xC1, 0x9A, 0x45)  # marks the accent in a file, whatever ink then prints it
# These two mark a picture's relief. They must be exact, so that no other file is shaded by chance.
SHADE_KEY = (0x5A, 0x0B, 0x0D)
LIGHT_KEY = (0xE6, 0xCD, 0x8C)
WHITE_FROM = 230  # in every channel, of 255
GOLD_TOLERANCE = 12  # in each channel: enough for a trip through CMYK or a colour picker
LIGHT_FROM = 150  # in lightness, of 255: a page of such a colour is a background
LUMA = (0.3, 0.59, 0.11)  # what red, green and blue add to lightness
_ROUNDING = 0.001


def lightness(colour: Colour) -> int:
    """From 0 to 255."""
    return round(sum(weight * level for weight, level in zip(LUMA, colour, strict=True)))


class Paint(enum.Enum):
    INK = enum.auto()
    ACCENT = enum.auto()
    WHITE = enum.auto()
    GLAZE = enum.auto()  # accent that leaves the ink beneath it showing

    @classmethod
    def of(cls, colour: Colour) -> Paint:
        if min(colour) >= WHITE_FROM:
            return cls.WHITE
        off_gold = max(abs(ours - gold) for ours, gold in zip(colour, GOLD_KEY, strict=True))
        return cls.ACCENT if off_gold <= GOLD_TOLERANCE else cls.INK


@dataclass(frozen=True, eq=False)
class Region:
    """What lies inside an outline and inside every one of its clips."""

    outline: Outline
    even_odd: bool = False
    clips: tuple[Clip, ...] = ()

    @cached_property
    def hull(self) -> Box | None:
        """A box that holds the region, perhaps loosely; None if it is certainly empty."""
        box = with_area(self.outline.bounds)
        for clip in self.clips:
            box = overlap(box, clip.hull)
        return box


@dataclass(frozen=True, eq=False)
class Clip:
    """The union of some regions."""

    parts: tuple[Region, ...]
    slack: float = _ROUNDING  # of a shape's size: an overhang not worth cutting off

    @cached_property
    def hull(self) -> Box | None:
        return enclosing([part.hull for part in self.parts])

    @cached_property
    def is_box(self) -> bool:
        """Whether it is just its hull, as pages and frames are."""
        if len(self.parts) != 1 or self.parts[0].clips:
            return False
        return is_rectangle(self.parts[0].outline)

    def spares(self, box: Box) -> bool:
        """Whether it cuts nothing from what lies in `box`, or no more than its slack."""
        kept = overlap(box, self.hull) if self.is_box else None
        return (
            kept is not None
            and overlap(box, kept.grown(self.slack * min(kept.width, kept.height))) == box
        )


class Layer(NamedTuple):
    region: Region
    colour: Colour
    opacity: float = 1
    gradient: bool = False  # if so, `colour` is its average


class Plates(NamedTuple):
    """The two inks of a finished picture, at any scale."""

    ink: Outline
    accent: Outline


class Relief(NamedTuple):
    """The tones that model a picture's two plates, at their scale."""

    silhouette: Outline  # both plates as one
    shade: Outline  # the part of the ink that prints in its dark shade
    light: Outline  # the part of the accent that prints in its light tint


class Separated(NamedTuple):
    plates: Plates
    notices: tuple[str, ...] = ()  # each ends a sentence that starts with the picture's name
    relief: Relief | None = None
