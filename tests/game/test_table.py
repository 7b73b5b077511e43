from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from deckgen.game.deal import decks_for, shuffled_decks
from deckgen.game.deck import DECK, Colour, Variant
from deckgen.game.moves import deposits, entries
from deckgen.game.names import parse_cards as cards
from deckgen.game.outcome import outcome
from deckgen.game.table import IllegalMoveError, Seat, Table, deposit, enter, start, take

RED_ENTRY = cards("12r 11r 10r 3r")


def entered(hand, score):
    return Seat(cards(hand), RED_ENTRY, score)


def table_of(*seats, stock=(), deposited=()):
    return Table(seats, stock, Variant.STANDARD, 0, deposited)


def greedy_move(table, chance):
    player = table.player
    if player.colour is None:
        ways = entries(player.hand)
        return enter(table, ways[0]) if ways else take(table, chance)
    ways = deposits(player.hand, player.colour, table.variant)
    closer = [total for total in ways if abs(player.score + total) < abs(player.score)]
    if not closer:
        return take(table, chance)
    return deposit(table, ways[min(closer, key=lambda total: abs(player.score + total))])


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_whole_games_end_and_lose_no_card_or_kb(players, variant):
    pack = Counter(DECK * decks_for(players))
    for seed in range(15):
        chance = Random(seed)
        table = start(shuffled_decks(players, chance), players, variant)
        paid_in = 1000 * players
        for _ in range(2000):
            before, table = table, greedy_move(table, chance)
            if before.player.entry and len(table.seats[before.turn].hand) > len(before.player.hand):
                paid_in += 10
            held = [card for seat in table.seats for card in seat.hand + seat.entry]
            assert Counter([*held, *table.stock, *table.deposited]) == pack
            if table.is_over:
                break
        result = outcome(table)
        money = result.prizes
        paid_out = money.jackpot * len(result.winners) + money.second_prize * len(result.seconds)
        assert paid_out + money.house == paid_in


def test_the_last_dealt_moves_first_and_play_follows_the_deal():
    table = start(DECK, 3, Variant.STANDARD)
    assert [len(seat.hand) for seat in table.seats] == [10, 10, 10]
    assert table.seats[0].hand[:2] == cards("1r 4r")
    assert (table.turn, take(table, Random(0)).turn) == (2, 0)


def test_entering_fixes_the_colour_and_ends_the_turn():
    table = enter(table_of(Seat(RED_ENTRY + cards("9g")), Seat(cards("1m"))), RED_ENTRY)
    assert (table.seats[0].colour, table.seats[0].score, table.turn) == (Colour.RED, 36, 1)
    assert table.seats[0].hand == cards("9g")


def test_one_card_is_free_before_entry_and_three_are_bought_after():
    table = table_of(Seat(cards("1g")), entered("1m", 36), stock=DECK[:6])
    table = take(take(table, Random(0)), Random(0))
    assert [(len(seat.hand), seat.purchases) for seat in table.seats] == [(2, 0), (4, 1)]


def test_deposits_refill_the_stock_and_a_short_set_costs_the_same():
    table = table_of(entered("1m", 36), Seat(()), stock=cards("2g"), deposited=cards("9g"))
    player = take(table, Random(0)).seats[0]
    assert (player.hand, player.purchases) == (cards("1m 2g 9g"), 1)


def test_a_score_may_go_below_zero():
    table = deposit(table_of(entered("9g 1m", 3), Seat(())), cards("9g"))
    assert (table.seats[0].score, table.is_over) == (-6, False)


@pytest.mark.parametrize(("hand", "honours"), [("9g", True), ("9g 1m", False)])
def test_zero_wins_and_an_empty_hand_takes_the_honours(hand, honours):
    table = table_of(entered(hand, 9), entered("1g 2g 4g", 3), Seat(cards("5g 7g")))
    result = outcome(deposit(table, cards("9g")))
    assert (result.winners, result.seconds, result.honours) == ((0,), (2,), honours)


def test_after_a_round_of_free_passes_the_closest_to_zero_win():
    table = table_of(entered("1m", -3), entered("2m", 3), entered("4m 5m", 6), Seat(cards("7m")))
    for _ in range(4):
        table = take(table, Random(0))
    result = outcome(table)
    assert (result.winners, result.seconds) == ((0, 1), (3,))
    assert (result.prizes.pot, result.prizes.jackpot) == (4000, 1200)


@pytest.mark.parametrize(
    ("seat", "move", "laid", "reason"),
    [
        (Seat(cards("9g")), deposit, "9g", "must enter"),
        (Seat(cards("9g")), enter, "9g", "worth 36"),
        (entered("12r 11r 10r 3r", 36), enter, "12r 11r 10r 3r", "enters once"),
        (entered("8g", 36), deposit, "8g", "worth -8"),
        (entered("3g", 36), deposit, "3g 3g", "own hand"),
        (entered("3g", 0), deposit, "3g", "is over"),
    ],
)
def test_illegal_moves(seat, move, laid, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        move(table_of(seat, Seat(())), cards(laid))


def test_a_move_breaks_a_run_of_passes():
    table = replace(table_of(entered("9g", 36), Seat(())), passes=1)
    assert deposit(table, cards("9g")).passes == 0
