"""The bevelled gilt line round a face's field: posts beside the indices, and a bow at each side."""

from functools import cache

from deckgen.cards.engraving import Shield, backwards, through
from deckgen.cards.frame import FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.sky import KEYLINE, ORIGIN
from deckgen.drawing.figures import contour, joined, polygon, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, place

# In mm.
HALF_WIDTH = 0.58
_POST, _TOP, _SHOULDER, _SIDE = 18.85, -42.3, -24.2, 27.35
_BLOCK, _BLOCKS_STONE = 1.25, 0.68  # half the width of the block at each corner, and of its stone
_FIGURE = Shield.quartered(
    ((0, _TOP, 90), (_POST, _TOP, 90)),
    ((_POST, _TOP, 180), (_POST, _SHOULDER, 180)),
    ((_POST, _SHOULDER, 124), (_SIDE, 0, 180)),
)
_INLAYS = ((-34.0, -33.6), (-33.2, -31.4), (-31.0, -30.6))  # of enamel, from y to y down a post


def parallel(outside: float) -> Outline:
    """The top right quarter's rail, post and bow, that far from their middle line."""
    return joined(through(*run) for run in _FIGURE.parallel(outside)[:3])


def _strip(outer: float, inner: float) -> Outline:
    back = (through(*backwards(run)) for run in _FIGURE.parallel(inner)[2::-1])
    return contour(parallel(outer), *back)


def _block(dark: Role) -> Group:
    """A square stone, cut to a point, in a bevelled setting."""

    def square(half: float) -> Outline:
        return rectangle(Box.centred(2 * half, 2 * half))

    gilt, stone = _BLOCK - KEYLINE, _BLOCKS_STONE
    facets = (polygon(ORIGIN, (x, -stone), (x, stone)) for x in (-stone, stone))
    shapes = (
        Fill(square(_BLOCK), dark),
        Fill(square(gilt), Role.ACCENT),
        Fill(polygon((-gilt, -gilt), (gilt, gilt), (gilt, -gilt)), Role.ACCENT_LIGHT),
        Fill(square(stone)),
        Fill(joined(facets), dark),
    )
    return place(Group(shapes), (_POST, _TOP))


@cache
def moulding(dark: Role) -> Group:
    """Its posts and rails meet in jewelled blocks."""
    gilt = HALF_WIDTH - KEYLINE
    inlays = (Box(_POST - gilt, top, _POST + gilt, foot).grown(0.02) for top, foot in _INLAYS)
    return in_each_quarter(
        Fill(_strip(HALF_WIDTH, -HALF_WIDTH)),
        Fill(_strip(gilt, -gilt), Role.ACCENT),
        Fill(_strip(gilt, -0.06), Role.ACCENT_LIGHT),
        Fill(joined(map(rectangle, inlays))),
        _block(dark),
    )


def ground(ink: Role) -> Group:
    """All that lies within it. Drawn in halves, it keeps its width on a poker card."""
    runs = _FIGURE.parallel(0)
    upper = contour(*(through(*run) for run in (*runs[-3:], *runs[:3])))
    return both_ways((Fill(upper, ink),), FRAME)
