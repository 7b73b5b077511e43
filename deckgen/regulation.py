"""The measurements of a regulation Rodji card, in millimetres."""

FRAME_WIDTH = 60.0
FRAME_HEIGHT = 90.0

# A white border lies outside the frame. It is absent, or within these limits on every side.
BORDER_MIN = 1.0
BORDER_MAX = 2.0

INSCRIPTION = "Rodji"

COLOUR_NAMES = ("red", "green", "mauve")
HIGHEST_RANK = 12
DECK_SIZE = len(COLOUR_NAMES) * HIGHEST_RANK

MM_PER_INCH = 25.4
POINTS_PER_MM = 72 / MM_PER_INCH
