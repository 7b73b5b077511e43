"""The rules on one sheet that folds into the box.

    outside                    inside
    cover     1    2           5    6    7
    numerals  3    4           8    9   10

The three columns fold in a zigzag, and the strip then folds in half with the covers outwards.
Every panel is upright on the open sheet, and the two sides print head to head.
"""

from dataclasses import replace

from deckgen.cards.deck_art import DeckArt
from deckgen.cards.ornaments import needle, star
from deckgen.documents.booklet import booklet_paper
from deckgen.documents.chapters import panels
from deckgen.documents.chapters.edition import Edition
from deckgen.documents.house_style import capitals
from deckgen.documents.settings import DocumentSettings
from deckgen.documents.typesetting.blocks import Gap, Part, drawing, filled, height_of
from deckgen.documents.typesetting.column import Column
from deckgen.documents.typesetting.paragraphs import Style, paragraph
from deckgen.documents.words import Words
from deckgen.drawing.figures import joined, polyline, rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.inks import BLACK
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Group, Page, Shape, Stroke, place
from deckgen.errors import LayoutError
from deckgen.regulation import POINTS_PER_MM
from deckgen.render.pdf_text import narrowed
from deckgen.sheets.setup import Flip

LEAFLET_FILE = "rodji-leaflet.pdf"

PANEL = (59.0, 88.0)  # mm: under the smallest card, so that a crooked fold still fits its box
COLUMNS, ROWS = 3, 2
FLAT_SIZE = (COLUMNS * PANEL[0], ROWS * PANEL[1])
FOLDS_ACROSS = tuple(column * PANEL[0] for column in range(1, COLUMNS))  # from the trim's left
FOLDS_DOWN = tuple(row * PANEL[1] for row in range(1, ROWS))  # from the trim's top
FOLDED_THICKNESS = COLUMNS * ROWS * 0.15  # mm: paper of up to 120 g/m², or office paper's spring

_FLAT = Box(0, 0, *FLAT_SIZE)
_MARGIN = 4.0  # inside each panel; presses want nothing vital within 3.2 mm of a cut
_TEXT = Box(0, 0, *PANEL).grown(-_MARGIN)
_TYPE_SIZES = tuple(points / POINTS_PER_MM for points in (8, 7.75, 7.5, 7.25, 7))
_TITLE_HEIGHT = 5.8
_WRAP = 0.7  # of the covers' ground past its fold, so that a stray fold shows no white on them
_HOME_BLEED = 2.0
_MARK_GAP, _MARK_LENGTH = 2.5, 5.0  # from the trim, so clear of the bleed
_SMALLEST_SCALE = 0.6


def leaflet_pages(art: DeckArt, settings: DocumentSettings, bleed: float = 0.0) -> list[Page]:
    """The outside and the inside, each `bleed` larger all round than its trim, without marks."""
    whole = Box(0, 0, FLAT_SIZE[0] + 2 * bleed, FLAT_SIZE[1] + 2 * bleed)
    return [
        Page(
            whole.width,
            whole.height,
            (place(side, (bleed, bleed)),),
            whole.grown(-bleed),
            whole,
            art.design.palette,
        )
        for side in _sides(art, settings, bleed)
    ]


def leaflet_sheets(art: DeckArt, settings: DocumentSettings) -> list[Page]:
    """Both sides for a home printer, on A4 or Letter, with marks and steps round the outside.

    Like the booklet, the leaflet shrinks to fit within a very wide margin.
    """
    paper, reach = booklet_paper(settings), _MARK_GAP + _MARK_LENGTH
    scale = min(1, (paper.width - 2 * settings.margin) / (FLAT_SIZE[0] + 2 * reach))
    if scale < _SMALLEST_SCALE:
        raise LayoutError(
            f"A margin of {settings.margin:g} mm leaves too little room for the leaflet.",
            "Use a smaller --margin, or leave the leaflet out with --only.",
        )
    outside, inside = _sides(art, settings, _HOME_BLEED)
    words = Words(settings)
    edge = words(f"calibration.{settings.flip}")
    steps = paragraph(words("leaflet.steps", edge=edge), Style(3.2, 1.35), FLAT_SIZE[0])
    outside = Group((outside, *_marks(), place(steps.shape, (0, FLAT_SIZE[1] + reach + 3))))
    centre, to_centre = (paper.width / 2, paper.height / 2), (-FLAT_SIZE[0] / 2, -FLAT_SIZE[1] / 2)
    # A portrait sheet that flips on its short edge has its back upside down.
    turns = (0, 180 if settings.flip == Flip.SHORT else 0)
    return [
        Page(
            paper.width,
            paper.height,
            (place(place(side, to_centre), centre, scale, turn),),
            palette=art.design.palette,
        )
        for side, turn in zip((outside, inside), turns, strict=True)
    ]


def _sides(art: DeckArt, settings: DocumentSettings, bleed: float) -> tuple[Group, Group]:
    """With the origin at the top left of the trim."""
    edition = Edition(art, settings, Words(settings), Column(_TEXT.width, _TYPE_SIZES[0], 1.22))
    text = _text_panels(edition)

    def laid_out(shapes: list[Shape], first_column: int) -> list[Shape]:
        cells = [(x, y) for y in range(ROWS) for x in range(first_column, COLUMNS)]
        return [
            place(shape, (x * PANEL[0] + _MARGIN, y * PANEL[1] + _MARGIN))
            for shape, (x, y) in zip(shapes, cells, strict=True)
        ]

    outer = ROWS * (COLUMNS - 1)
    outside = (*_covers(edition, bleed), *laid_out(text[:outer], 1))
    return Group(outside), Group(tuple(laid_out(text[outer:], 0)))


def _covers(edition: Edition, bleed: float) -> list[Shape]:
    """The outside's first column, in the inks of the cards' back."""
    width, height = PANEL
    inner = replace(edition, column=edition.column.narrower(_TEXT.width - 6))
    numerals = filled(panels.back_cover(inner), inner.column.width, _TEXT.height - 6, 2)
    keyline = edition.art.style.box_keyline(Box.centred(width - 7, height - 7))
    return [
        Fill(rectangle(_FLAT.grown(bleed)._replace(right=width + _WRAP)), edition.cover_inks[0]),
        *(place(keyline, (width / 2, (row + 0.5) * height)) for row in range(ROWS)),
        place(panels.front_cover(edition), (width / 2, height / 2)),
        place(numerals.shape, (_MARGIN + 3, 1.5 * height - numerals.height / 2)),
    ]


def _text_panels(edition: Edition) -> list[Shape]:
    """All in one size of type: the largest in which the fullest panel fits."""
    for size in _TYPE_SIZES:
        texts = [compose(edition.in_type(size)) for compose in panels.TEXT_PANELS]
        if all(height_of(panel.text) <= _TEXT.height - _TITLE_HEIGHT for panel in texts):
            break
    return [_text_panel(edition, panel) for panel in texts]


def _text_panel(edition: Edition, panel: panels.Panel) -> Shape:
    width, y = _TEXT.width, 4.3
    name = narrowed(capitals(edition.words(panel.title), (0, 2.6), 3.1, Role.TEXT, "left"), width)
    rule = Fill(needle((width - 2.4, y), (0, y), 0.34, belly=0.97), Role.ACCENT)
    finial = place(Fill(star(2.4), Role.ACCENT), (width - 1.2, y))
    parts: list[Part] = [drawing(_TITLE_HEIGHT, name, rule, finial), *panel.text]
    if (
        panel.extra
        and height_of(extra := (Gap(1.8), panel.extra)) + height_of(parts) <= _TEXT.height
    ):
        parts += extra
    return filled(parts, width, _TEXT.height, most_stretch=2.5).shape


def _marks() -> list[Stroke]:
    """Solid at the ends of the cuts and dashed at those of the folds, all outside the bleed."""
    near, far = _FLAT.grown(_MARK_GAP), _FLAT.grown(_MARK_GAP + _MARK_LENGTH)

    def ends(xs: tuple[float, ...], ys: tuple[float, ...], dash: tuple[float, ...]) -> Stroke:
        upright = [((x, near[side]), (x, far[side])) for x in xs for side in (1, 3)]
        level = [((near[side], y), (far[side], y)) for y in ys for side in (0, 2)]
        return Stroke(joined(polyline(*mark) for mark in upright + level), 0.18, BLACK, dash)

    cuts = ends((0, FLAT_SIZE[0]), (0, FLAT_SIZE[1]), ())
    return [cuts, ends(FOLDS_ACROSS, FOLDS_DOWN, (1, 1))]
