"""What is printed round a sheet."""

from dataclasses import dataclass

from deckgen.languages import Language
from deckgen.sheets.setup import Flip, Layout, SheetSetup


@dataclass(frozen=True)
class SheetWording:
    sheet: str
    copies: str
    backs: str
    actual_size: str
    long_edge: str
    short_edge: str
    one_side: str
    fold_and_glue: str
    fold: str

    def title(self, number: int, total: int, copies: int) -> str:
        repeats = self.copies.format(copies) if copies > 1 else ""
        return self.sheet.format(number, total) + repeats

    def instructions(self, setup: SheetSetup) -> tuple[str, str]:
        sides = {
            Layout.DUPLEX: self.long_edge if setup.flip == Flip.LONG else self.short_edge,
            Layout.FOLD: self.fold_and_glue,
            Layout.FRONTS: self.one_side,
        }
        return self.actual_size, sides[setup.layout]


WORDING = {
    Language.ENGLISH: SheetWording(
        sheet="Rodji · sheet {} of {}",
        copies=" · {} copies",
        backs="Rodji · backs · cut from the other side",
        actual_size="Print at 100% (actual size), then check the ruler",
        long_edge="Two-sided: flip on the long edge",
        short_edge="Two-sided: flip on the short edge",
        one_side="One-sided: fronts only",
        fold_and_glue="One-sided: fold print outwards, glue, then cut",
        fold="Fold here",
    ),
    Language.FRENCH: SheetWording(
        sheet="Rodji · feuille {} sur {}",
        copies=" · {} exemplaires",
        backs="Rodji · dos · couper côté faces",
        actual_size="Imprimer à 100\u00a0% (taille réelle), vérifier la règle",
        long_edge="Recto verso\u00a0: retourner sur le bord long",
        short_edge="Recto verso\u00a0: retourner sur le bord court",
        one_side="Recto seul\u00a0: faces uniquement",
        fold_and_glue="Recto seul\u00a0: plier dos à dos, coller, puis couper",
        fold="Plier ici",
    ),
}
