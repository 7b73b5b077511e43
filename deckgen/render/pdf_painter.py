"""Paint shapes on a ReportLab canvas."""

from functools import lru_cache
from itertools import count
from typing import Any

from reportlab.pdfbase.pdfdoc import BasicFonts, PDFObject, xObjectName
from reportlab.pdfgen.canvas import Canvas

from deckgen.drawing.geometry import IDENTITY, Affine, Box
from deckgen.drawing.outline import Outline, Verb
from deckgen.drawing.palette import DEFAULT_PALETTE, Palette, RoleOrInk
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, Text
from deckgen.regulation import POINTS_PER_MM
from deckgen.render.deflate import deflated
from deckgen.render.numbers import numbers, spelt_out
from deckgen.render.pdf_text import text_operators
from deckgen.render.separations import Separations

_OPERATORS: dict[Verb, str] = {"M": "# # m\n", "L": "# # l\n", "C": "# # # # # # c\n", "Z": "h\n"}


@lru_cache(maxsize=2048)  # the files of a kit share most of their outlines
def _path(outline: Outline) -> str:
    return spelt_out(outline, _OPERATORS)


@lru_cache(maxsize=512)  # and most of their forms
def _deflated(operators: str) -> bytes:
    return deflated(operators.encode("ascii"))


@lru_cache(maxsize=4096)  # and place them alike
def _matrix(transform: Affine) -> str:
    return f"{numbers(transform, 6)} cm"


class _Content:
    """The operators of a page or a form, and the resources that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.forms: dict[str, None] = {}
        self.has_text = False


class _Form(PDFObject):
    """A form XObject. ReportLab's own is slow to write, and a file has hundreds."""

    __RefOnly__ = True

    def __init__(self, content: _Content, bounds: Box, separations: Separations | None) -> None:
        self._content, self._bounds, self._separations = content, bounds, separations

    def format(self, document: Any) -> bytes:
        def reference(name: str) -> str:
            return "{} {} R".format(*document.idToObjectNumberAndVersion[name])

        content, resources = self._content, ""
        if content.has_text:
            resources += f"/Font {reference(BasicFonts)} "
        if content.forms:
            forms = (f"/{name} {reference(name)}" for name in map(xObjectName, content.forms))
            resources += f"/XObject << {' '.join(forms)} >> "
        operators = "\n".join(content.operators)
        if self._separations:
            for kind, members in self._separations.resources(operators, document).items():
                resources += f"/{kind} {members.format(document).decode()} "
        stream = _deflated(operators)
        entries = (
            f"/Type /XObject /Subtype /Form /BBox [{numbers(self._bounds, 4)}] "
            f"/Resources << {resources}>> /Filter /FlateDecode /Length {len(stream)}"
        )
        return b"<< %b >>\nstream\n%b\nendstream\n" % (entries.encode("ascii"), stream)


class Painter:
    """One per canvas, so that each stamp becomes one form for each palette in the file.

    It paints in sRGB unless it is given the separations of a press file.
    """

    def __init__(self, canvas: Canvas, separations: Separations | None = None) -> None:
        self._canvas: Any = canvas
        self._separations = separations
        self._palette = DEFAULT_PALETTE
        self._by_palette: dict[Palette, tuple[dict[Stamp, str], dict[RoleOrInk, str]]] = {}
        self._forms: dict[Stamp, str] = {}
        self._colours: dict[RoleOrInk, str] = {}
        self._form_numbers = count()

    def paint(self, shapes: tuple[Shape, ...], palette: Palette, left: float, top: float) -> None:
        """Paint with the shapes' origin at a canvas position given in points."""
        self._palette = palette
        self._forms, self._colours = self._by_palette.setdefault(palette, ({}, {}))
        to_points = Affine(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, left, top)
        content = _Content()
        self._shape(Group(shapes, to_points), content)
        self._canvas.addLiteral("\n".join(("q 1 j", *content.operators, "Q")))
        self._canvas._formsinuse += content.forms

    def _colour(self, wanted: RoleOrInk | None) -> str:
        if wanted is None:
            return ""
        if wanted not in self._colours:
            if self._separations:
                self._colours[wanted] = self._separations.operators(wanted, self._palette)
            else:
                values = numbers([part / 255 for part in self._palette.ink(wanted).rgb], 4)
                self._colours[wanted] = f"{values} rg {values} RG "
        return self._colours[wanted]

    def _shape(self, shape: Shape, content: _Content) -> None:
        write = content.operators.append
        if isinstance(shape, Stamp):
            name = self._form(shape)
            content.forms[name] = None
            write(f"/{xObjectName(name)} Do")
            return
        write(f"q {self._colour(shape.ink)}")
        match shape:
            case Group():
                if shape.transform != IDENTITY:
                    write(_matrix(shape.transform))
                if shape.clip:
                    write(f"{_path(shape.clip)} W n")
                for child in shape.children:
                    self._shape(child, content)
            case Fill() if shape.outline:
                write(_path(shape.outline) + (" f*" if shape.even_odd else " f"))
            case Stroke() if shape.outline:
                dash = f"[{numbers(shape.dash)}] 0 d " if shape.dash else ""
                write(f"{numbers([shape.width])} w {dash}{_path(shape.outline)} S")
            case Text():
                write(text_operators(self._canvas, shape))
                content.has_text = True
        write("Q")

    def _form(self, stamp: Stamp) -> str:
        if stamp not in self._forms:
            content = _Content()
            for child in stamp.children:
                self._shape(child, content)
            name = self._forms[stamp] = f"S{next(self._form_numbers)}"
            self._canvas._doc.addForm(name, _Form(content, stamp.bounds, self._separations))
        return self._forms[stamp]
