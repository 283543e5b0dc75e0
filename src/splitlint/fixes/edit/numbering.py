"""Keep numbered comments, such as `# 2. Scale`, in order when the code under them moves."""

from __future__ import annotations

import re

_NUMBER = re.compile(r"^[ \t]*#+[ \t]*(?:step[ \t]*)?(\d+)(?=[.):]?[ \t]+\D|[.):][^\d])", re.IGNORECASE | re.MULTILINE)


def renumbered(text: str, ranges: list[tuple[int, int]]) -> dict[tuple[int, int], str]:
    """The new text of each number that changes, when adjacent ranges of a text are put in the given order."""
    found = [match for start, end in ranges for match in _NUMBER.finditer(text, start, end)]
    numbers = [match[1] for match in sorted(found, key=lambda match: match.start())]
    if sorted(set(numbers), key=int) != numbers:
        return {}
    return {match.span(1): number for match, number in zip(found, numbers, strict=True) if number != match[1]}
