"""Writing to the user's terminal or pipe."""

from __future__ import annotations

import os
import sys

import click

from splitlint.frontends.cli.errors import Failure


def emit(text: str | bytes, color: str = "auto", *, err: bool = False) -> None:
    """Print `text`, without its styles where colour is off. A reader that has gone away is no error."""
    try:
        click.echo(text, nl=False, err=err, color=_wants_color(color))
    except OSError as error:
        # What is still buffered, and all later output, must not fail again.
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), (sys.stderr if err else sys.stdout).fileno())
        if not isinstance(error, BrokenPipeError):
            raise Failure(f"cannot write the output: {error.strerror}") from error


def _wants_color(choice: str) -> bool | None:
    """`None` leaves it to whether the stream is a terminal."""
    if choice != "auto":
        return choice == "always"
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return False if os.environ.get("TERM") == "dumb" else None
