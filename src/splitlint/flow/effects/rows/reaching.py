"""Following which rows go into the windows that a loop cuts, and into the values that it takes beside them."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, RowState
from splitlint.domain.numbers import ONE
from splitlint.domain.objects import Span
from splitlint.domain.reach import Reach, Stretch
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Items, Unknown, Value, is_none, number_of
from splitlint.flow.effects.call import Call
from splitlint.flow.effects.columns.picking import columns_at, pick_columns
from splitlint.flow.effects.rows.places import linear_of

SUMMING_ROLES = ("aggregates", "standardises", "fit_transform")


def follow_index(data: Data, index: Value, result: Data, site: Site, *, by_name: bool) -> None:
    """Give the `result` of `data[index]` its reach, if it is a window, a row beside one, or a part of either."""
    iteration, is_a_table = result.state.iteration, data.state.granularity in ("table", "batch")
    cuts_windows = iteration is not None and iteration.makes_windows
    whole = data.table.reach if cuts_windows or data.state.has("window") else ()
    axes = index.items if isinstance(index, Items) and index.kind == "tuple" else [index]
    if result is data or (not whole and not (cuts_windows and data.state.granularity == "table" and not by_name)):
        return
    if not whole:
        reach = _first_reach(data, axes, site)
    elif data.state.flipped_at is not None:
        reach = ()
    elif by_name:
        reach = tuple(each._replace(table=pick_columns(_of(each.table), index, site).table) for each in whole)
    elif not is_a_table:
        reach = _narrowed(whole, axes, site)
    else:  # its first axis goes over the windows
        reach = _narrowed(whole, axes[1:], site) if len(axes) > 1 else whole
    _give(result, reach, is_fresh=all(each.made == c.made for c in data.table.every() for each in c.reach))


def _of(table: Table) -> Data:
    return Data(RowState(frozenset()), table)


def _give(result: Data, reach: tuple[Reach, ...], is_fresh: bool) -> None:
    """A value `is_fresh` if nothing has been computed from its cells."""
    table = result.table = result.table.map(lambda column: column)
    for name, column in table.columns.items():
        own = [each._replace(table=each.table.select([name])) if table.is_listed else each for each in reach]
        stamped = tuple(each._replace(made=column.made) if is_fresh else each for each in own)
        table.columns[name] = column._replace(reach=stamped)
    table.rest = table.rest and table.rest._replace(reach=tuple(each._replace(made=table.rest.made) for each in reach))


def _first_reach(series: Data, axes: list[Value], site: Site) -> tuple[Reach, ...]:
    rows, order = axes[0] if axes else None, series.state.alignment
    if isinstance(rows, Span) and rows.lower and rows.upper and is_none(rows.step):
        stretch = Stretch(order, linear_of(rows.lower[0]), linear_of(rows.upper[0]))
    elif isinstance(rows, Unknown) and rows.counts is not None:
        stretch = Stretch(order, linear_of(rows), linear_of(rows) + ONE)
    else:
        return ()
    table = _columns(series.table, axes[1:], site)
    return (Reach(stretch, table, site, None),) if table else ()


def _columns(table: Table, axes: list[Value], site: Site) -> Table | None:
    if not axes or (table.is_single and len(axes) == 1 and not isinstance(axes[0], Span)):
        return table
    return columns_at(_of(table), axes[0], site, by_label=False).table if len(axes) == 1 else None


def _narrowed(whole: tuple[Reach, ...], axes: list[Value], site: Site) -> tuple[Reach, ...]:
    """A part of a window still depends on what the whole was scaled by: a statistic, or one of its rows."""
    is_one_row = all(each.stretch.is_one_row for each in whole)
    parts = []
    for each in whole:
        stretch: Stretch | None = each.stretch
        table: Table | None = each.table
        if is_one_row:
            table = _columns(each.table, axes, site) if len(whole) == 1 else None
        elif not each.summed and not each.stretch.is_one_row:
            stretch, table = _part(each.stretch, axes[0]) if axes else None, _columns(each.table, axes[1:], site)
        if stretch is None or table is None:
            return ()
        parts.append(each._replace(stretch=stretch, table=table))
    return tuple(parts) if not all(each.summed for each in whole) else ()


def _part(stretch: Stretch, index: Value) -> Stretch | None:
    """The rows that a slice or a number picks within a window."""
    if isinstance(index, Span) and is_none(index.step):
        start, stop = (
            end if bound is None or is_none(bound[0]) else stretch.at(linear_of(bound[0]))
            for bound, end in ((index.lower, stretch.start), (index.upper, stretch.stop))
        )
    else:
        is_a_number = isinstance(index, Const) and number_of(index) is not None
        start = stretch.at(linear_of(index)) if is_a_number else None
        stop = start and start + ONE
    return None if start is None or stop is None else stretch._replace(start=start, stop=stop)


def follow_statistic(call: Call, result: Value) -> Value:
    """The result of a call that sums up a window, or scales it by its own statistics."""
    window = call.get("data")
    if not isinstance(window, Data) or not isinstance(result, Data) or not window.table.is_single:
        return result
    reach = window.table.merged().reach
    along_time = (1,) if window.state.granularity in ("table", "batch") else (None, 0)
    if not reach or number_of(call.get("axis")) not in along_time or not result.table.is_single:
        return result
    sums = [each if each.summed else each._replace(site=call.site, made=None, summed=True) for each in reach]
    cells = () if call.entry.role == "aggregates" else reach
    column = result.table.merged()._replace(reach=tuple(dict.fromkeys([*cells, *sums])))
    return result.with_column(column, result.table.name)
