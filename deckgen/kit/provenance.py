"""A short note at the end of each file that says which design it shows."""

import hashlib
import marshal
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path

from deckgen.cards.design import Design
from deckgen.drawing.shaping import shaped_line
from deckgen.game.deck import RANKS
from deckgen.regulation import INSCRIPTION
from deckgen.render.png_file import png_chunk

_LABEL = b"deckgen-design"
_NOTE = re.compile(_LABEL + rb"[ \0]([0-9a-f]{16})")
_TAIL = 160


def fingerprint(design: Design) -> bytes:
    """Sixteen hex digits that change with anything in the design that shows in print."""
    back = design.back_picture.art if design.back_picture else None
    pictures = [
        art and (art.ink.segments, art.accent.segments, *(t.segments for t in art.relief or ()))
        for art in (design.symbol, design.symbol.small, *design.emblems, design.logo, back)
    ]
    settings = (design.style, design.border, design.back.value, design.learner, design.maker)
    inks = astuple(design.palette)
    script = design.script
    lettering = [script.word(INSCRIPTION, 1)]
    if not script.built_in:  # its inscription is enough to tell the built-in font
        lettering += [script.numeral(rank, 1) for rank in RANKS]
    if design.text_font:
        lettering.append(shaped_line(design.maker, design.text_font).outline)
    # Version 2 writes equal values as equal bytes, however they are shared in memory.
    content = marshal.dumps((pictures, [sign.segments for sign in lettering], settings, inks), 2)
    return hashlib.sha256(content).hexdigest()[:16].encode()


def noted(name: str, data: bytes, mark: bytes) -> bytes:
    """The file with the mark in a comment, where its format has one."""
    if name.endswith(".pdf"):
        head, _, tail = data.rpartition(b"startxref")
        return b"%b%%%b %b\nstartxref%b" % (head, _LABEL, mark, tail)
    if name.endswith(".png"):
        chunk = png_chunk(b"tEXt%b\0%b" % (_LABEL, mark))
        return data[:-12] + chunk + data[-12:]  # before IEND
    if name.endswith(".svg"):
        return data + b"<!-- %b %b -->\n" % (_LABEL, mark)
    return data


def leftovers(folder: Path, mark: bytes, written: Collection[Path]) -> list[Path]:
    """Our files in the folder that show another design."""
    found = []
    for path in sorted(set(folder.glob("rodji-*")).difference(written)):
        with suppress(OSError):
            if path.is_file() and _mark_of(path) not in (None, mark):
                found.append(path)
    return found


def stale_backs(written: Collection[Path]) -> list[str]:
    """Names of the files of backs that an earlier run left beside faces that are now replaced."""
    backs = (path.with_stem(path.stem + end) for path in written for end in ("-backs", "-back"))
    return [path.name for path in backs if path not in written and path.is_file()]


def _mark_of(path: Path) -> bytes | None:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _TAIL))
        note = _NOTE.search(file.read(_TAIL))
    return note[1] if note else None
