"""The back's ironwork: fluted fans that spring from the seal, between suns, in a stepped border."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter, ray, star
from deckgen.cards.styles.modern.fan import Arch, scallop
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, beam, moved, pearl, pearls
from deckgen.drawing.figures import arc, circle, contour, joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
SEAL, _RING = 11.3, 12.65  # the radii of the band of pearls round the picture
_RIGHT, _TOP = 28.45, 43.45  # the border's inner edge
_STEPS = ((10.4, 0), (10.4, 1.2), (6.8, 1.2), (6.8, 2.9), (4.6, 2.9))  # from that edge's corner
_STAIRS = (*_STEPS, (4.6, 4.6), *((y, x) for x, y in reversed(_STEPS)))
_OPENING = Profile.through((0, _TOP), *((_RIGHT - x, _TOP - y) for x, y in _STAIRS), (_RIGHT, 0))
_LEAVES = ((-38.5, 10.4), (-19, 7.2), (0, 6.4), (19, 7.2), (38.5, 10.4))  # turn and length

_SPRINGS = Arch(15.0, 26.0, 0.905)  # where the flutes' heads spring from the ribs
_RIM = _SPRINGS.grown(2.75)
_FLUTES, _SPAN = 18, 88.7  # how many, and the degrees to each side
_STEP = _SPAN / _FLUTES
_SPOKES = tuple(_SPRINGS.rib(_STEP * k) for k in range(-_FLUTES, _FLUTES + 1))  # two to a flute
# A blade of the crown rises on every other rib, from the middle outwards: its length, that of its
# point, and the width of each facet that is set into it.
_BLADES = ((17.8, 5.4, 1.5), (13.9, 4.5, 1.35), (10.7, 3.8, 1.15), (8.3, 3.2, 0.9))
_GLORY = (28.8, 31.9)  # how far free rays reach across and up, from the arch's centre
_SUN = _RIGHT - _RING  # its radius
_WAIST = Arch(0, _RING - 0.3)  # where the ribs pass under the seal
_BOLD = 0.5
_RHYTHM = (1, 0.55, 0.78, 0.55)  # the share of its room that each free ray takes


class Pens(NamedTuple):
    ground: Role
    line: Role  # and the solid bands
    second: Role  # the lesser lines
    inlay: Role | None  # what is set into a band; with none, the figure is all in outline
    width: float  # of a fine line

    @property
    def is_light(self) -> bool:
        return self.ground is not Role.GROUND


def _fan(pens: Pens) -> tuple[Shape, ...]:
    """Round-headed flutes under an arch of pearls, with a comet in each."""
    ribs, middles = _SPOKES[2:-2:2], _SPOKES[1::2]
    heads = joined(scallop(left, right) for left, right in pairwise(_SPOKES[::2]))
    stems = joined(rib.line(0, rib.depth_to(_WAIST)) for rib in ribs)
    flutes = (
        Stroke(heads + stems, pens.width),
        Fill(joined(moved(star(2.7), rib.at(0.05), rib.bearing) for rib in middles)),
    )
    if not pens.inlay:
        return flutes
    return (
        *flutes,
        Fill(joined(rib.below(1.7).blade(0.9, 6.5, 0.62, 0.26) for rib in middles), pens.second),
        Fill(contour(heads, _RIM.line(_SPAN, -_SPAN))),
        Fill(joined(pearl(rib.at(-1.9), 1.15) for rib in ribs), pens.inlay),
    )


def _plate(spoke: int, length: float, point: float) -> Outline:
    """A pointed blade that fills the flute on each side of a rib."""
    left, _, middle, _, right = _SPOKES[spoke - 2 : spoke + 3]
    rib = middle.last(length, _WAIST)
    down = right.line(right.depth_of(rib.at(point)), right.depth_to(_WAIST))
    up = left.line(left.depth_to(_WAIST), left.depth_of(rib.at(point)))
    return contour(polyline(rib.tip), down, up)


def _crown(pens: Pens) -> tuple[Shape, ...]:
    """Faceted blades that rise in steps from the seal, with a needle between each two."""
    share = 1 if pens.is_light else 0.78  # on a dark ground the facets keep clear of a pale edge
    plates, lit, shaded, needles = [], [], [], []
    for k in range(1 - len(_BLADES), len(_BLADES)):
        length, point, width = _BLADES[abs(k)]
        spoke = _FLUTES + 4 * k
        plates.append(_plate(spoke, length, point))
        inner = _SPOKES[spoke].last(length - 0.2 * point, _WAIST)
        span = 0.82 * point, length - 0.2 * point + 0.3
        if pens.inlay:
            lit.append(inner.facet(*span, -share * width, -share * 0.5))
            shaded.append(inner.facet(*span, share * width, share * 0.5))
        else:
            shaded.append(inner.blade(*span, 0.6 * width, pens.width))
        if k:
            tall = length - point - 1.3
            between = _SPOKES[spoke - 2 if k > 0 else spoke + 2].last(tall, _WAIST)
            needles.append(between.blade(1.2, tall, 0.4, 0.46))
    outline, gilt = joined(plates), Fill(joined(shaded), Role.ACCENT)
    edge = Stroke(outline, pens.width)
    if pens.is_light and pens.inlay:
        inlaid = Fill(joined(needles), pens.inlay)
        return Fill(outline), edge, Fill(joined(lit), pens.ground), gilt, inlaid
    return Fill(outline, pens.ground), edge, Fill(joined(lit), pens.second), gilt


def _sun(pens: Pens) -> Shape:
    """Half of one fills the hollow between the two fans."""
    bearings = range(-72, 73, 24)
    corners = (
        (3.4, 0),
        (_SUN - 2, 0),
        (_SUN - 3.6, 1.1),
        (4.8, 5.4),
        (3.4, 5.4),
    )  # a radius, and degrees aside
    left, right = (
        joined(polygon(*(polar(far, b + way * turn) for far, turn in corners)) for b in bearings)
        for way in (-1, 1)
    )
    fine = (polyline(polar(8.8, b), polar(_SUN - 2.6, b)) for b in range(-80, 81, 8) if b % 24)
    rim, hub = arc(ORIGIN, _SUN, -90, 90), arc(ORIGIN, 3.7, -90, 90)
    core = contour(arc(ORIGIN, 2, -90, 90)) + pearls(2.85, bearings, 0.8)
    shapes: list[Shape] = [
        Fill(contour(rim), pens.ground),
        Stroke(joined(fine), pens.width, pens.second),
        Fill(left),
        Fill(right, pens.second),
    ]
    if pens.inlay:
        string = pearls(_SUN - 1.1, (4.8 * k for k in range(-18, 19)), 0.58)
        shapes += [Fill(contour(hub) + string), Stroke(rim, _BOLD)]
    else:
        shapes += [Fill(contour(hub), pens.ground), Stroke(rim + hub, pens.width)]
    shapes.append(Fill(core, pens.inlay or pens.second))
    return place(Group(tuple(shapes)), (_RIGHT, 0), turn=-90)


def _border(pens: Pens) -> tuple[Shape, ...]:
    """A chain of lozenges, and a fan of leaves on the steps in each corner."""
    if not pens.inlay:
        corner = Fill(moved(star(3.8), (_RIGHT - 1.5, 1.5 - _TOP)))
        return _OPENING.band(0, pens.width, pens.second), in_each_quarter(corner)
    fan = joined(ray(225 + turn, 0.9, length, 1.25, 0.62) for turn, length in _LEAVES)
    leaves = moved(fan, (_RIGHT + 0.55, -_TOP - 0.55))
    lozenge = polygon((-1, 0), (-0.2, -0.42), (0.2, -0.42), (1, 0), (0.2, 0.42), (-0.2, 0.42))
    across = joined(moved(lozenge, (2.08 * k, -_TOP - 0.67)) for k in range(10))
    down = joined(moved(lozenge, (_RIGHT + 0.67, -2.1 * k), 90) for k in range(17))
    band = Fill(rectangle(FRAME, CORNER_RADIUS) + _OPENING.grown(-0.03).outline, even_odd=True)
    return band, in_each_quarter(Fill(across + down + leaves, pens.inlay))


def _rays(pens: Pens) -> Shape:
    """From the arch out to the border."""
    near, far = _RIM.grown(0.45), _RIM.grown(11)
    lines = joined(polyline(near.at(b), far.at(b)) for b in (_STEP / 2 * k for k in range(8, 29)))
    quarters = in_each_quarter(Stroke(lines, pens.width, pens.second))
    return Group((quarters,), clip=_OPENING.grown(-0.45).outline)


def _glory(pens: Pens) -> Shape:
    """With no border the rays are free, and a line closes each side."""
    start = _RIM.radius + 0.6
    bold: list[Outline] = []
    fine: list[Outline] = []
    for k in range(27):
        bearing = _STEP / 2 * k
        x, y = polar(1, bearing)
        end = ((x / _GLORY[0]) ** 3.6 + (-y / _GLORY[1]) ** 3.6) ** (-1 / 3.6)
        length = (end - start) * _RHYTHM[k % 4]
        if length > (1.1 if k % 4 else 2):
            one = beam(bearing, start, start + length, 0.45 if k % 4 else 0.75, pens.width)
            (fine if k % 4 else bold).append(one)
    rays = Group((Fill(joined(bold), pens.second), Fill(joined(fine), Role.ACCENT)))
    side = Stroke(polyline((_RIGHT, -_SUN), (_RIGHT, _SUN)), _BOLD)
    quarters = in_each_quarter(place(rays, _RIM.centre), bounds=FRAME.grown(3))
    return Group((quarters, both_ways((side,), FRAME)))


def _seal(pens: Pens) -> tuple[Shape, ...]:
    ring = circle(ORIGIN, _RING)
    string = pearls((SEAL + _RING) / 2, range(0, 180, 6), 0.85)
    if not pens.inlay:
        band: tuple[Shape, ...] = Fill(ring, pens.ground), Stroke(circle(ORIGIN, _RING + 0.1), 0.4)
    else:
        band = Fill(ring), Fill(circle(ORIGIN, SEAL), pens.ground)
    return *band, both_ways((Fill(string, pens.inlay or pens.second),), FRAME)


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """All of the back but the picture in its seal."""
    fans, suns = both_ways((*_fan(pens), *_crown(pens)), FRAME), both_ways((_sun(pens),), FRAME)
    if not framed:
        surround: tuple[Shape, ...] = (_glory(pens),)
    else:
        surround = (_rays(pens), *_border(pens)) if pens.inlay else _border(pens)
    return Group((fans, suns, *surround, *_seal(pens)), ink=pens.line)
