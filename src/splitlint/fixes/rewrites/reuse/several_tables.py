"""Steps that a loop or a function runs on several tables in turn, the first of which has the training rows."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import External
from splitlint.domain.recording import Observation
from splitlint.domain.rows import Rows, disjoint, within
from splitlint.fixes.edit.draft import Draft, patch, rewritten
from splitlint.fixes.edit.parameters import add_parameter
from splitlint.fixes.edit.tree import arguments, is_straight, name_of, names_in, receiver, root
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rewrites.reuse.sides import history, name_of_statistic
from splitlint.fixes.rows.column_changes import is_intact
from splitlint.fixes.steps.learners import Statistic
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n


def _require_training_first(model: Model, data: n.Expr, trained: Rows) -> None:
    """The tables must be alike, so that what is learned from the first suits the others."""
    runs = model.every(data)
    first, *others = (shaped(seen.value, Data, "the step's input is data") for seen in runs)
    are_apart = all(disjoint(other.rows, first.rows) for other in others)
    require(within(trained, first.rows) and are_apart, "the training side comes first")
    require(all(history(model, seen) == history(model, runs[0]) for seen in runs), "all tables are in one state")
    require(all(_has_same_columns(first, other) for other in others), "all tables have the same columns")
    model.calls = runs[0].calls


def _has_same_columns(one: Data, other: Data) -> bool:
    """Columns that an encoding adds may differ between the sides."""
    first, second = one.table, other.table
    if list(first.columns) != list(second.columns) or any(column.one_hot for column in first.every()):
        return False
    is_listed = first.rest is None and second.rest is None
    return is_listed or (first.layout, first.span, first.dropped) == (second.layout, second.span, second.dropped)


def _calls_in_turn(model: Model, data: n.Expr) -> tuple[n.FunctionDef, list[n.Call]]:
    """The function that a step is in, and its calls, each of which runs the step once."""
    code = model.code
    function = present(code.function_at(data.start), "the step is in a function")
    calls = present(code.calls_of(function), "every call of the function can be seen")
    is_once_each = len(model.every(data)) == len(calls) and not code.loops_at(data.start)
    require(is_once_each, "the step runs once in each call")
    first = code.statement(calls[0])
    is_in_order = all(code.statement(call) is first or code.runs_before(first, call.start) for call in calls)
    is_in_reach = len({code.function_at(call.start) for call in calls}) == 1
    require(is_in_order and is_in_reach and all(map(code.runs_once, calls)), "the calls run one after another")
    return function, calls


def take_of_first(model: Model, draft: Draft, statistic: Statistic, trained: Rows) -> None:
    """Take a statistic once, of the first table, above the loop or the calls."""
    code, call, (data, *others) = model.code, statistic.call, statistic.inputs
    table = present(root(data), "the statistic reads a variable")
    more = (name for name in names_in(call) if name.id != table.id and not model.value(name, External))
    require(not others and not any(more) and model.is_repeatable(data), "the statistic reads only the table")
    _require_training_first(model, data, trained)
    name = name_of_statistic(model, draft, call, data, code.statement(call))
    statement: n.Stmt
    if isinstance(loop := code.positions[code.statement(call)].parent, n.For):
        statement, source = loop, _first_of_loop(model, loop, table, data)
    else:
        function, calls = _calls_in_turn(model, data)
        statement, source = code.statement(calls[0]), _first_argument(model, calls[0], table, data)
        add_parameter(draft, function, name, dict.fromkeys(calls, name))
    patches = [patch(node, source) for node in names_in(call) if node.id == table.id]
    draft.insert_above(statement, [f"{name} = {rewritten(code, call, patches)}"])
    draft.replace(call, name)


def _first_of_loop(model: Model, loop: n.For, table: n.Name, data: n.Expr) -> str:
    """The `train` of `for table in (train, test)`."""
    column = model.data(data).table.name
    require(name_of(loop.target) == table.id and isinstance(column, str), "the statistic is of one column")
    writes = (write for write in model.code.changes(table, loop.start) if write.statement is not loop)
    require(all(_column_set_by(write.node) not in (..., column) for write in writes), "the column is as it was")
    holders = (found for found in model.variables(loop).items() if found[1].original is model.seen(table).original)
    name, before = present(next(holders, None), "the first table has a variable")
    require(is_intact(model, before, model.seen(table), str(column)), "no function or alias changed the column")
    return name


def _column_set_by(write: n.Node) -> object:
    """The name in `table["name"] = ...` or `table["name"].fillna(inplace=True)`. Any other write gives `...`."""
    match receiver(write) or write:
        case n.Subscript(value=n.Name(), index=n.Constant(value=name)):
            return name
    return ...


def _first_argument(model: Model, call: n.Call, table: n.Name, data: n.Expr) -> str:
    """The variable that a call hands over, or hands over a copy of."""
    given = (receiver(node) if model.code.text(node).endswith(".copy()") else node for node in arguments(call))
    names = (node for node in given if isinstance(node, n.Name) and model.value(node, Data))
    source = next((node for node in names if _is_as_given(model, model.seen(node), table, data)), None)
    require(source and is_straight(model.code.statement(call)), "the function takes the statistic of what it is given")
    return name_of(source)


def _is_as_given(model: Model, given: Observation, table: n.Name, data: n.Expr) -> bool:
    """Whether a function has not yet changed the rows of its table, or the column that the statistic is of."""
    inside, column = model.seen(table), model.data(data).table.name
    if not isinstance(given.value, Data) or given.value.state.alignment != model.alignment(table):
        return False
    reads_one_column = isinstance(column, str) and sum(name.id == table.id for name in names_in(data)) == 1
    return is_intact(model, given, inside, str(column)) if reads_one_column else is_same(given, inside)
