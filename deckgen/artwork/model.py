"""A picture reduced to two flat layers."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Stamp

ARTWORK_SIZE = 100.0
RICH_CUT_FROM = 16.0  # mm on the longer side: below it, a picture's bolder cut prints
_SQUARE = Box.centred(ARTWORK_SIZE, ARTWORK_SIZE).grown(1)  # holds any picture, unmeasured


@dataclass(frozen=True, eq=False)
class Artwork:
    """Centred on the origin, `ARTWORK_SIZE` on its longer side, filled by the nonzero rule.

    White is already cut out of both layers, and neither covers the other.
    """

    name: str  # the catalogue's name, or the file's stem
    ink: Outline
    accent: Outline
    built_in: bool = False
    notices: tuple[str, ...] = ()  # sentences on how the print differs from the file
    small: Artwork | None = None  # a bolder cut of the same picture
    faces_left: bool = False  # it faces or leans to the left, and may be mirrored to meet another

    def cut_for(self, size: float) -> Artwork:
        """The drawing to print when the longer side measures `size` mm."""
        return self.small if self.small and size < RICH_CUT_FROM else self

    @cached_property
    def bounds(self) -> Box:
        return (self.ink + self.accent).bounds

    @cached_property
    def stamp(self) -> Stamp:
        """The picture in the ink of whoever places it, with its accent."""
        layers = (Fill(self.accent, Role.ACCENT), Fill(self.ink))
        return Stamp(tuple(layer for layer in layers if layer.outline), _SQUARE)
