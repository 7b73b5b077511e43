"""The pearled band round a face's window, and the faint rays in a number card's."""

import math
from collections.abc import Iterable, Sequence
from functools import cache

from deckgen.cards.engraving import Line, Pose, Shield, through
from deckgen.cards.frame import FRAME
from deckgen.cards.styles.classic.foliage import FINE
from deckgen.drawing.figures import contour, joined, polygon
from deckgen.drawing.geometry import IDENTITY, Affine, Point
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke

UPPER, LOWER, BOTH_ENDS = (1,), (-1,), (1, -1)

# At 0.54 mm across, two curves make as round a pearl as four.
_PEARL = contour(through((0, -0.27, 90), (0, 0.27, 270), (0, -0.27, 90)))
_PEARL_PITCH = 1.0  # mm from one to the next
# In mm outside the window's fine line: the ink's two edges, and that of the gilt round it.
_INK_FROM, _INK_TO, _GILT_TO = 0.39, 1.47, 1.75

_RAYS = 128
_RAY_ROOM = 0.52  # mm from one ray to the next where they start: only a few reach the centre
_RAY_END = 36  # mm: past the farthest window's edge
_RAY_WIDTHS = (0.24, 0.9)  # mm at its start and its end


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


def _ray(index: int) -> Outline:
    start = _RAY_ROOM * _RAYS / min(math.gcd(index, _RAYS), _RAYS // 8) / math.tau
    turn = IDENTITY.turned(360 * index / _RAYS)
    near, far = (width / 2 for width in _RAY_WIDTHS)
    corners = map(
        turn.apply, ((near, -start), (far, -_RAY_END), (-far, -_RAY_END), (-near, -start))
    )
    return polygon(*((round(x, 2), round(y, 2)) for x, y in corners))


@cache
def faint_rays() -> Stamp:
    rays = joined(map(_ray, range(_RAYS)))
    return Stamp((Fill(rays, Role.ACCENT_PALE),), FRAME)


def band(shield: Shield, *within: Shape) -> Group:
    """White pearls on the ink of whoever places it, round bare paper and what lies `within`."""
    ends = BOTH_ENDS if shield == Shield.quartered(*shield.runs[: len(shield.runs) // 2]) else UPPER
    runs = shield.parallel((_INK_FROM + _INK_TO) / 2)[: len(shield.runs) // len(ends)]
    edge = shield.outline()
    return Group(
        (
            Fill(shield.outline(_GILT_TO), Role.ACCENT),
            Fill(shield.outline(_INK_TO)),
            Fill(shield.outline(_INK_FROM), Role.PAPER),
            *(Group((shape,), clip=edge) for shape in within),
            Stroke(edge, FINE, Role.ACCENT),
            reflected((_pearls(runs),), ends),
        )
    )
