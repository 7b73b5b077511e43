"""The palettes, and the figures by which the page's scripts mix and judge a maker's inks."""

from dataclasses import asdict
from itertools import product

from deckgen.documents.gallery.choices import Offer
from deckgen.drawing import colorimetry, palette_mixing, press_model, recipes
from deckgen.drawing.inks import MAX_TOTAL_INK
from deckgen.drawing.palette import Role
from deckgen.drawing.palette_notices import THRESHOLDS
from deckgen.drawing.palettes import PALETTES
from deckgen.regulation import HUES, LEAST_CHROMA
from deckgen.render.svg import css_variable


def ink_data(offer: Offer) -> dict[str, object]:
    return {
        "roles": {option: role.value for option, role in offer.ink_roles.items()},
        "variables": {role.value: css_variable(role) for role in Role},
        "palettes": {name: asdict(palette) for name, palette in PALETTES.items()},
        "given": {option: asdict(ink) for option, ink in offer.given_inks.items()},
        "hasProfile": offer.has_profile,
        "thresholds": asdict(THRESHOLDS),
        "colorimetry": {
            "toXyz": colorimetry.TO_XYZ,
            "fromXyz": colorimetry.FROM_XYZ,
            "dichromats": colorimetry.DICHROMATS,
            "hues": HUES,
            "leastChroma": LEAST_CHROMA,
        },
        "tints": _tints(),
        "press": {
            "model": asdict(press_model.COATED),
            "bandsToXyz": press_model.BANDS_TO_XYZ,
            "search": _recipe_search(),
        },
    }


def _tints() -> dict[str, object]:
    tables = {
        "suit": palette_mixing.SUIT_TINTS,
        "accent": palette_mixing.ACCENT_TINTS,
        "text": palette_mixing.TEXT_TINTS,
        "darkGround": palette_mixing.DARK_GROUND_TINTS,
        "paleGround": palette_mixing.PALE_GROUND_TINTS,
    }
    return {
        **{
            name: {role: tint._asdict() for role, tint in table.items()}
            for name, table in tables.items()
        },
        "paleFrom": palette_mixing.PALE_GROUND,
        "shownTruly": palette_mixing.SHOWN_TRULY,
        "chromaStep": palette_mixing.CHROMA_STEP,
    }


def _recipe_search() -> dict[str, object]:
    tints = list(product(recipes.START_TINTS, repeat=3))
    return {
        "starts": [[(*tint, black) for tint in tints] for black in recipes.START_BLACKS],
        "steps": recipes.STEPS,
        "moves": recipes.MOVES,
        "maxTotalInk": MAX_TOTAL_INK,
        "costOfAPlate": recipes.COST_OF_A_PLATE,
        "costOfInk": recipes.COST_OF_INK,
        "costOfBlack": recipes.COST_OF_BLACK,
        "light": recipes.LIGHT,
        "clear": recipes.CLEAR,
        "weightOfHue": recipes.WEIGHT_OF_HUE,
        "weightOfLightness": recipes.WEIGHT_OF_LIGHTNESS,
    }
