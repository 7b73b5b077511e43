"""The roles that shapes name, and the palette that gives each role its ink."""

from dataclasses import dataclass
from enum import Enum

from deckgen.drawing.inks import PAPER, Ink
from deckgen.game.deck import Colour


class Role(Enum):
    """What an ink is for. Each value is the name of a field of `Palette`."""

    RED = "red"
    GREEN = "green"
    MAUVE = "mauve"
    RED_DARK = "red_dark"
    GREEN_DARK = "green_dark"
    MAUVE_DARK = "mauve_dark"
    ACCENT = "accent"
    ACCENT_DARK = "accent_dark"
    ACCENT_LIGHT = "accent_light"
    ACCENT_PALE = "accent_pale"
    GROUND = "ground"
    GROUND_MID = "ground_mid"
    GROUND_PALE = "ground_pale"
    GROUND_LIGHT = "ground_light"
    TEXT = "text"
    TEXT_MID = "text_mid"
    TEXT_PALE = "text_pale"
    PAPER = "paper"

    @classmethod
    def suit(cls, colour: Colour) -> "Role":
        return cls(colour.value)

    @classmethod
    def dark_suit(cls, colour: Colour) -> "Role":
        return cls(f"{colour.value}_dark")


# The design's own art names a role. Only marks and legends name an ink outright.
RoleOrInk = Role | Ink


@dataclass(frozen=True, kw_only=True)
class Palette:
    """An ink for every role."""

    red: Ink
    green: Ink
    mauve: Ink
    red_dark: Ink  # a deep shade of each, for the accent to shine on
    green_dark: Ink
    mauve_dark: Ink
    accent: Ink  # ornament, on the paper and on the ground
    accent_dark: Ink  # the accent made dark enough for small lettering on paper
    accent_light: Ink  # the lit side of engraved ornament
    accent_pale: Ink  # a wash behind text
    ground: Ink  # the back, the box and the booklet's covers; never pale
    ground_mid: Ink  # two tints of the ground, for the back's line work
    ground_pale: Ink
    ground_light: Ink = PAPER  # what a light back is drawn on: the paper, or a maker's pale ink
    text: Ink  # the printed matter's lettering, dark whatever the ground
    text_mid: Ink  # captions
    text_pale: Ink  # rules to write on
    paper: Ink = PAPER  # what is knocked out of the others

    @property
    def has_pale_back(self) -> bool:
        """Whether every back is to be drawn dark on light, as the light back is."""
        return self.ground_light != self.paper

    @property
    def has_own_inks(self) -> bool:
        """Whether a maker has replaced any ink of a named palette."""
        return any(self.ink(role).printed for role in Role)

    def ink(self, wanted: RoleOrInk) -> Ink:
        """The ink that a role prints in. An ink is returned as it is."""
        ink: Ink = getattr(self, wanted.value) if isinstance(wanted, Role) else wanted
        return ink

    def __hash__(self) -> int:
        return hash(self.ground.hex)  # cheap: a writer hashes its palette at every stamp it places


_MIDNIGHT = Ink("#151f47", (100, 85, 10, 44))

DEFAULT_PALETTE = Palette(
    red=Ink("#9e1820", (3, 94, 78, 39)),
    green=Ink("#064a44", (71, 3, 42, 72)),
    mauve=Ink("#52236b", (73, 92, 0, 31)),
    red_dark=Ink("#5a0b0d", (3, 91, 67, 74)),
    green_dark=Ink("#052a26", (57, 0, 34, 91)),
    mauve_dark=Ink("#30143f", (70, 83, 0, 70)),
    accent=Ink("#c19a45", (20, 35, 82, 8)),
    accent_dark=Ink("#85651f", (30, 48, 100, 28)),
    accent_light=Ink("#e6cd8c", (10, 17, 52, 2)),
    accent_pale=Ink("#f8f2e2", (2, 4, 13, 0)),
    ground=_MIDNIGHT,
    ground_mid=Ink("#4a5c9e", (78, 62, 8, 0)),
    ground_pale=Ink("#aab5da", (34, 24, 2, 0)),
    text=_MIDNIGHT,
    text_mid=Ink("#565d7a", (62, 52, 24, 22)),
    text_pale=Ink("#b9bcc9", (24, 18, 10, 4)),
)
