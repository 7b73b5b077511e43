"""Where an element puts its contents."""

from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.document import Element
from deckgen.artwork.svg.style import Style
from deckgen.artwork.svg.values import parse_transform, quantity, unreadable, unsupported
from deckgen.artwork.svg.viewport import Viewport
from deckgen.drawing.geometry import IDENTITY, Affine, Point

_KEYWORDS = {"left": "0", "top": "0", "center": "50%", "right": "100%", "bottom": "100%"}


def own_transform(element: Element, style: Style, view: Viewport, budget: Budget) -> Affine:
    transform = parse_transform(style["transform"], budget)
    if transform[:4] != IDENTITY[:4]:
        if style["transform-box"] != "view-box":
            raise unsupported("the CSS transform-box property", "Use a plain transform instead.")
        x, y = _origin(style["transform-origin"], view)
        transform = IDENTITY.moved(-x, -y).then(transform).moved(x, y)
    if element.tag == "use":
        return IDENTITY.moved(view.length(style, "x"), view.length(style, "y")).then(transform)
    if element.tag == "symbol" and element.attributes.keys() & {"refX", "refY"}:
        raise unsupported("a symbol with refX or refY", "Unlink the symbol's copies.")
    return transform


def _origin(text: str, view: Viewport) -> Point:
    words = text.split()
    if not words:
        raise unreadable("transform-origin", text)
    x, y = [*words, "center"][:2]
    if x in ("top", "bottom") or y in ("left", "right"):
        x, y = y, x
    return (
        quantity(_KEYWORDS.get(x, x), "transform-origin", view.units("x")),
        quantity(_KEYWORDS.get(y, y), "transform-origin", view.units("y")),
    )
