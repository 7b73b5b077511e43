"""Measuring scales, each along the x axis and in black alone, since colours can print apart."""

from deckgen.drawing.figures import joined, polyline
from deckgen.drawing.geometry import IDENTITY
from deckgen.drawing.inks import BLACK, GREY, Ink
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Shape, Stroke, Text, place

REACH = 6  # whole millimetres either side of zero
RULER_LENGTH = 150

# The comb's teeth are 1 mm apart, so each of these ticks meets one 0.1 mm later than the last.
_VERNIER_PITCH = 3.1
_COMB = range(2 * REACH + 1, 49)  # begins where it can never slide into the pointer's scale
_VERNIER_START = _COMB.start + REACH
_TOOTH = 8.0  # half its length: enough to cross the front's scale whatever the other offset
_LINE = 0.2

_WEDGE_STEPS = 20  # tenths of a per cent either side of the middle, drawn 1 mm apart


def _upright(x: float, top: float, bottom: float) -> Outline:
    return polyline((x, top), (x, bottom))


def vernier_tick(tenths: int) -> float:
    return _VERNIER_START + _VERNIER_PITCH * tenths


def vernier(plus: int, sides: tuple[int, ...] = (-1, 1), turn: float = 0) -> Group:
    """The front's half: whole millimetres in the middle, and tenths on either side.

    `plus` is 1 if readings grow to the right, and -1 if to the left, before the turn.
    """
    wholes = range(-REACH, REACH + 1)
    ticks = [_upright(x, -1.5 if x % 2 else -2.5, 1.5) for x in wholes]
    labels: list[Shape] = [Text(str(abs(x)), (x, -3.3), 2.6, align="centre") for x in wholes[::2]]
    for side in (-1, 1):
        sign = Text("+" if side == plus else "−", (0, 1.7), 6, style="SemiBold", align="centre")
        labels.append(place(sign, (side * (REACH + 4), 0), turn=-turn))  # a minus must stay level
    for side in sides:
        for tenths in range(10):
            x = side * vernier_tick(tenths)
            ticks.append(_upright(x, -2.5, 1.5))
            labels.append(Text(f".{tenths}", (x, -3.3), 2.6, align="centre"))
    return Group((Stroke(joined(ticks), _LINE), *labels), IDENTITY.turned(turn), BLACK)


def comb(ink: Ink = BLACK, sides: tuple[int, ...] = (-1, 1)) -> Group:
    """The back's half: a lone pointer between two combs."""
    teeth = joined(_upright(side * x, -_TOOTH, _TOOTH) for side in sides for x in _COMB)
    return Group((Stroke(_upright(0, -_TOOTH, _TOOTH), 0.3), Stroke(teeth, _LINE)), ink=ink)


def ruler() -> Group:
    """Millimetres rightwards from the origin."""
    ticks = [
        _upright(x, 0, 4 if x % 10 == 0 else 3 if x % 5 == 0 else 1.8)
        for x in range(RULER_LENGTH + 1)
    ]
    labels = [Text(str(x), (x, 7), 2.6, align="centre") for x in range(0, RULER_LENGTH + 1, 10)]
    unit = Text("mm", (RULER_LENGTH + 3.5, 7), 2.6)
    return Group((Stroke(joined(ticks), 0.15), *labels, unit), ink=BLACK)


def wedge(applied: float) -> Group:
    """Two lines that draw apart. Where they measure `RULER_LENGTH`, the label is the correction.

    `applied` is the correction that this drawing will itself be given.
    """
    middle = round(applied * 200) * 5  # in tenths of a per cent, on a labelled step
    steps = range(-_WEDGE_STEPS, _WEDGE_STEPS + 1)

    def gap(step: int) -> float:
        return RULER_LENGTH * (middle + step) / 1000 / applied

    edge = RULER_LENGTH + 5
    sides = _upright(0, steps[0], steps[-1]) + polyline(
        *((gap(y), y) for y in (steps[0], steps[-1]))
    )
    guides = joined(polyline((0, y), (edge, y)) for y in steps[::5])
    ticks = joined(polyline((edge, y), (edge + (2 if y % 5 else 3.5), y)) for y in steps)
    labels = [Text(f"{(middle + y) / 10:.1f}", (edge + 4.5, y + 1), 3) for y in steps[::5]]
    lines = (Stroke(guides, 0.1, GREY), Stroke(sides, _LINE), Stroke(ticks, 0.15))
    return Group((*lines, *labels), ink=BLACK)
