"""The roles in which a back is drawn. The box and the booklet's covers follow them."""

from typing import NamedTuple

from deckgen.artwork.model import Artwork
from deckgen.cards.frame import CORNER_RADIUS, FRAME
from deckgen.drawing.figures import rectangle
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, place

# A line on a back differs from its ground on all four plates. With one plate 0.1 mm out, this
# width leaves 0.2 mm in its true colour, even where a borderless back is drawn smaller.
LINE = 0.32  # mm

# Inside a border, a light ground stops short of the edge, so that the frame is still inked.
WITHIN_FRAME = rectangle(FRAME.grown(-0.7), CORNER_RADIUS - 0.7)


class BackInks(NamedTuple):
    ground: Role
    lattice: Role  # line work that stays close to the ground
    weave: Role  # line work and small lettering that stand out from it
    figure: Role  # pictures and lettering
    highlight: Role  # a picture's accent

    @property
    def is_light(self) -> bool:
        return self.ground is not Role.GROUND


ON_DARK = BackInks(Role.GROUND, Role.GROUND_MID, Role.GROUND_PALE, Role.ACCENT, Role.PAPER)
ON_LIGHT = BackInks(Role.GROUND_LIGHT, Role.GROUND_PALE, Role.GROUND_MID, Role.GROUND, Role.ACCENT)

# For a picture in relief: its body, its accent, and any light. A back has no shade: the accent's
# darker one is no tint of a spot ink, and the ground would cut the picture into hairlines.
_GILT = (Role.ACCENT, Role.ACCENT_LIGHT)
_ENAMELLED = (Role.GROUND, Role.ACCENT, Role.ACCENT_LIGHT)
# The light back's small symbol has lights too fine for a plate that is 0.1 mm out.
_UNLIT = (Role.GROUND, Role.ACCENT)


def layers_on_back(picture: Artwork, inks: BackInks) -> tuple[Fill, ...]:
    """A picture's plates, bottom first. One in relief is all gilt on a dark ground."""
    if not picture.relief:
        return Fill(picture.accent, inks.highlight), Fill(picture.ink, inks.figure)
    silhouette, _, light = picture.relief
    roles = {Role.GROUND: _GILT, Role.GROUND_LIGHT: _UNLIT}.get(inks.ground, _ENAMELLED)
    return tuple(map(Fill, (silhouette, picture.accent, light), roles))


def in_back_inks(picture: Artwork, inks: BackInks, radius: float) -> Group:
    """A symbol or emblem in the back's inks, filling a circle about the origin."""
    picture = picture.cut_for(2 * radius)
    return place(Group(layers_on_back(picture, inks)), scale=radius / picture.edges.reach)
