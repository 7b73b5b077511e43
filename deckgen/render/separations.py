"""A press file's colours: CMYK, spot plates and overprint.

ReportLab gives a form no colour spaces or graphics states. So the operators here name resources
of our own, which each page and form that uses them must list.
"""

import re
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary

from deckgen.drawing.inks import Cmyk
from deckgen.drawing.palette import Palette, RoleOrInk
from deckgen.drawing.spots import spot_of
from deckgen.render.numbers import numbers

_OVERPRINT = "Overprint"


class Separations:
    """One for each file. Without `spots`, every ink prints as its CMYK recipe."""

    def __init__(self, spots: bool = True) -> None:
        self._spots = spots
        self._spaces: dict[tuple[str, Cmyk], str] = {}  # each plate in use, and its resource

    def operators(self, wanted: RoleOrInk, palette: Palette) -> str:
        """What makes this the colour of fills and strokes."""
        ink, spot = palette.ink(wanted), spot_of(wanted, palette)
        if spot is None or not self._spots:
            values = numbers([part / 100 for part in ink.cmyk])
            return f"{values} k {values} K "
        space = self._spaces.setdefault((spot.name, spot.cmyk), f"Spot{len(self._spaces)}")
        tint, state = numbers([spot.tint / 100]), f"/{_OVERPRINT} gs " if ink.overprint else ""
        return f"/{space} cs {tint} scn /{space} CS {tint} SCN {state}"

    def resources(self, operators: str, document: Any) -> dict[str, PDFDictionary]:
        """By kind, those that the operators name and no more, so that no plate is listed idly."""
        if not self._spaces:
            return {}
        overprint = PDFDictionary({"Type": "/ExtGState", "OP": "true", "op": "true", "OPM": 1})
        offered: dict[str, dict[str, Any]] = {
            "ColorSpace": {name: _separation(*plate) for plate, name in self._spaces.items()},
            "ExtGState": {_OVERPRINT: overprint},
        }
        used = {
            kind: {
                name: document.Reference(document.idToObject.get(name, value), name)
                for name, value in members.items()
                if f"/{name} " in operators
            }
            for kind, members in offered.items()
        }
        return {kind: PDFDictionary(members) for kind, members in used.items() if members}


def _separation(name: str, cmyk: Cmyk) -> PDFArray:
    # ReportLab's own names leave a slash bare, and are not in UTF-8.
    escaped = re.sub(rb"[^\w.-]", lambda byte: b"#%02X" % ord(byte[0]), name.encode())
    solid = f"[{numbers([part / 100 for part in cmyk], 6)}]"
    to_cmyk = {"FunctionType": 2, "Domain": "[0 1]", "C0": "[0 0 0 0]", "C1": solid, "N": 1}
    return PDFArray(["/Separation", b"/" + escaped, "/DeviceCMYK", PDFDictionary(to_cmyk)])
