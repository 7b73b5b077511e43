"""The small figures that the faces, the back and the box all share."""

from collections.abc import Iterable

from deckgen.cards.back_inks import LINE
from deckgen.cards.ornaments import mirrored, star
from deckgen.drawing.figures import joined, polygon, polyline
from deckgen.drawing.geometry import IDENTITY, Point, polar
from deckgen.drawing.outline import Outline, Segment
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke

ORIGIN = (0.0, 0.0)
FINE = 0.23  # mm: reduced for a borderless card, such a line is still over 0.2 mm
KEYLINE = 0.22  # mm: and so is the one round a piece of enamel or gilt
BOLD = 0.56  # mm: the line round a picture
INLINE = 0.75  # mm from the middle of that line to the fine one inside it
_POINT = 0.6  # mm: the length of a ray's point


def curve(start: Point, *controls: Point) -> Outline:
    """Cubic curves from `start`, each given by two controls and its end."""
    curves: list[Segment] = [("C", controls[k : k + 3]) for k in range(0, len(controls), 3)]
    return Outline((("M", (start,)), *curves))


def beam(bearing: float, inner: float, outer: float, base: float, neck: float = FINE) -> Outline:
    """A ray that narrows from the width `base` to `neck`, and only then comes to a point."""
    shoulder = max(outer - _POINT, inner)
    x, y = polar(1, bearing)
    corners = ((inner, -base), (shoulder, -neck), (outer, 0), (shoulder, neck), (inner, base))
    return polygon(*((x * far - y * side / 2, y * far + x * side / 2) for far, side in corners))


def pearl(centre: Point, size: float) -> Outline:
    """A dot `size` across. Two curves make one this small round to 0.01 mm, in half the time."""
    (x, y), across, down = centre, 0.65 * size, size / 2
    top, bottom = (x, y - down), (x, y + down)
    right = ((x + across, y - down), (x + across, y + down), bottom)
    left = ((x - across, y + down), (x - across, y - down), top)
    return Outline((("M", (top,)), ("C", right), ("C", left), ("Z", ())))


def pearls(radius: float, bearings: Iterable[float], size: float) -> Outline:
    """Dots `size` across, on a circle about the origin."""
    return joined(pearl(polar(radius, bearing), size) for bearing in bearings)


def moved(outline: Outline, to: Point, turn: float = 0) -> Outline:
    return outline.transformed(IDENTITY.turned(turn).moved(*to))


def starred_rules(x: float, reach: float, size: float = 3.6) -> Group:
    """A star at ±`x`, and three rules beyond each: the longest runs out to `reach`."""
    start = x + size / 2 + 1
    shorter = start + 0.7 * (reach - start)
    ends = ((-0.9, shorter), (0, reach), (0.9, shorter))
    rules = joined(polyline((start, y), (end, y)) for y, end in ends if reach > start + 1)
    stars = mirrored(moved(star(size), (x, 0))) if x else star(size)
    return Group((Fill(stars), Stroke(mirrored(rules), LINE)), ink=Role.ACCENT)
