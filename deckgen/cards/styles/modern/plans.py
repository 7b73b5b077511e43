"""Where the fans spread, and where the symbols stand between them. All is in mm."""

from typing import NamedTuple

from deckgen.cards.styles.modern.blade import Rib
from deckgen.cards.styles.modern.fan import Fan, Finish
from deckgen.drawing.geometry import Point

SIDE_JEWEL = 24.75  # its x


def _ribs(*ribs: tuple[Point, Point, float, float]) -> tuple[Rib, ...]:
    """In the top right quarter, with y measured upwards: each one's root, tip, bow and width."""
    return tuple(
        Rib(complex(*root).conjugate(), complex(*tip).conjugate(), bow, width)
        for root, tip, bow, width in ribs
    )


# At each side of a number card, slimmer as its symbols take more room.
BROAD = Fan(
    _ribs(
        ((26.0, 1.2), (19.4, 21.4), 2.15, 3.0),
        ((25.5, 0.8), (17.7, 16.0), 1.5, 3.1),
        ((25.3, 0.4), (17.3, 10.9), 1.1, 3.1),
        ((25.0, 0.2), (17.3, 6.1), 0.6, 3.0),
        ((24.8, 0.1), (17.5, 1.8), 0.1, 2.8),
    ),
    ((1, Finish.TIPPED), (0.76, Finish.GILT), (0.47, Finish.IVORY)),
)
MIDDLING = Fan(
    _ribs(
        ((25.6, 1.2), (20.9, 19.6), 1.7, 2.6),
        ((25.25, 0.8), (20.2, 14.2), 1.05, 2.7),
        ((25.2, 0.4), (19.7, 9.6), 0.8, 2.7),
        ((25.0, 0.2), (19.4, 5.4), 0.5, 2.6),
        ((24.8, 0.1), (19.2, 1.6), 0.1, 2.4),
    ),
    ((1, Finish.TIPPED), (0.73, Finish.GILT)),
)
SLIM = Fan(
    _ribs(
        ((26.2, 1.2), (21.4, 19.8), 1.35, 2.2),
        ((24.95, 0.8), (22.75, 13.6), 0.85, 2.3),
        ((25.2, 0.4), (21.4, 9.1), 0.7, 2.5),
        ((25.0, 0.2), (20.5, 5.2), 0.4, 2.5),
        ((24.8, 0.1), (20.0, 1.6), 0.1, 2.4),
    ),
    ((1, Finish.TIPPED), (0.72, Finish.GILT)),
)
# The wing beside the name.
QUILLS = _ribs(
    ((6.4, 41.2), (10.6, 37.7), 0.3, 1.8),
    ((7.0, 41.6), (13.0, 38.3), 0.5, 1.8),
    ((7.6, 41.7), (15.1, 39.3), 0.5, 1.8),
    ((8.0, 41.5), (16.9, 40.7), 0.2, 1.6),
)
# Above and below an ace's ring.
CREST = Fan(
    _ribs(
        ((4.55, 27.2), (16.9, 24.6), -0.9, 3.0),
        ((3.65, 27.85), (17.2, 28.2), -1.05, 3.3),
        ((3.0, 27.7), (16.9, 31.7), -0.8, 3.4),
        ((1.6, 28.0), (15.0, 35.0), -0.6, 3.4),
        ((1.0, 28.0), (10.7, 36.2), -0.4, 3.4),
        ((0.6, 28.0), (6.4, 37.0), -0.3, 3.4),
        ((0.3, 28.0), (2.0, 37.4), -0.1, 3.3),
    ),
    ((1, Finish.ENAMEL), (0.8, Finish.GILT), (0.6, Finish.IVORY)),
)


class Plan(NamedTuple):
    """One quarter of a number card, from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure
    centres: tuple[Point, ...]
    fan: Fan


PLANS = {
    2: Plan(23.2, ((0, 17.4),), BROAD),
    3: Plan(18.8, ((0, 0), (0, 23.4)), BROAD),
    4: Plan(16.4, ((0, 22.4), (9.3, 0)), MIDDLING),
    5: Plan(16.2, ((0, 0), (8.45, 20.2)), MIDDLING),
    6: Plan(16.15, ((0, 27.2), (9.5, 9.6)), MIDDLING),
    7: Plan(14.05, ((0, 0), (0, 27.6), (11.4, 13.6)), SLIM),
    8: Plan(13.05, ((8.5, 27.8), (0, 13.9), (9.6, 0)), MIDDLING),
    9: Plan(12.55, ((0, 0), (8, 28.3), (11.9, 12.3)), SLIM),
    10: Plan(12.1, ((0, 8.9), (0, 28.2), (12.1, 0), (11.7, 17.5)), SLIM),
    11: Plan(12.05, ((0, 0), (0, 16.2), (8.8, 28.4), (12.7, 9.6)), SLIM),
    12: Plan(12.05, ((7, 0), (0, 14.2), (13.33, 14.2), (7, 28.4)), SLIM),
}
