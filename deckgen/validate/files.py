"""Validate one file. A file that cannot be read gets the verdict `error`; it does not raise."""

from dataclasses import replace
from io import BytesIO
from os import PathLike, fspath
from pathlib import Path
from stat import S_ISREG

from deckgen.validate.deck import DeckReport, count_decks
from deckgen.validate.inspection import Inspection, Watcher, inspect, unreadable
from deckgen.validate.limits import UnreadableError
from deckgen.validate.report import FileReport, Finding, worst
from deckgen.validate.settings import Settings


def validate_file(
    path: str | PathLike[str],
    *,
    dpi: float | None = None,
    scan: bool | None = None,
    deck: bool = False,
    print_scale: tuple[float, float] = (1.0, 1.0),
    bleed: float = 0.0,
) -> FileReport:
    """Measure the cards in a PDF, picture, scan or SVG against the regulation.

    `dpi` replaces a picture's own resolution. `scan` says whether a picture is a scan; None finds
    out. `deck` also counts the faces by colour. `print_scale` is the factor by which a printer
    scales the page's width and height. `bleed` is taken off each side of a lone card's page, in mm.
    """
    settings = Settings(dpi, scan, deck, print_scale, bleed)
    return _finished(inspect_path(fspath(path), settings, Watcher()), settings)


def validate_bytes(
    data: bytes,
    name: str,
    *,
    dpi: float | None = None,
    scan: bool | None = None,
    deck: bool = False,
    print_scale: tuple[float, float] = (1.0, 1.0),
    bleed: float = 0.0,
) -> FileReport:
    """As `validate_file`, for a file that is still in memory."""
    settings = Settings(dpi, scan, deck, print_scale, bleed)
    return _finished(inspect(BytesIO(data), name, settings, Watcher()), settings)


def inspect_path(path: str, settings: Settings, watcher: Watcher) -> Inspection:
    try:
        if "\0" in path:
            raise FileNotFoundError
        if not S_ISREG(Path(path).stat().st_mode):
            error = UnreadableError("This is not an ordinary file.", "Name a file of cards.")
            return unreadable(path, error)
        with Path(path).open("rb") as file:
            return inspect(file, path, settings, watcher)
    except FileNotFoundError:
        error = UnreadableError("There is no such file.", "Check the name and the folder.")
    except OSError as problem:
        cause = f"The file cannot be read ({problem.strerror or problem})."
        error = UnreadableError(cause, "Check its name and permissions.")
    return unreadable(path, error)


def with_deck(report: FileReport, deck: DeckReport) -> FileReport:
    findings = () if deck.verdict == "pass" else (Finding("deck-count", deck.message),)
    return replace(
        report,
        verdict=worst([report.verdict, deck.verdict]),
        message=f"{report.message}. {deck.message}",
        findings=report.findings + findings,
    )


def _finished(inspection: Inspection, settings: Settings) -> FileReport:
    if settings.deck and inspection.swatches:
        return with_deck(inspection.report, count_decks(inspection.swatches))
    return inspection.report
