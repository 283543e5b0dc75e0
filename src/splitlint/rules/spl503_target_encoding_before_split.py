"""Label statistics per category are computed over held-out rows and become an input.

Each test row's own label goes into the mean of its category. For rare categories, the input is almost the answer.
Counts of the rows of one class, totals that a loop keeps in a dict, and an encoding of the test side by its own labels
do the same. So does the label's mean within the row's own day or group, even if the split keeps each group whole.

Compute the encoding on the training side and look the other side up in it, or put a `TargetEncoder` in the pipeline.

Out-of-fold encoding with other folds than the later cross-validation is reported at low confidence, and so is an
encoding that takes in a test file which is never scored.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.exposure_report import held_words, report, side_names
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for exposure in exposures(trace, RULE.code):
        train, test = side_names(trace, exposure)
        message = (
            f"{code(exposure.learning.subject)} encodes categories by the label, using {held_words(trace, exposure)}"
        )
        advice = f"split first, compute the encoding on `{train}`, and look `{test}` up in it"
        yield from report(trace, RULE, exposure, message, "sees held-out labels here", advice)


RULE = Rule("SPL503", "target-encoding-before-split", "error", __doc__, query)
