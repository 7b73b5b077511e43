"""Read numbers and lengths as people write them: `1.5`, `1,5`, `1.5mm`, `60x90`."""

import re
import unicodedata

from deckgen.errors import OptionError
from deckgen.names import quoted
from deckgen.regulation import MM_PER_INCH

_QUANTITY = re.compile(r"([+-]?(?:[0-9]{1,9}(?:[.,][0-9]{0,20})?|[.,][0-9]{1,20})) ?(\D*)")
_MILLIMETRES = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_INCH / 72}


def _tidy(typed: object) -> str:
    if isinstance(typed, float):
        return f"{typed:.9f}"
    text = unicodedata.normalize("NFKC", str(typed)).replace("−", "-")
    return " ".join(text.lower().split())


def parse_quantity(typed: object, units: dict[str, float], what: str, remedy: str) -> float:
    """A finite number, multiplied by the factor of the unit that follows it."""
    match = _QUANTITY.fullmatch(_tidy(typed))
    if not match or match[2] not in units:
        raise OptionError(f"Cannot read {what} {quoted(typed)}.", remedy)
    return float(match[1].replace(",", ".")) * units[match[2]] + 0.0  # no negative zero


def parse_length(typed: object, what: str) -> float:
    """A length in millimetres."""
    return parse_quantity(
        typed, _MILLIMETRES, what, "Give a length in millimetres, such as 1.5 or 1.5mm."
    )


def parse_size(typed: object, what: str) -> tuple[float, float]:
    """`60x90` or `8.5 × 11 in` as two positive lengths in millimetres."""
    problem = OptionError(
        f"Cannot read {what} {quoted(typed)}.",
        "Give two positive lengths in millimetres, such as 60x90.",
    )
    sides = [side.strip() for side in re.split(r"[x×*]", _tidy(typed))]
    if len(sides) != 2:
        raise problem
    if sides[0][-1:].isdigit() and sides[1][-2:] in _MILLIMETRES:
        sides[0] += sides[1][-2:]
    try:
        width, height = (parse_length(side, what) for side in sides)
    except OptionError:
        raise problem from None
    if min(width, height) <= 0:
        raise problem
    return width, height
