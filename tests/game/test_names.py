import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckgen.errors import OptionError
from deckgen.game.deck import DECK, Card, Colour
from deckgen.game.names import COLOUR_NAMES, parse_card, parse_cards

RED, GREEN, MAUVE = Colour
PIECES = ["0", "1", "12", "13", "9" * 5000, "r", "g", "v", "rouge", "as", "-", " ", ",", "²", "٣"]
NEAR_MISSES = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=6).map("".join)


@pytest.mark.parametrize(
    ("typed", "card"),
    [
        ("11r", Card(RED, 11)),
        ("R11", Card(RED, 11)),
        ("7v", Card(GREEN, 7)),
        (" 12-Verte ", Card(GREEN, 12)),
        ("mauve_03", Card(MAUVE, 3)),
        ("as rouge", Card(RED, 1)),
        ("ace-green", Card(GREEN, 1)),
        ("１２ｍ", Card(MAUVE, 12)),
    ],
)
def test_reads_a_card(typed, card):
    assert parse_card(typed) == card


@pytest.mark.parametrize("typed", ["11r 1g 1m", "11r,1g, 1m", "red 11, green 1; 1 mauve"])
def test_reads_several(typed):
    assert parse_cards(typed) == (Card(RED, 11), Card(GREEN, 1), Card(MAUVE, 1))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("13r", "no card is numbered 13"),
        ("0m", "no card is numbered 0"),
        ("5b", "the colours are red, green and mauve"),
        ("5-muave", "Did you mean 'mauve'?"),
        ("5", "Cannot read the card '5'"),
        ("-5r", "Cannot read the card '-5r'"),
        ("1.5r", "Cannot read"),
        ("11r1g", "Cannot read"),
        ("5 6r", "Cannot read the card '5'"),
        (" , ", "No cards were given"),
    ],
)
def test_says_what_is_wrong(typed, said):
    with pytest.raises(OptionError) as error:
        parse_cards(typed)
    assert said in str(error.value)


@given(
    st.lists(st.tuples(st.integers(1, 12), st.sampled_from(list(COLOUR_NAMES))), min_size=1),
    st.sampled_from(["{0}{1}", "{1}{0}", "{0} {1}", "{1} {0}", "{1}-{0}"]),
    st.sampled_from([str.upper, str.lower, str.title]),
)
def test_every_spelling_reads_back(cards, form, case):
    typed = case(" ".join(form.format(*card) for card in cards))
    assert parse_cards(typed) == tuple(Card(COLOUR_NAMES[name], rank) for rank, name in cards)


@settings(max_examples=300)
@given(st.text() | NEAR_MISSES)
def test_any_text_gives_real_cards_or_one_short_line(typed):
    try:
        cards, message = parse_cards(typed), ""
    except OptionError as error:
        cards, message = (), str(error)
    assert bool(cards) != bool(message)
    assert set(cards) <= set(DECK)
    assert len(message) < 250
    assert message.isprintable()
