"""A statistic over rows that are later held out shapes the model's input.

A mean, median, quantile, count or group aggregate that fills, scales, clips, bins, filters or encodes the data is a
fitted parameter, just as if a transformer had learned it. Statistics that stand together are one finding.

A mean or median that fills or scales usually changes the score little. The gap grows with few rows or small groups,
and where the statistic decides which rows are scored, as in the example.

Where no model is recognised, it is enough that the statistic shapes what the code calls its training and test data.

Split first. Compute the statistic on the training side, and use that same value on both sides.

Statistics that are only printed or plotted, that are computed within one row, or that only place the cut of a split
are not reported. One that may belong to a single window, image or date, that only moves a column's zero, or that only
disturbs or picks test rows to probe a model, is reported at low confidence. Keeping groups by their size is a note, and
so is binning or scaling toy data. Bins that only make the label, the length of a cycle such as the hours of a day, and
dropping items whose own records disagree have low confidence too. So has scaling each subject's file by its own
values, where whole subjects are held out, and picking the one group to study, such as the commonest city.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries.exposure_report import held_words, report, side_names
from splitlint.rules.queries.preprocess import exposures
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    verbs = {"fill": "fills", "scale": "scales", "filter": "filters"}
    for exposure in exposures(trace, RULE.code):
        train, test = side_names(trace, exposure)
        verb = verbs.get(exposure.influence.how if exposure.learning.kind != "association" else "", "goes into")
        message = f"`{exposure.learning.subject}` {verb} the inputs, and is computed over {held_words(trace, exposure)}"
        advice = f"split first, compute it on `{train}`, and use that value for `{test}` too"
        yield from report(trace, RULE, exposure, message, "computed over held-out rows here", advice)


RULE = Rule("SPL103", "statistic-before-split", "warning", __doc__, query)
