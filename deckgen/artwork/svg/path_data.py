"""The `d` attribute of a path.

fontTools and svgelements both have a parser, but each takes longer to import than this one takes
to read a whole deck's pictures, and neither stops at a limit or at text that it cannot read.
"""

import math
import re
from collections.abc import Iterator

from deckgen.artwork import limits
from deckgen.artwork.geometry import quadratic
from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.values import LARGEST, NUMBER, unreadable
from deckgen.drawing.geometry import Point
from deckgen.drawing.outline import Outline, OutlinePen, Segment

_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_COMMAND = re.compile(r"([MLHVCSQTAZmlhvcsqtaz])([^MLHVCSQTAZmlhvcsqtaz]*)")
_NUMBER = re.compile(f"({NUMBER})")
# An arc's two flags are single digits, which minifiers run into the next number.
_ARC = re.compile(
    r"[\s,]*+".join(["", *[f"({NUMBER})"] * 3, *["([01])"] * 2, *[f"({NUMBER})"] * 2])
)
_STRAY = re.compile(r"[^-+.,0-9eE \t\r\nMLHVCSQTAZmlhvcsqtaz]")
_SHORT = 1000
_SEPARATORS = " ,\t\r\n"


def parse_path(data: str, budget: Budget) -> Outline:
    segments: list[Segment] = []
    x = y = 0.0
    start = control = (x, y)
    previous = "Z"
    for command, relative, n in _steps(data, budget):
        if previous == "Z" and command != "M":
            segments.append(("M", (start,)))
        dx, dy = (x, y) if relative else (0.0, 0.0)
        if command == "C":
            control, end = (n[2] + dx, n[3] + dy), (n[4] + dx, n[5] + dy)
            segments.append(("C", ((n[0] + dx, n[1] + dy), control, end)))
        elif command == "Z":
            end = start
            segments.append(("Z", ()))
        else:
            end = (n[-1] + dx, y) if command == "H" else (x, n[-1] + dy)
            if command not in "HV":
                end = (n[-2] + dx, n[-1] + dy)
            mirrored = (2 * x - control[0], 2 * y - control[1])
            if command == "M":
                start = end
                segments.append(("M", (end,)))
            elif command == "S":
                control = (n[0] + dx, n[1] + dy)
                segments.append(("C", (mirrored if previous in "CS" else (x, y), control, end)))
            elif command in "QT":
                implied = mirrored if previous in "QT" else (x, y)
                control = (n[0] + dx, n[1] + dy) if command == "Q" else implied
                segments.append(quadratic((x, y), control, end))
            elif command == "A":
                segments += _arc((x, y), end, *n[:5])
            else:
                segments.append(("L", (end,)))
        x, y = end
        previous = command
    return Outline(tuple(segments))


def _steps(data: str, budget: Budget) -> Iterator[tuple[str, bool, list[float]]]:
    """Each command in capitals, whether it is relative, and one set of its arguments."""
    data = data.strip()
    if data == "none":
        return
    if data[:1] not in "Mm" or _STRAY.search(data):
        raise unreadable("path data", data)
    points, allowed = 0, budget.left(limits.POINTS)
    for match in _COMMAND.finditer(data):
        letter, text = match.groups()
        command = letter.upper()
        size = _ARGUMENTS[command]
        numbers = _arc_numbers(text) if command == "A" else _numbers(text)
        if numbers is None or (len(numbers) % size or not numbers if size else numbers):
            raise unreadable("path data", match[0])
        points += len(numbers) if command in "HVA" else len(numbers) // 2 or 1
        if points > allowed:
            break
        if len(numbers) == size:
            yield command, letter != command, numbers
            continue
        for index in range(0, len(numbers), size):
            yield command, letter.islower(), numbers[index : index + size]
            command = "L" if command == "M" else command
    budget.spend(limits.POINTS, points)


def _numbers(text: str) -> list[float] | None:
    if len(text) < _SHORT:
        try:
            return _bounded(text.replace(",", " ").replace("-", " -").split())
        except ValueError:  # exponents and numbers run together need the slower, full grammar
            pass
    parts = _NUMBER.split(text, 2 * limits.POINTS.most + 2)
    limits.POINTS.check(len(parts) // 4)
    return None if "".join(parts[::2]).strip(_SEPARATORS) else _bounded(parts[1::2])


def _arc_numbers(text: str) -> list[float] | None:
    words: list[str] = []
    position = 0
    while match := _ARC.match(text, position):
        words += match.groups()
        position = match.end()
        limits.POINTS.check(len(words))
    return None if text[position:].strip(_SEPARATORS) else _bounded(words)


def _bounded(words: list[str]) -> list[float] | None:
    numbers = list(map(float, words))
    return numbers if math.hypot(*numbers) <= LARGEST else None


def _arc(
    start: Point, end: Point, rx: float, ry: float, turn: float, large: float, sweep: float
) -> list[Segment]:
    from fontTools.svgLib.path.arc import EllipticalArc

    here, there = complex(*start), complex(*end)
    rx, ry, chord = abs(rx), abs(ry), abs(there - here)
    if min(rx, ry) < 1 / LARGEST or chord < 1e-9 * max(rx, ry):
        return [("L", (end,))]
    pen = OutlinePen()
    pen.moveTo(start)
    EllipticalArc(here, rx, ry, turn, bool(large), bool(sweep), there).draw(pen)
    curves = list(pen.outline.segments[1:])
    if not curves:
        return [("L", (end,))]
    return [*curves[:-1], ("C", (*curves[-1][1][:2], end))]
