"""The formats of `splitlint map`. Each module has a `render(report) -> str`."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from typing import NamedTuple

from splitlint.findings import SEVERITIES, Finding, Span
from splitlint.maps import Map, MappedEvaluation
from splitlint.output.text import counted

FORMATS = ("text", "json", "markdown")


class MapEntry(NamedTuple):
    """An evaluation with the findings that inflate its figures, the worst first."""

    evaluation: MappedEvaluation
    findings: list[Finding]


class MapReport(NamedTuple):
    """`others` are the findings that belong to no evaluation. `of_change` says that `--since` narrowed the map."""

    map: Map
    entries: list[MapEntry]
    others: list[Finding]
    of_change: bool


def report_of(overview: Map, findings: Sequence[Finding], *, of_change: bool = False) -> MapReport:
    """Hang each finding under the evaluations that pass its own place, or else a place on its path."""
    entries = [MapEntry(evaluation, []) for evaluation in overview.evaluations]
    passing: dict[Span, list[MapEntry]] = {}
    for entry in entries:
        evaluation = entry.evaluation
        spans = {*evaluation.stops, *(step.span for step in evaluation.steps)}
        for span in () if evaluation.is_training_score else spans:
            passing.setdefault(span, []).append(entry)
    others = []
    for finding in sorted(findings, key=lambda finding: -SEVERITIES.index(finding.severity)):
        on_path = {id(entry): entry for stop in finding.related for entry in passing.get(stop.span, ())}
        owners = passing.get(finding.span) or list(on_path.values())
        for entry in owners:
            entry.findings.append(finding)
        others += [] if owners else [finding]
    return MapReport(overview, sorted(entries, key=_worst_first), others, of_change)


def _worst_first(entry: MapEntry) -> int:
    """Training scores come last."""
    return -SEVERITIES.index(entry.findings[0].severity) if entry.findings else 1 + entry.evaluation.is_training_score


def render(name: str, report: MapReport) -> str:
    text: str = import_module(f"{__name__}.{name}").render(report)
    return text


def sight(overview: Map, pointer: str = "") -> str:
    """`Followed 3 figures back to their data; 1 blind spot.` Empty for code that neither trains nor scores."""
    figures = {figure.span for each in overview.evaluations for figure in each.figures}
    lost = {figure.span for each in overview.evaluations if not each.is_followed for figure in each.figures}
    spots = f"{counted(len(overview.blind_spots), 'blind spot')}{pointer}" if overview.blind_spots else "no blind spots"
    if not figures:
        if any(spot.kind in ("model", "training") for spot in overview.blind_spots):
            return f"This code trains a model, but no figure could be followed; {spots}."
        return f"No figure was followed; {spots}." if overview.blind_spots else ""
    share = f"{len(figures - lost)} of " if lost else ""
    whose = "their" if len(figures) > 1 else "its"
    return f"Followed {share}{counted(len(figures), 'figure')} back to {whose} data; {spots}."
