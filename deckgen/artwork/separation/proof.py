"""Check a merge against pixels, drawn by renderers that share no code with it."""

from PIL import Image, ImageChops

from deckgen.artwork.layers import Paint, Plates, Region
from deckgen.artwork.separation.raster import render
from deckgen.artwork.separation.sketch import Layers, can_sketch, sketch
from deckgen.drawing.geometry import IDENTITY, Affine

_PIXELS = 768
# Where edges meet or pile up, smoothing alone makes two true renderings differ by less than this.
_WRONG_FROM = 160
_WRONG = [level >= _WRONG_FROM for level in range(256)] * 3


class Proof:
    """What the layers should look like once merged.

    PDFium draws plain layers in a tenth of resvg's time, but it also draws a shape with no area as
    a hairline. So it may accept a merge, and only resvg may refuse one.
    """

    def __init__(self, layers: Layers, fit: Affine) -> None:
        self._layers, self._fit = layers, fit
        self._expected: Image.Image | None = None

    def matches(self, plates: Plates) -> bool:
        """`plates` are in the working square."""
        merged = [(Region(plates.accent), Paint.ACCENT), (Region(plates.ink), Paint.INK)]
        if can_sketch(self._layers) and _agree(
            sketch(self._layers, self._fit, _PIXELS), sketch(merged, IDENTITY, _PIXELS)
        ):
            return True
        if self._expected is None:
            self._expected = render(self._layers, self._fit, _PIXELS)
        return _agree(self._expected, render(merged, IDENTITY, _PIXELS))


def _agree(one: Image.Image, other: Image.Image) -> bool:
    return not ImageChops.difference(one, other).point(_WRONG).getbbox()
