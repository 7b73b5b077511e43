import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckgen.errors import OptionError
from deckgen.game.deal import decks_for
from deckgen.game.prizes import share_out


def test_four_players_and_seven_purchases():
    money = share_out(4, 7)
    assert (money.pot, money.jackpot, money.second_prize, money.house) == (4070, 2442, 814, 814)


def test_a_tie_splits_in_whole_kb_and_the_house_keeps_the_rest():
    money = share_out(4, 7, seconds=3)
    assert (money.second_prize, money.house) == (271, 815)


@given(st.integers(6, 1000), st.integers(0, 999), st.integers(0, 10**9), *[st.integers(1, 3)] * 2)
def test_no_kb_is_lost(players, purchases, fee, winners, seconds):
    money = share_out(players, purchases, fee, winners, seconds)
    paid_in = players * fee + 10 * purchases
    assert 0 <= paid_in * 3 - money.jackpot * winners * 5 < 5 * winners
    assert 0 <= paid_in - money.second_prize * seconds * 5 < 5 * seconds
    assert money.jackpot * winners + money.second_prize * seconds + money.house == paid_in


@pytest.mark.parametrize(("players", "decks"), [(2, 1), (3, 2), (4, 2), (5, 3), (1000, 500)])
def test_one_deck_for_every_two_players(players, decks):
    assert decks_for(players) == decks


@pytest.mark.parametrize("players", [-2, 0, 1, 1001])
def test_impossible_tables_are_refused(players):
    with pytest.raises(OptionError, match="from 2 to 1000"):
        decks_for(players)
