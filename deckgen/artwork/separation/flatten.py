"""Reduce a stack of layers to two plates by the paint rules, and prove the result."""

from collections.abc import Sequence
from itertools import groupby

from deckgen.artwork import limits
from deckgen.artwork.geometry import (
    WORKING_SIZE,
    control_length,
    enclosing,
    has_skia,
    is_rectangle,
    overlap,
    working_fit,
)
from deckgen.artwork.layers import Layer, Paint, Plates, Region, Relief, Separated
from deckgen.artwork.separation.complexity import is_too_complex
from deckgen.artwork.separation.painting import Painting, tone_of
from deckgen.artwork.separation.raster import render
from deckgen.artwork.separation.relief import Keys
from deckgen.drawing.geometry import IDENTITY, Affine, Box
from deckgen.drawing.outline import Outline
from deckgen.errors import ArtworkError

_SMALLEST = 1e-9
# Skia's failures hang on rounding, so the same shapes often merge once turned and resized.
_ATTEMPTS = ((0, 1.0), (0, 3.7), (23, 1.9), (61, 0.43))
_TRACING_PIXELS = 2000


def flatten(layers: Sequence[Layer]) -> Separated:
    """The plates, and what a maker should be told of them, if anything."""
    # The limits are checked before anything is rendered.
    _fit([(layer.region, Paint.INK) for layer in layers])
    keys = Keys(layers)
    painting = Painting(keys.flat_layers)
    fit = _fit([(layer.region, tone_of(layer).paint) for layer in painting.layers])
    if fit is None:
        return Separated(Plates(Outline(), Outline()))
    painted, notice = painting.painted(fit)
    plates = _plates(painted, fit)
    if is_rectangle(plates.ink) and not plates.accent and _colours_merge(painting.layers):
        raise ArtworkError(
            "Its background and its shapes would all take the card's ink, and make a solid block.",
            "Delete the background, or make it white.",
        )
    relief = _relief(painted, keys, fit) if keys.has_relief else None
    return Separated(plates, (notice,) if notice else (), relief)


def _plates(layers: Sequence[tuple[Region, Paint]], fit: Affine) -> Plates:
    """In the working square."""
    return _merged(layers, fit) or _traced(layers, fit)


def _relief(painted: Sequence[tuple[Region, Paint]], keys: Keys, fit: Affine) -> Relief:
    whole = [(region, Paint.WHITE if p is Paint.WHITE else Paint.INK) for region, p in painted]
    return Relief(_plates(whole, fit).ink, *_plates(keys.tones(painted), fit))


def _colours_merge(layers: Sequence[Layer]) -> bool:
    return len({tone for tone in map(tone_of, layers) if tone.paint is Paint.INK}) > 1


def _fit(layers: Sequence[tuple[Region, Paint]]) -> Affine | None:
    """The transform that puts all that can show into the working square."""
    box = enclosing([region.hull for region, paint in layers if paint is not Paint.WHITE])
    if box is None or (size := max(box.width, box.height)) < _SMALLEST:
        return None
    limits.EDGE_LENGTH.check(sum(control_length(o) for o in _outlines(layers)) / size)
    limits.CLIPPED_AREA.check(_clipped_area(layers, box) / size**2)
    return working_fit(box)


def _clipped_area(layers: Sequence[tuple[Region, Paint]], frame: Box) -> float:
    """Rendering a clip costs far more than a fill, in proportion to this."""
    area = 0.0
    for clips, run in groupby((region for region, _ in layers), key=lambda region: region.clips):
        if clips and (box := overlap(frame, enclosing([region.outline.bounds for region in run]))):
            area += len(clips) * box.width * box.height
    return area


def _outlines(layers: Sequence[tuple[Region, Paint]]) -> list[Outline]:
    """Those of the layers and, once each, those of their clips."""
    regions = [region for region, _ in layers]
    seen = set()
    for region in regions:
        for clip in region.clips:
            if clip not in seen:
                seen.add(clip)
                regions += clip.parts
    return [region.outline for region in regions]


def _merged(layers: Sequence[tuple[Region, Paint]], fit: Affine) -> Plates | None:
    """Skia is exact when it works, but it can fail, at times without saying so."""
    if not has_skia():
        return None
    from deckgen.artwork.separation.booleans import merge
    from deckgen.artwork.separation.proof import Proof

    runs = len(list(groupby(paint for _, paint in layers)))
    if is_too_complex(_outlines(layers), runs):
        return None
    proof = Proof(layers, fit)
    for degrees, scale in _ATTEMPTS:
        if plates := merge(layers, fit.turned(degrees).scaled(scale)):
            back = IDENTITY.scaled(1 / scale).turned(-degrees)
            plates = Plates(*(plate.transformed(back) for plate in plates))
            if proof.matches(plates):
                return plates
    return None


def _traced(layers: Sequence[tuple[Region, Paint]], fit: Affine) -> Plates:
    import numpy as np

    from deckgen.artwork.trace.contours import trace

    image = render(layers, fit, _TRACING_PIXELS)
    ink, accent = (np.asarray(image.getchannel(band), dtype=np.float32) / 255 for band in "RG")
    # Tracing counts from the centre of a pixel that lies just outside the picture.
    back = IDENTITY.moved(-0.5, -0.5).scaled(WORKING_SIZE / _TRACING_PIXELS)
    return Plates(*(plate.transformed(back) for plate in trace(ink, accent)))
