"""The likely reason for a wrong size, from the way in which it is wrong."""

from deckgen.regulation import BORDER_MAX, BORDER_MIN, FRAME_HEIGHT, FRAME_WIDTH
from deckgen.validate.report import Size

_OTHER_CARDS = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "tarot": (70.0, 120.0),
    "trading card": (63.0, 88.0),
}


def _near(size: Size, other: Size, tolerance: float) -> bool:
    return abs(size[0] - other[0]) <= tolerance and abs(size[1] - other[1]) <= tolerance


def other_standard(cut: Size | None, tolerance: float) -> str:
    for name, size in _OTHER_CARDS.items():
        if cut and _near(cut, size, max(tolerance, 0.2)):
            return f"{size[0]:g} × {size[1]:g} mm is {name} size: start from a Rodji template."
    return ""


def frame_cause(frame: Size, cut: Size | None, tolerance: float) -> str:
    """A sentence, or nothing if the fault has no familiar pattern."""
    if standard := other_standard(cut or frame, tolerance):
        return standard
    wide, long = frame[0] - FRAME_WIDTH, frame[1] - FRAME_HEIGHT
    scale = (frame[0] * FRAME_WIDTH + frame[1] * FRAME_HEIGHT) / (FRAME_WIDTH**2 + FRAME_HEIGHT**2)
    off_scale = abs(frame[0] - scale * FRAME_WIDTH) + abs(frame[1] - scale * FRAME_HEIGHT)
    off_margin = abs(wide - long)
    excess = (wide + long) / 2
    if cut and _near(cut, (FRAME_WIDTH, FRAME_HEIGHT), tolerance) and max(wide, long) < -tolerance:
        return "The card is 60 × 90 mm overall: the border belongs outside the frame."
    if min(abs(wide), abs(long)) <= tolerance / 2 or min(off_scale, off_margin) > 1.5 * tolerance:
        return ""
    if off_scale < off_margin:
        remedy = 'printed or saved with "fit to page". Use 100% or "actual size"'
        if not 0.8 < scale < 1.2:
            remedy = "scaled, or given the wrong resolution"
        return f"Both sides are {scale:.1%} of the regulation: it was probably {remedy}."
    if cut and _near(cut, frame, tolerance) and excess >= 2 * BORDER_MIN - tolerance:
        if excess <= 2 * BORDER_MAX + tolerance:
            return "Ink reaches the cut: a border must be white, and cream or any tint is ink."
        return (
            f"If the outer {excess / 2:.1f} mm is bleed, mark the cut with a TrimBox or crop "
            "marks, or give --bleed."
        )
    if 0 < excess <= 3:
        return (
            f"Both sides are too large by {excess:.2f} mm: the outline is probably centred on a "
            "60 × 90 mm path. Draw it inside the path."
        )
    return ""


def border_cause(borders: list[float], tolerance: float) -> str:
    """`borders` are left, top, right and bottom."""
    shifts = []
    for near, far, names in ((0, 2, ("left", "right")), (1, 3, ("top", "bottom"))):
        shift = (borders[far] - borders[near]) / 2
        if abs(shift) > tolerance:
            shifts.append(f"{abs(shift):.2f} mm towards the {names[shift < 0]}")
    if shifts:
        return f"The cut is off-centre: the frame sits {' and '.join(shifts)}."
    if min(borders) <= tolerance:
        return "A border must be on all four sides or on none."
    if min(borders) > BORDER_MAX + 0.9:
        return "If some of it is bleed, mark the cut with a TrimBox or crop marks, or give --bleed."
    return ""
