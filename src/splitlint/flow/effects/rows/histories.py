"""The rows that a loop picks as the history of each row, where they take in that row itself."""

from __future__ import annotations

from splitlint.domain.columns import combine
from splitlint.domain.data import Data
from splitlint.domain.lineage import RUNNING_TOTAL, computed, root
from splitlint.domain.rows import Cut, narrow, sides_of, whole
from splitlint.domain.site import Site
from splitlint.domain.taints import Lagged
from splitlint.flow.effects.rows.collecting import take
from splitlint.flow.run import Run


def up_to_own_row(run: Run, data: Data, site: Site, *, is_a_total: bool) -> Data | None:
    """A statistic of rows such as `df[df["day"] <= row["day"]].tail(5)`, as a value of that row."""
    if not run.iterations or len(data.rows) != 1 or data.state.granularity != "table":
        return None
    ((source, sides),) = data.rows
    first = next((at for at, (cut, _) in enumerate(sides) if cut.own_row), len(sides))
    clock = next((cut.own_row for cut, _ in sides[first:] if cut.own_row and cut.kind == "order"), None)
    iteration = next((each for each in run.iterations if clock and each is clock[0]), None)
    if iteration is None or not all(_keeps_the_row(cut, side, iteration) for cut, side in sides[first:]):
        return None
    if data.state.time and data.state.time.descending:
        return None
    before = [(cut, side) for cut, side in sides[:first] if not _is_either_of_two(cut, side)]
    row = take(data.with_state(data.state._replace(rows=narrow(whole(source), before))), iteration)
    column, tokens = combine(data.table.every(), site, exact=False), data.table.merged().equivalents
    if is_a_total and tokens:  # the row's own value may be taken out again
        column = column.identified(computed(RUNNING_TOTAL, [root(tokens)], row_wise=False))
    return row.with_column(column.tainted(frozenset((Lagged(site, ()),))))


def _keeps_the_row(cut: Cut, side: int, iteration: object) -> bool:
    if cut.own_row:
        return cut.own_row == (iteration, side)
    is_the_tail = side == 1 and cut.position is not None and cut.position.constant is None
    return is_the_tail or _is_either_of_two(cut, side)


def _is_either_of_two(cut: Cut, side: int) -> bool:
    """`(df["home"] == team) | (df["away"] == team)` is taken to keep the row that gave the team."""
    return cut.kind == "equal" and isinstance(cut.column, frozenset) and side == 1


def precede_own_row(run: Run, data: Data) -> bool:
    """Whether rows such as `df[df["day"] < row["day"]]` lie before that of a pass. A statistic of them is a lag."""
    bounds = [cut.own_row for cut, side in sides_of(data.rows) if cut.kind == "order" and side == 0]
    return any((iteration, 1) in bounds for iteration in run.iterations)
