"""The back's ironwork: two fans of feathers that spring from the seal, between suns, in an oval."""

from functools import cache
from typing import NamedTuple

from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.cards.ornaments import both_ways, in_each_quarter, ray, star
from deckgen.cards.styles.modern.fan import Arch
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import ORIGIN, beam, moved, pearl, pearls
from deckgen.drawing.figures import arc, circle, contour, joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

# In mm.
SEAL, _RING = 13.05, 14.3  # the radii of the band of pearls round the picture
_RIGHT, _TOP = 29.55, 44.55  # the border's inner edge
_STEPS = ((9, 0), (9, 1.3), (6, 1.3), (6, 2.8), (4.3, 2.8))  # from that edge's corner
_STAIRS = (*_STEPS, (4.3, 4.3), *((y, x) for x, y in reversed(_STEPS)))
_OPENING = Profile.through((0, _TOP), *((_RIGHT - x, _TOP - y) for x, y in _STAIRS), (_RIGHT, 0))
_LEAVES = ((-40.5, 8.2), (-20.5, 5.7), (0, 5.3), (20.5, 5.7), (40.5, 8.2))  # turn and length

_RULE = Arch(15.0, 26.6)  # an end of the gilt oval round the fans
_OUTER_RULE = 0.65  # from there to the line outside it
_TIPS = Arch(15.0, 25.3, 0.885)  # of the feathers
_WAIST = Arch(0, _RING - 0.3)  # where their quills pass under the seal
_RIBS = tuple(_TIPS.rib(4.65 * k) for k in range(-20, 21))  # a feather on every fourth
_FEATHER, _SHOULDER = 3.65, 3.8  # its width, and the depth at which it is widest
_TAIL = ((6.2, 1.0), (7.6, 0.8), (8.8, 0.6))  # the depth and size of each pearl of its comet
_SPEAR = 4.2  # the depth of its point
_SUN, _HUB = 9.6, 3.6  # their radii
_GLORY = (28.8, 31.9)  # how far free rays reach across and up, from the arch's centre
_RHYTHM = (1, 0.55, 0.78, 0.55)  # the share of its room that each free ray takes


class Pens(NamedTuple):
    ground: Role
    line: Role  # and the solid bands
    second: Role  # the lesser lines
    tint: Role  # the rays, and the other side of a spear
    inlay: Role | None  # what is set into a band; with none, the figure is all in outline
    width: float  # of a fine line


def _fan(pens: Pens) -> tuple[Shape, ...]:
    """Feathers that each bear a comet, with a spear and a star between each two."""
    feathers, between = _RIBS[::4], _RIBS[2::4]
    eyes = joined(moved(star(3), rib.at(3.7), rib.heading(3.7)) for rib in feathers)
    stars = joined(moved(star(2.7), rib.at(1.5), rib.bearing) for rib in between)
    spears = [(rib.below(_SPEAR), rib.depth_to(_WAIST) - _SPEAR) for rib in between]
    if not pens.inlay:
        width = _FEATHER + pens.width
        edges = joined(rib.feather(_SHOULDER, rib.depth_to(_WAIST), width, 0) for rib in feathers)
        needles = joined(rib.blade(1.6, 0.5 * end, 0.6, pens.width) for rib, end in spears)
        return Stroke(edges, pens.width), Fill(eyes), Fill(stars + needles, pens.second)
    vanes = (rib.feather(_SHOULDER, rib.depth_to(_WAIST), _FEATHER, pens.width) for rib in feathers)
    tails = joined(pearl(rib.at(depth), size) for rib in feathers for depth, size in _TAIL)
    return (
        Fill(joined(rib.blade(2, end, 1.15, pens.width) for rib, end in spears), pens.tint),
        Fill(stars + joined(rib.facet(2, 0.5 * end, 1.2) for rib, end in spears), pens.second),
        Fill(joined(vanes)),
        Fill(eyes + tails, pens.ground),
    )


def _sun(pens: Pens) -> Shape:
    """Half of one stands in the hollow between the two fans."""
    bearings = [22.5 * k for k in range(-3, 4)]
    corners = ((_HUB - 0.3, 0), (_SUN, 0), (4.8, 6.5), (_HUB - 0.3, 6.5))  # radius, degrees aside
    left, right = (
        joined(polygon(*(polar(far, b + way * turn) for far, turn in corners)) for b in bearings)
        for way in (-1, 1)
    )
    fine = joined(beam(22.5 * (k + 0.5), 6.2, _SUN - 1, 0.4, pens.width) for k in range(-4, 4))
    hub = arc(ORIGIN, _HUB, -90, 90)
    core = contour(arc(ORIGIN, _HUB - 1.4, -90, 90)) + pearls(_HUB - 0.7, bearings, 0.72)
    shapes: list[Shape] = [Fill(left), Fill(right + fine, pens.second)]
    if pens.inlay:
        shapes += [Fill(contour(hub)), Fill(core, pens.inlay)]
    else:
        shapes += [Fill(contour(hub), pens.ground), Stroke(hub, pens.width)]
        shapes += [Fill(contour(arc(ORIGIN, _HUB - 1, -90, 90)), pens.second)]
    return place(Group(tuple(shapes)), (_RULE.radius, 0), turn=-90)


def _border(pens: Pens) -> tuple[Shape, ...]:
    """A fan of leaves on the steps in each corner."""
    if not pens.inlay:
        return (in_each_quarter(Fill(moved(star(4.4), (_RIGHT - 3.6, 3.6 - _TOP)))),)
    fan = joined(ray(225 + turn, 0.9, length, 1.0, 0.62) for turn, length in _LEAVES)
    leaves = moved(fan, (_RIGHT - 0.15, 0.15 - _TOP))
    band = Fill(rectangle(FRAME, CORNER_RADIUS) + _OPENING.outline, even_odd=True)
    return band, in_each_quarter(Fill(leaves, pens.inlay))


def _rules(pens: Pens) -> tuple[Shape, ...]:
    def oval(radius: float) -> Outline:
        return rectangle(Box.centred(2 * radius, 2 * (radius + _RULE.rise)), radius)

    gilt = Stroke(oval(_RULE.radius), pens.width + 0.04, pens.second)
    return gilt, Stroke(oval(_RULE.radius + _OUTER_RULE), pens.width)


def _rays(pens: Pens) -> Shape:
    """From the oval out to the border."""
    near, far = _RULE.grown(_OUTER_RULE + 0.55), _RULE.grown(13)
    slanting = (polyline(near.at(b), far.at(b)) for b in (3 * (k + 0.5) for k in range(30)))
    heights = (-_RULE.rise * (k + 0.5) / 10 for k in range(10))
    level = (polyline((near.radius, y), (far.radius, y)) for y in heights)
    lines = Stroke(joined((*slanting, *level)), pens.width, pens.tint)
    return in_each_quarter(lines, bounds=FRAME.grown(3))


def _glory(pens: Pens) -> Shape:
    """With no border the rays are free."""
    start = _RULE.radius + _OUTER_RULE + 0.6
    bold: list[Outline] = []
    fine: list[Outline] = []
    for k in range(29):
        bearing = 2.5 * k
        x, y = polar(1, bearing)
        end = ((x / _GLORY[0]) ** 3.6 + (-y / _GLORY[1]) ** 3.6) ** (-1 / 3.6)
        length = (end - start) * _RHYTHM[k % 4]
        if length > (1.1 if k % 4 else 2):
            one = beam(bearing, start, start + length, 0.45 if k % 4 else 0.75, pens.width)
            (fine if k % 4 else bold).append(one)
    rays = Group((Fill(joined(bold), pens.second), Fill(joined(fine), Role.ACCENT)))
    return in_each_quarter(place(rays, _RULE.centre), bounds=FRAME.grown(3))


def _seal(pens: Pens) -> tuple[Shape, ...]:
    ring = circle(ORIGIN, _RING)
    string = pearls((SEAL + _RING) / 2, (4.5 * k for k in range(40)), 0.75)
    if not pens.inlay:
        band: tuple[Shape, ...] = Fill(ring, pens.ground), Stroke(circle(ORIGIN, _RING + 0.2), 0.4)
    else:
        band = Fill(ring), Fill(circle(ORIGIN, SEAL), pens.ground)
    return *band, both_ways((Fill(string, pens.inlay or pens.second),), FRAME)


@cache
def grille(pens: Pens, framed: bool) -> Group:
    """All of the back but the picture in its seal."""
    halves = both_ways((*_fan(pens), _sun(pens)), FRAME)
    if framed:
        # Behind a clip the oval keeps its shape on a wider card, which shows more of the rays.
        rays = (_rays(pens),) if pens.inlay else ()
        inside = Group((*rays, *_rules(pens)), clip=_OPENING.grown(-0.4).outline)
        surround = inside, *_border(pens)
    else:
        surround = _glory(pens), *_rules(pens)
    return Group((halves, *surround, *_seal(pens)), ink=pens.line)
