"""Preprocessing is fitted once, and cross-validation then runs on its output.

Each fold is held out in turn, but a step that was fitted beforehand has already seen all of them.

For a plain scaler or mean imputer, the effect is usually small. It is large for a step that sees the label, such as the
selection in the example.

Put the step in a `Pipeline` with the model and cross-validate that, so that it is fitted again inside each fold. In a
loop over folds, fit it on the fold's training rows.

An unsupervised step that is fitted on the training side before an inner cross-validation is reported at low
confidence when an untouched test set exists as well. Where the folds only pick settings and give no figure, it is a
note.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.exposure_report import learner, report
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for exposure in exposures(trace, RULE.code):
        learning = exposure.learning
        subject, where = learner(learning), exposure.site.where(learning.site)
        done = "is computed" if learning.subject == learning.site.quote else f"is fitted on {code(learning.data)}"
        message = f"{subject} {done} once, so it has seen every fold of the cross-validation {where}"
        advice = f"move {subject} into a `Pipeline` with the model, or into the loop, so that each fold fits its own"
        yield from report(trace, RULE, exposure, message, "sees all the folds here", advice)


RULE = Rule("SPL105", "fit-outside-cv", "warning", __doc__, query)
