"""From the maps of many entries, as plain data, to one map of a project."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from typing import Any

from splitlint.findings import Leak, Place, Related, Span, Step
from splitlint.guesses.unfollowed import first_hint, first_sign
from splitlint.guesses.unit_tests import is_named_as_tests
from splitlint.maps import BlindSpot, LearnedStep, Map, MappedEvaluation
from splitlint.runner.reports import LocatedLeak
from splitlint.runner.severity import UNREAD
from splitlint.source import Source

BLIND_SPOT = "SPL905"


def map_from(data: Any, script: str) -> Map:
    evaluations, spots, gaps = data
    return Map(
        [_evaluation_from(evaluation, script) for evaluation in evaluations],
        [
            BlindSpot(Span(*span), kind, why, advice, Span(*to), unsure, [script])
            for span, kind, why, advice, to, unsure, _ in spots
        ],
        [(path, start) for path, start in gaps],
    )


def _evaluation_from(data: Any, script: str) -> MappedEvaluation:
    plain = MappedEvaluation(*data)
    return plain._replace(
        figures=list(map(_related, plain.figures)),
        trained=plain.trained and _related(plain.trained),
        scored=_related(plain.scored),
        splits=list(map(_related, plain.splits)),
        sources=list(map(_related, plain.sources)),
        steps=[LearnedStep(Span(*span), name, rows, sees) for span, name, rows, sees in plain.steps],
        places=[Span(*span) for span in plain.places],
        blind_at=[Span(*span) for span in plain.blind_at],
        scripts=[script],
    )


def _related(data: Any) -> Related:
    return Related(Span(*data[0]), data[1])


def map_of_text(source: Source) -> Map:
    """A blind spot where a file shows a split, a figure or the like. A run that follows any of it settles it."""
    if is_named_as_tests(source.path):
        return Map()
    sure = first_sign(source.path, source.text)
    sign = sure or first_hint(source.path, source.text)
    if sign is None:
        return Map()
    span = source.span(sign.start, sign.start + len(sign.name))
    reason = f"`{sign.name}` looks like a {sign.kind}, but no rows were followed from this file to a held-out figure"
    advice = "check it by hand, or check the script that uses it too"
    return Map(blind_spots=[BlindSpot(span, "unreached", reason, advice, span, provisional=sure is None)])


def map_of_problems(reports: Iterable[LocatedLeak], script: str) -> Map:
    """A blind spot for each file or cell that was not checked, unless it is known to hold nothing that matters."""
    lost = (report.finding for report in reports if report.leak.code in UNREAD and report.leak.severity != "note")
    reason = "this code could not be read or parsed, so what it does is not known"
    return Map(blind_spots=[BlindSpot(x.span, "unchecked", reason, x.help, x.span, False, [script]) for x in lost])


def merged(maps: Iterable[Map]) -> Map:
    """Each item once. What a caller shows replaces what a function shows alone."""
    maps = list(maps)
    every = [evaluation for each in maps for evaluation in each.evaluations]
    called = {stop for evaluation in every if not evaluation.symbolic for stop in evaluation.stops}
    trained = {stop for evaluation in every if evaluation.trained for stop in evaluation.stops}
    evaluations = _distinct_evaluations(every, called, trained)
    stepped = {step.span for evaluation in every for step in evaluation.steps}
    spots = _distinct_spots([spot for each in maps for spot in each.blind_spots], called, trained | stepped)
    spots = _unsettled(spots, evaluations)
    gaps = {gap for each in maps for gap in each.other_gaps}
    return Map(sorted(evaluations, key=_position), sorted(spots, key=_position), sorted(gaps))


def _unsettled(spots: list[BlindSpot], evaluations: list[MappedEvaluation]) -> list[BlindSpot]:
    """Without those of the text of a file that a run has reached. A mere hint needs a model somewhere.

    A training score, or a model whose training was not seen, says nothing of how a file keeps the sides apart.
    """
    whole = [each for each in evaluations if each.trained and not each.is_training_score]
    reached = {path for evaluation in whole for path in _files_passed(evaluation)}
    reached |= {stop.path for evaluation in evaluations if evaluation.trained for stop in evaluation.stops}
    reached |= {script for evaluation in whole if evaluation.is_followed for script in evaluation.scripts}
    reached |= {spot.span.path for spot in spots if spot.kind != "unreached"}
    if not evaluations and all(spot.kind == "unreached" and spot.provisional for spot in spots):
        return []
    return [spot for spot in spots if spot.kind != "unreached" or spot.span.path not in reached]


def _distinct_evaluations(
    every: list[MappedEvaluation], called: set[Span], trained: set[Span]
) -> list[MappedEvaluation]:
    """Each evaluation once, with all its scripts, unless another shows it with a caller or a training."""
    evaluations: dict[object, MappedEvaluation] = {}
    for evaluation in sorted(every, key=lambda each: each.is_followed):
        span = evaluation.scored.span
        is_replaced = (evaluation.symbolic and span in called) or (evaluation.trained is None and span in trained)
        if not is_replaced:
            key = (evaluation.trained, evaluation.scored, *evaluation.splits, *evaluation.sources, evaluation.span)
            known = evaluations.get(key)
            evaluations[key] = known._replace(scripts=[*known.scripts, *evaluation.scripts]) if known else evaluation
    return list(evaluations.values())


def _distinct_spots(every: list[BlindSpot], called: set[Span], trained: set[Span]) -> list[BlindSpot]:
    """Each blind spot once, with all its scripts, unless it is provisional and an evaluation settles it."""
    spots: dict[Span, BlindSpot] = {}
    for spot in every:
        is_settled = spot.provisional and spot.reaches in (trained if spot.span == spot.reaches else called)
        if not is_settled:
            seen = spots.get(spot.span)
            spots[spot.span] = seen._replace(scripts=[*seen.scripts, *spot.scripts]) if seen else spot
    return list(spots.values())


def touching(whole: Map, files: Collection[str]) -> Map:
    """The part of a map that has a place in these files, or that running one of them gives.

    An evaluation brings its blind spots along, wherever they are.
    """
    evaluations = [
        each for each in whole.evaluations if any(path in files for path in (*each.scripts, *_files_passed(each)))
    ]
    stops = {stop for evaluation in evaluations for stop in evaluation.stops}
    behind = {span for evaluation in evaluations for span in evaluation.blind_at}
    spots = [
        spot
        for spot in whole.blind_spots
        if spot.reaches in stops
        or spot.span in behind
        or any(path in files for path in (spot.span.path, spot.reaches.path, *spot.scripts))
    ]
    return Map(evaluations, spots, [gap for gap in whole.other_gaps if gap[0] in files])


def combined(maps: Collection[Map]) -> Map:
    """The maps of separate projects as one."""
    return Map(*([item for part in parts for item in part] for parts in zip(*maps, strict=True)))


def _files_passed(evaluation: MappedEvaluation) -> set[str]:
    spans = (*evaluation.stops, *(each.span for each in evaluation.sources), *(each.span for each in evaluation.steps))
    return {span.path for span in spans}


def _position(item: MappedEvaluation | BlindSpot) -> tuple[object, ...]:
    path, cell, *rest = item.span
    return path, cell or 0, *rest


def as_report(spot: BlindSpot, source: Callable[[str], Source]) -> LocatedLeak:
    """A blind spot as a finding."""

    def offsets(span: Span) -> Place:
        text, cell = source(span.path), span.cell
        return Place(
            span.path, text.offset(cell, span.line, span.column), text.offset(cell, span.end_line, span.end_column)
        )

    place, reaches = offsets(spot.span), offsets(spot.reaches)
    steps = (Step("train", reaches, "the rows are used here"),) if reaches != place else ()
    leak = Leak(BLIND_SPOT, "warning", "high", place, spot.reason, "not followed", spot.help, steps)
    return LocatedLeak(leak, "blind-spot", [spot.span, spot.reaches][: 1 + len(steps)])
