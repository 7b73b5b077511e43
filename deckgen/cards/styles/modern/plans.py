"""Where the fans spread, and where the symbols stand between them. All is in mm."""

from typing import NamedTuple

from deckgen.cards.styles.modern.fan import Fan, Finish, Rib
from deckgen.drawing.geometry import Point

SIDE_JEWEL = 25.9  # its x


def _ribs(*ribs: tuple[Point, Point, float, float]) -> tuple[Rib, ...]:
    """In the top right quarter, with y measured upwards: each one's root, tip, bow and width."""
    return tuple(
        Rib(complex(*root).conjugate(), complex(*tip).conjugate(), bow, width)
        for root, tip, bow, width in ribs
    )


# At each side of a number card, shorter as its symbols take more room.
LONG = Fan(
    _ribs(
        ((26.6, 8.6), (14.8, 28.4), 0.9, 3.4),
        ((27.1, 5.2), (14.6, 22.2), 1.4, 3.5),
        ((27.2, 2.8), (15.0, 16.4), 1.5, 3.5),
        ((27.0, 1.2), (15.6, 11.0), 1.1, 3.4),
        ((26.6, 0.5), (16.4, 6.2), 0.6, 3.2),
        ((26.0, 0.2), (17.0, 1.8), 0.1, 2.9),
    ),
    ((1, Finish.ENAMEL), (0.78, Finish.GILT), (0.5, Finish.IVORY)),
    complex(SIDE_JEWEL),
)
MIDDLING = Fan(
    _ribs(
        ((27.3, 3.8), (20.4, 20.0), 1.1, 2.9),
        ((27.2, 2.0), (19.6, 14.8), 0.9, 3.0),
        ((27.0, 0.9), (19.3, 9.9), 0.7, 3.0),
        ((26.6, 0.3), (19.0, 5.6), 0.4, 2.9),
        ((26.0, 0.2), (18.9, 1.7), 0.1, 2.7),
    ),
    ((1, Finish.ENAMEL), (0.76, Finish.GILT), (0.5, Finish.IVORY)),
    complex(SIDE_JEWEL),
)
SHORT = Fan(
    _ribs(
        ((27.2, 2.0), (23.6, 15.0), 0.6, 2.7),
        ((27.0, 0.8), (21.8, 10.2), 0.6, 2.8),
        ((26.6, 0.3), (20.8, 5.8), 0.4, 2.8),
        ((26.0, 0.2), (20.2, 1.7), 0.1, 2.6),
    ),
    ((1, Finish.ENAMEL), (0.78, Finish.GILT)),
    complex(SIDE_JEWEL),
)
# The wing beside the name.
QUILLS = _ribs(
    ((5.6, 41.4), (9.0, 37.6), 0.3, 1.8),
    ((6.6, 42.0), (11.8, 37.8), 0.5, 1.9),
    ((7.8, 42.5), (14.5, 38.5), 0.6, 1.9),
    ((9.0, 42.8), (17.0, 39.6), 0.6, 1.9),
    ((10.0, 42.8), (19.2, 41.3), 0.5, 1.7),
)
(ARM,) = _ribs(((7.6, 42.4), (20.4, 43.1), -0.05, 2.0))
# Above and below an ace's ring.
CREST = Fan(
    _ribs(
        ((5.0, 27.4), (17.4, 24.6), -1.0, 3.0),
        ((3.6, 27.6), (17.6, 28.2), -0.9, 3.3),
        ((2.4, 27.8), (17.3, 31.9), -0.8, 3.4),
        ((1.6, 28.0), (15.4, 35.5), -0.6, 3.4),
        ((1.0, 28.0), (10.9, 36.6), -0.4, 3.4),
        ((0.6, 28.0), (6.5, 37.8), -0.3, 3.4),
        ((0.3, 28.0), (2.0, 38.6), -0.1, 3.3),
    ),
    ((1, Finish.ENAMEL), (0.8, Finish.GILT), (0.58, Finish.IVORY)),
    -28j,
)


class Plan(NamedTuple):
    """One quarter of a number card, from its middle. The others are its reflections."""

    largest: float  # the most that a symbol may measure, which leaves some air round it
    centres: tuple[Point, ...]
    fan: Fan


PLANS = {
    2: Plan(24, ((0, 17.4),), LONG),
    3: Plan(19, ((0, 0), (0, 23.4)), LONG),
    4: Plan(16.5, ((8.6, 17.2),), MIDDLING),
    5: Plan(15.6, ((0, 0), (8.2, 20)), MIDDLING),
    6: Plan(15.1, ((8.4, 0), (8.4, 22.6)), MIDDLING),
    7: Plan(14.1, ((0, 0), (0, 27.4), (11.9, 13.7)), SHORT),
    8: Plan(13.2, ((8.4, 26.6), (0, 13.3), (9.2, 0)), SHORT),
    9: Plan(12.5, ((0, 0), (7.8, 27), (12.1, 10.1)), SHORT),
    10: Plan(12.1, ((0, 9.1), (0, 27.3), (11.9, 0), (11.9, 17.6)), SHORT),
    11: Plan(12.1, ((0, 0), (0, 15.6), (8.6, 27.8), (12.4, 9.4)), SHORT),
    12: Plan(12.1, ((7.1, 0), (0, 14), (13.8, 14), (7.1, 28)), SHORT),
}
