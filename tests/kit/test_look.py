"""Every file follows the design's palette and style."""

import re
import sys
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from types import SimpleNamespace

import pytest
from PIL import Image
from pypdf import PdfReader
from pypdf.generic import StreamObject

from deckgen.cards.back_inks import BackInks
from deckgen.cards.card_style import CardStyle, IndexLayout
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import BackStyle
from deckgen.cards.frame import FRAME, outer_edge
from deckgen.config.job import resolve
from deckgen.config.options import Deck
from deckgen.documents.settings import DocumentSettings
from deckgen.drawing.figures import circle, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import Ink
from deckgen.drawing.palette import DEFAULT_PALETTE, Palette, Role
from deckgen.drawing.shapes import Fill, Page, Stamp, Stroke
from deckgen.kit import exports
from deckgen.kit.parts import make_products
from deckgen.kit.provenance import fingerprint
from deckgen.kit.tabletop import SAVED_OBJECT, tabletop_files
from deckgen.render.png import render_pages
from deckgen.render.svg import SvgWriter, css_declarations
from tests.pictures import deck_art

ROLES = [role for role in Role if role not in (Role.PAPER, Role.GROUND_LIGHT)]  # both are white
# Yellowish greens, so that no blend of them at an edge can be one of the default inks.
STRANGE = Palette(
    **{role.value: Ink(f"#{8 * n + 1:02x}ff00", (n + 1, 0, 99, 1)) for n, role in enumerate(ROLES)}
)


def spellings(palette, roles=ROLES):
    inks = [palette.ink(role) for role in roles]
    return {ink.rgb for ink in inks} | {ink.cmyk for ink in inks}


def inks_in(name, data):
    """Every colour in a file, as RGB out of 255 or CMYK out of 100."""
    if name.endswith(".png"):
        image = Image.open(BytesIO(data)).convert("RGB")
        return {rgb for _, rgb in image.getcolors(min(image.width * image.height, 1 << 20))}
    if not name.endswith(".pdf"):
        return {tuple(bytes.fromhex(x)) for x in re.findall(r"#([0-9a-f]{6})\b", data.decode())}
    reader = PdfReader(BytesIO(data))
    objects = map(reader.get_object, reader.xref[0])
    content = b"\n".join(each.get_data() for each in objects if isinstance(each, StreamObject))
    found = set()
    for operator, count, full in ((b" rg", 3, 255), (b" k", 4, 100)):
        for before in content.split(operator)[:-1]:
            operands = before[-60:].split()[-count:]
            if all(re.fullmatch(rb"[\d.]+", each) for each in operands):
                found.add(tuple(round(float(each) * full) for each in operands))
    return found


def kit(design):
    return {each.name: each.data for each in make_products(resolve(Deck(), design))}


def exported(design):
    art = DeckArt(design)
    tabletop = tabletop_files(art, DocumentSettings(), Path())
    del tabletop[SAVED_OBJECT]  # it names the pictures, and has no ink
    return exports.png_files(art, 72, 0) | exports.svg_files(art, 0) | tabletop


@pytest.mark.parametrize(
    ("files", "back"),
    [(kit, BackStyle.CLASSIC), (kit, BackStyle.LIGHT), (exported, BackStyle.CLASSIC)],
)
def test_no_default_ink_is_left_in_any_file(files, back):
    written = files(replace(deck_art().design, palette=STRANGE, back=back, maker="Maison"))
    assert len(written) >= 8
    for name, data in written.items():
        found = inks_in(name, data)
        assert not found & spellings(DEFAULT_PALETTE), name
        assert found & spellings(STRANGE), name


def test_one_stamp_takes_the_palette_of_each_page():
    box = Box(0, 0, 10, 10)
    page = Page(10, 10, (Stamp((Fill(rectangle(box), Role.RED),), box),))
    images = render_pages([page, replace(page, palette=STRANGE)], 72)
    assert [image.getpixel((14, 14)) for image in images] == [(158, 24, 32), (1, 255, 0)]


def test_an_svg_writer_with_no_palette_leaves_roles_to_css():
    dot = Fill(circle((0, 0), 1), Role.GROUND_PALE)
    assert 'fill="var(--ink-ground-pale)"' in SvgWriter(None).markup(dot)
    assert 'fill="#aab5da"' in SvgWriter(DEFAULT_PALETTE).markup(dot)
    assert "--ink-ground-pale: #aab5da;" in css_declarations(DEFAULT_PALETTE)


def test_the_fingerprint_covers_the_style_every_ink_the_back_and_the_maker():
    changes = [{}, {"style": "bare"}, {"back": BackStyle.LIGHT}, {"maker": "Maison"}]
    for role in Role:
        for change in ({"hex": "#123456"}, {"cmyk": (1, 2, 3, 4)}, {"spot": "Foil"}):
            ink = replace(DEFAULT_PALETTE.ink(role), **change)
            changes.append({"palette": replace(DEFAULT_PALETTE, **{role.value: ink})})
    marks = {fingerprint(replace(deck_art().design, **change)) for change in changes}
    assert len(marks) == len(changes)


class BareStyle(CardStyle):
    """Rings and a plain frame, with neither of the ground's tints."""

    clear_area = FRAME.grown(-3)
    index = IndexLayout(Box(-26, -41, -18, -29), (-22, -26), (-17, -20))
    back_inks = BackInks(Role.PAPER, *[Role.GROUND] * 4)

    def frame(self, bleed):
        ring = outer_edge(self.design.border, bleed) + rectangle(FRAME.grown(-0.5))
        return (Fill(ring, even_odd=True),)

    def face(self, card, bleed):
        return (*self.frame(bleed), self.box_spacer(card.rank))

    def back(self, bleed):
        return (Fill(outer_edge(self.design.border, bleed), Role.GROUND),)

    def box_motif(self, *_):
        return Stroke(circle((0, 0), 20), 1, Role.GROUND)

    box_back = box_border = box_flourishes = box_motif

    def box_spacer(self, size):
        return Fill(circle((0, 0), size / 2))


def test_another_style_makes_a_whole_kit_with_no_classic_line_work(monkeypatch):
    monkeypatch.setitem(sys.modules, "deckgen.cards.styles.bare", SimpleNamespace(STYLE=BareStyle))
    tints = spellings(DEFAULT_PALETTE, [Role.GROUND_MID, Role.GROUND_PALE])
    written = kit(replace(deck_art().design, style="bare"))
    assert len(written) >= 8
    for name, data in written.items():
        assert name.endswith(".png") or not inks_in(name, data) & tints, name


def test_the_style_is_an_option_in_either_language(run):
    Path("deck.toml").write_text('style = "classique"')
    quick = ("build", "--only", "scores")
    assert run(*quick).exit_code == 0
    refused = run(*quick, "--style", "clasic")
    assert refused.exit_code == 2
    assert "Unknown style 'clasic'" in refused.stderr
    assert "Did you mean 'classic'?" in refused.stderr
