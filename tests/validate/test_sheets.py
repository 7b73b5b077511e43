"""Many cards a page."""

from io import BytesIO

import pytest
from pytest import approx  # noqa: PT013
from reportlab.lib.utils import ImageReader

from tests.validate.specimens import (
    Card,
    Marks,
    card_pdf,
    check,
    codes,
    raster,
    saved,
    sheet_pdf,
)


def assert_all(report, count, frame=(60, 90), cut=(63, 93), verdict="pass", within=0.04):
    assert (report.verdict, len(report.cards)) == (verdict, count)
    for card in report.cards:
        assert card.frame_mm == approx(frame, abs=within)
        assert card.trim_mm == (approx(cut, abs=within) if cut else None)


@pytest.mark.parametrize(
    ("marks", "gutter"),
    [
        (Marks("margin"), 0),
        (Marks("margin", length=1.5, offset=0.1, width=0.05, grey=170), 2),
        (Marks("margin"), 0.3),
        (Marks("margin"), 0.7),
        (Marks("corner", length=2.5), 8),
        (Marks("cross", length=2), 0),
        (Marks("grid", grey=180), 0),
        (Marks("dashed"), 0),
        (Marks("box"), 0),
        (Marks("box"), 4),
    ],
)
def test_each_way_of_showing_the_cuts(marks, gutter):
    cards = [Card(), Card(band=None), Card(band=0.3)]
    assert_all(check(sheet_pdf(cards, marks, (2, 2), gutter)), 3)


@pytest.mark.parametrize(("gutter", "bleed"), [(0, 0), (0.3, 0), (4, 2), (7, 2)])
def test_borderless_cards_are_divided_by_their_marks(gutter, bleed):
    cards = [Card(border=0, bleed=bleed)] * 5
    report = check(sheet_pdf(cards, Marks(offset=bleed + 0.08), (3, 2), gutter))
    assert_all(report, 5, cut=(60, 90))


def test_a_sheet_scaled_to_96_per_cent_fails():
    report = check(sheet_pdf([Card()] * 9, scale=(0.96, 0.96)))
    assert_all(report, 9, (57.6, 86.4), (60.48, 89.28), "fail")
    assert '96.0% of the regulation: it was probably printed or saved with "fit to page"' in (
        report.cards[0].findings[0].message
    )


def test_a_sheet_is_judged_as_it_will_print():
    stretched = sheet_pdf([Card()] * 4, grid=(2, 2), scale=(1.004, 1.02))
    assert check(stretched).verdict == "fail"
    assert_all(check(stretched, print_scale=(1 / 1.004, 1 / 1.02)), 4)


@pytest.mark.parametrize("turn", [0.05, -0.4, 2])
def test_a_sheet_turned_with_its_marks(turn):
    assert_all(check(sheet_pdf([Card()] * 6, grid=(3, 2), turn=turn)), 6)


def test_cards_come_in_reading_order():
    cards = [Card(shift=(0.1 * index, 0)) for index in range(9)]
    widest = [card.border_mm[1] for card in check(sheet_pdf(cards)).cards]
    assert widest == approx([1.5 + 0.1 * index for index in range(9)], abs=0.03)


def test_headings_rulers_and_fold_lines_are_not_marks():
    def furniture(canvas):
        canvas.setFont("Helvetica", 6)
        for level in (280, 6):
            canvas.drawString(30, level, "I l l | TITLE HILL 1 of 11")
        canvas.setLineWidth(0.15)
        canvas.lines([(40, 20, 140, 20), *((x, 20, x, 24) for x in range(40, 141, 5))])
        canvas.setDash(3, 2)
        canvas.line(105, 30, 105, 270)

    assert_all(check(sheet_pdf([Card()] * 4, grid=(2, 2), gutter=8, extra=furniture)), 4)


@pytest.mark.parametrize(("gutter", "border"), [(0, 1.5), (0.5, 0), (0.1, 0)])
def test_without_marks_right_frames_are_inconclusive(gutter, border):
    report = check(sheet_pdf([Card(border=border, band=0.4)] * 4, Marks("none"), gutter=gutter))
    assert_all(report, 4, cut=None, verdict="inconclusive")
    assert codes(report.cards[0]) == ["cut-unknown"]


def test_without_marks_wrong_frames_still_fail():
    report = check(sheet_pdf([Card(frame=(59, 88))] * 4, Marks("none")))
    assert_all(report, 4, (59, 88), None, "fail")


@pytest.mark.parametrize(("dash", "step"), [((), 63), ((0.6, 0.6), 63), ((2, 1), 66)])
def test_a_line_round_each_card_of_a_partly_filled_sheet(dash, step):
    def cards(canvas):
        for x, y in ((5, 5), (5 + step, 5), (5, 35 + step)):
            Card().draw(canvas, x, y)
            canvas.setDash(dash)
            canvas.setLineWidth(0.15)
            canvas.rect(x, y, 63, 93)
            canvas.setDash(())

    blank = Card(frame=(210, 297), border=0, band=0, pips=0)
    assert_all(check(card_pdf(blank, extra=cards)), 3)


def test_neither_a_neighbour_nor_a_coloured_outer_line_is_a_cut():
    close = [Card(border=0.75, band=0.2, ink=(0, 0, 0))] * 9
    assert {card.verdict for card in check(sheet_pdf(close, Marks("none"))).cards} == {
        "inconclusive"
    }

    def double_frame(canvas):
        canvas.setStrokeColorRGB(0.8, 0, 0)
        canvas.setLineWidth(0.3)
        canvas.rect(30, 30, 63, 93)

    assert check(card_pdf(Card(), margin=30, extra=double_frame)).verdict != "pass"


def test_a_block_of_ink_without_marks_is_not_guessed_at():
    (block,) = check(sheet_pdf([Card(border=0)] * 9, Marks("none"))).cards
    assert (block.verdict, block.frame_mm) == ("inconclusive", None)


def test_a_card_outside_the_marks_is_not_overlooked():
    def stray(canvas):
        Card(frame=(58, 88)).draw(canvas, 70, 2)

    report = check(sheet_pdf([Card()] * 3, grid=(3, 1), extra=stray))
    assert [card.verdict for card in report.cards] == ["pass", "pass", "pass", "fail"]


def test_a_tinted_page_leaves_no_white_border():
    report = check(sheet_pdf([Card()] * 4, tint=(250, 240, 215)))
    assert_all(report, 4, frame=(63, 93), verdict="fail")


def test_white_cards_on_a_tinted_page():
    class Backed(Card):
        def draw(self, canvas, x, y):
            canvas.setFillGray(1)
            canvas.rect(x, y, *self.cut, stroke=0, fill=1)
            super().draw(canvas, x, y)

    for marks in (Marks(), Marks("none")):
        assert_all(check(sheet_pdf([Backed()] * 3, marks, (2, 2), 5, tint=(200, 215, 230))), 3)


def test_cards_with_no_frame_are_found_by_their_marks():
    report = check(sheet_pdf([Card(band=0, pips=9)] * 9))
    assert [(card.trim_mm, codes(card)) for card in report.cards] == [((63, 93), ["no-frame"])] * 9


def test_a_rule_round_the_page_hides_nothing():
    def rule(canvas):
        canvas.setLineWidth(0.3)
        canvas.rect(5, 5, 200, 287)

    assert_all(check(sheet_pdf([Card()] * 4, grid=(2, 2), extra=rule)), 4)


class Pictured:
    """A card placed on a sheet as an image."""

    cut = (63.5, 93.98)

    def __init__(self, kind, dpi):
        page = card_pdf(Card(frame=self.cut, border=0, band=0, pips=0), extra=self.frame)
        self.data = saved(raster(page, dpi), kind, quality=90)

    @staticmethod
    def frame(canvas):
        Card().draw(canvas, 0.25, 0.49)

    def draw(self, canvas, x, y):
        canvas.drawImage(ImageReader(BytesIO(self.data)), x, y, *self.cut)


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_cards_placed_as_images(kind):
    report = check(sheet_pdf([Pictured(kind, 300)] * 2, grid=(2, 1)))
    assert_all(report, 2, cut=(63.5, 93.98), within=0.07)


def test_cards_placed_as_coarse_images_are_inconclusive():
    report = check(sheet_pdf([Pictured("PNG", 100)] * 2, grid=(2, 1)))
    assert codes(report.cards[0]) == ["too-coarse"]
