"""The command line. A command's module loads only when that command runs."""

from deckgen.cli.group import main

__all__ = ["main"]
