"""The gilt rays behind an ace's emblem, which break off wherever they come near it."""

import math
from collections.abc import Iterable

from deckgen.drawing.figures import joined, polyline
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Stroke

_RAYS = 144
# All in mm.
_WIDTH = 0.23
_STARTS = (9.0, 13.0)  # from the centre, by turns, so that rays never crowd
_END = 35.0  # past the edge of any window
_HALO = 1.35  # kept bare round each of the emblem's points
_SHORTEST = 2.4  # a shorter piece would be a crumb
_STEP = 0.2  # to which a ray's ends are rounded
_GRID = 0.8  # points closer than this count as one


def glory(points: Iterable[Point]) -> Stroke:
    """Rays from the origin, clear of the points of an emblem's edges. They need clipping."""
    step = math.tau / _RAYS
    blocked: list[set[int]] = [{round(_END / _STEP)} for _ in range(_RAYS)]
    for x, y in {(round(x / _GRID), round(y / _GRID)) for x, y in points}:
        radius, angle = _GRID * math.hypot(x, y), math.atan2(x, -y)
        if radius < min(_STARTS) - _HALO:
            continue
        spread = _HALO / radius
        for ray in range(math.ceil((angle - spread) / step), int((angle + spread) // step) + 1):
            blocked[ray % _RAYS].add(round(radius / _STEP))
    pieces = []
    for ray, stretches in enumerate(blocked):
        start = _STARTS[ray % len(_STARTS)]
        for steps in sorted(stretches):
            near, far = steps * _STEP - _HALO, steps * _STEP + _HALO
            if near - start > _SHORTEST:
                ends = (polar(radius, 360 * ray / _RAYS) for radius in (start, near))
                pieces.append(polyline(*((round(u, 2), round(v, 2)) for u, v in ends)))
            start = max(start, far)
    return Stroke(joined(pieces), _WIDTH, Role.ACCENT)
