"""A picture reduced to two flat layers, and the tones that may model them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from deckgen.artwork.layers import Relief
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stamp
from deckgen.game.deck import Colour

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
    relief: Relief | None = None

    def cut_for(self, size: float) -> Artwork:
        """The drawing to print when the longer side measures `size` mm."""
        return self.small if self.small and size < RICH_CUT_FROM else self

    @cached_property
    def edges(self) -> Outline:
        """Contours that take in all of the picture."""
        return self.relief.silhouette if self.relief else self.ink + self.accent

    @cached_property
    def bounds(self) -> Box:
        return self.edges.bounds

    @cached_property
    def stamp(self) -> Stamp:
        """The picture in the ink of whoever places it, with its accent but not its shade."""
        accent = Fill(self.accent, Role.ACCENT)
        if not self.relief:
            return _stamp(accent, Fill(self.ink))
        # Laid one on another, the tones leave no seam of paper between them.
        return _stamp(Fill(self.edges), accent, Fill(self.relief.light, Role.ACCENT_LIGHT))

    @cached_property
    def shade(self) -> Stamp | None:
        """What goes over `stamp`, in a darker ink that whoever places it names."""
        return _stamp(Fill(self.relief.shade)) if self.relief and self.relief.shade else None

    def in_suit(self, colour: Colour) -> Group:
        """The whole picture, as it prints on a card of that colour."""
        shade = (Group((self.shade,), ink=Role.dark_suit(colour)),) if self.shade else ()
        return Group((self.stamp, *shade), ink=Role.suit(colour))


def _stamp(*layers: Fill) -> Stamp:
    return Stamp(tuple(layer for layer in layers if layer.outline), _SQUARE)
