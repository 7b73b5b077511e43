"""The pearled band round a face's window, and the faint rays in a number card's."""

import math
from bisect import bisect
from collections.abc import Iterable, Sequence

from deckgen.cards.engraving import Line, Pose, Shield, through
from deckgen.cards.frame import FRAME
from deckgen.cards.styles.classic.foliage import CUT, FINE
from deckgen.drawing.figures import contour, joined, polygon
from deckgen.drawing.geometry import IDENTITY, Affine, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke

UPPER, LOWER, BOTH_ENDS = (1,), (-1,), (1, -1)

# At 0.54 mm across, two curves make as round a pearl as four.
_PEARL = contour(through((0, -0.27, 90), (0, 0.27, 270), (0, -0.27, 90)))
_PEARL_PITCH = 1.0  # mm from one to the next
# In mm outside the window's fine line: the ink's two edges.
_INK_FROM, _INK_TO = 0.39, 1.47

_RAYS = 128
_RAY_ROOM = 0.52  # mm from one ray to the next where they start: only a few reach the centre
_RAY_WIDTH, _RAY_SPREAD = 0.24, 0.02  # mm at its start, and gained in each mm


def reflected(shapes: Iterable[Shape], ends: tuple[int, ...] = BOTH_ENDS) -> Group:
    """What is drawn for the top right quarter, on both sides of the card, at one end or both."""
    one = Stamp(tuple(shapes), FRAME)
    return Group(tuple(Group((one,), Affine(a=x, d=y)) for x in (1, -1) for y in ends))


def _pearls(runs: Iterable[Sequence[Pose]]) -> Fill:
    """Evenly strung along each run, with one at each of its ends."""
    centres: dict[Point, None] = {}  # in order, and once where two runs meet
    for run in runs:
        line = Line.through(*run)
        count = round(line.length / _PEARL_PITCH)
        for index in range(count + 1):
            x, y, _ = line.at(index / count)
            centres[round(x, 2), round(y, 2)] = None
    return Fill(joined(_PEARL.transformed(Affine(e=x, f=y)) for x, y in centres), Role.PAPER)


def faint_rays(shield: Shield) -> Group:
    """Rays of the accent's wash, out to the edge of a window that is symmetric in both axes."""
    lines = (Line.through(*run) for run in shield.runs[: len(shield.runs) // 2])
    edge = sorted((math.atan2(x, -y), math.hypot(x, y)) for line in lines for x, y, _ in line.poses)
    rays = []
    for index in range(_RAYS // 4 + 1):
        angle = math.tau * index / _RAYS
        after = min(max(bisect(edge, (angle,)), 1), len(edge) - 1)
        (a, near), (b, far) = edge[after - 1 : after + 1]
        end = near + (far - near) * (angle - a) / (b - a) if b > a else near
        start = _RAY_ROOM * _RAYS / min(math.gcd(index, _RAYS), _RAYS // 8) / math.tau
        narrow, wide = _RAY_WIDTH / 2, (_RAY_WIDTH + _RAY_SPREAD * (end - start)) / 2
        corners = ((narrow, -start), (wide, -end), (-wide, -end), (-narrow, -start))
        turned = map(IDENTITY.turned(math.degrees(angle)).apply, corners)
        rays.append(polygon(*((round(x, 2), round(y, 2)) for x, y in turned)))
    return reflected((Fill(joined(rays), Role.ACCENT_PALE),))


def band(shield: Shield, *within: Shape) -> Group:
    """On the ink of whoever places it: white pearls between gilt lines, round bare paper."""
    ends = BOTH_ENDS if shield == Shield.quartered(*shield.runs[: len(shield.runs) // 2]) else UPPER
    runs = shield.parallel((_INK_FROM + _INK_TO) / 2)[: len(shield.runs) // len(ends)]
    outer = shield.outline(_INK_TO + CUT / 2)
    return Group(
        (
            Fill(outer),  # over any foliage or tab that it meets
            Stroke(outer, CUT, Role.ACCENT),
            Fill(shield.outline(_INK_FROM), Role.PAPER),
            *within,
            Stroke(shield.outline(), FINE, Role.ACCENT),
            reflected((_pearls(runs),), ends),
        )
    )
