"""Where the pictures go: an emblem in its ring, and symbols between the fans."""

from deckgen.artwork.model import Artwork
from deckgen.cards.frame import FRAME
from deckgen.cards.pips import fitted, pips, with_reflections
from deckgen.cards.styles.modern.fan import Fan
from deckgen.cards.styles.modern.halo import RING
from deckgen.cards.styles.modern.moulding import HALF_WIDTH, parallel
from deckgen.cards.styles.modern.plans import PLANS, QUILLS
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.drawing.figures import circle, polyline
from deckgen.drawing.geometry import IDENTITY
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group

_AIR = 1.15  # mm between ornament and symbols, beyond the clearance that those always keep


def emblem(picture: Artwork) -> Group:
    """An ace's picture, as large as its ring allows."""
    return fitted(picture, circle(ORIGIN, RING - 0.85))


def _window(fan: Fan) -> Outline:
    """What the symbols keep clear of in the top right quarter, which is all that `pips` reads."""
    side = polyline(*((rib.tip.real - _AIR, rib.tip.imag) for rib in fan.ribs))
    wing = polyline(*((rib.tip.real, rib.tip.imag + _AIR) for rib in QUILLS))
    return side + wing + parallel(-HALF_WIDTH - _AIR)


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is drawn at `scale`."""
    plan = PLANS[rank]
    centres, largest = with_reflections(plan.centres, scale), plan.largest * scale
    edge = _window(plan.fan).transformed(IDENTITY.scaled(scale))
    return pips(rank, symbol, FRAME, edge, largest=largest, centres=centres, may_close_up=True)
