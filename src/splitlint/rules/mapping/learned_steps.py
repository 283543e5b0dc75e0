"""Scalers, selections and statistics of which it is not known whether they saw the scored rows."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import Overlap, overlap, sources
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.rules.mapping.in_use import is_symbolic, scored_evaluations
from splitlint.rules.mapping.spot import Spot
from splitlint.rules.queries.evaluations import Evaluation
from splitlint.rules.queries.preprocess import exposed_sites
from splitlint.rules.queries.shared import code

_ADVICE = "check by hand that it learns from training rows alone"
_HARMLESS = ("categories", "missing")


def of_evaluation(trace: Trace, evaluation: Evaluation) -> Iterator[Spot]:
    """Steps that shape the scored rows, and learn from a selection that may or may not hold them."""
    prediction, rows = evaluation.prediction, evaluation.scored_rows
    for learning in _in_order({each.learning for each in pick(prediction.inputs.taints, Influence) if each.how}):
        is_open = learning.rows != evaluation.trained_rows and overlap(learning.rows, rows) is Overlap.UNKNOWN
        if is_open and learning.site not in exposed_sites(trace):
            reason = f"it is not known whether {code(learning.subject)} learns from rows that are scored"
            yield Spot(learning.site, "step", reason, _ADVICE, prediction.at.site, is_symbolic(rows))


def lost_on_the_way(trace: Trace) -> Iterator[Spot]:
    """Steps that rescale data which no model was seen to get, in a run whose scored rows come from out of sight."""
    if not any(map(_is_out_of_sight, scored_evaluations(trace))):
        return
    inputs = {each.inputs.taints for each in trace.trainings} | {each.inputs.taints for each in trace.predictions}
    modelled = {influence.learning.site for taints in inputs for influence in pick(taints, Influence)}
    for learning in _in_order({each for each in trace.self_scaled if each.site not in modelled}):
        if not is_symbolic(learning.rows):
            reason = f"what {code(learning.subject)} learns here was not followed to a model, though it may reach one"
            yield Spot(learning.site, "step", reason, _ADVICE, learning.site, provisional=True)


def _is_out_of_sight(evaluation: Evaluation) -> bool:
    return any(source.kind == "unknown" and not source.name for source in sources(evaluation.scored_rows))


def _in_order(learnings: set[Learning]) -> list[Learning]:
    return sorted((each for each in learnings if each.kind not in _HARMLESS), key=lambda each: each.time)
