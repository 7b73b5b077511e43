"""The back: a sun on a stepped plate among gilt feathers, round a seal that bears the symbol."""

from functools import lru_cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import BackInks, in_back_inks, layers_on_back
from deckgen.cards.frame import FRAME
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.grille import grille
from deckgen.cards.styles.modern.medallion import SEAL, Pens, medallion
from deckgen.cards.styles.modern.sky import moved, starred_rules
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
_FINE, _FINE_UNFRAMED = 0.28, 0.35  # a figure with no frame is drawn smaller
_ROOM = SEAL - 0.4  # the radius that the seal's pictures may fill
_PICTURE = _ROOM / 2 - 0.15  # the radius of one of a pair
_ROSETTE = 17.4  # its width
_WORDMARK_ROOM = (29, 6.5)
_LABEL_REACH = 38.2  # from the centre to a wordmark's label's far edge, which hides the plate's tip

_ROSETTES = ("clover",)  # symbols whose upper half makes a rosette when it is turned


def _pair(picture: Shape) -> Group:
    """A picture both ways up in the seal, between two stars."""
    beside = Fill(moved(star(4.4), (3.4 - _ROOM, 0)), Role.ACCENT)
    return both_ways((place(picture, (0, -_ROOM / 2)), beside), FRAME)


class Figure(NamedTuple):
    """The back's whole figure."""

    inks: BackInks
    framed: bool  # in a border, or else among rays
    lean: bool  # in outline, on a paler field

    @lru_cache(maxsize=32)  # noqa: B019  # a figure is a small value
    def drawn(self, symbol: Artwork, logo: Artwork | None) -> Group:
        """A logo takes the place of the symbol, but a wordmark lies across each end."""
        inks, wordmark = self.inks, logo if logo and is_wordmark(logo) else None
        shapes: list[Shape] = [grille(self._pens, self.framed), medallion(self._pens)]
        if logo and not wordmark:
            shapes.append(_pair(logo_in_circle(logo, inks, _PICTURE)))
        elif symbol.built_in and symbol.name in _ROSETTES:
            shapes.append(self._rosette(symbol))
        else:
            shapes.append(_pair(in_back_inks(symbol, inks, _PICTURE)))
        if wordmark:
            shapes.append(both_ways((self._label(wordmark),), FRAME))
        return Group(tuple(shapes), ink=inks.figure if inks.is_light else inks.highlight)

    @property
    def _pens(self) -> Pens:
        ground, width = self.inks.ground, _FINE if self.framed else _FINE_UNFRAMED
        if not self.inks.is_light:
            return Pens(ground, Role.ACCENT, ground, Role.PAPER, Role.ACCENT, width)
        if self.lean:
            return Pens(ground, Role.GROUND, ground, Role.GROUND, Role.ACCENT_LIGHT, width)
        return Pens(ground, Role.GROUND, Role.GROUND, ground, Role.ACCENT, width)

    def _rosette(self, symbol: Artwork) -> Group:
        """Its upper half both ways. The leaves span a square, whose middle is the hub."""
        half = symbol.bounds.width / 2
        upper = rectangle(Box(-60, -60, 60, 0.6))  # a little past the middle, so that no seam shows

        def plate(layer: Fill) -> Group:
            centred = place(layer, (0, -symbol.bounds.top - half))
            return both_ways((Group((centred,), clip=upper),), Box.centred(120, 120))

        plates = tuple(map(plate, layers_on_back(symbol, self.inks)))
        return place(Group(plates), scale=_ROSETTE / 2 / half)

    def _label(self, logo: Artwork) -> Group:
        inks = self.inks
        room = fitted(logo, Box.centred(*_WORDMARK_ROOM))
        label = Box.centred(room.width + room.height + 1, room.height + 3)
        edge = rectangle(label, label.height / 2)
        shapes = (
            Fill(edge, inks.ground),
            Stroke(edge, 0.5, inks.figure),
            logo_in(logo, inks, room),
        )
        return place(Group(shapes), (0, label.height / 2 - _LABEL_REACH))


def edging() -> Group:
    """A star between rules across each end of a back that bears a maker's motif."""
    return both_ways((place(starred_rules(0, 21), (0, -38.4)),), FRAME)
