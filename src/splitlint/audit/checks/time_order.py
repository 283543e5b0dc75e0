"""SPL704: training rows that are no older than the held-out ones."""

from __future__ import annotations

import numpy as np

from splitlint.audit import AuditError
from splitlint.audit.checks import EXAMPLES, CheckOutcome, example, finding, unchecked
from splitlint.audit.data import AuditData, Side
from splitlint.audit.wording import quote, share


def time_order(data: AuditData, column: str) -> CheckOutcome:
    times = data.values[column]
    for side in (data.train, *data.held_out):
        if not times.gather(side.rows).count():
            raise AuditError(f"time column {quote(column)} is empty in {side.name}")
    training = times.gather(data.train.rows)
    help = f"cut at one value of {quote(column)}, and train only on what comes before it"
    findings = []
    for side in data.held_out:
        first = _earliest(data, side, column)
        late = data.train.rows[np.flatnonzero((training >= times.gather([first])).fill_null(False))]
        if not len(late):
            continue
        latest = late[times.gather(late).arg_sort(descending=True)[:EXAMPLES].to_numpy()]
        start = quote(data.saved(first, column))
        examples = [example(data, first, f"the held-out rows start at {start}")]
        examples += [example(data, row, f"training row at {quote(data.saved(row, column))}") for row in latest]
        message = (
            f"{data.train.name} has {share(len(late), len(training), 'row')} with {quote(column)} "
            f"at or after {start}, where {side.name} starts"
        )
        findings.append(finding("SPL704", examples[0].span, message, help, examples))
    return CheckOutcome(findings, unchecked(data, times.null_count(), quote(column)))


def _earliest(data: AuditData, side: Side, column: str) -> int:
    return int(side.rows[data.values[column].gather(side.rows).arg_min()])
