"""The gilt rays round an ace's emblem, each of which begins a little way beyond it."""

import math
from cmath import phase
from collections.abc import Iterable

from deckgen.drawing.figures import joined, polyline
from deckgen.drawing.geometry import Affine, polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Stroke

_RAYS = 144
# All in mm.
_WIDTH = 0.23
_STARTS = (11.0, 14.0)  # the least from the centre, by turns, so that rays never crowd
_END = 34.0  # past the edge of any window
_HALO = 1.3  # kept bare round the emblem


def glory(edge: Iterable[complex], placing: Affine) -> Stroke:
    """Rays to be clipped, round the points of an edge that `placing` scales and moves."""
    step = math.tau / _RAYS
    # A quarter turn makes each phase a compass bearing.
    scale, shift = 1j * placing.a, 1j * complex(placing.e, placing.f)
    outwards = sorted([scale * point + shift for point in edge], key=abs)
    farthest = {round(phase(point) / step): point for point in outwards}
    starts = [_STARTS[ray % len(_STARTS)] for ray in range(_RAYS)]
    for ray, point in farthest.items():
        reach = abs(point)
        beside = int(_HALO / (max(reach, _HALO) * step) + 0.5)
        for other in range(ray - beside, ray + beside + 1):
            starts[other % _RAYS] = max(starts[other % _RAYS], reach + _HALO)
    rays = (
        polyline(*(polar(radius, 360 * ray / _RAYS) for radius in (start, _END)))
        for ray, start in enumerate(starts)
        if start < _END
    )
    return Stroke(joined(rays), _WIDTH, Role.ACCENT)
