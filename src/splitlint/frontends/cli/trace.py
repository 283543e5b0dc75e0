"""`splitlint trace`."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

import click

from splitlint.frontends.cli.errors import Failure, failing_on
from splitlint.frontends.cli.options import config_option
from splitlint.frontends.cli.terminal import emit

if TYPE_CHECKING:
    from splitlint.config import Overrides
    from splitlint.source import Source

# As findings print it, so that their location can be pasted; the column is not needed.
_PLACE = r"(?s)(?P<path>.+?):(?:cell[ _]?(?P<cell>\d{1,9}):)?(?P<line>\d{1,9})(?::(?P<column>\d{1,9}))?:?"


@click.command("trace", short_help="Show which rows the values on a line hold.")
@click.argument("place", metavar="FILE:LINE", nargs=-1, required=True)
@config_option
def command(place: tuple[str, ...], overrides: Overrides) -> None:
    """Show which rows each value on a line holds, and what was learned from which rows.

    Use it to check a surprising finding, or a surprising silence. In a notebook, give the cell too, counted from 1
    among all cells: `train.ipynb:cell 3:12`.
    """
    from splitlint.check import trace_line
    from splitlint.config import ConfigError
    from splitlint.output.values import values
    from splitlint.source import read_source

    parts = re.fullmatch(_PLACE, " ".join(place))
    if parts is None:
        raise click.UsageError("give a place such as train.py:14 or train.ipynb:cell 3:12")
    path, line = os.path.abspath(parts["path"]), int(parts["line"])
    cell = int(parts["cell"]) if parts["cell"] else None
    source = read_source(path)
    if problem := _problem(source, cell, line):
        raise Failure(f"{parts['path']}: {problem}")
    with failing_on(ConfigError):
        found = trace_line(path, cell, line, overrides)
    emit(values(source, cell, line, found))
    if not found:
        _name_syntax_errors(source)


def _name_syntax_errors(source: Source) -> None:
    from splitlint.output.places import location
    from splitlint.output.text import printable
    from splitlint.runner.stack import on_big_stack
    from splitlint.syntax.parse import parse

    for leak in on_big_stack(lambda: parse(source)[1]):
        where = location(source.span(leak.place.start, leak.place.end))
        emit(f"{where}: {leak.code} {printable(leak.message)}\n", err=True)


def _problem(source: Source, cell: int | None, line: int) -> str | None:
    if source.problems and not source.text:
        return source.problems[0].message
    lengths = {number: source.text[start:end].rstrip("\n").count("\n") + 1 for number, start, end in source.cells}
    if cell in lengths:
        where = "the file" if cell is None else f"cell {cell}"
        return None if 1 <= line <= lengths[cell] else f"no line {line}; {where} has lines 1 to {lengths[cell]}"
    if None in lengths:
        return "only a notebook has cells; give FILE:LINE"
    if not lengths:
        return "no Python cells"
    cells = ", ".join(map(str, lengths))
    wrong = "give the cell too, as in `FILE:cell 3:12`" if cell is None else f"cell {cell} holds no Python"
    return f"{wrong}. The Python cells are {cells}"
