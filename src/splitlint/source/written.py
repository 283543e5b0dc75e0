"""Notebook cells that are programs of their own: those that `%%writefile` saves, and those that `%%python` runs."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(?:(?:writefile|file)[^\S\n]+(?P<arguments>.*)|python[23]?(?!\S).*)")
_APPEND = r"(?<!\S)(?:-a|--append)(?!\S)"


class WrittenFile(NamedTuple):
    """The name after `%%writefile`, empty for `%%python`, and the ranges of the notebook's text that make the file."""

    name: str
    parts: tuple[tuple[int, int], ...]


def written_files(text: str, cells: Iterable[tuple[int, int]]) -> list[WrittenFile]:
    """Each version of each Python file that the cells write. A cell that appends joins the latest version."""
    files: list[WrittenFile] = []
    for start, end in cells if "%%" in text else ():
        magic = _MAGIC.match(text, start, end)
        if magic is None:
            continue
        arguments = magic["arguments"] or ""
        name = re.sub(_APPEND, "", arguments).strip().strip("\"'")
        if arguments and not name.lower().endswith(".py"):
            continue
        part = min(magic.end() + 1, end), end
        earlier = [index for index, file in enumerate(files) if file.name == name]
        if earlier and re.search(_APPEND, arguments):
            files[earlier[-1]] = WrittenFile(name, (*files[earlier[-1]].parts, part))
        else:
            files.append(WrittenFile(name, (part,)))
    return files
