"""Calls that both train and give a loss, as `train_on_batch` does, where only the loss of held-out rows is wanted."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Training
from splitlint.domain.trace import Trace
from splitlint.guesses.steps import are_one_step, side_of_results


def steps_taken_for_a_score(trace: Trace) -> Iterator[tuple[Training, Prediction]]:
    """Each with the forward pass that it makes. The same step is taken on the training rows, in the same epoch."""
    latest: dict[object, Training] = {}
    for step in trace.trainings:
        role, earlier = trace.role(step.inputs.rows), latest.get(step.model)
        if role == "train":
            latest[step.model] = step
        elif role and earlier and _is_repeated(earlier, step) and _gives_a_held_out_figure(step):
            name = trace.name(step.inputs.rows) or step.data
            forward = Prediction(step.at, step.model, step.inputs, step.subject, name)
            forward.trainings, forward.training, forward.scored = (earlier,), True, True
            yield step, forward


def _gives_a_held_out_figure(step: Training) -> bool:
    site = step.at.site
    return side_of_results(site.document.text, site.start) in ("validation", "test")


def _is_repeated(earlier: Training, step: Training) -> bool:
    is_one_epoch = not set(earlier.at.iterations).isdisjoint(step.at.iterations)
    is_one_run = compatible(earlier.at.branch, step.at.branch)
    return is_one_epoch and is_one_run and are_one_step(earlier.at.site.text, step.at.site.text)
