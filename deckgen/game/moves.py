"""Which cards may be laid down, and what they are worth."""

from collections.abc import Sequence

from deckgen.game.deal import Cards
from deckgen.game.deck import Card, Colour, Variant

ENTRY_TOTAL = 36
TAKEN_BEFORE_ENTRY = 1
TAKEN_AFTER_ENTRY = 3
DEPOSIT_AMOUNTS = {Variant.STANDARD: (3, 6, 9), Variant.ANDROMEDAN: (3, 6, 9, 12)}


def face_total(cards: Sequence[Card]) -> int:
    return sum(card.rank for card in cards)


def worth(card: Card, colour: Colour) -> int:
    """To a player of `colour`: their own colour adds, and the others subtract."""
    return card.rank if card.colour == colour else -card.rank


def net(cards: Sequence[Card], colour: Colour) -> int:
    return sum(worth(card, colour) for card in cards)


def is_entry(cards: Sequence[Card]) -> bool:
    return len({card.colour for card in cards}) == 1 and face_total(cards) == ENTRY_TOTAL


def is_deposit(cards: Sequence[Card], colour: Colour, variant: Variant) -> bool:
    return abs(net(cards, colour)) in DEPOSIT_AMOUNTS[variant]


def entries(hand: Sequence[Card]) -> list[Cards]:
    """One way to enter in each colour that allows it, with as few cards as possible."""
    by_colour = ([card for card in hand if card.colour == colour] for colour in Colour)
    found = (_totals(cards, cards[0].colour).get(ENTRY_TOTAL) for cards in by_colour if cards)
    return [cards for cards in found if cards]


def deposits(hand: Sequence[Card], colour: Colour, variant: Variant) -> dict[int, Cards]:
    """For each legal net that a hand can make, a way to make it with as few cards as possible."""
    totals = _totals(hand, colour)
    return {total: totals[total] for total in totals if abs(total) in DEPOSIT_AMOUNTS[variant]}


def _totals(hand: Sequence[Card], colour: Colour) -> dict[int, Cards]:
    shortest: dict[int, Cards] = {0: ()}
    for card in hand:
        for total, cards in list(shortest.items()):
            reached = total + worth(card, colour)
            if reached not in shortest or len(cards) + 1 < len(shortest[reached]):
                shortest[reached] = (*cards, card)
    return shortest
