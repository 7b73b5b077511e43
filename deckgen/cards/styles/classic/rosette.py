"""The back's centre: an engraved pole star on a rosette like a banknote's."""

from functools import cache, partial

from deckgen.cards.back_inks import LINE, BackInks
from deckgen.cards.guilloche import Rim, wave
from deckgen.cards.ornaments import all_round, ray, star
from deckgen.drawing.figures import circle, joined, polygon
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke, place

RIM = Rim(15.62, 0.5)

_STRAND = 0.3  # mm: the finest that keeps its colour when a plate is 0.1 mm out
_STRANDS = 5  # to a petal of the rim
_LACE_FROM, _LACE_TO = Rim(10.3), RIM.grown(-0.78)
_DIM_TO = Rim(12.3, 0.55)  # within this the lace is dimmer, to set off the star
_PEARLS = 9.5  # mm from the centre
_BOSS = 2.3  # mm: its radius
_CUT, _CUT_PITCH = 0.42, 0.74  # mm along a point's ridge: a cut's root, and from one to the next
_CUT_SLANT = 0.8  # how far a cut runs towards the tip for each mm that it runs across


_turned = partial(all_round, bounds=Box.centred(34, 34))


def _shading(length: float, half_width: float) -> Outline:
    """Tapered cuts across the right facet of an upright point, from its ridge to its edge."""
    slope, cuts = half_width / (length - half_width), []
    for step in range(int(length / _CUT_PITCH)):
        y = step * _CUT_PITCH - length
        x = (length + y) * slope / (1 + slope * _CUT_SLANT)
        if x > LINE:
            cuts.append(polygon((0, y - _CUT / 2), (x, y - x * _CUT_SLANT), (0, y + _CUT / 2)))
    return joined(cuts)


def _points(length: float, half_width: float, inks: BackInks) -> Group:
    """Four points with bare ground round them. Each has one facet lit and the other shaded."""
    left, tip, right = (-half_width, -half_width), (0, -length), (half_width, -half_width)
    edge = polygon((0, 0), left, tip, right)
    body, lit = (inks.figure, inks.highlight) if inks.is_light else (Role.ACCENT, Role.ACCENT_LIGHT)
    # The facets stop a line's width short of the edge.
    short, narrow = length - LINE * length / half_width, half_width - LINE
    point = (
        Fill(edge, body),
        Fill(_shading(short, narrow), inks.ground),
        Group((Fill(polygon((0, 0), left, tip), body),)),  # apart, so that it takes foil alone
        Fill(polygon((0, 0), (-narrow, -narrow), (0, -short)), lit),
    )
    bare = Fill(edge, inks.ground), Stroke(edge, 2 * LINE, inks.ground)
    return Group((_turned(4, *bare), _turned(4, *point)))


def _boss(inks: BackInks) -> Group:
    """A stone in a ring of pearls, where the points meet."""
    pearls = joined(circle(polar(_BOSS - 0.74, 30 * i), 0.26) for i in range(12))
    return Group(
        (
            Fill(circle((0, 0), _BOSS + 0.48), inks.ground),
            Stroke(circle((0, 0), _BOSS), 0.36, Role.ACCENT),
            Fill(pearls, inks.highlight),
            Fill(circle((0, 0), 1.02), inks.lattice),
            Fill(star(2.04), inks.highlight),
        )
    )


@cache
def rosette(inks: BackInks) -> Group:
    """From the rim inwards: lace, a ring of pearls, a glory, and a star of sixteen points."""
    petal = 360 / RIM.petals
    waves = (wave(_LACE_FROM, _LACE_TO, petal * i / _STRANDS, petal) for i in range(_STRANDS))
    lace = _turned(RIM.petals, Stroke(joined(waves), _STRAND))
    pearls = joined(circle(polar(_PEARLS, petal * i / 4), 0.29) for i in range(4))
    glory = joined(ray(petal * i / 4, 4.5, _PEARLS - 1.1, 0.42, 0.88) for i in range(4))
    rings = circle((0, 0), _PEARLS - 0.75) + circle((0, 0), _PEARLS + 0.75)
    return Group(
        (
            Group((lace,), ink=inks.weave),
            Fill(_DIM_TO.outline, inks.ground),
            Group((lace,), ink=inks.lattice, clip=_DIM_TO.outline),
            Stroke(_DIM_TO.outline, LINE, Role.ACCENT),
            _turned(RIM.petals, Fill(pearls, inks.highlight), Fill(glory, inks.lattice)),
            Stroke(RIM.outline, 0.45, Role.ACCENT),
            Stroke(rings, LINE, Role.ACCENT),
            _turned(8, Fill(ray(22.5, 1, _PEARLS - 1, 1.1, 0.5), inks.highlight)),
            place(_points(11.6, 1.9, inks), turn=45),
            _points(15.4, 2.35, inks),
            _boss(inks),
        )
    )
