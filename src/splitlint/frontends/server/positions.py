"""Lines and columns as the protocol counts them. pygls also ends a line at a form feed, which editors do not."""

from __future__ import annotations

import re

_LINE_END = re.compile(r"\r\n?|\n")
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


def split_lines(text: str) -> list[str]:
    return _LINE_END.split(text)


def line_end(text: str) -> str:
    """How the first line of `text` ends."""
    return match[0] if (match := _LINE_END.search(text)) else "\n"


def width(text: str, encoding: str) -> int:
    """The length of `text` in the units of `encoding`."""
    codec, size = _CODECS[encoding]
    return len(text.encode(codec, "surrogatepass")) // size


def offset(text: str, line: int, character: int, encoding: str) -> int:
    """The index in `text` of an editor's position. One past the end of a line or of the text gives that end."""
    starts = [0, *(match.end() for match in _LINE_END.finditer(text))]
    if line >= len(starts):
        return len(text)
    index = starts[line]
    while character > 0 and index < len(text) and text[index] not in "\r\n":
        character -= width(text[index], encoding)
        index += 1
    return index
