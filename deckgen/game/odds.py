"""Exact counts of the ways to enter, for one deck."""

from collections import Counter
from itertools import product
from math import comb, prod

from deckgen.game.deal import HAND_SIZE
from deckgen.game.deck import DECK, RANKS, Colour
from deckgen.game.moves import ENTRY_TOTAL


def entries_by_size() -> dict[int, int]:
    """How many sets of one colour are worth an entry, by their number of cards."""
    sets = Counter({(0, 0): 1})
    for rank in RANKS:
        sets += Counter({(size + 1, total + rank): ways for (size, total), ways in sets.items()})
    return {size: ways for (size, total), ways in sorted(sets.items()) if total == ENTRY_TOTAL}


def opening_hands() -> tuple[int, int]:
    """How many hands can enter at once, and how many hands there are."""
    # Each holding in one colour, as its size and a bit for every total that part of it makes.
    holdings = [(0, 1)]
    for rank in RANKS:
        holdings += [(size + 1, totals | totals << rank) for size, totals in holdings]
    stuck = Counter(size for size, totals in holdings if not totals >> ENTRY_TOTAL & 1)
    cannot_enter = sum(
        prod(stuck[size] for size in sizes)
        for sizes in product(stuck, repeat=len(Colour))
        if sum(sizes) == HAND_SIZE
    )
    hands = comb(len(DECK), HAND_SIZE)
    return hands - cannot_enter, hands
