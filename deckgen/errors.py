"""Errors that a user can act on. Anything else that escapes is a bug."""


class DeckgenError(Exception):
    """A cause and its remedy, each a full sentence, shown together as one message."""

    exit_code = 2

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}"


class OptionError(DeckgenError):
    """An option, argument or deck.toml value that cannot be used."""


class ArtworkError(DeckgenError):
    """A symbol or emblem file that cannot be drawn faithfully."""


class FontError(DeckgenError):
    """A font that cannot be read, or lacks a glyph."""


class LayoutError(DeckgenError):
    """Something that does not fit the paper."""


class OutputError(DeckgenError):
    """A file or folder that cannot be written."""


class ComplianceError(DeckgenError):
    """Cards that were made, measured, and found not to be regulation."""

    exit_code = 1
