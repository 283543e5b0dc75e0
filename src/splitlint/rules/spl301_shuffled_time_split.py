"""Time-ordered data is split at random.

The model then trains on the future of the rows that it is tested on, and on their close neighbours. It will never
have either in use. `train_test_split` shuffles unless it is told not to.

Sort by time and hold out the last rows: `shuffle=False`, a slice, or a cut-off date.

Data counts as time-ordered when the code treats it so: a datetime index, a sort by date (also in a query), `resample`,
lags (by a shift, by slices one row apart, or by a merge on a moved date), rolling or exponential windows, rows picked
by such a signal, a market-data download, a `TimeSeriesSplit` over it, or a column named under `columns.time` in the
configuration. So does a label that is the next row of the inputs. A date that is only parsed or broken into calendar
parts does not count. Data that only the names of its columns show to be a series, such as `lag_7` or `close`, is
reported at low confidence.
A sort by a column such as `finish_time`, which may be a duration, counts only if it is parsed as a date.

The finding is an error where rows hold lags or windows, and else a warning. It is a note where the random part only
watches a fit or is never predicted, and later rows give the figure. A split that only parts held-out rows into a
validation and a test set is reported at low confidence. So is one of rows that may come from any file, and that are a
series only under an option that picks another split.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules import repairs
from splitlint.rules.exemptions import judge
from splitlint.rules.queries.ordering import EXEMPTIONS, PARTS_HELD_OUT_ROWS, disorders
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for disorder in disorders(trace):
        split, confidence = disorder.split, disorder.confidence
        if not split.folds:
            site, data = split.origin, code(split.subject)
            message = f"{data} is ordered in time, {disorder.evidence}, but is split at random"
            remedy = (
                "pass `shuffle=False`" if split.cut.declared and split.cut.shuffle is None else "leave out the shuffle"
            )
            advice = f"with {data} sorted by time, {remedy}, so that the last rows are held out"
            leak = Leak(
                RULE.code,
                RULE.severity,
                confidence,
                site.place,
                message,
                "past and future are mixed here",
                advice,
                disorder.steps(),
                repairs.for_disorder(disorder),
            )
            for judged in judge(trace, leak, [PARTS_HELD_OUT_ROWS], split):
                yield from judge(trace, judged, EXEMPTIONS, disorder)


RULE = Rule("SPL301", "shuffled-time-split", "error", __doc__, query)
