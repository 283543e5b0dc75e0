"""Time-ordered data is cross-validated with folds that ignore time.

`KFold`, `ShuffleSplit` and an integer `cv` train on rows that come after the fold they score. Shuffling the rows
before a `TimeSeriesSplit` does the same.

Sort by time and use `TimeSeriesSplit`.

Data counts as time-ordered by the same signs as for SPL301.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules import repairs
from splitlint.rules.queries.ordering import disorders
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    for disorder in disorders(trace):
        split, time = disorder
        if split.folds:
            site, data = split.origin, code(split.subject)
            message = f"{data} is ordered in time, as shown {time.site.where(site)}, but its folds train on later rows"
            advice = f"with {data} sorted by time, use `TimeSeriesSplit` for the folds"
            if split.by_time:
                message = f"{data} is shuffled before `{split.splitter}`, so its folds no longer follow time"
                advice = f"keep {data} in time order"
            yield Leak(
                RULE.code,
                RULE.severity,
                "high",
                site.place,
                message,
                "the folds are made here",
                advice,
                disorder.steps(),
                repairs.for_disorder(disorder),
            )


RULE = Rule("SPL302", "non-temporal-cv", "error", __doc__, query)
