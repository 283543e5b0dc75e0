"""The words and steps that the preprocess rules share."""

from __future__ import annotations

from splitlint.domain.rows import narrow, within
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak, Severity, Step
from splitlint.rules.queries import held_out
from splitlint.rules.queries.preprocess import Exposure
from splitlint.rules.queries.shared import call_steps, file_steps, rows_name, step
from splitlint.rules.rule import Rule


def held_words(trace: Trace, exposure: Exposure) -> str:
    """`the rows held out on line 17`, or the like."""
    where = exposure.site.where(exposure.learning.site)
    if exposure.split is None:
        return f"{rows_name(trace, exposure.rows, 'the rows')}, predicted {where}"
    return f"the rows {'of every fold made' if exposure.split.folds else 'held out'} {where}"


def side_names(trace: Trace, exposure: Exposure) -> tuple[str, str]:
    """The user's names for the training side and the held-out side, or the usual ones."""
    trained = exposure.training.inputs.rows if exposure.training else None
    if trained is None and exposure.split is not None:
        trained = narrow(exposure.inputs.rows, [(exposure.split.cut, 0)])
    return (trained and trace.name(trained)) or "X_train", trace.name(exposure.rows) or "X_test"


def report(
    rule: Rule, exposure: Exposure, message: str, label: str, advice: str, severity: Severity | None = None
) -> Leak:
    learning, training, applied_at = exposure.learning, exposure.training, exposure.influence.site
    steps: list[Step] = call_steps(learning.calls)
    steps += [step("same", other.site, "the same here") for other in exposure.others]
    if applied_at is not None and not applied_at.holds(learning.site):
        steps.append(step("apply", applied_at, "applied here"))
    steps += file_steps(exposure.inputs.taints) if exposure.site.document is not learning.site.document else []
    if exposure.split is not None:
        steps.append(held_out.split_step(exposure.split))
    if training is not None and exposure.code == "SPL104":
        counterparts = [
            i.learning for i in pick(training.inputs.taints, Influence) if within(i.learning.rows, training.inputs.rows)
        ]
        alike = [
            counterpart
            for counterpart in counterparts
            if counterpart.kind == learning.kind and counterpart.columns == learning.columns
        ] or counterparts
        if counterpart := min(
            alike,
            key=lambda counterpart: (
                counterpart.subject != learning.subject,
                abs(counterpart.time - learning.time),
                counterpart.time,
            ),
            default=None,
        ):
            steps.append(step("learn", counterpart.site, "learned from the training rows here"))
    if exposure.prediction is not None and (exposure.split is None or exposure.code == "SPL104"):
        steps.append(step("score", exposure.prediction.at.site, "given to the model here"))
    if exposure.others:
        message += f" ({len(exposure.others)} more like it)"
    return Leak(
        rule.code,
        severity or rule.severity,
        exposure.confidence,
        learning.site.place,
        message,
        label,
        advice,
        tuple(steps),
    )
