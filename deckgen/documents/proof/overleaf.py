"""The proof's second side: the aces, the back, the inks with their recipes, and the notices."""

from dataclasses import replace

from deckgen.artwork.model import ARTWORK_SIZE
from deckgen.cards.deck_art import DeckArt
from deckgen.cards.design import Design
from deckgen.cards.imprint import Lettering, imprint
from deckgen.documents.chapters.card_figures import miniature
from deckgen.documents.house_style import capitals, line
from deckgen.documents.proof.lettering import heading, numbered, picture_name, printable, wrapped
from deckgen.documents.proof.model import Proof
from deckgen.documents.proof.rack import COLUMNS
from deckgen.documents.words import Words
from deckgen.drawing.figures import rectangle
from deckgen.drawing.geometry import Box
from deckgen.drawing.palette import Role
from deckgen.drawing.shapes import Fill, Shape, Stroke, Text, place
from deckgen.game.deck import Card, Colour
from deckgen.locales import Language
from deckgen.render.pdf_text import narrowed

_CAPTION = 7.5  # mm under each row of cards
_GUTTER = 6.0
_INK_ROW = 10.4
_SWATCH = 26.0
_NOTE_SIZES = (2.9, 2.6, 2.3, 2.0)  # mm to the em; the largest at which all fit is used
_LEADING = 1.28
_NOTES_HEAD, _INDENT = 5.0, 4.0
_SMALL_SYMBOL = 11.0  # mm: about the least that any card shows
_STRIP = 34.0  # mm for two rows of those under a heading
_LEAST_NOTES = 12.0  # mm: a heading and two lines


def least_height(card_height: float) -> float:
    return 2 * (card_height + _CAPTION) + _LEAST_NOTES


def overleaf(proof: Proof, words: Words, language: Language, area: Box) -> list[Shape]:
    design = proof.design
    art = DeckArt(design)
    width, height = art.size
    shapes: list[Shape] = []

    def show(picture: Shape, caption: str, x: float, top: float) -> None:
        text = Text(printable(caption), (x, top + height + 3.9), 3, Role.TEXT, "Italic", "centre")
        shapes.extend(
            (miniature(art, picture, (x, top + height / 2), width), narrowed(text, width))
        )

    for step, (colour, emblem) in enumerate(zip(Colour, design.emblems, strict=True), -1):
        caption = words(f"proof.{colour}_ace", emblem=picture_name(emblem, language))
        x = area.centre[0] + step * (area.width - width) / 2
        show(art.face(Card(colour, 1)), caption, x, area.top)
    top = area.top + height + _CAPTION
    shows_symbol = len(proof.candidates) > 1 and not (design.back_picture or design.logo)
    caption = words("proof.back_of_first" if shows_symbol else "proof.back")
    show(art.back(), caption, area.left + width / 2, top)
    beside = Box(area.left + width + _GUTTER, top, area.right, top + height)
    shapes += _inks(design, words, beside)
    shapes += _signature(art, words, beside._replace(top=beside.bottom - 21))
    foot = area._replace(top=top + height + _CAPTION)
    notes = _notes(proof, words)
    # With one row of candidates, the first side shows each ink. Notices come before either.
    spare = (
        foot.height
        - _NOTES_HEAD
        - len(_lines(notes, _NOTE_SIZES[0], foot)) * _NOTE_SIZES[0] * _LEADING
    )
    if len(proof.candidates) > COLUMNS and spare >= _STRIP:
        shapes += _in_each_ink(proof, words, foot)
        foot = foot._replace(top=foot.top + _STRIP)
    title = words("proof.english_notices" if proof.notices else "proof.notices")
    shapes += heading(title, foot.left, foot.right, foot.top + 2.4)
    return shapes + _note_list(notes, words("proof.more_notices"), foot)


def _inks(design: Design, words: Words, area: Box) -> list[Shape]:
    """A row for each ink: a swatch, its name, its shade and its recipe."""
    roles = {
        **{f"colours.{colour}": Role.suit(colour) for colour in Colour},
        "proof.accent": Role.ACCENT,
        "proof.back_ink": Role.GROUND_LIGHT if design.palette.has_pale_back else Role.GROUND,
    }
    name_x, shade_x = area.left + _SWATCH + 4, area.right - 57
    plates_x = [area.right - 34 + 11 * plate for plate in range(4)]
    shapes = heading(words("proof.inks"), area.left, area.right, area.top + 2.4)
    top = area.top + 9.4
    shapes.append(Text(words("proof.shade"), (shade_x, top - 1.4), 2.4, Role.TEXT_MID, "SemiBold"))
    for letter, x in zip(words("proof.plates"), plates_x, strict=True):
        shapes.append(capitals(letter, (x - 1, top - 1.4), 2.2, Role.TEXT_MID, "right"))
    for key, role in roles.items():
        ink, baseline = design.palette.ink(role), top + _INK_ROW / 2 + 1.1
        name = Text(words(key).capitalize(), (name_x, baseline), 3.5, Role.TEXT, "SemiBold")
        if ink.spot:
            spot = Text(printable(ink.spot), (name_x, baseline + 2.2), 2.6, Role.TEXT_MID, "Italic")
            name = replace(name, baseline=(name_x, baseline - 1.4))
            shapes.append(narrowed(spot, shade_x - name_x - 2))
        shapes += [
            line((area.left, top), (area.right, top), Role.TEXT_PALE, 0.15),
            Fill(
                rectangle(Box(area.left, top + 1.2, area.left + _SWATCH, top + _INK_ROW - 1.2)),
                role,
            ),
            name,
            Text(ink.hex, (shade_x, baseline), 3.2, Role.TEXT),
            *(
                Text(str(share), (x - 1, baseline), 3.2, Role.TEXT, align="right")
                for share, x in zip(ink.cmyk, plates_x, strict=True)
            ),
        ]
        top += _INK_ROW
    remark = Text(words("proof.ink_remark"), (area.left, top + 4), 2.8, Role.TEXT_MID, "Italic")
    rule = line((area.left, top), (area.right, top), Role.TEXT_PALE, 0.15)
    return [*shapes, rule, narrowed(remark, area.width)]


def _signature(art: DeckArt, words: Words, area: Box) -> list[Shape]:
    """The maker's name and logo on the back's ground, if there are any; else lines to sign on."""
    design, inks = art.design, art.style.back_inks
    if not design.maker and not design.logo:
        shapes = heading(words("proof.approval"), area.left, area.right, area.top + 2.4)
        for step, key in enumerate(("chosen", "date", "signed")):
            left = area.left + step * (area.width + 4) / 3
            right, y = left + (area.width + 4) / 3 - 4, area.bottom - 4.5
            shapes.append(line((left, y), (right, y), Role.TEXT_PALE))
            shapes.append(
                Text(words(f"proof.{key}"), (left, y + 3.4), 2.8, Role.TEXT_MID, "Italic")
            )
        return shapes
    plate = area._replace(top=area.top + 4.6)
    lettering = Lettering(3.6, inks.figure, design.text_font, tracking=0.08)
    return [
        *heading(words("proof.maker"), area.left, area.right, area.top + 2.4),
        Fill(rectangle(plate), inks.ground),
        Stroke(rectangle(plate.grown(-1.2)), 0.2, Role.ACCENT),
        imprint(design.maker, design.logo, lettering, inks, plate.grown(-2.8)),
    ]


def _in_each_ink(proof: Proof, words: Words, area: Box) -> list[Shape]:
    """Each candidate's number, and its symbol in the three suits' inks."""
    shapes = heading(words("proof.each_ink"), area.left, area.right, area.top + 2.4)
    pitch, scale = area.width / len(proof.candidates), _SMALL_SYMBOL / ARTWORK_SIZE
    step = _SMALL_SYMBOL + 1.4
    for index, design in enumerate(proof.candidates):
        x, y = area.left + (index + 0.5) * pitch, area.top + 6 + _SMALL_SYMBOL / 2
        places = ((x + step / 2, y), (x - step / 2, y + step), (x + step / 2, y + step))
        shapes.append(numbered(index + 1, (x - step / 2, y)))
        shapes += [
            place(design.symbol.in_suit(colour), at, scale)
            for at, colour in zip(places, Colour, strict=True)
        ]
    return shapes


def _notes(proof: Proof, words: Words) -> list[str]:
    design, back = proof.design, proof.design.back_picture
    applies = {
        "one_way_back": back and back.is_whole and back.differs_at,
        "logo_left_off": back and back.is_whole and design.logo,
        "learner": design.learner,
    }
    notes = [words(f"proof.{key}") for key, holds in applies.items() if holds]
    return [*notes, *map(printable, proof.notices)] or [words("proof.no_notices")]


def _lines(notes: list[str], size: float, area: Box) -> list[tuple[bool, str]]:
    """Each line of the notes at that size, and whether it starts one."""
    return [
        (row == 0, text)
        for note in notes
        for row, text in enumerate(wrapped(Text(note, (0, 0), size), area.width - _INDENT))
    ]


def _note_list(notes: list[str], overflow: str, area: Box) -> list[Shape]:
    """As many of the notes as fit under a heading; `overflow` says that there are more."""
    for size in _NOTE_SIZES:
        lines, most = (
            _lines(notes, size, area),
            int((area.height - _NOTES_HEAD) / (size * _LEADING)),
        )
        if len(lines) <= most:
            break
    else:
        lines[most - 1 :] = [(True, overflow)]
    shapes: list[Shape] = []
    for row, (is_first, text) in enumerate(lines):
        y = area.top + _NOTES_HEAD + (row + 0.75) * size * _LEADING
        note = Text(text, (area.left + _INDENT, y), size, Role.TEXT)
        shapes.append(narrowed(note, area.width - _INDENT))
        if is_first:
            shapes.append(Text("•", (area.left + 0.6, y), size, Role.ACCENT_DARK))
    return shapes
