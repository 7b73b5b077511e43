"""Players parted into tables, each with its own decks and its own pot."""

from typing import NamedTuple

from deckgen.errors import OptionError
from deckgen.game.deal import FEWEST_PLAYERS, MOST_PLAYERS, check_players, decks_for

MOST_AT_A_TABLE = 8  # with more, turns come slowly and the score sheet runs to a second page


class SeatedTable(NamedTuple):
    number: int
    players: int

    @property
    def decks(self) -> int:
        return decks_for(self.players)


def seat(players: int, table_size: int | None = None) -> tuple[SeatedTable, ...]:
    """The fewest tables of at most `table_size`, as even as can be and the fuller ones first.

    Nobody plays alone: at tables of two, an odd player makes the first a table of three.
    """
    check_players(players)
    if table_size is None:
        return (SeatedTable(1, players),)
    check_table_size(table_size)
    count = min(-(-players // table_size), players // FEWEST_PLAYERS)
    each, spare = divmod(players, count)
    return tuple(SeatedTable(index + 1, each + (index < spare)) for index in range(count))


def check_table_size(table_size: int) -> int:
    if not FEWEST_PLAYERS <= table_size <= MOST_PLAYERS:
        raise OptionError(
            f"The table size cannot be {table_size}.",
            f"Give {FEWEST_PLAYERS} or more; {MOST_AT_A_TABLE} or fewer play best.",
        )
    return table_size
