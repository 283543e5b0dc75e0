"""What `splitlint trace` found out about the values on a line."""

from __future__ import annotations

from collections.abc import Sequence

from click import style

from splitlint.findings import Related, Span
from splitlint.output.markup import code, prose
from splitlint.output.places import location
from splitlint.output.text import printable
from splitlint.source import Source


def values(source: Source, cell: int | None, line: int, found: Sequence[tuple[str, Sequence[Related | str]]]) -> str:
    text = source.line(cell, line)
    column = len(text) - len(text.lstrip()) + 1
    where = location(Span(source.path, cell, line, column, line, column))
    lines = [f"{style(where, bold=True)}: {printable(text.strip())}"]
    for expression, facts in found:
        lines += ["", style(printable(" ".join(expression.split())), bold=True), *map(_fact, facts)]
    if not found:
        lines += ["", "The analysis knows of no data, fitted object or score on this line, or never reaches it."]
    return "\n".join(lines) + "\n"


def _fact(fact: Related | str) -> str:
    if isinstance(fact, str):
        return f"  {printable(fact)}"
    return f"  {printable(fact.message)}  {style(f'({location(fact.span)})', fg='blue')}"


def as_markdown(found: Sequence[tuple[str, Sequence[Related | str]]], path: str) -> str:
    """The same for an editor that shows the file at `path`."""

    def item(fact: Related | str) -> str:
        if isinstance(fact, str):
            return f"- {prose(fact)}"
        span = fact.span
        line = f"line {span.line}" if span.cell is None else f"cell {span.cell}, line {span.line}"
        return f"- {prose(fact.message)} ({line if span.path == path else code(location(span))})"

    return "\n\n".join("\n".join([code(" ".join(text.split())), *map(item, facts)]) for text, facts in found)
