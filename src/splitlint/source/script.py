"""The bytes of a script or a Markdown file."""

from __future__ import annotations

from io import BytesIO
from tokenize import detect_encoding
from typing import NamedTuple

from splitlint.source.kinds import MARKDOWN_SUFFIXES
from splitlint.source.text import RawCells, Source


class ScriptFile(NamedTuple):
    """A script in one encoding. `utf-8-sig` brings its BOM back."""

    encoding: str
    has_other_language: bool = False

    def encode(self, cells: RawCells) -> bytes:
        return cells[0][1].encode(self.encoding)

    def file_line(self, cell: int | None, line: int) -> int:
        return line


def read_script(path: str, content: bytes | str) -> Source:
    """Decode as Python does: UTF-8, unless a coding comment says otherwise."""
    if isinstance(content, str):
        encoding = "utf-8-sig" if content.startswith("\ufeff") else "utf-8"
        text = content.removeprefix("\ufeff")
    elif path.lower().endswith(MARKDOWN_SUFFIXES):
        return read_script(path, content.decode())
    else:
        encoding, _ = detect_encoding(BytesIO(content).readline)
        text = content.decode(encoding)
    return Source(path, [(None, text)], ScriptFile(encoding))
