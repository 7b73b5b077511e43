"""Build a kit: check the options, make the files, measure them, and only then write them."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from deckgen.cards.design import Design
from deckgen.config.job import Job, resolve
from deckgen.config.options import Deck
from deckgen.errors import ComplianceError, OptionError
from deckgen.game.deck import DECK
from deckgen.kit.advice import advice
from deckgen.kit.parts import Product, each_product
from deckgen.kit.provenance import fingerprint, leftovers, noted, stale_backs
from deckgen.names import quoted
from deckgen.output import check_folder, write_files
from deckgen.progress import tracked
from deckgen.regulation import DECK_SIZE
from deckgen.second_core import SecondCore
from deckgen.sheets.press import CARDS_FILE, PressOrder

if TYPE_CHECKING:
    from deckgen.validate.model.report import FileReport

# Builds share their fonts, which fontTools and ReportLab load and subset with no lock of their own.
_DRAWING_LOCK = Lock()
_VALIDATOR = ("deckgen.validate.api", "deckgen.validate.readers.pdf.document")
_MOST_NAMED = 7  # files or cards in one notice
# Stated here apart from the code that orders the pages, which this checks.
_FACE_PAGES = {
    PressOrder.BACK_LAST: range(1, DECK_SIZE + 1),
    PressOrder.SEPARATE: range(1, DECK_SIZE + 1),
    PressOrder.FRONT_FIRST: range(1, 2 * DECK_SIZE, 2),
    PressOrder.BACK_FIRST: range(2, 2 * DECK_SIZE + 1, 2),
}


@dataclass(frozen=True)
class KitFile:
    path: Path
    purpose: str
    report: FileReport | None  # None if it holds no cards, or was not checked


@dataclass(frozen=True)
class Kit:
    files: tuple[KitFile, ...]
    advice: tuple[str, ...]
    notices: tuple[str, ...]


def build(deck: Deck | str | os.PathLike[str] | Mapping[str, Any] | None = None) -> Kit:
    """Write a deck's print kit. After a `DeckgenError` the folder is as it was.

    `deck` may also be the path of a deck.toml, or a mapping of `Deck`'s fields.
    """
    with _DRAWING_LOCK:
        job = resolve(_as_deck(deck))
    check_folder(job.out)
    kit = write_kit(each_product(job), job, advice(job), job.notices)
    if stale := stale_backs([file.path for file in kit.files]):
        notice = f"Do not print {' or '.join(stale)}, left in {job.out} from another layout."
        return replace(kit, notices=(*kit.notices, notice))
    return kit


def write_kit(
    made: Iterable[Product], job: Job, advice: Sequence[str], notices: Sequence[str]
) -> Kit:
    """Mark the products, measure and read them if the job says so, and only then write them.

    `made` may draw each as it is reached.
    """
    with _DRAWING_LOCK:
        mark = fingerprint(job.design)
    products, reports = _finished_and_measured(made, job, mark)
    for product, report in zip(products, reports, strict=True):
        if report and report.verdict in ("fail", "error"):
            raise ComplianceError(
                f"{product.name} did not pass its own check ({report.message}); nothing was "
                "written.",
                "Build with --no-check, and `deckgen validate --annotate` will show where.",
            )
    doubts = [
        notice
        for product, report in zip(products, reports, strict=True)
        if report and product.name == CARDS_FILE
        for notice in _check_faces(report, job)
    ]
    paths = write_files(job.out, {each.name: each.data for each in products})
    files = map(KitFile, paths, (each.purpose for each in products), reports)
    notices = *notices, *_leftover_notices(job.out, mark, paths), *doubts
    return Kit(tuple(files), tuple(advice), notices)


def _finished_and_measured(
    made: Iterable[Product], job: Job, mark: bytes
) -> tuple[list[Product], list[FileReport | None]]:
    """The products with their mark, and a report on each that holds cards.

    A second core measures the first file while the others are drawn, and then draws the pictures.
    This one works back from the last file to meet it, which keeps both busy to the end.
    """

    def marked(product: Product, data: bytes) -> Product:
        return replace(product, data=noted(product.name, data, mark), convert=None)

    # Where the validator is loaded already, loading it in another process costs what it would save.
    worth_it = job.check and len(job.parts) > 1 and _VALIDATOR[0] not in sys.modules
    products: list[Product] = []
    pending: dict[int, Callable[[], Any]] = {}
    later: dict[int, Callable[[], FileReport]] = {}
    with SecondCore(worth_it, _VALIDATOR) as helper:
        with _DRAWING_LOCK:
            for index, each in enumerate(made):
                products.append(each if each.convert else marked(each, each.data))
                if each.convert:
                    pending[index] = helper.submit(partial(each.convert, each.data))
                elif (task := _measurement(products[index], job)) and pending:
                    later[index] = task
                elif task:
                    pending[index] = helper.submit(task)
        pending |= {index: helper.submit(task) for index, task in later.items()}
        reports: list[FileReport | None] = [None] * len(products)
        for index in tracked([*reversed(pending)], "Finishing and measuring"):
            if products[index].convert:
                products[index] = marked(products[index], pending[index]())
            else:
                reports[index] = pending[index]()
    return products, reports


def _as_deck(given: object) -> Deck:
    if given is None:
        return Deck()
    if isinstance(given, Deck):
        return given
    if isinstance(given, Mapping):
        return Deck(**{str(key).replace("-", "_"): value for key, value in given.items()})
    if isinstance(given, str | bytes | os.PathLike):
        from deckgen.config.deck_file import load_deck

        return load_deck(os.fsdecode(given))
    raise OptionError(f"Cannot build {quoted(given)}.", "Give a Deck, or the path of a deck.toml.")


def write_design_files(folder: Path, files: Mapping[str, bytes], design: Design) -> list[str]:
    """Write files that show a design. Returns a notice if others there show a different one."""
    mark = fingerprint(design)
    paths = write_files(folder, {name: noted(name, data, mark) for name, data in files.items()})
    return _leftover_notices(folder, mark, paths)


def _leftover_notices(folder: Path, mark: bytes, written: list[Path]) -> list[str]:
    names = [path.name for path in leftovers(folder, mark, written)]
    notice = f"Left in {folder} from an earlier, different design: {_listed(names)}."
    return [notice] if names else []


def _listed(names: list[str]) -> str:
    if len(names) > _MOST_NAMED + 1:
        names = [*names[:_MOST_NAMED], f"and {len(names) - _MOST_NAMED} more"]
    return ", ".join(names)


def _measurement(product: Product, job: Job) -> Callable[[], FileReport] | None:
    """The work of checking a file of cards, in a form that another process can be given."""
    if product.print_scale is None or not job.check:
        return None
    from deckgen.checking import check_product, font_of

    pages = _FACE_PAGES[job.press.order] if product.name == CARDS_FILE else ()
    fonts = (font_of(job.design.script),) if pages else ()
    name = str(job.out / product.name)
    return partial(check_product, product.data, name, product.print_scale, fonts, pages)


def _check_faces(report: FileReport, job: Job) -> list[str]:
    """Refuse a press file whose faces are not the deck in order.

    Returns notices where a maker's own font or inks keep a face from being read.
    """
    design, by_page = job.design, {card.page: card for card in report.cards}
    unread, off_hue = [], []
    for page, card in zip(_FACE_PAGES[job.press.order], DECK, strict=True):
        seen, name = by_page.get(page), f"{card.colour} {card.rank}"
        rank, colour = (seen.rank, seen.colour) if seen else (None, None)
        if rank is None and (design.palette.has_own_inks or not design.script.built_in):
            unread.append(name)
        elif rank == card.rank and colour != card.colour and design.palette.has_own_inks:
            off_hue.append(name)  # CMYK can move an ink to another hue
        elif (rank, colour) != (card.rank, card.colour):
            shown = f"reads as {colour or 'a colourless'} {rank}" if rank else "cannot be read"
            raise ComplianceError(
                f"Page {page} of {CARDS_FILE} should be the {name}, but {shown}; nothing was "
                "written.",
                "Build with --no-check, and look at that page.",
            )
    notices = []
    if unread:
        notices.append(
            f"The numeral could not be read on {_listed(unread)} in {CARDS_FILE}, so "
            "`validate --deck` may miss it too. Look at those pages: numerals need a strong ink, "
            "and must be unlike each other."
        )
    if off_hue:
        notices.append(
            f"With these inks, `validate --deck` miscounts {CARDS_FILE}: the hue is wrong on "
            f"{_listed(off_hue)}. Choose a plainer red, green and mauve."
        )
    return notices
