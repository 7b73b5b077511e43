"""The colour that a fill or a stroke leaves on the page, if any."""

import colorsys
import re
from functools import lru_cache

from deckgen.artwork import limits
from deckgen.artwork.layers import Colour
from deckgen.artwork.svg.css import Stylesheet
from deckgen.artwork.svg.document import Document, Element
from deckgen.artwork.svg.style import INITIAL, Style, inherit
from deckgen.artwork.svg.values import (
    DEGREES,
    fraction,
    parse_url,
    quantity,
    unreadable,
    unsupported,
)
from deckgen.errors import ArtworkError
from deckgen.names import quoted

INVISIBLE_UP_TO = 0.05  # icon sets pad their pictures with all but invisible boxes
SOLID_FROM = 0.9

_COMMON_NAMES = {"black": "#000", "white": "#fff", "transparent": "#0000"}
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)")


class Palette:
    def __init__(self, document: Document, sheet: Stylesheet) -> None:
        self._document = document
        self._sheet = sheet
        self._gradients: dict[Element, str] = {}

    def colour(self, style: Style, part: str, opacity: float) -> Colour | None:
        """`part` is `fill` or `stroke`, and `opacity` that of the element and its groups."""
        value = style[part]
        opacity *= fraction(style[f"{part}-opacity"], "opacity")
        if value == "none" or opacity <= INVISIBLE_UP_TO:
            return None
        if url := parse_url(value):
            value = self._served(*url)
        if value == "none":
            return None
        colour, alpha = _parse_colour(style["color"] if value == "currentcolor" else value)
        opacity *= alpha
        if INVISIBLE_UP_TO < opacity < SOLID_FROM:
            raise unsupported(
                f"partial transparency (opacity {opacity:.0%})",
                "Make each shape fully opaque, or delete it.",
            )
        return colour if opacity >= SOLID_FROM else None

    def _served(self, reference: str, fallback: str) -> str:
        if fallback and reference.startswith("#") and not self._document.has(reference):
            return fallback.lower()
        server = self._document.find(reference)
        if not server.tag.lower().endswith("gradient"):
            raise unsupported(
                f"a pattern or an embedded image as paint (<{server.tag[:20]}>)",
                "Fill the shape with a plain colour, or export the picture as a PNG.",
            )
        return self._gradient(server)

    def _gradient(self, gradient: Element, depth: int = 0) -> str:
        """Ink, unless all its stops are one solid colour, as in an Inkscape swatch."""
        limits.NESTING.check(depth)
        if gradient not in self._gradients:
            stops = {self._stop(child) for child in gradient.children if child.tag == "stop"}
            if not stops and gradient.href:
                colour = self._gradient(self._document.find(gradient.href), depth + 1)
            elif not stops and gradient.tag != "meshgradient":
                colour = "none"
            else:
                colour = stops.pop() if len(stops) == 1 else "black"
            self._gradients[gradient] = colour
        return self._gradients[gradient]

    def _stop(self, stop: Element) -> str:
        """A white that fades is a highlight on ink, not a hole."""
        style = inherit(INITIAL, self._sheet.declared(stop))
        is_solid = fraction(style["stop-opacity"], "opacity") >= SOLID_FROM
        return style["stop-color"] if is_solid else "black"


@lru_cache(maxsize=64)
def _parse_colour(text: str) -> tuple[Colour, float]:
    """A colour in lower case, with its alpha."""
    text = re.split(r" (?:icc|device)-", text)[0].strip()  # the sRGB fallback stands first
    if match := _HEX.fullmatch(_COMMON_NAMES.get(text, text)):
        digits = match[1] if len(match[1]) > 4 else "".join(digit * 2 for digit in match[1])
        red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
        return (red, green, blue), alpha / 255
    if match := _FUNCTION.fullmatch(text):
        return _from_function(match[1], re.split(r"[\s,/]+", match[2].strip()), text)
    from PIL.ImageColor import colormap, getrgb

    if text not in colormap:
        raise ArtworkError(
            f"It uses the colour {quoted(text)}, which is not supported.",
            "Give colours as plain values, such as #000000.",
        )
    red, green, blue = getrgb(text)[:3]
    return (red, green, blue), 1


def _from_function(name: str, words: list[str], text: str) -> tuple[Colour, float]:
    if len(words) not in (3, 4):
        raise unreadable("colour", text)
    if name == "rgb":
        channels = [quantity(word, "colour", {"": 1 / 255, "%": 0.01}) for word in words[:3]]
    else:
        saturation, lightness = (fraction(f"{word.rstrip('%')}%", "colour") for word in words[1:3])
        hue = quantity(words[0], "colour", DEGREES) / 360 % 1
        channels = list(colorsys.hls_to_rgb(hue, lightness, saturation))
    red, green, blue = (round(255 * min(max(channel, 0), 1)) for channel in channels)
    return (red, green, blue), fraction(words[3], "colour") if words[3:] else 1
