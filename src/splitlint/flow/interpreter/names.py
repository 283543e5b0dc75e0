"""Looking names up, and the expressions that only build a value."""

from __future__ import annotations

from splitlint.domain.alternatives import Either
from splitlint.domain.objects import External
from splitlint.domain.values import NONE, Const, Entries, Items, Names, Unknown, Value
from splitlint.flow.effects.columns.pairs import note_pair
from splitlint.flow.effects.rows.appending import append
from splitlint.flow.effects.storage.paths import pattern_of, text_from
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter import builtins
from splitlint.flow.interpreter.assignment import assign, set_entry
from splitlint.flow.interpreter.definitions import Builtin, Function, Imported, Scope
from splitlint.flow.interpreter.iteration import examples, known_items
from splitlint.flow.interpreter.machine import Interpreter, evaluates
from splitlint.flow.interpreter.operators import MAX_ITEMS
from splitlint.flow.join import settled
from splitlint.syntax import nodes


def lookup(it: Interpreter, name: str) -> Value | None:
    scope: Scope | None = it.scope
    while scope is not None:
        value = scope.variables.get(name)
        if value is not None:
            return it.modules.resolved(value)
        scope = scope.parent
    return Builtin(name) if name in builtins.NAMES else None


@evaluates(nodes.Name)
def read_name(it: Interpreter, node: nodes.Name) -> Value:
    value = it.scope.variables.get(node.id)
    if value is None or value.__class__ is Imported or value.__class__ is Either:
        value = lookup(it, node.id)
    if value is None:
        module = it.run.library.usual_import(node.id)
        value = External(module) if module else _unbound(it, node)
        it.scope.module.scope.variables.setdefault(node.id, value)
    elif isinstance(value, Function):
        value.seen = True
    if it.watch:
        it.observe(node, value)
    return value


def _unbound(it: Interpreter, node: nodes.Name) -> Value:
    """In `if i == 0: X = part` and `else: X = append(X, part)`, the first pass has bound `X`. It adds no other rows."""
    run = it.run
    data = run.undefined(node.id, it.site(node))
    is_updated = isinstance(it.target, nodes.Name) and it.target.id == node.id
    if is_updated and run.iterations and len(run.branch) > run.iterations[0].arms:
        data.content, data.serial = "filler", 0  # it is older than every loop
    return data


@evaluates(nodes.Constant)
def _constant(it: Interpreter, node: nodes.Constant) -> Value:
    constant = Const(node.value)
    constant.site = it.site(node)
    return constant


@evaluates(nodes.Opaque)
def _opaque(it: Interpreter, node: nodes.Opaque) -> Value:
    return Unknown()


@evaluates(nodes.Starred)
def _starred(it: Interpreter, node: nodes.Starred) -> Value:
    return it.eval(node.value)


@evaluates(nodes.FString)
def _f_string(it: Interpreter, node: nodes.FString) -> Value:
    parts = [it.eval(part) for part in node.parts]
    return for_each(it.run, parts, it.site(node), _text_of_parts, nested=False)


def _text_of_parts(*parts: Value) -> Value:
    return text_from(list(parts), "".join(map(pattern_of, parts)))


@evaluates(nodes.Sequence)
def _sequence(it: Interpreter, node: nodes.Sequence) -> Value:
    if node.kind == "list" and len(node.items) == 1 and isinstance(only := node.items[0], nodes.Starred):
        return it.run.machine.evaluate(Builtin("list"), [it.eval(only.value)], it.site(node))
    items = Items([], node.kind)
    for item in node.items:
        value = it.eval(item)
        if isinstance(item, nodes.Starred):
            value = settled(it.run, value, it.site(item))
            known = known_items(value)
            items.items += examples(it.run, value, it.site(item)) if known is None else known
            items.exact &= known is not None and len(items.items) <= MAX_ITEMS
            items.certain &= not isinstance(value, Names) and (not isinstance(value, Items) or value.certain)
            del items.items[MAX_ITEMS:]
        else:
            items.items.append(value)
    return it.born(items)


@evaluates(nodes.Dict)
def _dict(it: Interpreter, node: nodes.Dict) -> Value:
    entries = Entries({})
    it.born(entries)
    for key, expression in node.items:
        value = it.eval(expression)
        if key is not None:
            set_entry(it, entries, settled(it.run, it.eval(key), it.site(key)), value, it.site(expression))
        elif isinstance(value := settled(it.run, value, it.site(expression)), Entries):
            entries.entries.update(value.entries)
        entries.exact &= key is not None or (isinstance(value, Entries) and value.exact)
    note_pair(it.run, entries, it.site(node))
    return entries


@evaluates(nodes.NamedExpr)
def _named_expression(it: Interpreter, node: nodes.NamedExpr) -> Value:
    value = it.eval(node.value)
    assign(it, node.target, value, it.site(node.value))
    return value


@evaluates(nodes.Yield)
def _yield(it: Interpreter, node: nodes.Yield) -> Value:
    value, site, stream = it.eval(node.value) if node.value else NONE, it.site(node), it.frame.yielded
    for item in examples(it.run, settled(it.run, value, site), site) if node.delegates else [value]:
        append(it.run, stream, item, site)
    if any(iteration.folds for iteration in it.run.iterations):
        stream.kind = "folds"
    return Unknown()
