"""Each part of the print kit as files. A part's libraries load only if it is asked for."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TypeVar

from deckgen.cards.deck_art import DeckArt
from deckgen.config.job import Job, Part
from deckgen.drawing.shapes import Page, Stamp
from deckgen.errors import LayoutError
from deckgen.game.deal import PLAYERS_PER_DECK
from deckgen.locales import Locale
from deckgen.names import counted
from deckgen.progress import tracked
from deckgen.render.pdf import write_pdf
from deckgen.sheets.imposition import SHEET_BLEED, impose, plan
from deckgen.sheets.paper import A3, A4, LETTER, TABLOID
from deckgen.sheets.setup import Layout
from deckgen.sheets.two_passes import in_two_passes

T = TypeVar("T")

_TITLES = {Part.RULES: "cover.document", Part.LEAFLET: "leaflet.document"}


@dataclass(frozen=True)
class Product:
    name: str
    data: bytes
    purpose: str
    # For a file of cards: the factors by which it is expected to be scaled in print.
    print_scale: tuple[float, float] | None = None
    # For a picture: what makes it of `data`, which is then a PDF. Another process can be given it.
    convert: Callable[[bytes], bytes] | None = None


def each_product(job: Job) -> Iterator[Product]:
    """The kit's files, the sheets first, each part drawn only when it is reached."""
    art = DeckArt(job.design)
    for part in tracked(job.parts, "Drawing the kit"):
        yield from _MAKERS[part](art, job)


def make_products(job: Job) -> list[Product]:
    return [
        replace(each, data=each.convert(each.data), convert=None) if each.convert else each
        for each in each_product(job)
    ]


def _title(part: Part, job: Job) -> str:
    return Locale(job.documents.language)(_TITLES.get(part, f"titles.{part}"))


def on_paper_that_fits(make: Callable[[Job], T], job: Job) -> tuple[T, str]:
    """What `make` gives, on the nearest common paper if the job's own is too small.

    With it comes a sentence that says so, or nothing. If no paper will do, the error is raised.
    """
    try:
        return make(job), ""
    except LayoutError:
        own = job.sheets.paper
        for paper in (LETTER, TABLOID) if own.is_us else (A4, A3):
            moved = replace(
                job,
                sheets=replace(job.sheets, paper=paper),
                documents=replace(job.documents, paper=paper),
            )
            with suppress(LayoutError):
                return make(moved), f" Too large for {own.label}: print it on {paper.label}."
        raise


def _pdf(
    name: str, part: Part, pages: Sequence[Page], job: Job, duplex: str | None = None
) -> tuple[str, bytes]:
    title, language = _title(part, job), job.documents.language
    return name, write_pdf(pages, title, author=job.design.maker, language=language, duplex=duplex)


def _two_passes(
    name: str, part: Part, passes: Sequence[Sequence[Page]], purpose: str, job: Job
) -> list[Product]:
    """`name` holds the sides that are printed first, and a file that ends `-backs` the others."""
    names = (name, name.replace(".pdf", "-backs.pdf"))
    purposes = (purpose, "The other sides: feed the same sheets again.")
    return [
        Product(*_pdf(name, part, pages, job, job.sheets.duplex), purpose)
        for name, pages, purpose in zip(names, passes, purposes, strict=True)
    ]


def _on_sheets(
    part: Part, pairs: list[tuple[Stamp, Stamp]], what: str, art: DeckArt, job: Job
) -> list[Product]:
    setup, name = job.sheets, f"rodji-{part}.pdf"
    pages = impose(pairs, art.size, setup, job.documents.language, art.design.palette)
    sheets = counted(plan(art.size, setup).sheets(len(pairs)), "sheet")
    purpose = f"{what} on {sheets} of {setup.paper.label}"
    if setup.layout == Layout.MANUAL:
        passes = (pages[::2], pages[1::2])
        products = _two_passes(name, part, passes, f"{purpose}: the faces.", job)
    else:
        file = _pdf(name, part, pages, job, setup.duplex)
        products = [Product(*file, f"{purpose}: print and cut.")]
    return [replace(product, print_scale=setup.print_scale) for product in products]


def _sheets(art: DeckArt, job: Job) -> list[Product]:
    cards, back = job.cards_on_sheets, art.back(SHEET_BLEED)
    faces = {card: art.face(card, SHEET_BLEED) for card in dict.fromkeys(cards)}
    what = counted(len(cards), "card") if job.reprint else counted(job.decks, "deck")
    return _on_sheets(Part.SHEETS, [(faces[card], back) for card in cards], what, art, job)


def reference_card_count(job: Job) -> int:
    """One for each player. Without backs, each side becomes a card of its own."""
    return PLAYERS_PER_DECK * job.decks * (2 if job.sheets.layout == Layout.FRONTS else 1)


def _reference(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.documents.reference import reference_cards

    front, back = reference_cards(art, job.documents, SHEET_BLEED)
    sides = (
        [(front, back), (back, front)] if job.sheets.layout == Layout.FRONTS else [(front, back)]
    )
    pairs = sides * (reference_card_count(job) // len(sides))
    return _on_sheets(Part.REFERENCE, pairs, counted(len(pairs), "reference card"), art, job)


def _cards(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.sheets.press import CARDS_FILE, press_files

    title = _title(Part.CARDS, job)
    files = press_files(art, job.press, title, job.design.maker)
    return [
        Product(
            name,
            data,
            f"For a print shop: {'a card a page' if name == CARDS_FILE else 'the back'}, in CMYK.",
            (1.0, 1.0),
        )
        for name, data in files.items()
    ]


def _rules(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.documents.booklet import booklet_paper, rules_and_sheets

    reading, sides = rules_and_sheets(art, job.documents)
    purpose = f"The same on {booklet_paper(job.documents).label}: print, fold and staple."
    return [
        Product("rodji-rules.pdf", reading, "The rules, in reading order."),
        # By hand, the inner sides go first, which keeps the arrow off the cover.
        *_folded("rodji-rules-booklet.pdf", Part.RULES, sides, purpose, job, first_side=1),
    ]


def _leaflet(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.documents.booklet import booklet_paper
    from deckgen.documents.leaflet import LEAFLET_FILE, leaflet_sheets

    paper = booklet_paper(job.documents).label
    purpose = f"Short rules for the box, on {paper}: print, trim and fold."
    return _folded(LEAFLET_FILE, Part.LEAFLET, leaflet_sheets(art, job.documents), purpose, job)


def _folded(
    name: str, part: Part, sides: Sequence[Page], purpose: str, job: Job, first_side: int = 0
) -> list[Product]:
    """A document that is two-sided whatever the cards' layout."""
    setup = job.sheets
    if setup.layout != Layout.MANUAL:
        return [Product(*_pdf(name, part, sides, job, setup.flip.duplex), purpose)]
    first, second = sides[first_side::2], sides[1 - first_side :: 2]
    passes = in_two_passes(first, second, setup.margin, job.documents.language)
    return _two_passes(name, part, passes, purpose, job)


def _box(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.box.sheet import box_page

    page, moved = on_paper_that_fits(
        lambda job: box_page(art, job.card_thickness, job.sheets, job.documents.language), job
    )
    copies = f"print {job.decks}, one a deck; " if job.decks > 1 and not job.reprint else ""
    purpose = (
        f"A tuck box for cards {job.card_thickness:g} mm thick: {copies}score, cut and glue.{moved}"
    )
    return [Product(*_pdf("rodji-box.pdf", Part.BOX, [page], job), purpose)]


def _scores(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.documents.scores import scores_pdf

    data, moved = on_paper_that_fits(
        lambda job: scores_pdf(art, job.documents, job.tournament), job
    )
    purpose = "Scores and prizes: print one for each game."
    if (tables := len(job.tournament.tables)) > 1:
        purpose = f"A seating plan, and a score sheet for each of {tables} tables."
    return [Product("rodji-scores.pdf", data, purpose + moved)]


def _preview(art: DeckArt, job: Job) -> list[Product]:
    from deckgen.kit.preview import preview_pdf

    pdf, to_png = preview_pdf(art)
    return [Product("rodji-preview.png", pdf, "The whole deck, to look at.", convert=to_png)]


_MAKERS: dict[Part, Callable[[DeckArt, Job], list[Product]]] = {
    Part.SHEETS: _sheets,
    Part.CARDS: _cards,
    Part.RULES: _rules,
    Part.LEAFLET: _leaflet,
    Part.REFERENCE: _reference,
    Part.BOX: _box,
    Part.SCORES: _scores,
    Part.PREVIEW: _preview,
}
