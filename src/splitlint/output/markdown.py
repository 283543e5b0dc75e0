"""A job summary or a comment for a pull request: the findings, then the map."""

from __future__ import annotations

from splitlint.findings import Finding
from splitlint.output import Report
from splitlint.output.map import report_of
from splitlint.output.map.markdown import render as render_map
from splitlint.output.markup import code, fitting, prose
from splitlint.output.places import repository_location
from splitlint.output.summary import verdict

# GitHub drops a whole job summary that is over 1 MiB.
_MAX_BYTES = 850_000


def render(report: Report) -> str:
    items = fitting([_item(finding) for finding in report.findings], _MAX_BYTES, "finding")
    parts = ["## splitlint", prose(" ".join([verdict(report), *report.notes])), *items]
    is_mapped = report.map.evaluations or report.map.blind_spots
    overview = render_map(report_of(report.map, report.findings)._replace(others=[])) if is_mapped else ""
    return "\n\n".join(parts) + "\n" + (overview and f"\n{overview}")


def _item(finding: Finding) -> str:
    where = code(repository_location(finding.span))
    lines = [f"- **{finding.code} {finding.name}** ({finding.severity}) at {where}: {prose(finding.message)}"]
    lines += [f"  - {code(repository_location(step.span))}: {prose(step.message)}" for step in finding.related]
    lines += [f"  - **Help:** {prose(finding.help)}"] if finding.help else []
    return "\n".join(lines)
