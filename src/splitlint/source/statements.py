"""Where a source's comments and statements are, without parsing it."""

from __future__ import annotations

from bisect import bisect_right
from functools import lru_cache

from splitlint.source.scan import comments_and_strings, logical_lines, skeleton
from splitlint.source.text import Source


def comments(source: Source) -> list[tuple[int, int]]:
    """The start and end offset of each comment, from its `#` to the end of its line."""
    return [
        (first + start, first + end)
        for first, last in source.all_parts
        for start, end, _ in comments_and_strings(source.text[first:last])
        if source.text[first + start] == "#"
    ]


def statement_lines(source: Source, offset: int) -> tuple[int, int]:
    """The logical line around `offset`: from the start of its first line to the end of its last, comment included.

    For a compound statement that is its header. Between statements it is the physical line.
    """
    lines = _logical_lines(source.text, source.all_parts)
    index = bisect_right(lines, offset, key=lambda line: line[0]) - 1
    if index >= 0 and offset <= lines[index][1]:
        return lines[index]
    end = source.text.find("\n", offset)
    return source.text.rfind("\n", 0, offset) + 1, len(source.text) if end < 0 else end


@lru_cache(maxsize=4)
def _logical_lines(text: str, parts: tuple[tuple[int, int], ...]) -> list[tuple[int, int]]:
    return [
        (first + start, first + end)
        for first, last in parts
        for start, end in logical_lines(skeleton(text[first:last].removesuffix("\n")))
    ]
