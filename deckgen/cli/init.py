"""`deckgen init`."""

import os
from pathlib import Path

import click

from deckgen.config.deck_file import DECK_FILE
from deckgen.config.template import template
from deckgen.output import write_new_file


@click.command("init")
@click.argument("typed", metavar="[DECK.toml]", default=DECK_FILE, type=click.Path())
def command(typed: str) -> None:
    """Write a commented deck.toml. An existing file is never overwritten."""
    path = Path(typed)
    if path.is_dir() or typed.endswith(("/", os.sep)):
        path /= DECK_FILE
    write_new_file(path, template().encode())
    click.echo(f"Wrote {path}. Edit it, then give it to `deckgen build`.")
