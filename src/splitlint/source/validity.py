"""A quick check of syntax by Python's own parser, which is about ten times as fast as LibCST."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from splitlint.source.text import Source

MAX_COMPILED = 300_000
"""Characters. A longer file is mostly generated data, and compiling it would take hundreds of megabytes."""


def all_compiles(source: Source) -> bool:
    """Whether the running Python accepts a script, or each cell of a notebook."""
    parts = source.parts if source.interactive else [(0, len(source.text))]
    return all(compiles(source.text[start:end]) for start, end in parts)


def compiles(code: str) -> bool:
    """Whether the running Python accepts the code. It refuses the syntax of later versions, which LibCST knows."""
    import symtable

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        try:
            symtable.symtable(code, "", "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return False
    return True
