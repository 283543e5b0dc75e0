"""Write an expression so that it has the same value at another statement, such as a cut or a split's labels."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable
from typing import cast

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.values import Value
from splitlint.fixes.displays import PLOTTING
from splitlint.fixes.edit.draft import Draft, atom, patch, rewritten
from splitlint.fixes.edit.tree import (
    arguments,
    assigned,
    callee,
    children,
    literal,
    name_of,
    names_in,
    receiver,
    root,
    walk,
)
from splitlint.fixes.model import Model, StandIn
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n

_ROUNDINGS = ("int", "round", "ceil", "floor")
_DATES = ("Timestamp", "to_datetime", "datetime", "date", "datetime64")
_PER_VALUE = ("isnull", "notnull", "isna", "notna", "isin", "between", "to_numpy", "copy", "array", "asarray", "ravel")
_REWRITING_ROLES = ("computes", "fills", "applies", "keeps", "shifts", "looks_ahead", "renames")


def spelled_at(model: Model, draft: Draft, node: n.Expr, statement: n.Stmt) -> str:
    """Code with the value of `node` that can stand just before a statement on the path of a finding."""
    code = model.code
    needs_stand_in = model.stand_in is not None and _reads_data(model, node)
    if not needs_stand_in and model.is_unchanged(node, statement):
        return code.text(node)
    if sized := _counted(node):
        if model.stand_in and model.alignment(sized) == model.stand_in.stages[-1].state.alignment:
            return f"len({model.stand_in.name})"
        is_there = model.is_unchanged(sized, statement)
        return code.text(node) if is_there else size_at(model, model.alignment(sized), statement, sized)
    if column := _column_of(model, node):
        return rewritten(code, node, [patch(column[0], _holder_of(model, *column, statement))])
    if not isinstance(node, n.Name):
        operands = _operands(node)
        return rewritten(code, node, (patch(found, spelled_at(model, draft, found, statement)) for found in operands))
    made = code.value(node)
    require(made is not node, "the value is known at the step")
    if needs_stand_in or model.value(node, Data):
        return atom(code, made, spelled_at(model, draft, made, statement))
    _move_up(model, draft, code.statement(made), statement)
    return node.id


def _reads_data(model: Model, node: n.Expr) -> bool:
    def is_from_data(name: n.Name) -> bool:
        made = model.code.value(name)
        return model.value(name, Data) is not None or (made is not name and _reads_data(model, made))

    return any(map(is_from_data, names_in(node)))


def _move_up(model: Model, draft: Draft, setting: n.Stmt, user: n.Stmt) -> None:
    """Set a number or a date above its new user. A copy of it would drift apart from the split's."""
    code = model.code
    anchor = present(code.beside(setting, user.start), "the setting can move up")
    earlier = model.moved_up.get(setting)
    if earlier is None or earlier[0].start > anchor.start:
        require(earlier is None and anchor.start < setting.start, "the setting moves up once")
        for target, value in assigned(setting):
            require(model.value(value, Data) is None, "the statement sets only settings")
            writes = code.writes(name_of(target), setting.start)
            require(len(writes) == 1 and not code.is_mentioned(name_of(target), 0, setting.start), "it is set once")
        own = model.draft()
        values = [patch(value, spelled_at(model, own, value, anchor)) for _, value in assigned(setting)]
        own.insert_above(anchor, [*own.heading(setting), rewritten(code, setting, values) + own.remark(setting)])
        own.remove(setting, with_comments=True)
        model.moved_up[setting] = anchor, own
    draft.include(model.moved_up[setting][1])


def _operands(node: n.Expr) -> list[n.Expr]:
    """What a computation without memory or chance is made from."""
    if isinstance(node, n.BinOp | n.UnaryOp | n.Compare | n.Sequence):
        return [child for child in children(node) if isinstance(child, n.Expr)]
    if isinstance(node, n.Attribute) and node.attr in ("values", "dt", "year", "month"):
        return [node.value]
    if isinstance(node, n.Call) and callee(node) in (*_ROUNDINGS, *_DATES, *_PER_VALUE):
        return [found for found in (receiver(node) or node.func, *arguments(node)) if found]
    raise Withheld("the value is known at the step")


def _counted(node: n.Expr) -> n.Expr | None:
    """The `data` of `len(data)` or `data.shape[0]`."""
    match node:
        case n.Call(func=n.Name(id="len"), args=[data]):
            return data
        case n.Subscript(value=n.Attribute(value=data, attr="shape")) if literal(node.index) == 0:
            return data
    return None


def aligned_at(model: Model, alignment: Hashable, statement: n.Stmt, like: n.Node) -> list[str]:
    """The variables whose rows have an alignment before a statement. Those that the code `like` reads come first."""
    variables = model.variables(statement)
    found = [
        name
        for name, seen in variables.items()
        if isinstance(seen.value, Data) and seen.value.state.alignment == alignment and _is_set(model, name, statement)
    ]
    used = {name_of(node) for node in walk(like)}
    return sorted(found, key=lambda name: (name not in used, model.type_of(variables[name]) != "pandas"))


def _is_set(model: Model, name: str, statement: n.Stmt) -> bool:
    """Whether a variable is sure to exist: no branch may have skipped it, and no `del` removed it."""
    code = model.code
    function = code.function_at(statement.start)
    writes = code.writes(name, statement.start)
    bindings = [write.statement for write in writes if write.binds and write.statement.start < statement.start]
    is_parameter = function is not None and any(param.name == name for param in function.params)
    is_bound = is_parameter or any(code.runs_before(found, statement.start) for found in bindings)
    return is_bound and not (bindings and isinstance(bindings[-1], n.Delete))


def size_at(model: Model, alignment: Hashable, statement: n.Stmt, like: n.Expr, suffix: str = "") -> str:
    """Code for the number of rows with an alignment, after `suffix` has taken some. A sparse matrix has no `len`."""
    variables = model.variables(statement)
    aligned = aligned_at(model, alignment, statement, like)
    known = (name for name in aligned if model.type_of(variables[name]) != "unknown")
    name = present(next(known, None), "the rows can be counted before the step")
    require(not any(model.code.writes(word, statement.start) for word in ("len", "range")), "no built-in is hidden")
    return f"len({name}{suffix})" if model.type_of(variables[name]) == "pandas" else f"{name}{suffix}.shape[0]"


def _column_of(model: Model, node: n.Expr) -> tuple[n.Expr, str] | None:
    """The table and the name in `table["name"]` or `table.name`."""
    if not isinstance(node, n.Subscript | n.Attribute) or model.callee(node).role:
        return None
    name = node.attr if isinstance(node, n.Attribute) else literal(node.index)
    return (node.value, name) if isinstance(name, str) and model.container(node.value) == "pandas" else None


def _holder_of(model: Model, table: n.Expr, name: str, statement: n.Stmt) -> str:
    """A variable that has the column of a table, with the same values, before a statement."""
    if model.stand_in:
        require_in_stand_in(model, model.stand_in, table, name)
        return model.stand_in.name
    later, variables = model.seen(table), model.variables(statement)
    for holder in aligned_at(model, model.alignment(table), statement, table):
        there = variables[holder]
        is_related = there.original is later.original or holder == name_of(root(table))
        is_same = isinstance(there.value, Data) and _have_same(there.value.table, model.data(table).table, name)
        first, last = sorted((there.time, later.time))
        changes = rewritings(model, model.data(table), name) + _times_of(model, _may_name_columns)
        if is_related and is_same and not any(first < at <= last for at in changes):
            return holder
    raise Withheld("the column has the same values at the step")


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
    if test not in model.shared:
        operands = filter(None, (test(model, node) for node in model.reached(n.Expr)))
        model.shared[test] = [seen.time for operand in operands for seen in model.every(operand)]
    return cast("list[int]", model.shared[test])


def _may_name_columns(model: Model, node: n.Expr) -> n.Expr | None:
    """A table that may get a column which the trace takes for one that it always had."""
    is_renamed = model.code.follows(node, r"\.columns *=(?!=)")
    gains_its_index = callee(node) == "reset_index" and "drop" not in model.code.text(node).rpartition("(")[2]
    is_widened = callee(node) == "concat" and re.search(r"axis *= *(1|.columns)", model.code.text(node))
    return node if is_renamed or gains_its_index or is_widened else None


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
    is_there = one.has(name) is not False and one.has(name) == other.has(name)
    return is_there and one.get(name) == other.get(name) and unnamed[0] == unnamed[1]


def rewritings(model: Model, data: Data, name: Hashable, *, fills: bool = True) -> list[int]:
    """When code computed on all columns of these rows at once, which leaves no mark on any one of them."""
    times: list[int] = []
    for node in model.reached(n.Expr):
        role = model.callee(node).role
        is_store = isinstance(node, n.Attribute) and node.attr in ("iloc", "iat") and _is_stored_to(model, node)
        if isinstance(node, n.BinOp) or is_store or (role in _REWRITING_ROLES and (fills or role != "fills")):
            operand = node.value if isinstance(node, n.Attribute) else receiver(node) or node
            times += (seen.time for seen in model.every(operand) if _is_table_with(seen.value, data, name))
    return times


def _is_table_with(value: Value, data: Data, name: Hashable) -> bool:
    if not isinstance(value, Data) or value.table.is_single:
        return False
    return value.rows == data.rows and value.table.has(name) is not False


def _is_stored_to(model: Model, node: n.Expr) -> bool:
    statement = model.code.statement(node)
    return isinstance(statement, n.Assign | n.AugAssign) and node.start == statement.start
