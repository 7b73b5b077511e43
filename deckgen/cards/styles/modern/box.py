"""The box: an ace with the name for its emblem on the front, and the name along each side."""

import math
from functools import cache

from deckgen.cards.back_inks import LINE, BackInks
from deckgen.cards.colours import mark
from deckgen.cards.lettering import inscription
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.styles.modern.halo import RIM, RING, halo
from deckgen.cards.styles.modern.sky import ORIGIN, beam, pearls, starred_rules
from deckgen.cards.styles.modern.title import title
from deckgen.drawing.figures import circle, joined
from deckgen.drawing.geometry import Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place
from deckgen.game.deck import Colour
from deckgen.polarisian.script import Script

_CENTRE = (0, -4.4)  # between the thumb notch and the lines at the foot
_SIDE_MARGIN = 2.3  # mm from a fold to the capitals' line, which their strokes lie astride
_RAYS_FROM = RING + RIM + 0.6
_SIDE_REACH = 41.5  # nearly as far as the back panel's frame


def _second_ink(inks: BackInks) -> Role:
    """What prints beside the accent, in place of a card's colour."""
    return inks.figure if inks.is_light else inks.highlight


def _glory() -> Group:
    """An ace's rays, longest at the top and the foot, where they pass on each side of the light."""
    bold: list[Outline] = []
    fine: list[Outline] = []
    for bearing in range(12, 91, 3):
        depth = 2 + 9 * math.cos(math.radians(bearing)) ** 4
        if bearing % 9:
            fine.append(beam(bearing, _RAYS_FROM, _RAYS_FROM + 0.7 * depth, 0.45, LINE))
        else:
            bold.append(beam(bearing, _RAYS_FROM, _RAYS_FROM + depth, 0.6 + 0.06 * depth, LINE))
    return in_each_quarter(Fill(joined(bold)), Fill(joined(fine), Role.ACCENT))


def front(inks: BackInks, script: Script) -> Shape:
    ink = _second_ink(inks)
    marks = (
        place(mark(colour), (5.8 * step, 11.4), 3, ink=Role.ACCENT)
        for step, colour in enumerate(Colour, -1)
    )
    shapes: tuple[Shape, ...] = (
        _glory(),
        halo(inks.ground),
        title(7.8, ink),
        Fill(inscription(script, Box.centred(21.6, 4.8, (0, -10.8))), Role.ACCENT),
        *marks,
    )
    return place(Group(shapes), _CENTRE, 0.88, ink=ink)


def side(inks: BackInks, panel: Box) -> Shape:
    """Read from the top down, between stars and rules."""
    height = min(5.6, max(panel.width - 2 * _SIDE_MARGIN, 2.3))
    rules = starred_rules(2.5 * height + 3 + height / 2, _SIDE_REACH, height)
    return place(Group((title(height, _second_ink(inks)), rules)), turn=90)


@cache
def dial(radius: float) -> Shape:
    """A halo, to lie behind a fan of aces."""
    ring, shares = 0.62 * radius, (1, 0.84, 0.92, 0.84)
    count = 96 if radius < 30 else 192
    bearings = [360 * k / count for k in range(count)]
    rays = (
        beam(bearing, ring + 1.6, radius * shares[k % 4], 1.3 * LINE, LINE)
        for k, bearing in enumerate(bearings)
    )
    light = joined((pearls(ring + 0.9, bearings, 0.5), *rays))
    return Group((Stroke(circle(ORIGIN, ring), 0.5), Fill(light)), ink=Role.ACCENT)
