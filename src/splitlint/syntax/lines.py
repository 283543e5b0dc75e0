"""Logical lines: the unit that is handed to LibCST and searched for positions."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.source.scan import logical_lines, skeleton

_CLAUSES = ("else", "elif", "except", "finally")


class Line(NamedTuple):
    """A logical line. `code` is its skeleton on one line, and each character keeps its distance from `start`."""

    start: int
    indent: int
    code: str

    @property
    def end(self) -> int:
        return self.start + len(self.code)

    @property
    def is_clause(self) -> bool:
        """Whether it may carry on the compound statement before it."""
        return self.code.startswith(_CLAUSES)


def split_lines(text: str, start: int, end: int, dedent: bool) -> list[Line]:
    """The lines of `text[start:end]`. With `dedent`, the first line's indent is taken off all, as IPython does."""
    bones = skeleton(text[start:end])
    lines = []
    for first, last in logical_lines(bones):
        whole = bones[first:last]
        code = whole.lstrip(" \t\f")
        indent = len(whole) - len(code)
        if indent and whole.count(" ", 0, indent) != indent:
            indent = len(whole[:indent].rpartition("\f")[2].expandtabs(8))
        if "\n" in code:
            code = code.replace("\\\n", "  ").replace("\n", " ").lstrip(" \t\f")
        if stripped := code.rstrip(" \t\f"):
            lines.append(Line(start + last - len(code), indent, stripped))
    if dedent and lines and (common := lines[0].indent):
        return [line._replace(indent=line.indent - common) if line.indent >= common else line for line in lines]
    return lines
