"""The lines about an evaluation, which the text and the Markdown formats share."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from splitlint.findings import Related, Span
from splitlint.maps import BlindSpot, LearnedStep, MappedEvaluation
from splitlint.output.map import MapEntry, MapReport, sight
from splitlint.output.text import counted
from splitlint.wording import listed

MAX_NAMED = 4  # figures, sources or places in one list

Where = Callable[[Span], str]


def heading(evaluation: MappedEvaluation) -> str:
    figures = listed(list(dict.fromkeys(figure.message for figure in evaluation.figures)), MAX_NAMED)
    return f"{figures}, {'a training score ' if evaluation.is_training_score else ''}of {evaluation.model}"


def _line(span: Span) -> str:
    return f"line {span.line}" if span.cell is None else f"cell {span.cell}, line {span.line}"


def described(entries: Sequence[MapEntry], elsewhere: Where) -> Iterator[tuple[MapEntry, list[str]]]:
    """Each entry with its lines. One that has the data and the findings of the entry before it only says so."""
    last: object = None
    for entry in entries:
        rows, *data = _details(entry.evaluation, elsewhere)
        shared = entry.evaluation.span.path, data, entry.findings
        if data and shared == last:
            rest = f"data and finding{'s' * (len(entry.findings) > 1)}" if entry.findings else "data"
            yield entry._replace(findings=[]), [f"{rows}; {rest} as above"]
        else:
            yield entry, [rows, *data]
        last = shared


def _details(evaluation: MappedEvaluation, elsewhere: Where) -> list[str]:
    """`elsewhere` names a place in another file."""

    def at(span: Span) -> str:
        return _line(span) if span.path == evaluation.span.path else elsewhere(span)

    def placed(stop: Related) -> str:
        return f"{stop.message} ({at(stop.span)})"

    trained = f"trained on {placed(evaluation.trained)}" if evaluation.trained else "its training was not seen"
    rows = f"{trained}, scored on {placed(evaluation.scored)}"
    places = list(dict.fromkeys(map(at, evaluation.blind_at)))
    blind = [f"not followed: {listed(places, MAX_NAMED)}"] if places else []
    if evaluation.is_training_score:
        return [rows, *blind]
    splits = ", then ".join(dict.fromkeys(map(placed, evaluation.splits)))
    unsplit = "loaded apart" if len(evaluation.sources) > 1 else "with no split in sight"
    sources = listed(list(dict.fromkeys(map(placed, evaluation.sources))), MAX_NAMED)
    origin = f"from {sources}, {f'split {splits}' if splits else unsplit}"
    return [rows, origin, *(_learned(steps, at) for steps in _by_rows(evaluation.steps)), *blind]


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


def distinct(spots: Sequence[BlindSpot]) -> Iterator[BlindSpot]:
    """One for each reason in each file, which names the other lines. Help that was just given is left empty."""
    groups: dict[tuple[str, str], list[BlindSpot]] = {}
    for spot in (each for each in spots if each.kind != "unreached"):
        groups.setdefault((spot.span.path, spot.reason), []).append(spot)
    told = ""
    for first, *others in groups.values():
        lines = [line for line in dict.fromkeys(_line(spot.span) for spot in others) if line != _line(first.span)]
        also = f" (also {listed(lines, MAX_NAMED)})" if lines else ""
        yield first._replace(reason=first.reason + also, help="" if first.help == told else first.help)
        told = first.help


UNREACHED = "Files from which no rows were followed to a held-out figure"
UNREACHED_HELP = "check them by hand, or check the scripts that use them too"


def unreached(spots: Sequence[BlindSpot]) -> list[tuple[Span, str]]:
    """What the text of each such file shows, without the words that they all share."""
    return [(spot.span, spot.reason.rpartition(", but ")[0]) for spot in spots if spot.kind == "unreached"]


def closing(report: MapReport) -> str:
    others = len(report.map.other_gaps)
    harmless = f" {counted(others, 'other gap')} lie{'s' * (others == 1)} off the way to any figure." if others else ""
    if sight(report.map):
        return sight(report.map) + harmless
    return "No figure passes a changed file." if report.of_change else "No model, split or figure was found."
