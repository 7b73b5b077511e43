from click.testing import CliRunner

from deckgen.cli import main


def test_corrected_sheets_pass_the_check_and_the_summary_says_why(tmp_path):
    result = CliRunner().invoke(
        main,
        [
            *("build", "--only", "sheets", "--border", "0", "--out", str(tmp_path)),
            *("--back-offset", "3.5,-3.8", "--back-rotation", "0.2"),
            *("--scale-correction", "100,100.6"),
        ],
    )
    assert result.exit_code == 0
    assert "100.6%" in result.stdout


def test_the_same_sheets_fail_for_a_printer_that_needs_no_correction(tmp_path):
    build = ["build", "--only", "sheets", "--layout", "fronts", "--no-check"]
    CliRunner().invoke(main, [*build, "--scale-correction", "100,100.6", "--out", str(tmp_path)])
    assert CliRunner().invoke(main, ["validate", str(tmp_path / "rodji-sheets.pdf")]).exit_code == 1
