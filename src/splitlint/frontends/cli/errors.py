"""How a command gives up."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

import click

from splitlint.output.text import printable


class Failure(click.ClickException):
    """The command could not do its job. Exit code 1 is kept for findings."""

    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


@contextmanager
def failing_on(*errors: type[Exception]) -> Iterator[None]:
    """Show these errors, whose messages are written for users, without a traceback."""
    try:
        yield
    except errors as error:
        raise Failure(str(error)) from error
