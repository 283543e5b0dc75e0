"""Why a gradient that is taken on scored rows may be no training on them."""

from __future__ import annotations

from splitlint.domain.branches import compatible
from splitlint.domain.events import Prediction, Training
from splitlint.domain.rows import overlaps
from splitlint.domain.trace import Trace
from splitlint.rules.exemptions import Exemption
from splitlint.rules.queries.overlap import Contamination, is_gradient


def _takes_no_step(trace: Trace, found: Contamination) -> bool:
    at = found.training.at
    updates = [update for update in trace.updates if compatible(update.branch, at.branch)]
    if not updates or not is_gradient(trace, found.training):
        return False
    following = next((each.at.time for each in trace.predictions if each.at.time > at.time), None)
    return not any(
        at.time < update.time
        and (following is None or update.time < following or set(at.iterations[-1:]) & set(update.iterations))
        for update in updates
    )


def _forward_pass(trace: Trace, step: Training) -> Prediction | None:
    """The prediction whose gradient a training step follows."""
    before = (each for each in reversed(trace.predictions) if each.at.time < step.at.time)
    return next((each for each in before if each.training and each.at.site == step.at.site), None)


def _on_other_rows(trace: Trace, found: Contamination) -> list[Training]:
    """The trainings of the same run that leave the scored rows alone."""
    branch, rows = found.training.at.branch, found.prediction.rows
    return [
        each for each in trace.trainings if compatible(each.at.branch, branch) and not overlaps(each.inputs.rows, rows)
    ]


def _steps_under_an_unknown_test(trace: Trace, found: Contamination) -> bool:
    """Whether one routine serves both sides, and its step hangs on a test such as `if model.training:`."""
    step = found.training
    forward = _forward_pass(trace, step)
    if forward is None or trace.role(step.inputs.rows) not in ("validation", "test"):
        return False
    batch = forward.inputs.state.iteration
    before = step.at.branch[: 1 + batch.arms] if batch and batch in step.at.iterations else forward.at.branch
    is_conditional = not {*before, *forward.at.assumed, *step.at.assumed}.issuperset(step.at.branch)
    is_shared = any(each.at.site == step.at.site and each.at.calls != step.at.calls for each in trace.trainings)
    return is_conditional and (is_shared or any(each.at.site == step.at.site for each in _on_other_rows(trace, found)))


def _meets_labels(trace: Trace, step: Training) -> bool:
    """Whether the outputs meet labels before the gradient is taken. A fit is taken to use what it is given."""
    forward = _forward_pass(trace, step)
    if forward is None:
        return step.labels is not None
    is_scored = any(score.at.time < step.at.time and forward in score.predictions for score in trace.scores)
    return is_scored and forward.truth is not None


def _steps_without_labels(trace: Trace, found: Contamination) -> bool:
    """Whether these rows only adapt or pretrain a network, and the step that does use labels is on other rows."""
    step = found.training
    if not is_gradient(trace, step) or _meets_labels(trace, step):
        return False
    others = {each.at.site: each for each in _on_other_rows(trace, found) if each.at.site != step.at.site}
    return any(_meets_labels(trace, each) for each in others.values())


EXEMPTIONS: list[Exemption[Contamination]] = [
    Exemption(
        "gradient-without-step",
        "a gradient is taken on these rows, as for an attack or a saliency map, but no optimizer steps on it",
        _takes_no_step,
        "correct",
    ),
    Exemption(
        "step-under-unknown-test",
        "one routine serves both sides, and the test that decides whether it trains was not understood",
        _steps_under_an_unknown_test,
    ),
    Exemption(
        "step-without-labels",
        "these rows adapt or pretrain the network without their labels, which come from other rows",
        _steps_without_labels,
    ),
]
