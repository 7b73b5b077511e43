"""Read a picture file."""

from pathlib import Path

from deckgen.artwork.limits import Budget
from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.artwork.svg.document import Document
from deckgen.artwork.svg.path_data import parse_path
from deckgen.drawing.figures import joined
from deckgen.drawing.geometry import IDENTITY
from deckgen.drawing.inks import GOLD
from deckgen.errors import ArtworkError


def read_artwork(path: Path) -> Artwork:
    if not path.is_file():
        raise ArtworkError(f"There is no file '{path}'.", "Check the name and the folder.")
    budget = Budget()
    paths = [e.attributes for e in Document(path.read_bytes(), budget).elements if e.tag == "path"]
    ink, accent = (
        joined(parse_path(p["d"], budget) for p in paths if (p.get("fill") == GOLD.hex) == gold)
        for gold in (False, True)
    )
    box = (ink + accent).bounds
    x, y = box.centre
    fit = IDENTITY.moved(-x, -y).scaled(ARTWORK_SIZE / max(box.width, box.height))
    return Artwork(path.stem, ink.transformed(fit), accent.transformed(fit))
