"""The map as one JSON object."""

from __future__ import annotations

import json

from splitlint.findings import Finding, Related
from splitlint.maps import BlindSpot, LearnedStep
from splitlint.output.json import start_of
from splitlint.output.map import MapEntry, MapReport


def render(report: MapReport) -> str:
    document = {
        "evaluations": list(map(_entry, report.entries)),
        "blind_spots": list(map(_blind_spot, report.map.blind_spots)),
        "other_findings": list(map(_finding, report.others)),
        "other_gaps": len(report.map.other_gaps),
    }
    return json.dumps(document, indent=2) + "\n"


def _entry(entry: MapEntry) -> dict[str, object]:
    evaluation = entry.evaluation
    return {
        **start_of(evaluation.span),
        "figures": list(map(_named, evaluation.figures)),
        "model": evaluation.model,
        "trained_on": _named(evaluation.trained) if evaluation.trained else None,
        "scored_on": _named(evaluation.scored),
        "splits": list(map(_named, evaluation.splits)),
        "sources": list(map(_named, evaluation.sources)),
        "learned_steps": list(map(_step, evaluation.steps)),
        "training_score": evaluation.is_training_score,
        "followed": evaluation.is_followed,
        "blind_at": list(map(start_of, evaluation.blind_at)),
        "findings": list(map(_finding, entry.findings)),
    }


def _named(stop: Related) -> dict[str, object]:
    return {**start_of(stop.span), "name": stop.message}


def _step(step: LearnedStep) -> dict[str, object]:
    return {**start_of(step.span), "name": step.name, "rows": step.rows, "sees_scored_rows": step.sees_scored_rows}


def _finding(finding: Finding) -> dict[str, object]:
    return {**start_of(finding.span), "code": finding.code, "severity": finding.severity, "message": finding.message}


def _blind_spot(spot: BlindSpot) -> dict[str, object]:
    about = {"kind": spot.kind, "reason": spot.reason, "help": spot.help, "reaches": start_of(spot.reaches)}
    return {**start_of(spot.span), **about}
