"""What every face has inside its frame: a field of rays, and the name on a lintel at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, in_each_quarter, mirrored, star
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import REVERSED, beam, moved
from deckgen.drawing.figures import joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke
from deckgen.polarisian.script import Script

# In mm.
_WORD = (15.4, 3.2)
_INSET = 0.7  # from the frame to the line inside it
_RADIUS = 1.85
_LINTEL = ((0, 4.9), (12.4, 4.9), (12.4, 3.1), (14.8, 3.1), (14.8, 1.3), (19.3, 1.3))  # x, depth
_NICHE = ((19.3, 25.4), (21.9, 22.8))  # the cut corner of the bare ground round an index
_EDGING = 0.4  # the line round the field
_HIDDEN, _BEYOND = 11, 52  # radii: under every cartouche, and outside the field

# In degrees.
_RAYS = [2.5 * step for step in range(37)]
_BOLD_RAYS = _RAYS[::4]
_BOLD_WEDGE, _LIGHT_WEDGE = 0.8, 1.45

_POINT_CLEAR = 1.0  # mm from an ace's points to the field's edge
_POINT_BASE, _POINT_TAPER = 0.62, 0.06  # mm, and mm more for each mm of a point's length


def _between_niches(opening: Box, *end: tuple[float, float]) -> Profile:
    """A cross, whose end has corners that are measured down from the line inside the frame."""
    _, _, right, top = opening.grown(-_INSET)
    corners = ((x, top - depth) for x, depth in end)
    return Profile.through(*corners, *_NICHE, (right, _NICHE[-1][1]), (right, 0))


def _wedges(bearings: list[float], width: float) -> Outline:
    corners = ((_HIDDEN, -0.5), (_BEYOND, -0.5), (_BEYOND, 0.5), (_HIDDEN, 0.5))
    return joined(
        polygon(*(polar(radius, bearing + side * width) for radius, side in corners))
        for bearing in bearings
    )


def _rayed(field: Profile, *quarter: Shape) -> tuple[Shape, ...]:
    """Rays that are cut off by the field's edging, so that a wider card shows more of them."""
    edging = field.band(-_EDGING / 2, _EDGING / 2, Role.ACCENT)
    return Group((in_each_quarter(*quarter),), clip=field.outline), edging


def wedges(opening: Box) -> Group:
    """A number card's field: on the wash, three light rays between each two of the accent."""
    field = _between_niches(opening, *_LINTEL)
    light = _wedges([each for each in _RAYS if each not in _BOLD_RAYS], _LIGHT_WEDGE)
    rays = Fill(light, Role.ACCENT_LIGHT), Fill(_wedges(_BOLD_RAYS, _BOLD_WEDGE), Role.ACCENT)
    return Group((Fill(field.outline, Role.ACCENT_PALE), *_rayed(field, *rays)))


def points(opening: Box, start: float) -> Group:
    """An ace's field: on its own colour, gilt rays from the radius `start` outwards."""
    field = _between_niches(opening, *_LINTEL)
    bearings = _BOLD_RAYS[1:]  # the colour's light stands in place of the first
    beams = (
        beam(bearing, start, end, _POINT_BASE + _POINT_TAPER * (end - start), REVERSED)
        for bearing, end in zip(bearings, field.grown(-_POINT_CLEAR).reaches(bearings), strict=True)
    )
    lines = (polyline(polar(start, each), polar(_BEYOND, each)) for each in _RAYS[2::4])
    rays = Fill(joined(beams), Role.ACCENT_LIGHT), Stroke(joined(lines), REVERSED, Role.ACCENT)
    return Group(_rayed(field, *rays))


def ground(script: Script, opening: Box) -> Group:
    """What lies under the field. Here and above, `opening` is the frame's inner edge."""
    inside = opening.grown(-_INSET)
    # The wash runs on under the frame, so that a plate out of register leaves no white.
    wash = Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET), Role.ACCENT_PALE)
    colour = Fill(_between_niches(opening, (0, 0), (_NICHE[0][0], 0)).outline)
    word = Box.centred(*_WORD, (0, inside.top + _LINTEL[0][1] / 2))
    stars = mirrored(moved(star(2.4), (word.right + 2.3, word.centre[1])))
    name = Fill(stars, Role.ACCENT_LIGHT), Fill(inscription(script, word), Role.ACCENT_PALE)
    keyline = Stroke(rectangle(inside, _RADIUS), REVERSED, Role.ACCENT)
    return Group((wash, colour, both_ways(name, FRAME), keyline))
