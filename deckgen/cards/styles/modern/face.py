"""What every face has inside its frame: a field of rays, and the name on a lintel at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, four_ways, in_each_quarter, star
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import FINE, beam, moved
from deckgen.drawing.figures import joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke
from deckgen.polarisian.script import Script

# In mm.
_WORD = Box.centred(19.4, 3.9, (0, -41.2))
_INSET = 0.7  # from the frame to the line inside it
_RADIUS = 1.85
_LINTEL = ((0, 38.3), (14.4, 38.3), (14.4, 39.9), (16.8, 39.9), (16.8, 41.5), (19.3, 41.5))
_NICHE = ((19.3, 25.4), (21.9, 22.8))  # the cut corner of the white round an index
_HIDDEN = Profile.through((0, 34.5), (8.6, 29), (11, 19), (11, 0))  # by every cartouche

# In degrees.
_RAYS = [3.75 * step for step in range(25)]
_BOLD_RAYS = _RAYS[::3]
_WEDGE = 1.0

_POINT_CLEAR = 1.0  # mm from an ace's points to the field's edge
_POINT_BASE, _POINT_TAPER = 0.62, 0.06  # mm, and mm more for each mm of a point's length


def _field(opening: Box) -> Profile:
    right = opening.right - _INSET
    return Profile.through(*_LINTEL, *_NICHE, (right, _NICHE[-1][1]), (right, 0))


def _fine_rays(inner: Profile, field: Profile) -> Stroke:
    bearings = [bearing for bearing in _RAYS if bearing not in _BOLD_RAYS]
    starts, ends = (map(polar, edge.reaches(bearings), bearings) for edge in (inner, field))
    return Stroke(joined(map(polyline, starts, ends)), FINE, Role.ACCENT)


def wedges(opening: Box) -> Group:
    """A number card's rays, of which the bold ones widen out to the field's edge."""
    field, rays = _field(opening), []
    for bearing, start in zip(_BOLD_RAYS, _HIDDEN.reaches(_BOLD_RAYS), strict=True):
        sides = [bearing - _WEDGE / 2, bearing + _WEDGE / 2]
        ends = field.reaches([min(abs(side), 180 - side) for side in sides])
        roots = (polar(start, side) for side in sides[::-1])
        rays.append(polygon(*map(polar, ends, sides), *roots))
    return in_each_quarter(Fill(joined(rays), Role.ACCENT), _fine_rays(_HIDDEN, field))


def points(opening: Box, start: float) -> Group:
    """An ace's rays from the radius `start` outwards. The bold ones taper, in its own colour."""
    field, ring = _field(opening), Profile.through((0, start), (start, 0, start))
    bearings = _BOLD_RAYS[1:]  # the colour's light stands in place of the first
    ends = field.grown(-_POINT_CLEAR).reaches(bearings)
    rays = (
        beam(bearing, start, end, _POINT_BASE + _POINT_TAPER * (end - start))
        for bearing, end in zip(bearings, ends, strict=True)
    )
    return in_each_quarter(Fill(joined(rays)), _fine_rays(ring, field))


def ground(script: Script, opening: Box) -> Group:
    """All but the rays. Here and above, `opening` is the frame's inner edge."""
    inside = opening.grown(-_INSET)
    right, top, (lintels_end, _) = inside.right, inside.bottom, _LINTEL[-1]
    field = _field(opening)
    corner = (right - _RADIUS, top), (right, top - _RADIUS, _RADIUS), (right, 0)
    keyline = Profile.through(*_LINTEL, (lintels_end, top), *corner).outline
    # The wash runs on under the frame, so that a plate out of register leaves no white.
    wash = Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET) + keyline, Role.ACCENT_PALE, True)
    stars = four_ways(moved(star(2.6), (_WORD.right + 2.2, _WORD.centre[1])))
    gold = (Stroke(field.outline, FINE), Stroke(keyline, FINE), Fill(stars))
    name = both_ways((Fill(inscription(script, _WORD)),), FRAME)
    return Group((wash, Group(gold, ink=Role.ACCENT), name))
