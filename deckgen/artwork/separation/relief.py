"""The two key colours that model a drawing: a shade within its ink, a light within its accent."""

from collections.abc import Sequence

from deckgen.artwork.layers import (
    GOLD_KEY,
    LIGHT_KEY,
    SHADE_KEY,
    Layer,
    Paint,
    Region,
    lightness,
)

_PLATES = {SHADE_KEY: Paint.INK, LIGHT_KEY: Paint.ACCENT}


class Keys:
    """Which of a drawing's layers are keyed.

    A key counts only beside the plate that it models, as it is otherwise just a colour.
    `flat_layers` are the drawing's, with each keyed one in its plate's plain colour.
    """

    def __init__(self, layers: Sequence[Layer]) -> None:
        others = {layer.colour for layer in layers} - _PLATES.keys()
        plain = {}
        if inks := [colour for colour in others if Paint.of(colour) is Paint.INK]:
            plain[SHADE_KEY] = min(inks, key=lambda colour: (lightness(colour), colour))
        if any(Paint.of(colour) is Paint.ACCENT for colour in others):
            plain[LIGHT_KEY] = GOLD_KEY
        self._keyed = {
            layer.region: _PLATES[layer.colour]
            for layer in layers
            if layer.colour in plain and layer.opacity == 1 and not layer.gradient
        }
        self.flat_layers = [
            layer._replace(colour=plain[layer.colour]) if layer.region in self._keyed else layer
            for layer in layers
        ]

    @property
    def has_relief(self) -> bool:
        return bool(self._keyed)

    def tones(self, painted: Sequence[tuple[Region, Paint]]) -> list[tuple[Region, Paint]]:
        """The painted regions, with the shade as ink, the light as accent and the rest as white."""
        return [
            (region, paint if self._keyed.get(region) is paint else Paint.WHITE)
            for region, paint in painted
        ]
