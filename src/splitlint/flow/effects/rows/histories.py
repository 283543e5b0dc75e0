"""The rows that a loop picks as the history of each row, and what is computed from them."""

from __future__ import annotations

from splitlint.domain.columns import combine
from splitlint.domain.data import Data
from splitlint.domain.lineage import RUNNING_TOTAL, computed, root
from splitlint.domain.rows import Cut, Rows, narrow, sides_of, whole
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Influence, Lagged, Taint, pick
from splitlint.domain.values import Iteration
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


def as_known_so_far(run: Run, value: Data) -> Data:
    """What a pass keeps of its work on the history up to its own place, as of `smooth(series[:now])[-1]`.

    A two-sided filter or a scaler has then seen no later row.
    """
    iteration, is_a_row = run.iterations[-1], value.state.granularity in ("row", "part")
    past: set[Taint] = {each for each in pick(value.taints, Future) if _is_history(each.rows, iteration)}
    past |= {each for each in pick(value.taints, Influence) if is_a_row and _is_history(each.learning.rows, iteration)}
    if not past or iteration.folds:
        return value
    result = value.with_state(value.state._replace(iteration=iteration)) if is_a_row else value.copy()
    result.table = value.table.map(lambda column: column._replace(taints=column.taints - past))
    return result


def _is_history(rows: Rows, iteration: Iteration) -> bool:
    """Whether rows end at a bound that moves with a loop."""
    ends = [cut for cut, side in sides_of(rows) if side == 0] if rows else []
    symbols = [symbol for cut in ends if cut.position is not None for symbol in cut.position.mentioned()]
    is_counted = any(
        isinstance(each, tuple) and (iteration in each or each == (Iteration, iteration.loop)) for each in symbols
    )
    return is_counted or any(cut.kind == "order" and cut.own_row and cut.own_row[0] is iteration for cut in ends)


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
