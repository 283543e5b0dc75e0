"""The lines about an evaluation, which the text and the Markdown formats share."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from splitlint.findings import Related, Span
from splitlint.maps import LearnedStep, MappedEvaluation
from splitlint.output.map import MapReport, sight
from splitlint.output.text import counted
from splitlint.wording import listed

MAX_NAMED = 4  # figures, sources or places in one list

Where = Callable[[Span], str]


def heading(evaluation: MappedEvaluation) -> str:
    figures = listed(list(dict.fromkeys(figure.message for figure in evaluation.figures)), MAX_NAMED)
    return f"{figures}, {'a training score ' if evaluation.is_training_score else ''}of {evaluation.model}"


def details(evaluation: MappedEvaluation, elsewhere: Where) -> list[str]:
    """`elsewhere` names a place in another file."""

    def at(span: Span) -> str:
        if span.path != evaluation.span.path:
            return elsewhere(span)
        return f"line {span.line}" if span.cell is None else f"cell {span.cell}, line {span.line}"

    def placed(stop: Related) -> str:
        return f"{stop.message} ({at(stop.span)})"

    trained = f"trained on {placed(evaluation.trained)}" if evaluation.trained else "its training was not seen"
    rows = f"{trained}, scored on {placed(evaluation.scored)}"
    if evaluation.is_training_score:
        return [rows]
    splits = ", then ".join(map(placed, evaluation.splits))
    unsplit = "loaded apart" if len(evaluation.sources) > 1 else "with no split in sight"
    sources = listed(list(map(placed, evaluation.sources)), MAX_NAMED)
    origin = f"from {sources}, {f'split {splits}' if splits else unsplit}"
    return [rows, origin, *(_learned(steps, at) for steps in _by_rows(evaluation.steps))]


def _by_rows(steps: Sequence[LearnedStep]) -> list[list[LearnedStep]]:
    groups: dict[tuple[str, bool], list[LearnedStep]] = {}
    for step in steps:
        groups.setdefault((step.rows, step.sees_scored_rows), []).append(step)
    return list(groups.values())


def _learned(steps: list[LearnedStep], at: Where) -> str:
    names = listed(
        [
            f"{name} ({listed([at(s.span) for s in steps if s.name == name], MAX_NAMED)})"
            for name in dict.fromkeys(s.name for s in steps)
        ]
    )
    return f"{names} learned from {steps[0].rows}{', scored rows included' if steps[0].sees_scored_rows else ''}"


def closing(report: MapReport) -> str:
    others = len(report.map.other_gaps)
    harmless = f" {counted(others, 'other gap')} touch{'es' * (others == 1)} no such rows." if others else ""
    if sight(report.map):
        return sight(report.map) + harmless
    return "No figure passes a changed file." if report.of_change else "No model, split or figure was found."
