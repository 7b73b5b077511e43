"""Render a drawing that has masks, filters or patterns, and trace the result."""

import io
import subprocess
import sys

from PIL import Image

from deckgen.artwork import limits
from deckgen.artwork.geometry import enclosing, overlap
from deckgen.artwork.layers import Plates, Separated
from deckgen.artwork.rendering import worker
from deckgen.artwork.rendering.markup import safe_markup
from deckgen.artwork.svg.document import SAVE_AGAIN
from deckgen.artwork.svg.reader import Drawing
from deckgen.artwork.svg.viewport import page_box
from deckgen.artwork.trace.backgrounds import has_light_ground, with_margin, without_shadow
from deckgen.artwork.trace.silhouette import trace_image
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.errors import ArtworkError

_PIXELS = 1400  # on the longer side: 400 to the inch across a whole card
_SPILL = 0.2  # of the drawing's size: how far a blur or an arrowhead may reach beyond its shapes
_BUSY_MACHINE = 4  # seconds on the clock for each of processor time


def render_and_trace(drawing: Drawing, size_mm: float) -> Separated:
    """The plates, without the specks too small to print at `size_mm`, and the notices."""
    markup = _markup(drawing)
    if markup is None:
        return Separated(Plates(Outline(), Outline()))
    image = _rendered(markup)
    if not has_light_ground(image):
        image = with_margin(image)
    plates, notices, _ = trace_image(without_shadow(image) or image, size_mm, is_drawing=True)
    *others, last = drawing.effects
    effects = f"{', '.join(others)} and {last}" if others else last
    notice = f"uses {effects}, so it was rendered and traced: check how it looks"
    return Separated(plates, (notice, *notices))


def _markup(drawing: Drawing) -> str | None:
    """An SVG of the part of the page that has marks; None if there is no such part."""
    root = drawing.document.root
    page = page_box(root, drawing.cascade.in_place(root).style)
    marks = enclosing([layer.region.hull for layer in drawing.layers]) or page
    window: Box | None = marks and marks.grown(_SPILL * max(marks.width, marks.height))
    if page:
        window = overlap(window, page)
    if window is None:
        return None
    width, height = (page.width, page.height) if page else (100, 100)
    placed = {"x": "0", "y": "0", "width": repr(width), "height": repr(height)}
    content = safe_markup(drawing.document, drawing.cascade, placed | {"overflow": "visible"})
    scale = _PIXELS / max(window.width, window.height)
    across, down = (max(1, round(side * scale)) for side in (window.width, window.height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{across}" height="{down}"'
        f' viewBox="{window.left} {window.top} {window.width} {window.height}"'
        f' preserveAspectRatio="none">{content}</svg>'
    )


def _rendered(markup: str) -> Image.Image:
    seconds, megabytes = limits.RENDERING_SECONDS, limits.RENDERING_MEGABYTES
    # -P keeps the worker's own folder from shadowing any module.
    command = [sys.executable, "-P", worker.__file__, str(seconds.most), str(megabytes.most)]
    try:
        result = subprocess.run(
            command,
            input=markup.encode(),
            capture_output=True,
            timeout=_BUSY_MACHINE * seconds.most,
        )
    except subprocess.TimeoutExpired:
        raise seconds.exceeded() from None
    if result.returncode == worker.UNREADABLE:
        raise ArtworkError("Its effects cannot be rendered.", SAVE_AGAIN)
    if result.returncode:
        raise ArtworkError(
            f"Its effects could not be rendered within {seconds.most} seconds"
            f" and {megabytes.most:,} MB of memory.",
            seconds.remedy,
        )
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")
