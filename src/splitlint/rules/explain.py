"""What the analysis knows about some values, in words, for `splitlint trace`."""

from __future__ import annotations

from splitlint.domain.alternatives import Either
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance, View
from splitlint.domain.rows import Cut, Piece, Rows
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Influence, Learning, Taints, pick
from splitlint.domain.trace import Trace
from splitlint.domain.values import Container, Value
from splitlint.findings import Place, Step
from splitlint.rules import rule_codes
from splitlint.rules.exemptions import waivers
from splitlint.rules.mapping.gap_words import advice_for, reason_for
from splitlint.rules.mapping.on_the_way import gaps_behind
from splitlint.rules.queries.shared import code, file_steps, step
from splitlint.rules.run import find_leaks

MAX_DESCRIBED_ITEMS = 8  # of one list or dict
MAX_DESCRIBED_DEPTH = 4  # of containers within containers

Line = Step | str
_MARKS = {
    "copy": "holds copies of rows",
    "window": "holds overlapping windows",
    "group": "has several rows per entity",
    "pieces": "holds several pieces of one file or entity",
}
_OUTCOMES = {
    "correct": "is not reported",
    "grey": "has low confidence",
    "unproven": "is not proven",
    "minor": "is a note",
}
_SOURCES = {"parameter": "the parameter", "unknown": "the unknown value", "derived": "a summary"}


def describe(trace: Trace) -> list[tuple[str, list[Line]]]:
    """Each watched value that holds rows or has learned from some, with what is known about it."""
    described: dict[tuple[str, tuple[Line, ...]], None] = {}
    for site, value, when in trace.watched:
        if lines := _about(trace, value, site):
            described[f"{site.quote}, {when}" if when else site.quote, tuple(dict.fromkeys(lines))] = None
    return [(text, list(lines)) for text, lines in described]


def gaps_at(trace: Trace, watch: Place) -> list[tuple[str, list[Line]]]:
    """What was not followed within `watch`, with what the user can do about it."""
    here = [g for g in trace.gaps if g.site.document.path == watch.path and watch.start <= g.site.start < watch.end]
    lines = {gap.site.quote: [f"not followed: {reason_for(gap)}", f"help: {advice_for(gap)}"] for gap in here}
    return [(text, list(about)) for text, about in lines.items()]


def exemptions_at(trace: Trace, watch: Place) -> list[tuple[str, list[Line]]]:
    """The findings with a stop within `watch` that an exemption dropped or lowered, each with the reasons."""
    leaks = find_leaks(trace, rule_codes())
    shown = {(leak.code, leak.place) for leak in leaks if leak.confidence != "low"}
    found: dict[str, dict[Line, None]] = {}
    for exemption, leak in waivers(trace):
        places = [leak.place, *(stop.place for stop in leak.steps)]
        is_here = any(place.path == watch.path and watch.start <= place.start < watch.end for place in places)
        if is_here and (exemption.verdict == "minor") == ((leak.code, leak.place) in shown):
            reason = Step("flow", leak.place, f"{exemption.name}: {exemption.reason}")
            found.setdefault(f"{leak.code} {_OUTCOMES[exemption.verdict]}", {})[reason] = None
    return [(title, list(reasons)) for title, reasons in found.items()]


def _about(trace: Trace, value: Value, here: Site, depth: int = 0) -> list[Line]:
    value = value.data if isinstance(value, View) else (value.model or value) if isinstance(value, Instance) else value
    if isinstance(value, Either):
        runs = [_about(trace, each, here, depth + 1) for each in value.values()]
        return [f"in some runs, {line}" if isinstance(line, str) else line for run in runs for line in run]
    if isinstance(value, Estimator) and (inner := value.settings.get("best") or value.settings.get("steps")):
        return _about(trace, inner, here, depth + 1)
    if isinstance(value, Container):
        parts = value.contents()[:MAX_DESCRIBED_ITEMS] if depth < MAX_DESCRIBED_DEPTH else []
        return [line for part in parts for line in _about(trace, part, here, depth + 1)] + _history(value.own, here)
    if isinstance(value, Estimator):
        return _about_estimator(value, here)
    lines = _about_rows(trace, value, here) if isinstance(value, Data) else []
    return lines + _history(value.taints, here)


def _about_estimator(estimator: Estimator, here: Site) -> list[Line]:
    lines: list[Line] = [_learned(learning, "fitted on", here) for learning in estimator.learnings]
    lines += [step("train", t.at.site, f"trained on {_rows(t.inputs.rows, here)}") for t in estimator.trainings]
    return lines or (["not fitted before this point"] if estimator.role in ("learns", "model") else [])


def _about_rows(trace: Trace, data: Data, here: Site) -> list[Line]:
    role, state = trace.role(data.rows), data.state
    lines: list[Line] = [f"holds {_rows(data.rows, here)}" + (f" (taken to be {role} rows)" if role else "")]
    lines += [step("flow", gap.site, f"not followed: {reason_for(gap)}") for gap in gaps_behind(trace, data.rows)]
    lines += [step("order", state.time.site, "is ordered in time")] if state.time else []
    lines += [step("order", state.shuffle.site, "is shuffled")] if state.shuffle else []
    return lines + [step("copy", mark.site, _MARKS[mark.kind]) for mark in state.marks]


def _history(taints: Taints, here: Site) -> list[Line]:
    learnings = sorted({influence.learning for influence in pick(taints, Influence)}, key=lambda each: each.time)
    lines: list[Line] = [_learned(each, f"depends on {code(each.subject)}, learned from", here) for each in learnings]
    lines += sorted(step("column", future.site, "takes values from later rows") for future in pick(taints, Future))
    predictions = {*pick(taints, Prediction), *(each for score in pick(taints, Score) for each in score.predictions)}
    for prediction in sorted(predictions, key=lambda each: each.at.time):
        lines.append(step("score", prediction.at.site, f"comes from predictions for {_rows(prediction.rows, here)}"))
    return [*lines, *file_steps(taints)]


def _learned(learning: Learning, verb: str, here: Site) -> Step:
    return step("learn", learning.site, f"{verb} {_rows(learning.rows, here)}")


def _rows(rows: Rows, here: Site) -> str:
    return ", together with ".join(sorted(_piece(piece, here) for piece in rows))


def _piece(piece: Piece, here: Site) -> str:
    source = piece.source
    name = " ".join(filter(None, [_SOURCES.get(source.kind), source.name and f"`{source.name}`"])) or "the data"
    origin = f"{name} (first seen {source.site.where(here)})"
    sides = [f"{_side(cut, side)} {cut.site.where(here)}" for cut, side in reversed(piece.sides)]
    return ", of ".join([*sides, origin]) if sides else f"all rows of {origin}"


def _side(cut: Cut, side: int) -> str:
    if cut.declared:
        return f"the {'held-out' if side else 'training'} side of the {'fold' if cut.kind == 'fold' else 'split'}"
    if cut.kind in ("position", "order"):
        return f"the rows {'after' if side else 'before'} the cut"
    if cut.kind in ("random", "equal", "fold"):
        return f"side {side + 1} of the {'random draw' if cut.kind == 'random' else 'mask'}"
    return "some of the rows, taken"
