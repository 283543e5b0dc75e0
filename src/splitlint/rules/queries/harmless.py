"""Steps that learn from held-out rows, but leave the figure as it would be without them."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.rows import within
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.rules.queries import held_out
from splitlint.rules.queries.exposure import Exposure, has_seen


def _later_steps(column: Column, influence: Influence) -> list[Influence]:
    """What else is applied to a column after the influence, in order. Picking rows changes no value."""
    steps = [each for each in pick(column.taints, Influence) if each.learning.time > influence.learning.time]
    return sorted((each for each in steps if each.how != "filter"), key=lambda each: each.learning.time)


def is_rescaled_later(trace: Trace, exposure: Exposure) -> bool:
    """A scaler gives the same result whatever the unit and the zero of its input."""
    influence = exposure.influence
    if not influence.rescales or exposure.training is None or exposure.is_own_side:
        return False

    def is_undone(column: Column) -> bool:
        for step in _later_steps(column, influence):
            if step.learning.rescales and not has_seen(step.learning, exposure.rows, exposure.split):
                return True
            if not step.rescales:
                return False
        return False

    tables = [each.inputs.table for each in trace.trainings if influence in each.inputs.taints]
    reached = [column for table in tables for column in table.every() if influence in column.taints]
    return bool(reached) and all(map(is_undone, reached))


def probes_the_model(trace: Trace, exposure: Exposure) -> bool:
    """Whether a model is scored as it is, and then again on rows that a statistic blanks, disturbs or picks."""
    training, probe, influence = exposure.training, exposure.prediction, exposure.influence
    if (
        training is None
        or probe is None
        or exposure.learning.kind != "statistic"
        or influence in training.inputs.taints
    ):
        return False
    usual = {each.learning for each in pick(training.inputs.taints, Influence)}
    return any(
        plain.trainings[-1] is training
        and plain.at.time < probe.at.time
        and within(probe.rows, plain.rows)
        and all(each.learning in usual for each in pick(plain.inputs.taints, Influence))
        for plain in held_out.predictions_after_training(trace)
    )
