"""Hand logical lines to LibCST, a few statements at a time, and lower what it gives back."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping

import libcst as cst

from splitlint.syntax.errors import TooBig, explain
from splitlint.syntax.expressions import PARSE_ERRORS
from splitlint.syntax.limits import MAX_STATEMENT, code_size
from splitlint.syntax.lines import Line
from splitlint.syntax.memo import group, remember
from splitlint.syntax.nodes import Stmt, Suite
from splitlint.syntax.statements import Statements

_BATCH = 200
"""Lines. LibCST's tree is far larger than ours, so little of it should exist at a time."""

_CONFIG = cst.PartialParserConfig(encoding="utf-8", default_newline="\n")


def lower(
    text: str,
    lines: list[Line],
    runs: Mapping[int, str],
    expand: Callable[[Stmt], list[Stmt]],
    deferred: Mapping[int, Callable[[], Suite]],
) -> list[Stmt]:
    """Raises `NotLowered`. The arguments are those of `Statements`."""
    body = []
    for batch in _batches(lines):
        if batch[-1].end - batch[0].start > MAX_STATEMENT and code_size(batch) > MAX_STATEMENT:
            raise TooBig(batch[0].start, f"a statement has over {MAX_STATEMENT:,} characters of code")
        rows, used = group(batch)
        try:
            tree = _parse([(row.indent, row.line.code if row.line else "pass") for row in rows])
        except PARSE_ERRORS:
            _raise_error(batch, text)
            raise
        body += Statements(text, rows, runs, expand, deferred).block(tree.body)
        remember(used)
    return body


def _parse(rows: Iterable[tuple[int, str]]) -> cst.Module:
    # The space keeps a stray backslash from joining two rows.
    return cst.parse_module("".join([f"{' ' * indent}{code} \n" for indent, code in rows]), _CONFIG)


def _raise_error(batch: list[Line], text: str) -> None:
    """Parse every line, so that the error does not depend on which shapes are known."""
    try:
        _parse((line.indent, line.code) for line in batch)
    except PARSE_ERRORS as error:
        raise explain(error, batch, text) from None


def _batches(lines: list[Line]) -> Iterator[list[Line]]:
    first = 0
    for index, line in enumerate(lines):
        if (
            not line.indent
            and (index - first >= _BATCH or line.start - lines[first].start > _BATCH * 200)
            and not line.is_clause
            and not lines[index - 1].code.startswith("@")
            and not lines[index - 1].code.endswith(":")
        ):
            yield lines[first:index]
            first = index
    if lines:
        yield lines[first:]
