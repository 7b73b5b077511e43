"""Files for the online shops that print one deck. Their figures are second-hand."""

from dataclasses import dataclass

from deckgen.cards.deck_art import DeckArt
from deckgen.cards.file_names import BACK_NAME, FACE_NAMES
from deckgen.cards.poker import POKER_SIZE, PokerArt
from deckgen.drawing.shapes import Page
from deckgen.game.deck import DECK
from deckgen.regulation import DECK_SIZE, FRAME_HEIGHT, FRAME_WIDTH, MM_PER_INCH
from deckgen.sheets.press import PressOrder, PressSetup, in_order, press_page, press_pdf

DPI = 300
PDF_FILE = "rodji-drivethrucards.pdf"

NO_SPOTS = "A shop prints no spot inks, so these files have ordinary colours in their place."
NOT_REGULATION = (
    f"This deck is not regulation. Its cards are poker size, {POKER_SIZE[0]:g} × "
    f"{POKER_SIZE[1]:g} mm, which cannot hold the {FRAME_WIDTH:g} × {FRAME_HEIGHT:g} mm frame, so "
    "a tournament will refuse it. For a regulation deck, use `deckgen export press`."
)


@dataclass(frozen=True)
class Shop:
    label: str
    bleed_pixels: float  # at DPI, on each side
    takes_pdf: bool = False

    @property
    def bleed(self) -> float:
        return self.bleed_pixels / DPI * MM_PER_INCH

    @property
    def advice(self) -> str:
        width, height = ((side + 2 * self.bleed) / MM_PER_INCH for side in POKER_SIZE)
        order = f"At {self.label}, order {DECK_SIZE} poker cards"
        if self.takes_pdf:
            return (
                f"{order} and upload {PDF_FILE}: {2 * DECK_SIZE} pages of {width:g} × {height:g} "
                "in, each back followed by its face, written to PDF/X-1a:2003 rules."
            )
        return (
            f"{order}. Upload pictures 01 to {DECK_SIZE} as the faces, and {BACK_NAME}.png as the "
            f"back of all. Each is {width * DPI:.0f} × {height * DPI:.0f} px with its bleed."
        )


SHOPS = {
    "makeplayingcards": Shop("MakePlayingCards", 36),
    "thegamecrafter": Shop("The Game Crafter", 37.5),
    "drivethrucards": Shop("DriveThruCards", 37.5, takes_pdf=True),
}


def shop_pages(art: DeckArt, shop: Shop) -> list[Page]:
    """The faces, and then the back."""
    poker, setup = PokerArt(art, shop.bleed), PressSetup(bleed=shop.bleed)
    pictures = [*map(poker.face, DECK), poker.back()]
    return [press_page(picture, POKER_SIZE, art.design.palette, setup) for picture in pictures]


def shop_files(art: DeckArt, shop: Shop, title: str) -> dict[str, bytes]:
    """No shop has spot plates, so a spot ink prints as its shade or its recipe."""
    pages = shop_pages(art, shop)
    if shop.takes_pdf:
        (ordered,) = in_order(pages, PressOrder.BACK_FIRST).values()
        return {PDF_FILE: press_pdf(PDF_FILE, ordered, title, art.design.maker, spots=False)}
    from deckgen.render.png import pages_as_png

    names = [f"{name}.png" for name in (*FACE_NAMES.values(), BACK_NAME)]
    return dict(zip(names, pages_as_png(pages, DPI), strict=True))
