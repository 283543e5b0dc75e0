"""Statistics of a whole day, month or other period that are given to each of its rows."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.objects import View
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, FAR, Future, PeriodTotal, Taints, pick
from splitlint.flow.run import Run


def spread_over_its_period(run: Run, value: Data, rows: Data) -> Data:
    """Totals that are dated at the start of their periods, as the finer rows of the same series get them."""
    is_finer = value.rows == rows.rows and not rows.state.one_per
    if not is_finer or not pick(value.taints, PeriodTotal) or pick(rows.taints, PeriodTotal):
        return value

    def spread(column: Column) -> Column:
        totals = [] if pick(column.taints, Future) else pick(column.taints, PeriodTotal)
        return column.tainted(frozenset(Future(total.site, FAR, True, (), run.calls, "period") for total in totals))

    return value.with_table(value.table.map(spread))


def rest_of_period(run: Run, view: View, site: Site) -> Taints:
    """The taint of a value that is known only once the period is over, if the view groups by a period."""
    return frozenset((Future(site, FAR, True, (), run.calls, "period"),)) if view.by_period else CLEAN
