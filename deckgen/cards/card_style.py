"""What a style draws, and all that the box and the printed matter may know of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from importlib import import_module
from typing import NamedTuple

from deckgen.cards.back_inks import BackInks
from deckgen.cards.design import Design
from deckgen.cards.frame import card_stamp, outer_edge
from deckgen.cards.ornaments import HAIRLINE
from deckgen.cards.pips import shades
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, place
from deckgen.game.deck import Card


class IndexLayout(NamedTuple):
    """Where the top left index lies on a face, for the booklet to point at."""

    numeral: Box
    mark: Point  # the centre of the colour's mark
    corner: Point  # the bottom right of a cutting that shows the whole index, about 14 × 27 mm


class CardStyle(ABC):
    """One way of drawing one design.

    Shapes name roles, never inks. Their origin is the centre of the card or of the box's panel.
    Faces, backs and frames ink out to `frame.outer_edge(design.border, bleed)`.
    """

    def __init__(self, design: Design) -> None:
        self.design = design
        self._stamps: dict[Hashable, Stamp] = {}

    def stamp(self, name: Hashable, compose: Callable[[], Shape], bleed: float = 0.0) -> Stamp:
        """A part that cards share, composed once for each name and bleed, and stored once."""
        bleed = 0.0 if self.design.border else bleed
        if (name, bleed) not in self._stamps:
            self._stamps[name, bleed] = card_stamp((compose(),), bleed)
        return self._stamps[name, bleed]

    def shaded(self, card: Card, compose: Callable[[], Group]) -> tuple[Shape, Shape]:
        """A number card's symbols and the shade over them, composed once for all three colours."""
        symbols = self.stamp(("pips", card.rank), compose)
        shade = self.stamp(
            ("shades", card.rank), lambda: shades(Group(symbols.children), self.design.symbol)
        )
        return symbols, place(shade, ink=Role.dark_suit(card.colour))

    @abstractmethod
    def face(self, card: Card, bleed: float) -> tuple[Shape, ...]:
        """A whole face. Shapes with no ink take the card's colour."""

    @abstractmethod
    def back(self, bleed: float) -> tuple[Shape, ...]:
        """The back that `design.back` asks for, the same when turned.

        It shows `design.logo`, if there is one, both ways up: see `cards.logo`.
        """

    def back_surround(self, bleed: float) -> tuple[Shape, ...]:
        """The back's ground and edging alone, the same when turned, for a maker's motif."""
        ground = Fill(outer_edge(self.design.border, bleed), self.back_inks.ground)
        if self.back_inks.is_light:
            return ground, Group(self.frame(bleed), ink=Role.GROUND)
        return ground, Stroke(rectangle(self.clear_area), 0.3, Role.ACCENT)

    @property
    def back_field(self) -> Box:
        """Where `back_surround` shows nothing but `back_inks.ground`: 44 × 72 mm or more."""
        return self.clear_area.grown(-2)

    @abstractmethod
    def frame(self, bleed: float) -> tuple[Shape, ...]:
        """An empty frame, for a reference card. Shapes with no ink take the ground's."""

    @property
    @abstractmethod
    def clear_area(self) -> Box:
        """What `frame` leaves bare. A reference card's text needs about 50 × 80 mm."""

    @property
    @abstractmethod
    def index(self) -> IndexLayout:
        """Where `face` puts the index."""

    @property
    @abstractmethod
    def back_inks(self) -> BackInks:
        """The roles of the back, box and covers: on GROUND_LIGHT if `design.has_light_back`."""

    @abstractmethod
    def box_back(self) -> Shape:
        """The box's back panel, within 60 × 90 mm. The box lays the ground under every panel."""

    @abstractmethod
    def box_border(self, notch: Point, radius: float) -> Shape:
        """The line round the box's front, clear of the thumb notch with that centre and radius."""

    @abstractmethod
    def box_motif(self) -> Shape:
        """What lies behind the fan of aces on the box's front, up to 47 mm across."""

    @abstractmethod
    def box_flourishes(self, start: Point, reach: float) -> Shape:
        """Ornament on both sides of a centred word: on the right, from `start` to x = `reach`."""

    @abstractmethod
    def box_spacer(self, size: float) -> Shape:
        """A small ornament, `size` across, above and below the name on the box's sides."""

    def box_front(self) -> Shape | None:
        """The front's own title and picture, above y = 31, in place of the name and the aces."""
        return None

    def box_side(self, panel: Box) -> Shape | None:
        """A side's own design, in place of the name between two symbols."""
        return None

    def box_keyline(self, room: Box) -> Shape:
        """The line round the box's sides, lid and base."""
        return Stroke(rectangle(room), HAIRLINE, Role.ACCENT)

    def cover_motif(self) -> Shape | None:
        """What lies behind the aces on the booklet's cover, up to 102 mm across, if not rays."""
        return None


def style_of(design: Design) -> CardStyle:
    """The style that the design names. Only its own package is loaded."""
    style: type[CardStyle] = import_module(f"deckgen.cards.styles.{design.style}").STYLE
    return style(design)
