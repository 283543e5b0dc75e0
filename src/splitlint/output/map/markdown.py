"""The map for a job summary or a pull request, with a diagram for each file that reports figures."""

from __future__ import annotations

from itertools import starmap

from splitlint.findings import Finding, Span
from splitlint.maps import BlindSpot
from splitlint.output.map import MapEntry, MapReport
from splitlint.output.map.mermaid import diagram
from splitlint.output.map.sentences import UNREACHED, closing, described, distinct, heading, unreached
from splitlint.output.markup import code, fitting, prose
from splitlint.output.places import repository_location, repository_path

_MAX_BYTES = 100_000  # what the findings leave of the 1 MiB that GitHub allows a job summary


def render(report: MapReport) -> str:
    by_file: dict[str, list[MapEntry]] = {}
    for entry in report.entries:
        by_file.setdefault(entry.evaluation.span.path, []).append(entry)
    files = [_file(path, entries) for path, entries in by_file.items()]
    others = _section("Other findings", [f"- {_finding(finding)}" for finding in report.others])
    spots = _section("Blind spots", list(map(_blind_spot, distinct(report.map.blind_spots))))
    signs = [f"- {_place(span)}: {prose(sign)}" for span, sign in unreached(report.map.blind_spots)]
    parts = [*fitting(files, _MAX_BYTES // 2, "file"), *others, *spots, *_section(UNREACHED, signs)]
    return "\n\n".join(["## splitlint map", prose(closing(report)), *parts]) + "\n"


def _section(title: str, items: list[str]) -> list[str]:
    return [f"### {title}", *fitting(items, _MAX_BYTES // 6, "item")] if items else []


def _file(path: str, entries: list[MapEntry]) -> str:
    title = f"### {code(repository_path(path))}"
    items = starmap(_entry, described(entries, lambda span: f"`{repository_location(span)}`"))
    return "\n\n".join([title, f"```mermaid\n{diagram(entries)}```", *items])


def _entry(entry: MapEntry, details: list[str]) -> str:
    evaluation = entry.evaluation
    lines = [f"- {_place(evaluation.span)}: {prose(heading(evaluation))}"]
    lines += [f"  - {prose(line)}" for line in details]
    return "\n".join([*lines, *(f"  - {_finding(finding)}" for finding in entry.findings)])


def _finding(finding: Finding) -> str:
    return f"**{finding.code}** ({finding.severity}) at {_place(finding.span)}: {prose(finding.message)}"


def _blind_spot(spot: BlindSpot) -> str:
    advice = f"\n  - **Help:** {prose(spot.help)}" if spot.help else ""
    return f"- {_place(spot.span)}: {prose(spot.reason)}{advice}"


def _place(span: Span) -> str:
    return code(repository_location(span))
