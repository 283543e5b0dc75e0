"""Importing a module of a project's library for next to nothing: a statement runs when a name that it sets is used."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from splitlint.guesses.registries import acts_on_other_modules
from splitlint.syntax import nodes


class Outline(NamedTuple):
    """The top-level statements of a module: those that set or change each name, and those that must run at once."""

    by_name: dict[str, list[nodes.Stmt]]
    at_once: list[nodes.Stmt]


_outlines: WeakKeyDictionary[nodes.Module, Outline] = WeakKeyDictionary()


def outline_of(document: nodes.Module) -> Outline:
    if document not in _outlines:
        outline = _outlines[document] = Outline({}, [])
        for statement in document.body:
            names = dict.fromkeys(names_set_by(statement))
            for name in names:
                outline.by_name.setdefault(name, []).append(statement)
            if "*" in names or _acts_elsewhere(statement, document.text):
                outline.at_once.append(statement)
    return _outlines[document]


def names_set_by(statement: nodes.Stmt) -> Iterator[str]:
    """The names that a statement binds, and those whose objects it may change, as `table[key] = value` does."""
    match statement:
        case nodes.FunctionDef(name=name) | nodes.ClassDef(name=name):
            yield name
        case nodes.Import(names=aliases) | nodes.ImportFrom(names=aliases):
            yield from (alias or name.partition(".")[0] for name, alias in aliases)
        case nodes.Assign(targets=targets):
            yield from (name for target in targets for name in _roots(target))
        case nodes.AugAssign(target=target) | nodes.For(target=target):
            yield from _roots(target)
        case nodes.ExprStmt(value=nodes.Call(func=nodes.Attribute(value=receiver))):
            yield from _roots(receiver)
        case nodes.With(items=items):
            yield from (name for _, target in items if target for name in _roots(target))
    for inner in _inner_statements(statement):
        yield from names_set_by(inner)


def _inner_statements(statement: nodes.Stmt) -> list[nodes.Stmt]:
    match statement:
        case nodes.If() | nodes.For() | nodes.While():
            return [*statement.body, *statement.orelse]
        case nodes.With():
            return statement.body
        case nodes.Try():
            handlers = (inner for handler in statement.handlers for inner in handler)
            return [*statement.body, *handlers, *statement.orelse, *statement.final]
    return []


def _roots(target: nodes.Expr) -> Iterator[str]:
    match target:
        case nodes.Name(id=name):
            yield name
        case nodes.Attribute(value=value) | nodes.Subscript(value=value) | nodes.Starred(value=value):
            yield from _roots(value)
        case nodes.Sequence(items=items):
            yield from (name for item in items for name in _roots(item))


def _acts_elsewhere(statement: nodes.Stmt, text: str) -> bool:
    match statement:
        case nodes.FunctionDef(decorators=calls) | nodes.ClassDef(decorators=calls):
            pass
        case nodes.ExprStmt(value=call):
            calls = [call]
        case _:
            return any(_acts_elsewhere(inner, text) for inner in _inner_statements(statement))
    return any(acts_on_other_modules(text[call.start : call.end]) for call in calls)
