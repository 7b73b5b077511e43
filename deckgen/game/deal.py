"""How many decks a table needs, and who gets which cards."""

from collections.abc import Sequence
from random import Random

from deckgen.errors import OptionError
from deckgen.game.deck import DECK, Card
from deckgen.names import counted

HAND_SIZE = 10
PLAYERS_PER_DECK = 2
FEWEST_PLAYERS = 2
MOST_PLAYERS = 1000

Cards = tuple[Card, ...]


def check_players(players: int) -> int:
    if not FEWEST_PLAYERS <= players <= MOST_PLAYERS:
        raise OptionError(
            f"A table cannot have {counted(players, 'player')}.",
            f"Give a number from {FEWEST_PLAYERS} to {MOST_PLAYERS}.",
        )
    return players


def decks_for(players: int) -> int:
    """One deck for every two players, rounded up."""
    return -(-check_players(players) // PLAYERS_PER_DECK)


def shuffled(cards: Sequence[Card], chance: Random) -> Cards:
    return tuple(chance.sample(cards, len(cards)))


def shuffled_decks(players: int, chance: Random) -> Cards:
    return shuffled(DECK * decks_for(players), chance)


def deal(pack: Cards, players: int) -> tuple[tuple[Cards, ...], Cards]:
    """The hands, dealt a card at a time from the start of the pack, and the stock left over."""
    dealt = HAND_SIZE * check_players(players)
    return tuple(pack[seat:dealt:players] for seat in range(players)), pack[dealt:]
