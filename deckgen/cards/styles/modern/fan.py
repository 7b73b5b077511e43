"""Fans of whole pieces in gilt and enamel: feathers for red, scales for green, rays for mauve."""

import cmath
import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckgen.cards.ornaments import in_each_quarter, star
from deckgen.cards.styles.modern.blade import POINTED, ROUNDED, STRAIGHT, Blade, Cut, Rib, point
from deckgen.cards.styles.modern.sky import KEYLINE, moved
from deckgen.drawing.figures import joined
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke
from deckgen.game.deck import Colour

# In mm.
_RIM = 0.45  # from the middle of a keyline to the enamel inside it
_IRIS = 0.5  # and from the edge of an eye to the gilt in its heart
_PUPIL = 0.5  # half that heart's greatest width
_SINK = 0.12  # how far it lies towards the root
_STARRED_FROM = 3.0  # the width of the narrowest ray that bears a star

_BEVEL = 0.44  # of the way from a gilt piece's rib to its edge: where its shaded side starts
_UNVEILED = 0.88  # of their length: the tiers over enamelled eyes and stars are cut back to this
_STAR = 0.62  # of a piece's width


class Finish(Enum):
    ENAMEL = auto()  # from its root to its tip
    TIPPED = auto()  # gilt, with enamel in its head
    GILT = auto()
    IVORY = auto()


class Fan(NamedTuple):
    """Both its ribs and its tiers run from the undermost to the uppermost."""

    ribs: tuple[Rib, ...]
    tiers: tuple[tuple[float, Finish], ...]  # each with the share of a rib that it covers

    def row(self, number: int) -> tuple[Rib, ...]:
        """Every other row lies over the joints of the one beneath."""
        return tuple(a.halfway_to(b) for a, b in pairwise(self.ribs)) if number % 2 else self.ribs


class _Kind(NamedTuple):
    """A colour's piece. Its measures are in half widths."""

    cut: Cut
    foot: float
    head: float  # from its shoulder to its tip
    tail: float  # and to the other end of its enamel

    def on(self, rib: Rib, share: float = 1) -> Blade:
        end, half = share * rib.length, rib.width / 2 * (0.45 + 0.55 * share)
        shoulder = end - min(self.head * half, 0.45 * end)
        return Blade(rib, 0, shoulder, end, self.foot * half, half, self.cut)


_FEATHER = _Kind(POINTED, 0.45, 3.0, 1.2)
_SCALE = _Kind(ROUNDED, 0.45, 1.15, 1.8)
_RAY = _Kind(STRAIGHT, 0.5, 2.1, 2.0)
_KINDS = {Colour.RED: _FEATHER, Colour.GREEN: _SCALE, Colour.MAUVE: _RAY}


def _enamel(kind: _Kind, piece: Blade, finish: Finish, dark: Role) -> Iterator[Fill]:
    """A scale's is a peacock's eye, and a broad ray's bears a star."""
    tail = piece.shoulder if finish is Finish.ENAMEL else kind.tail * piece.half
    inlay, width = piece.inlay(_RIM, tail), 2 * piece.half
    heart = piece.rib.at(piece.shoulder - 0.15)
    if kind is _SCALE:
        eye = inlay._replace(cut=ROUNDED._replace(flank=POINTED.flank))
        yield Fill(eye.between())
        if eye.half > _IRIS + KEYLINE:
            iris = max(_IRIS, eye.half - _PUPIL)
            pupil = eye.inlay(iris, 2 * (eye.half - iris))
            sunk = pupil._replace(start=pupil.start - _SINK, shoulder=pupil.shoulder - _SINK)
            yield Fill(sunk._replace(end=pupil.end - _SINK).between(), Role.ACCENT_LIGHT)
        return
    yield Fill(inlay.between())
    yield Fill(inlay.between(0, 1), dark)
    if kind is _RAY and width >= _STARRED_FROM:
        turn = math.degrees(cmath.phase(piece.rib.at(piece.end) - heart))
        yield Fill(moved(star(_STAR * width), point(heart), turn), Role.ACCENT_PALE)


def _set(kind: _Kind, piece: Blade, finish: Finish, dark: Role) -> Iterator[Shape]:
    """A piece in its keyline, ridged along its rib."""
    whole = piece.between()
    if finish is Finish.IVORY:
        yield Fill(whole, Role.ACCENT_PALE)
        yield Fill(piece.between(0, 1), Role.ACCENT_LIGHT)
    else:
        # The light lies on the accent, so that the piece takes foil whole.
        lit = whole if finish is Finish.ENAMEL else piece.between(-1, _BEVEL)
        yield Fill(whole, Role.ACCENT)
        yield Fill(lit, Role.ACCENT_LIGHT)
    if finish in (Finish.ENAMEL, Finish.TIPPED):
        yield from _enamel(kind, piece, finish, dark)
    yield Stroke(whole, KEYLINE, dark)


@cache
def spread(fan: Fan, colour: Colour) -> Group:
    """The colour's pieces on a fan in each quarter. Their enamel takes the placer's ink."""
    kind, dark = _KINDS[colour], Role.dark_suit(colour)
    (_, outermost), *inner = fan.tiers
    cut_back = _UNVEILED if outermost is Finish.ENAMEL and kind is not _FEATHER else 1
    tiers = fan.tiers[0], *((cut_back * share, finish) for share, finish in inner)
    rows = (
        (shape for rib in fan.row(row) for shape in _set(kind, kind.on(rib, share), finish, dark))
        for row, (share, finish) in enumerate(tiers)
    )
    return Group(tuple(in_each_quarter(*row) for row in rows))


def wings(quills: tuple[Rib, ...], dark: Role) -> Group:
    """Gilt feathers in each quarter."""
    pieces = (_FEATHER.on(rib) for rib in quills)
    return in_each_quarter(
        *(shape for piece in pieces for shape in _set(_FEATHER, piece, Finish.GILT, dark))
    )


def silhouette(ribs: tuple[Rib, ...]) -> Outline:
    """The pieces of every colour on these ribs."""
    return joined(kind.on(rib).between() for kind in _KINDS.values() for rib in ribs)
