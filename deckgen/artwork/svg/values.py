"""SVG's small grammars: numbers, lengths, references and transforms."""

import math
import re

from deckgen.artwork import limits
from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.document import SAVE_AGAIN
from deckgen.drawing.geometry import IDENTITY, Affine
from deckgen.errors import ArtworkError
from deckgen.names import quoted

NUMBER = r"[-+]?+(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?+[0-9]++)?"
LARGEST = 1e12

_QUANTITY = re.compile(f"({NUMBER})([a-zA-Z%]*+)")
_FUNCTION = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_URL = re.compile(r"url\(([^)]*+)\)\s*+(.*)", re.IGNORECASE | re.DOTALL)
_PIXELS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}
DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_STEPS_PER_FUNCTION = 8


def unreadable(what: str, text: str) -> ArtworkError:
    return ArtworkError(f"Its {what} {quoted(text[:99].strip())} cannot be read.", SAVE_AGAIN)


def unsupported(what: str, remedy: str) -> ArtworkError:
    return ArtworkError(f"It uses {what}, which cannot be drawn faithfully.", remedy)


def quantities(text: str, what: str, units: dict[str, float]) -> list[float]:
    """A list of numbers, each multiplied by the factor of its unit."""
    limits.VALUE_LENGTH.check(len(text))
    try:
        found = [float(n) * units[unit.lower()] for n, unit in _QUANTITY.findall(text)]
    except KeyError:
        raise unreadable(what, text) from None
    if _QUANTITY.sub("", text).strip(" ,\t\r\n") or not all(abs(n) <= LARGEST for n in found):
        raise unreadable(what, text)
    return found


def quantity(text: str, what: str, units: dict[str, float]) -> float:
    found = quantities(text, what, units)
    if len(found) != 1:
        raise unreadable(what, text)
    return found[0]


def length_units(whole: float) -> dict[str, float]:
    """Pixels for each unit of length, where 100% is `whole`."""
    return {**_PIXELS, "%": whole / 100}


def fraction(text: str, what: str) -> float:
    return min(max(quantity(text, what, {"": 1, "%": 0.01}), 0), 1)


def parse_url(text: str) -> tuple[str, str] | None:
    """The target of `url(...)` and whatever follows it, or None for any other value."""
    match = _URL.match(text)
    return (match[1].strip(" \t\r\n'\""), match[2]) if match else None


def parse_transform(text: str, budget: Budget) -> Affine:
    budget.spend(limits.STYLE_STEPS, len(text) // 20)
    transform, position = IDENTITY, 0
    while match := _FUNCTION.match(text, position):
        budget.spend(limits.STYLE_STEPS, _STEPS_PER_FUNCTION)
        name = match[1].lower()
        units = DEGREES if name.startswith(("rotate", "skew")) else _PIXELS
        step = _function(name, quantities(match[2], "transform", units))
        if step is None:
            raise unreadable("transform", match[0])
        transform, position = step.then(transform), match.end()
    if text[position:].strip(" ,\t\r\n") not in ("", "none"):
        raise unreadable("transform", text[position:])
    return transform


def _function(name: str, arguments: list[float]) -> Affine | None:
    match name, arguments:
        case "matrix", [_, _, _, _, _, _]:
            return Affine(*arguments)
        case "translate" | "translatex", [x]:
            return Affine(e=x)
        case "translatey", [y]:
            return Affine(f=y)
        case "translate", [x, y]:
            return Affine(e=x, f=y)
        case "scale", [_] | [_, _]:
            return Affine(a=arguments[0], d=arguments[-1])
        case "scalex", [x]:
            return Affine(a=x)
        case "scaley", [y]:
            return Affine(d=y)
        case "rotate", [angle]:
            return IDENTITY.turned(angle)
        case "rotate", [angle, x, y]:
            return IDENTITY.moved(-x, -y).turned(angle).moved(x, y)
        case "skewx", [angle]:
            return Affine(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Affine(b=math.tan(math.radians(angle)))
    return None
