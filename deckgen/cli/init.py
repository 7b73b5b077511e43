"""`deckgen init`."""

from pathlib import Path

import click

from deckgen.config.deck_file import DECK_FILE
from deckgen.config.template import template
from deckgen.output import write_new_file


@click.command("init")
@click.argument("path", metavar="[DECK.toml]", default=DECK_FILE, type=click.Path(path_type=Path))
def command(path: Path) -> None:
    """Write a commented deck.toml. An existing file is never overwritten."""
    if path.is_dir():
        path /= DECK_FILE
    write_new_file(path, template().encode())
    click.echo(f"Wrote {path}. Edit it, then give it to `deckgen build`.")
