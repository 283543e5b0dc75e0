"""Follows a position from an earlier text to the present one."""

from __future__ import annotations

from difflib import SequenceMatcher, get_close_matches

from splitlint.frontends.server.positions import split_lines


class Drift:
    """Lines and columns count from 0, in code points."""

    def __init__(self, old: str, new: str) -> None:
        self._old, self._new = split_lines(old), split_lines(new)
        self._blocks = SequenceMatcher(None, self._old, self._new).get_opcodes() if old != new else None

    def line(self, line: int) -> str:
        """A line of the present text."""
        return "".join(self._new[line : line + 1])

    def follow(self, line: int, column: int) -> tuple[int, int] | None:
        """Where the position is now, or `None` if its line is gone."""
        if self._blocks is None:
            return line, column
        for kind, first, end, new_first, new_end in self._blocks:
            if not first <= line < end:
                continue
            if kind == "equal":
                return new_first + line - first, column
            candidates = self._new[new_first:new_end]
            retyped = candidates if end - first == len(candidates) == 1 else None
            for match in retyped or get_close_matches(self._old[line], candidates, 1, 0.5):
                return new_first + candidates.index(match), _column(self._old[line], match, column)
        return None


def _column(old: str, new: str, column: int) -> int:
    if column <= _shared_start(old, new):
        return column
    if len(old) - column <= _shared_start(old[::-1], new[::-1]):
        return column + len(new) - len(old)
    return min(column, len(new))


def _shared_start(old: str, new: str) -> int:
    return next((index for index, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), min(len(old), len(new)))
