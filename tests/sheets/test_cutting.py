from io import BytesIO

import numpy as np
import pytest
import svgelements

from deckgen.sheets.cutting import cut_files
from deckgen.sheets.imposition import impose
from deckgen.sheets.paper import parse_paper
from deckgen.sheets.setup import Layout, SheetSetup
from tests.sheets.helper import Probe, cuts, drawn, probes


def svg_boxes(data):
    svg = svgelements.SVG.parse(BytesIO(data), ppi=25.4)  # one unit to the millimetre
    return [shape.bbox() for shape in svg.elements() if isinstance(shape, svgelements.Shape)]


def dxf_boxes(data, height):
    lines = data.decode("ascii").split()
    assert lines[lines.index("$INSUNITS") + 2] == "4"
    boxes = []
    for entity in " ".join(lines).split("POLYLINE")[1:]:
        vertices = [vertex.split() for vertex in entity.split("VERTEX")[1:]]
        tags = [dict(zip(vertex[::2], vertex[1::2], strict=False)) for vertex in vertices]
        xs, ys = ([float(tag[code]) for tag in tags] for code in ("10", "20"))
        boxes.append((min(xs), height - max(ys), max(xs), height - min(ys)))
    return boxes


def front_cuts(page, size):
    cards = zip(cuts(page, size), drawn(page, Probe), strict=True)
    return [box for box, card in cards if card.shape.children[0].ink.rgb[2] == 0]


@pytest.mark.parametrize("size", [(63, 93), (60, 90)])
@pytest.mark.parametrize("layout", Layout)
@pytest.mark.parametrize("paper", ["a4", "letter", "420x297"])
def test_the_lines_lie_on_the_sheets_cuts(paper, layout, size):
    setup = SheetSetup(parse_paper(paper), layout=layout)
    pages = impose(probes(37), size, setup)[:: 2 if layout == Layout.DUPLEX else 1]
    files = cut_files(size, setup, 37)
    for name, page in (("rodji-cut", pages[0]), ("rodji-cut-last", pages[-1])):
        expected = np.array(front_cuts(page, size))
        assert svg_boxes(files[f"{name}.svg"]) == pytest.approx(expected, abs=0.002)
        assert dxf_boxes(files[f"{name}.dxf"], page.height) == pytest.approx(expected, abs=0.002)


@pytest.mark.parametrize(("count", "cards"), [(36, 9), (4, 4)])
def test_one_pair_of_files_serves_sheets_that_are_all_alike(count, cards):
    files = cut_files((63, 93), SheetSetup(), count)
    assert list(files) == ["rodji-cut.svg", "rodji-cut.dxf"]
    assert len(svg_boxes(files["rodji-cut.svg"])) == cards


def test_printer_corrections_leave_the_cuts_true_to_size():
    setup = SheetSetup(scale_correction=(1.005, 0.99), back_offset=(1, 1))
    assert cut_files((63, 93), setup) == cut_files((63, 93), SheetSetup())
