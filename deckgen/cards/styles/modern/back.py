"""The back: a flower whose petals spread from a seal, which bears the symbol, out to the frame."""

import math
from functools import lru_cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, BackInks, in_back_inks
from deckgen.cards.frame import FRAME
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, four_ways
from deckgen.cards.styles.modern.petals import Leaf, Rings, palmette
from deckgen.cards.styles.modern.sky import ORIGIN, moved, pearl, pearls, starred_rules
from deckgen.drawing.figures import arc, circle, contour, joined, rectangle
from deckgen.drawing.geometry import IDENTITY, Affine, Box, Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
_BEADING = 0.85  # from the field's edge to the middle of its pearls
_NICHE = 6.0  # the radius of the quarter circle in each corner
_WORDMARK_ROOM, _WORDMARK_Y = (29, 6.5), 31.0

_LINE_IN = 1.7  # from the field's edge to the line round the petals
_AIR = 0.45  # from that line to the end of a leaf

_RINGS = Rings(petals=28, first=12.6, growth=1.147)
_SHARES = (1, 0.9, 0.8, 0.7, 0.6, 0.5)  # the lengths that a leaf may take
_DARK_FROM = 8  # this ring and those beyond it are solid, and close the card's ends
_LAST = 10  # this ring reaches the corners of a poker card
_WREATH = 4  # this ring is solid, and is the last that is whole on any card

# A symbol whose upper half makes a rosette when it is turned: the y of that rosette's middle.
_HUBS = {"clover": -7.16}


def _notched(box: Box, inset: float) -> Outline:
    """A rectangle with a quarter circle out of each corner, or a parallel so far inside it."""
    reach = _NICHE + inset
    short = math.degrees(math.asin(inset / reach))
    corners = ((1, -1, 270), (1, 1, 360), (-1, 1, 90), (-1, -1, 180))
    return contour(
        *(
            arc((u * box.right, v * box.bottom), reach, start - short, start - 90 + short)
            for u, v, start in corners
        )
    )


def _beading(box: Box) -> Outline:
    """A string of pearls just inside that notched rectangle, about one to each millimetre."""
    x, y, reach = box.right, box.bottom, _NICHE + _BEADING
    short = math.degrees(math.asin(_BEADING / reach))
    setback = math.sqrt(reach**2 - _BEADING**2)
    across, down = round(x - setback), round(y - setback)
    bend = round(math.radians(90 - 2 * short) * reach)
    turns = (polar(reach, 270 + short + (90 - 2 * short) * k / bend) for k in range(bend + 1))
    centres = [
        *(((x - setback) * (k + 0.5) / (across + 0.5), y - _BEADING) for k in range(across)),
        *((x + u, y + v) for u, v in turns),
        *((x - _BEADING, (y - setback) * (k + 0.5) / (down + 0.5)) for k in range(down)),
    ]
    return four_ways(joined(pearl(at, 0.56) for at in centres))


def _fan() -> Outline:
    """Five leaves that rise from the origin, and fit in a corner."""
    return joined(leaf.outline for leaf in palmette(0.3j, (-5.4j, 1.5 - 5j, 2.6 - 4.1j), 0.52))


class Flower(NamedTuple):
    """The back's whole figure."""

    inks: BackInks
    field: Box
    framed: bool
    lean: bool  # with no solid petals, and no edges to the outer ones

    @lru_cache(maxsize=32)  # noqa: B019  # a flower is a small value
    def drawn(self, symbol: Artwork, logo: Artwork | None) -> Group:
        """A logo takes the place of the symbol, but a wordmark lies across each end."""
        badge = logo if logo and not is_wordmark(logo) else None
        hub = _HUBS.get(symbol.name) if symbol.built_in and not badge else None
        first = 1 if hub is None else 0  # a pair of pictures needs a wider seal
        size = _RINGS.radius(first)
        room = size - 2.3
        if badge:
            picture = place(logo_in_circle(badge, self.inks, room / 2 - 0.15), (0, -room / 2))
        elif hub is None:
            picture = place(in_back_inks(symbol, self.inks, room / 2 - 0.15), (0, -room / 2))
        else:
            picture = self._half_rosette(symbol, hub, room)
        middle: list[Shape] = [picture]
        if hub is None:
            middle.append(Fill(moved(_fan(), (0.5 - room, 0), 90), Role.ACCENT))
        if logo and not badge:
            middle.append(self._plaque(logo))
        ends = range(_DARK_FROM, _LAST + 1) if self.framed and self.inks.is_light else ()
        solid = () if self.lean else (_WREATH, *ends)
        halves = (self._ring(ring, ring in solid) for ring in range(_LAST, first - 1, -1))
        # Ring by ring, so that each lies over the whole of the one beyond it.
        rings = Group(tuple(both_ways((half,), FRAME.grown(3)) for half in halves))
        ground = self._in_frame(rings) if self.framed else rings
        shapes = (ground, self._seal(size), both_ways(tuple(middle), FRAME))
        return Group(shapes, ink=self._second)

    @property
    def _second(self) -> Role:
        """What prints beside the accent, in place of a card's colour."""
        return self.inks.figure if self.inks.is_light else self.inks.highlight

    @property
    def _edged(self) -> bool:
        """Whether the petals beyond the wreath have edges, or are only their leaves."""
        return self.framed and not self.lean

    def _holds(self, point: Point) -> bool:
        """Whether a leaf may reach this point: clear of the frame, or in an oval with none."""
        x, y = map(abs, point)
        right, bottom = self.field.right, self.field.bottom
        if not self.framed:
            return bool((x / right) ** 3 + (y / bottom) ** 3 < 1)
        clear = _LINE_IN + _AIR
        in_corner = math.hypot(right - x, bottom - y) < _NICHE + clear
        return x < right - clear and y < bottom - clear and not in_corner

    def _fitted(self, leaf: Leaf, turn: Affine) -> Leaf | None:
        """The leaf, if it ends within the field when it is turned. A frame may shorten it."""
        (x0, y0), (x1, y1) = map(turn.apply, leaf.ends)
        if not self._holds((x0, y0)):
            return None
        for share in _SHARES if self.framed else (1,):
            if self._holds((x0 + share * (x1 - x0), y0 + share * (y1 - y0))):
                return leaf.shortened(share)
        return None

    def _ring(self, ring: int, solid: bool) -> Group:
        """Half of its petals that are in sight. No leaf is cut, and none is left alone."""
        petal, outer = _RINGS.petal(ring), ring > _WREATH
        edges, bodies, midribs, sides = [], [], [], []
        for bearing in _RINGS.bearings(ring):
            turn = IDENTITY.turned(bearing)
            x, y = polar(_RINGS.radius(ring - 0.2), bearing)
            if x > FRAME.right + 4 or abs(y) > FRAME.bottom + 1:
                continue
            edges.append(petal.edge.transformed(turn))
            leaves = [self._fitted(leaf, turn) if outer else leaf for leaf in petal.leaves]
            shown = [leaf.outline.transformed(turn) if leaf else Outline() for leaf in leaves]
            # Along the sides, a solid petal with no room for a leaf would be a dark sliver.
            is_at_an_end = abs(y) > self.field.right
            if solid and (is_at_an_end or any(shown)):
                bodies.append(petal.whole.transformed(turn))
            if sum(map(bool, shown)) >= (min(2, len(shown)) if self._edged else len(shown)):
                midribs.append(shown[0])
                sides += shown[1:]
        edge, midrib, side = joined(edges), joined(midribs), joined(sides)
        dark, gold = (None, Role.ACCENT) if self.inks.is_light else (Role.ACCENT, self.inks.ground)
        if solid:
            cuts = Fill(midrib + side, gold)
            outline = Stroke(edge, 1.2 * LINE, Role.ACCENT)
            return Group((Fill(joined(bodies)), outline, cuts), ink=dark)
        if not outer:
            return Group((Stroke(edge, LINE, dark), Fill(midrib + side, Role.ACCENT)))
        line = (Stroke(edge, LINE, Role.ACCENT),) if self._edged else ()
        return Group((*line, Fill(side, Role.ACCENT), Fill(midrib)))

    def _in_frame(self, rings: Group) -> Group:
        """The petals within a line and a string of pearls, with a fan in each corner."""
        field, line = self.field, _notched(self.field, _LINE_IN)
        fans = four_ways(moved(_fan(), (field.right, field.bottom), -45))
        return Group(
            (
                # A PDF reader clips to a rectangle far faster than to the line.
                Group((rings,), clip=rectangle(field.grown(-_LINE_IN))),
                Fill(rectangle(field.grown(0.2 - _LINE_IN)) + line, self.inks.ground, True),
                Stroke(line, LINE, Role.ACCENT),
                Fill(_beading(field), Role.ACCENT),
                Stroke(_notched(field, 0), LINE),
                Fill(fans, Role.ACCENT),
            )
        )

    def _seal(self, size: float) -> Group:
        """A disc in a string of pearls, like an ace's."""
        count = 4 * round(1.6 * size)
        string = pearls(size - 0.7, (360 * k / count for k in range(count)), 0.56)
        wash = Role.ACCENT_PALE if self.inks.is_light and not self.lean else self.inks.ground
        disc = circle(ORIGIN, size - 1.45)
        shapes = (
            Fill(circle(ORIGIN, size), self.inks.ground),
            Fill(disc, wash),
            Stroke(circle(ORIGIN, size), LINE),
            Stroke(disc, LINE, Role.ACCENT),
            Fill(string, Role.ACCENT),
        )
        return Group(shapes)

    def _half_rosette(self, symbol: Artwork, hub: float, room: float) -> Group:
        inks = self.inks
        layers = Group((Fill(symbol.accent, inks.highlight), Fill(symbol.ink, inks.figure)))
        upper = rectangle(Box(-60, -60, 60, 1))  # a little past the middle, so that no seam shows
        return place(Group((place(layers, (0, -hub)),), clip=upper), scale=room / 49)

    def _plaque(self, logo: Artwork) -> Group:
        inks = self.inks
        room = fitted(logo, Box.centred(*_WORDMARK_ROOM))
        label = Box.centred(room.width + room.height + 1, room.height + 3)
        edge = rectangle(label, label.height / 2)
        shapes = (
            Fill(edge, inks.ground),
            Stroke(edge, 0.5, inks.figure),
            logo_in(logo, inks, room),
        )
        return place(Group(shapes), (0, -_WORDMARK_Y))


def edging() -> Group:
    """A star between rules across each end of a back that bears a maker's motif."""
    return both_ways((place(starred_rules(0, 21), (0, -38.4)),), FRAME)
