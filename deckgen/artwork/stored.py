"""The plates of the built-in pictures, separated ahead so that a build needs no heavy library.

Each lies in `plates/` beside its SVG, placed as `Artwork` wants it, and holds the digest of the
SVG that it was made from. The ink of a picture in relief is not stored, which saves reading it: it
is the silhouette less the accent.
"""

import hashlib
import json
import re
from itertools import accumulate, pairwise
from pathlib import Path

from deckgen.artwork.geometry import path_data
from deckgen.artwork.layers import Plates, Relief, Separated
from deckgen.drawing.outline import Outline, OutlinePen

_DECIMALS = 2  # of the artwork's 100 units: within 0.003 mm on the largest emblem
_POINTS = {"M": 1, "L": 1, "C": 3, "Z": 0}
_WITHOUT_VERBS = str.maketrans(dict.fromkeys(_POINTS, " "))


def plates_path(picture: Path) -> Path:
    return picture.parent / "plates" / f"{picture.stem}.json"


def stored_plates(picture: Path, content: bytes) -> Separated | None:
    """The plates kept for an SVG with this content; None if there are none, or it was edited."""
    try:
        stored = json.loads(plates_path(picture).read_bytes())
    except (OSError, ValueError):
        return None
    if stored.get("svg") != _digest(content):
        return None
    accent = _outline(stored["accent"])
    if "silhouette" not in stored:
        return Separated(Plates(_outline(stored["ink"]), accent))
    relief = Relief(*(_outline(stored[name]) for name in Relief._fields))
    return Separated(Plates(relief.silhouette + accent, accent), relief=relief)


def store_plates(picture: Path, content: bytes, plates: Plates, relief: Relief | None) -> None:
    outlines = plates._asdict()
    if relief:
        outlines = {**relief._asdict(), "accent": _wound_against(plates.accent, relief.silhouette)}
    stored = {name: path_data(outline, _DECIMALS) for name, outline in outlines.items()}
    path = plates_path(picture)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(json.dumps({"svg": _digest(content), **stored}, indent=0).encode() + b"\n")


def _wound_against(outline: Outline, other: Outline) -> Outline:
    """The same shape, running the other way from `other`, so that it makes a hole in that."""
    from fontTools.pens.areaPen import AreaPen
    from fontTools.pens.reverseContourPen import ReverseContourPen

    one, two, turned = AreaPen(), AreaPen(), OutlinePen()
    outline.draw(one)
    other.draw(two)
    outline.draw(ReverseContourPen(turned))
    return turned.outline if one.value * two.value > 0 else outline


def _digest(content: bytes) -> str:
    # Git changes line endings on Windows.
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()


def _outline(data: str) -> Outline:
    numbers = map(float, data.translate(_WITHOUT_VERBS).split())
    points = tuple(zip(numbers, numbers, strict=True))
    verbs = re.findall("[MLCZ]", data)
    spans = pairwise(accumulate(map(_POINTS.__getitem__, verbs), initial=0))
    return Outline(tuple(zip(verbs, [points[start:end] for start, end in spans], strict=True)))
