"""A game in progress. Each move gives a new table, or raises `IllegalMoveError`."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

from deckgen.game.deal import Cards, deal, shuffled
from deckgen.game.deck import Colour, Variant
from deckgen.game.moves import (
    ENTRY_TOTAL,
    TAKEN_AFTER_ENTRY,
    TAKEN_BEFORE_ENTRY,
    is_deposit,
    is_entry,
    net,
)


class IllegalMoveError(ValueError):
    """A move that the rules forbid."""


@dataclass(frozen=True)
class Seat:
    hand: Cards
    entry: Cards = ()
    score: int | None = None  # until the player enters
    purchases: int = 0

    @property
    def colour(self) -> Colour | None:
        return self.entry[0].colour if self.entry else None


@dataclass(frozen=True)
class Table:
    seats: tuple[Seat, ...]  # in the order of the deal
    stock: Cards
    variant: Variant
    turn: int
    deposited: Cards = ()
    passes: int = 0  # in a row

    @property
    def player(self) -> Seat:
        return self.seats[self.turn]

    @property
    def is_over(self) -> bool:
        return self.passes == len(self.seats) or any(seat.score == 0 for seat in self.seats)


def start(pack: Cards, players: int, variant: Variant) -> Table:
    """The table after the deal. The player dealt to last moves first."""
    hands, stock = deal(pack, players)
    return Table(tuple(Seat(hand) for hand in hands), stock, variant, turn=players - 1)


def enter(table: Table, cards: Cards) -> Table:
    player = table.player
    if player.entry or not is_entry(cards):
        raise IllegalMoveError(f"A player enters once, with one colour worth {ENTRY_TOTAL}.")
    hand = _without(player.hand, cards)
    return _next_turn(table, replace(player, hand=hand, entry=cards, score=ENTRY_TOTAL))


def deposit(table: Table, cards: Cards) -> Table:
    player = table.player
    if player.colour is None or player.score is None:
        raise IllegalMoveError("A player must enter before depositing.")
    if not is_deposit(cards, player.colour, table.variant):
        raise IllegalMoveError(f"A deposit cannot be worth {net(cards, player.colour)}.")
    score = player.score + net(cards, player.colour)
    player = replace(player, hand=_without(player.hand, cards), score=score)
    return _next_turn(replace(table, deposited=table.deposited + cards), player)


def take(table: Table, chance: Random) -> Table:
    """Take a free card before entering, buy a set afterwards, or pass if there are none left."""
    player = table.player
    wanted = TAKEN_AFTER_ENTRY if player.entry else TAKEN_BEFORE_ENTRY
    if len(table.stock) < wanted:
        table = replace(table, stock=table.stock + shuffled(table.deposited, chance), deposited=())
    if not table.stock:
        return _next_turn(table, player, passes=table.passes + 1)
    purchases = player.purchases + bool(player.entry)
    player = replace(player, hand=player.hand + table.stock[:wanted], purchases=purchases)
    return _next_turn(replace(table, stock=table.stock[wanted:]), player)


def _without(hand: Cards, cards: Cards) -> Cards:
    if Counter(cards) - Counter(hand):
        raise IllegalMoveError("A player can lay down only cards from their own hand.")
    return tuple((Counter(hand) - Counter(cards)).elements())


def _next_turn(table: Table, player: Seat, passes: int = 0) -> Table:
    if table.is_over:
        raise IllegalMoveError("The game is over.")
    seats = (*table.seats[: table.turn], player, *table.seats[table.turn + 1 :])
    return replace(table, seats=seats, turn=(table.turn + 1) % len(seats), passes=passes)
