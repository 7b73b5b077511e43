"""The pearled band round a face's window."""

from collections.abc import Iterable, Sequence

from deckgen.cards.engraving import Line, Pose, Shield, through
from deckgen.cards.ornaments import BOTH_ENDS, UPPER, in_each_quarter
from deckgen.cards.styles.classic.border import CUT, FINE
from deckgen.drawing.figures import contour, joined
from deckgen.drawing.geometry import Affine, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke

# At 0.54 mm across, two curves make as round a pearl as four.
_PEARL = contour(through((0, -0.27, 90), (0, 0.27, 270), (0, -0.27, 90)))
_PEARL_PITCH = 1.0  # mm from one to the next
# In mm outside the window's fine line: the ink's two edges.
_INK_FROM, _INK_TO = 0.39, 1.47


def _pearls(runs: Iterable[Sequence[Pose]]) -> Fill:
    """Evenly strung along each run, with one at each of its ends."""
    centres: dict[Point, None] = {}  # in order, and once where two runs meet
    for run in runs:
        line = Line.through(*run)
        count = round(line.length / _PEARL_PITCH)
        for index in range(count + 1):
            x, y, _ = line.at(index / count)
            centres[round(x, 2), round(y, 2)] = None
    return Fill(joined(_PEARL.transformed(Affine(e=x, f=y)) for x, y in centres), Role.ACCENT_PALE)


def _mirror_part(shield: Shield, distance: float) -> tuple[list[list[Pose]], tuple[int, ...]]:
    """The runs of a parallel that give the rest when reflected, and the ends to reflect to."""
    ends = BOTH_ENDS if shield == Shield.quartered(*shield.runs[: len(shield.runs) // 2]) else UPPER
    return shield.parallel(distance)[: len(shield.runs) // len(ends)], ends


def band(shield: Shield, *within: Shape) -> Group:
    """On the ink of whoever places it: pearls between gilt lines, round a window of the wash."""
    runs, ends = _mirror_part(shield, (_INK_FROM + _INK_TO) / 2)
    outer = shield.outline(_INK_TO + CUT / 2)
    return Group(
        (
            Fill(outer),  # over any foliage or tab that it meets
            Stroke(outer, CUT, Role.ACCENT),
            Fill(shield.outline(_INK_FROM), Role.ACCENT_PALE),
            *within,
            Stroke(shield.outline(), FINE, Role.ACCENT),
            in_each_quarter(_pearls(runs), ends=ends),
        )
    )
