"""Numbers as PDF and SVG want them: short, and never with an exponent."""

from collections.abc import Iterable

from deckgen.drawing.geometry import Point


def numbers(values: Iterable[float], places: int = 3) -> str:
    return " ".join([f"{value:z.{places}f}".rstrip("0").rstrip(".") for value in values])


def coordinates(points: Iterable[Point]) -> str:
    return numbers([value for point in points for value in point])
