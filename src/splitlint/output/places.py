"""How paths and positions are written."""

from __future__ import annotations

import os

from splitlint.findings import Span
from splitlint.globs import is_within
from splitlint.output import Report
from splitlint.output.text import printable


def relative(path: str, folder: str) -> str:
    """`path` from `folder` with forward slashes; unchanged if it lies outside."""
    return path.removeprefix(os.path.join(folder, "")).replace(os.sep, "/")


def shown_path(path: str) -> str:
    """The path as a terminal shows it."""
    name = printable(relative(path, os.getcwd()))
    # GitHub's runner takes a line of the log that starts with `::` for a command.
    return f"./{name}" if name.lstrip().startswith("::") else name


def location(span: Span) -> str:
    """`train.py:14:12`, or `train.ipynb:cell 3:14:12`."""
    cell = "" if span.cell is None else f"cell {span.cell}:"
    return f"{shown_path(span.path)}:{cell}{span.line}:{span.column}"


def _work_tree(folder: str) -> str | None:
    """The root of the git work tree around `folder`."""
    while not os.path.exists(os.path.join(folder, ".git")):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return folder


def repository_path(path: str) -> str:
    """The path as a code host knows it: from the repository around the current folder, else around the file."""
    path, here = os.path.realpath(path), os.getcwd()
    root = _work_tree(here)
    if root is None or not is_within(path, root):
        root = _work_tree(os.path.dirname(path))
    return relative(path, root or here)


def file_lines(span: Span, report: Report) -> tuple[int, int]:
    """The first and last line of `span` in the file as stored, which for a notebook is JSON."""
    if span.cell is None or report.source is None:
        return span.line, span.end_line
    source = report.source(span.path)
    return source.file_line(span.cell, span.line), source.file_line(span.cell, span.end_line)


def repository_location(span: Span) -> str:
    """`src/train.py:14`, or `train.ipynb:cell 3:14`: for running text on a code host."""
    cell = "" if span.cell is None else f"cell {span.cell}:"
    return f"{printable(repository_path(span.path))}:{cell}{span.line}"
