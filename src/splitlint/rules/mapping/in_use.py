"""The trainings and evaluations that the map is about."""

from __future__ import annotations

from splitlint.domain.events import Moment, Training
from splitlint.domain.rows import Rows
from splitlint.domain.trace import Trace
from splitlint.rules.queries.evaluations import Evaluation, evaluations
from splitlint.rules.queries.shared import once


def is_symbolic(rows: Rows) -> bool:
    """Whether the rows come from a parameter of a function that was run without a caller."""
    return any(piece.source.kind == "parameter" for piece in rows)


@once
def is_a_whole_experiment(trace: Trace) -> bool:
    """Whether the script's own statements train a model and score it."""
    return any(
        each.score and each.training and not each.prediction.at.program and not is_symbolic(each.scored_rows)
        for each in evaluations(trace).values()
    )


def is_unused(trace: Trace, at: Moment, rows: Rows) -> bool:
    """Whether something happens in a function that a finished experiment never mentions, so that it gives no figure."""
    return bool(at.program) and is_symbolic(rows) and is_a_whole_experiment(trace)


def has_no_model(evaluation: Evaluation) -> bool:
    """Whether only a metric shows that there are predictions, so that a stand-in for the model was made there."""
    prediction = evaluation.prediction
    return (
        evaluation.training is None
        and prediction.model.site == prediction.at.site
        and prediction.subject == "the model"
    )


def _is_an_aid(trace: Trace, evaluation: Evaluation) -> bool:
    """A first try of a model that is yet to be trained, or a `scorer(model, X, y)` that a library calls."""
    rows = evaluation.scored_rows
    is_no_test = is_symbolic(rows) or trace.role(rows) == "train"
    return evaluation.training is None and is_no_test and is_a_whole_experiment(trace)


@once
def scored_evaluations(trace: Trace) -> list[Evaluation]:
    return [
        each
        for each in evaluations(trace).values()
        if each.score
        and not _is_an_aid(trace, each)
        and not is_unused(trace, each.prediction.at, each.scored_rows | each.trained_rows)
    ]


@once
def trainings(trace: Trace) -> list[Training]:
    return [each for each in trace.trainings if not is_unused(trace, each.at, each.inputs.rows)]
