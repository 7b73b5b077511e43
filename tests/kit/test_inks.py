"""A maker's inks in the written files."""

import numpy as np
import pytest
from PIL import Image

from deckgen import Deck, build, validate_file
from deckgen.box.sheet import box_dieline, box_page
from deckgen.cards.deck_art import DeckArt
from deckgen.config.job import resolve
from deckgen.drawing.colorimetry import contrast
from deckgen.drawing.palettes import PALETTES
from deckgen.drawing.shapes import Stroke
from tests.kit.test_look import inks_in
from tests.pictures import pixels, placed

OWN = "--red-ink c8202f --green-ink cmyk(85,20,70,55) --accent-ink #b89a5e --back-ink #1b3550"


def counted(folder, **options):
    """The notices about counting, and what the validator then makes of each file."""
    kit = build(Deck(**{"only": "cards"} | options, no_check=True, out=folder))
    reports = [validate_file(file.path, deck=True) for file in kit.files]
    assert {card.verdict for report in reports for card in report.cards} == {"pass"}
    notices = [notice for notice in kit.notices if "validate --deck" in notice]
    return notices, {report.verdict for report in reports}


def test_the_flags_reach_the_kit_and_the_exports(run, tmp_path):
    result = run("build", *OWN.split(), "--palette", "silver", "--no-check")
    assert result.exit_code == 0
    assert run("export", "svg", *OWN.split()).exit_code == 0
    assert run("gallery", *OWN.split()).exit_code == 0
    for name, inks in {
        "rodji-sheets.pdf": {(200, 32, 47), (87, 47, 134), (184, 154, 94), (27, 53, 80)},
        "rodji-cards.pdf": {(85, 20, 70, 55), (80, 93, 0, 0)},
        "rodji-box.pdf": {(200, 32, 47), (27, 53, 80)},
        "rodji-rules.pdf": {(200, 32, 47), (27, 53, 80)},
        "rodji-scores.pdf": {(184, 154, 94)},
        "rodji-gallery.html": {(200, 32, 47), (27, 53, 80)},
        "svg/rodji-37-back.svg": {(184, 154, 94), (27, 53, 80)},
    }.items():
        assert inks <= inks_in(name, (tmp_path / "output" / name).read_bytes()), name


def test_a_refusal_writes_nothing_and_a_notice_is_printed(run, tmp_path):
    refused = run("build", "--red-ink", "#e07020")
    assert (refused.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert "is not red" in refused.output
    assert "spot plate" in run("export", "svg", "--accent-ink", "c19a45 spot(Gold)").output


def test_help_is_grouped_like_the_template(run):
    text = run("build", "--help").output
    order = ["The cards:", "--symbol", "Inks:", "--back-ink", "Printing at home:", "--paper"]
    assert sorted(order, key=text.index) == order


@pytest.mark.parametrize(
    "options",
    [
        *({"palette": name, "back": "light"} for name in PALETTES),
        *({"palette": name, "style": "modern"} for name in PALETTES),
        {"palette": "sepia", "only": "sheets"},
        {"back_ink": "#8a1020"},
        {"back_ink": "#8a1020", "back": "light"},
        {"back_ink": "#ffffff", "border": 0},
        {"back_ink": "#f3e9d2", "accent_ink": "#000000"},
        {"red_ink": "#a3122a", "green_ink": "#6aa040", "mauve_ink": "#401848"},
        {"red_ink": "#f0a0a0", "green_ink": "#083830", "mauve_ink": "#b070a0", "border": 0},
    ],
    ids=str,
)
def test_inks_that_raise_no_doubt_count_as_a_whole_deck(tmp_path, options):
    assert counted(tmp_path, **options) == ([], {"pass"})


@pytest.mark.parametrize(
    "options",
    [
        {"accent_ink": "#2f9a55"},
        {"mauve_ink": "#422d75"},
    ],
    ids=str,
)
def test_inks_that_may_be_miscounted_say_so_and_still_pass_the_frame_check(tmp_path, options):
    notices, _ = counted(tmp_path, **options)
    assert len(notices) == 1


@pytest.mark.parametrize(("mauve", "miscounted"), [("#21055f", True), ("#8a5aa8", False)])
def test_build_counts_the_press_file_of_a_makers_inks(tmp_path, mauve, miscounted):
    kit = build(Deck(mauve_ink=mauve, only="cards", out=tmp_path))
    assert any("miscounts rodji-cards.pdf" in notice for notice in kit.notices) == miscounted


def test_a_pale_back_is_drawn_dark_on_its_ink_inside_a_band():
    art = DeckArt(resolve(Deck(back_ink="#f3e9d2")).design)
    back = pixels(art.page(art.back()))
    colours = Image.fromarray(back.astype(np.uint8)).getcolors(1 << 20)
    assert max(colours)[1] == (243, 233, 210)
    assert back[465, 20].max() < 90  # 0.5 mm inside the frame
    assert not (back[60:-60, 60:-60] == 255).all(axis=2).any()  # no white on cream


@pytest.mark.parametrize("ground", ["#000000", "#50608c", "#7d90bd", "#f0508c", "#f3e9d2", "#fff"])
def test_the_boxs_lines_show_on_any_ground(ground):
    job = resolve(Deck(back_ink=ground))
    art = DeckArt(job.design)
    page = box_page(art, job.card_thickness, job.sheets, job.documents.language)
    net = box_dieline(art, job.card_thickness)
    printed, marks = page.shapes
    lines = [
        shape.ink
        for shape, _ in placed(printed)
        if isinstance(shape, Stroke) and shape.width < 1 and shape.outline == net.cut
    ]
    lines += [shape.ink for shape in marks.children]
    under = page.palette.ink(art.style.back_inks.ground).rgb
    assert len(lines) == 2
    assert min(contrast(ink.rgb, on) for ink in lines for on in (under, (255, 255, 255))) >= 2.5
