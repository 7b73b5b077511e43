"""The back: four enamelled wings and two lotuses, round a seal that bears the symbol."""

from functools import lru_cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, BackInks, in_back_inks, layers_on_back
from deckgen.cards.frame import FRAME
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, star
from deckgen.cards.styles.modern.enamel import Pens, Tones
from deckgen.cards.styles.modern.grille import grille
from deckgen.cards.styles.modern.medallion import SEAL, medallion
from deckgen.cards.styles.modern.sky import moved, starred_rules
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# A figure with no frame is placed smaller. Unless it has labels, there is room to make that up.
_UNFRAMED = 1.24

# In mm.
_LINE, _LINE_REDUCED = 0.3, 0.365
_ROOM = SEAL - 0.3  # the radius that the seal's pictures may fill
_PICTURE = _ROOM / 2 - 0.1  # the radius of one of a pair
_ROSETTE = 17.4  # its width
_WORDMARK_ROOM = (29, 6.5)
_LABEL_AT = (0, -37.0)  # a wordmark's label lies beyond the wings, over a lotus in bud

_ROSETTES = ("clover",)  # symbols whose upper half makes a rosette when it is turned

_DARK, _GOLD, _LIGHT, _BARE = Role.GROUND, Role.ACCENT, Role.ACCENT_LIGHT, Role.GROUND_LIGHT
_ON_WASH = Pens(
    enamel=Tones(Role.GROUND_MID, _DARK, rim=_LIGHT),
    gilt=Tones(_LIGHT, _GOLD),
    pale=Tones(Role.ACCENT_PALE, _LIGHT),
    keyline=_DARK,
    band=_DARK,
    inlay=_DARK,
    pearl=Role.ACCENT_PALE,
    seal=Role.ACCENT_PALE,
    width=_LINE,
    pleats=Tones(Role.PAPER, _LIGHT),
)
_LEAN = Pens(
    enamel=Tones(_DARK, _DARK, rim=_BARE),
    gilt=Tones(_BARE, _BARE),
    pale=Tones(_BARE, _BARE),
    keyline=_GOLD,
    band=_GOLD,
    inlay=_GOLD,
    pearl=_BARE,
    seal=_BARE,
    width=_LINE,
)
_ON_DARK = _ON_WASH._replace(inlay=Role.GROUND_MID, seal=_DARK, width=LINE, pleats=None)


def _pair(picture: Shape) -> Group:
    """A picture both ways up in the seal, between two stars."""
    beside = Fill(moved(star(4.4), (3.4 - _ROOM, 0)), Role.ACCENT)
    return both_ways((place(picture, (0, -_ROOM / 2)), beside), FRAME)


class Figure(NamedTuple):
    """The back's whole figure."""

    inks: BackInks
    framed: bool  # in a border of its own
    lean: bool  # with little solid ink

    @lru_cache(maxsize=32)  # noqa: B019  # a figure is a small value
    def drawn(self, symbol: Artwork, logo: Artwork | None) -> Group:
        """A logo takes the place of the symbol, but a wordmark lies across each end."""
        inks, wordmark = self.inks, logo if logo and is_wordmark(logo) else None
        pens = (_LEAN if self.lean else _ON_WASH) if inks.is_light else _ON_DARK
        if wordmark and not self.framed:
            pens = pens._replace(width=_LINE_REDUCED)
        shapes: list[Shape] = [grille(pens, self.framed), medallion(pens, not wordmark)]
        if logo and not wordmark:
            shapes.append(_pair(logo_in_circle(logo, inks, _PICTURE)))
        elif symbol.built_in and symbol.name in _ROSETTES:
            shapes.append(self._rosette(symbol))
        else:
            shapes.append(_pair(in_back_inks(symbol, inks, _PICTURE)))
        if wordmark:
            shapes.append(both_ways((self._label(wordmark),), FRAME))
        figure = Group(tuple(shapes), ink=inks.figure if inks.is_light else inks.highlight)
        return figure if self.framed or wordmark else place(figure, scale=_UNFRAMED)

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
        return place(Group(shapes), _LABEL_AT)


def edging() -> Group:
    """A star between rules across each end of a back that bears a maker's motif."""
    return both_ways((place(starred_rules(0, 21), (0, -38.4)),), FRAME)
