"""Small operations on whole pictures."""

import numpy as np
from numpy.typing import NDArray

from deckgen.artwork.trace.contours import Field

Mask = NDArray[np.bool_]


def distance(colours: Field, other: Field) -> Field:
    """The greatest difference in any channel, from one colour or from another picture."""
    red, green, blue = (
        np.abs(colours[..., band] - other[..., band].astype(np.float32)) for band in range(3)
    )
    greatest: Field = np.maximum(np.maximum(red, green), blue)
    return greatest


def spread(mask: Mask, pixels: int) -> Mask:
    for _ in range(2 * pixels):
        wider = mask.copy(order="K")
        wider[1:] |= mask[:-1]
        wider[:-1] |= mask[1:]
        mask = wider.T
    return mask


def shrunk(mask: Mask, pixels: int) -> Mask:
    return ~spread(~mask, pixels)
