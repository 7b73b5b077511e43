"""The back: a faceted sun round a seal that bears the symbol, on a cartouche like the faces'."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, BackInks, in_back_inks
from deckgen.cards.frame import FRAME
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, in_each_quarter, ray, star
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.scales import scales, stepped_frame
from deckgen.cards.styles.modern.sky import (
    ORIGIN,
    beam,
    moved,
    pearls,
    starred_rules,
)
from deckgen.drawing.figures import circle, joined, polygon, rectangle
from deckgen.drawing.geometry import Box, Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
_RADIUS = 18.5  # of the cartouche's round middle
_SPIRE = ((0, 34), (4.1, 30.2), (4.1, 26.1), (7, 26.1), (7, 21.2), (10.3, 21.2))
_CARTOUCHE = Profile.through(
    *_SPIRE, (10.3, math.sqrt(_RADIUS**2 - 10.3**2)), (_RADIUS, 0, _RADIUS)
)
_MARGIN = 2.0  # from the cartouche to the outside of the line round it
_SEAL, _PEARLS, _SUN_FROM = 11.7, 12.45, 13.2  # radii
_ROOM = 11.2  # the radius that the seal's pictures may fill
_PICTURE = _ROOM / 2 - 0.15  # the radius of one of a pair
_ROSETTE = 18.2  # its width
_WORDMARK_ROOM = (29, 6.5)
_LABEL_REACH = 38.0  # from the centre to a wordmark's label's far edge, which hides the spire's tip
_GLORY = (25.2, 41.0)  # how far across and up the rays reach where there is no frame
_SHORTEST_RAY = 1.5  # at the sides: among the long rays at the ends, twice this is still a stub
_RHYTHM = (1, 0.6, 0.78, 0.6)  # the share of its room that each of those rays takes

# The lengths of the sun's rays, 15° apart from the top to the side, and of those between them.
_POINTS = (32.6, 25.4, 19.7, 17.7, 17.7, 17.7, 17.7)
_NEEDLES = (26.5, 21.6)

_ROSETTES = ("clover",)  # symbols whose upper half makes a rosette when it is turned


def _is_under_cartouche(point: Point) -> bool:
    x, y = abs(point[0]) - _MARGIN, abs(point[1]) - _MARGIN
    in_spire = any(x < right and y < top for right, top in _SPIRE)
    return in_spire or math.hypot(*point) < _RADIUS + _MARGIN


@cache
def _facets() -> tuple[Outline, Outline]:
    """Half of the sun: its rays' left facets, and their right ones with the needles between."""
    left: list[Outline] = []
    right: list[Outline] = []
    for k in range(-6, 6):
        length = _POINTS[abs(k)]
        shoulder = _SUN_FROM + 0.16 * (length - _SUN_FROM)
        for side, way in ((left, -1), (right, 1)):
            base = (polar(shoulder, 15 * k + way * 6.6), polar(_SUN_FROM, 15 * k + way * 6.6))
            side.append(polygon(polar(_SUN_FROM, 15 * k), polar(length, 15 * k), *base))
    for k, length in enumerate(_NEEDLES):
        right += [ray(way * (15 * k + 7.5), 15.5, length, 0.9, 0.5) for way in (-1, 1)]
    return joined(left), joined(right)


@cache
def _glory() -> Group:
    """Rays from the cartouche out to an oval, the longest in the ink that they are given."""
    bearings = [2.5 * k for k in range(37)]
    own: list[Outline] = []
    gold: list[Outline] = []
    for k, start in enumerate(_CARTOUCHE.grown(_MARGIN + 0.7).reaches(bearings)):
        x, y = polar(1, bearings[k])
        end = ((x / _GLORY[0]) ** 4 + (y / _GLORY[1]) ** 4) ** -0.25
        length = (end - start) * _RHYTHM[k % 4]
        if length > (_SHORTEST_RAY if bearings[k] > 45 else 2 * _SHORTEST_RAY):
            one = beam(bearings[k], start, start + length, 0.45 if k % 4 else 0.7, LINE)
            (gold if k % 4 else own).append(one)
    return in_each_quarter(Fill(joined(own)), Fill(joined(gold), Role.ACCENT))


def _pair(picture: Shape) -> Group:
    """A picture both ways up in the seal, between two stars."""
    beside = Fill(moved(star(4.4), (3.4 - _ROOM, 0)), Role.ACCENT)
    return both_ways((place(picture, (0, -_ROOM / 2)), beside), FRAME)


class Sunburst(NamedTuple):
    """The back's whole figure."""

    inks: BackInks
    framed: bool  # on scales in a stepped frame, or else among rays
    lean: bool  # with no solid cartouche, no leaves in the scales and no second lines

    @lru_cache(maxsize=32)  # noqa: B019  # a sunburst is a small value
    def drawn(self, symbol: Artwork, logo: Artwork | None) -> Group:
        """A logo takes the place of the symbol, but a wordmark lies across each end."""
        inks, wordmark = self.inks, logo if logo and is_wordmark(logo) else None
        if not self.framed:
            shapes: list[Shape] = [_glory()]
        else:
            gilt = Role.ACCENT_LIGHT if inks.is_light else Role.ACCENT
            arches, leaves = (gilt, None) if self.lean else (Role.ACCENT, gilt)
            frame = stepped_frame(double=not inks.is_light)
            shapes = [scales(_is_under_cartouche, arches, leaves), frame]
        shapes += [self._cartouche(), self._sun()]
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
    def _is_solid(self) -> bool:
        """Whether the cartouche is dark on a light ground."""
        return self.inks.is_light and not self.lean

    @property
    def _wash(self) -> Role:
        return Role.ACCENT_PALE if self._is_solid else self.inks.ground

    def _cartouche(self) -> Group:
        shapes = [
            Fill(_CARTOUCHE.grown(_MARGIN - LINE / 2).outline, self._wash),
            _CARTOUCHE.band(_MARGIN - LINE, _MARGIN, Role.ACCENT if self.lean else None),
        ]
        if not self.lean:
            shapes.append(_CARTOUCHE.band(0.6, 0.6 + LINE, Role.ACCENT))
        if self._is_solid:
            shapes.append(Fill(_CARTOUCHE.outline))
        return Group(tuple(shapes))

    def _sun(self) -> Group:
        """Its rays, and the seal in a string of pearls."""
        left, right = _facets()
        string = pearls(_PEARLS, (7.5 * k for k in range(24)), 0.8)
        lit = self._wash if self._is_solid else None
        half = Fill(left, lit), Fill(right + string, Role.ACCENT)
        disc = circle(ORIGIN, _SEAL - LINE / 2)
        seal = Fill(disc, self._wash), Stroke(disc, LINE, Role.ACCENT)
        return Group((both_ways(half, FRAME), *seal))

    def _rosette(self, symbol: Artwork) -> Group:
        """Its upper half both ways. The leaves span a square, whose middle is the hub."""
        half = symbol.bounds.width / 2
        upper = rectangle(Box(-60, -60, 60, 0.6))  # a little past the middle, so that no seam shows

        def plate(outline: Outline, ink: Role) -> Group:
            centred = place(Fill(outline, ink), (0, -symbol.bounds.top - half))
            return both_ways((Group((centred,), clip=upper),), Box.centred(120, 120))

        plates = plate(symbol.accent, self.inks.highlight), plate(symbol.ink, self.inks.figure)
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
