"""Find strings, comments and logical lines without parsing. Every function here accepts broken code."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

# Closing quotes are optional, so that no match fails and no text is scanned twice.
_COMMENT_OR_STRING = re.compile(
    r"#[^\n]*"
    r'|"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*(""")?'
    r"|'''[^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*(''')?"
    r'|"[^"\\\n]*(?:\\.[^"\\\n]*)*(")?'
    r"|'[^'\\\n]*(?:\\.[^'\\\n]*)*(')?",
    re.DOTALL,
)
_FORMAT_PREFIX = r"(?<!\w)(?:[fFtT][rR]?|[rR][fFtT])\Z"

_ROUND = bytes.maketrans(b"[{]}", b"(())")
"""Makes all brackets round, so that one count gives the depth."""

UNCLOSED = "$"
"""Stands in a skeleton for the quote of a string that never ends."""


def comments_and_strings(text: str, first: int = 0, last: int = sys.maxsize) -> Iterator[tuple[int, int, bool]]:
    """The start and end of each that starts from `first` and before `last`, and whether it is a closed string.

    A string starts at its quote, not at its prefix.
    """
    search = _COMMENT_OR_STRING.search
    end = first
    nested_quotes = True
    while match := search(text, end, last):
        if match.end() == last:
            match = search(text, match.start()) or match
        start, end = match.span()
        closed = match.lastindex is not None
        if (
            text[start - 1] in "fFtTrR"
            and nested_quotes
            and text.count("{", start, end) != text.count("}", start, end)
            and is_formatted(text, start)
        ):
            if longer := _formatted_end(text, start):
                end, closed = longer, True
            else:
                nested_quotes = False
        yield start, end, closed


def without_prose(text: str, keep_strings: bool = False) -> str:
    """The text without comments and sentences. A string stays if it may hold code or a method's name."""
    pieces = []
    done = 0
    for start, end, closed in comments_and_strings(text):
        is_prose = closed and not keep_strings and text.find(" ", start, end) > 0 and text[start - 1] not in "fFtTrR"
        if is_prose or text[start] == "#":
            pieces.append(text[done:start])
            done = end
    pieces.append(text[done:])
    return " ".join(pieces)


def is_formatted(text: str, quote: int) -> bool:
    """Whether the string that opens at `quote` is an f-string or a t-string."""
    return text[quote] != "#" and re.search(_FORMAT_PREFIX, text[max(quote - 3, 0) : quote]) is not None


def _formatted_end(text: str, start: int) -> int | None:
    """The end of an f-string whose fields may hold its own kind of quote, as they can since Python 3.12."""
    opened: list[str] = []  # quotes, brackets and ":" for a format spec, innermost last
    tokens = re.compile(r"""\\[^{}]|\"\"\"|'''|["'{}()\[\]:]""")
    position = start
    while match := tokens.search(text, position):
        token, position = match[0], match.end()
        inner = opened[-1] if opened else "("
        if inner[0] in "\"'":
            if token.startswith(inner):
                position = match.start() + len(opened.pop())
            elif token == "{" and text.startswith("{", position):
                position += 1
            elif token == "{":
                opened.append(token)
        elif inner == ":":
            if token == "{":
                opened.append(token)
            elif token == "}":
                opened.pop()
        elif token[0] in "\"'":
            if is_formatted(text, match.start()):
                opened.append(token)
            elif plain := _COMMENT_OR_STRING.match(text, match.start()):
                position = plain.end()
        elif token in "([{":
            opened.append(token)
        elif token in ")]}":
            opened.pop()
        elif token == ":" and inner == "{":
            opened[-1] = token
        if not opened:
            return position
    return None


def skeleton(text: str) -> str:
    """The text at the same offsets, with spaces for each comment and a one-line `"   "` for each string."""
    pieces = []
    done = 0
    quote = '"'
    for start, end, closed in comments_and_strings(text):
        pieces.append(text[done:start])
        if closed:
            quote = "'" if start == done > 0 and quote == '"' else '"'  # `""` and `"` must not join into `"""`
            pieces.append(f"{quote}{' ' * (end - start - 2)}{quote}")
        else:
            pieces.append(("" if text[start] == "#" else UNCLOSED).ljust(end - start))
        done = end
    pieces.append(text[done:])
    return "".join(pieces)


def logical_lines(bones: str) -> Iterator[tuple[int, int]]:
    """The start (before the indent) and end (before the line end) of each logical line of a skeleton."""
    start = end = depth = 0
    for line in bones.encode("ascii", "replace").translate(_ROUND).split(b"\n"):
        end += len(line) + 1
        if line and not line.isspace():
            depth += line.count(40) - line.count(41)
            if depth > 0 or line[-1] == 92:  # a backslash
                continue
            depth = 0
        elif depth:
            continue
        elif start == end - len(line) - 1:
            start = end
            continue
        yield start, end - 1
        start = end
    if start < end:
        yield start, len(bones.rstrip("\n"))
