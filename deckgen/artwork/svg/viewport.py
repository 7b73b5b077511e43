"""The box that percentages refer to, and how a viewBox is fitted into one."""

from __future__ import annotations

import math
import re
from typing import NamedTuple

from deckgen.artwork import limits
from deckgen.artwork.svg.document import Element
from deckgen.artwork.svg.style import Style
from deckgen.artwork.svg.values import LARGEST, length_units, quantities, quantity, unreadable
from deckgen.drawing.geometry import IDENTITY, Affine, Box

_ASPECT = re.compile(r"(?:defer )?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?: (meet|slice))?")
_ALIGN = {"Min": 0.0, "Mid": 0.5, "Max": 1.0}
_ACROSS = ("x", "cx", "rx", "x1", "x2", "width")
_DOWN = ("y", "cy", "ry", "y1", "y2", "height")
_FONT_UNITS = {"em": 16.0, "rem": 16.0, "ex": 8.0}


class Viewport(NamedTuple):
    width: float
    height: float

    def units(self, name: str) -> dict[str, float]:
        diagonal = math.hypot(*self) / math.sqrt(2)
        return length_units(
            self.width if name in _ACROSS else self.height if name in _DOWN else diagonal
        )

    def length(self, values: Style, name: str, default: str = "0") -> float:
        text = values.get(name, "auto")
        return quantity(default if text == "auto" else text, name, self.units(name))

    def box(self, values: Style, default_size: str = "0") -> Box:
        x, y = self.length(values, "x"), self.length(values, "y")
        width, height = (self.length(values, side, default_size) for side in ("width", "height"))
        return Box(x, y, x + width, y + height)


def view_box(element: Element) -> Box | None:
    text = element.attributes.get("viewBox", "")
    numbers = quantities(text, "viewBox", {"": 1, "px": 1})
    if not numbers:
        return None
    if len(numbers) == 4:
        x, y, width, height = numbers
        box = Box(x, y, x + width, y + height)
        if min(box.width, box.height) > 1 / LARGEST:
            return box
    raise unreadable("viewBox", text)


def page_box(root: Element, style: Style) -> Box | None:
    """The page that a viewer would show; None if the file does not say."""
    sizes = [style.get(side, "auto") for side in ("width", "height")]
    if any(size == "auto" or size.endswith(("%", "vw", "vh")) for size in sizes):
        view = view_box(root)
        return view and Box(0, 0, view.width, view.height)
    return Box(0, 0, *(quantity(s, "page size", length_units(0) | _FONT_UNITS) for s in sizes))


def fit_view(element: Element, box: Box) -> tuple[Affine, Viewport]:
    """The transform and viewport for the children of an `svg` or `symbol` that fills `box`."""
    view = view_box(element)
    if view is None:
        return IDENTITY.moved(box.left, box.top), Viewport(box.width, box.height)
    aspect = element.attributes.get("preserveAspectRatio", "")
    limits.VALUE_LENGTH.check(len(aspect))
    match = _ASPECT.fullmatch(" ".join(aspect.split()) or "xMidYMid")
    if not match:
        raise unreadable("preserveAspectRatio", aspect)
    across, down = box.width / view.width, box.height / view.height
    x, y = box.left, box.top
    if match[1]:
        across = down = (max if match[3] == "slice" else min)(across, down)
        x += _ALIGN[match[1]] * (box.width - view.width * across)
        y += _ALIGN[match[2]] * (box.height - view.height * down)
    transform = IDENTITY.moved(-view.left, -view.top).scaled(across, down).moved(x, y)
    return transform, Viewport(view.width, view.height)
