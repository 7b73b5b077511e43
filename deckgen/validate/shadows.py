"""The shadow that a card casts on a scanner's lid is not part of the card."""

import numpy as np

from deckgen.validate.edges import Sight
from deckgen.validate.surface import Colour, Pixels, contrast, median_colour

_DARKEST = 0.4  # of the lid's brightness
_WIDEST = 1.6  # mm


def past_shadow(strip: Pixels, lid: Colour, sight: Sight) -> tuple[Pixels, Colour] | None:
    """The strip as if the whole lid were in shadow, and that colour, if a shadow leads to an edge.

    A shadow is the lid's own colour made darker, and is darkest against the card.
    """
    profile = np.median(strip, axis=0)
    lit = np.array(lid, float)
    lights = strip @ lit / max(lit @ lit, 1.0)
    light = np.median(lights, axis=0)
    tint = np.median(np.abs(strip - lights[..., None] * lit).max(axis=2), axis=0)
    other = (light > 1.15) | (light < _DARKEST) | (tint > 6 + 0.1 * np.ptp(lit))
    if not other.any() or not (edge := int(other.argmax())):
        return None
    # The card's edge is where the colour changes fastest, and the shadow ends at its foot.
    blur = round(sight.blur / sight.step)
    change = np.maximum(np.abs(np.diff(profile, axis=0)).max(axis=1), np.diff(tint))
    first = max(0, edge - blur)
    steepest = first + int(change[first : edge + blur // 2].argmax())
    foot = steepest
    while foot > max(0, steepest - blur) and change[foot] > change[steepest] / 4:
        foot -= 1
    if _DARKEST <= light[edge] <= 1:  # ink no lighter than its shadow differs in tint alone
        foot = max(foot, edge - blur // 4)
    shade = median_colour(strip[:, foot])
    shaded = contrast(profile[: foot + 1].astype(np.uint8), lid) > sight.faint
    if light[foot] > 1 or not 0 < np.count_nonzero(shaded) * sight.step <= _WIDEST:
        return None
    evened = strip.copy()
    evened[:, :foot] = shade
    return evened, shade
