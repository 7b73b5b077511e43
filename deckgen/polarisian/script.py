"""Polarisian numerals and words as outlines, from the built-in font or a maker's own."""

import re
from collections.abc import Callable, Iterable
from functools import cache, cached_property, reduce
from io import BytesIO
from pathlib import Path

from deckgen.drawing.geometry import Affine, Box
from deckgen.drawing.outline import Outline
from deckgen.errors import FontError
from deckgen.names import quoted
from deckgen.polarisian.characters import EARLIER_FONT_PATH, FONT_PATH, LETTERS, NUMERALS, folded
from deckgen.polarisian.glyphs import Glyph, built_in_glyphs, in_a_row

_SIGN = re.compile(r"(?<!\d)1[012](?!\d)|.", re.DOTALL)  # as the font's ligatures
_FULLEST = "11"  # this built-in numeral reaches all four sides of their common box


class Script:
    """Outlines in mm with y down, centred on the origin, to be filled by the nonzero rule."""

    def __init__(self, find: Callable[[str], Glyph | None], built_in: bool) -> None:
        self._find = find
        self.built_in = built_in

    def has(self, text: str) -> bool:
        """Whether `word` can write all of `text`."""
        return all(map(self._find, _signs(text)))

    def numeral(self, number: int, height: float) -> Outline:
        """A numeral from 0 to 12, at the scale that makes 1 to 12 together `height` high.

        The built-in numerals are centred on their common box, which keeps the stem in one place.
        """
        ink, common = self._glyph(str(number)).outline, self._numeral_box
        return _fitted(
            ink, across=common if self.built_in else ink.bounds, up=common, height=height
        )

    def stem_x(self, height: float) -> float:
        """Where to centre a mark under numerals of that height: on their stem, if it is known."""
        if not self.built_in:
            return 0
        points = (points[-1] for _, points in self.numeral(1, height).segments if points)
        foot, _ = max(points, key=lambda point: point[1])
        return foot

    def letter(self, letter: str, height: float) -> Outline:
        """One letter on the alphabet's baseline, at the scale that makes A to Z `height` high."""
        ink = self._glyph(folded(letter)).outline
        return _fitted(ink, across=ink.bounds, up=self._letter_box, height=height)

    def word(self, text: str, height: float) -> Outline:
        """`text` with case and accents folded, its ink `height` high."""
        ink = in_a_row([self._glyph(sign) for sign in _signs(text)]).outline
        return _fitted(ink, across=ink.bounds, up=ink.bounds, height=height) if ink else ink

    def spelled(self, text: str) -> list[Outline]:
        """Each sign of `text` where it stands in the word, in the font's own units."""
        x, signs = 0.0, []
        for outline, advance in map(self._glyph, _signs(text)):
            signs.append(outline.transformed(Affine(d=-1, e=x)))
            x += advance
        return signs

    @cached_property
    def _numeral_box(self) -> Box:
        return self._common_box([_FULLEST] if self.built_in else NUMERALS[1:])

    @cached_property
    def _letter_box(self) -> Box:
        return self._common_box(LETTERS)

    def _common_box(self, signs: Iterable[str]) -> Box:
        return reduce(
            Box.union, (glyph.outline.bounds for glyph in map(self._find, signs) if glyph)
        )

    def _glyph(self, sign: str) -> Glyph:
        if glyph := self._find(sign):
            return glyph
        raise FontError(
            f"The Polarisian font has no glyph for {quoted(sign)}.",
            "Use the letters A to Z and the numerals 0 to 12, in a font that has them.",
        )


def load_script(path: Path | None = None) -> Script:
    """The built-in script, or the one in a maker's TTF or OTF file, which is checked at once."""
    if path is None:
        return _built_in_script()
    from deckgen.polarisian.own_font import read_glyphs

    return Script(read_glyphs(path).get, built_in=False)


def earlier_script() -> Script:
    """The numerals and the inscription as deckgen first drew them, to read cards made then."""
    return Script(built_in_glyphs(_built_in_font(EARLIER_FONT_PATH)), built_in=True)


def font_files() -> dict[str, bytes]:
    """The built-in font by file name: a TTF to install and a WOFF2 for the web."""
    from fontTools.ttLib import TTFont

    data, web = _built_in_font(), BytesIO()
    font = TTFont(BytesIO(data), recalcTimestamp=False)
    font.flavor = "woff2"
    font.save(web)
    return {FONT_PATH.name: data, FONT_PATH.with_suffix(".woff2").name: web.getvalue()}


@cache
def _built_in_script() -> Script:
    return Script(built_in_glyphs(_built_in_font()), built_in=True)


def _built_in_font(path: Path = FONT_PATH) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise FontError(f"Cannot read the font {path}.", "Reinstall deckgen.") from error


def _signs(text: str) -> list[str]:
    return _SIGN.findall(folded(text))


def _fitted(ink: Outline, across: Box, up: Box, height: float) -> Outline:
    centred = Affine(e=-across.centre[0], f=-up.centre[1])
    return ink.transformed(centred.scaled(height / up.height, -height / up.height))
