"""Which variables a statement binds or changes."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from splitlint.fixes.edit.tree import argument, callee, calls, in_place, name_of, receiver, root
from splitlint.syntax import nodes as n

_MUTATORS = frozenset(
    ["append", "extend", "insert", "pop", "remove", "sort", "reverse", "update", "clear", "resize", "fill"]
)
_MAY_CHANGE = re.compile("|".join(["inplace", "shuffle", *sorted(_MUTATORS)]))


class Write(NamedTuple):
    """`binds` gives the name a new value; otherwise the value is changed in place. `node` is the target or the call."""

    name: str
    statement: n.Stmt
    node: n.Node
    binds: bool


def writes_of(statement: n.Stmt, text: str) -> Iterator[Write]:
    """The writes of a simple statement, or of a compound statement's header. `text` is the module's."""
    match statement:
        case n.Assign(targets=targets) | n.Delete(targets=targets):
            for target in targets:
                yield from _stores(statement, target)
        case n.AugAssign(target=target) | n.For(target=target):
            yield from _stores(statement, target)
        case n.With():
            for _, alias in statement.items:
                yield from _stores(statement, alias)
        case n.FunctionDef() | n.ClassDef():
            yield Write(statement.name, statement, statement, True)
        case n.Import() | n.ImportFrom():
            for name, other in statement.names:
                yield Write(other or name.partition(".")[0], statement, statement, True)
    if isinstance(statement, n.Assign | n.ExprStmt) and _MAY_CHANGE.search(text, statement.start, statement.end):
        for call in calls(statement):
            if changed := root(_changed_by(call, statement)):
                yield Write(changed.id, statement, call, False)


def _changed_by(call: n.Call, statement: n.Stmt) -> n.Expr | None:
    if callee(call) == "shuffle" and isinstance(statement, n.ExprStmt):
        return argument(call, 0)
    if in_place(call) or (callee(call) in _MUTATORS and name_of(receiver(call)) not in ("np", "numpy")):
        return receiver(call)
    return None


def _stores(statement: n.Stmt, target: n.Expr | None) -> Iterator[Write]:
    if isinstance(target, n.Sequence):
        for item in target.items:
            yield from _stores(statement, item)
    elif isinstance(target, n.Starred):
        yield from _stores(statement, target.value)
    elif target is not None and (name := root(target)):
        yield Write(name.id, statement, target, name is target)
