from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckgen.game.deck import DECK, Colour, Variant
from deckgen.game.moves import deposits, entries, is_deposit, is_entry, net
from deckgen.game.names import parse_cards
from deckgen.game.odds import entries_by_size, opening_hands


@pytest.mark.parametrize(
    ("cards", "total", "standard", "andromedan"),
    [
        ("11r 1g 1m", 9, True, True),
        ("3r", 3, True, True),
        ("4g 2m", -6, True, True),
        ("12r", 12, False, True),
        ("12m", -12, False, True),
        ("5r 5g", 0, False, False),
        ("10r 2g", 8, False, False),
        ("12r 3r", 15, False, False),
    ],
)
def test_deposits_of_a_red_player(cards, total, standard, andromedan):
    laid = parse_cards(cards)
    assert net(laid, Colour.RED) == total
    assert is_deposit(laid, Colour.RED, Variant.STANDARD) == standard
    assert is_deposit(laid, Colour.RED, Variant.ANDROMEDAN) == andromedan


@pytest.mark.parametrize(
    ("cards", "legal"),
    [
        ("12r 11r 10r 3r", True),
        ("12g 12g 12g", True),
        ("12r 11r 10r 3g", False),
        ("12r 11r 10r 2r", False),
        ("12r 11r 10r 4r", False),
    ],
)
def test_entries(cards, legal):
    assert is_entry(parse_cards(cards)) == legal


def test_one_colour_has_121_entries():
    sizes = {4: 9, 5: 43, 6: 51, 7: 17, 8: 1}
    assert entries_by_size() == sizes
    counted = {size: sum(map(is_entry, combinations(DECK[:12], size))) for size in range(13)}
    assert {size: count for size, count in counted.items() if count} == sizes


def test_opening_hands_that_can_enter():
    assert opening_hands() == (38_770_077, 254_186_856)


@given(
    st.lists(st.sampled_from(DECK[4:18]), max_size=8),
    st.sampled_from(Colour),
    st.sampled_from(Variant),
)
def test_the_search_agrees_with_trying_every_set(hand, colour, variant):
    sets = [cards for size in range(len(hand), 0, -1) for cards in combinations(hand, size)]
    fewest = {
        net(cards, colour): len(cards) for cards in sets if is_deposit(cards, colour, variant)
    }
    assert {total: len(cards) for total, cards in deposits(hand, colour, variant).items()} == fewest
    assert {cards[0].colour: len(cards) for cards in entries(hand)} == {
        cards[0].colour: len(cards) for cards in sets if is_entry(cards)
    }
