"""Fans of whole pieces in enamel and gilt: feathers for red, scales for green, rays for mauve."""

import cmath
import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckgen.cards.ornaments import in_each_quarter, star
from deckgen.cards.styles.modern.sky import KEYLINE, curve, moved
from deckgen.drawing.figures import contour, polygon
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke
from deckgen.game.deck import Colour

# In mm.
_RIM = 0.5  # from the middle of a keyline to the enamel inside it
_GILT_RIM = 0.7  # and to the ivory in a gilt scale
_SCALE_WIDTH, _SCALE_LENGTH = 2.8, 5.0
_SCALE_PITCH, _FIRST_RING = 2.15, 4.7  # between rings of scales, and the radius of the smallest
_STARRED_FROM = 8.0  # the shortest ray that bears a star

_ROOT = 0.5  # of a piece's width: what it has where it springs
_BEVEL = 0.25  # of the way from a gilt piece's rib to its edge: where its shaded side starts
_STAR = 0.72  # of its ray's width
_UNDER_STARS = 0.9  # of a tier's length
_STEPS = 40  # from one point of a fan's edge to the next

_Row = list[Shape]


class Finish(Enum):
    ENAMEL = auto()
    GILT = auto()
    IVORY = auto()


class Rib(NamedTuple):
    """The line that a feather, a string of scales or a ray is laid on. Points are x + iy, in mm."""

    root: complex
    tip: complex
    bow: float  # how far its middle lies to the right of the chord
    width: float

    @property
    def length(self) -> float:
        return abs(self.tip - self.root)

    def at(self, along: float, aside: float = 0) -> complex:
        """That far from the root, and that far to the right."""
        chord, share = (self.tip - self.root) / self.length, along / self.length
        middle = self.root + chord * (along + 4j * self.bow * share * (1 - share))
        heading = chord * (self.length + 4j * self.bow * (1 - 2 * share))
        return middle + cmath.rect(aside, cmath.phase(1j * heading))

    def halfway_to(self, other: "Rib") -> "Rib":
        root, tip = (self.root + other.root) / 2, (self.tip + other.tip) / 2
        return Rib(root, tip, (self.bow + other.bow) / 2, (self.width + other.width) / 2)


class Fan(NamedTuple):
    """Both its ribs and its tiers run from the undermost to the uppermost."""

    ribs: tuple[Rib, ...]
    tiers: tuple[tuple[float, Finish], ...]  # each with the share of a rib that it covers
    hub: complex  # on one of the card's axes: what its scales lie round

    def row(self, number: int) -> tuple[Rib, ...]:
        """Every other row lies over the joints of the one beneath."""
        return tuple(a.halfway_to(b) for a, b in pairwise(self.ribs)) if number % 2 else self.ribs


class _Cap(NamedTuple):
    """The handles of the curve from a shoulder to a tip, as shares of its length and width."""

    ahead: float
    back: float
    wide: float


_POINTED, _ROUNDED, _TAPERED = _Cap(0.5, 0.2, 0.6), _Cap(0.55, 0.14, 0.58), _Cap(0.35, 0.3, 0.6)


def _point(at: complex) -> Point:
    return round(at.real, 2), round(at.imag, 2)


class _Blade(NamedTuple):
    """A stretch of a rib, which swells to a shoulder and closes in a tip."""

    rib: Rib
    shoulder: float
    end: float
    foot: float  # half its width at the root
    half: float  # and at the shoulder
    cap: _Cap

    def inset(self, by: float) -> "_Blade":
        slope = self.cap.back * (self.end - self.shoulder) / (self.cap.wide * self.half)
        end = self.end - by * math.hypot(1, slope) * 1.15
        return self._replace(end=end, foot=max(self.foot - by, 0), half=self.half - by)

    def between(self, left: float, right: float) -> Outline:
        """From one side to another: -1 is the left edge, 0 the rib and 1 the right edge."""
        return contour(curve(*self._edge(left)), curve(*self._edge(right)[::-1]))

    def _edge(self, side: float) -> list[Point]:
        run, rise = self.shoulder, self.end - self.shoulder
        a, b, c, d = (
            self.rib.at(run * k / 3, side * (self.half - (self.half - self.foot) * w))
            for k, w in enumerate((1, 4 / 9, 1 / 9, 0))
        )
        # The handles of the cubic that passes through those four points.
        first, second = (18 * b - 5 * a - 9 * c + 2 * d) / 6, (18 * c - 5 * d - 9 * b + 2 * a) / 6
        cap = (
            self.rib.at(self.shoulder + self.cap.ahead * rise, side * self.half),
            self.rib.at(self.end - self.cap.back * rise, side * self.cap.wide * self.half),
            self.rib.at(self.end),
        )
        return [_point(each) for each in (a, first, second, d, *cap)]


class _Kite(NamedTuple):
    """The same with straight edges."""

    rib: Rib
    shoulder: float
    end: float
    foot: float
    half: float

    def inset(self, by: float) -> "_Kite":
        end = self.end - by * math.hypot(self.end - self.shoulder, self.half) / self.half
        return self._replace(end=end, foot=max(self.foot - by, 0), half=self.half - by)

    def between(self, left: float, right: float) -> Outline:
        up, down = (
            (self.rib.at(0, side * self.foot), self.rib.at(self.shoulder, side * self.half))
            for side in (left, right)
        )
        return polygon(*map(_point, (*up, self.rib.at(self.end), *down[::-1])))


def _set(piece: _Blade | _Kite, finish: Finish, dark: Role) -> Iterator[Shape]:
    """A piece in its keyline, ridged along its rib."""
    whole = piece.between(-1, 1)
    if finish is Finish.ENAMEL:
        inlay = piece.inset(_RIM)
        yield Fill(whole, Role.ACCENT_LIGHT)
        yield Fill(inlay.between(-1, 1))
        yield Fill(inlay.between(0, 1), dark)
    elif finish is Finish.GILT:
        yield Fill(whole, Role.ACCENT_LIGHT)
        yield Fill(piece.between(_BEVEL, 1), Role.ACCENT)
    else:
        yield Fill(whole, Role.ACCENT_PALE)
        yield Fill(piece.between(0, 1), Role.ACCENT_LIGHT)
    yield Stroke(whole, KEYLINE, dark)


def _half_width(rib: Rib, share: float) -> float:
    return rib.width / 2 * (0.45 + 0.55 * share)


def _feathers(fan: Fan, dark: Role) -> Iterator[_Row]:
    def feather(rib: Rib, share: float) -> _Blade:
        end, half = share * rib.length, _half_width(rib, share)
        return _Blade(rib, end - min(3.2 * half, 0.5 * end), end, _ROOT * half, half, _POINTED)

    for row, (share, finish) in enumerate(fan.tiers):
        yield [shape for rib in fan.row(row) for shape in _set(feather(rib, share), finish, dark)]


def _rays(fan: Fan, dark: Role) -> Iterator[_Row]:
    """The outermost are inlaid with stars, so the tiers over them are cut shorter."""
    for row, (tier, finish) in enumerate(fan.tiers):
        shapes: _Row = []
        share = tier * (_UNDER_STARS if row else 1)
        for rib in (each._replace(bow=0) for each in fan.row(row)):
            end, half = share * rib.length, _half_width(rib, tier)
            shoulder = end - min(2 * half, 0.35 * end)
            shapes += _set(_Kite(rib, shoulder, end, _ROOT * half, half), finish, dark)
            if not row and rib.length > _STARRED_FROM:
                turn = math.degrees(cmath.phase(rib.tip - rib.root))
                inlay = moved(star(_STAR * rib.width), _point(rib.at(shoulder - 0.2)), turn)
                shapes.append(Fill(inlay, Role.ACCENT_PALE))
        yield shapes


def _scale(hub: complex, tip: complex, half: float, enamelled: bool, dark: Role) -> Iterator[Shape]:
    length = min(abs(tip - hub), _SCALE_LENGTH)
    rib = Rib(tip - cmath.rect(length, cmath.phase(tip - hub)), tip, 0, 2 * half)
    scale = _Blade(rib, length - 1.25 * half, length, _ROOT * half, half, _ROUNDED)
    whole = scale.between(-1, 1)
    heart = scale.inset(_RIM if enamelled else _GILT_RIM).between(-1, 1)
    yield Fill(whole, Role.ACCENT_LIGHT)
    yield Fill(heart, None if enamelled else Role.ACCENT_PALE)
    yield Stroke(whole, KEYLINE, dark)


def _scales(fan: Fan, dark: Role) -> Iterator[_Row]:
    """Rings about the hub, each with as many whole scales as reach from the edge to the axis.

    Beyond the last rib's tip, a ring stops short of the axis, at the line through the tips.
    """
    lead, hub = fan.ribs[0], fan.hub
    edge = [lead.at(lead.length * k / 8) for k in range(8)] + [rib.tip for rib in fan.ribs]
    points = [a + (b - a) * k / _STEPS - hub for a, b in pairwise(edge) for k in range(_STEPS + 1)]
    reach, axis = max(map(abs, points)) - 0.1, -hub if hub.real else hub
    rings = round((reach - _FIRST_RING) / _SCALE_PITCH)
    for ring in range(rings + 1):
        radius = reach - (reach - _FIRST_RING) * ring / rings
        beyond = [point for point in points if abs(point) >= radius]
        is_whole = abs(points[-1]) >= radius
        sweep = cmath.phase((axis if is_whole else beyond[-1]) / beyond[0])
        room = abs(sweep) * radius / _SCALE_WIDTH
        stagger = 0.5 if ring % 2 else 0
        steps = round(room - stagger) + stagger if is_whole else round(room + 0.25)
        half = _SCALE_WIDTH / 2 * (min(max(room / steps, 0.85), 1.12) if steps else 1)
        shares = [k / steps for k in range(int(steps) + 1)] if steps else [0.5]
        tips = (hub + cmath.rect(radius, cmath.phase(beyond[0]) + sweep * each) for each in shares)
        yield [shape for tip in tips for shape in _scale(hub, tip, half, not stagger, dark)]


_PIECES = {Colour.RED: _feathers, Colour.GREEN: _scales, Colour.MAUVE: _rays}


@cache
def spread(fan: Fan, colour: Colour) -> Group:
    """The colour's pieces on a fan in each quarter. Their enamel takes the placer's ink."""
    rows = _PIECES[colour](fan, Role.dark_suit(colour))
    return Group(tuple(in_each_quarter(*row) for row in rows))


@cache
def wings(ribs: tuple[Rib, ...], arm: Rib, dark: Role) -> Group:
    """Gilt quills in each quarter, under an enamelled arm that tapers to its tip."""
    quills = (
        _Blade(
            rib, rib.length - 1.5 * rib.width, rib.length, 0.3 * rib.width, rib.width / 2, _POINTED
        )
        for rib in ribs
    )
    blade = _Blade(arm, 0.3 * arm.length, arm.length, 0.45 * arm.width, arm.width / 2, _TAPERED)
    shapes = (shape for quill in quills for shape in _set(quill, Finish.GILT, dark))
    return in_each_quarter(*shapes, *_set(blade, Finish.ENAMEL, dark))
