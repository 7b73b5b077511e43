"""The one pen that writes Polarisian: strokes that swell and taper, stars and moons.

Coordinates are the font's, with y up. Every contour runs anticlockwise, so overlaps add up.
"""

import cmath
import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from deckgen.drawing.figures import circle, contour, joined
from deckgen.drawing.outline import Outline

_TOLERANCE = 1.0  # source units between a stroke's true edge and the curves fitted to it
_MAX_SPLITS = 3
_TIP_FULLNESS = 1.9  # at 1 a tip is a needle; near 2 it is the horn of a crescent
_STAR_HANDLE = (0.13, 0.3)  # the control point of a star's hollow side, in arm lengths

_Curve = Callable[[float], complex]


class Knot(NamedTuple):
    """A place that the pen passes, its heading there (0 right, 90 up) and the line's width."""

    x: float
    y: float
    heading: float
    width: float

    @property
    def place(self) -> complex:
        return complex(self.x, self.y)

    @property
    def direction(self) -> complex:
        return cmath.rect(1, math.radians(self.heading))


def stroke(knots: Sequence[Knot]) -> Outline:
    """A smooth line through the knots. An end of width 0 is a point; any other is round."""
    slopes = pairwise(_width_slopes(knots))
    spans = [_Span(*ends, *slope) for ends, slope in zip(pairwise(knots), slopes, strict=True)]
    right = [_fitted(span.right_edge, 0, 1) for span in spans]
    left = [_fitted(span.left_edge, 1, 0) for span in reversed(spans)]
    return _closed(joined([*right, _cap(knots[-1], 1), *left, _cap(knots[0], -1)]))


def halfway(start: Knot, end: Knot, width: float) -> Knot:
    """A knot that sets the width between two others and leaves the line's course as it was."""
    spine = partial(_bezier, _spine(start, end))
    place, heading = spine(0.5), cmath.phase(_velocity(spine, 0.5))
    return Knot(place.real, place.imag, math.degrees(heading), width)


def moon(x: float, y: float, diameter: float) -> Outline:
    return circle((x, y), diameter / 2)


def star(x: float, y: float, width: float, height: float, neck: float = 0) -> Outline:
    """Four sharp points joined by hollow sides. With a `neck`, the lowest flows into a stem."""
    near, far = _STAR_HANDLE
    upper = (1, complex(far, near), complex(near, far), 1j)
    foot = neck / width
    lower = (foot - 1j, complex(foot or near, -far), complex(far, -near), 1)
    left = [[-point.conjugate() for point in reversed(side)] for side in (upper, lower)]
    return _closed(
        joined(
            _cubic(*(complex(x + p.real * width / 2, y + p.imag * height / 2) for p in side))
            for side in (lower, upper, *left)
        )
    )


class _Span:
    """The stroke between two knots."""

    def __init__(self, start: Knot, end: Knot, start_slope: float, end_slope: float) -> None:
        length = abs(end.place - start.place)
        self._spine = _spine(start, end)
        self._widths = (
            start.width,
            start.width + start_slope * length / 3,
            end.width - end_slope * length / 3,
            end.width,
        )

    def right_edge(self, t: float) -> complex:
        return _bezier(self._spine, t) - self._half_width(t)

    def left_edge(self, t: float) -> complex:
        return _bezier(self._spine, t) + self._half_width(t)

    def _half_width(self, t: float) -> complex:
        velocity = _velocity(partial(_bezier, self._spine), t)
        return 1j * velocity / abs(velocity) * _bezier(self._widths, t) / 2


def _spine(start: Knot, end: Knot) -> tuple[complex, ...]:
    """The control points of Hobby's spline, the curve that METAFONT draws."""
    chord = end.place - start.place
    leaving, arriving = cmath.phase(start.direction / chord), cmath.phase(chord / end.direction)
    return (
        start.place,
        start.place + start.direction * abs(chord) * _handle(leaving, arriving),
        end.place - end.direction * abs(chord) * _handle(arriving, leaving),
        end.place,
    )


def _handle(near: float, far: float) -> float:
    """Hobby's handle length, as a share of the chord, from the angles at its two ends."""
    sin, cos, golden = math.sin, math.cos, (math.sqrt(5) - 1) / 2
    bend = (sin(near) - sin(far) / 16) * (sin(far) - sin(near) / 16) * (cos(near) - cos(far))
    return (2 + math.sqrt(2) * bend) / (3 * (1 + golden * cos(near) + (1 - golden) * cos(far)))


def _width_slopes(knots: Sequence[Knot]) -> list[float]:
    """How fast the width changes at each knot, chosen so that it never overshoots a knot's."""
    rates = [(b.width - a.width) / abs(b.place - a.place) for a, b in pairwise(knots)]
    inner = [2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(rates)]
    first = 0 if knots[0].width else rates[0] * _TIP_FULLNESS
    last = 0 if knots[-1].width else rates[-1] * _TIP_FULLNESS
    return [first, *inner, last]


def _cap(knot: Knot, forwards: int) -> Outline:
    if not knot.width:
        return Outline()
    reach = knot.direction * forwards * knot.width / 2
    return _fitted(lambda t: knot.place + reach * cmath.rect(1, math.pi * (t - 0.5)), 0, 1)


def _fitted(curve: _Curve, start: float, end: float, splits: int = _MAX_SPLITS) -> Outline:
    """Cubics that follow `curve` from `start` to `end`."""
    step = end - start
    points = (
        curve(start),
        curve(start) + _velocity(curve, start) * step / 3,
        curve(end) - _velocity(curve, end) * step / 3,
        curve(end),
    )
    error = max(abs(_bezier(points, t) - curve(start + step * t)) for t in (0.25, 0.5, 0.75))
    if error <= _TOLERANCE or not splits:
        return _cubic(*points)
    middle = start + step / 2
    return _fitted(curve, start, middle, splits - 1) + _fitted(curve, middle, end, splits - 1)


def _bezier(points: Sequence[complex], t: float) -> complex:
    a, b, c, d = points
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3


def _velocity(curve: _Curve, t: float) -> complex:
    return (curve(t + 1e-4) - curve(t - 1e-4)) / 2e-4


def _cubic(*points: complex) -> Outline:
    start, *rest = ((point.real, point.imag) for point in points)
    return Outline((("M", (start,)), ("C", tuple(rest))))


def _closed(chain: Outline) -> Outline:
    """One contour from curves that each start where the last one ends."""
    first, *rest = chain.segments
    return contour(Outline((first, *(segment for segment in rest if segment[0] != "M"))))
