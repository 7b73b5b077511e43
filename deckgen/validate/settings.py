"""What the user knows about the files that the files do not say."""

from dataclasses import dataclass

from deckgen.errors import OptionError
from deckgen.validate.limits import MAX_DPI, MIN_DPI

MAX_BLEED = 20.0


@dataclass(frozen=True, slots=True)
class Settings:
    dpi: float | None = None
    scan: bool | None = None
    deck: bool = False
    print_scale: tuple[float, float] = (1.0, 1.0)
    bleed: float = 0.0

    def __post_init__(self) -> None:
        # Each test is written so that NaN fails it.
        if self.dpi is not None and not MIN_DPI <= self.dpi <= MAX_DPI:
            raise OptionError(
                f"A resolution of {self.dpi:g} dpi cannot be used.",
                f"Give {MIN_DPI:g} to {MAX_DPI:g}, such as 300.",
            )
        if not all(0.5 <= factor <= 2 for factor in self.print_scale):
            raise OptionError(
                f"A print scale of {self.print_scale} cannot be used.",
                "Give two factors between 0.5 and 2, such as (0.995, 1.0).",
            )
        if not 0 <= self.bleed <= MAX_BLEED:
            raise OptionError(
                f"A bleed of {self.bleed:g} mm cannot be used.", f"Give 0 to {MAX_BLEED:g} mm."
            )
