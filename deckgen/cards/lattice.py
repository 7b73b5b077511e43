"""The lattice back, which every style offers: an ogee trellis that holds stars and flowers.

It has no centre and no line parallel to a cut, so a cut that strays has nothing to be judged by.
"""

import math

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, ON_DARK, ON_LIGHT, WITHIN_FRAME, BackInks
from deckgen.cards.design import Design
from deckgen.cards.engraving import Line, Shield, swell
from deckgen.cards.frame import FRAME, outer_edge
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import both_ways, four_ways, star
from deckgen.drawing.figures import circle, rectangle
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, place

_CELL = Box.centred(6, 9)
_OGEE = Shield.quartered(((0, _CELL.top, 164), (_CELL.right, 0, 164)))
_RULE_INSET = 2.2  # mm inside the frame, so that the thin rule halves a column of cells
_LOGO_Y, _BADGE_RADIUS = -22.5, 6.6
_WORDMARK_ROOM = Box.centred(30, 7.4)


def lattice_back(design: Design, bleed: float) -> tuple[Shape, ...]:
    """In a band if there is a border. Without one, the pattern runs off the card."""
    inks, edge = _inks(design), outer_edge(design.border, bleed)
    if design.border:
        return Fill(edge, Role.GROUND), lattice_panel(design)
    return Fill(edge, inks.ground), _trellis(edge, inks), *_logos(design.logo, inks)


def lattice_panel(design: Design) -> Group:
    """The pattern inside a thick and a thin rule, as a bordered card and the box have it."""

    def inset(by: float) -> Outline:
        return rectangle(FRAME.grown(-_RULE_INSET - by), 1.4 - by)

    inks = _inks(design)
    return Group(
        (
            Fill(WITHIN_FRAME, inks.ground),
            _trellis(inset(0.8), inks),
            Stroke(inset(0), 0.55, Role.ACCENT),
            Stroke(inset(0.8), LINE, Role.ACCENT),
            *_logos(design.logo, inks),
        )
    )


def _inks(design: Design) -> BackInks:
    return ON_LIGHT if design.has_light_back else ON_DARK


def _cells(inks: BackInks) -> tuple[Stamp, Stamp]:
    """The two openings: a star on a tint, and a flower."""
    ribbon = Stroke(_OGEE.outline(), 0.42, Role.ACCENT)
    tall_star = star(2.5).transformed(IDENTITY.scaled(1, 1.6))
    starred = (
        ribbon,
        Fill(_OGEE.outline(-0.68), inks.lattice),
        Fill(tall_star, inks.weave),
    )
    upright = Line.start(0, -0.6, 0).straight(2.4).swelled(swell(1, 0.42, LINE / 2))
    sideways = Line.start(0.6, 0, 90).straight(1.7).swelled(swell(0.95, 0.5, LINE / 2))
    half = upright + sideways
    flowered = (
        ribbon,
        Fill(half + half.transformed(IDENTITY.turned(180)), Role.ACCENT),
        Fill(four_ways(circle((0.95, 1), 0.27)), inks.weave),
        Fill(circle((0, 0), 0.32), inks.highlight),
    )
    return Stamp(starred, _CELL.grown(1)), Stamp(flowered, _CELL.grown(1))


def _trellis(within: Outline, inks: BackInks) -> Group:
    """Rows of cells, cut off at an outline centred on the origin.

    Each row starts half a cell on from the last. Stars and flowers then run diagonally, and every
    row and column has as many of each, so that none shows as a stripe beside the cut.
    """
    cells, reach = _cells(inks), within.bounds
    columns = math.ceil(reach.right / _CELL.width) + 1
    rows = math.ceil(reach.bottom / _CELL.bottom) + 1
    strip = Stamp(
        tuple(place(cells[i % 2], (i * _CELL.width, 0)) for i in range(-columns, columns + 1)),
        Box.centred(2 * (columns + 1) * _CELL.width, _CELL.height + 2),
    )
    starts = (
        (((row + 2) % 4 - 2) * _CELL.right, row * _CELL.bottom) for row in range(-rows, rows + 1)
    )
    return Group(tuple(place(strip, start) for start in starts), clip=within)


def _logos(logo: Artwork | None, inks: BackInks) -> tuple[Shape, ...]:
    """A maker's logo both ways up, each in an opening of its own."""
    if not logo:
        return ()
    if is_wordmark(logo):
        picture = logo_in(logo, inks, _WORDMARK_ROOM)
        _, y, x, _ = fitted(logo, _WORDMARK_ROOM).grown(1.3)
        shield = Shield.quartered(((0, y, 90), (x - 1, y, 90), (x + 3.6, 0, 125)))
    else:
        picture = logo_in_circle(logo, inks, _BADGE_RADIUS)
        shield = Shield.quartered(((0, -10.6, 145), (4.2, -6.7, 124), (7.8, 0, 180)))
    opening = (
        Fill(shield.outline(1.5), inks.ground),
        Stroke(shield.outline(), LINE, Role.ACCENT),
        Fill(shield.outline(1.1) + shield.outline(0.52), Role.ACCENT, even_odd=True),
        picture,
    )
    return (both_ways((place(Group(opening), (0, _LOGO_Y)),), FRAME),)
