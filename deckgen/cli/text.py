"""Plain text for the terminal."""

import textwrap
from collections.abc import Sequence

import click

_WIDTH = 80


def echo_wrapped(paragraph: str) -> None:
    click.echo(textwrap.fill(paragraph, _WIDTH, break_on_hyphens=False, break_long_words=False))


def echo_notices(notices: Sequence[str]) -> None:
    """One line each."""
    if notices:
        click.echo()
    for notice in notices:
        click.echo(f"Notice: {notice}")
