"""Where the pictures go: an emblem in its ring, and symbols between the fans."""

from functools import cache

from deckgen.artwork.model import Artwork
from deckgen.cards.pips import fitted, traced, with_reflections
from deckgen.cards.styles.modern.face import PLAQUE_FOOT
from deckgen.cards.styles.modern.fan import Fan, silhouette
from deckgen.cards.styles.modern.halo import RING
from deckgen.cards.styles.modern.moulding import HALF_WIDTH, parallel
from deckgen.cards.styles.modern.plans import PLANS, QUILLS
from deckgen.cards.styles.modern.sky import ORIGIN
from deckgen.cards.styles.modern.spacing import Field
from deckgen.drawing.figures import circle, polyline
from deckgen.drawing.shapes import Group

_PITCH = 0.5  # mm between the points at which ornament is measured


def emblem(picture: Artwork) -> Group:
    """An ace's picture, as large as its ring allows."""
    return fitted(picture, circle(ORIGIN, RING - 0.85))


@cache
def _edge(fan: Fan) -> list[complex]:
    """The innermost points of the ornament: one for each step down a side or along an end."""
    side = traced(silhouette(fan.ribs) + parallel(-HALF_WIDTH), _PITCH)
    end = traced(silhouette(QUILLS) + polyline((0, PLAQUE_FOOT[1]), PLAQUE_FOOT), _PITCH)
    rows = {y // _PITCH: (x, y) for x, y in sorted(side, reverse=True)}
    columns = {x // _PITCH: (x, y) for x, y in sorted(end, key=lambda at: at[1])}
    return [complex(*at) for at in with_reflections([*rows.values(), *columns.values()], 1)]


def symbols(rank: int, symbol: Artwork, scale: float) -> Group:
    """`rank` symbols at their printed size, on a face that is drawn at `scale`."""
    plan = PLANS[rank]
    edge = [at * scale for at in _edge(plan.fan)]
    centres = with_reflections(plan.centres, scale)
    return Field(centres, edge, plan.largest * scale, symbol.faces_left).filled(symbol)
