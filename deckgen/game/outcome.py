"""Who has won a finished game, and what."""

from dataclasses import dataclass

from deckgen.game.prizes import REGULAR_ENTRY_FEE, Prizes, share_out
from deckgen.game.table import Table


@dataclass(frozen=True)
class Outcome:
    """Players are named by their place in the order of the deal."""

    winners: tuple[int, ...]
    seconds: tuple[int, ...]
    honours: bool
    prizes: Prizes


def outcome(table: Table, entry_fee: int = REGULAR_ENTRY_FEE) -> Outcome:
    """After a full round of passes, the entered players closest to zero are the winners."""
    if not table.is_over:
        raise ValueError("The game is not over.")
    seats = dict(enumerate(table.seats))
    winners = _lowest({n: abs(seat.score) for n, seat in seats.items() if seat.score is not None})
    seconds = _lowest({n: len(seat.hand) for n, seat in seats.items() if n not in winners})
    honours = any(seat.score == 0 and not seat.hand for seat in table.seats)
    purchases = sum(seat.purchases for seat in table.seats)
    prizes = share_out(len(seats), purchases, entry_fee, len(winners), len(seconds))
    return Outcome(winners, seconds, honours, prizes)


def _lowest(values: dict[int, int]) -> tuple[int, ...]:
    lowest = min(values.values(), default=None)
    return tuple(player for player, value in values.items() if value == lowest)
