"""The gilt fringe that lines an ace's window: rays, scales or cusps."""

from collections.abc import Callable, Iterator

from deckgen.cards.engraving import Line, Shield
from deckgen.cards.styles.classic.band import mirror_part, reflected
from deckgen.drawing.figures import circle, contour, joined, polygon
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

# The point at a share of one repeat's length, and so many mm towards the window's centre.
Bay = Callable[[float, float], Point]
Motif = Callable[[Bay], tuple[Outline, Outline]]  # one repeat's light part, and its gilt one

_PITCH = 2.0  # mm: the length of a repeat, and of two pearls


def _arch(start: Point, *curve: Point) -> Outline:
    return Outline((("M", (start,)), ("C", curve)))


def rays(at: Bay) -> tuple[Outline, Outline]:
    """A long point, lit from one side, between two halves of a short one."""
    corners = ((0, 0), (0, 1.2), (0.2, 0.3), (0.5, 2.1), (0.8, 0.3), (1, 1.2), (1, 0))
    return polygon(*(at(*each) for each in corners)), polygon(at(0.5, 0), at(0.5, 2.1), at(0.85, 0))


def scales(at: Bay) -> tuple[Outline, Outline]:
    """A round scale, over two halves of a longer one."""
    left = _arch(at(0, 2.1), at(0.25, 1.8), at(0.45, 1.3), at(0.5, 0.7))
    right = _arch(at(0.5, 0.7), at(0.55, 1.3), at(0.75, 1.8), at(1, 2.1))
    behind = contour(left, right, Outline((("M", (at(1, 0),)), ("L", (at(0, 0),)))))
    return behind, contour(_arch(at(0, 0), at(0.05, 1.5), at(0.95, 1.5), at(1, 0)))


def cusps(at: Bay) -> tuple[Outline, Outline]:
    """The point of a coronet, which ends in a ball."""
    left = _arch(at(0, 0.35), at(0.25, 0.35), at(0.42, 0.7), at(0.43, 1.5))
    right = _arch(at(0.57, 1.5), at(0.58, 0.7), at(0.75, 0.35), at(1, 0.35))
    point = contour(left, right, Outline((("M", (at(1, 0),)), ("L", (at(0, 0),)))))
    return point, circle(at(0.5, 1.66), 0.42)


def _bays(line: Line) -> Iterator[Bay]:
    count = round(line.length / _PITCH)
    for index in range(count):
        start, end = (complex(*line.at(i / count)[:2]) for i in (index, index + 1))

        def at(along: float, depth: float, start: complex = start, end: complex = end) -> Point:
            point = start + (end - start) * along
            point *= 1 - depth / abs(point)
            return round(point.real, 2), round(point.imag, 2)

        yield at


def glory(window: Shield, motif: Motif) -> Group:
    """The motif, repeated all round the inside of the window."""
    runs, ends = mirror_part(window, 0)
    repeats = [motif(bay) for run in runs for bay in _bays(Line.through(*run))]
    light, gilt = map(joined, zip(*repeats, strict=True))
    return reflected((Fill(light, Role.ACCENT_LIGHT), Fill(gilt, Role.ACCENT)), ends)
