"""A small but working CMYK output profile, made here so that no real one need be shipped."""

import struct
from itertools import product

_D50 = struct.pack(">3i", 63190, 65536, 54061)


def _table(inputs, outputs, convert):
    matrix = struct.pack(
        ">9i", *(65536 * (row == column) for row in range(3) for column in range(3))
    )
    grid = bytes(value for corner in product((0, 1), repeat=inputs) for value in convert(*corner))
    curve = bytes(range(256))
    head = b"mft1" + bytes(4) + bytes((inputs, outputs, 2, 0)) + matrix
    return head + curve * inputs + grid + curve * outputs


def profile_bytes(name="Test press", kind=b"prtr", space=b"CMYK", version=2, tables=True):
    text = name.encode() + b"\0"
    tags = {
        b"desc": b"desc" + bytes(4) + struct.pack(">I", len(text)) + text + bytes(78),
        b"wtpt": b"XYZ " + bytes(4) + _D50,
    }
    if tables:
        tags[b"A2B0"] = _table(4, 3, lambda *inks: (255 - 60 * sum(inks), 128, 128))
        tags[b"B2A0"] = _table(3, 4, lambda light, a, b: (0, 0, 0, 255 - 255 * light))
    start, directory, body = 132 + 12 * len(tags), b"", b""
    for signature, data in tags.items():
        directory += signature + struct.pack(">II", start + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header = struct.pack(">I4xB3x", start + len(body), version) + kind + space + b"Lab "
    header = (header + bytes(12) + b"acsp").ljust(68, b"\0") + _D50
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + directory + body
