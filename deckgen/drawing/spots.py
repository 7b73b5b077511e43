"""Which roles print on a spot plate, how strongly, and what the plate is called."""

from functools import lru_cache
from typing import NamedTuple

from deckgen.drawing.inks import CREASE, CUT_CONTOUR, FOIL_PLATE, Cmyk, Ink
from deckgen.drawing.palette import Palette, Role, RoleOrInk
from deckgen.drawing.press_model import COATED

# A press reads these as its process plates, as all of them or as none; the rest are our own.
_TAKEN = (
    *("All", "None", "Cyan", "Magenta", "Yellow", "Black"),
    *(str(CUT_CONTOUR.spot), str(CREASE.spot), FOIL_PLATE),
)
_LEAST_TINT = 5  # per cent: a plate loses smaller dots


class Spot(NamedTuple):
    name: str
    cmyk: Cmyk  # what stands in for the solid ink on a screen, or on a press that lacks it
    tint: int = 100  # per cent


def spot_of(wanted: RoleOrInk, palette: Palette) -> Spot | None:
    """The plate and tint that print a role or an ink, or None for a process colour."""
    if isinstance(wanted, Role):
        return _spot_roles(palette).get(wanted)
    return Spot(wanted.spot, wanted.cmyk) if wanted.spot else None


@lru_cache(maxsize=16)
def _spot_roles(palette: Palette) -> dict[Role, Spot]:
    """Each role that prints in a spot ink. A shade darker than its ink is no tint, and stays CMYK.

    A name that is taken, or that two different inks share, gets the ink's purpose after it.
    """
    ground_tints = (Role.GROUND_MID, Role.GROUND_PALE, Role.TEXT, Role.TEXT_MID, Role.TEXT_PALE)
    families: dict[str, tuple[Role, ...]] = {
        "red": (Role.RED, Role.RED_DARK),
        "green": (Role.GREEN, Role.GREEN_DARK),
        "mauve": (Role.MAUVE, Role.MAUVE_DARK),
        "accent": (Role.ACCENT, Role.ACCENT_DARK, Role.ACCENT_LIGHT, Role.ACCENT_PALE),
        "back": (Role.GROUND_LIGHT,) if palette.has_pale_back else (Role.GROUND, *ground_tints),
    }
    recipes: dict[str, Cmyk | None] = dict.fromkeys(name.casefold() for name in _TAKEN)
    spots = {}
    for purpose, (solid, *shades) in families.items():
        ink = palette.ink(solid)
        if not ink.spot:
            continue
        is_free = recipes.setdefault(ink.spot.casefold(), ink.cmyk) == ink.cmyk
        spot = spots[solid] = Spot(ink.spot if is_free else f"{ink.spot} ({purpose})", ink.cmyk)
        for role in shades:
            if tint := _tint(ink, palette.ink(role)):
                spots[role] = spot._replace(tint=tint)
    return spots


def _tint(solid: Ink, shade: Ink) -> int | None:
    """The per cent of `solid` that is as light as `shade`, or None if even all of it is lighter."""
    wanted = COATED.shade(shade.cmyk)[0]

    def excess(tint: int) -> float:
        return COATED.shade([part * tint / 100 for part in solid.cmyk])[0] - wanted

    if excess(100) > 2:  # L*: about the least difference that shows
        return None
    return min(range(_LEAST_TINT, 101), key=lambda tint: abs(excess(tint)))
