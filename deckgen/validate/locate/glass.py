"""Which of the quadrilaterals in a scan are cards, and what else lies on the glass."""

import math
from dataclasses import dataclass
from itertools import product

import numpy as np
from PIL import Image, ImageDraw

from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.surface import Mask, could_be_paper
from deckgen.validate.model.thresholds import LEAST_CARD_AREA, SMALLEST_CARD, roughly_a_card
from deckgen.validate.vision.ground import (
    SHADE_COST,
    Ground,
    estimate_ground,
    rgb,
    unlikeness,
    usual_colour,
)
from deckgen.validate.vision.lines import EdgeMap, Line, Points, page_edges, straight_lines
from deckgen.validate.vision.quads import LARGEST_LOOSE_CARD, ROUND_CORNER, LineNet, Quad, Quads
from deckgen.validate.vision.runs import Runs

_RIM = 0.5  # mm from a line at which the colour beside it is clear of its blur
_INSIDE_OUT = 35.0  # levels by which a side's outside may be less like the ground than its inside
_MOST_OF_A_LINE = 0.7
_PAST_A_RIM = (2.0, 5.5)  # mm inside a side: a card close to the edge of the glass shows at one
_BARE_SIDE = 0.3  # of a side
_SPECKS = 0.03  # of an area that dust may cover
_BARE = 14.0  # levels of unlikeness that a patch of ground stays under
_BORDER_DEPTHS = (0.6, 0.9, 1.2, 1.5)  # mm: a border shows here, where a dark frame has none
_SURROUND = (-0.8, -2.0, -4.5, -7.0)  # mm inside a side: in a narrow gap, and past any border
_OVERLAP = 1.0  # mm by which rough neighbours may overlap, since each may hold a shadow
_MOST_TRIED = 600  # quads; on a glass so crowded that more are left, only unbroken ones are tried

_CLEAR_OF_CARD = 3.0  # mm: an edge nearer than this is the card's own shadow
_GLASS_RIM = 2.5  # mm in which the scanner's own frame may show
_CLUSTER = 3.0  # mm: edges nearer than this belong to one thing
_PLAIN_STEP = 20.0  # levels across an edge that grain, dust and folds in a backing stay under
_OVER_GRAIN = 4.0  # times the usual gradient, which the fibres of backing paper stay under
_GRAIN_STRIDE = 17  # one pixel in so many is sample enough
_LEAST_OUTLINE = 20.0  # mm of such edge: a pip 7 mm across has more, a crumb less
_LEAST_LINE_WORK = 120.0  # mm of edge of any kind: lettering or a thin frame, but not a hair
_NARROWEST_THING = 1.5  # mm: a streak or the end of the lid is a single line
_MIDDLE = np.linspace(0.1, 0.9, 21)  # shares of a stretch at which it is sampled


@dataclass(frozen=True, slots=True)
class Glass:
    """What lies on a scanner's glass. A card's quad is right to a millimetre or two."""

    edges: EdgeMap
    ground: Ground
    long_lines: list[Line]  # longer than any card: the end of the lid, or a ruling on the backing
    cards: list[Quad]


def read_glass(edges: EdgeMap) -> Glass:
    """Take the largest quads that are single things and do not overlap."""
    lines = straight_lines(edges)
    long = [line for line in lines if line.end - line.start > LARGEST_LOOSE_CARD[1]]
    ruling = {id(line) for line in long if _crosses_the_glass(line, edges.page)}
    net = LineNet([line for line in lines if id(line) not in ruling], page_edges(edges.page))
    quads = net.quads()
    ground = _ground_round(_outermost(quads[quads.spanned]), edges)
    playing_cards = quads[np.array([roughly_a_card(size) for size in quads.sizes.tolist()], bool)]
    quads = quads[quads.lying_to(np.array([_card_side(k, edges, ground) for k in net.lines]))]
    cards: list[Quad] = []
    for tried in range(2 * _MOST_TRIED):
        if tried == _MOST_TRIED:
            quads = quads[quads.spanned]
        if not quads:
            break
        quad, quads = quads.first(), quads[1:]
        if gap := _gap_across(quad, net, edges, ground):
            # Nested frames make thousands of quads across one gap, so all go at once.
            parted = net.broken_by(*gap, _RIM / 2)[quads.sides].sum(axis=1) >= 2
            for offset in (ROUND_CORNER, -ROUND_CORNER):
                for point in _points_along(*gap, offset)[[5, -6]]:
                    parted[parted] = quads[parted].containing(point)
            quads = quads[~parted]
        elif not _is_bare_glass(quad, edges, ground) and not _holds_two_cards(quad, playing_cards):
            cards.append(quad)
            quads = quads[~quads.overlapping(quad.rect.grown(-_OVERLAP))]
    return Glass(edges, ground, long, cards)


def overlap(one: Rect, other: Rect, depth: float = _OVERLAP) -> bool:
    """Whether two rectangles overlap by more than `depth`, by the separating axis test."""
    for base, turned in ((one, other), (other, one)):
        box = turned.seen_at(base.angle)
        x, y = base.local(box.x, box.y)
        if abs(x - base.width / 2) > (base.width + box.width) / 2 - depth:
            return False
        if abs(y - base.height / 2) > (base.height + box.height) / 2 - depth:
            return False
    return True


def _crosses_the_glass(line: Line, page: Rect) -> bool:
    return not any(page.grown(-_GLASS_RIM).contains(end.real, end.imag) for end in line.ends)


def _ground_round(quads: list[Quad], edges: EdgeMap) -> Ground:
    """What lies just outside shapes is the ground, even if the backing does not reach the rim."""
    rim = ~_painted(edges, [edges.page.grown(-_GLASS_RIM)])
    beside = np.array(
        [
            _points_along(*quad.ends(number), offset)
            for quad in quads
            for number, side in enumerate(quad.sides)
            if not side.is_page_edge
            for offset in _SURROUND
        ],
        complex,
    ).ravel()
    beside = beside[edges.on_page(beside)]
    usual = usual_colour(edges, edges.colours(beside), edges.pixels[rim][::_GRAIN_STRIDE])
    covered = [quad.rect.grown(_OVERLAP) for quad in quads if quad.page_edges < 2]
    return estimate_ground(edges, ~_painted(edges, covered), usual)


def _outermost(quads: Quads) -> list[Quad]:
    """Those that lie in no larger one."""
    kept = []
    while quads:
        kept.append(quads.first())
        quads = quads[1:][~quads[1:].within(kept[-1].rect.grown(_CLEAR_OF_CARD))]
    return kept


def _painted(edges: EdgeMap, rects: list[Rect]) -> Mask:
    image = Image.new("1", edges.index.shape[::-1])
    pen = ImageDraw.Draw(image)
    for rect in rects:
        pen.polygon([(x / edges.pixel, y / edges.pixel) for x, y in rect.corners()], 1)
    return np.asarray(image)


def _points_along(start: complex, end: complex, offset: float = 0.0) -> Points:
    """Points along the middle of a stretch, `offset` mm to its right."""
    shares = _MIDDLE + 1j * offset / abs(end - start)
    return np.asarray(start + (end - start) * shares)


def _card_side(line: Line, edges: EdgeMap, ground: Ground) -> int:
    """1 if a line has the ground on its left and something else on its right, -1 if the reverse.

    A quad that has such a line the wrong way round has borrowed it from a neighbour.
    """
    if line.is_page_edge:
        return 0
    points = _points_along(*line.ends) + 1j * line.direction * np.array([[_RIM], [-_RIM]])
    right, left = unlikeness(edges.colours(points), ground.at(points))
    for sign in (1, -1):
        if np.mean(sign * (right - left) > _INSIDE_OUT) > _MOST_OF_A_LINE:
            return sign
    return 0


def _is_bare_glass(quad: Quad, edges: EdgeMap, ground: Ground) -> bool:
    """Whether a quad reaches the edge of the scan only by taking in bare ground."""
    if not quad.page_edges:
        return False
    if not could_be_paper(rgb(ground.usual)):
        for number in range(4):
            points = np.array([_points_along(*quad.ends(number), depth) for depth in _PAST_A_RIM])
            bare = unlikeness(edges.colours(points), ground.at(points)).max(axis=0) < _BARE
            if bare.mean() > _BARE_SIDE:
                return True
    across, down = np.meshgrid(*2 * [np.linspace(0.02, 0.98, 25)])
    a, b, _, d = quad.corners
    points = (a + (b - a) * across + (d - a) * down).ravel()
    return bool(np.mean(unlikeness(edges.colours(points), ground.at(points)) > _BARE) < _SPECKS)


def _gap_across(
    quad: Quad, net: LineNet, edges: EdgeMap, ground: Ground
) -> tuple[complex, complex] | None:
    """The ends of a band of bare ground that crosses the quad, as it does between two cards."""
    pale = could_be_paper(rgb(ground.usual))
    for first in (0, 1):
        rails = quad.sides[first], quad.sides[first + 2]
        low, high = sorted(rails[0].along(corner) for corner in quad.ends(first))
        for rung, offset in product(net.rungs(*rails), (_RIM, -_RIM, 3 * _RIM, -3 * _RIM)):
            start, end = (rail.crossing(rung) for rail in rails)
            shift = 1j * offset * (end - start) / abs(end - start)
            at = rails[0].along(start + shift)
            inset = min(at - low, high - at)
            rung_inset = min(abs(rails[0].along(start) - limit) for limit in (low, high))
            # In a corner the sides break off anyway, so there the card must end at the rung.
            if inset < _OVERLAP or rung_inset < inset < ROUND_CORNER:
                continue
            band = start + shift, end + shift
            breaks = sum(map(_broken, rails, band))
            # White paper is as bare as a white lid. Near an end that does no harm: a quad that
            # loses a border to this test gets it back when its sides are looked at closely.
            if pale and breaks < 2 and inset > ROUND_CORNER:
                continue
            # A shadow can carry one side on across a gap, but then the gap must be plainly bare.
            if breaks and _is_gap(band, shift, breaks == 2, edges, ground):
                return band
    return None


def _broken(line: Line, point: complex) -> bool:
    at = line.along(point)
    return line.is_page_edge or not line.seen_between(at - _RIM / 2, at + _RIM / 2).any()


def _is_gap(
    band: tuple[complex, complex], shift: complex, shaded: bool, edges: EdgeMap, ground: Ground
) -> bool:
    """Whether a band is bare from end to end, and barer than what lies across its rung.

    It may lie in deep shadow if `shaded`, and its ends always may.
    """
    start, end = band
    middle = _points_along(start, end)
    inwards = np.array(_BORDER_DEPTHS) * (end - start) / abs(end - start)
    points = np.concatenate([middle, middle - 2 * shift, start + inwards, end - inwards])
    unlike = unlikeness(edges.colours(points), ground.at(points))
    here, across = np.sort(unlike[: 2 * len(middle)].reshape(2, -1))[:, len(middle) // 2]
    in_shadow = _BARE + SHADE_COST * ground.usual.max()
    bare = here < min(in_shadow if shaded else _BARE, across)
    return bool(bare and unlike[2 * len(middle) :].max() < in_shadow)


def _holds_two_cards(quad: Quad, playing_cards: Quads) -> bool:
    """Whether a large quad is two playing cards that touch, or two cells of a grid."""
    if quad.rect.area <= 2 * LEAST_CARD_AREA:
        return False
    held = playing_cards[playing_cards.within(quad.rect.grown(_OVERLAP))]
    return bool(held) and not held.overlapping(held[-1:].first().rect.grown(-_OVERLAP)).all()


def leftovers(glass: Glass, taken: list[Rect]) -> list[Rect]:
    """A box round each thing outside `taken` that could be part of a card."""
    edges = glass.edges
    free = ~_painted(edges, [rect.grown(_CLEAR_OF_CARD) for rect in taken])
    free &= _painted(edges, [edges.page.grown(-_GLASS_RIM)])
    if not free.any():
        return []
    # The plainer part of what is left is the ground, however much of it a lost card covers.
    grain = float(np.percentile(edges.grain[free][::_GRAIN_STRIDE], 25))
    least = max(_PLAIN_STEP, 3 * _OVER_GRAIN * grain)
    cells = edges.cells(edges.points)
    chosen = free[cells] & (edges.strengths > least / 3)  # a step is spread over three pixels
    chosen &= edges.strengths > _OVER_GRAIN * np.minimum(edges.grain[cells], 3 * grain)
    for line in glass.long_lines:
        chosen &= np.abs(((edges.points - line.origin) / line.direction).imag) > _GLASS_RIM
    points, across = edges.points[chosen], edges.normals[chosen] * 1.5 * _RIM
    lasting = np.abs(edges.colours(points + across) - edges.colours(points - across)).max(axis=1)
    row, column = (points.imag // _CLUSTER).astype(int), (points.real // _CLUSTER).astype(int)
    shape = math.ceil(edges.page.height / _CLUSTER) + 2, math.ceil(edges.page.width / _CLUSTER) + 2
    near = np.zeros(shape, bool)
    for down, right in ((0, 0), (0, 1), (1, 0), (1, 1)):
        near[row + down, column + right] = True
    boxes = []
    for cluster in Runs.of(near).components(2):
        members = cluster.paint()[row, column]
        outline = np.count_nonzero(lasting[members] > least) * edges.pixel
        if outline >= _LEAST_OUTLINE or np.count_nonzero(members) * edges.pixel >= _LEAST_LINE_WORK:
            x, y = points[members].real, points[members].imag
            if np.sqrt(np.linalg.eigvalsh(np.cov(x, y)).clip(0))[0] > _NARROWEST_THING / 2:
                boxes.append(Rect.between(x.min(), y.min(), x.max(), y.max()))
    return _gathered(boxes)


def _gathered(boxes: list[Rect]) -> list[Rect]:
    """Boxes as one where they are near, or would fit on one card: they may be its art."""
    gathered: list[Rect] = []
    while boxes:
        box, boxes = boxes[0], boxes[1:]
        near = [other for other in gathered if _together(box, other)][:1]
        if near:
            gathered = [other for other in gathered if other not in near]
            boxes.append(bounding([box, *near]))
        else:
            gathered.append(box)
    return gathered


def _together(one: Rect, other: Rect) -> bool:
    short, long = bounding([one, other]).size
    return overlap(one, other, -SMALLEST_CARD / 2) or (short < FRAME_WIDTH and long < FRAME_HEIGHT)


def bounding(rects: list[Rect]) -> Rect:
    xs, ys = zip(*(corner for rect in rects for corner in rect.corners()), strict=True)
    return Rect.between(min(xs), min(ys), max(xs), max(ys))
