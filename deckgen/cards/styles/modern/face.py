"""What every face has inside its frame: a patterned field, and the name at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import FINE, REVERSED, starred_rules
from deckgen.drawing.figures import polygon, polyline, rectangle
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.polarisian.script import Script

# In mm.
_WORD, _SMALL_WORD = (15.4, 3.2), (14.9, 3.1)  # on a lintel, and on a keystone
_INSET = 0.7  # from the frame to the line inside it
_RADIUS = 1.85
_LINTEL = 4.7  # its depth
_NICHE = ((19.3, 25.4), (21.9, 22.8))  # the cut corner of the bare ground round an ace's index
_STEEP_NICHE = ((19.3, 27.0), (21.7, 22.8))  # and a number card's, which runs beside its window
_WIDER = 4  # more than a poker card gains on each side
_EDGING = 0.4  # the line round an ace's field
_STEPS = ((10.3, 0), (10.3, 1.3), (9.4, 1.3), (9.4, 2.6), (8.5, 2.6))  # a keystone's x and depth
_FOOT = -39.0  # just above the window's rim
_SADDLE = Box(-7.5, _FOOT, 7.5, -33)  # a last step, which fills the angle between them


def _between_niches(opening: Box, niche: tuple[Point, Point]) -> Profile:
    """A cross out to the line inside the frame."""
    _, _, right, top = opening.grown(-_INSET)
    end = (0, top), (niche[0][0], top)
    return Profile.through(*end, *niche, (right, niche[-1][1]), (right, 0))


def _field(field: Profile, ground: Role | None, quarter: tuple[Shape, ...]) -> Group:
    """The pattern is cut off by the field's edge, so that a wider card shows more of it."""
    pattern = in_each_quarter(*quarter, bounds=FRAME.grown(_WIDER))
    return Group((Fill(field.outline, ground), Group((pattern,), clip=field.outline)))


def gilded(opening: Box, pattern: tuple[Shape, ...]) -> Group:
    """An ace's field: on its own colour, a pattern that is drawn for one quarter."""
    return _field(_between_niches(opening, _NICHE), None, pattern)


def figured(opening: Box, pattern: tuple[Shape, ...], ground: Role) -> Group:
    """A number card's field, which is pale."""
    return _field(_between_niches(opening, _STEEP_NICHE), ground, pattern)


def wash(opening: Box) -> Fill:
    """What lies under the field. Throughout, `opening` is the frame's inner edge."""
    # It runs on under the frame, so that a plate out of register leaves no white.
    return Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET), Role.ACCENT_PALE)


def _keyline(opening: Box, width: float) -> Stroke:
    return Stroke(rectangle(opening.grown(-_INSET), _RADIUS), width, Role.ACCENT)


def lintels(script: Script, opening: Box) -> Group:
    """What lies over an ace's field: the name across each end, and the gilt lines round it all."""
    inside, field = opening.grown(-_INSET), _between_niches(opening, _NICHE)
    bar = inside._replace(bottom=inside.top + _LINTEL)  # cut off with the pattern
    word = Box.centred(*_WORD, bar.centre)
    lintel = (
        Fill(rectangle(bar)),
        Stroke(polyline((bar.left, bar.bottom), (bar.right, bar.bottom)), _EDGING, Role.ACCENT),
        place(starred_rules(word.right + 2.3, _NICHE[0][0] - 1.2, 2.4), bar.centre),
        Fill(inscription(script, word), Role.ACCENT_PALE),
    )
    ends = Group((both_ways(lintel, FRAME),), clip=field.outline)
    edging = field.band(-_EDGING / 2, _EDGING / 2, Role.ACCENT)
    return Group((ends, edging, _keyline(opening, REVERSED)))


def keystones(script: Script, opening: Box) -> Group:
    """What lies over a number card's: the name on a stepped plate at each end, and the lines."""
    top = opening.top + _INSET
    side = [*((x, top + depth) for x, depth in _STEPS), (_STEPS[-1][0], _FOOT)]
    stone = polygon(*side, *((-x, y) for x, y in reversed(side)))
    word = Box.centred(*_SMALL_WORD, (0, (top + _FOOT) / 2))
    saddle = rectangle(_SADDLE)
    end = (
        Fill(saddle, Role.ACCENT_LIGHT),
        Fill(stone),
        Stroke(stone + saddle, FINE, Role.ACCENT),
        Fill(inscription(script, word), Role.ACCENT_PALE),
    )
    edging = Stroke(_between_niches(opening, _STEEP_NICHE).outline, FINE, Role.ACCENT)
    return Group((both_ways(end, FRAME), edging, _keyline(opening, FINE)))
