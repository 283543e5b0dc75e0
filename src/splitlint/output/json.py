"""One JSON array, with the path and the fix of each finding."""

from __future__ import annotations

import json
import os

from splitlint.findings import Finding, Fix, Span
from splitlint.output import Report
from splitlint.output.places import relative


def render(report: Report) -> str:
    return json.dumps([_finding(finding) for finding in report.findings], indent=2) + "\n"


def _finding(finding: Finding) -> dict[str, object]:
    return {
        "code": finding.code,
        "name": finding.name,
        "message": finding.message,
        "help": finding.help,
        "severity": finding.severity,
        "confidence": finding.confidence,
        **_range(finding.span),
        "related": [{**start_of(related.span), "message": related.message} for related in finding.related],
        "fix": _fix(finding.fix) if finding.fix else None,
    }


def _fix(fix: Fix) -> dict[str, object]:
    return {"title": fix.title, "edits": [{**_range(e.span), "old": e.old, "new": e.new} for e in fix.edits]}


def start_of(span: Span) -> dict[str, object]:
    return {"path": relative(span.path, os.getcwd()), "cell": span.cell, "line": span.line, "column": span.column}


def _range(span: Span) -> dict[str, object]:
    return {**start_of(span), "end_line": span.end_line, "end_column": span.end_column}
