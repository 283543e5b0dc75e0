"""Features are picked using rows that are later held out.

A selector, a model's importances or a correlation threshold that sees the test rows keeps the features that happen to
work on them. With many features and few rows, this alone can make noise look predictive.

Split first, pick the features on the training side, and keep the same columns on the other.

Dropping columns by their share of missing values is reported at low confidence.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.exposure_report import held_words, learner, report, side_names
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for exposure in exposures(trace, RULE.code):
        learning, (train, test) = exposure.learning, side_names(trace, exposure)
        subject, data = learner(learning), code(learning.data)
        message = f"{subject} picks features from {data}, which includes {held_words(trace, exposure)}"
        advice = f"split {data} first, pick the features on `{train}`, and keep the same columns of `{test}`"
        yield from report(trace, RULE, exposure, message, "sees held-out rows here", advice)


RULE = Rule("SPL102", "selection-before-split", "warning", __doc__, query)
