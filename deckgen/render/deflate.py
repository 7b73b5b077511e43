"""Quick compression in zlib's format, for PDF and PNG."""

try:
    from isal.isal_zlib import compress  # five times as fast as zlib, for files a tenth larger
except ImportError:  # it has no wheel for Windows on ARM
    from zlib import compress

_LEVEL = 2  # higher ones take much longer, and gain little


def deflated(data: bytes) -> bytes:
    return compress(data, _LEVEL)
