"""Over sizes, borders, inks and angles: what passes complies, and what plainly complies passes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.validate.specimens import (
    Card,
    Marks,
    card_pdf,
    check,
    raster,
    saved,
    scan_jpeg,
    sheet_pdf,
)


def between(low, high):
    return st.integers(round(low * 100), round(high * 100)).map(lambda value: value / 100)


def cards(near):
    """Mostly close to the limits, with errors up to `near` mm."""
    error = st.one_of(st.just(0), st.just(0), between(-near, near), between(-3, 3))
    return st.builds(
        Card,
        frame=st.tuples(error, error).map(lambda out: (60 + out[0], 90 + out[1])),
        border=st.one_of(st.just(0), between(1, 2), between(0, 3)),
        shift=st.one_of(st.just((0, 0)), st.tuples(between(-0.6, 0.6), between(-0.6, 0.6))),
        ink=st.sampled_from([(20, 30, 90), (200, 30, 40), (20, 120, 70), (190, 160, 225)]),
        band=st.one_of(st.none(), between(0.8, 3)),
        radius=between(0, 4),
    ).filter(lambda card: max(map(abs, card.shift)) <= card.border)


def complies(card, slack):
    borders = [card.border + sign * shift for shift in card.shift for sign in (1, -1)]
    sized = abs(card.frame[0] - 60) <= slack and abs(card.frame[1] - 90) <= slack
    return sized and (max(borders) <= slack or all(1 - slack <= b <= 2 + slack for b in borders))


def assert_honest(report, card, count, tolerance, accuracy):
    assert len(report.cards) == count
    if complies(card, 0):
        assert report.verdict == "pass"
    if not complies(card, tolerance + accuracy):
        assert "pass" not in [found.verdict for found in report.cards]


@given(cards(0.3))
def test_vector_cards(card):
    assert_honest(check(card_pdf(card, margin=3, trim=True)), card, 1, 0.1, 0.04)


@settings(max_examples=25)
@given(cards(0.3), st.sampled_from(["margin", "cross", "grid"]), between(2, 6), between(-2, 2))
def test_sheets(card, kind, gutter, turn):
    data = sheet_pdf([card] * 2, Marks(kind, width=0.1), (2, 1), gutter, (160, 120), turn=turn)
    assert_honest(check(data), card, 2, 0.1, 0.05)


@settings(max_examples=12)
@given(cards(0.3), st.sampled_from(["PNG", "JPEG"]))
def test_pictures(card, kind):
    data = saved(raster(card_pdf(card), finer=2), kind, dpi=(300, 300), compress_level=1)
    assert_honest(check(data), card, 1, 0.1, 0.1)


@settings(max_examples=12)
@given(cards(0.8), between(0, 180), st.integers(5, 140))
def test_scans(card, degrees, lid):
    data = scan_jpeg([(card, 65, 65, degrees)], glass=(130, 130), lid=(lid,) * 3, dpi=200)
    assert_honest(check(data), card, 1, 0.3, 0.15)
