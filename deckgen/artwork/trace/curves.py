"""Fit few lines and cubic curves to runs of points, after Schneider's method.

Points are complex numbers. Where a run is split, both halves share a tangent, so it stays smooth.
"""

import numpy as np
from numpy.typing import NDArray

from deckgen.artwork.trace.straights import Points, straights
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline, Segment

Numbers = NDArray[np.float64]

_REFINEMENTS = 8
_HOPELESS = 12  # times the tolerance: refining will not rescue such a fit


def fit_contour(runs: list[Points], has_corners: bool, tolerance: float) -> Outline:
    """One closed contour through the runs, each of which starts where the last one ended."""
    tangent = None
    if not has_corners:
        loop = runs[0][:-1]
        half = len(loop) // 2
        outermost = int(np.abs(loop - loop.mean()).argmax())  # never the middle of a straight side
        start, tangent = _joint(np.roll(loop, half - outermost), half, tolerance)
        runs = [np.r_[start, np.roll(loop, -outermost)[1:], start]]
    segments = [segment for run in runs for segment in _fit_run(run, tangent, tolerance)]
    return Outline((("M", (_point(runs[0][0]),)), *segments, ("Z", ())))


def _fit_run(run: Points, tangent: complex | None, tolerance: float) -> list[Segment]:
    """Lines along the straight stretches, and curves that leave them smoothly."""
    segments: list[Segment] = []
    done, here, leaving = 0, run[0], tangent
    for first, last, line in straights(run, tolerance):
        if first > done:
            bend = np.r_[here, run[done + 1 : first], line.nearest(run[first])]
            segments += _fit(bend, leaving, line.direction, tolerance)
        here = run[last] if last == len(run) - 1 else line.nearest(run[last])
        done, leaving = last, line.direction
        segments.append(("L", (_point(here),)))
    if done < len(run) - 1:
        segments += _fit(np.r_[here, run[done + 1 :]], leaving, tangent, tolerance)
    return segments


def _fit(
    run: Points, leaving: complex | None, arriving: complex | None, tolerance: float
) -> list[Segment]:
    """A tangent of None is free, as at a corner."""
    if len(run) < 4 or (leaving is None and arriving is None and _is_straight(run, tolerance)):
        return [("L", (_point(run[-1]),))]
    along = np.r_[0, np.cumsum(np.abs(np.diff(run)))]
    times = along / max(along[-1], 1e-9)
    for attempt in range(_REFINEMENTS):
        basis = _bernstein(times)
        controls = _least_squares(run, basis, leaving, arriving, float(along[-1]))
        misses = basis @ controls - run
        worst = float(np.abs(misses).max())
        if worst <= tolerance and (attempt or worst <= tolerance / 2):
            return [("C", tuple(map(_point, controls[1:])))]
        if worst > _HOPELESS * tolerance and attempt:
            break
        times = _nearer(times, controls, misses)
    if len(run) < 7:
        return [("C", tuple(map(_point, controls[1:])))]
    margin = max(3, len(run) // 5)
    split = margin + int(np.abs(misses[margin:-margin]).argmax())
    joint, tangent = _joint(run, split, tolerance)
    first = _fit(np.r_[run[:split], joint], leaving, tangent, tolerance)
    return first + _fit(np.r_[joint, run[split + 1 :]], tangent, arriving, tolerance)


def _is_straight(run: Points, tolerance: float) -> bool:
    chord = run[-1] - run[0]
    offsets = ((run - run[0]) * chord.conjugate()).imag
    # A slight bow keeps to one side, whereas noise does not.
    stray = max(np.abs(offsets).max(), 2 * abs(offsets.mean()))
    return bool(stray < 1.2 * tolerance * abs(chord))


def _joint(run: Points, index: int, tolerance: float) -> tuple[complex, complex]:
    """A point and its direction without the pixels' noise: the widest cubic that fits around it."""
    reach = min(index, len(run) - 1 - index, 200)
    while True:
        powers = np.vander(np.linspace(-1, 1, 2 * reach + 1), 4, increasing=True)
        near = run[index - reach : index + reach + 1]
        terms = np.linalg.solve(powers.T @ powers, powers.T @ near)
        slope = powers[:, :3] @ (terms[1:] * (1, 2, 3))
        sideways = ((powers @ terms - near) * slope.conj()).imag / (np.abs(slope) + 1e-9)
        if reach <= 4 or np.sqrt((sideways**2).mean()) <= 0.35 * tolerance:
            return complex(terms[0]), complex(terms[1] / abs(terms[1])) if terms[1] else 1
        reach = reach * 2 // 3


def _bernstein(times: Numbers) -> Numbers:
    rest = 1 - times
    return np.array([rest**3, 3 * rest**2 * times, 3 * rest * times**2, times**3]).T


def _least_squares(
    run: Points, basis: Numbers, leaving: complex | None, arriving: complex | None, length: float
) -> Points:
    """The four control points of the best curve between the run's ends."""
    ways = [(1, way) for way in ((1, 1j) if leaving is None else (leaving,))]
    ways += [(2, way) for way in ((1, 1j) if arriving is None else (-arriving,))]
    controls = run[[0, 0, -1, -1]]
    columns = np.array([basis[:, handle] * way for handle, way in ways])
    normal = (columns.conj() @ columns.T).real + 1e-9 * np.eye(len(ways))
    amounts = np.linalg.solve(normal, (columns.conj() @ (run - basis @ controls)).real)
    for (handle, way), amount in zip(ways, amounts, strict=True):
        is_free = (leaving, arriving)[handle - 1] is None
        controls[handle] += way * min(max(amount, -length if is_free else length / 20), length)
    return controls


def _nearer(times: Numbers, controls: Points, misses: Points) -> Numbers:
    """Move each point's parameter towards the nearest place on the curve."""
    first, second, third = 3 * np.diff(controls)
    speed = (1 - times) ** 2 * first + 2 * (1 - times) * times * second + times**2 * third
    moved = times - (misses * speed.conj()).real / (np.abs(speed) ** 2 + 1e-9)
    return np.asarray(np.maximum.accumulate(moved.clip(0, 1)))


def _point(point: complex) -> Point:
    return float(point.real), float(point.imag)
