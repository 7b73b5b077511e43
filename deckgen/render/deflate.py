"""Quick compression in zlib's format. The same data always gives the same bytes."""

import zlib

_ZLIB_LEVEL = 4  # higher ones take much longer, and gain little
_ISAL_LEVEL = 0  # at 1 and 2 its output depends on a memory address, and 3 is as slow as zlib


def deflated(data: bytes) -> bytes:
    return zlib.compress(data, _ZLIB_LEVEL)


def deflated_pixels(data: bytes) -> bytes:
    """For megabytes: four times as fast as `deflated`, and a fifth larger."""
    try:
        from isal import isal_zlib
    except ImportError:  # it has no wheel for Windows on ARM
        return deflated(data)
    return isal_zlib.compress(data, _ISAL_LEVEL)
