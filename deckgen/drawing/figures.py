"""Common outlines. Closed ones run clockwise."""

import math
from collections.abc import Iterable, Sequence

from deckgen.drawing.geometry import Box, Point, polar
from deckgen.drawing.outline import Outline, Segment

_CLOSE: Segment = ("Z", ())


def joined(outlines: Iterable[Outline]) -> Outline:
    return Outline(tuple(segment for outline in outlines for segment in outline.segments))


def polyline(*points: Point) -> Outline:
    return Outline((("M", points[:1]), *(("L", (point,)) for point in points[1:])))


def polygon(*points: Point) -> Outline:
    return Outline((*polyline(*points).segments, _CLOSE))


def arc(centre: Point, radius: float, start: float, end: float) -> Outline:
    """An open arc between two compass bearings, clockwise when `end` is the greater."""
    pieces = max(1, math.ceil(abs(end - start) / 90))
    sweep = (end - start) / pieces
    handle = 4 / 3 * math.tan(math.radians(sweep) / 4) * radius

    def at(bearing: float, along: float = 0) -> Point:
        (x, y), (dx, dy) = polar(radius, bearing), polar(along, bearing + 90)
        return centre[0] + x + dx, centre[1] + y + dy

    segments: list[Segment] = [("M", (at(start),))]
    for piece in range(pieces):
        first, last = start + piece * sweep, start + (piece + 1) * sweep
        segments.append(("C", (at(first, handle), at(last, -handle), at(last))))
    return Outline(tuple(segments))


def contour(*parts: Outline) -> Outline:
    """One closed contour through open parts, with a straight line from each to the next."""
    first, *rest = joined(parts).segments
    segments = [first]
    for verb, points in rest:
        if verb != "M":
            segments.append((verb, points))
        elif points != segments[-1][1][-1:]:
            segments.append(("L", points))
    return Outline((*segments, _CLOSE))


def circle(centre: Point, radius: float) -> Outline:
    return contour(arc(centre, radius, 0, 360))


def rectangle(box: Box, radius: float = 0) -> Outline:
    left, top, right, bottom = box.grown(-radius)
    corners = ((right, top), (right, bottom), (left, bottom), (left, top))
    if radius == 0:
        return polygon(*corners)
    return contour(*(arc(c, radius, 90 * i, 90 * i + 90) for i, c in enumerate(corners)))


def spline(points: Sequence[Point], tangents: Sequence[Point]) -> Outline:
    """An open curve through `points`; each tangent is the velocity there, per step."""
    segments: list[Segment] = [("M", (points[0],))]
    for index in range(len(points) - 1):
        (x0, y0), (x1, y1) = points[index : index + 2]
        (u0, v0), (u1, v1) = tangents[index : index + 2]
        segments.append(("C", ((x0 + u0 / 3, y0 + v0 / 3), (x1 - u1 / 3, y1 - v1 / 3), (x1, y1))))
    return Outline(tuple(segments))
