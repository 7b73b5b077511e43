"""Where the pictures go: an emblem in its ring, and symbols in their cartouche."""

from deckgen.artwork.model import Artwork
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import fitted, pips, with_reflections
from deckgen.cards.styles.modern.cartouche import PLANS
from deckgen.cards.styles.modern.halo import RING
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.drawing.figures import circle
from deckgen.drawing.geometry import IDENTITY
from deckgen.drawing.shapes import Group


def emblem(picture: Artwork) -> Group:
    """An ace's picture, as large as its ring allows."""
    return fitted(picture, circle(ORIGIN, RING - 0.85))


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is drawn at `scale`."""
    plan = PLANS[rank]
    centres, largest = with_reflections(plan.centres, scale), plan.largest * scale
    edge = plan.window.outline.transformed(IDENTITY.scaled(scale))
    return pips(rank, symbol, FRAME, edge, largest=largest, centres=centres, may_close_up=True)
