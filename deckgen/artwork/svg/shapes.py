"""Paths and basic shapes as outlines. Each starts and turns where SVG says, for dashes' sake."""

from deckgen.artwork import limits
from deckgen.artwork.geometry import point_count
from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.document import Element
from deckgen.artwork.svg.path_data import parse_path
from deckgen.artwork.svg.style import Style
from deckgen.artwork.svg.viewport import Viewport
from deckgen.drawing.figures import arc, contour, polygon, polyline
from deckgen.drawing.geometry import IDENTITY, Point
from deckgen.drawing.outline import Outline

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polyline", "polygon")


def shape_outline(element: Element, style: Style, view: Viewport, budget: Budget) -> Outline:
    if element.tag in ("path", "polyline", "polygon"):
        data = _path_data(element, style)
        budget.spend(limits.STYLE_STEPS, len(data) // 20)  # even blanks take time, in every copy
        return parse_path(data, budget)
    outline = _basic_shape(element, style, view)
    budget.spend(limits.POINTS, point_count(outline))
    return outline


def _path_data(element: Element, style: Style) -> str:
    if element.tag == "path":
        return style.get("d", "").removeprefix("path(").removesuffix(")").strip("'\"")
    points = element.attributes.get("points", "").strip()
    return points and f"M{points}{'Z' if element.tag == 'polygon' else ''}"


def _basic_shape(element: Element, style: Style, view: Viewport) -> Outline:
    if element.tag == "line":
        x1, y1, x2, y2 = (view.length(element.attributes, n) for n in ("x1", "y1", "x2", "y2"))
        return polyline((x1, y1), (x2, y2))
    if element.tag == "rect":
        return _rectangle(style, view)
    radii = (view.length(style, "r"),) * 2 if element.tag == "circle" else _radii(style, view)
    if min(radii) <= 0:
        return Outline()
    return contour(_arc((view.length(style, "cx"), view.length(style, "cy")), radii, 90, 450))


def _rectangle(style: Style, view: Viewport) -> Outline:
    left, top, right, bottom = box = view.box(style)
    if min(box.width, box.height) <= 0:
        return Outline()
    rx, ry = map(min, _radii(style, view), (box.width / 2, box.height / 2))
    if min(rx, ry) <= 0:
        return polygon((left, top), (right, top), (right, bottom), (left, bottom))
    left, top, right, bottom = left + rx, top + ry, right - rx, bottom - ry
    centres = ((right, top), (right, bottom), (left, bottom), (left, top))
    corners = (_arc(centre, (rx, ry), 90 * i, 90 * i + 90) for i, centre in enumerate(centres))
    return contour(polyline((left, box.top)), *corners)


def _radii(style: Style, view: Viewport) -> Point:
    """Either radius stands in for the other."""
    given = [view.length(style, name) for name in ("rx", "ry") if style.get(name, "auto") != "auto"]
    return (given[0], given[-1]) if given else (0, 0)


def _arc(centre: Point, radii: Point, start: float, end: float) -> Outline:
    return arc((0, 0), 1, start, end).transformed(IDENTITY.scaled(*radii).moved(*centre))
