"""Paper sizes, in millimetres."""

import re
from collections.abc import Callable
from typing import NamedTuple

from deckgen.errors import OptionError
from deckgen.lengths import parse_size
from deckgen.names import choose, quoted

LONGEST_SIDE = 2000.0


class Paper(NamedTuple):
    """`name` is what `--paper` takes. Pages are `width` by `height`, even if that is landscape."""

    name: str
    width: float
    height: float

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def is_us(self) -> bool:
        """Whether this is a North American paper, by name or by size."""
        short, long = sorted((self.width, self.height))
        return any(
            abs(short - paper.width) < 1 and abs(long - paper.height) < 1 for paper in _US_PAPERS
        )

    @property
    def label(self) -> str:
        """The name as it is written in a sentence."""
        if self.name in _NAMES:
            return self.name.upper() if re.search(r"\d", self.name) else self.name.capitalize()
        return f"{self.width:g} × {self.height:g} mm"


A4 = Paper("a4", 210.0, 297.0)
LETTER = Paper("letter", 215.9, 279.4)
A3 = Paper("a3", 297.0, 420.0)
LEGAL = Paper("legal", 215.9, 355.6)
TABLOID = Paper("tabloid", 279.4, 431.8)
PAPERS = (A4, LETTER, A3, LEGAL, TABLOID)  # those that any copy shop has

_US_PAPERS = (
    LETTER,
    LEGAL,
    TABLOID,
    Paper("half-letter", 139.7, 215.9),
    Paper("executive", 184.15, 266.7),
    Paper("folio", 215.9, 330.2),
    Paper("arch-b", 304.8, 457.2),
)
_OTHER_PAPERS = (
    Paper("a6", 105.0, 148.0),
    Paper("a5", 148.0, 210.0),
    Paper("a2", 420.0, 594.0),
    Paper("a3+", 329.0, 483.0),
    Paper("sra4", 225.0, 320.0),
    Paper("sra3", 320.0, 450.0),
    Paper("b5", 176.0, 250.0),
    Paper("b4", 250.0, 353.0),
    Paper("jis-b5", 182.0, 257.0),
    Paper("jis-b4", 257.0, 364.0),
)
_SYNONYMS = {
    "lettre": "letter",
    "us-letter": "letter",
    "us-legal": "legal",
    "ledger": "tabloid",
    "statement": "half-letter",
    "demi-lettre": "half-letter",
    "exécutif": "executive",
    "super-b": "a3+",
}
_NAMES = {paper.name: paper for paper in (*PAPERS, *_OTHER_PAPERS, *_US_PAPERS)}
_NAMES |= {synonym: _NAMES[name] for synonym, name in _SYNONYMS.items()}


def smallest_paper(fits: Callable[[Paper], bool]) -> Paper | None:
    """Of the commonest papers, for an error to suggest."""
    return min(filter(fits, PAPERS), key=lambda paper: paper.width * paper.height, default=None)


def parse_paper(typed: object) -> Paper:
    """A name such as `A4`, or a size such as `210x297` or `8.5 x 11 in`."""
    text = str(typed).strip()
    if not re.match(r"[\d.,+-]", text):
        return choose(text, _NAMES, "paper", ", or a size in millimetres such as 210x297")
    width, height = (round(side, 2) for side in parse_size(text, "the paper size"))
    if max(width, height) > LONGEST_SIDE:
        raise OptionError(
            f"The paper size {quoted(typed)} is too large.",
            f"Give it in millimetres, at most {LONGEST_SIDE:g} a side.",
        )
    return Paper(f"{width:g}x{height:g}", width, height)
