"""The languages that printed matter comes in."""

import re
from enum import StrEnum

NO_BREAK = "\u00a0"


class Language(StrEnum):
    ENGLISH = "en"
    FRENCH = "fr"


def french_spacing(text: str) -> str:
    """Tie a colon, a per cent sign or a guillemet to the word that it is spaced from."""
    return re.sub(r" (?=[:»%])|(?<=«) ", NO_BREAK, text)
