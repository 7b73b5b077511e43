"""What spreads from the back's medallion: a glory in a pearled ring, and then feathers."""

from functools import cache

from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import in_each_quarter, star
from deckgen.cards.styles.modern.medallion import DISC, Pens
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, beam, curve, moved, pearls
from deckgen.drawing.figures import circle, joined, polygon, rectangle
from deckgen.drawing.geometry import Point, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke

# In mm.
_GLORY, _RING = 25.1, 26.6  # the radii of the lines on each side of the ring's pearls
_INSET = 1.25  # from the frame's outer edge to the gilt rule inside it
_RULE = FRAME.grown(-_INSET)
_STEP, _INNER = 2.6, 0.9  # of the inner rule's corners, and from the outer rule to it
_, _, _SIDE, _END = _RULE.grown(-_INNER)
_OPENING = Profile.through(
    (0, _END),
    (_SIDE - 2 * _STEP, _END),
    (_SIDE - 2 * _STEP, _END - _STEP),
    (_SIDE - _STEP, _END - _STEP),
    (_SIDE - _STEP, _END - 2 * _STEP),
    (_SIDE, _END - 2 * _STEP),
    (_SIDE, 0),
)

_STEPS = 24  # half feathers in a quarter
_GROWTH = 1.175  # of each tier over the one below
_TIERS = 5
_SEEN = (34, 47)  # how far across and up a feather's foot may show, even on a poker card
# A feather's edge spans x from -1 to 1, and rises from y = 0 to 1.
_ARCH = curve((-1, 0), (-1, 0.5), (-0.6, 0.8), (0, 1), (0.6, 0.8), (1, 0.5), (1, 0))
_QUILL = polygon((0, -0.3), (0.095, 0.22), (0, 0.6), (-0.095, 0.22))

_FREE = (28.7, 46.0)  # how far across and up the rays reach where there is no frame
_RHYTHM = (1, 0.55, 0.78, 0.55)  # the share of its room that each of them takes


def _onto(step: int, tier: int, point: Point) -> Point:
    return polar(_RING * _GROWTH ** (tier + point[1]), 90 * (step + point[0]) / _STEPS)


def _tiled(part: Outline, places: list[tuple[int, int]]) -> Outline:
    """Part of a feather at each step and tier."""
    return Outline(
        tuple(
            (verb, tuple(_onto(step, tier, point) for point in points))
            for step, tier in places
            for verb, points in part.segments
        )
    )


def _is_seen(x: float, y: float) -> bool:
    return x < _SEEN[0] and -y < _SEEN[1]


def _feathers(pens: Pens) -> Shape:
    places = [
        (step, tier)
        for tier in range(_TIERS)
        for step in range(tier % 2, _STEPS + 1, 2)
        if _is_seen(*_onto(step, tier, (0, -0.3)))
    ]
    arches, quills = (_tiled(part, places) for part in (_ARCH, _QUILL))
    shafts = (Fill(quills, pens.field),) if pens.field is Role.ACCENT else ()  # not on a lean back
    return in_each_quarter(Stroke(arches, pens.width, pens.field), *shafts, bounds=FRAME.grown(4))


def _free_rays(pens: Pens) -> Shape:
    start = _RING + 0.7
    bold: list[Outline] = []
    fine: list[Outline] = []
    for k in range(49):
        bearing = 1.875 * k
        x, y = polar(1, bearing)
        end = (abs(x / _FREE[0]) ** 2.5 + abs(y / _FREE[1]) ** 2.5) ** -0.4
        reach = start + (end - start) * _RHYTHM[k % 4]
        one = beam(bearing, start, reach, pens.width + (0.05 if k % 4 else 0.35), pens.width)
        (fine if k % 4 else bold).append(one)
    rays = Fill(joined(bold), pens.lit), Fill(joined(fine), Role.ACCENT)
    return in_each_quarter(*rays, bounds=FRAME.grown(2))


def _glory(pens: Pens) -> tuple[Shape, ...]:
    """Rays that run on from the sun's, and the ring that they stop short of."""
    rays = joined(
        beam(
            3.75 * k,
            DISC,
            _GLORY - (1.9 if k % 2 else 0.45),
            pens.width if k % 2 else 0.44,
            pens.width,
        )
        for k in range(9, 25)
    )
    string = pearls((_GLORY + _RING) / 2, (3 * (k + 0.5) for k in range(30)), 0.62)
    return (
        Fill(circle(ORIGIN, _RING), pens.ground),
        in_each_quarter(Fill(rays, pens.field), Fill(string, Role.ACCENT)),
        Stroke(circle(ORIGIN, _GLORY), pens.width, Role.ACCENT),
        Stroke(circle(ORIGIN, _RING), pens.width, pens.line),
    )


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """With no frame to cut them off, the feathers give way to more rays."""
    if not framed:
        return Group((_free_rays(pens), *_glory(pens)))
    shapes = (
        # Behind a clip the pattern keeps its shape on a wider card, which shows more of it.
        Group((_feathers(pens),), clip=_OPENING.outline),
        _OPENING.band(-pens.width / 2, pens.width / 2, pens.field),
        Stroke(rectangle(_RULE, CORNER_RADIUS - _INSET), pens.width + 0.02, Role.ACCENT),
        in_each_quarter(Fill(moved(star(3), (_SIDE - 0.9, 0.9 - _END)), pens.line)),
    )
    return Group((*shapes, *_glory(pens)))
