"""The plates, as Ghostscript separates them."""

import re
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner
from PIL import Image

from deckgen.cli import main
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Page
from deckgen.press.foil.plates import Foiler
from deckgen.render.pdfx import write_pdfx

pytestmark = pytest.mark.external

PROCESS = ["Black", "Cyan", "Magenta", "Yellow"]


def plates(pdf, page=1, dpi=254):
    """Each plate's ink by name, in per cent."""
    for old in pdf.parent.glob("plate*.tif"):
        old.unlink()
    options = f"-q -sDEVICE=tiffsep -r{dpi} -dFirstPage={page} -dLastPage={page} -o plate.tif"
    subprocess.run(["gs", *options.split(), pdf.name], cwd=pdf.parent, check=True)
    return {
        re.search(r"\((.*)\)", path.name)[1]: 100 - np.asarray(Image.open(path)) / 2.55
        for path in sorted(pdf.parent.glob("plate(*.tif"))
    }


def inside(mask, pixels):
    for axis in (0, 1):
        mask = np.all([np.roll(mask, by, axis) for by in range(-pixels, pixels + 1)], axis=0)
    return mask


def exported(folder, *words):
    result = CliRunner().invoke(main, [*words, "--no-check", "--out", str(folder)])
    assert result.exit_code == 0, result.output
    return folder


@pytest.fixture(scope="module")
def foiled(tmp_path_factory):
    return exported(tmp_path_factory.mktemp("foil"), "export", "press", "--foil")


def test_spot_inks_and_their_tints_leave_the_process_plates_bare(tmp_path):
    inks = "--accent-ink", "c19a45 spot(Gold 3)", "--back-ink", "151f47 spot(Night)"
    pdf = exported(tmp_path, "build", "--only", "cards", *inks) / "rodji-cards.pdf"
    back, face = plates(pdf, 37), plates(pdf, 2)
    assert [name for name, plate in back.items() if plate.any()] == ["Gold 3", "Night"]
    assert len([tint for tint in np.unique(back["Night"]) if 10 < tint < 90]) == 2
    wash = (face["Gold 3"] > 4) & (face["Gold 3"] < 25)
    assert wash.mean() > 0.05
    assert not any(face[name][face["Gold 3"] > 0].any() for name in PROCESS)
    assert face["Magenta"].max() == pytest.approx(94, abs=1)


def test_the_dies_have_plates_and_leave_no_trace_in_the_inks(foiled):
    box = plates(foiled / "rodji-box.pdf")
    assert sorted(box) == sorted([*PROCESS, "Crease", "CutContour", "Foil"])
    for die in ("CutContour", "Crease"):
        line = box[die][:, :1550] > 50  # short of the glue flap, which is bare
        assert line.sum() > 10_000
        under = [np.unique(box[name][:, :1550][line].round()).tolist() for name in PROCESS]
        assert under == [[44], [100], [85], [10]]


@pytest.mark.parametrize(("name", "page"), [("cards", 1), ("cards", 19), ("cards", 37), ("box", 1)])
def test_the_mask_is_the_foil_plate_in_solid_black(foiled, name, page):
    # Finely, or the tips of the leaves' cuts would close, and their traps seem to lie inside.
    artwork = plates(foiled / f"rodji-{name}.pdf", page, 800)
    mask = plates(foiled / f"rodji-{name}-foil.pdf", page, 800)
    assert [name for name, plate in mask.items() if plate.any()] == ["Black"]
    assert np.unique(mask["Black"].round()).tolist() == [0, 100]
    # Ghostscript's scan conversion may move an edge by a pixel, 0.03 mm, either way.
    black, foil = mask["Black"] > 50, artwork["Foil"] > 50
    assert not (black & inside(~foil, 1)).any()
    assert not (foil & inside(~black, 1)).any()
    assert black.sum() == pytest.approx(foil.sum(), rel=0.001)
    assert np.unique(artwork["Foil"].round()).tolist() == [0, 100]
    heart = inside(artwork["Foil"] > 50, 6)
    assert heart.sum() > 4000
    assert max((artwork[name][heart] > 0).mean() for name in PROCESS) < 0.01


def test_ink_runs_a_tenth_of_a_millimetre_under_the_foil(tmp_path):
    whole = Box(0, 0, 10, 10)
    shapes = Fill(rectangle(whole), Role.GROUND), Fill(rectangle(whole.grown(-3)), Role.ACCENT)
    page = Foiler().foiled(Page(10, 10, shapes)).artwork
    pdf = tmp_path / "trap.pdf"
    pdf.write_bytes(write_pdfx([replace(page, trim=whole, bleed=whole)], "Trap"))
    separated = plates(pdf, dpi=2540)
    foil = np.flatnonzero(separated["Foil"][500] > 50)
    bare = np.flatnonzero(sum(separated[name][500] for name in PROCESS) == 0)
    assert [foil[0], bare[0], bare[-1], foil[-1]] == pytest.approx([300, 310, 689, 699], abs=2)
