"""Numbers as PDF and SVG want them: short, and never with an exponent."""

from collections.abc import Iterable, Mapping

from deckgen.drawing.outline import Outline, Verb


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


def spelt_out(outline: Outline, templates: Mapping[Verb, str]) -> str:
    """Each segment through its template, in which every `# ` stands for one coordinate."""
    template = "".join([templates[verb] for verb, _ in outline.segments]).replace("#", "%.3f")
    values = [value for _, points in outline.segments for point in points for value in point]
    # One formatting call for a whole path is several times faster than one for each number.
    text = template % tuple(values)
    # Whole numbers are set aside, so that they keep their own zeros.
    return text.replace(".000 ", "\0").replace("00 ", " ").replace("0 ", " ").replace("\0", " ")
