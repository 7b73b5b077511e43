"""Digital pictures in each format, with each way of stating a resolution."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pytest import approx  # noqa: PT013
from reportlab.lib.utils import ImageReader

from tests.validate.specimens import (
    Card,
    Marks,
    Pdf,
    card_pdf,
    check,
    codes,
    only_card,
    raster,
    saved,
    sheet_pdf,
)

DPI = (300, 300)


@pytest.fixture(scope="module")
def image():
    return raster(card_pdf())


def tags(**values):
    exif = Image.Exif()
    for name, value in values.items():
        exif[{"orientation": 274, "x": 282, "y": 283, "unit": 296}[name]] = value
    return exif


def assert_regulation(card):
    assert card.verdict == "pass"
    assert card.frame_mm == approx((60, 90), abs=0.05)
    assert card.trim_mm == approx((63, 93), abs=0.09)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGB", "PNG", {"dpi": DPI}),
        ("P", "PNG", {"dpi": DPI}),
        ("LA", "PNG", {"dpi": DPI}),
        ("RGB", "JPEG", {"dpi": DPI, "quality": 60}),
        ("CMYK", "JPEG", {"dpi": DPI}),
        ("RGB", "JPEG", {"exif": tags(x=118.11, y=118.11, unit=3)}),
        ("RGB", "JPEG", {"dpi": (72, 72), "exif": tags(x=300, y=300)}),
        ("CMYK", "TIFF", {"dpi": DPI, "compression": "tiff_lzw"}),
        ("F", "TIFF", {"dpi": DPI}),
        ("RGB", "WEBP", {"exif": tags(x=300, y=300, unit=2), "method": 0}),
    ],
)
def test_formats(image, mode, kind, options):
    converted = image.quantize(64) if mode == "P" else image.convert(mode)
    assert_regulation(only_card(saved(converted, kind, **options)))


def test_sixteen_bits(image):
    deep = Image.fromarray(np.asarray(image.convert("L")).astype(np.uint16) * 257)
    assert_regulation(only_card(saved(deep, dpi=DPI)))


@pytest.mark.parametrize("kind", ["JPEG", "TIFF", "PNG"])
def test_oblong_pixels_stored_sideways(image, kind):
    wide = image.resize((image.width * 2, image.height), Image.Resampling.NEAREST)
    data = saved(wide, kind, dpi=(600, 300), exif=tags(orientation=6))
    assert_regulation(only_card(data))


def test_each_page_of_a_tiff(image):
    other = raster(card_pdf(Card(border=2.5)))
    data = saved(image, "TIFF", dpi=DPI, save_all=True, append_images=[other])
    assert [(card.page, card.verdict) for card in check(data).cards] == [(1, "pass"), (2, "fail")]


def test_a_transparent_margin_and_corners_are_outside_the_card(image):
    alpha = Image.new("L", image.size)
    ImageDraw.Draw(alpha).rounded_rectangle((0, 0, image.width - 1, image.height - 1), 35, 255)
    canvas = Image.new("RGBA", (900, 1300))
    canvas.paste(image, (40, 130), alpha)
    assert_regulation(only_card(saved(canvas, dpi=DPI)))


@pytest.mark.parametrize(
    ("kind", "options", "code"),
    [
        ("PNG", {}, "no-resolution"),
        ("TIFF", {}, "no-resolution"),
        ("JPEG", {"exif": tags(orientation=1)}, "no-resolution"),
        ("PNG", {"dpi": (72, 72)}, "default-resolution"),
        ("JPEG", {"dpi": (96, 96)}, "default-resolution"),
    ],
)
def test_a_missing_resolution_is_asked_for(image, kind, options, code):
    data = saved(image, kind, **options)
    report = check(data)
    assert (report.verdict, report.cards, codes(report)) == ("inconclusive", (), [code])
    assert "--dpi" in report.message
    assert_regulation(only_card(data, dpi=300))


def test_coarse_pixels_show_only_large_faults():
    right, wrong = (
        only_card(saved(raster(card_pdf(Card(frame=frame)), 96), dpi=(96, 96)))
        for frame in ((60, 90), (57, 90))
    )
    assert (right.verdict, codes(right)) == ("inconclusive", ["too-coarse"])
    assert wrong.verdict == "fail"


def test_a_dark_borderless_card_is_not_a_scan():
    dark = raster(card_pdf(Card(border=0, band=4, ink=(30, 30, 30))))
    assert only_card(saved(dark, "JPEG", dpi=DPI)).border_mm == (0, 0)


def test_a_cream_border_in_a_jpeg_is_ink(image):
    cream = Image.fromarray((np.asarray(image) * [1, 0.98, 0.9]).astype(np.uint8))
    assert only_card(saved(cream, "JPEG", dpi=DPI)).verdict == "fail"


def test_a_picture_of_a_sheet():
    sheet = raster(sheet_pdf([Card()] * 2, Marks(), (2, 1), paper=(150, 110)), finer=2)
    first, second = check(saved(sheet, dpi=DPI, compress_level=1)).cards
    assert_regulation(first)
    assert_regulation(second)


def test_a_jpeg_of_a_tinted_sheet_is_not_a_scan():
    sheet = sheet_pdf([Card()] * 2, Marks(), (2, 1), paper=(150, 110), tint=(250, 244, 228))
    assert check(saved(raster(sheet, finer=1), "JPEG", dpi=DPI)).message == "2 of 2 cards fail"


def test_a_picture_that_fills_a_pdf_page(image):
    pdf, size = Pdf(), [side / 300 * 25.4 for side in image.size]
    with pdf.page(size) as canvas:
        canvas.drawImage(ImageReader(BytesIO(saved(image, "JPEG"))), 0, 0, *size)
    assert_regulation(only_card(pdf.bytes()))
