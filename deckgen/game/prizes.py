"""A table's money, in whole Kb."""

from dataclasses import dataclass

from deckgen.errors import OptionError
from deckgen.game.deal import check_players

REGULAR_ENTRY_FEE = 1000
HIGHEST_ENTRY_FEE = 1_000_000_000
MOST_PURCHASES = 1_000_000
SET_PRICE = 10
JACKPOT_PERCENT = 60
SECOND_PRIZE_PERCENT = 20
HOUSE_PERCENT = 100 - JACKPOT_PERCENT - SECOND_PRIZE_PERCENT


@dataclass(frozen=True)
class Prizes:
    """The two prizes are what each of those who tie for them receives."""

    entry_fees: int
    purchases: int
    jackpot: int
    second_prize: int
    house: int

    @property
    def pot(self) -> int:
        return self.entry_fees + self.purchases


def check_entry_fee(fee: int) -> int:
    if not 0 <= fee <= HIGHEST_ENTRY_FEE:
        raise OptionError(
            f"The entry fee cannot be {fee} Kb.",
            f"Give a whole number from 0 to {HIGHEST_ENTRY_FEE}; "
            f"a regular tournament charges {REGULAR_ENTRY_FEE}.",
        )
    return fee


def share_out(
    players: int,
    purchases: int = 0,
    entry_fee: int = REGULAR_ENTRY_FEE,
    winners: int = 1,
    seconds: int = 1,
) -> Prizes:
    """Share a pot. `purchases` counts sets of cards; `winners` and `seconds` count who ties."""
    entry_fees = check_players(players) * check_entry_fee(entry_fee)
    if not 0 <= purchases <= MOST_PURCHASES:
        raise OptionError(
            f"A table cannot make {purchases} purchases.",
            f"Count the sets of three cards bought, from 0 to {MOST_PURCHASES}.",
        )
    if min(winners, seconds) < 0 or winners + seconds > players:
        raise OptionError(
            f"{players} players cannot take {winners} first and {seconds} second places.",
            "The second prize goes to players who did not win the jackpot.",
        )
    pot = entry_fees + purchases * SET_PRICE
    jackpot = _share(pot, JACKPOT_PERCENT, winners)
    second_prize = _share(pot, SECOND_PRIZE_PERCENT, seconds)
    house = pot - jackpot * winners - second_prize * seconds
    return Prizes(entry_fees, purchases * SET_PRICE, jackpot, second_prize, house)


def _share(pot: int, percent: int, among: int) -> int:
    return pot * percent // 100 // among if among else 0
