"""Running a user's function over the rows, columns or groups of data."""

from __future__ import annotations

from splitlint.domain.columns import SURE, Column, Table, combine
from splitlint.domain.data import Data
from splitlint.domain.lineage import GROUP_STATISTIC, computed
from splitlint.domain.objects import View
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Future, Influence, Lagged, Taints, applied, pick, without
from splitlint.domain.values import NONE, Const, Entries, Items, Iteration, Names, Unknown, Value, number_of
from splitlint.flow.effects.call import Call, on_data
from splitlint.flow.effects.columns.arithmetic import is_recoding, note_number, per_row
from splitlint.flow.effects.columns.outcomes import is_one_of_constants, outcome_of_tests
from splitlint.flow.effects.columns.periods import rest_of_period
from splitlint.flow.effects.learning.statistics import aggregate_view, along_rows, per_group, summary, what_is_read
from splitlint.flow.effects.rows.collecting import as_data, take
from splitlint.flow.run import Run

_OWN_KEYWORDS = ("func", "function", "arg", "axis", "args", "batched", "meta", "result_type", "na_action", "raw")


def _is_function(value: Value | None) -> bool:
    return value is not None and not isinstance(value, (Const, Data, Entries, Items, Names, Unknown))


def _invoke(call: Call, function: Value, argument: Value) -> Value:
    extra = call.get("extra")
    args = [argument, *(extra.items if isinstance(extra, Items) else call.args[2:] if call.kind == "whole" else [])]
    kwargs = {name: value for name, value in call.kwargs.items() if name not in _OWN_KEYWORDS}
    return call.run.machine.invoke(function, args, call.site, kwargs)


@on_data("applies")
def _applies(call: Call, data: Data) -> Value:
    """`kind` is `whole` when the function gets all the data, and `columns` when it gets each column of a table."""
    run, site, function = call.run, call.site, call.get("function") or NONE
    if not _is_function(function):
        result = per_row(run, [data, Unknown(function.taints)], site, is_recoding(data, function)) or data
        if isinstance(function, Entries) and None not in map(number_of, function.contents()):
            note_number(result)
        return result
    if call.kind == "whole":
        return _invoke(call, function, data)
    if call.kind == "columns" and not data.table.is_single and along_rows(call.get("axis")):
        return _invoke(call, function, data.copy())
    return _apply_to_rows(call, function, data)


def _apply_to_rows(call: Call, function: Value, data: Data) -> Data:
    run, site = call.run, call.site
    outer, iteration = run.iterations, Iteration(call, 0, symbolic=True)
    run.iterations = (*outer, iteration)
    iteration.depth, iteration.reads = len(outer), []
    served = data.with_state(data.state._replace(batched=bool(call.flag("batched"))))
    returned = _invoke(call, function, take(served, iteration) if data.state.granularity == "table" else data.copy())
    result = as_data(run, returned, site)
    run.iterations = outer
    taints = applied(returned.taints | (result.taints if result else CLEAN), "encode", site)
    if result is not None and (chosen := _one_of_the_columns(run, iteration, result.table, site)):
        returned = result = result.with_column(chosen)
    if result is not None and not result.table.is_single and not isinstance(returned, Entries):
        return data.with_table(result.table)
    if not data.table.is_single and call.kind != "columns":
        return _mapped_records(data, result, taints)
    column = _result_column(call, data, iteration, returned, result)
    return data.with_column(column.tainted(taints), data.table.name)


def _mapped_records(data: Data, result: Data | None, taints: Taints) -> Data:
    """A function of whole records may change any of their fields, and may make several of one."""
    mapped = data.with_table(data.table.uncertain().tainted(without(taints, Future)))
    for mark in result.state.marks if result else ():
        mapped.state = mapped.state.marked(mark)
    return mapped


def _result_column(call: Call, data: Data, iteration: Iteration, returned: Value, result: Data | None) -> Column:
    """The column that a function of one cell or one row gives, with what it read as its parents."""
    site = call.site
    read = [data.table.merged()] if data.table.is_single else iteration.reads or []
    columns = [*read, result.table.merged()] if result and result.rows == data.rows else read
    column = combine(columns, site, exact=False) if columns else Column(without(data.taints, Future), made=site)
    is_block = data.table.is_single and not isinstance(data.table.name, str)
    determined = None if is_block else _determined(call.run, iteration, read, returned, site)
    if determined is None:
        return column
    return column._replace(equivalents=determined.equivalents, parents=column.parents | determined.parents)


def _one_of_the_columns(run: Run, iteration: Iteration, returned: Table, site: Site) -> Column | None:
    """The result of a function that returns one cell of its row or another, as tests on that row decide."""
    columns, outcome = returned.every(), outcome_of_tests(run, iteration, site)
    if outcome is None or returned.is_single or returned.rest or any(column.presence == SURE for column in columns):
        return None
    return combine([outcome, *(column._replace(presence=SURE) for column in columns)], site, exact=True)


def _determined(run: Run, iteration: Iteration, read: list[Column], returned: Value, site: Site) -> Column | None:
    """The result of a function of one row, if it only computes on what it reads or sorts that into classes."""
    if isinstance(returned, Data):
        return returned.table.merged()
    outcome = outcome_of_tests(run, iteration, site) if is_one_of_constants(returned) else None
    return outcome if outcome and all(column.parents <= outcome.parents for column in read) else None


def apply_to_view(call: Call, view: View) -> Value:
    """`apply` and `transform` of groups and windows."""
    run, site, function = call.run, call.site, call.get("function")
    broadcast = "broadcasts" in call.traits
    if view.kind != "group":
        return aggregate_view(call, view).tainted(rest_of_period(run, view, site) if broadcast else CLEAN)
    if function is None or not _is_function(function):
        taints = per_group(run, what_is_read(call, view), site, call.receiver)
    else:
        outer, run.keys = run.keys, view.keys
        returned = _invoke(call, function, view.data.copy())
        run.keys = outer
        is_a_table = isinstance(returned, Data) and returned.state.granularity == "table"
        if isinstance(returned, Data) and is_a_table and (not returned.is_summary or returned.rows == view.data.rows):
            return _filled_by_group(view, returned, site)
        taints = returned.taints
    if not broadcast:  # the order within a group is none among the groups
        taints = frozenset(each for each in taints if not (isinstance(each, Lagged) and each.keys == view.keys))
        return summary(run, view, site, call.receiver, taints)
    keys = [view.frame.table.get(key) for key in view.keys]
    column = Column(
        taints | rest_of_period(run, view, site), parents=frozenset().union(*(key.parents for key in keys)), made=site
    )
    if view.data.table.is_single:
        column = column.identified(computed((GROUP_STATISTIC, object()), [], row_wise=False))
    return view.data.with_table(view.data.table.map(lambda _: column))


def _filled_by_group(view: View, result: Data, site: Site) -> Data:
    """A column that is filled with a statistic of each group has the keys of the groups as parents."""
    gained = pick(result.taints - view.data.taints, Influence)
    if not result.table.is_single or not any(each.how == "fill" for each in gained):
        return result
    keys = frozenset().union(*(view.frame.table.get(key).parents for key in view.keys))
    return result.with_table(result.table.map(lambda column: column._replace(parents=column.parents | keys, made=site)))
