"""Run `python -m deckgen.artwork.make_plates` after editing, adding or deleting a built-in SVG.

It separates each edited picture as a maker's file is separated, and stores the plates.
"""

import sys
from pathlib import Path

from deckgen.artwork.files import read_artwork
from deckgen.artwork.geometry import point_count
from deckgen.artwork.layers import Plates
from deckgen.artwork.stored import plates_path, store_plates, stored_plates
from deckgen.assets import asset_path
from deckgen.errors import ArtworkError


def make_plates(folder: Path) -> list[str]:
    """Bring the plates of every SVG under `folder` up to date. Returns a report, line by line."""
    pictures, report = sorted(folder.rglob("*.svg")), []
    for orphan in set(folder.rglob("plates/*.json")) - set(map(plates_path, pictures)):
        orphan.unlink()
    for picture in pictures:
        content = picture.read_bytes()
        if stored_plates(picture, content) is None:
            artwork = read_artwork(picture)
            store_plates(picture, content, Plates(artwork.ink, artwork.accent), artwork.relief)
            printed = artwork.relief or (artwork.ink,)
            points = sum(map(point_count, (*printed, artwork.accent)))
            report += [f"{picture.relative_to(folder)}: {points:,} points", *artwork.notices]
    return report


if __name__ == "__main__":
    try:
        print("\n".join(make_plates(asset_path("symbols"))) or "The plates are up to date.")
    except ArtworkError as error:
        sys.exit(str(error))
