import os
import re
import shlex
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.pictures import STAR, pdf_picture, share_that_differs

OWN_NAME = "l'étoile, <b>&" if os.name == "posix" else "l'étoile, &"
MAKER = "</script><b>A & B"


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    star = f"{OWN_NAME}.svg"
    (folder / star).write_text(STAR)
    options = ["--symbol", star, "--emblems", f"eagle;{star};dog", "--maker", MAKER]
    subprocess.run([sys.executable, "-m", "deckgen", "gallery", *options], cwd=folder, check=True)
    return folder / "output" / "rodji-gallery.html"


@pytest.fixture
def page(gallery):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = browser.new_context(
            offline=True, viewport={"width": 1440, "height": 900}, device_scale_factor=2
        )
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("console", lambda message: problems.append(message.text))
        page.goto(gallery.as_uri())
        yield page
        assert problems == []


def test_the_page_stands_alone_and_users_text_stays_text(gallery):
    html = gallery.read_text(encoding="utf-8")
    assert set(re.findall(r'(?:href="|src="|url\()(#|\w+:?)', html)) == {"#", "data:"}
    assert "<b>" not in html
    assert html.count("</script>") == 2


@pytest.mark.external
def test_the_copied_command_and_the_download_build_the_deck_shown(page, run):
    page.locator("#symbol").get_by_label("Dragon").check()
    page.locator("#red").get_by_label("Dog").check()
    page.locator("#mauve").get_by_label("Serpent").check()
    page.get_by_label("Light").check()
    page.get_by_label("2 mm").check()
    page.get_by_role("button", name="Copy").click()
    page.get_by_text("Copied").wait_for()
    program, *words = shlex.split(page.evaluate("navigator.clipboard.readText()"))
    assert (program, run(*words, "--only", "cards").exit_code) == ("deckgen", 0)

    # Square corners on white, to compare with a printed card.
    page.evaluate(
        "for (const card of document.querySelectorAll('.card')) card.style.borderRadius = 0"
    )
    cards = page.locator("#deck .card")
    assert cards.count() == 36
    shown = {index: cards.nth(index) for index in (0, 1, 12, 18, 24, 35)}
    shown[36] = page.get_by_label("The back")
    for index, card in shown.items():
        card.evaluate("c => c.style.cssText += 'position:fixed;left:0;top:0;z-index:9;width:320px'")
        screen = Image.open(BytesIO(card.screenshot()))
        card.evaluate("c => c.style.visibility = 'hidden'")
        printed = pdf_picture("output/rodji-cards.pdf", index, trimmed=True)
        assert share_that_differs(screen, printed, by=80) < 0.002, index

    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    download.value.save_as("saved/deck.toml")
    assert run("build", "saved/deck.toml", "--only", "cards", "--out", "again").exit_code == 0
    assert Path("again/rodji-cards.pdf").read_bytes() == Path("output/rodji-cards.pdf").read_bytes()


@pytest.mark.external
def test_it_works_by_keyboard_at_phone_width(page):
    page.set_viewport_size({"width": 320, "height": 640})
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.locator("#symbol").get_by_label(OWN_NAME).is_checked()
    assert page.locator("#notice").is_visible()
    before = page.locator("#showcase").screenshot()
    for key in ("Tab", "ArrowLeft", "Tab", "ArrowRight", *["Tab"] * 4, "ArrowLeft", "Tab", "Enter"):
        page.keyboard.press(key)
    page.get_by_text("Copied").wait_for()
    command = page.evaluate("navigator.clipboard.readText()")
    assert "--symbol rooster --emblems 'serpent;" in command
    assert "--border 1 " in command
    assert page.locator("#notice").is_hidden()
    assert page.locator("#showcase").screenshot() != before
