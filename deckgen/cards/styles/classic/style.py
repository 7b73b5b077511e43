"""The classic style's parts, put together."""

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import ON_DARK, ON_LIGHT, BackInks
from deckgen.cards.card_style import CardStyle, IndexLayout
from deckgen.cards.ornaments import star
from deckgen.cards.styles.classic import box_ornament
from deckgen.cards.styles.classic.ace import ace
from deckgen.cards.styles.classic.back import FIELD, back_engraving, bleeding, edging, ground, panel
from deckgen.cards.styles.classic.border import (
    BORDERLESS_SCALE,
    CLEAR_AREA,
    face_ground,
    keyline,
    rules,
)
from deckgen.cards.styles.classic.cartouche import cartouches
from deckgen.cards.styles.classic.index import Index, tabs
from deckgen.cards.styles.classic.windows import ornament, symbols_among_rays
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, place
from deckgen.game.deck import Card, Colour

_INDEX_CORNER = (-19.5, -20)  # short of the nearest symbol


class ClassicStyle(CardStyle):
    def face(self, card: Card, bleed: float) -> tuple[Shape, ...]:
        colour, rank = card.colour, card.rank
        border, scale = self.design.border, self._scale
        index = (
            self.stamp(colour, lambda: self._index.marks(colour)),
            self.stamp(("numerals", rank), lambda: self._index.numerals(rank)),
        )
        engraving: tuple[Shape, ...] = (
            self.stamp("tabs", tabs),
            ornament(rank, colour) if rank > 1 else ace(self._emblem(colour), colour),
            self.stamp("cartouches", lambda: cartouches(self.design.script)),
            *index,
        )
        ground = self.stamp("ground", lambda: face_ground(border, bleed), bleed)
        shapes = (place(ground, ink=Role.dark_suit(colour)), place(Group(engraving), scale=scale))
        if rank == 1:
            return shapes
        symbol = self.design.symbol
        return *shapes, *self.shaded(card, lambda: symbols_among_rays(rank, symbol, scale))

    def back(self, bleed: float) -> tuple[Shape, ...]:
        inks, border = self.back_inks, self.design.border
        drawn = self.box_back() if border else bleeding(inks, self._engraving, bleed)
        return ground(inks, border, bleed), drawn

    def back_surround(self, bleed: float) -> tuple[Shape, ...]:
        plain = ground(self.back_inks, self.design.border, bleed)
        return (plain, edging()) if self.design.border else (plain,)

    @property
    def back_field(self) -> Box:
        return FIELD

    def frame(self, bleed: float) -> tuple[Shape, ...]:
        return self._rules(bleed), place(keyline(), scale=self._scale)

    @property
    def clear_area(self) -> Box:
        return CLEAR_AREA

    @property
    def index(self) -> IndexLayout:
        reduced = IDENTITY.scaled(self._scale)
        return IndexLayout(
            rectangle(self._index.numeral_box).transformed(reduced).bounds,
            reduced.apply(self._index.mark_centre),
            reduced.apply(_INDEX_CORNER),
        )

    @property
    def back_inks(self) -> BackInks:
        return ON_LIGHT if self.design.has_light_back else ON_DARK

    def box_back(self) -> Shape:
        return panel(self._engraving)

    def box_border(self, notch: Point, radius: float) -> Shape:
        return box_ornament.border(notch, radius, self.back_inks)

    def box_motif(self) -> Shape:
        return box_ornament.motif(self.back_inks)

    def box_flourishes(self, start: Point, reach: float) -> Shape:
        return box_ornament.flourishes(start, reach, self.back_inks)

    def box_spacer(self, size: float) -> Shape:
        return Fill(star(size), self.back_inks.weave)

    @property
    def _scale(self) -> float:
        return 1 if self.design.border else BORDERLESS_SCALE

    @property
    def _index(self) -> Index:
        return Index(self.design.script, self.design.learner, self.design.border)

    def _rules(self, bleed: float) -> Stamp:
        return self.stamp("rules", lambda: rules(self.design.border, bleed), bleed)

    @property
    def _engraving(self) -> Stamp:
        symbol, logo = self.design.symbol, self.design.logo
        return self.stamp("back", lambda: back_engraving(self.back_inks, symbol, logo))

    def _emblem(self, colour: Colour) -> Artwork:
        return self.design.emblems[list(Colour).index(colour)]
