"""What every face has inside its frame: a patterned field, and the name at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, four_ways, in_each_quarter, mirrored, star
from deckgen.cards.styles.modern.profile import Profile
from deckgen.cards.styles.modern.sky import FINE, REVERSED, moved, starred_rules
from deckgen.drawing.figures import arc, joined, polygon, polyline, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.polarisian.script import Script

# In mm.
_WORD, _SMALL_WORD = (15.4, 3.2), (14.9, 3.1)  # on an ace's lintel, and on a number card's plate
_INSET = 0.7  # from the frame to the line inside it
_RADIUS = 1.85
_LINTEL = 4.7  # its depth
_SIDE, _FOOT = 19.3, 22.8  # of the bare ground round an index
_SWEEP, _LEARNERS_SWEEP = 6.2, 4.9  # the radius of its round corner
_PLATE, _BEAK = 8.1, 1.6  # half the length of a name's plate, and of the point at each end
_WING = ((-0.9, 13.8), (0, 15.0), (0.9, 13.8))  # the height of each rule beside it, and its reach
_WIDER = 4  # more than a poker card gains on each side
_EDGING = 0.4  # the line round an ace's field


def _between_tabs(opening: Box, sweep: float) -> Profile:
    """A cross out to the line inside the frame."""
    _, _, right, top = opening.grown(-_INSET)
    tab = (_SIDE, _FOOT + sweep), (_SIDE + sweep, _FOOT, -sweep)
    return Profile.through((0, top), (_SIDE, top), *tab, (right, _FOOT), (right, 0))


def tab_sweep(learner: bool) -> float:
    """A learner's number needs a squarer foot to its tab."""
    return _LEARNERS_SWEEP if learner else _SWEEP


def _clipped(pattern: tuple[Shape, ...], field: Profile) -> Group:
    """The pattern is cut off by the field's edge, so that a wider card shows more of it."""
    return Group((in_each_quarter(*pattern, bounds=FRAME.grown(_WIDER)),), clip=field.outline)


def gilded(opening: Box, sweep: float, pattern: tuple[Shape, ...]) -> Group:
    """An ace's field: on its own colour, a pattern that is drawn for one quarter."""
    field = _between_tabs(opening, sweep)
    return Group((Fill(field.outline), _clipped(pattern, field)))


def figured(opening: Box, sweep: float, pattern: tuple[Shape, ...]) -> Group:
    """A number card's field, which lies on the wash."""
    return _clipped(pattern, _between_tabs(opening, sweep))


def wash(opening: Box) -> Fill:
    """What lies under the field. Throughout, `opening` is the frame's inner edge."""
    # It runs on under the frame, so that a plate out of register leaves no white.
    return Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET), Role.ACCENT_PALE)


def _keyline(opening: Box, width: float) -> Stroke:
    return Stroke(rectangle(opening.grown(-_INSET), _RADIUS), width, Role.ACCENT)


def _bar(opening: Box) -> Box:
    """A lintel or a banner, which is cut off with the pattern."""
    inside = opening.grown(-_INSET)
    return inside._replace(bottom=inside.top + _LINTEL)


def lintels(script: Script, opening: Box, sweep: float) -> Group:
    """What lies over an ace's field: the name across each end, and the gilt lines round it all."""
    bar, field = _bar(opening), _between_tabs(opening, sweep)
    lintel = (
        Fill(rectangle(bar)),
        Stroke(polyline((bar.left, bar.bottom), (bar.right, bar.bottom)), _EDGING, Role.ACCENT),
        place(starred_rules(_WORD[0] / 2 + 2.3, _SIDE - 1.2, 2.4), bar.centre),
        Fill(inscription(script, Box.centred(*_WORD, bar.centre)), Role.ACCENT_PALE),
    )
    ends = Group((both_ways(lintel, FRAME),), clip=field.outline)
    edging = field.band(-_EDGING / 2, _EDGING / 2, Role.ACCENT)
    return Group((ends, edging, _keyline(opening, REVERSED)))


def _tabs(bar: Box, sweep: float) -> Stroke:
    bend = arc((_SIDE + sweep, -_FOOT - sweep), sweep, 270, 180)
    side = polyline((_SIDE, bar.top), (_SIDE, -_FOOT - sweep))
    foot = Outline((*bend.segments[1:], ("L", ((bar.right, -_FOOT),))))
    return Stroke(four_ways(side + foot), FINE)


def banners(script: Script, opening: Box, sweep: float) -> Group:
    """What lies over a number card's: the name on a winged plate, and a tab round each index."""
    bar, field = _bar(opening), _between_tabs(opening, sweep)
    middle = bar.centre[1]
    side = ((_PLATE, bar.top), (_PLATE + _BEAK, middle), (_PLATE, bar.bottom))
    wing = joined(
        polyline(
            (_PLATE + _BEAK * (1 - 2 * abs(y) / _LINTEL) - 0.3, middle + y), (reach, middle + y)
        )
        for y, reach in _WING
    )
    banner = (
        Fill(rectangle(bar), Role.ACCENT_PALE),
        Fill(polygon(*side, *((-x, y) for x, y in reversed(side)))),
        Stroke(mirrored(wing), FINE),
        Fill(mirrored(moved(star(2.6), (_SIDE - 2.3, middle))), Role.ACCENT),
        Stroke(polyline((bar.left, bar.bottom), (bar.right, bar.bottom)), FINE),
        Fill(inscription(script, Box.centred(*_SMALL_WORD, (0, middle + 0.08))), Role.ACCENT_PALE),
    )
    ends = Group((both_ways(banner, FRAME),), clip=field.outline)
    return Group((ends, _tabs(bar, sweep), _keyline(opening, FINE)))
