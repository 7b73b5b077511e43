"""Judge measurements against the regulation."""

from deckgen.errors import OptionError
from deckgen.regulation import BORDER_MAX, BORDER_MIN, FRAME_HEIGHT, FRAME_WIDTH, MM_PER_INCH
from deckgen.validate.causes import border_cause, frame_cause, other_standard
from deckgen.validate.geometry import SIDES, Rect
from deckgen.validate.measurement import Measurement
from deckgen.validate.report import CardReport, Finding, Size, Verdict, size_text

TOLERANCE = 0.1
SCAN_TOLERANCE = 0.3
_COARSEST_PIXEL = 0.102  # mm, or 250 dpi
_COARSEST_SCAN_PIXEL = 0.171  # 150 dpi
_REQUIRED = (FRAME_WIDTH, FRAME_HEIGHT)
_ROUNDING = 1e-6


def _rounded(size: Size) -> Size:
    return round(float(size[0]), 2), round(float(size[1]), 2)


def judge(card: Measurement, page: int) -> CardReport:
    frame = _rounded(card.frame.size) if card.frame else None
    cut = _rounded(card.cut.size) if card.cut else None
    borders = [_rounded(border) for border in card.borders]
    coarse = card.pixel > (_COARSEST_SCAN_PIXEL if card.scan else _COARSEST_PIXEL)
    # Coarse pixels can still show a fault that is larger than they are.
    tolerance = (SCAN_TOLERANCE if card.scan else TOLERANCE) + coarse * card.pixel + _ROUNDING
    faults = [
        _frame_fault(frame, cut, tolerance) if frame else None,
        _border_fault(borders, tolerance) if borders else None,
        _cut_fault(cut, tolerance) if cut and not frame else None,
    ]
    findings = [fault for fault in faults if fault]
    verdict: Verdict = "fail"
    if not findings:
        findings = list(_doubts(card, coarse))
        verdict = "inconclusive" if findings else "pass"
    border = (min(b[0] for b in borders), max(b[1] for b in borders)) if borders else None
    return CardReport(page, frame, cut, border, verdict, tuple(findings))


def judge_by_hand(frame: Size | None, cut: Size | None) -> CardReport:
    """A card measured with callipers, whose frame is taken to be centred."""
    inner, outer = (Rect(0, 0, *sorted(size)) if size else None for size in (frame, cut))
    borders: tuple[Size, ...] = ()
    if inner and outer:
        sides = (outer.width - inner.width) / 2, (outer.height - inner.height) / 2
        if min(sides) < -TOLERANCE / 2 - _ROUNDING:
            raise OptionError(
                "The frame is larger than the cut card.",
                "Give the ink's outer edge as --frame, and the whole card as --cut.",
            )
        borders = tuple((max(side, 0), max(side, 0)) for side in sides) * 2
    doubts: tuple[Finding, ...] = ()
    if not (inner and outer):
        code, option = ("cut-unknown", "cut") if inner else ("no-frame", "frame")
        doubts = (Finding(code, f"This size is right. Measure the {option} too: --{option}."),)
    return judge(Measurement(inner, outer, borders, doubts), 1)


def _frame_fault(frame: Size, cut: Size | None, tolerance: float) -> Finding | None:
    errors = [
        f"the {name} side is {abs(side - wanted):.2f} mm {'over' if side > wanted else 'under'}"
        for name, side, wanted in zip(("short", "long"), frame, _REQUIRED, strict=True)
        if abs(side - wanted) > tolerance
    ]
    if not errors:
        return None
    fault = f"The frame is {size_text(frame)} mm, not 60 × 90: {' and '.join(errors)}."
    return Finding("frame-size", f"{fault} {frame_cause(frame, cut, tolerance)}".strip())


def _border_fault(borders: list[Size], tolerance: float) -> Finding | None:
    if all(widest <= tolerance for _, widest in borders):
        return None
    wrong: dict[str, list[str]] = {}
    for name, (narrowest, widest) in zip(SIDES, borders, strict=True):
        if narrowest < BORDER_MIN - tolerance:
            fault = f"{narrowest:.2f} mm ({BORDER_MIN - narrowest:.2f} too narrow)"
            wrong.setdefault(fault, []).append(name)
        elif widest > BORDER_MAX + tolerance:
            fault = f"{widest:.2f} mm ({widest - BORDER_MAX:.2f} too wide)"
            wrong.setdefault(fault, []).append(name)
    if not wrong:
        return None
    places = ", ".join(
        f"{fault} {'all round' if len(names) == 4 else 'at the ' + ' and '.join(names)}"
        for fault, names in wrong.items()
    )
    cause = border_cause([(low + high) / 2 for low, high in borders], tolerance)
    if any(high - low > 2 * tolerance for low, high in borders):
        cause = f"The cut is not parallel to the frame. {cause}"
    message = f"The border is {places}; it must be absent, or 1 to 2 mm. {cause}"
    return Finding("border-width", message.strip())


def _cut_fault(cut: Size, tolerance: float) -> Finding | None:
    spare = [side - wanted for side, wanted in zip(cut, _REQUIRED, strict=True)]
    if all(abs(extra) <= tolerance for extra in spare) or all(
        2 * BORDER_MIN - tolerance <= extra <= 2 * BORDER_MAX + tolerance for extra in spare
    ):
        return None
    fault = f"The cut is {size_text(cut)} mm, not 60 × 90, or 62 × 92 to 64 × 94."
    return Finding("cut-size", f"{fault} {other_standard(cut, tolerance)}".strip())


def _doubts(card: Measurement, coarse: bool) -> tuple[Finding, ...]:
    if card.doubts:
        return card.doubts
    if coarse:
        message = (
            f"At {MM_PER_INCH / card.pixel:.0f} dpi the pixels are too coarse to decide. "
            "Use 300 dpi or more."
        )
        return (Finding("too-coarse", message),)
    if card.frame is None:
        message = "The cut is right, but no frame is drawn on all four sides, so none was measured."
        return (Finding("no-frame", f"{message} Draw one of 60 × 90 mm."),)
    if card.cut is None:
        message = (
            "the card's edge cannot be seen. Scan it with dark paper behind it."
            if card.scan
            else "nothing says where to cut. Add crop marks or a TrimBox."
        )
        return (Finding("cut-unknown", f"The frame is right, but {message}"),)
    return ()
