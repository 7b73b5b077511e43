"""Validate many files as one run."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import PurePath

from deckgen.regulation import DECK_SIZE, HIGHEST_RANK
from deckgen.validate.colours import Swatch
from deckgen.validate.deck import DeckReport, count_decks
from deckgen.validate.files import inspect_path, with_deck
from deckgen.validate.inspection import Watcher
from deckgen.validate.paths import Selection, Skipped
from deckgen.validate.report import FileReport, Finding, Verdict, worst
from deckgen.validate.settings import Settings

# With more faces than this, a file is meant to be a deck by itself.
_PART_OF_A_DECK = DECK_SIZE - HIGHEST_RANK
_PLAYING_AIDS = "rodji-reference.pdf"


@dataclass(frozen=True, slots=True)
class RunReport:
    """`deck` counts together the files that each hold only part of a deck."""

    verdict: Verdict
    files: tuple[FileReport, ...]
    skipped: tuple[Skipped, ...] = ()
    deck: DeckReport | None = None


def validate_all(
    selection: Selection, settings: Settings, watch: Callable[[str], Watcher]
) -> RunReport:
    reports: list[FileReport] = []
    parts: dict[int, list[Swatch]] = {}
    for path in selection.files:
        if reason := selection.barren.get(path):
            reports.append(FileReport(path, "error", reason, (), (Finding("unreadable", reason),)))
            continue
        inspection = inspect_path(path, settings, watch(path))
        report = inspection.report
        is_aid = PurePath(path).name == _PLAYING_AIDS and len(selection.files) > 1
        if inspection.swatches and not is_aid:
            own = count_decks(inspection.swatches)
            if sum(own.faces.values()) > _PART_OF_A_DECK:
                report = with_deck(report, own)
            else:
                parts[len(reports)] = inspection.swatches
        reports.append(report)
    deck = count_decks([card for part in parts.values() for card in part]) if parts else None
    if deck and len(parts) < len(reports) and not any(deck.faces.values()):
        deck = None  # a file of backs beside a file of faces
    if deck and len(parts) == 1:
        (index,) = parts
        reports[index], deck = with_deck(reports[index], deck), None
    verdicts = [report.verdict for report in reports] + ([deck.verdict] if deck else [])
    return RunReport(worst(verdicts), tuple(reports), tuple(selection.skipped), deck)
