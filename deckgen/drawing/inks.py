"""The flat inks, each as sRGB for screens and home printers and as a CMYK recipe for presses."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Ink:
    hex: str
    cmyk: tuple[int, int, int, int]  # per cent; at most 240 in total

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = bytes.fromhex(self.hex[1:])
        return red, green, blue


RED = Ink("#d0301f", (8, 96, 100, 4))
GREEN = Ink("#0b5d4b", (92, 30, 70, 40))
MAUVE = Ink("#8e55b0", (54, 76, 0, 0))
GOLD = Ink("#c19a45", (20, 35, 82, 8))
MIDNIGHT = Ink("#151f47", (100, 85, 10, 44))
STEEL = Ink("#4a5c9e", (78, 62, 8, 0))
MIST = Ink("#aab5da", (34, 24, 2, 0))
BLACK = Ink("#000000", (0, 0, 0, 100))
GREY = Ink("#777777", (0, 0, 0, 62))
PAPER = Ink("#ffffff", (0, 0, 0, 0))
