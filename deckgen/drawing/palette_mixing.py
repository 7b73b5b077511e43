"""A maker's ink from a shade or a recipe, and a palette with the tints that go with it."""

from dataclasses import replace
from math import hypot
from typing import NamedTuple

from deckgen.drawing.colorimetry import Lab, Rgb, delta_e, to_lab, to_rgb
from deckgen.drawing.inks import PAPER, Cmyk, Ink
from deckgen.drawing.palette import Palette, Role
from deckgen.drawing.recipes import Press

# L*. On a paler ground than this, dark lettering reads better than white.
PALE_GROUND = 58

SHOWN_TRULY = 1.0  # ΔE2000: beyond it, a screen has clipped the shade
CHROMA_STEP = 0.9  # by which a tint is weakened until a screen can show it


class Tint(NamedTuple):
    """How to get a lighter or darker shade of the same hue as an ink."""

    lightness: float  # L*, to which is added
    follows: float  # this share of the ink's L*
    strength: float  # the share of the ink's chroma,
    most: float = 200  # but no more chroma than this,
    most_added: float = 200  # and no more than this above the ink's

    def of(self, shade: Lab) -> Rgb:
        light, a, b = shade
        chroma = hypot(a, b)
        scale = min(self.strength * chroma, self.most, chroma + self.most_added) / max(chroma, 1e-6)
        while True:
            wanted = (self.lightness + self.follows * light, a * scale, b * scale)
            if delta_e(wanted, to_lab(to_rgb(wanted))) <= SHOWN_TRULY:
                return to_rgb(wanted)
            scale *= CHROMA_STEP


# By fields of `Palette`. These stand to their ink about as the default palette's tints do.
SUIT_TINTS = {"dark": Tint(0, 0.52, 0.66)}
ACCENT_TINTS = {
    "accent_dark": Tint(45, 0, 0.9),
    "accent_light": Tint(50, 0.5, 0.7),
    "accent_pale": Tint(95.5, 0, 0.18, 8),
}
TEXT_TINTS = {
    "text": Tint(14, 0, 1, 24),
    "text_mid": Tint(40, 0, 0.6, 16),
    "text_pale": Tint(76, 0, 0.25, 7),
}
DARK_GROUND_TINTS = {
    "ground_mid": Tint(31, 0.69, 1.4, 48, 12),
    "ground_pale": Tint(70, 0.3, 0.7, 22),
}
# A pale ink is drawn on in deeper shades of itself, inside a band that marks the frame.
PALE_GROUND_TINTS = {
    "ground": Tint(0, 0.27, 1.3, 28),
    "ground_mid": Tint(0, 0.45, 1.6, 34),
    "ground_pale": Tint(0, 0.8, 1.3, most_added=6),
}


def mixed_ink(rgb: Rgb | None, cmyk: Cmyk | None, press: Press, spot: str | None = None) -> Ink:
    """An ink with whichever of `rgb` and `cmyk` is missing worked out for `press`."""
    if cmyk is None:
        if rgb is None:
            raise ValueError("An ink needs a shade or a recipe.")
        cmyk = press.recipe(to_lab(rgb))
    light, a, b = (round(value, 1) for value in press.shade(cmyk))
    return Ink(f"#{bytes(rgb or to_rgb((light, a, b))).hex()}", cmyk, spot, (light, a, b))


def with_ink(palette: Palette, role: Role, ink: Ink, press: Press) -> Palette:
    """The palette with another suit, accent or ground, and with tints to match."""
    shade = to_lab(ink.rgb)

    def mixed(tints: dict[str, Tint]) -> dict[str, Ink]:
        return {name: mixed_ink(tint.of(shade), None, press) for name, tint in tints.items()}

    if role is Role.ACCENT:
        inks = {"accent": ink, **mixed(ACCENT_TINTS)}
        if shade[0] <= ACCENT_TINTS["accent_dark"].lightness:
            inks["accent_dark"] = ink
    elif role is not Role.GROUND:
        # A plate has nothing darker than its solid, and a shade would bring in four more plates.
        dark = ink if ink.spot else mixed(SUIT_TINTS)["dark"]
        inks = {role.value: ink, f"{role.value}_dark": dark}
    elif shade[0] < PALE_GROUND:
        inks = {"ground": ink, "ground_light": PAPER, **mixed(DARK_GROUND_TINTS | TEXT_TINTS)}
    else:
        inks = {"ground_light": ink, **mixed(PALE_GROUND_TINTS | TEXT_TINTS)}
    return replace(palette, **inks)
