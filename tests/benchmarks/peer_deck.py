"""The yardstick: a plain Rodji-like deck and its backs on A4, drawn with protograf 0.6.0.

Each face has a frame, two numbers, a word and its SVG pips. Writes peer.pdf where it is run.
"""

from pathlib import Path

import protograf

INKS = {"red": "#d0301f", "green": "#0b5d4b", "mauve": "#8e55b0"}
PIP_PATHS = (
    "M50 46C26 36 24 6 50 6S74 36 50 46ZM46 50C38 76 8 76 8 52S36 28 46 50Z"
    "M54 50C64 28 92 28 92 52S62 76 54 50Z",
    "M47 50C47 72 43 86 35 95H65C57 86 53 72 53 50Z",
)
FACE = "DejaVu Serif"


def pip_file(name, ink):
    paths = "".join(f'<path fill="{ink}" d="{data}"/>' for data in PIP_PATHS)
    file = Path(f"{name}.svg").resolve()
    size = 'width="12mm" height="12mm" viewBox="0 0 100 100"'
    file.write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{paths}</svg>')
    return str(file)


def frame(ink, fill=None):
    return protograf.rectangle(
        x=1.5, y=1.5, width=60, height=90, stroke=ink, stroke_width=1, fill=fill
    )


def label(words, x, y, size, ink, **more):
    return protograf.text(
        text=str(words), x=x, y=y, font_size=size, font_name=FACE, stroke=ink, **more
    )


def pips(file, count):
    top = 40.5 - 8 * ((count - 1) // 3)
    for index in range(count):
        row, column = divmod(index, 3)
        yield protograf.image(file, x=10.5 + 15 * column, y=top + 16 * row, width=12, height=12)


margins = {"margin_left": 10.5, "margin_right": 10.4, "margin_top": 9, "margin_bottom": 8.9}
protograf.Create(filename="peer.pdf", paper="A4", units="mm", **margins)
protograf.Deck(cards=36, width=63, height=93, stroke=None, grid_marks=True, grid_marks_length=6)
for suit, (name, ink) in enumerate(INKS.items()):
    file = pip_file(name, ink)
    for rank in range(1, 13):
        numbers = label(rank, 8, 10, 18, ink), label(rank, 55, 83, 18, ink, rotation=180)
        word = label("Rodji", 31.5, 88, 10, ink)
        protograf.Card(12 * suit + rank, frame(ink), *numbers, word, *pips(file, rank))
protograf.CardBack("*", frame("#151f47", "#151f47"), label("Rodji", 31.5, 49, 28, "white"))
protograf.Save(directory=str(Path.cwd()))
