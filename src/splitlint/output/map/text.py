"""The map for a terminal."""

from __future__ import annotations

from click import style

from splitlint.findings import Finding
from splitlint.maps import BlindSpot
from splitlint.output.concise import headline
from splitlint.output.map import MapEntry, MapReport
from splitlint.output.map.sentences import UNREACHED, UNREACHED_HELP, closing, described, distinct, heading, unreached
from splitlint.output.places import location
from splitlint.output.text import printable


def render(report: MapReport) -> str:
    told: set[Finding] = set()
    blocks = [_entry(entry, lines, told) for entry, lines in described(report.entries, location)]
    if report.others:
        blocks.append([style("Other findings", bold=True), *map(_finding, report.others)])
    if spots := list(map(_blind_spot, distinct(report.map.blind_spots))):
        blocks.append([style("Blind spots", bold=True), *spots])
    if files := [f"  {location(span)}: {printable(sign)}" for span, sign in unreached(report.map.blind_spots)]:
        blocks.append([style(UNREACHED, bold=True), *files, f"    help: {UNREACHED_HELP}"])
    return "\n\n".join("\n".join(block) for block in [*blocks, [closing(report)]]) + "\n"


def _entry(entry: MapEntry, details: list[str], told: set[Finding]) -> list[str]:
    """A finding that was `told` under an earlier figure is only named."""
    evaluation = entry.evaluation
    lines = [f"{style(location(evaluation.span), bold=True)}: {printable(heading(evaluation))}"]
    lines += [f"  {printable(line)}" for line in details]
    for finding in entry.findings:
        lines.append(_finding(finding._replace(message="as above") if finding in told else finding))
        told.add(finding)
    return lines


def _finding(finding: Finding) -> str:
    return f"  {finding.severity} {headline(finding)}"


def _blind_spot(spot: BlindSpot) -> str:
    advice = f"\n    help: {printable(spot.help)}" if spot.help else ""
    return f"  {style(location(spot.span), bold=True)}: {printable(spot.reason)}{advice}"
