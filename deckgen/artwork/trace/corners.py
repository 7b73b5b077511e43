"""Find the corners of a traced polygon, and restore the points that the pixels rounded off."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from deckgen.artwork.trace.straights import Line, Points

_LEAST_TURN = math.radians(22)
_PLAIN_TURN = math.radians(56)
_STANDS_OUT = 2.0  # times the turn on its flanks; along a bend the two are equal
_STEP = 0.5  # pixels between samples


class _Corner(NamedTuple):
    place: int
    blunted: int  # how many samples on each side the pixels have spoilt
    apex: complex


def split_at_corners(loop: Points, tolerance: float) -> tuple[list[Points], bool]:
    """Evenly sampled runs from corner to corner and True, or else the whole loop and False."""
    points = _resampled(loop)
    count = len(points)
    corners = list(_corners(points, tolerance))
    if not corners:
        return [np.append(points, points[0])], False
    runs = []
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        last = end.place + (count if end.place <= start.place else 0)
        inner = np.arange(start.place + start.blunted, last - end.blunted + 1)
        runs.append(np.r_[start.apex, points[inner % count], end.apex])
    return runs, True


def _corners(points: Points, tolerance: float) -> Iterator[_Corner]:
    count = len(points)
    reach = max(2, min(round((2 + 5 * tolerance) / _STEP), count // 8))
    ahead = np.roll(points, -reach) - points
    turns = np.abs(np.angle(ahead * np.roll(ahead, reach).conj()))
    places = _candidates(turns, reach)
    for order, place in enumerate(places):
        before = (place - places[order - 1]) % count or count
        after = (places[(order + 1) % len(places)] - place) % count or count
        # The sharper the corner, the more of it is lost.
        lost = (1 + tolerance) * 0.7 / max(math.cos(turns[place] / 2), 0.2) / _STEP
        blunted = max(1, min(round(lost), min(before, after) // 4))
        arms = [
            points[(place + way * np.arange(blunted, min(8 * reach, gap - blunted) + 1)) % count]
            for way, gap in ((-1, before), (1, after))
        ]
        apex: complex | None = complex(points[place])
        if min(map(len, arms)) >= 3:
            one, other = (_tangent(arm, reach, tolerance) for arm in arms)
            tip = points[np.arange(place - blunted, place + blunted + 1) % count]
            apex = _apex(tip, one, other, tolerance)
        if apex is not None:
            yield _Corner(place, blunted, apex)


def _tangent(arm: Points, reach: int, tolerance: float) -> Line:
    """The arm's line at the corner's end, from the longest stretch that a parabola fits."""
    while True:
        line, powers = Line.through(arm), np.vander(np.linspace(0, 1, len(arm)), 3)
        offsets = line.offsets(arm)
        bow, slope, start = terms = np.linalg.solve(powers.T @ powers, powers.T @ offsets)
        if len(arm) <= 2 * reach or (powers @ terms - offsets).std() <= 0.42 * tolerance:
            break
        arm = arm[: len(arm) * 2 // 3]
    if len(arm) < 2 * reach or abs(bow) < 1.5 * tolerance:
        return line
    direction = line.direction * complex(len(arm) * _STEP, slope)
    return Line(line.nearest(arm[0]) + 1j * start * line.direction, direction / abs(direction))


def _resampled(loop: Points) -> Points:
    along = np.concatenate([[0], np.cumsum(np.abs(np.diff(loop)))])
    places = np.linspace(0, along[-1], max(16, round(along[-1] / _STEP)), endpoint=False)
    return np.asarray(np.interp(places, along, loop))


def _candidates(turn: NDArray[np.float64], reach: int) -> list[int]:
    """Where the outline turns sharply, and more than anywhere close by."""
    flanks = np.roll(turn, reach + 1), np.roll(turn, -reach - 1)
    # A plain corner may have another beside it; a slight one counts only if it stands alone.
    flank = np.where(turn > _PLAIN_TURN, np.minimum(*flanks), np.maximum(*flanks))
    sharp = np.flatnonzero((turn > _LEAST_TURN) & (turn > _STANDS_OUT * flank))
    taken = np.zeros(len(turn), dtype=bool)
    near = np.arange(-reach, reach + 1)
    found = []
    for index in sharp[np.argsort(-turn[sharp], kind="stable")]:
        if not taken[index] and turn[index] >= turn.take(index + near // 2, mode="wrap").max():
            found.append(int(index))
            taken[(index + near) % len(turn)] = True
    return sorted(found)


def _apex(blunt: Points, one: Line, other: Line, tolerance: float) -> complex | None:
    """Where the two arms meet; None if that is so far out that the tip was drawn round."""
    (here, along), (there, across) = one, other
    tip = complex(blunt[len(blunt) // 2])
    sine = (along.conjugate() * across).imag
    half_angle = abs(np.angle(across / along)) / 2
    if half_angle > (math.pi - _LEAST_TURN) / 2:
        return None
    if abs(sine) < 0.1:  # a needle
        return tip
    apex = here + along * ((there - here).conjugate() * across).imag / sine
    if np.abs(blunt - apex).min() * math.sin(half_angle) <= 0.6 + tolerance:
        return apex
    return tip if half_angle < _PLAIN_TURN / 2 else None
