"""Cut lines for a cutting machine, where the fronts lie on the printed sheets."""

from deckgen.cards.frame import CORNER_RADIUS
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.regulation import DECK_SIZE
from deckgen.render.dxf import write_dxf
from deckgen.render.svg import path_data
from deckgen.sheets.planning import plan
from deckgen.sheets.setup import SheetSetup

LAST_SHEET = "rodji-cut-last"

_HAIRLINE = 0.025  # laser drivers cut lines this fine, and engrave thicker ones


def cut_files(
    size: tuple[float, float], setup: SheetSetup, count: int = DECK_SIZE
) -> dict[str, bytes]:
    """SVG and DXF for `count` cards, with a second pair if the last sheet is not like the first.

    The lines are in true millimetres: a scale correction is undone by the printer that needs it.
    """
    width, height = setup.paper.width, setup.paper.height
    cuts = [
        Box.centred(cut.width, cut.height, (cut.centre[0] + width / 2, cut.centre[1] + height / 2))
        for cut in plan(size, setup).fronts.cuts
    ]
    sheets = {"rodji-cut": cuts[:count]}
    if count > len(cuts) and count % len(cuts):
        sheets[LAST_SHEET] = cuts[: count % len(cuts)]
    files = {}
    for name, boxes in sheets.items():
        files[f"{name}.svg"] = _svg(boxes, width, height)
        files[f"{name}.dxf"] = write_dxf(boxes, CORNER_RADIUS, (width, height))
    return files


def _svg(boxes: list[Box], width: float, height: float) -> bytes:
    """Bare paths: a cutter would cut a picture's white background too."""
    paths = "".join(
        f'<path d="{path_data(rectangle(box, CORNER_RADIUS))}" '
        f'fill="none" stroke="#000000" stroke-width="{_HAIRLINE}"/>\n'
        for box in boxes
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">\n{paths}</svg>\n'
    ).encode()
