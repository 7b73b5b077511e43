"""The modern style's parts, put together."""

from deckgen.cards.back_inks import ON_DARK, ON_LIGHT, BackInks
from deckgen.cards.card_style import CardStyle, IndexLayout
from deckgen.cards.design import BackStyle
from deckgen.cards.frame import CORNER_RADIUS, FRAME, outer_edge
from deckgen.cards.ornaments import star
from deckgen.cards.styles.modern import box, face
from deckgen.cards.styles.modern.back import Figure, edging
from deckgen.cards.styles.modern.index import Index
from deckgen.cards.styles.modern.layout import emblem, symbols
from deckgen.cards.styles.modern.plans import PLANS
from deckgen.cards.styles.modern.sky import starred_rules
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import IDENTITY, Box, Point
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Shape, place
from deckgen.game.deck import Card, Colour

_LINE = 0.45  # mm: fine, but wide enough to measure on a scan
_BAND = 3.0  # mm: with no border, a cut 1.5 mm out leaves ink on every side
_BAND_RADIUS = 2.0
_BORDERLESS_SCALE = 0.925  # brings all that is on a face inside the band

# The scales of the back's figure.
_ON_BOX = 0.96
_BORDERLESS_BACK = 0.825  # far from the cut, so that a drift is lost

_ON_WASH = ON_LIGHT._replace(ground=Role.ACCENT_PALE)  # as the faces are
_MOTIF_FIELD = Box.centred(50, 72)

_DRAWN_BORDER = 1.5  # mm: in this border a face is at full size
_INDEX_START = (27.5, 42.5)  # mm from the middle to 4 mm inside that border's cut
_INDEX_CORNER = (-18.6, -21.0)


class ModernStyle(CardStyle):
    def face(self, card: Card, bleed: float) -> tuple[Shape, ...]:
        colour, rank, design = card.colour, card.rank, self.design
        parts: list[Shape] = [
            self.stamp("wash", lambda: face.wash(self._opening)),
            self._field(colour, rank),
            self.stamp(colour, lambda: self._index.marks(colour)),
            self.stamp(("numerals", rank), lambda: self._index.numerals(rank)),
        ]
        if rank == 1:
            picture = design.emblems[list(Colour).index(colour)]
            parts.append(Group((picture.in_suit(colour),), emblem(picture).transform))
            return place(Group(tuple(parts)), scale=self._scale), *self.frame(bleed)
        pips = self.shaded(card, lambda: symbols(rank, design.symbol, self._scale))
        return place(Group(tuple(parts)), scale=self._scale), *self.frame(bleed), *pips

    def back(self, bleed: float) -> tuple[Shape, ...]:
        """Pale, in a frame. With no border it is dark and has no frame.

        Ink must then reach the cut, and a band round a pale back would show which way it strayed.
        """
        edge = outer_edge(self.design.border, bleed)
        if not self.design.border and not self.design.has_light_back:
            return Fill(edge, ON_DARK.ground), self._figure(ON_DARK, framed=False)
        inks = ON_LIGHT if self.design.has_light_back else _ON_WASH
        figure = self._figure(inks, framed=bool(self.design.border))
        return Fill(edge, inks.ground), figure, Group(self.frame(bleed), ink=Role.GROUND)

    def back_surround(self, bleed: float) -> tuple[Shape, ...]:
        inks = self.back_inks
        frame = self.frame(bleed) if inks.is_light else ()
        ground = Fill(outer_edge(self.design.border, bleed), inks.ground)
        return ground, Group(frame, ink=Role.GROUND), edging()

    @property
    def back_field(self) -> Box:
        return _MOTIF_FIELD

    def frame(self, bleed: float) -> tuple[Shape, ...]:
        def compose() -> Shape:
            border = self.design.border
            width, radius = (_LINE, CORNER_RADIUS - _LINE) if border else (_BAND, _BAND_RADIUS)
            opening = rectangle(FRAME.grown(-width), radius)
            return Fill(outer_edge(border, bleed) + opening, even_odd=True)

        return (self.stamp("frame", compose, bleed),)

    @property
    def clear_area(self) -> Box:
        return FRAME.grown(-4)

    @property
    def index(self) -> IndexLayout:
        reduced = IDENTITY.scaled(self._scale)
        return IndexLayout(
            rectangle(self._index.numeral_box).transformed(reduced).bounds,
            reduced.apply(self._index.mark_centre),
            _INDEX_CORNER,
        )

    @property
    def back_inks(self) -> BackInks:
        """The box and the covers are dark. In a border, a maker's motif lies on white."""
        picture = self.design.back_picture
        on_white = self.design.border and picture and not picture.is_whole
        return ON_LIGHT if self.design.has_light_back or on_white else ON_DARK

    def box_back(self) -> Shape:
        return place(self._figure(self.back_inks, framed=True), scale=_ON_BOX)

    def box_front(self) -> Shape:
        return box.front(self.back_inks, self.design.script)

    def box_side(self, panel: Box) -> Shape:
        return box.side(self.back_inks, panel)

    def box_keyline(self, room: Box) -> Shape:
        """None: no panel of this box is framed."""
        return Group(())

    def box_border(self, notch: Point, radius: float) -> Shape:
        return Group(())

    def box_motif(self) -> Shape:
        return box.dial(23)

    def cover_motif(self) -> Shape:
        return box.dial(47)

    def box_flourishes(self, start: Point, reach: float) -> Shape:
        return place(starred_rules(start[0] + 1.8, reach), (0, start[1]))

    def box_spacer(self, size: float) -> Shape:
        return Fill(star(size), self.back_inks.highlight)

    @property
    def _scale(self) -> float:
        """Keeps the index the same distance from the cut, whatever the border."""
        if not self.design.border:
            return _BORDERLESS_SCALE
        return min(1 + (self.design.border - _DRAWN_BORDER) / start for start in _INDEX_START)

    @property
    def _opening(self) -> Box:
        """The frame's inner edge, as it would be round a face at full size."""
        opening = FRAME.grown(-(_LINE if self.design.border else _BAND))
        return Box.centred(opening.width / self._scale, opening.height / self._scale)

    @property
    def _index(self) -> Index:
        return Index(self.design.script, self.design.learner)

    def _field(self, colour: Colour, rank: int) -> Shape:
        setting = self.stamp(("setting", colour), lambda: face.setting(self.design.script, colour))
        if rank == 1:
            return face.ace_field(colour, setting)
        fan = PLANS[rank].fan
        return self.stamp((fan, colour), lambda: face.number_field(fan, colour, setting))

    def _figure(self, inks: BackInks, framed: bool) -> Shape:
        design = self.design
        figure = Figure(inks, framed, lean=design.back is BackStyle.LIGHT)
        scale = 1 if framed else _BORDERLESS_BACK
        return place(figure.drawn(design.symbol, design.logo), scale=scale)
