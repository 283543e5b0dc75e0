"""The held-out side is transformed by what was learned from itself.

`fit_transform(X_test)`, or filling the test set with its own mean, uses knowledge of the whole test set that a single
new row would not have. It also gives the model inputs on another scale than it was trained on, so the score can be
wrong in either direction.

For a scaler or a mean fill on a large random test set, the effect is usually small, since both sides give nearly the
same values. It is large where the sides differ, or where an encoder or a projection gives the columns another meaning.

Fit on the training side once, and only call `transform` on the other.

Scaling both sides by themselves is reported even where the model is out of sight.

Where the rows are never scored, as with a competition's test file, the finding is a note. So it is where an estimator
that nothing calls fits a step again in `predict` or `score`. A helper that fits only when it is given no fitted
transformer, and is given the one from the training rows, is reported at low confidence. So is a loop that scales each
file of both sides by its own values.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import cuts_of, overlaps, sources
from splitlint.domain.taints import Influence, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries.exposure import Exposure
from splitlint.rules.queries.exposure_report import learner, report, side_names
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def _is_never_scored(trace: Trace, exposure: Exposure) -> bool:
    """With no model in sight, a test file that no split made may be a competition's."""
    if exposure.prediction is None:
        return exposure.is_alone and not cuts_of(exposure.rows)
    return not exposure.prediction.scored


def _is_a_fallback(trace: Trace, exposure: Exposure) -> bool:
    """Whether the same code learns from the training rows, and a test that is not decided picks which fit is used."""
    own = exposure.learning
    predicted = [each.inputs.taints for each in trace.predictions if each.rows == exposure.rows]
    applied = {each.learning for taints in predicted for each in pick(taints, Influence)}
    applied |= {learning for learning, rows in trace.scalings if rows == own.rows}
    trained = exposure.training.inputs.taints if exposure.training else frozenset()
    firsts = {each for each in applied if trace.role(each.rows) == "train"}
    firsts |= applied.intersection(each.learning for each in pick(trained, Influence))
    others = [each for each in firsts if each.site == own.site and not overlaps(each.rows, own.rows)]
    return any(not set(own.branch) <= set(first.branch) for first in others)


def _is_of_each_file(trace: Trace, exposure: Exposure) -> bool:
    """Whether a loop loads one recording at a time, and treats those of the training side in the same way."""
    own, training = exposure.learning, exposure.training
    if training is None or not all(source.loaded_in in own.iterations for source in sources(own.rows)):
        return False
    alike = [each for each in pick(training.inputs.taints, Influence) if each.learning.site == own.site]
    return bool(alike) and not any(source.loaded_in in training.at.iterations for source in sources(own.rows))


EXEMPTIONS: list[Exemption[Exposure]] = [
    Exemption("fitted-as-a-fallback", "it is fitted here only if the training rows gave no fit", _is_a_fallback),
    Exemption("each-file-alone", "each file is prepared by its own values, on both sides", _is_of_each_file),
    Exemption("never-scored", "the rows are not seen to be scored", _is_never_scored, "minor"),
]


def query(trace: Trace) -> Iterator[Leak]:
    for exposure in exposures(trace, RULE.code):
        learning, (train, test) = exposure.learning, side_names(trace, exposure)
        subject, data = learner(learning), code(learning.data)
        is_modelled = exposure.training is not None or exposure.prediction is not None
        if learning.kind in ("statistic", "association", "missing"):
            message = f"{subject} is computed on the held-out rows themselves"
            message += ", which then go to the model" if is_modelled else ", and is applied to them"
            advice = f"compute it on `{train}`, and use that value for `{test}` too"
        else:
            message = f"{subject} is fitted on {data}, which is held out"
            message += " and then goes to the model" if is_modelled else ""
            advice = f"fit {subject} on `{train}` only, and just transform {data}"
        for leak in report(trace, RULE, exposure, message, "learns from the held-out side here", advice):
            yield from judge(trace, leak, EXEMPTIONS, exposure)


RULE = Rule("SPL104", "fit-on-held-out", "warning", __doc__, query)
