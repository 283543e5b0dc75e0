"""The closing lines of a report."""

from __future__ import annotations

from collections import Counter

from splitlint.findings import SEVERITIES
from splitlint.output import Report
from splitlint.output.text import counted
from splitlint.wording import listed


def verdict(report: Report) -> str:
    """`Found 1 error and 2 warnings in 40 files.`"""
    if not report.findings:
        return f"No findings in {counted(report.files, 'file')}." if report.files else "No files to check."
    counts = Counter(finding.severity for finding in report.findings)
    total = listed([counted(counts[severity], severity) for severity in reversed(SEVERITIES) if counts[severity]])
    return f"Found {total} in {counted(report.files, 'file')}."


def summary(report: Report) -> str:
    lines = [verdict(report), *report.notes]
    if report.findings:
        worst = max(report.findings, key=lambda finding: SEVERITIES.index(finding.severity))
        lines.append(f"Run `splitlint rule {worst.code}` to read about a rule.")
    return "".join(f"{line}\n" for line in lines)
