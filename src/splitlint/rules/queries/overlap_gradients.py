"""What a gradient is taken of, and which steps of optimizers apply it."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Hashable

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Score, Training, Update
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.rules.queries.shared import once


@once
def training_passes(trace: Trace) -> set[Site]:
    """Where a network makes a forward pass whose gradient is taken."""
    return {prediction.at.site for prediction in trace.predictions if prediction.training}


def forward_pass(trace: Trace, step: Training) -> Prediction | None:
    """The prediction whose gradient a training step follows."""
    before = (each for each in reversed(trace.predictions) if each.at.time < step.at.time)
    return next((each for each in before if each.training and each.at.site == step.at.site), None)


def losses_of(trace: Trace, step: Training) -> list[Score]:
    """The scores that the gradient of a step is taken of."""
    forward = forward_pass(trace, step)
    return [score for score in trace.scores if score.at.time < step.at.time and forward in score.predictions]


def may_change(trace: Trace, update: Update, step: Training) -> bool:
    """A network that is never called may be a part of the trained one, or hold it."""
    networks = update.networks
    return networks is None or step.model in networks or not networks <= _called_networks(trace)


@once
def _called_networks(trace: Trace) -> set[Hashable]:
    return {each.model for each in trace.predictions}


def is_left_for_a_later_step(trace: Trace, step: Training) -> bool:
    """Whether nothing applies or clears a gradient in its own pass, and the step of a later pass then takes it along.

    That pass must clear the gradients after its step, which shows that the way of clearing them was followed.
    """
    at, clearings = step.at, trace.clearings
    later = trace.updates[bisect(trace.updates, at.time, key=lambda each: each.at.time) :]
    update = next((each for each in later if compatible(each.at.branch, at.branch)), None)
    following = bisect(clearings, at.time, key=lambda each: each.time)
    if update is None or following == len(clearings) or not at.iterations or at.iterations[-1] in update.at.iterations:
        return False
    cleared = clearings[following]
    is_cleared_after = cleared.time > update.at.time and cleared.iterations == update.at.iterations
    return is_cleared_after and may_change(trace, update, step)
