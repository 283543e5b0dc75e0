"""Mask IPython's syntax, so that what is left is Python at the same lines and columns.

A magic becomes a run of underscores: a name that nothing defines.
"""

from __future__ import annotations

import re

from splitlint.source.scan import comments_and_strings

PYTHON_CELL_MAGICS = frozenset({"time", "capture", "prun", "memit", "debug", "pyspark"})
"""Cell magics whose body runs as Python in the notebook's own namespace."""

PYTHON_LINE_MAGICS = frozenset({"time", "prun", "memit"})
"""Line magics whose argument does."""

_AUTOMAGICS = "pip3?|conda|mamba|cd|ls|cat|cp|mv|rm|mkdir|matplotlib|load_ext|autoreload|run|time"
# These two start with a fixed character, which makes searching for them several times faster than with `^`.
_STATEMENT = re.compile(
    rf"\n[ \t]*(?![ \t])(?=[%!?]|[\w.*]+\?\??[ \t]*\n"
    rf"|(?:{_AUTOMAGICS}) +(?!(?:in|is|if|and|or|not)\b|//=)(?:[\w\"'~]|[-./]+[\w./]))"
)
_VALUE = re.compile(r"=[ \t]*(?=![^=]|%[A-Za-z])")
_PYTHON_CELL = rf"%%(?:{'|'.join(sorted(PYTHON_CELL_MAGICS))})\b"
_OTHER_CELL = (
    rf"(?:[ \t]*(?:(?:#|{_PYTHON_CELL}).*)?\n)*"
    rf"[ \t]*(?:(?!{_PYTHON_CELL})%%\w|%(?:md|sh|scala|r|fs)\s|%sql[ \t]*\n)"
)
_PROMPT = r"(?m)^[ \t]*(?:>>>|\.\.\.:?|In \[\d+\]:)(?: |$)"
_CODE_PREFIX = r"%?(\w+)[ \t]+(?:-[qr][ \t]+|-[lsTD][ \t]+\S+[ \t]+)*(?=[^\s#!%])"


def blank(text: str) -> str:
    """Spaces for everything but the line ends."""
    return "\n".join(" " * len(line) for line in text.split("\n"))


def run_path(arguments: str) -> str | None:
    """The file among the arguments of `%run`."""
    for word in re.findall(r""""[^"]*"|'[^']*'|\S+""", arguments):
        if word == "-m":
            return None
        if not word.startswith("-"):
            return str(word).strip("\"'")
    return None


def mask_cell(text: str, offset: int, runs: dict[int, str]) -> str:
    """Mask a cell that starts at `offset`, and note the path of each `%run` in `runs` under its own offset."""
    if "%" in text and re.match(_OTHER_CELL, text):
        return blank(text)
    if text.lstrip().startswith((">>> ", "In [")):
        text = re.sub(_PROMPT, lambda prompt: blank(prompt[0]), text)
    return mask_lines(text, offset, runs)


def mask_lines(text: str, offset: int, runs: dict[int, str]) -> str:
    """Like `mask_cell`, for text in which no magic governs the lines after it."""
    starts = [match.end() - 1 for match in _STATEMENT.finditer(f"\n{text}\n")]
    starts += [match.end() for match in _VALUE.finditer(text)]
    if not starts:
        return text
    pieces: list[str] = []
    done = scanned = depth = 0
    for start in sorted(starts):
        if start < scanned:
            continue
        scanned, depth = _advance(text, scanned, start, depth)
        if scanned > start or depth > 0 or _is_continuation(text, start):
            continue
        masked = _mask(text, start, offset, runs)
        pieces += text[done:start], masked
        done = scanned = start + len(masked)
        depth = 0
    return "".join([*pieces, text[done:]])


def _advance(text: str, position: int, target: int, depth: int) -> tuple[int, int]:
    """Move to `target`, or past the string or comment that holds it, and count the brackets that are open there."""
    code = []
    for start, end, _ in comments_and_strings(text, position, target):
        code.append(text[position:start])
        position = end
    code.append(text[position:target])
    joined = "".join(code)
    return max(position, target), depth + sum(map(joined.count, "([{")) - sum(map(joined.count, ")]}"))


def _is_continuation(text: str, start: int) -> bool:
    while start and text[start - 1] in " \t":
        start -= 1
    return text.endswith("\\\n", 0, start) and "#" not in text[text.rfind("\n", 0, start - 1) + 1 : start]


def _mask(text: str, start: int, offset: int, runs: dict[int, str]) -> str:
    """What replaces the magic at `start`. Code that the magic runs stays where it is."""
    prefix = re.compile(_CODE_PREFIX).match(text, start)
    if prefix and prefix[1] in PYTHON_LINE_MAGICS:
        width = len(prefix[0])
        if text[max(start - 80, 0) : start].rstrip(" \t").endswith("="):
            return " " * width
        if keyword := re.compile(r"(?:for|while|with|if)\b").match(text, prefix.end()):
            return keyword[0] + " " * width
        return "0;".ljust(width)
    end = re.compile(r"(?<!\\)\n|\Z").search(text, start)
    assert end is not None
    first, newline, rest = text[start : end.start()].partition("\n")
    if prefix and prefix[1] == "run" and (path := run_path(first[len(prefix[0]) :])):
        runs[offset + start] = path
    return "_" * len(first) + newline + blank(rest)
