"""Whether a column still has the values that it had earlier."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable, Iterator

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data
from splitlint.domain.recording import Observation
from splitlint.domain.taints import Influence, pick
from splitlint.domain.values import Value
from splitlint.fixes.edit.tree import arguments, callee, name_of, receiver, root
from splitlint.fixes.model import Model, StandIn
from splitlint.fixes.steps.displays import PLOTTING
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n

_REWRITING_ROLES = ("computes", "fills", "applies", "keeps", "shifts", "looks_ahead", "renames")


def is_intact(model: Model, one: Observation, other: Observation, column: str) -> bool:
    """Whether a column has the same values in two states of a table."""
    if not (isinstance(one.value, Data) and isinstance(other.value, Data)):
        return False
    first, last = sorted((one.time, other.time))
    changes = [at for data in (one.value, other.value) for at in rewritings(model, data, column)]
    changes += _times_of(model, _may_name_columns) + _times_of(model, _converts_table)
    return _have_same(one.value.table, other.value.table, column) and not any(first < at <= last for at in changes)


def require_in_stand_in(model: Model, stand_in: StandIn, table: n.Expr, name: str) -> None:
    """The stand-in must have the rows of a later table, and the same values in one of its columns."""
    data, source = model.data(table), stand_in.stages[0]
    first, last = stand_in.source.time, model.seen(table).time
    changes = [at for stage in stand_in.stages for at in rewritings(model, stage, name)]
    changes += _times_of(model, _may_name_columns) + _times_of(model, _may_change_unseen)
    is_aligned = data.state.alignment == stand_in.stages[-1].state.alignment
    is_same = _have_same(source.table, data.table, name) and not any(first < at <= last for at in changes)
    require(is_aligned and is_same and first < last, "the column has the same values at the step")


def _times_of(model: Model, test: Callable[[Model, n.Expr], n.Expr | None]) -> list[int]:
    """When the operands ran that a test picks from the file's expressions."""
    operands = filter(None, (test(model, node) for node in model.reached(n.Expr)))
    return model.once(test, lambda: [seen.time for operand in operands for seen in model.every(operand)])


def _may_name_columns(model: Model, node: n.Expr) -> n.Expr | None:
    """A table that may get a column which the trace takes for one that it always had."""
    is_renamed = model.code.follows(node, r"\.columns *=(?!=)")
    gains_its_index = callee(node) == "reset_index" and "drop" not in model.code.text(node).rpartition("(")[2]
    is_widened = callee(node) == "concat" and re.search(r"axis *= *(1|.columns)", model.code.text(node))
    return node if is_renamed or gains_its_index or is_widened else None


def _converts_table(model: Model, node: n.Expr) -> n.Expr | None:
    return _may_change_unseen(model, node) if callee(node) == "astype" else None


def _may_change_unseen(model: Model, node: n.Expr) -> n.Expr | None:
    """A table whose types are converted, or that is handed to a function which is not known."""
    if not isinstance(node, n.Call):
        return None
    is_shown = callee(node) in ("print", "display") or name_of(root(node)) in PLOTTING
    is_unknown = not is_shown and not model.callee(node).name and model.code.statement(node).start == node.start
    given = [receiver(node)] if callee(node) == "astype" else arguments(node) if is_unknown else []
    return next((found for found in given if (data := model.value(found, Data)) and not data.table.is_single), None)


def _have_same(one: Table, other: Table, name: str) -> bool:
    """What is stored under a name that is not known may have replaced the column."""
    unnamed = [{key: made for key, made in each.columns.items() if not isinstance(key, str)} for each in (one, other)]
    is_there = one.has(name) is not False and (other.is_single or one.has(name) == other.has(name))
    return is_there and _values_of(one, name) == _values_of(other, name) and unnamed[0] == unnamed[1]


def _values_of(table: Table, name: str) -> Column:
    """A column without the marks of filters, which leave its values as they are."""
    column = table.get(name)
    filters = (found for found in pick(column.taints, Influence) if found.how == "filter")
    return column._replace(taints=column.taints.difference(filters))


def rewritings(model: Model, data: Data, name: Hashable, *, fills: bool = True) -> list[int]:
    """When code computed on all columns of these rows at once, which leaves no mark on any one of them."""
    found = model.once((_rewritten, fills), lambda: list(_rewritten(model, fills=fills)))
    return [seen.time for seen in found if _is_table_with(seen.value, data, name)]


def _rewritten(model: Model, *, fills: bool) -> Iterator[Observation]:
    for node in model.reached(n.Expr):
        role = model.callee(node).role
        is_store = isinstance(node, n.Attribute) and node.attr in ("iloc", "iat") and _is_stored_to(model, node)
        if isinstance(node, n.BinOp) or is_store or (role in _REWRITING_ROLES and (fills or role != "fills")):
            yield from model.every(node.value if isinstance(node, n.Attribute) else receiver(node) or node)


def _is_table_with(value: Value, data: Data, name: Hashable) -> bool:
    if not isinstance(value, Data) or value.table.is_single:
        return False
    return value.rows == data.rows and value.table.has(name) is not False


def _is_stored_to(model: Model, node: n.Expr) -> bool:
    statement = model.code.statement(node)
    return isinstance(statement, n.Assign | n.AugAssign) and node.start == statement.start
