"""Code that only prints or plots what a step gives. It may show the training side instead."""

from __future__ import annotations

from collections.abc import Collection

from splitlint.domain.data import Data
from splitlint.fixes.edit.tree import assigned, callee, calls, holds, name_of, names_in, receiver
from splitlint.fixes.model import Model
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

_SHOWING = ("print", "display", "len", "format", "sorted", "dict", "list", "str", "round", "sum", "items", "head")
_RESTATING = ("to_dict", "tolist", "to_string", "sort_index", "plot", "most_common")
_SUMMARISING_ROLES = ("aggregates", "sizes", "ignores", "converts", "compares")
PLOTTING = ("plt", "sns", "px")


def is_display(model: Model, reader: n.Name, shown: Collection[str]) -> bool:
    """Whether a mention is in a statement that shows the variables `shown`, and no other data with their rows."""
    code, statement = model.code, model.code.statement(reader)
    rows = model.value(reader, Data)
    if rows is None or code.text(code.logical_line(statement.start)).lstrip().startswith("assert"):
        return False
    others = (model.value(name, Data) for name in names_in(statement) if name.id not in shown)
    is_alone = not any(other and other.rows == rows.rows for other in others)
    return is_alone and _only_shows(model, statement) and not is_set_against_data(model, reader, shown)


def is_set_against_data(model: Model, reader: n.Name, shown: Collection[str]) -> bool:
    """Whether it, or a summary of it, is in a sum with other data: `len(X_test) / len(X)` means all the rows."""
    statement = model.code.statement(reader)
    sums = (node for node in walk(statement) if isinstance(node, n.BinOp) and holds(node, reader.start))
    operands = (name for node in sums for name in names_in(node) if name.start != reader.start)
    sources = (source for name in operands for source in (name, *names_in(model.code.value(name))))
    if any(source.id not in shown and model.value(source, Data) for source in sources):
        return True
    later = (user for target, _ in assigned(statement) for user in model.code.readers(name_of(target), statement))
    return any(is_set_against_data(model, user, shown) for user in later if user.start > statement.end)


def _only_shows(model: Model, statement: n.Stmt) -> bool:
    """A summary, such as a `Counter`, may get a variable before it is printed."""
    if not all(_shows(model, call) for call in calls(statement)):
        return False
    match assigned(statement):
        case [(n.Name(id=name), value)] if model.value(value, Data) is None:
            users = map(model.code.statement, model.code.readers(name, statement))
            return all(isinstance(user, n.ExprStmt) and _only_shows(model, user) for user in users)
    return isinstance(statement, n.ExprStmt)


def _shows(model: Model, call: n.Call) -> bool:
    is_plot = isinstance(call.func, n.Attribute) and name_of(call.func.value) in PLOTTING
    summary = receiver(call)
    is_of_summary = isinstance(summary, n.Call) and not model.value(summary, Data) and callee(call) in _RESTATING
    return not model.code.defines(name_of(call.func)) and (
        is_plot or is_of_summary or callee(call) in _SHOWING or model.callee(call).role in _SUMMARISING_ROLES
    )
