"""What every face has inside its frame: a field of rays, and the name on a lintel at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import REVERSED, starred_rules
from deckgen.drawing.figures import joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.polarisian.script import Script

# In mm.
_WORD = (15.4, 3.2)
_INSET = 0.7  # from the frame to the line inside it
_RADIUS = 1.85
_LINTEL = 4.7  # its depth
_NICHE = ((19.3, 25.4), (21.9, 22.8))  # the cut corner of the bare ground round an index
_WIDER = 4  # more than a poker card gains on each side
_EDGING = 0.4  # the line round the field
_HIDDEN, _BEYOND = 11, 52  # radii: under every cartouche, and outside the field

# In degrees.
_RAYS = [2.5 * step for step in range(37)]
_BOLD_RAYS = _RAYS[::4]
_BOLD_WEDGE, _LIGHT_WEDGE = 0.7, 0.9


def _between_niches(opening: Box) -> Profile:
    """A cross out to the line inside the frame."""
    _, _, right, top = opening.grown(-_INSET)
    end = (0, top), (_NICHE[0][0], top)
    return Profile.through(*end, *_NICHE, (right, _NICHE[-1][1]), (right, 0))


def _wedges(bearings: list[float], width: float) -> Outline:
    corners = ((_HIDDEN, -0.5), (_BEYOND, -0.5), (_BEYOND, 0.5), (_HIDDEN, 0.5))
    return joined(
        polygon(*(polar(radius, bearing + side * width) for radius, side in corners))
        for bearing in bearings
    )


def _rayed(field: Profile, *quarter: Shape) -> Group:
    """Rays that are cut off by the field's edge, so that a wider card shows more of them."""
    return Group((in_each_quarter(*quarter, bounds=FRAME.grown(_WIDER)),), clip=field.outline)


def wedges(opening: Box) -> Group:
    """A number card's field: on the wash, three light rays between each two of the accent."""
    light = _wedges([each for each in _RAYS if each not in _BOLD_RAYS], _LIGHT_WEDGE)
    rays = Fill(light, Role.ACCENT_LIGHT), Fill(_wedges(_BOLD_RAYS, _BOLD_WEDGE), Role.ACCENT)
    return _rayed(_between_niches(opening), *rays)


def gilded(opening: Box, pattern: tuple[Shape, ...]) -> Group:
    """An ace's field: on its own colour, a pattern that is drawn for one quarter."""
    field = _between_niches(opening)
    return Group((Fill(field.outline), _rayed(field, *pattern)))


def wash(opening: Box) -> Fill:
    """What lies under the field. Throughout, `opening` is the frame's inner edge."""
    # It runs on under the frame, so that a plate out of register leaves no white.
    return Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET), Role.ACCENT_PALE)


def lintels(script: Script, opening: Box) -> Group:
    """What lies over the field: the name across each end, and the gilt lines round it all."""
    inside, field = opening.grown(-_INSET), _between_niches(opening)
    bar = inside._replace(bottom=inside.top + _LINTEL)  # cut off with the rays
    word = Box.centred(*_WORD, bar.centre)
    lintel = (
        Fill(rectangle(bar)),
        Stroke(polyline((bar.left, bar.bottom), (bar.right, bar.bottom)), _EDGING, Role.ACCENT),
        place(starred_rules(word.right + 2.3, _NICHE[0][0] - 1.2, 2.4), bar.centre),
        Fill(inscription(script, word), Role.ACCENT_PALE),
    )
    ends = Group((both_ways(lintel, FRAME),), clip=field.outline)
    edging = field.band(-_EDGING / 2, _EDGING / 2, Role.ACCENT)
    keyline = Stroke(rectangle(inside, _RADIUS), REVERSED, Role.ACCENT)
    return Group((ends, edging, keyline))
