"""The bevelled gilt line round a face's field: posts beside the indices, and a bow at each side."""

from functools import cache

from deckgen.cards.engraving import Shield, backwards, through
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.sky import KEYLINE
from deckgen.drawing.figures import contour, joined, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

# In mm.
HALF_WIDTH = 0.58
_POST, _TOP, _SHOULDER, _SIDE = 18.6, -42.6, -24.2, 28.0
_FIGURE = Shield.quartered(
    ((0, _TOP, 90), (_POST, _TOP, 90)),
    ((_POST, _TOP, 180), (_POST, _SHOULDER, 180)),
    ((_POST, _SHOULDER, 131), (_SIDE, 0, 180)),
)
_INLAYS = ((-34.0, -33.6), (-33.2, -31.4), (-31.0, -30.6))  # of enamel, from y to y down a post


def parallel(outside: float) -> Outline:
    """The top right post and bow, that far from their middle line."""
    _, post, bow, *_ = _FIGURE.parallel(outside)
    return through(*post) + through(*bow)


def _strip(outer: float, inner: float) -> Outline:
    _, post, bow, *_ = _FIGURE.parallel(inner)
    return contour(parallel(outer), through(*backwards(bow)), through(*backwards(post)))


@cache
def moulding() -> Group:
    """The wings close it at each end."""
    gilt = HALF_WIDTH - KEYLINE
    inlays = (Box(_POST - gilt, top, _POST + gilt, foot).grown(0.02) for top, foot in _INLAYS)
    return in_each_quarter(
        Fill(_strip(HALF_WIDTH, -HALF_WIDTH)),
        Fill(_strip(gilt, -gilt), Role.ACCENT_LIGHT),
        Fill(_strip(-0.06, -gilt), Role.ACCENT),
        Fill(joined(map(rectangle, inlays))),
    )


def ground(ink: Role) -> Group:
    """All that lies within it. Drawn in halves, it keeps its width on a poker card."""
    runs = _FIGURE.parallel(0)
    upper = contour(*(through(*run) for run in (*runs[-3:], *runs[:3])))
    return both_ways((Fill(upper, ink),), FRAME)
