"""Pixels to the bytes of a PNG file."""

import struct
import zlib
from typing import NamedTuple

from deckgen.regulation import MM_PER_INCH
from deckgen.render.deflate import deflated_pixels

_SIGNATURE, _UNFILTERED = b"\x89PNG\r\n\x1a\n", b"\0"
_COLOUR_TYPES = {3: 2, 4: 6}  # by the number of channels


class Raster(NamedTuple):
    """Rows of RGB or RGBA bytes, with no padding."""

    pixels: memoryview
    size: tuple[int, int]


def encode_png(raster: Raster, dpi: float) -> bytes:
    """Tagged with its resolution and as sRGB.

    Pillow tries every filter on every row. Flat inks pack a quarter smaller with none, in a third
    of the time.
    """
    pixels, (width, height) = raster
    stride, per_metre = len(pixels) // height, round(1000 * dpi / MM_PER_INCH)
    rows: list[bytes | memoryview] = [
        b"",
        *(pixels[row * stride : (row + 1) * stride] for row in range(height)),
    ]
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, 8, _COLOUR_TYPES[stride // width], 0, 0, 0),
        b"sRGB\0",
        b"pHYs" + struct.pack(">2IB", per_metre, per_metre, 1),
        b"IDAT" + deflated_pixels(_UNFILTERED.join(rows)),
        b"IEND",
    )
    return _SIGNATURE + b"".join(map(png_chunk, chunks))


def png_chunk(body: bytes) -> bytes:
    """A chunk's four-letter type and data, between their length and their checksum."""
    return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
