import re
import shlex
import shutil
from pathlib import Path

import pytest

import deckgen
from docs.make_reference import PAGE, up_to_date_page

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kit")
    deckgen.build(deckgen.Deck(out=folder, no_check=True))
    return folder


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
def test_documented_commands_run(page, run, kit):
    shutil.copytree(kit, "output")
    for line in "".join(blocks(page, "sh")).replace("\\\n", "").splitlines():
        program, *words = shlex.split(line, comments=True)
        result = run(*words)
        assert (program, result.exit_code) == ("deckgen", 0), f"{line}\n{result.output}"


def test_documented_python_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for code in (code for page in PAGES for code in blocks(page, "python")):
        exec(code, {})
    assert Path("press/rodji-cards.pdf").exists()


def test_the_reference_lists_todays_options_and_api():
    text = PAGE.read_text(encoding="utf-8")
    assert text == up_to_date_page(), "run: python docs/make_reference.py"
    for name in deckgen.__all__:
        assert getattr(deckgen, name).__name__ == name
        assert re.search(rf"^\| `{name}\b", text, re.MULTILINE)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
