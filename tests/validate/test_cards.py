"""A card a page."""

from io import BytesIO

import pytest
from pypdf import PdfWriter
from pypdf.generic import FloatObject, NameObject, RectangleObject
from pytest import approx  # noqa: PT013

from tests.validate.specimens import (
    NAVY,
    Card,
    Marks,
    Pdf,
    card_pdf,
    check,
    codes,
    only_card,
    paint,
    sheet_pdf,
)


def edited(data, change):
    writer = PdfWriter(clone_from=BytesIO(data))
    change(writer.pages[0])
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize("border", [0, 1, 1.37, 2])
@pytest.mark.parametrize("band", [None, 0.15, 2])
def test_a_regulation_card_passes(border, band):
    card = only_card(card_pdf(Card(border=border, band=band)))
    assert card.verdict == "pass"
    assert card.frame_mm == approx((60, 90), abs=0.03)
    assert card.trim_mm == approx((60 + 2 * border, 90 + 2 * border), abs=0.01)
    assert card.border_mm == approx((border, border), abs=0.02)


@pytest.mark.parametrize(
    ("card", "code", "cause"),
    [
        (Card(frame=(60.35, 90.35)), "frame-size", "centred on a 60 × 90 mm path"),
        (Card(frame=(57.66, 86.49)), "frame-size", "96.1% of the regulation"),
        (Card(frame=(57, 87)), "frame-size", "border belongs outside the frame"),
        (Card(frame=(60.5, 85.9)), "frame-size", "poker size"),
        (Card(frame=(60, 89.85)), "frame-size", "the long side is 0.1"),
        (Card(frame=(66, 96), border=0), "frame-size", "outer 3.0 mm is bleed"),
        (Card(frame=(40, 60), border=11.5, pips=0), "frame-size", "mm under"),
        (Card(border=0.5), "border-width", "0.50 mm (0.50 too narrow) all round"),
        (Card(border=2.2), "border-width", "(0.20 too wide) all round"),
        (Card(border=6), "border-width", "(4.00 too wide) all round"),
        (Card(shift=(0.75, 0)), "border-width", "0.75 mm towards the right"),
        (Card(shift=(0, 1.5)), "border-width", "1.50 mm towards the top"),
        (Card(frame=(60.5, 85.9), band=0), "cut-size", "poker size"),
    ],
)
def test_a_fault_is_named_with_its_cause(card, code, cause):
    found = only_card(card_pdf(card))
    assert found.verdict == "fail"
    assert found.findings[0].code == code
    assert cause in found.findings[0].message


def test_borders_may_differ():
    card = only_card(card_pdf(Card(shift=(0.4, -0.2))))
    assert card.verdict == "pass"
    assert card.border_mm == approx((1.1, 1.9), abs=0.02)


def test_a_pale_frame_is_ink():
    assert only_card(card_pdf(Card(ink=(245, 250, 240)))).frame_mm == approx((60, 90), abs=0.03)


def test_a_cream_border_is_ink():
    pdf = Pdf()
    with pdf.page((63, 93)) as canvas:
        paint(canvas, (255, 253, 244))
        canvas.rect(0, 0, 63, 93, stroke=0, fill=1)
        Card().draw(canvas)
    card = only_card(pdf.bytes())
    assert (card.verdict, card.frame_mm) == ("fail", (63, 93))
    assert "cream" in card.findings[0].message


def test_art_that_spills_over_the_frame_widens_it():
    spill = card_pdf(Card(), extra=lambda canvas: canvas.circle(3, 40, 2.2, stroke=0, fill=1))
    card = only_card(spill)
    assert card.verdict == "fail"
    assert card.frame_mm == approx((60.7, 90), abs=0.05)


def test_separate_ink_in_the_border_is_a_doubt():
    dot = card_pdf(Card(), extra=lambda canvas: canvas.circle(0.7, 40, 0.3, stroke=0, fill=1))
    card = only_card(dot)
    assert (card.verdict, codes(card)) == ("inconclusive", ["ink-in-border"])


def test_a_dashed_frame_is_measured_at_its_outer_edge():
    def dashes(canvas):
        canvas.setDash(1.5, 3)
        canvas.setLineWidth(0.5)
        canvas.rect(1.75, 1.75, 59.5, 89.5)

    assert only_card(card_pdf(Card(band=0), extra=dashes)).frame_mm == approx((60, 90), abs=0.03)


@pytest.mark.parametrize("panel", [False, True])
def test_a_right_cut_with_no_frame_is_inconclusive(panel):
    picture = (lambda canvas: canvas.rect(10, 22, 44, 50, fill=1)) if panel else None
    card = only_card(card_pdf(Card(band=0), extra=picture))
    assert (card.verdict, card.frame_mm, codes(card)) == ("inconclusive", None, ["no-frame"])


def test_a_frame_askew_in_its_cut_fails():
    pdf = Pdf()
    with pdf.page((63, 93)) as canvas:
        canvas.translate(31.5, 46.5)
        canvas.rotate(1)
        Card().draw(canvas, -31.5, -46.5)
    card = only_card(pdf.bytes())
    assert card.frame_mm == approx((60, 90), abs=0.03)
    assert "not parallel" in card.findings[0].message


def test_bleed_is_clipped_to_the_trim_box():
    card = only_card(card_pdf(Card(border=0, bleed=3), margin=3, trim=True))
    assert (card.verdict, card.frame_mm, card.border_mm) == ("pass", (60, 90), (0, 0))


def test_the_user_can_state_the_bleed():
    bled = card_pdf(Card(), margin=3)
    assert check(bled).verdict == "fail"
    assert only_card(bled, bleed=3).trim_mm == (63, 93)
    assert only_card(card_pdf(Card(), margin=9), bleed=9).verdict == "pass"


@pytest.mark.parametrize("turn", [0, 90, 180, 270])
def test_a_rotated_page_with_an_off_centre_trim_box(turn):
    pdf = Pdf()
    with pdf.page((80, 120), trim=(3, 20, 66, 113)) as canvas:
        Card().draw(canvas, 3, 20)

    def change(page):
        page.rotate(turn)
        page.mediabox = page.cropbox = RectangleObject([-30, 11, 220, 340])

    card = only_card(edited(pdf.bytes(), change))
    assert card.border_mm == approx((1.5, 1.5), abs=0.02)


def test_user_unit_scales_the_page():
    def change(page):
        page[NameObject("/UserUnit")] = FloatObject(1.05)

    assert only_card(edited(card_pdf(), change)).frame_mm == approx((63, 94.5), abs=0.03)


def test_a_frame_made_by_a_clip_inside_a_scaled_form():
    pdf = Pdf()
    pdf.canvas.beginForm("art", 0, 0, 30, 45)
    paint(pdf.canvas, NAVY)
    pdf.canvas.rect(-10, -10, 99, 99, fill=1)
    pdf.canvas.endForm()
    with pdf.page((63, 93)) as canvas:
        canvas.transform(2, 0, 0, 2, 1.5, 1.5)
        canvas.doForm("art")
    assert only_card(pdf.bytes()).frame_mm == approx((60, 90), abs=0.04)


def test_crop_marks_give_the_cut_and_centre_marks_do_not():
    def centre_marks(canvas):
        canvas.setLineWidth(0.15)
        canvas.lines([(45, 8.5, 45, 12.5), (45, 107.5, 45, 111.5)])

    data = sheet_pdf([Card()], Marks(), (1, 1), paper=(90, 120), extra=centre_marks)
    assert only_card(data).trim_mm == approx((63, 93), abs=0.02)


def test_a_frame_alone_on_a_large_page_has_no_cut():
    card = only_card(card_pdf(Card(), margin=20))
    assert (card.verdict, card.trim_mm, codes(card)) == ("inconclusive", None, ["cut-unknown"])


def test_a_file_takes_its_worst_card_and_repeats_keep_their_pages():
    report = check(card_pdf(Card(), Card(border=3), Card(), Card(band=0), Card(border=3)))
    assert (report.verdict, report.message) == ("fail", "2 of 5 cards fail")
    assert [(card.page, card.verdict) for card in report.cards] == list(
        enumerate(["pass", "fail", "pass", "inconclusive", "fail"], 1)
    )


def test_pages_with_the_same_content_but_other_boxes_are_each_measured():
    pdf = Pdf()
    for left in (3, 4):
        with pdf.page((69, 99), trim=(left, 3, left + 63, 96)) as canvas:
            Card().draw(canvas, 3, 3)
    assert [card.verdict for card in check(pdf.bytes()).cards] == ["pass", "fail"]


@pytest.mark.parametrize("size", [(63, 93), (210, 297), (2, 2), (0.2, 300), (4000, 4000)])
def test_a_blank_page_is_inconclusive(size):
    pdf = Pdf()
    with pdf.page(size):
        pass
    report = check(pdf.bytes())
    assert (report.verdict, report.cards) == ("inconclusive", ())
