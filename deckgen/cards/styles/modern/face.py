"""The stepped line inside a card's frame, and the name that it makes room for at each end."""

from deckgen.cards.frame import FRAME
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import both_ways, four_ways, star
from deckgen.cards.styles.modern.sky import FINE, moved, stepped
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Stroke
from deckgen.polarisian.script import Script

# In mm.
_HORIZON = 39.0  # from the card's middle to the line under the name
_WORD = Box.centred(15.6, 3.1, (0, -41.7))
_INSET = 0.7  # from the frame to the line
_RADIUS = 1.85
_TABLET = 10.4  # half the length of the line under the name


def keyline(script: Script, opening: Box) -> Group:
    """`opening` is the frame's inner edge."""
    line = stepped(opening.grown(-_INSET), _RADIUS, (_TABLET, _HORIZON))
    stars = four_ways(moved(star(2.5), (_WORD.right + 2.6, _WORD.centre[1])))
    name = both_ways((Fill(inscription(script, _WORD)),), FRAME)
    # The wash runs on under the frame, so that a plate out of register leaves no white.
    wash = Fill(rectangle(opening.grown(0.15), _RADIUS + _INSET) + line, Role.ACCENT_PALE, True)
    return Group((wash, Stroke(line, FINE, Role.ACCENT), Fill(stars, Role.ACCENT), name))
