"""The colour of a card, from the hue of most of its coloured ink."""

from dataclasses import dataclass

import numpy as np

from deckgen.validate.geometry import Rect
from deckgen.validate.surface import WHITE as PAPER
from deckgen.validate.surface import Surface, contrast

# Degrees of hue. Gold and yellow are accents, and count for nothing.
_HUES = {
    "red": ((338, 360), (0, 22)),
    "green": ((75, 188),),
    "blue": ((188, 252),),
    "mauve": ((252, 338),),
}


@dataclass(frozen=True, slots=True)
class Swatch:
    colour: str | None  # None if the ink is mostly grey, gold or mixed
    thumbnail: bytes  # of ink density, the same whichever way up the card lies


def swatch(surface: Surface, card: Rect) -> Swatch:
    if card.width > card.height:
        card = Rect(card.x, card.y, card.height, card.width, card.angle + np.pi / 2)
    pixels = surface.view(card, 160, 240)
    density = contrast(pixels, PAPER).reshape(12, 20, 8, 20).mean(axis=(1, 3))
    thumbnail = ((density + density[::-1, ::-1]) / 2).astype(np.uint8).tobytes()
    red, green, blue = pixels.reshape(-1, 3).T.astype(float)
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    coloured = hue[chroma >= 24]
    shares = {
        name: sum(np.count_nonzero((coloured >= low) & (coloured < high)) for low, high in spans)
        for name, spans in _HUES.items()
    }
    name = max(shares, key=shares.__getitem__)
    clear = shares[name] >= max(0.003 * len(hue), 0.6 * sum(shares.values()))
    return Swatch(name if clear else None, thumbnail)
