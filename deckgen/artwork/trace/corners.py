"""Find the corners of a traced polygon, and restore the points that the pixels rounded off."""

import math

import numpy as np

from deckgen.artwork.trace.curves import Points

_LEAST_TURN = math.radians(28)
_STANDS_OUT = 2.0  # times the turn on its flanks; along a bend the two are equal
_STEP = 0.5  # pixels between samples


def split_at_corners(loop: Points, tolerance: float) -> tuple[list[Points], bool]:
    """Evenly sampled runs from corner to corner and True, or else the whole loop and False."""
    points = _resampled(loop)
    count = len(points)
    reach = max(2, min(round((2 + 5 * tolerance) / _STEP), count // 8))
    blunted = max(1, min(round((1 + tolerance) / _STEP), reach // 2))
    indices = _candidates(points, reach)
    corners = []
    for place, index in enumerate(indices):
        before = (index - indices[place - 1]) % count or count
        after = (indices[(place + 1) % len(indices)] - index) % count or count
        one, other = [
            points.take(
                index + way * np.arange(blunted, min(2 * reach, gap - blunted) + 1), mode="wrap"
            )
            for way, gap in ((-1, before), (1, after))
        ]
        apex = _apex(complex(points[index]), one, other, tolerance)
        if apex is not None:
            corners.append((index, apex))
    if not corners:
        return [np.append(points, points[0])], False
    runs = []
    for (first, start), (last, end) in zip(corners, corners[1:] + corners[:1], strict=True):
        inner = np.arange(first + blunted, last + (count if last <= first else 0) - blunted + 1)
        runs.append(np.concatenate([[start], points.take(inner, mode="wrap"), [end]]))
    return runs, True


def _resampled(loop: Points) -> Points:
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(loop)))])
    places = np.linspace(0, along[-1], max(16, round(along[-1] / _STEP)), endpoint=False)
    return np.asarray(np.interp(places, along, loop))


def _candidates(points: Points, reach: int) -> list[int]:
    """Where the outline turns sharply, and more than anywhere close by."""
    ahead = np.roll(points, -reach) - points
    turn = np.abs(np.angle(ahead * np.roll(ahead, reach).conj()))
    flank = np.minimum(np.roll(turn, reach + 1), np.roll(turn, -reach - 1))
    sharp = np.flatnonzero((turn > _LEAST_TURN) & (turn > _STANDS_OUT * flank))
    taken = np.zeros(len(points), dtype=bool)
    near = np.arange(-reach, reach + 1)
    found = []
    for index in sharp[np.argsort(-turn[sharp], kind="stable")]:
        if not taken[index] and turn[index] >= turn.take(index + near // 2, mode="wrap").max():
            found.append(int(index))
            taken[(index + near) % len(points)] = True
    return sorted(found)


def _apex(tip: complex, one: Points, other: Points, tolerance: float) -> complex | None:
    """Where the two arms meet; None if that is so far out that the tip was drawn round."""
    if min(len(one), len(other)) < 3:
        return tip
    (here, along), (there, across) = _line(one), _line(other)
    sine = (along.conjugate() * across).imag
    half_angle = abs(np.angle(across / along)) / 2
    if half_angle > (math.pi - _LEAST_TURN * 0.8) / 2:
        return None
    if abs(sine) < 0.1:  # a needle
        return tip
    apex = here + along * ((there - here).conjugate() * across).imag / sine
    if abs(apex - tip) * math.sin(half_angle) <= 0.55 + tolerance:
        return apex
    return tip if half_angle < _LEAST_TURN else None


def _line(arm: Points) -> tuple[complex, complex]:
    """The middle of an arm, and its direction away from the corner."""
    middle = complex(arm.mean())
    slope = complex((arm - middle) @ np.arange(len(arm)))
    return middle, slope / abs(slope) if slope else 1
