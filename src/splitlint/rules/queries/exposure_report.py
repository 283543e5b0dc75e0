"""The words and steps that the preprocess rules share."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import narrow, within
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Step
from splitlint.rules import repairs
from splitlint.rules.conditions import with_figure
from splitlint.rules.exemptions import waive
from splitlint.rules.queries import held_out
from splitlint.rules.queries.evaluations import evaluations, evaluations_of, main_figure
from splitlint.rules.queries.exposure import Exposure
from splitlint.rules.queries.preprocess import confidence_of
from splitlint.rules.queries.shared import call_steps, code, file_steps, rows_name, step, variable_of
from splitlint.rules.rule import Rule


def held_words(trace: Trace, exposure: Exposure) -> str:
    """`the rows held out on line 17`, or the like."""
    where = exposure.site.where(exposure.learning.site)
    if exposure.split is None and exposure.training and exposure.training.inputs.rows == exposure.rows:
        return f"the rows scored {where}"
    if exposure.split is None:
        rows = rows_name(trace, exposure.rows, "the held-out rows", exposure.learning.calls)
        return f"{rows}, and the result is used {where}" if exposure.used_at else f"{rows}, predicted {where}"
    return f"the rows {'of every fold made' if exposure.split.folds else 'held out'} {where}"


def side_names(trace: Trace, exposure: Exposure) -> tuple[str, str]:
    """The user's names for the training side and the held-out side, or the usual ones."""
    trained, calls = exposure.training.inputs.rows if exposure.training else None, exposure.learning.calls
    if trained is None and exposure.split is not None:
        trained = narrow(exposure.inputs.rows, [(exposure.split.cut, 0)])
    train = trained and variable_of(trace, trained, calls)
    return train or "X_train", variable_of(trace, exposure.rows, calls) or "X_test"


def learner(learning: Learning) -> str:
    """What learns, in the user's words. A vocabulary that a loop fills has no such words."""
    is_counted = learning.kind in ("vocabulary", "categories") and learning.data == "the data"
    return "the vocabulary" if is_counted else code(learning.subject)


def report(trace: Trace, rule: Rule, exposure: Exposure, message: str, label: str, advice: str) -> Iterator[Leak]:
    if exposure.others:
        message += f" ({len(exposure.others)} more like it)"
    place, steps = exposure.learning.site.place, tuple(_steps(exposure))
    repair = repairs.for_exposure(exposure)
    leak = Leak(rule.code, rule.severity, confidence_of(exposure), place, message, label, advice, steps, repair)
    reached = [evaluations(trace)[exposure.prediction]] if exposure.prediction else []
    reached += [
        evaluation
        for evaluation in (evaluations_of(trace, exposure.split) if exposure.split else ())
        if exposure.influence in evaluation.prediction.inputs.taints
    ]
    is_minor = any(each.verdict == "minor" for each in exposure.exemptions)
    harm = "distorts" if exposure.is_own_side else "touches" if is_minor else "inflates"
    return waive(trace, with_figure(leak, main_figure(trace, reached), harm), list(exposure.exemptions))


def _steps(exposure: Exposure) -> Iterator[Step]:
    learning, applied_at = exposure.learning, exposure.influence.site
    yield from call_steps(learning.calls)
    yield from (step("same", other.site, "the same here") for other in exposure.others)
    if applied_at is not None and not applied_at.holds(learning.site):
        yield step("apply", applied_at, "applied here")
    if exposure.site.document is not learning.site.document:
        yield from file_steps(exposure.inputs.taints)
    if exposure.split is not None:
        yield held_out.split_step(exposure.split)
    if exposure.used_at is not None:
        yield step("apply", exposure.used_at, "used here")
    if exposure.code == "SPL104" and (counterpart := _counterpart(exposure)):
        yield step("learn", counterpart.site, "learned from the training rows here")
    if exposure.prediction is not None and (exposure.split is None or exposure.code == "SPL104"):
        yield step("score", exposure.prediction.at.site, "given to the model here")


def _counterpart(exposure: Exposure) -> Learning | None:
    """The same step on the training side."""
    if exposure.training is None:
        return None
    learning, inputs = exposure.learning, exposure.training.inputs
    others = [each.learning for each in pick(inputs.taints, Influence) if within(each.learning.rows, inputs.rows)]
    alike = [other for other in others if other.kind == learning.kind and other.columns == learning.columns]
    return min(
        alike or others,
        key=lambda other: (other.subject != learning.subject, abs(other.time - learning.time), other.time),
        default=None,
    )
