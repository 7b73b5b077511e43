"""The one back of all 36 cards. Every part is its own image when turned, or is placed twice.

The pole star stands in a rosette. One pearled band runs round that and up round the two
symbols, and acanthus springs from its cusps.
"""

from functools import cache

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import LINE, WITHIN_FRAME, BackInks, in_back_inks
from deckgen.cards.engraving import Line, Shield
from deckgen.cards.frame import FRAME, outer_edge
from deckgen.cards.logo import fitted, is_wordmark, logo_in, logo_in_circle
from deckgen.cards.ornaments import all_round, both_ways, four_ways, in_each_quarter, star
from deckgen.cards.styles.classic.carving import finials, scrolls_on_back
from deckgen.cards.styles.classic.rosette import RIM, rosette
from deckgen.drawing.figures import circle, joined, polygon, rectangle
from deckgen.drawing.geometry import IDENTITY, Box
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stroke, place

FIELD = FRAME.grown(-7.5)  # for a maker's motif: far from the edging, and from a stray cut

_BORDERLESS_SCALE = 0.94  # leaves 5 mm or more between the scrollwork and the cut
_CLEARING = FRAME.grown(-4.5)  # a borderless back's rays begin here
_RAYS, _SECTORS = 216, 12  # a file stores one sector
_RAYS_REACH = 70.0  # mm: past the corner of any bleed
_DEVICE_Y, _DEVICE_RADIUS = -25.8, 6.9
_WORDMARK_Y, _WORDMARK_ROOM = -35.0, Box.centred(30, 7)
_PEARL, _PEARL_PITCH = 0.39, 1.2  # mm: a pearl's radius, and from one to the next
_BAND_WIDTH = 2.15

_BESIDE_ROSETTE = ((5, -16.3, 107), (15.3, -7.6, 153), (17.4, -3.2, 152), (20.4, 0, 124))
_BAND = Shield.quartered(
    ((0, -37.4, 143), (4.2, -33.9, 122), (8.3, -26.2, 180), (5, -16.3, 206)), _BESIDE_ROSETTE
)
# Under a wordmark's plaque the band has smaller ends, which hold a star each.
_SHORT_BAND = Shield.quartered(
    ((0, -26.4, 140), (2.8, -24.1, 124), (5.4, -19.2, 180), (5, -16.3, 196)), _BESIDE_ROSETTE
)
_EDGE_X, _EDGE_Y, _NOTCH = 27.5, -42.5, 2.0
_EDGE = Shield.quartered(
    ((0, _EDGE_Y, 90), (_EDGE_X - _NOTCH, _EDGE_Y, 90)),
    ((_EDGE_X - _NOTCH, _EDGE_Y, 165), (_EDGE_X, _EDGE_Y + _NOTCH, 105)),
    ((_EDGE_X, _EDGE_Y + _NOTCH, 180), (_EDGE_X, 0, 180)),
)


def _rayed(one: Outline, times: int, ink: Role) -> Fill:
    """A small shape turned evenly about the origin. As one path, it draws faster than stamps."""
    turns = (IDENTITY.turned(360 * i / times) for i in range(times))
    return Fill(joined(one.transformed(turn) for turn in turns), ink)


@cache
def _pearled(band: Shield, inks: BackInks) -> Group:
    """A row of pearls on a tinted ribbon, between a thin and a thick line."""
    runs = band.parallel(0.88)
    pearls = []
    for run in runs[: len(runs) // 4]:
        line = Line.through(*run)
        count = round(line.length / _PEARL_PITCH)
        pearls += [circle(line.at(index / count)[:2], _PEARL) for index in range(count + 1)]
    outer = band.outline(_BAND_WIDTH)
    return Group(
        (
            Fill(outer + band.outline(), inks.lattice, even_odd=True),
            Stroke(band.outline(), LINE, inks.figure),
            Fill(outer + band.outline(1.6), inks.figure, even_odd=True),
            in_each_quarter(Fill(joined(pearls), inks.ground if inks.is_light else inks.highlight)),
        )
    )


def _medallion(picture: Shape, inks: BackInks) -> Group:
    """A picture in a glory of its own, in the band's upper end."""
    beam = polygon((0, -6.9), (0.17, -7.4), (0.21, -11.3), (-0.21, -11.3), (-0.17, -7.4))
    glory = place(_rayed(beam, 64, inks.lattice), (0, _DEVICE_Y))
    rosette_bed = Fill(RIM.grown(0.7).outline, inks.ground)
    behind = Group((glory, rosette_bed), clip=_BAND.outline(-LINE / 2))
    return Group((behind, place(picture, (0, _DEVICE_Y))))


def _plaque(logo: Artwork, inks: BackInks) -> Group:
    """A wordmark between two finials, over a star in the short band's upper end."""
    _, y, x, _ = fitted(logo, _WORDMARK_ROOM).grown(0.9)
    plaque = Shield.quartered(((0, y, 90), (x - 0.6, y, 90), (x + 2.6, 0, 140)))
    shapes = (
        finials(x + 3.7, inks),
        Fill(plaque.outline(1), inks.ground),
        Stroke(plaque.outline(), LINE),
        Fill(plaque.outline(1) + plaque.outline(0.5), even_odd=True),
        logo_in(logo, inks, _WORDMARK_ROOM),
    )
    above_rosette = place(Fill(star(6.4), inks.highlight), (0, -20.7))
    return Group((place(Group(shapes), (0, _WORDMARK_Y), ink=inks.figure), above_rosette))


def back_engraving(inks: BackInks, symbol: Artwork, logo: Artwork | None) -> Group:
    """All that is inside the edging. It shows the maker's logo, or else the symbol."""
    if logo and is_wordmark(logo):
        band, device = _SHORT_BAND, _plaque(logo, inks)
    elif logo:
        band, device = _BAND, _medallion(logo_in_circle(logo, inks, _DEVICE_RADIUS), inks)
    else:
        band, device = _BAND, _medallion(in_back_inks(symbol, inks, _DEVICE_RADIUS), inks)
    scrolls = scrolls_on_back("back" if band is _BAND else "back-short", inks)
    beside_rosette = place(Fill(star(2.3), inks.highlight), (18, 0))
    return Group(
        (
            scrolls,
            _pearled(band, inks),
            both_ways((device, beside_rosette), FRAME),
            rosette(inks),
        )
    )


def edging() -> Group:
    """A thin and a thick rule with hollow corners, and a pearl in each."""
    thick = Fill(_EDGE.outline(1.05) + _EDGE.outline(0.5), even_odd=True)
    pearls = Fill(four_ways(circle((_EDGE_X + 0.4, _EDGE_Y - 0.4), 0.45)))
    return Group((Stroke(_EDGE.outline(), LINE), thick, pearls), ink=Role.ACCENT)


def panel(engraved: Shape) -> Group:
    """The back as it is with a border, and on the box."""
    return Group((edging(), engraved))


def bleeding(inks: BackInks, engraved: Shape, bleed: float) -> Group:
    """The back with no border. It has no edging: faint rays run from round it off the card.

    They are never parallel to a cut, and on a white ground they show where the card ends.
    """
    one = rectangle(Box(-LINE / 2, -_RAYS_REACH, LINE / 2, -_CLEARING.right))
    turns = (IDENTITY.turned(360 * i / _RAYS) for i in range(_RAYS // _SECTORS))
    sector = Fill(joined(one.transformed(turn) for turn in turns))
    sectors = all_round(_SECTORS, sector, bounds=sector.outline.bounds.grown(1))
    rays = Group((sectors,), ink=inks.lattice, clip=outer_edge(0, bleed))
    clearing = Fill(rectangle(_CLEARING, 1), inks.ground)
    return Group((rays, clearing, place(engraved, scale=_BORDERLESS_SCALE)))


def ground(inks: BackInks, border: float, bleed: float) -> Group:
    """A light ground has a dark frame inside a border. With none, that would betray a stray cut."""
    edge = outer_edge(border, bleed)
    if not (border and inks.is_light):
        return Group((Fill(edge, inks.ground),))
    return Group((Fill(edge, Role.GROUND), Fill(WITHIN_FRAME, inks.ground)))
