"""Features that flat ink cannot reproduce, each refused by name and only where it would show."""

from typing import NoReturn

from deckgen.artwork.svg.document import Document, Element
from deckgen.artwork.svg.values import unsupported

_AS_A_PNG = "or export the picture as a PNG."
_ANIMATION = ("an animation", "Save a still version of the picture.")
_MASK = ("a mask", f"Turn the mask into a clip path or subtract the shapes, {_AS_A_PNG}")
_TRANSFORM = "Use the transform attribute instead."
_TEXT = (
    "live text",
    "Convert it to outlines (in Inkscape, Path > Object to Path; in Illustrator, Type > Create"
    " Outlines).",
)
EFFECTS = {
    "mask": _MASK,
    "mask-image": _MASK,
    "filter": ("a filter", f"Remove the blur, shadow or other effect, {_AS_A_PNG}"),
    "mix-blend-mode": ("a blend mode", f"Set the blend mode to normal, {_AS_A_PNG}"),
    "animation": _ANIMATION,
    "animation-name": _ANIMATION,
    "clip": ("the CSS clip property", "Use a clip path instead."),
    "offset-path": ("the CSS offset-path property", _TRANSFORM),
    "rotate": ("the CSS rotate property", _TRANSFORM),
    "scale": ("the CSS scale property", _TRANSFORM),
    "translate": ("the CSS translate property", _TRANSFORM),
}
_CONTENT = {
    "image": (
        "an embedded or linked image",
        "Delete the image, or give its own PNG or JPEG file, which will be traced.",
    ),
    "foreignObject": ("HTML content (foreignObject)", f"Delete it, {_AS_A_PNG}"),
}
_ANIMATING = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_TAKE_MARKERS = ("path", "line", "polyline", "polygon")
MARKERS = ("marker-start", "marker-mid", "marker-end")


def animated(document: Document) -> set[Element | None]:
    targets = set()
    for element in document.elements:
        if element.tag in _ANIMATING:
            href = element.href or ""
            targets.add(
                document.find(href) if href[:1] == "#" and document.has(href) else element.parent
            )
    return targets


def refuse_animation() -> NoReturn:
    raise unsupported(*_ANIMATION)


def refuse_effects(style: dict[str, str]) -> None:
    for name, refusal in EFFECTS.items():
        if style.get(name, "none") not in ("none", "normal", "auto"):
            raise unsupported(*refusal)


def refuse_content(element: Element) -> NoReturn:
    raise unsupported(*_CONTENT.get(element.tag, _TEXT))


def refuse_markers(element: Element, style: dict[str, str]) -> None:
    if element.tag in _TAKE_MARKERS and any(style[name] != "none" for name in MARKERS):
        raise unsupported(
            "markers, such as arrowheads",
            "Convert them to outlines (in Inkscape, Path > Stroke to Path).",
        )
