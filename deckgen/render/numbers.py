"""Numbers as PDF and SVG want them: short, and never with an exponent."""

import re
from collections.abc import Iterable, Mapping

from deckgen.drawing.outline import Outline, Verb

_PADDING = re.compile(r"\.?0{1,3}(?= )")


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


def spelt_out(outline: Outline, templates: Mapping[Verb, str]) -> str:
    """Each segment through its template, in which every `# ` stands for one coordinate."""
    template = "".join([templates[verb] for verb, _ in outline.segments]).replace("#", "%.3f")
    values = [value for _, points in outline.segments for point in points for value in point]
    # One formatting call for a whole path is several times faster than one for each number.
    return _PADDING.sub("", template % tuple(values))
