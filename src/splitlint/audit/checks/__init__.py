"""One module per check. Each turns `AuditData` into an `CheckOutcome`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from splitlint.audit.data import CONTENT, AuditData, Pairs
from splitlint.audit.wording import count, shorten
from splitlint.findings import Confidence, Finding, Related, Span
from splitlint.rules import get_rule

EXAMPLES = 3
SHOWN_VALUES = 4


class CheckOutcome(NamedTuple):
    """`notes` say what was not looked at or not reported. `links` join the rows that belong on one side."""

    findings: Sequence[Finding] = ()
    notes: Sequence[str] = ()
    links: Sequence[Pairs] = ()


def finding(
    code: str, span: Span, message: str, help: str, examples: Iterable[Related] = (), confidence: Confidence = "high"
) -> Finding:
    rule = get_rule(code)
    return Finding(code, rule.name, rule.severity, confidence, span, message, "", help, tuple(examples))


def example(data: AuditData, row: int, message: str) -> Related:
    return Related(data.span(row), message)


def where(data: AuditData, row: int) -> str:
    """A row as a message names it: `train.csv:17`, or the file's path."""
    source, position = data.origin(row)
    return source.where(position)


def preview(data: AuditData, row: int, columns: Sequence[str]) -> str:
    """The first values of a row as they were saved, to follow a message."""
    if data.kind == "image":
        return ""
    if data.kind == "text":
        return f": {shorten(data.saved(row, CONTENT), 60)}"
    values = ((name, data.saved(row, name)) for name in columns[:SHOWN_VALUES])
    shown = ", ".join(f"{shorten(name)}={shorten('' if value is None else value)}" for name, value in values)
    return f": {shown}{', ...' if len(columns) > SHOWN_VALUES else ''}"


def unchecked(data: AuditData, missing: int, what: str) -> list[str]:
    """A note on the rows that a check had to skip."""
    return [f"not checked for lack of {what}: {count(missing, data.unit)}"] if missing else []
