from io import BytesIO

import pytest
from pypdf import PdfReader, PdfWriter

from deckgen.config.inks import resolve_palette
from deckgen.config.options import Deck
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Page, Stamp
from deckgen.drawing.spots import spot_of
from deckgen.render.pdfx import write_pdfx
from deckgen.render.preflight import preflight

WHOLE = Box(0, 0, 10, 10)
NAME = "Or é/#(3)"


@pytest.fixture(scope="module")
def palette():
    return resolve_palette(
        Deck(
            accent_ink=f"cmyk(20,35,82,8) spot({NAME})",
            back_ink="cmyk(100,85,10,44) spot(Night)",
            green_ink="cmyk(92,30,70,40) spot(Night)",
            mauve_ink="cmyk(54,76,0,0) spot(magenta)",
        )
    )


def in_a_form(palette):
    stamp = Stamp((Fill(rectangle(WHOLE), Role.ACCENT_PALE),), WHOLE)
    return write_pdfx([Page(10, 10, (stamp,), WHOLE, WHOLE, palette)], "Rodji")


def test_lighter_shades_are_tints_and_darker_ones_stay_cmyk(palette):
    roles = Role.GROUND, Role.GROUND_MID, Role.GROUND_PALE, Role.ACCENT_PALE
    assert [spot_of(role, palette).tint for role in roles] == pytest.approx(
        [100, 60, 24, 12], abs=6
    )
    assert spot_of(Role.ACCENT_DARK, palette) is None
    assert spot_of(Role.RED, palette) is None


def test_a_spot_colours_ground_stays_on_its_plate(palette):
    assert spot_of(Role.GREEN_DARK, palette) == ("Night", (92, 30, 70, 40), 100)
    assert palette.green_dark.hex == palette.green.hex
    assert spot_of(Role.RED_DARK, palette) is None


def test_a_name_that_is_taken_or_shared_gets_its_own_plate(palette):
    names = [spot_of(role, palette).name for role in (Role.GREEN, Role.GROUND, Role.MAUVE)]
    assert names == ["Night", "Night (back)", "magenta (mauve)"]


def test_a_form_defines_its_own_spot_and_the_page_lists_no_idle_plate(palette):
    pdf = in_a_form(palette)
    resources = PdfReader(BytesIO(pdf)).pages[0]["/Resources"]
    (form,) = resources["/XObject"].values()
    (space,) = form.get_object()["/Resources"]["/ColorSpace"].values()
    kind, name, stand_in, function = space.get_object()
    assert (kind, name, stand_in) == ("/Separation", f"/{NAME}", "/DeviceCMYK")
    assert function["/C1"] == pytest.approx([0.2, 0.35, 0.82, 0.08])
    assert "/ColorSpace" not in resources
    assert preflight(pdf) == []


def test_the_preflight_finds_a_spot_that_its_form_does_not_define(palette):
    writer = PdfWriter(clone_from=BytesIO(in_a_form(palette)))
    (form,) = writer.pages[0]["/Resources"]["/XObject"].values()
    del form.get_object()["/Resources"]["/ColorSpace"]
    writer.write(file := BytesIO())
    assert [problem.code for problem in preflight(file.getvalue())] == ["resource"]
