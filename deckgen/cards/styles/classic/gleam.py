"""The faint rays that fill a number card's window, and break off round each symbol."""

import math
from cmath import phase, rect
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import cycle, pairwise

from deckgen.artwork.model import Artwork
from deckgen.cards.ornaments import in_each_quarter
from deckgen.cards.pips import edge_points
from deckgen.cards.styles.classic.border import FINE
from deckgen.cards.styles.classic.glory import ray_ends
from deckgen.drawing.figures import joined, polygon
from deckgen.drawing.geometry import polar
from deckgen.drawing.outline import Outline
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group

Span = tuple[float, float]  # along a ray, in mm from the card's centre

_QUARTER = 24  # steps from the ray that points up to the one that points right
_STEP = math.tau / 4 / _QUARTER
_BEARINGS = tuple(math.degrees(number * _STEP) for number in range(_QUARTER + 1))
# In mm. Rays that all began together would leave a disc, which looks like a missing symbol.
_STARTS = (0.8, 8.6, 4.6, 7.0, 2.2, 7.0, 4.6, 8.6)
_POINT = 0.7  # the length of a ray's point
_SHORTEST = 1.8  # less would be a speck
_HALO = 0.7  # kept bare round a symbol

_SECTORS = 48  # corners of a halo
_SECTOR = math.tau / _SECTORS


@lru_cache(maxsize=8)
def _rim(cut: Artwork) -> list[float]:
    """How far a picture reaches from its middle in each sector, or in either of its neighbours."""
    outwards = sorted(edge_points(cut), key=abs)
    farthest = {round(phase(point) / _SECTOR) % _SECTORS: abs(point) for point in outwards}
    return [
        max(farthest.get((sector + step) % _SECTORS, 0) for step in (-1, 0, 1))
        for sector in range(_SECTORS)
    ]


def _halo(pip: Group, symbol: Artwork) -> list[complex]:
    """A polygon round a placed symbol. A corner's phase is its compass bearing on the card."""
    cut = symbol.small if symbol.small and pip.children[0] is not symbol.stamp else symbol
    across, _, _, down, x, y = pip.transform
    margin = _HALO / abs(across)
    corners = (rect(reach + margin, sector * _SECTOR) for sector, reach in enumerate(_rim(cut)))
    return [complex(-y - down * each.imag, x + across * each.real) for each in corners]


def _crossings(halo: list[complex]) -> Iterator[tuple[int, Span]]:
    """Each ray that meets a polygon, by the number of its image in the top right quarter."""
    distances = defaultdict(list)
    for a, b in pairwise((halo[-1], *halo)):
        first, last = sorted((phase(a), phase(a) + phase(b / a)))
        for number in range(math.ceil(first / _STEP), math.ceil(last / _STEP)):
            turn = rect(1, -number * _STEP)
            near, side = a * turn, (b - a) * turn
            distances[number % (4 * _QUARTER)].append(near.real - near.imag * side.real / side.imag)
    for number, each in distances.items():
        starts_inside = len(each) % 2
        image = abs((number + _QUARTER) % (2 * _QUARTER) - _QUARTER)
        yield image, (0 if starts_inside else min(each), max(each))


def _pieces(bearing: float, start: float, end: float, hidden: Iterable[Span]) -> Iterator[Outline]:
    """What is left of one ray, pointed at each end but the one that meets the window."""
    (x, y), half = polar(1, bearing), FINE / 2
    for enters, leaves in (*sorted(hidden), (math.inf, math.inf)):
        if (stop := min(enters, end)) - start >= _SHORTEST:
            head, foot = stop if stop == end else stop - _POINT, start + _POINT
            corners = (
                (start, 0),
                (foot, half),
                (head, half),
                (stop, 0),
                (head, -half),
                (foot, -half),
            )
            yield polygon(*((x * far - y * side, y * far + x * side) for far, side in corners))
        start = max(start, leaves)


def gleam(window: Outline, pips: Group, symbol: Artwork) -> Group:
    """Rays from the origin to a window that is symmetric in both axes, clear of `pips.pips`."""
    hidden: list[list[Span]] = [[] for _ in _BEARINGS]
    for pip in pips.children:
        assert isinstance(pip, Group)
        for number, span in _crossings(_halo(pip, symbol)):
            hidden[number].append(span)
    rays = map(_pieces, _BEARINGS, cycle(_STARTS), ray_ends(window, _BEARINGS), hidden)
    return in_each_quarter(Fill(joined(map(joined, rays)), Role.ACCENT_LIGHT))
