"""PNG and JPEG silhouettes become a few smooth curves with sharp corners."""

import io
import math
from itertools import pairwise

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from deckgen.errors import ArtworkError
from tests.artwork.pictures import GOLD, count, load, mismatch, render, svg

SHAPE = '<path fill-rule="evenodd" d="M10 10H60Q95 15 88 60L55 45 30 90zM35 22a9 9 0 1 0 .01 0z"/>'
SILHOUETTE = svg(SHAPE)


def saved(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def grey(width=400):
    return render(SILHOUETTE, width).convert("L")


def cut_out(colour):
    return render(svg(f'<g fill="{colour}">{SHAPE}</g>'), 400, background=None)


def jagged(image):
    return image.convert("1", dither=Image.Dither.NONE)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(grey().rotate(90), "JPEG", exif=exif)


def dusty():
    image = grey(800)
    for x, y in ((5, 700), (770, 20), (300, 400)):
        ImageDraw.Draw(image).rectangle((x, y, x + 2, y + 2), fill=255 - image.getpixel((x, y)))
    return saved(image)


def on_a_large_page():
    page = Image.new("L", (4000, 500), 255)
    page.paste(grey(), (3000, 50))
    return saved(page)


FILES = {
    "dark on light": lambda: saved(grey()),
    "light on dark": lambda: saved(ImageOps.invert(grey())),
    "blue on cream": lambda: saved(ImageOps.colorize(grey(), "#237", "#eedfb8"), "JPEG"),
    "black on transparent": lambda: saved(cut_out("#000")),
    "yellow on transparent": lambda: saved(cut_out("#ff0")),
    "white on transparent": lambda: saved(cut_out("#fff")),
    "palette with transparency": lambda: saved(cut_out("#000").quantize()),
    "one bit": lambda: saved(jagged(grey(600))),
    "16 bits": lambda: saved(Image.fromarray(np.asarray(grey()).astype(np.uint16) * 200 + 9000)),
    "CMYK": lambda: saved(grey().convert("CMYK"), "JPEG"),
    "coarse JPEG": lambda: saved(grey(600), "JPEG", quality=40),
    "cropped tight": lambda: saved(grey().crop(ImageOps.invert(grey()).getbbox())),
    "EXIF orientation": turned,
    "dust": dusty,
    "on a large page": on_a_large_page,
}


@pytest.mark.parametrize("name", FILES)
def test_traces_the_silhouette(tmp_path, name):
    artwork = load(tmp_path, FILES[name](), "picture.png")
    assert mismatch(artwork, SILHOUETTE, slack=3) == 0
    assert count(artwork.ink, "M") == 2
    assert count(artwork.ink, "CL") <= 25


@pytest.mark.parametrize("prepare", [lambda image: image, jagged])
def test_a_polygon_keeps_its_corners_and_straight_sides(tmp_path, prepare):
    image = prepare(render(svg('<path d="M10 10L90 14 50 40 30 90z"/>'), 400))
    ink = load(tmp_path, saved(image)).ink
    corners = [points[0] for verb, points in ink.segments if verb == "L"]
    assert (len(corners), count(ink, "C")) == (4, 0)
    for expected in ((-50, -50), (50, -45), (0, -12.5), (-25, 50)):
        assert min(math.dist(expected, corner) for corner in corners) < 0.5


def test_a_rounded_box_has_straight_sides_and_no_kink(tmp_path):
    image = render(svg('<rect x="9" y="20" width="80" height="60" rx="12"/>'), 400)
    ink = load(tmp_path, saved(image)).ink
    assert count(ink, "L") == 4
    steps = [[complex(*point) for point in points] for _, points in ink.segments[:-1]]
    pieces = [[before[-1], *step] for before, step in pairwise(steps)]
    for one, other in zip(pieces, pieces[1:] + pieces[:1], strict=True):
        assert abs(np.angle((other[1] - other[0]) / (one[-1] - one[-2]), deg=True)) < 1


@pytest.mark.parametrize(("kind", "background"), [("PNG", None), ("PNG", "#fff"), ("JPEG", "#fff")])
def test_gold_is_the_accent_and_white_is_cut_out(tmp_path, kind, background):
    badge = svg(
        '<circle cx="45" cy="50" r="38"/><path d="M25 35h20v20H25z" fill="#fff"/>'
        f'<circle cx="78" cy="60" r="17" fill="{GOLD}"/>'
    )
    artwork = load(tmp_path, saved(render(badge, 500, background), kind))
    assert mismatch(artwork, badge, slack=3) == 0
    assert (count(artwork.ink, "M"), count(artwork.accent, "M")) == (2, 1)


@pytest.mark.parametrize(
    ("message", "content"),
    [
        ("blank", lambda: saved(Image.new("RGB", (99, 99), "white"))),
        ("blank", lambda: saved(Image.new("RGBA", (99, 99)))),
        ("less than 12 pixels", lambda: saved(grey(10))),
        ("photograph", lambda: saved(Image.radial_gradient("L"))),
        (
            "texture",
            lambda: saved(Image.fromarray(np.random.default_rng(1).random((400, 400)) > 0.4)),
        ),
        ("cut short", lambda: saved(grey())[:900]),
        ("cut short", lambda: saved(grey(), "JPEG")[:1500]),
        ("40,000,000 pixels", lambda: saved(Image.new("1", (7000, 6000)))),
    ],
)
def test_refused(tmp_path, message, content):
    with pytest.raises(ArtworkError, match=message):
        load(tmp_path, content(), "picture.png")
