"""Time-ordered data is cross-validated with folds that ignore time.

`KFold`, `ShuffleSplit` and an integer `cv` train on rows that come after the fold they score. Shuffling the rows
before a `TimeSeriesSplit` does the same.

Sort by time and use `TimeSeriesSplit`.

Data counts as time-ordered by the same signs as for SPL301. The built-in folds of a model such as `RidgeCV`, inside a
split that follows time, are reported at low confidence. Those of a search there are a note, unless its best score is
read. So are built-in folds whose scores are not read, where no other rows are held out.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.rows import cuts_of
from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules import repairs
from splitlint.rules.exemptions import Exemption, judge
from splitlint.rules.queries import ordering
from splitlint.rules.queries.evaluations import is_built_in
from splitlint.rules.queries.held_out import splits_in_use
from splitlint.rules.queries.ordering import Disorder, disorders
from splitlint.rules.queries.shared import code
from splitlint.rules.rule import Rule


def _built_into_the_model(trace: Trace, disorder: Disorder) -> bool:
    """Whether a model such as `RidgeCV` makes the folds itself, within the training side of a split by time."""
    split = disorder.split
    by_time = {other.cut for other in splits_in_use(trace) if other.cut.kind in ("position", "order")}
    outer = not by_time.isdisjoint(cuts_of(split.inputs[0].rows))
    return outer and is_built_in(trace, split)


EXEMPTIONS = [
    Exemption(
        "built-in-folds",
        "the folds only tune the model inside a split that follows time, so the figure stays honest",
        _built_into_the_model,
    ),
    *ordering.EXEMPTIONS,
]


def query(trace: Trace) -> Iterator[Leak]:
    for disorder in disorders(trace):
        split, confidence = disorder.split, disorder.confidence
        if split.folds:
            site, data = split.origin, code(split.subject)
            message = f"{data} is ordered in time, {disorder.evidence}, but its folds train on later rows"
            advice = f"with {data} sorted by time, use `TimeSeriesSplit` for the folds"
            if split.by_time:
                message = f"{data} is shuffled before `{split.splitter}`, so its folds no longer follow time"
                advice = f"keep {data} in time order"
            leak = Leak(
                RULE.code,
                RULE.severity,
                confidence,
                site.place,
                message,
                "the folds are made here",
                advice,
                disorder.steps(),
                repairs.for_disorder(disorder),
            )
            yield from judge(trace, leak, EXEMPTIONS, disorder)


RULE = Rule("SPL302", "non-temporal-cv", "error", __doc__, query)
