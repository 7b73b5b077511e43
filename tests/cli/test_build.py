import json
import os
import subprocess
import sys
from pathlib import Path

import pypdf
import pytest

import deckgen
from deckgen.drawing.shapes import Stamp, place
from tests.pictures import STAR, pdf_text

KIT = [
    "rodji-box.pdf",
    "rodji-cards.pdf",
    "rodji-leaflet.pdf",
    "rodji-preview.png",
    "rodji-reference.pdf",
    "rodji-rules-booklet.pdf",
    "rodji-rules.pdf",
    "rodji-scores.pdf",
    "rodji-sheets.pdf",
]
QUICK = ("build", "--only", "sheets", "--no-check")
MAKER = "<b>A & B"


def contents(folder="output"):
    return {path.name: path.read_bytes() for path in sorted(Path(folder).iterdir())}


def build_in_a_process(folder, **environment):
    words = [sys.executable, "-m", "deckgen", "build", "--maker", MAKER, "--out", folder]
    return subprocess.run(words, capture_output=True, env=os.environ | environment, check=True)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit") / "jeu d'été"
    done = build_in_a_process(folder, PYTHONHASHSEED="1", PYTHONIOENCODING="utf-8")
    return folder, done


def test_one_command_writes_the_kit_and_says_what_it_measured(kit):
    folder, done = kit
    assert list(contents(folder)) == KIT
    summary = done.stdout.decode()
    assert all(name in summary for name in KIT)
    assert summary.count("pass: frame 60.0 × 90.0 mm, border 1.5 mm") == 3
    assert "63 × 93 mm" in summary
    assert "export press" in " ".join(summary.split())
    assert (done.stderr, "\x1b" in summary) == (b"", False)


def test_another_run_on_an_old_console_gives_the_same_bytes(kit, tmp_path):
    done = build_in_a_process(
        tmp_path, PYTHONHASHSEED="2", PYTHONIOENCODING="cp437", TZ="Asia/Tokyo"
    )
    first, second = contents(kit[0]), contents(tmp_path)
    assert list(second) == KIT
    assert [name for name in KIT if first[name] != second[name]] == []  # a diff would take minutes
    assert b"60.0 x 90.0 mm" in done.stdout


def test_accents_work_in_an_ascii_locale(tmp_path):
    (tmp_path / "étoile.svg").write_text(STAR)
    settings = "symbol = 'étoile.svg'\nemblems = 'trèfle,coq,chien'\nout = 'été'"
    (tmp_path / "deck.toml").write_text(settings, encoding="utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    words = [sys.executable, "-m", "deckgen", "build", "--only", "box", "--maker", "Île"]
    subprocess.run(words, cwd=tmp_path, env=os.environ | locale, check=True)
    assert "Île" in pdf_text(tmp_path / "été" / "rodji-box.pdf")


def test_every_font_is_embedded(kit):
    for path in kit[0].glob("*.pdf"):
        reader = pypdf.PdfReader(path, strict=True)
        objects = [reader.get_object(number) for number in reader.xref[0]]
        fonts = [o for o in objects if isinstance(o, dict) and o.get("/Type") == "/Font"]
        assert fonts or path.name == "rodji-cards.pdf"
        assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts), path.name


@pytest.mark.parametrize("name", ["rodji-box.pdf", "rodji-rules.pdf", "rodji-rules-booklet.pdf"])
def test_the_makers_name_prints_literally(kit, name):
    assert MAKER in pdf_text(kit[0] / name)


def test_the_sheets_stay_small(kit):
    assert (kit[0] / "rodji-sheets.pdf").stat().st_size <= 400_000


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("--border", "0.5"), "A border of 0.5 mm is not regulation. Use 0"),
        (("--border", "nan"), "Cannot read the border 'nan'"),
        (("--margin", "inf"), "Cannot read the margin 'inf'"),
        (("--symbol", "dargon"), "Did you mean 'dragon'?"),
        (("--symbol", "absent.svg"), "absent.svg"),
        (("--emblems", "eagle,dog"), "three aces"),
        (("--font", "absent.ttf"), "absent.ttf"),
        (("--paper", "50x70"), "too small"),
        (("--out", "output/rodji-sheets.pdf/kit"), "is not a folder"),
        (("--maker", "A 龍"), "'龍' (U+9F8D)"),
        (("--copies", "501"), "from 1 to 500"),
        (("--players", "1"), "1 player"),
        (("--entry-fee", "-5"), "-5"),
        (("--only", "sheet"), "Did you mean 'sheets'?"),
    ],
)
def test_bad_input_gets_one_message_and_loses_nothing(run, words, message):
    Path("output").mkdir()
    Path("output/rodji-sheets.pdf").write_bytes(b"earlier")
    result = run("build", *words)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert message in result.stderr
    assert contents() == {"rodji-sheets.pdf": b"earlier"}


def test_a_bad_source_date_is_named(run, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "today")
    assert "Cannot read SOURCE_DATE_EPOCH 'today'" in run(*QUICK).stderr


def test_cards_that_fail_the_check_are_not_written(run, monkeypatch):
    from deckgen.cards.deck_art import DeckArt

    real = DeckArt.face

    def shrunk(*args):
        face = real(*args)
        return Stamp((place(face, scale=0.99),), face.bounds)

    monkeypatch.setattr(DeckArt, "face", shrunk)
    result = run("build", "--only", "cards")
    assert (result.exit_code, Path("output").exists()) == (1, False)
    assert "did not pass its own check" in result.stderr


@pytest.mark.parametrize(
    "words",
    [("--layout", "fronts"), ("--border", 0, "--back-offset", "3.5,-3.8", "--back-rotation", 0.2)],
)
def test_the_check_allows_for_a_scale_correction_and_says_so(run, words):
    result = run("build", "--only", "sheets", "--scale-correction", "100,100.6", *words)
    assert result.exit_code == 0
    assert "frame 60.0 × 90.0 mm" in result.stdout
    assert "100.6%" in result.stdout
    assert run("validate", "output/rodji-sheets.pdf").exit_code == 1


@pytest.mark.parametrize(("words", "decks"), [(("--players", 5), 3), (("--copies", 2), 2)])
def test_decks_for_players_and_copies(run, words, decks):
    result = run("build", "--only", "sheets,reference", "--no-check", *words)
    assert f"{2 * decks} reference cards" in result.stdout
    assert len(pypdf.PdfReader("output/rodji-sheets.pdf").pages) == 8 * decks


@pytest.mark.parametrize(
    ("words", "notice"),
    [
        (("--symbol", "star.svg"), "'star' is not one of the traditional five"),
        (("--symbol", "eagle"), "'eagle' is not one of the traditional five"),
        (("--learner",), "not for tournaments"),
        (("--players", 6, "--copies", 1), "6 players need 3 decks"),
    ],
)
def test_an_unusual_deck_builds_with_a_notice(run, words, notice):
    Path("star.svg").write_text(STAR)
    result = run(*QUICK, *words)
    (line,) = [line for line in result.stdout.splitlines() if line.startswith("Notice")]
    assert result.exit_code == 0
    assert notice in line


def test_files_of_an_earlier_design_are_pointed_out_and_kept(run):
    run("build", "--only", "box,preview", "--symbol", "dragon")
    assert "Notice" not in run(*QUICK, "--symbol", "dragon", "--paper", "letter").stdout
    assert "different design: rodji-box.pdf, rodji-preview.png." in run(*QUICK).stdout
    assert len(contents()) == 3


def test_init_writes_the_file_that_build_reads_and_flags_override(run):
    assert run("init").exit_code == 0
    deck_file = Path("deck.toml")
    edited = deck_file.read_text().replace('"a4"', '"letter"').replace("# copies", "copies")
    deck_file.write_text(edited)
    assert (run("init").exit_code, deck_file.read_text()) == (2, edited)
    assert "2 decks on 9 sheets of Letter" in run(*QUICK).stdout
    assert "3 decks on 12 sheets of A4" in run(*QUICK, "--paper", "A4", "--players", 6).stdout


def test_init_takes_a_trailing_slash_for_a_new_folder(run):
    assert run("init", "new/").exit_code == 0
    assert list(contents("new")) == ["deck.toml"]


def test_the_box_allows_for_folded_cards(run):
    assert "0.64 mm thick" in run("build", "--only", "box", "--layout", "fold").stdout


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe as another error")
def test_a_closed_pipe_is_quiet_and_is_not_a_verdict():
    reader, writer = os.pipe()
    os.close(reader)
    words = [sys.executable, "-m", "deckgen", "symbols"]
    done = subprocess.run(words, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_symbols_lists_both_names(run):
    listing = run("symbols").stdout
    assert all(name in listing for name in ("serpent-dagger", "dague-serpent", "coq", "chien"))


@pytest.mark.parametrize("border", ["0", "1.5"])
@pytest.mark.parametrize("kind", ["png", "svg"])
def test_exports_pass_the_validator_as_a_whole_deck(run, kind, border, monkeypatch):
    # About 250 dpi, not the usual 400: no easier to pass, and less than half of resvg's work.
    monkeypatch.setattr("deckgen.validate.readers.svg._CARD_DENSITY", 10.0)
    assert run("export", kind, "--border", border).exit_code == 0
    result = run("validate", "--json", "--deck", f"output/{kind}")
    assert (result.exit_code, len(json.loads(result.stdout)["files"])) == (0, 37)


@pytest.mark.parametrize(
    ("kind", "suffixes"), [("cut", [".dxf", ".svg"] * 3), ("font", [".ttf", ".woff2"])]
)
def test_other_exports_go_where_they_are_told(run, kind, suffixes):
    assert run("export", kind, "--out", "here").exit_code == 0
    assert [Path(name).suffix for name in contents("here")] == suffixes


def test_cut_lines_left_from_another_paper_are_pointed_out(run):
    assert "Notice" not in run("export", "cut", "--paper", "letter").stdout
    assert "Do not cut with rodji-cut-last.dxf or rodji-cut-last.svg" in run("export", "cut").stdout
    assert len(contents("output/cut")) == 8


def test_the_python_api(tmp_path):
    kit = deckgen.build(deckgen.Deck(symbol="coq", border=2, only=["cards"], out=tmp_path))
    (file,) = kit.files
    report = deckgen.validate_file(file.path)
    assert (report.verdict, file.report.verdict, len(report.cards)) == ("pass", "pass", 37)
    assert report.cards[0].trim_mm == pytest.approx((64, 94), abs=0.02)


def test_help_loads_no_heavy_library():
    script = (
        "import sys; from deckgen.cli import main; main(['--help'], standalone_mode=False);"
        "print({'reportlab', 'PIL', 'fontTools', 'numpy', 'rich'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout.endswith("set()\n")


def test_unchecked_sheets_load_no_library_that_they_do_not_need(tmp_path):
    script = (
        f"import sys; from deckgen.cli import main; main({list(QUICK)}, standalone_mode=False);"
        "print(*sys.modules)"
    )
    said = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path)
    loaded = set(said.splitlines()[-1].decode().split())
    assert "deckgen.sheets.imposition" in loaded
    assert not {"numpy", "pypdf", "pypdfium2", "rich", "reportlab.platypus"} & loaded


def test_a_repeated_only_writes_all_that_it_names(run):
    assert run("build", "--only", "box,scores", "--only", "reference", "--no-check").exit_code == 0
    names = sorted(path.name for path in Path("output").iterdir())
    assert names == ["rodji-box.pdf", "rodji-reference.pdf", "rodji-scores.pdf"]
