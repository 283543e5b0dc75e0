"""A model is scored only on the rows that it was trained on.

A training score says how well the model remembers, and little about new data.

Hold out a test set, or use `cross_val_score`.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import overlaps, within
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries import held_out
from splitlint.rules.queries.shared import code, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for prediction in held_out.predictions_after_training(trace):
        training = prediction.trainings[-1]
        rows = training.inputs.rows
        if not prediction.scored or not within(prediction.rows, rows) or not within(rows, prediction.rows):
            continue
        if not any(
            overlaps(h.training.inputs.rows, rows) and (h.split or (h.prediction and h.prediction.scored))
            for h in held_out.holdouts(trace)
        ):
            message = (
                f"{code(training.subject)} is scored only on {code(training.data)}, the rows that it was trained on"
            )
            steps = (step("train", training.at.site, "trained on the same rows here"),)
            advice = "hold out a test set, or use `cross_val_score`"
            yield Leak(
                RULE.code, RULE.severity, "high", prediction.at.site.place, message, "a training score", advice, steps
            )


RULE = Rule("SPL903", "no-held-out-data", "note", __doc__, query)
