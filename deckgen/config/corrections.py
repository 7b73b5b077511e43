"""The corrections for a printer's errors, as people type them."""

import re
from collections.abc import Callable
from contextlib import suppress

from deckgen.drawing.geometry import Point
from deckgen.errors import OptionError
from deckgen.lengths import parse_length, parse_quantity
from deckgen.names import quoted

MAX_OFFSET = 10.0  # mm
MAX_ROTATION = 3.0  # degrees
SCALE_RANGE = (0.95, 1.05)

_PAIR_SEPARATOR = re.compile(r"\s*[,;/x×]\s*|\s+")
_LONGEST_PAIR = 80  # characters; each separator in a pair is tried in turn


def _pairs(typed: object, read: Callable[[object], float]) -> list[Point]:
    """Every way to take `typed` as two values. A comma may part them or be a decimal sign."""
    splits: list[tuple[object, object]] = []
    if isinstance(typed, list | tuple):
        splits = [(typed[0], typed[1])] if len(typed) == 2 else []
    elif len(text := str(typed).strip()) <= _LONGEST_PAIR:
        splits = [
            (text[: gap.start()], text[gap.end() :])
            for gap in _PAIR_SEPARATOR.finditer(text)
            if not re.match(r",0\d", text[gap.start() :])  # 1,005 is one number
        ]
    pairs = []
    for first, second in splits:
        with suppress(OptionError):
            pairs.append((read(first), read(second)))
    return list(dict.fromkeys(pairs))


def _only(readings: list[Point], typed: object, what: str, remedy: str) -> Point:
    if len(readings) > 1:
        raise OptionError(
            f"The commas in {what} {quoted(typed)} can be read in two ways.",
            f"Write decimals with a point. {remedy}",
        )
    if not readings:
        raise OptionError(f"Cannot use {what} {quoted(typed)}.", remedy)
    return readings[0]


def parse_offset(typed: object) -> Point:
    """Always two lengths, right and down: `1.5,-0.5`, `1,5; -0,5`, `2,1` or `[1.5, -0.5]`."""
    if str(typed).strip() in ("0", "0.0"):
        return 0.0, 0.0
    what = "the back offset"
    remedy = f"Give two lengths, right and down, each within {MAX_OFFSET:g} mm, such as 1.5,-0.5."
    offset = _only(_pairs(typed, lambda part: parse_length(part, what)), typed, what, remedy)
    if max(map(abs, offset)) > MAX_OFFSET:
        raise OptionError(f"The back offset {quoted(typed)} is too large.", remedy)
    return offset


def parse_rotation(typed: object) -> float:
    """Degrees clockwise: `0.25`, `-0,25°` or `[0.25]`."""
    if isinstance(typed, list | tuple) and len(typed) == 1:
        typed = typed[0]
    remedy = f"Give degrees clockwise, from -{MAX_ROTATION:g} to {MAX_ROTATION:g}, such as 0.25."
    degrees = parse_quantity(typed, {"": 1, "°": 1, "deg": 1}, "the back rotation", remedy)
    if abs(degrees) > MAX_ROTATION:
        raise OptionError(f"The back rotation {quoted(typed)} is too large.", remedy)
    return degrees


def parse_scale_correction(typed: object) -> tuple[float, float]:
    """The size to draw at, for both axes or across and down: `100.4`, `100,100.4%` or `1.004`."""
    what, (least, most) = "the scale correction", SCALE_RANGE
    remedy = (
        f"Give the size to draw at, from {least:.0%} to {most:.0%}: one value such as 100.4, "
        "or across and down such as 100.0,100.4."
    )

    def factor(part: object) -> float:
        number = parse_quantity(part, {"": 1, "%": 1}, what, remedy)
        is_percentage = number > 2 or "%" in str(part)
        value = round(number / 100 if is_percentage else number, 9)
        if not least <= value <= most:
            raise OptionError(f"Cannot use {what} {quoted(typed)}.", remedy)
        return value

    if isinstance(typed, list | tuple) and len(typed) == 1:
        typed = typed[0]
    readings = _pairs(typed, factor)
    # Nobody gives a percentage to three decimal places, so 100,100 is a pair.
    if not (readings and re.search(r",\d{3}", str(typed))):
        with suppress(OptionError):
            readings.append((factor(typed), factor(typed)))
    return _only(readings, typed, what, remedy)
