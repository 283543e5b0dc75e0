"""Why a gradient that is taken on scored rows may be no training on them."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.events import Training, Update
from splitlint.domain.rows import overlaps
from splitlint.domain.trace import Trace
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.overlap import Contamination, is_gradient
from splitlint.rules.queries.overlap_gradients import forward_pass, is_left_for_a_later_step, losses_of, may_change


def _takes_no_step(trace: Trace, found: Contamination) -> bool:
    step = found.training
    if not any(compatible(update.at.branch, step.at.branch) for update in trace.updates):
        return False
    is_applied = any(may_change(trace, each, step) for each in _updates_after(trace, step))
    return is_gradient(trace, step) and not is_applied and not is_left_for_a_later_step(trace, step)


def _updates_after(trace: Trace, step: Training) -> list[Update]:
    """The steps of optimizers that may follow a gradient, before the next forward pass or in its pass of a loop."""
    at = step.at
    following = next((each.at.time for each in trace.predictions if each.at.time > at.time), None)
    return [
        update
        for update in trace.updates
        if at.time < update.at.time and compatible(update.at.branch, at.branch)
        if following is None or update.at.time < following or set(at.iterations[-1:]) & set(update.at.iterations)
    ]


def _is_the_outer_step(trace: Trace, found: Contamination) -> bool:
    """Whether steps on these rows take turns with those on others, and have an optimizer of their own."""
    step = found.training
    own = {update.optimizer for update in _updates_after(trace, step)[:1]}
    if not own or trace.role(step.inputs.rows) == "test" or not is_gradient(trace, step):
        return False
    beside = [each for each in _on_other_rows(trace, found) if each.model is step.model]
    inner = [each for each in beside if set(each.at.iterations) & set(step.at.iterations[-1:])]
    others = {update.optimizer for each in inner for update in _updates_after(trace, each)[:1]}
    return bool(others) and own.isdisjoint(others)


def _on_other_rows(trace: Trace, found: Contamination) -> list[Training]:
    """The trainings of the same run that leave the scored rows alone."""
    branch, rows = found.training.at.branch, found.prediction.rows
    return [
        each for each in trace.trainings if compatible(each.at.branch, branch) and not overlaps(each.inputs.rows, rows)
    ]


def _steps_under_an_unknown_test(trace: Trace, found: Contamination) -> bool:
    """Whether one routine serves both sides, and its step hangs on a test such as `if model.training:`."""
    step = found.training
    forward = forward_pass(trace, step)
    if forward is None or trace.role(step.inputs.rows) not in ("validation", "test"):
        return False
    batch = forward.inputs.state.iteration
    before = step.at.branch[: 1 + batch.arms] if batch and batch in step.at.iterations else forward.at.branch
    is_conditional = not {*before, *forward.at.assumed, *step.at.assumed}.issuperset(step.at.branch)
    is_shared = any(each.at.site == step.at.site and each.at.calls != step.at.calls for each in trace.trainings)
    return is_conditional and (is_shared or any(each.at.site == step.at.site for each in _on_other_rows(trace, found)))


def _learns_from_labels(trace: Trace, step: Training) -> bool:
    """Whether the outputs meet labels before the gradient is taken. A fit is taken to use what it is given."""
    forward = forward_pass(trace, step)
    if forward is None:
        return step.labels is not None
    return bool(losses_of(trace, step)) and forward.truth is not None


def _steps_without_labels(trace: Trace, found: Contamination) -> bool:
    """Whether these rows only adapt or pretrain a network, and the step that does use labels is on other rows."""
    step = found.training
    if not is_gradient(trace, step) or _learns_from_labels(trace, step):
        return False
    others = {each.at.site: each for each in _on_other_rows(trace, found) if each.at.site != step.at.site}
    return any(_learns_from_labels(trace, each) for each in others.values())


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption(
        "gradient-without-step",
        "a gradient is taken on these rows, as for an attack or a frozen part, but no optimizer of this network steps",
        _takes_no_step,
        "correct",
    ),
    Exemption(
        "outer-step-on-validation",
        "another optimizer tunes settings on the validation rows, in turn with the weights, as in architecture search",
        _is_the_outer_step,
    ),
    Exemption(
        "step-under-unknown-test",
        "one routine serves both sides, and the test that decides whether it trains was not understood",
        _steps_under_an_unknown_test,
        "unproven",
    ),
    Exemption(
        "step-without-labels",
        "these rows adapt or pretrain the network without their labels, which come from other rows",
        _steps_without_labels,
    ),
]
