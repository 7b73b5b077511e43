"""What each card's picture file is called, without its suffix. They sort in the deck's order."""

from deckgen.game.deck import DECK

FACE_NAMES = {card: f"rodji-{n:02}-{card.colour}-{card.rank:02}" for n, card in enumerate(DECK, 1)}
BACK_NAME = f"rodji-{len(DECK) + 1}-back"
