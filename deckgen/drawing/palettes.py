"""The named palettes. No back or accent has a card's hue, so a deck is always easy to count."""

from dataclasses import replace

from deckgen.drawing.inks import Ink
from deckgen.drawing.palette import DEFAULT_PALETTE, Palette

DEFAULT_NAME = "midnight"
FRENCH_NAMES = {"minuit": "midnight", "argent": "silver", "cuivre": "copper", "vif": "bright"}

PALETTES = {
    DEFAULT_NAME: DEFAULT_PALETTE,
    "bright": replace(
        DEFAULT_PALETTE,
        red=Ink("#d0301f", (8, 96, 100, 4)),
        green=Ink("#0b5d4b", (92, 30, 70, 40)),
        mauve=Ink("#8e55b0", (54, 76, 0, 0)),
        red_dark=Ink("#731309", (0, 92, 82, 63)),
        green_dark=Ink("#053328", (64, 0, 49, 86)),
        mauve_dark=Ink("#4c2b61", (66, 81, 0, 47)),
    ),
    "silver": Palette(
        red=Ink("#c01930", (0, 95, 72, 21)),
        green=Ink("#033f3a", (69, 0, 41, 79)),
        mauve=Ink("#572f86", (80, 93, 0, 0)),
        red_dark=Ink("#6b0716", (0, 95, 65, 67)),
        green_dark=Ink("#042421", (52, 0, 30, 94)),
        mauve_dark=Ink("#31194e", (79, 87, 0, 58)),
        accent=Ink("#9fa9b4", (16, 5, 0, 37)),
        accent_dark=Ink("#636c75", (22, 8, 2, 64)),
        accent_light=Ink("#d0d6dc", (8, 2, 0, 18)),
        accent_pale=Ink("#f0f2f4", (2, 0, 0, 6)),
        ground=Ink("#1a1d24", (30, 17, 0, 96)),
        ground_mid=Ink("#565b66", (24, 14, 0, 70)),
        ground_pale=Ink("#b1b4ba", (7, 4, 0, 35)),
        text=Ink("#21242b", (27, 15, 0, 94)),
        text_mid=Ink("#5c5e63", (11, 7, 0, 73)),
        text_pale=Ink("#babbbe", (2, 2, 0, 34)),
    ),
    "copper": Palette(
        red=Ink("#b92424", (0, 91, 81, 26)),
        green=Ink("#063e32", (68, 0, 50, 80)),
        mauve=Ink("#682a74", (64, 91, 0, 23)),
        red_dark=Ink("#670e0f", (0, 92, 71, 69)),
        green_dark=Ink("#05241d", (52, 0, 38, 94)),
        mauve_dark=Ink("#3b1643", (63, 84, 0, 68)),
        accent=Ink("#d0935f", (21, 47, 68, 0)),
        accent_dark=Ink("#905f33", (0, 47, 70, 52)),
        accent_light=Ink("#f0c8a4", (6, 26, 37, 0)),
        accent_pale=Ink("#fdefe5", (0, 8, 9, 0)),
        ground=Ink("#0a2e42", (69, 27, 0, 82)),
        ground_mid=Ink("#3a6b8b", (62, 20, 0, 48)),
        ground_pale=Ink("#a7bcce", (35, 15, 10, 7)),
        text=Ink("#01273b", (73, 32, 2, 84)),
        text_mid=Ink("#50616e", (32, 7, 0, 68)),
        text_pale=Ink("#b5bdc3", (8, 0, 0, 32)),
    ),
    "sepia": Palette(
        red=Ink("#b42e1e", (0, 88, 86, 29)),
        green=Ink("#0f3826", (62, 0, 58, 84)),
        mauve=Ink("#64326e", (58, 83, 0, 36)),
        red_dark=Ink("#64150a", (0, 88, 76, 70)),
        green_dark=Ink("#092116", (47, 0, 44, 95)),
        mauve_dark=Ink("#391b3f", (66, 82, 16, 66)),
        accent=Ink("#c7a768", (21, 30, 64, 8)),
        accent_dark=Ink("#7f6631", (7, 29, 71, 58)),
        accent_light=Ink("#e6d3a8", (10, 15, 38, 2)),
        accent_pale=Ink("#f8f1e5", (3, 5, 11, 0)),
        ground=Ink("#2c2213", (10, 30, 58, 93)),  # with less yellow, a viewer shows it as a red
        ground_mid=Ink("#6e5d45", (0, 22, 42, 69)),
        ground_pale=Ink("#bfb5a7", (24, 22, 30, 9)),
        text=Ink("#2c2213", (0, 25, 42, 94)),
        text_mid=Ink("#655d53", (0, 12, 20, 73)),
        text_pale=Ink("#bfbbb6", (0, 4, 6, 33)),
    ),
}
