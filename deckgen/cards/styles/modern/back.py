"""The back: a sun in the orbit of the moon's phases, which carries the symbol at each end."""

import math
from functools import lru_cache
from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, BackInks, in_back_inks
from deckgen.cards.colours import mark
from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, four_ways, mirrored, star
from deckgen.cards.styles.modern.sky import (
    ORIGIN,
    beam,
    moon,
    moved,
    spoke,
    starred_rules,
    stepped,
)
from deckgen.drawing.figures import arc, circle, contour, joined, polygon, rectangle
from deckgen.drawing.geometry import Box, Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.game.deck import Colour

# In mm. Each ring is given by its radius.
_RIM = 0.5  # the dark edge of a bordered back
_SEAL, _SUN, _ORBIT = 9.6, 18.2, 23.9
_ROUNDEL, _ROUNDEL_Y = 8.3, 26.9
_NICHE = 6.4  # in each corner of the frame
_FILLET = 3.0  # the radius of the curve from the orbit into a roundel
_TABLET, _STEP = 9.6, 4.3  # half the length of the frame's step at each end, and its depth
_WORDMARK_ROOM = (29, 6.5)

# From a roundel to the orbit's side: bearing, radius and the share that is lit.
_MOONS = ((28, 1.3, 0.25), (39.3, 1.4, 0.38), (51, 1.5, 0.5), (63.4, 1.6, 0.65), (76.3, 1.7, 0.8))
_FULL_MOON = 1.8


def _quarter(outside: float) -> list[tuple[Point, float, float, float]]:
    """The top right of the line round orbit and roundels: each arc's centre, radius and ends."""
    far, near = _ORBIT + _FILLET, _ROUNDEL + _FILLET
    y = (far**2 - near**2 + _ROUNDEL_Y**2) / (2 * _ROUNDEL_Y)
    x = math.sqrt(far**2 - y**2)
    leaving, joining = math.degrees(math.atan2(x, y - _ROUNDEL_Y)), math.degrees(math.atan2(x, y))
    return [
        ((0, -_ROUNDEL_Y), _ROUNDEL + outside, 0, leaving),
        ((x, -y), _FILLET - outside, leaving + 180, joining + 180),
        (ORIGIN, _ORBIT + outside, joining, 90),
    ]


def _outline(outside: float) -> Outline:
    """That whole line, or a parallel to it."""
    quarter = _quarter(outside)
    lower = [((x, -y), r, 180 - end, 180 - start) for (x, y), r, start, end in quarter[::-1]]
    half = joined(arc(*each) for each in quarter + lower)
    return contour(half, moved(half, ORIGIN, 180))


def _pearls() -> Outline:
    """A string outside that line, with a pearl to each millimetre."""
    dot, centres = circle(ORIGIN, 0.27), []
    for (x, y), radius, start, end in _quarter(0.95):
        count = round(abs(math.radians(end - start)) * radius)
        steps = (polar(radius, start + (end - start) * (k + 0.5) / count) for k in range(count))
        centres += [(x + across, y + down) for across, down in steps]
    return four_ways(joined(moved(dot, at) for at in centres))


class Chart(NamedTuple):
    """The back's whole figure."""

    inks: BackInks
    field: Box
    scale: float  # of all but the frame and the sky
    framed: bool
    lean: bool  # with no solid disc, and half the rays
    washed: bool  # with a pale sky

    @lru_cache(maxsize=32)  # noqa: B019  # a chart is a small value
    def drawn(self, symbol: Artwork, logo: Artwork | None) -> Group:
        """A logo takes the place of the symbol."""
        end = place(self._plaque(logo) if logo else self._roundel(symbol), (0, -_ROUNDEL_Y))
        figure = Group((self._orbit(), self._sun(), self._seal(), both_ways((end,), FRAME)))
        sky = self._framed_sky() if self.framed else self._open_sky()
        return Group((sky, place(figure, scale=self.scale)))

    @property
    def _line(self) -> float:
        """The width that prints as `LINE` in the figure."""
        return LINE / self.scale

    @property
    def _second(self) -> Role:
        """What prints beside the accent, in place of a card's colour."""
        return self.inks.figure if self.inks.is_light else self.inks.highlight

    def _framed_sky(self) -> Group:
        """Rays out to a line that is stepped like a face's, with a star in each corner."""
        inks, x, y = self.inks, self.field.right, self.field.bottom
        outer = stepped(self.field, 1.85, (_TABLET, y - _STEP))
        inner = stepped(self.field, 1.85, (_TABLET, y - _STEP), 0.8)
        count, far = 64 if self.lean else 128, math.hypot(x, y)
        rays = joined(spoke(360 * (k + 0.5) / count, _SUN, far) for k in range(count))
        wash = (Fill(outer, Role.ACCENT_PALE),) if self.washed else ()
        niche, rail = (four_ways(circle((x - 0.8, y - 0.8), _NICHE + gap)) for gap in (0, 0.8))
        niches = (
            Fill(rail, inks.ground),
            Stroke(rail, LINE, Role.ACCENT),
            Stroke(niche, LINE),
            Fill(four_ways(moved(star(4), (x - 3.4, y - 3.4)))),
        )
        level = _STEP / 2 - y - 0.35
        marks = (place(mark(colour), (4.2 * k, level), 2.3) for k, colour in enumerate(Colour, -1))
        stars = Fill(mirrored(moved(star(2.5), (9.2, level))), Role.ACCENT)
        shapes = (
            Group((*wash, Stroke(rays, LINE, Role.ACCENT)), clip=inner),
            Group(niches, clip=rectangle(self.field.grown(-0.8), 1.05)),
            Stroke(outer, LINE, Role.ACCENT),
            Stroke(inner, LINE),
            both_ways((*marks, stars), FRAME),
        )
        return Group(shapes, ink=self._second)

    def _open_sky(self) -> Fill:
        """Rays that end within the field, so that no line runs beside a cut."""
        x, y = self.field.right, self.field.bottom
        lights = [moved(star(5.6), (x - 2.8, 2.8 - y))]
        for index in range(26):
            bearing = 11.5 + 2.25 * index
            across, up = map(abs, polar(1, bearing))
            far, near = ((across / x) ** 3 + (up / y) ** 3) ** (-1 / 3), _ORBIT * self.scale
            end = near + (far - near) * (0.74 if index % 2 else 1)
            lights.append(beam(bearing, _SUN, end, 1.3 * LINE, LINE))
        return Fill(four_ways(joined(lights)), Role.ACCENT)

    def _orbit(self) -> Group:
        """The moon's phases between two rings, the outer of which flows round the roundels."""
        line, track = self._line, (_SUN + _ORBIT - 0.7) / 2
        discs, lights = [], []
        for bearing, radius, lit in _MOONS:
            at = polar(track, bearing)
            discs.append(circle(at, radius))
            lights.append(moved(moon(radius - line, lit), at, bearing))
        shadows, bright = four_ways(joined(discs)), four_ways(joined(lights))
        for x in (-track, track):
            shadows += circle((x, 0), _FULL_MOON)
            bright += circle((x, 0), _FULL_MOON - line)
        return Group(
            (
                Fill(_outline(1.7), self.inks.ground),
                Stroke(_outline(0), 0.5, self._second),
                Stroke(circle(ORIGIN, _SUN), line, self._second),
                Stroke(_outline(-0.75), line, Role.ACCENT),
                Fill(shadows, Role.GROUND if self.inks.is_light else Role.GROUND_MID),
                Fill(bright + _pearls(), Role.ACCENT),
            )
        )

    def _roundel(self, symbol: Artwork) -> Group:
        edge = circle(ORIGIN, _ROUNDEL - 0.75)
        wash = (Fill(edge, Role.ACCENT_PALE),) if self.washed else ()
        picture = in_back_inks(symbol, self.inks, _ROUNDEL - 1.6)
        return Group((*wash, Stroke(edge, self._line, Role.ACCENT), picture))

    def _plaque(self, logo: Artwork) -> Group:
        inks = self.inks
        if not is_wordmark(logo):
            return logo_in_circle(logo, inks, _ROUNDEL - 1.7)
        room = fitted(logo, Box.centred(*_WORDMARK_ROOM))
        label = Box.centred(room.width + room.height + 1, room.height + 3)
        edge = rectangle(label, label.height / 2)
        return Group(
            (Fill(edge, inks.ground), Stroke(edge, 0.5, inks.figure), logo_in(logo, inks, room))
        )

    def _sun(self) -> Group:
        """Sixteen faceted points, long and short in turn, with a fine ray between each two."""
        line, far = self._line, _SUN - 0.75
        tips = {22.5 * k: far - 2.4 * (k % 2) for k in range(16)}
        lit, shaded = (
            joined(
                polygon(polar(_SEAL, bearing), polar(tip, bearing), polar(_SEAL, bearing + turn))
                for bearing, tip in tips.items()
            )
            for turn in (8, -8)
        )
        rays = joined(beam(bearing + 11.25, _SEAL + 1.5, far, line, line) for bearing in tips)
        return Group((Fill(lit + rays, Role.ACCENT), Fill(shaded, self._second)))

    def _seal(self) -> Group:
        """The three colours' marks as one: a ring between two triangles, in a lozenge."""
        disc, bright = (self.inks.ground, self._second) if self.lean else (Role.GROUND, Role.PAPER)

        def lozenge(size: float) -> Outline:
            return polygon((0, -size), (0.72 * size, 0), (0, size), (-0.72 * size, 0))

        triangle = polygon((0, -6.3), (1.55, -4), (-1.55, -4))
        shapes = (
            Fill(circle(ORIGIN, _SEAL + 0.7), self.inks.ground),
            Fill(circle(ORIGIN, _SEAL), disc),
            Stroke(circle(ORIGIN, _SEAL + 0.7) + circle(ORIGIN, _SEAL - 0.75), self._line),
            Fill(lozenge(_SEAL - 0.75) + lozenge(_SEAL - 1.7), even_odd=True),
            Stroke(circle(ORIGIN, 2.95), 0.6, bright),
            Fill(triangle + moved(triangle, ORIGIN, 180), bright),
            Fill(star(4.5) + four_ways(moved(star(2.3), (5.4, 4.1)))),
        )
        return Group(shapes, ink=Role.ACCENT)


def rim() -> Shape:
    """The solid edge that takes the place of a bordered back's fine frame."""
    opening = rectangle(FRAME.grown(-_RIM), CORNER_RADIUS - _RIM)
    return Fill(rectangle(FRAME, CORNER_RADIUS) + opening, Role.GROUND, even_odd=True)


def edging() -> Group:
    """A star between rules across each end of a back that bears a maker's motif."""
    return both_ways((place(starred_rules(0, 21), (0, -38.4)),), FRAME)
