"""Walk an SVG document in painting order and collect its layers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from deckgen.artwork import limits
from deckgen.artwork.geometry import point_count
from deckgen.artwork.layers import Clip, Layer, Region
from deckgen.artwork.limits import Budget
from deckgen.artwork.svg.colours import INVISIBLE_UP_TO, Coat, Palette
from deckgen.artwork.svg.context import Context
from deckgen.artwork.svg.css import Stylesheet
from deckgen.artwork.svg.document import SAVE_AGAIN, Document, Element
from deckgen.artwork.svg.placement import own_transform
from deckgen.artwork.svg.refusals import (
    MARKERS,
    animated,
    refuse_animation,
    refuse_content,
    refuse_effects,
    refuse_markers,
)
from deckgen.artwork.svg.shapes import SHAPES, shape_outline
from deckgen.artwork.svg.style import INITIAL, PROPERTIES, Style, inherit
from deckgen.artwork.svg.values import fraction, parse_url, unreadable, unsupported
from deckgen.artwork.svg.viewport import Viewport, fit_view, page_box
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Affine
from deckgen.errors import ArtworkError

# Text is walked like a group, so that only the words that would show are refused.
_TEXT = ("text", "tspan", "textPath", "flowRoot", "flowDiv", "flowPara", "flowSpan")
_DRAWN = frozenset(
    (*SHAPES, *_TEXT, "g", "a", "switch", "svg", "use", "image", "foreignObject", "tref")
)
_UNSIZED_PAGE = Viewport(100, 100)
_PAGE_SLACK = 0.005  # a curve that just overshoots the page was not meant to be cut flat
_PARTS = ("fill", "stroke")


def read_layers(data: bytes) -> list[Layer]:
    limits.SVG_BYTES.check(len(data))
    return _Reader(data).layers()


class _Reader:
    def __init__(self, data: bytes) -> None:
        self._budget = Budget()
        self._document = Document(data, self._budget)
        self._sheet = Stylesheet(self._document, PROPERTIES, self._budget)
        self._palette = Palette(self._document, self._sheet)
        self._animated = animated(self._document)
        self._known_clips: dict[tuple[str, Affine, Viewport], tuple[Clip, ...]] = {}

    def layers(self) -> list[Layer]:
        layers: list[Layer] = []
        for layer in self._walk(self._document.root, Context(INITIAL, _UNSIZED_PAGE)):
            if not layers or layer.region.clips != layers[-1].region.clips:
                self._pay_for(layer.region.clips)
            layers.append(layer)
        return layers

    def _pay_for(self, clips: tuple[Clip, ...]) -> None:
        for clip in clips:
            self._budget.spend(limits.CLIPS)
            for part in clip.parts:
                self._budget.spend(limits.POINTS, point_count(part.outline))
                self._pay_for(part.clips)

    def _walk(self, element: Element, above: Context, size: Style | None = None) -> Iterator[Layer]:
        """`size` is the width and height given by the `use` that calls for this element."""
        context = self._enter(element, above)
        if context is None:
            return
        if element.tag in SHAPES:
            if context.style["visibility"] == "visible":
                yield from self._paint(element, context)
        elif element.tag == "use":
            yield from self._use(element, context)
        else:
            if context.style["visibility"] == "visible":
                self._refuse_content(element, context)
            if element.tag in ("svg", "symbol"):
                context = self._viewport(element, context, size or {})
            yield from self._children(element, context)

    def _refuse_content(self, element: Element, context: Context) -> None:
        style = context.style
        if element.tag in ("image", "foreignObject"):
            sized = all(style.get(side, "auto") != "auto" for side in ("width", "height"))
            if not sized or context.refusal or context.region(rectangle(context.view.box(style))):
                refuse_content(element)
        elif element.tag == "tref" or (element.tag in _TEXT and element.text):
            coats = (self._palette.coat(style, part, context.opacity) for part in _PARTS)
            if context.in_clip_path or any(coats):
                refuse_content(element)

    def _children(self, element: Element, context: Context) -> Iterator[Layer]:
        self._budget.spend(limits.STYLE_STEPS, len(element.children))
        drawn = [child for child in element.children if child.tag in _DRAWN and _applies(child)]
        for child in drawn[:1] if element.tag == "switch" else drawn:
            yield from self._walk(child, context)

    def _enter(self, element: Element, above: Context) -> Context | None:
        """The context inside an element, or None if nothing in it can show."""
        if element in above.trail:
            raise ArtworkError("It has a <use> or a clip path that refers to itself.", SAVE_AGAIN)
        limits.NESTING.check(len(above.trail) + 1)
        self._budget.spend(limits.DRAWN)
        if element in self._animated:
            refuse_animation()
        style = inherit(above.style, self._sheet.declared(element))
        opacity = 1 if above.in_clip_path else above.opacity * fraction(style["opacity"], "opacity")
        hidden = style["display"] == "none" and element.tag not in ("symbol", "clipPath")
        if hidden or opacity <= INVISIBLE_UP_TO:
            return None
        context = replace(above, style=style, opacity=opacity, trail=(*above.trail, element))
        try:
            refuse_effects(style)
            return self._placed(element, context)
        except limits.LimitError:
            raise
        except ArtworkError as error:
            return replace(context, refusal=above.refusal or error)

    def _placed(self, element: Element, context: Context) -> Context:
        style = context.style
        context = context.under(own_transform(element, style, context.view, self._budget))
        if style["clip-path"] == "none":
            return context
        # Illustrator repeats one clip on every shape; sharing it lets them be clipped together.
        key = (style["clip-path"], context.transform, context.view)
        if key not in self._known_clips:
            self._known_clips[key] = self._clips(style["clip-path"], context)
        return replace(context, clips=tuple(dict.fromkeys(context.clips + self._known_clips[key])))

    def _clips(self, value: str, context: Context) -> tuple[Clip, ...]:
        url = parse_url(value)
        if url is None:
            raise unsupported("a CSS shape as its clip-path", "Clip with a <clipPath> instead.")
        element = self._document.find(url[0])
        if element.tag != "clipPath":
            raise unreadable("clip-path", value)
        if element.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise unsupported(
                "a clip path in objectBoundingBox units", "Give the clip path in user space units."
            )
        bare = replace(context, style=self._style_above(element), clips=(), in_clip_path=True)
        inside = self._enter(element, bare) or bare
        if inside.refusal:
            raise inside.refusal
        parts = self._children(element, replace(inside, clips=()))
        return (*inside.clips, Clip(tuple(layer.region for layer in parts)))

    def _style_above(self, element: Element) -> Style:
        """A clip path inherits from where it stands, not from where it is used."""
        if element.parent is None:
            return INITIAL
        self._budget.spend(limits.STYLE_STEPS, 8)
        return inherit(self._style_above(element.parent), self._sheet.declared(element.parent))

    def _use(self, element: Element, context: Context) -> Iterator[Layer]:
        if element.href is None or _dangles(element.href, self._document):
            return
        target = self._document.find(element.href)
        size: Style = {
            side: context.style[side] for side in ("width", "height") if side in context.style
        }
        if target.tag == "symbol" or (target.tag in _DRAWN and _applies(target)):
            yield from self._walk(target, context, size)

    def _viewport(self, element: Element, context: Context, size: Style) -> Context:
        is_page = element.parent is None
        if is_page:
            box = page_box(element, context.style)
        else:
            box = context.view.box(context.style | size, default_size="100%")
        if box is None:
            return context
        if min(box.width, box.height) <= 0:
            return replace(context, clips=(Clip(()),))
        if is_page or context.style["overflow"] not in ("visible", "auto"):
            frame = Region(rectangle(box).transformed(context.transform))
            clip = Clip((frame,), _PAGE_SLACK) if is_page else Clip((frame,))
            context = replace(context, clips=(*context.clips, clip))
        transform, view = fit_view(element, box)
        return replace(context.under(transform), view=view)

    def _paint(self, element: Element, context: Context) -> Iterator[Layer]:
        style = context.style
        order = sorted(_PARTS, key=[*style["paint-order"].split(), *_PARTS].index)
        coats = {part: self._coat(context, part) for part in order}
        has_markers = any(style[name] != "none" for name in MARKERS)
        if not (context.in_clip_path or has_markers or any(coats.values())):
            return
        outline = shape_outline(element, style, context.view, self._budget)
        if not outline:
            return
        if context.refusal:
            raise context.refusal
        if context.in_clip_path:
            if region := context.region(outline, style["clip-rule"] == "evenodd"):
                yield Layer(region, (0, 0, 0))
            return
        refuse_markers(element, style)
        for part, coat in coats.items():
            if coat is None:
                continue
            if part == "fill":
                region = context.region(outline, style["fill-rule"] == "evenodd")
            else:
                from deckgen.artwork.svg.strokes import stroke_outline

                stroke = stroke_outline(element, outline, style, context.view, self._budget)
                region = context.region(stroke)
            if region:
                if isinstance(coat, ArtworkError):
                    raise coat
                yield Layer(region, *coat)

    def _coat(self, context: Context, part: str) -> Coat | ArtworkError | None:
        """A paint that cannot be read matters only if it covers something."""
        try:
            return self._palette.coat(context.style, part, context.opacity)
        except limits.LimitError:
            raise
        except ArtworkError as error:
            return error


def _dangles(href: str, document: Document) -> bool:
    """A copy of something since deleted, which no viewer shows."""
    return href.startswith("#") and not document.has(href)


def _applies(element: Element) -> bool:
    """Conditions, as a viewer in English with no extensions judges them."""
    languages = element.attributes.get("systemLanguage", "en")[:99].split(",")
    return "requiredExtensions" not in element.attributes and any(
        language.strip().partition("-")[0] == "en" for language in languages
    )
