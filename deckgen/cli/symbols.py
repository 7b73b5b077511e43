"""`deckgen symbols`."""

import click

from deckgen.artwork.catalogue import EMBLEMS, SYMBOLS


@click.command("symbols")
def command() -> None:
    """List the suit symbols and ace emblems, with their French names."""
    for heading, entries in (
        ("Suit symbols (--symbol)", SYMBOLS),
        ("Ace emblems (--emblems RED,GREEN,MAUVE)", EMBLEMS),
    ):
        click.echo(heading)
        for entry in entries:
            click.echo(f"  {entry.name:<16}{entry.french:<19}{entry.description}")
        click.echo()
    click.echo("Either name works, and so does your own SVG, PNG or JPEG file.")
    click.echo("`deckgen gallery` shows them all on the cards.")
