"""The step that trains a model on the training rows, taken again on held-out rows where only a figure is wanted."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Training
from splitlint.domain.rows import sources
from splitlint.domain.trace import Trace
from splitlint.domain.values import Iteration
from splitlint.guesses.names import Role, role_of
from splitlint.guesses.steps import (
    are_one_step,
    gives_more_than_a_loss,
    only_measures,
    optimizer_steps,
    side_of_results,
)
from splitlint.rules.queries.overlap_gradients import is_left_for_a_later_step

MAX_LINE = 300  # characters


def steps_taken_for_a_score(trace: Trace) -> Iterator[tuple[Training, Prediction]]:
    """Each with the forward pass that it makes."""
    latest: dict[object, Training] = {}
    for step in trace.trainings:
        role, earlier = trace.role(step.inputs.rows), latest.get(step.model)
        if role == "train":
            latest[step.model] = step
        if role in (None, "train") or earlier is None or not compatible(earlier.at.branch, step.at.branch):
            continue
        if _is_called_for_a_figure(earlier, step, role) or _steps_in_an_evaluation(trace, earlier, step):
            parts = [each.name for each in sources(step.inputs.rows) if each.kind == "dataset" and role_of(each.name)]
            name = min(parts, default=None) or trace.name(step.inputs.rows) or step.data
            forward = Prediction(step.at, step.model, step.inputs, step.subject, name)
            forward.trainings, forward.training, forward.scored = (earlier,), True, True
            yield step, forward


def _is_called_for_a_figure(earlier: Training, step: Training, role: Role | None) -> bool:
    """Whether a call that both trains and gives figures, as `train_on_batch` does, is wanted only for those."""
    site = step.at.site
    if not are_one_step(earlier.at.site.text, site.text):
        return False
    if _are_in_one_epoch(earlier, step) and side_of_results(site.document.text, site.start) in ("validation", "test"):
        return True
    return role == "test" and gives_more_than_a_loss(site.document.text, site.start)


def _steps_in_an_evaluation(trace: Trace, earlier: Training, step: Training) -> bool:
    """Whether each epoch goes through the held-out rows after the training rows, and they reach the same optimizer."""
    own = [each for each in step.at.iterations if each not in earlier.at.iterations]
    batches = own[0] if len(own) == 1 and own[0].over_rows else None
    if batches is None or not _are_in_one_epoch(earlier, step):
        return False
    if earlier.at.iterations[-1] in step.at.iterations or len(step.at.branch) > 1 + batches.arms:
        return False  # the two sides take turns, as in a search over two levels, or a test decides whether it trains
    if is_left_for_a_later_step(trace, step):
        return True
    updates = _optimizer_calls_after(trace, step)
    calls = [call.text for call in step.at.calls if call not in earlier.at.calls]
    is_applied = bool(updates) and updates <= _optimizer_calls_after(trace, earlier)
    return is_applied and only_measures(batches.text, _line_after(batches), calls)


def _line_after(iteration: Iteration) -> str:
    loop = iteration.code.whole if iteration.code else None
    return loop.document.text[loop.end : loop.end + MAX_LINE].lstrip().partition("\n")[0] if loop else ""


def _are_in_one_epoch(earlier: Training, step: Training) -> bool:
    return not set(earlier.at.iterations).isdisjoint(step.at.iterations)


def _optimizer_calls_after(trace: Trace, step: Training) -> set[str]:
    """The steps of optimizers that follow a gradient in its own pass. Only the text shows those of unknown ones."""
    at = step.at
    if not trace.updates:
        return optimizer_steps(at.iterations[-1].text)
    updates = (each.at for each in trace.updates if each.at.time > at.time and each.at.iterations == at.iterations)
    return {each.site.text for each in updates if each.branch == at.branch}
