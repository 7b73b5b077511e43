"""Find the Polarisian numerals and letters in a font."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from io import BytesIO
from typing import Any, NamedTuple

from deckgen.drawing.figures import joined
from deckgen.drawing.geometry import Affine
from deckgen.drawing.outline import Outline, OutlinePen
from deckgen.drawing.typeface import Typeface, has_harfbuzz
from deckgen.polarisian.characters import PRIVATE_USE, SIGNS
from deckgen.regulation import INSCRIPTION

# A font that maps these too has a run of icons there, not three numerals.
_ICON_NEIGHBOURS = (min(PRIVATE_USE.values()) - 1, max(PRIVATE_USE.values()) + 1)
_LIGATURE_FEATURES = ("liga", "clig", "rlig", "calt", "ccmp")  # those on by default
_SYMBOL_PAGE = 0xF000  # where symbol-encoded fonts keep their ASCII


class Glyph(NamedTuple):
    """Ink and advance in font units, with y up."""

    outline: Outline
    advance: float


def in_a_row(glyphs: Sequence[Glyph]) -> Glyph:
    x, placed = 0.0, []
    for outline, advance in glyphs:
        placed.append(outline.transformed(Affine(e=x)) if x else outline)
        x += advance
    return Glyph(joined(placed), x)


def built_in_glyphs(data: bytes) -> Callable[[str], Glyph | None]:
    """`GlyphFinder.find` for our own font, which needs no searching.

    HarfBuzz reads it where it is installed, since ReportLab has loaded that already, and fontTools'
    tables would add a twentieth to a short run.
    """
    if not has_harfbuzz():
        return GlyphFinder(data).find
    import uharfbuzz

    font = uharfbuzz.Font(uharfbuzz.Face(data))

    @cache
    def find(sign: str) -> Glyph | None:
        if sign not in SIGNS:
            return None
        glyph = font.get_nominal_glyph(PRIVATE_USE[int(sign)] if len(sign) == 2 else ord(sign))
        if glyph is None:
            return None
        pen = OutlinePen()
        font.draw_glyph_with_pen(glyph, pen)
        return Glyph(pen.outline, font.get_glyph_h_advance(glyph))

    return find


class GlyphFinder:
    """The glyphs of one font file, each read once. A glyph with no ink counts as missing."""

    def __init__(self, data: bytes) -> None:
        from fontTools.ttLib import TTFont

        self._font = TTFont(BytesIO(data), lazy=True)
        if "glyf" in self._font:
            # Numbering the glyphs spares reading their names, which nothing here needs.
            count = self._font["maxp"].numGlyphs
            self._font.setGlyphOrder([".notdef", *(f"glyph{n}" for n in range(1, count))])
        self._face = Typeface(self._font)
        self._names = _character_map(self._font)
        self._found: dict[str, Glyph | None] = {}

    def find(self, sign: str) -> Glyph | None:
        """The glyph for a capital letter, a space, or a number from `0` to `12`."""
        if sign in SIGNS and sign not in self._found:
            self._found[sign] = self._look_up(sign)
        return self._found.get(sign)

    def _look_up(self, sign: str) -> Glyph | None:
        if sign == " ":
            name = self._names.get(ord(" "))
            advance = self._face.glyph(name)[1] if name else self._font["head"].unitsPerEm / 3
            return Glyph(Outline(), advance)
        if len(sign) == 2:
            return self._private_use(sign) or self._ligature(sign) or self._digits(sign)
        cases = (sign.lower(), sign) if self._prefers_lower_case else (sign, sign.lower())
        return self._character(cases[0]) or self._character(cases[1])

    @cached_property
    def _prefers_lower_case(self) -> bool:
        """A few stray capitals must not mix with a whole lower-case alphabet."""
        return not all(map(self._character, INSCRIPTION.upper()))

    def _character(self, character: str) -> Glyph | None:
        return self._inked(self._names.get(ord(character)))

    def _inked(self, name: str | None) -> Glyph | None:
        if name is None or name == ".notdef":
            return None
        glyph = Glyph(*self._face.glyph(name))
        return glyph if _has_area(glyph.outline) else None

    def _private_use(self, number: str) -> Glyph | None:
        if any(code in self._names for code in _ICON_NEIGHBOURS):
            return None
        return self._character(chr(PRIVATE_USE[int(number)]))

    def _ligature(self, number: str) -> Glyph | None:
        first, second = (self._names.get(ord(digit)) for digit in number)
        for table in _ligature_tables(self._font):
            for ligature in table.get(first, ()):
                if list(ligature.Component) == [second]:
                    return self._inked(ligature.LigGlyph)
        return None

    def _digits(self, number: str) -> Glyph | None:
        first, second = map(self.find, number)
        return in_a_row([first, second]) if first and second else None


def _has_area(outline: Outline) -> bool:
    """False for no contours, and for the stray points and flat lines left in unused glyphs."""
    points = (point for _, points in outline.segments for point in points)
    drawn = any(verb in "LC" for verb, _ in outline.segments)
    return drawn and all(min(axis) < max(axis) for axis in zip(*points, strict=True))


def _character_map(font: Any) -> dict[int, str]:
    """Glyph names by code point. Older invented-script fonts are often symbol- or Mac-encoded."""
    if names := font.getBestCmap():
        return dict(names)
    table = font["cmap"].getcmap(3, 0) or font["cmap"].getcmap(1, 0)
    return {code % _SYMBOL_PAGE: name for code, name in table.cmap.items()} if table else {}


def _ligature_tables(font: Any) -> Iterator[Any]:
    """The font's default ligatures, in tables keyed by their first glyph."""
    substitutions = font["GSUB"].table if "GSUB" in font else None
    if not (substitutions and substitutions.FeatureList and substitutions.LookupList):
        return
    indexes = {
        index
        for record in substitutions.FeatureList.FeatureRecord
        if record.FeatureTag in _LIGATURE_FEATURES
        for index in record.Feature.LookupListIndex
    }
    for index in sorted(indexes):
        for table in substitutions.LookupList.Lookup[index].SubTable:
            yield getattr(getattr(table, "ExtSubTable", table), "ligatures", {})
