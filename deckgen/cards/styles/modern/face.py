"""What a face has inside its frame: a moulding, fans that spring from jewels, and the name."""

from functools import cache

from deckgen.cards.colours import set_mark
from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, in_each_quarter
from deckgen.cards.styles.modern.fan import Fan, spread, wings
from deckgen.cards.styles.modern.halo import RING
from deckgen.cards.styles.modern.moulding import ground, moulding
from deckgen.cards.styles.modern.plans import CREST, QUILLS, SIDE_JEWEL
from deckgen.cards.styles.modern.sky import KEYLINE, ORIGIN, pearl, pearls
from deckgen.drawing.figures import circle, joined, polygon, rectangle
from deckgen.drawing.geometry import Box, polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, place
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script

# In mm.
_RADIUS = 2.55  # of the wash's corners
_WORD = (13.4, 2.8)
_PLAQUE_Y, _PLAQUE = -40.8, (8.8, 2.6)  # its middle, and half its greatest width and its height
_BATTER = 0.28  # how far its ends lean in, for each mm of their height
_BEZEL = 0.58
PLAQUE_FOOT = (_PLAQUE[0] - 2 * _BATTER * _PLAQUE[1], _PLAQUE_Y + _PLAQUE[1])  # its right end

_JEWEL, _STONE, _TABLE = 2.3, 1.6, 0.8  # radii
_BADGE_AT, _BADGE, _BADGES_FIELD = (0, -30.65), 3.9, 3.15  # in an ace's crest, and its radii
_BADGES_MARKS = {Colour.RED: 4.3, Colour.GREEN: 4.3, Colour.MAUVE: 3.8}  # their sizes
_TRIANGLES_LIFT = 0.4  # which centres its corners in the badge
_PEARL, _PEARLS = 0.66, 36  # on an ace's ring: their size, and how many there are to a quarter
# The gilt beads that taper into each crescent beside that ring: a bearing and a size.
_BEADS = ((43.6, 1.3), (47.1, 1.35), (50.6, 1.3), (53.9, 1.15), (57, 1), (59.8, 0.8), (62.2, 0.6))


def wash(opening: Box) -> Fill:
    """What lies under everything. `opening` is the frame's inner edge."""
    # It runs on under the frame, so that a plate out of register leaves no white.
    return Fill(rectangle(opening.grown(0.15), _RADIUS), Role.ACCENT_PALE)


def _plaque(script: Script, dark: Role) -> Group:
    """A keystone that bears the name."""

    def edge(inset: float) -> Outline:
        top, y = _PLAQUE[0] - (1 + _BATTER) * inset, _PLAQUE[1] - inset
        foot = top - 2 * _BATTER * y
        return polygon((-top, -y), (top, -y), (foot, y), (-foot, y))

    shapes = (
        Fill(edge(0), dark),
        Fill(edge(KEYLINE), Role.ACCENT_LIGHT),
        Fill(edge(_BEZEL)),
        Fill(inscription(script, Box.centred(*_WORD)), Role.ACCENT_PALE),
    )
    return place(Group(shapes), (0, _PLAQUE_Y))


def _collet(outer: float, inner: float, dark: Role) -> tuple[Fill, ...]:
    """A bevelled gilt rim between two keylines, with those radii."""
    return (
        Fill(circle(ORIGIN, outer), dark),
        Fill(circle(ORIGIN, outer - KEYLINE), Role.ACCENT),
        Fill(circle((-0.11, -0.11), outer - KEYLINE - 0.16), Role.ACCENT_LIGHT),
        Fill(circle(ORIGIN, inner), dark),
    )


def _badge(colour: Colour) -> Group:
    """The colour's mark, set on ivory."""
    lift = _TRIANGLES_LIFT if colour is Colour.MAUVE else 0
    shapes: tuple[Shape, ...] = (
        *_collet(_BADGE, _BADGES_FIELD, Role.dark_suit(colour)),
        Fill(circle(ORIGIN, _BADGES_FIELD - KEYLINE), Role.ACCENT_PALE),
        place(set_mark(colour), (0, -lift), _BADGES_MARKS[colour]),
    )
    return place(Group(shapes), _BADGE_AT)


@cache
def _jewel(dark: Role) -> Stamp:
    """A brilliant-cut stone in a bevelled collet."""
    table = [polar(_TABLE, 45 * k + 22.5) for k in range(8)]
    girdle = [polar(_STONE - KEYLINE, 45 * k) for k in range(8)]
    facets = [polygon(table[k - 1], girdle[k], table[k]) for k in range(8)]
    shapes = (
        *_collet(_JEWEL, _STONE, dark),
        Fill(circle(ORIGIN, _STONE - KEYLINE)),
        Fill(joined(facets), Role.ACCENT_LIGHT),
        Fill(polygon(*table)),
        Fill(polygon(ORIGIN, *table[:3]) + polygon(ORIGIN, *table[4:7]), dark),
    )
    return Stamp(shapes, Box.centred(6, 6))


def setting(script: Script, colour: Colour) -> Group:
    """The moulding, and a winged plaque at each end."""
    dark = Role.dark_suit(colour)
    plaques = both_ways((_plaque(script, dark),), FRAME)
    return Group((wings(QUILLS, dark), moulding(dark), plaques))


def number_field(fan: Fan, colour: Colour, over: Stamp) -> Group:
    """At each side, a fan that springs from a jewel on the setting `over` it."""
    jewel = place(_jewel(Role.dark_suit(colour)), (SIDE_JEWEL, 0))
    return Group((spread(fan, colour), over, both_ways((jewel,), FRAME)))


def ace_field(colour: Colour, over: Stamp) -> Group:
    """A pearled ring on dark enamel, with a fan above and below it."""
    dark = Role.dark_suit(colour)
    beads = joined(pearl(polar(RING + 1.9 + size / 2, bearing), size) for bearing, size in _BEADS)
    string = pearls(RING + 0.33, (90 * (k + 0.5) / _PEARLS for k in range(_PEARLS)), _PEARL)
    rings = (  # from the outside in, each by its radius beyond `RING`
        (1.39, dark),
        (1.17, Role.ACCENT_LIGHT),
        (0.86, None),
        (-0.2, Role.ACCENT_LIGHT),
        (-0.48, Role.ACCENT),
        (-0.72, dark),
        (-0.94, Role.ACCENT_PALE),
    )
    shapes: tuple[Shape, ...] = (
        ground(dark),
        spread(CREST, colour),
        over,
        *(Fill(circle(ORIGIN, RING + beyond), ink) for beyond, ink in rings),
        in_each_quarter(Fill(beads, Role.ACCENT_LIGHT), Fill(string, Role.ACCENT_PALE)),
        both_ways((_badge(colour),), FRAME),
    )
    return Group(shapes)
