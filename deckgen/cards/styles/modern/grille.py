"""What spreads from the back's medallion: four wings, whose tips follow a jewelled border."""

from collections.abc import Iterator
from functools import cache

from deckgen.cards.engraving import Line, Pose, swell
from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.modern.enamel import Pens, Vane, stone
from deckgen.cards.styles.modern.sky import ORIGIN, moved, pearl
from deckgen.drawing.figures import joined, polygon, rectangle
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm, for the top right wing. Its ribs are rooted along a bone, which starts under the seal.
_BONE = Line.through(
    (12.4, -2.6, -12), (8.2, -9.7, -36), (5.7, -17.4, 0), (9.0, -24.4, 47), (17, -31.2, 49)
)
_ROOTED = 0.74  # the share of the bone that bears ribs
# The lowest rib, the middle one and the highest: their headings at the root, their bends and ends.
_HEADINGS = (94, 70.5, 47)
_BENDS = ((17.8, -2.9, 82), (17.4, -16.4, 64), (17.0, -31.2, 49))
_ENDS = ((24.0, -5.3, 56), (26.1, -23.2, 36), (24.2, -40.2, 24))
_FEATHERS = 9  # in a row
_ROWS = (1, 0.54, 0.27)  # the share of its shaft that a feather of each row takes
_POINTS = (1.4, 1.2, 1.0)  # the length of its point, over the square root of its own
_BARBED = 0.47  # the share of a long feather at which its barbs begin
_TIP = 2.3  # the depth of its inlay
_ARM = (0.2, 0.35, 0.5, 0.65, 0.8, 0.95)  # shares of the bone: the pearled arm runs through them
_ARM_WIDTH = swell(1.7, 0.4, 1.25)
_ARM_PEARLS = tuple(0.145 + 0.056 * k for k in range(11))  # shares of the arm's length
_PEARL_RIM = 0.36

# In mm, for the border.
_EDGE = rectangle(FRAME.grown(-0.25), CORNER_RADIUS - 0.25)  # on a card, the frame hides it
_RULE = rectangle(FRAME.grown(-2.6))
_CHAIN = FRAME.grown(-1.45)  # the line of its links
_LINKS = (10, 16)  # in an end, and in a side
_LINK, _BEAD = 0.72, 0.42  # half the width of each
_RIDGE, _GAP = 0.3, 0.3  # from a link's middle to its ridge, and from its point to a bead
_CORNER, _CORNER_STONE = (26.95, 41.95), 2.05
_CHAIN_SHORT = 1.1  # of a corner stone's middle


def _rib(share: float) -> Line:
    """On a parabola through the three, from 0 at the lowest to 1 at the highest."""
    weights = ((1 - share) * (1 - 2 * share), 4 * share * (1 - share), share * (2 * share - 1))

    def blend(values: tuple[float, ...]) -> float:
        return sum(weight * value for weight, value in zip(weights, values, strict=True))

    def between(poses: tuple[Pose, ...]) -> Pose:
        x, y, heading = map(blend, zip(*poses, strict=True))
        return x, y, heading

    x, y, _ = _BONE.at(_ROOTED * share)
    return Line.through((x, y, blend(_HEADINGS)), between(_BENDS), between(_ENDS))


@cache
def _row(row: int) -> tuple[Vane, ...]:
    """Each row's shafts lie on the joints of the row beneath."""
    last = 2 * _FEATHERS
    vanes = []
    for k in range(1 + row % 2, last, 2):
        left, shaft, right = (_rib((k + side) / last) for side in (1, 0, -1))
        length = _ROWS[row] * shaft.length
        vanes.append(Vane(left, shaft, right, length, _POINTS[row] * length**0.5))
    return tuple(vanes)


def _wing(pens: Pens) -> Iterator[Shape]:
    unshaded = pens.plain._replace(shade=pens.plain.lit)
    for each in _row(0):
        barbs = Fill(each.barbs(_BARBED * each.length), pens.barb)
        yield from each.enamelled(unshaded, pens.width, barbs, Fill(each.tip(_TIP), pens.inlay))
    for row, enamel in enumerate((pens.gilt, pens.plain), 1):
        for each in _row(row):
            yield from each.enamelled(enamel, pens.width)
    arm = Line.through(*map(_BONE.at, _ARM))
    string = (pearl(arm.at(at)[:2], _ARM_WIDTH(at) - 2 * _PEARL_RIM) for at in _ARM_PEARLS)
    yield Fill(arm.swelled(_ARM_WIDTH), pens.band)
    yield Fill(joined(string), Role.PAPER)


def _chain(reach: float, links: int) -> tuple[Outline, ...]:
    """Along the x axis: its links, their shaded facets, and the beads between them."""
    half = reach / links - _BEAD - _GAP
    link = polygon((-half, 0), (0, -_LINK), (half, 0), (0, _LINK))
    facet = polygon((-half, 0), (0, _RIDGE), (half, 0), (0, _LINK))
    bead = polygon((-_BEAD, 0), (0, -_BEAD), (_BEAD, 0), (0, _BEAD))
    places = [(reach * k / links, 0) for k in range(1 - links, links)]
    parts = (link, places[::2]), (facet, places[::2]), (bead, places[1::2])
    return tuple(joined(moved(part, at) for at in each) for part, each in parts)


def _border(pens: Pens) -> Iterator[Shape]:
    """Each ink's part of the chain is one outline, which a wider card stretches as a whole."""
    yield Fill(_EDGE + _RULE, pens.bed, even_odd=True)
    yield Stroke(_EDGE + _RULE, pens.width, Role.ACCENT)
    chains = (_chain(at - _CHAIN_SHORT, links) for at, links in zip(_CORNER, _LINKS, strict=True))
    for end, side, ink in zip(*chains, (pens.link, Role.ACCENT, pens.inlay), strict=True):
        half = moved(end, (0, _CHAIN.top)) + moved(side, (_CHAIN.right, 0), 90)
        yield Fill(half + moved(half, ORIGIN, 180), ink)
    yield in_each_quarter(place(stone(pens, _CORNER_STONE, _CORNER_STONE), _CORNER, turn=45))


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """The wings are whole, so they need no border to end them."""
    return Group((*(_border(pens) if framed else ()), in_each_quarter(*_wing(pens))))
