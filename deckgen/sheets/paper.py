"""Paper sizes, in millimetres."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from deckgen.errors import OptionError
from deckgen.lengths import parse_size
from deckgen.names import choose, quoted

LONGEST_SIDE = 2000.0


@dataclass(frozen=True)
class Paper:
    """`name` is what `--paper` takes. Pages are `width` by `height`, even if that is landscape."""

    name: str
    width: float
    height: float

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    @property
    def is_us(self) -> bool:
        """Whether this is Letter, Legal or Tabloid, by name or by size."""
        short, long = sorted((self.width, self.height))
        return any(
            abs(short - paper.width) < 1 and abs(long - paper.height) < 1
            for paper in (LETTER, LEGAL, TABLOID)
        )

    @property
    def label(self) -> str:
        """The name as it is written in a sentence."""
        if self in PAPERS:
            return self.name.capitalize()
        return f"{self.width:g} × {self.height:g} mm"


A4 = Paper("a4", 210.0, 297.0)
LETTER = Paper("letter", 215.9, 279.4)
A3 = Paper("a3", 297.0, 420.0)
LEGAL = Paper("legal", 215.9, 355.6)
TABLOID = Paper("tabloid", 279.4, 431.8)
PAPERS = (A4, LETTER, A3, LEGAL, TABLOID)

_NAMES = {paper.name: paper for paper in PAPERS} | {"lettre": LETTER, "us-letter": LETTER}


def smallest_paper(fits: Callable[[Paper], bool]) -> Paper | None:
    """Of the named papers, for an error to suggest."""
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
