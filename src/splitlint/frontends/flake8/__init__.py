"""The flake8 plugin. flake8 imports it on every start, so the rest loads only when a file is checked."""

from __future__ import annotations

import ast
from argparse import Namespace
from collections.abc import Iterator


class Plugin:
    """flake8 passes the arguments by name, and `tree` makes it call once per file."""

    def __init__(self, tree: ast.AST, filename: str, lines: list[str], options: Namespace) -> None:
        self._filename = filename
        self._lines = lines
        self._options = options

    def run(self) -> Iterator[tuple[int, int, str, type]]:
        """Never raises: an exception would end flake8's run, with the findings of every other plugin."""
        from splitlint.config import ConfigError
        from splitlint.elsewhere import NOT_CHECKED
        from splitlint.output.text import printable

        try:
            from splitlint.frontends.flake8.batch import report

            found = report(self._filename, self._lines, self._options)
        except ConfigError as error:
            found = [(1, 0, f"{NOT_CHECKED} not checked: {error}")]
        except Exception as error:
            found = [(1, 0, f"{NOT_CHECKED} not checked: this is a bug in splitlint: {error!r}")]
        for line, column, text in found:
            yield line, column, printable(text), type(self)
