"""Users' text inside GitHub-flavoured Markdown."""

from __future__ import annotations

import re
from itertools import accumulate

from splitlint.output.text import counted, printable

# Code spans, and what GitHub would link even when escaped: addresses, @names and #numbers. Neighbours become one
# span, since two that touch would read as a longer fence.
_LITERAL = re.compile(r"((?:`[^`]+`|(?:\w{1,16}://|www\.|@|#\d)[^\s`]*)+)", re.IGNORECASE)
_PUNCTUATION = re.compile(r"[\\*_\[\]<>&|~$!#]")


def code(text: str) -> str:
    """A code span, whatever backticks `text` holds."""
    fence = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    padding = " " if "`" in text else ""
    return f"{fence}{padding}{printable(text)}{padding}{fence}"


def prose(text: str) -> str:
    """A message on one line. Its `code spans` stay, and nothing else in it is markup."""
    parts = _LITERAL.split(printable(text))
    return "".join(
        code(part.replace("`", "")) if index % 2 else _PUNCTUATION.sub(r"\\\g<0>", part).replace("`", "&#96;")
        for index, part in enumerate(parts)
    )


def fitting(items: list[str], most_bytes: int, noun: str) -> list[str]:
    """The first items that fit, and a paragraph that counts the rest."""
    count = sum(size <= most_bytes for size in accumulate(len(item.encode()) for item in items))
    return (
        items if count == len(items) else [*items[:count], f"Left out for length: {counted(len(items) - count, noun)}."]
    )
