"""Simple statements, and the definitions of functions and classes."""

from __future__ import annotations

from functools import partial

from splitlint.domain.alternatives import is_scalar, possible_values
from splitlint.domain.data import Data
from splitlint.domain.objects import External, Instance, Partial
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Entries, Items, Names, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.picking import column_keys, selection
from splitlint.flow.effects.learning.naming import as_returned
from splitlint.flow.effects.learning.scoring import freeze_predictions
from splitlint.flow.effects.rows import sides
from splitlint.flow.effects.rows.lists import take_out
from splitlint.flow.forks import for_each
from splitlint.flow.interpreter.assignment import assign, entry_key
from splitlint.flow.interpreter.container_methods import extend
from splitlint.flow.interpreter.definitions import Class, Function, Member, Method, Scope
from splitlint.flow.interpreter.extensions import Native, emulation_of
from splitlint.flow.interpreter.machine import Interpreter, Signal, evaluates
from splitlint.flow.interpreter.members import class_member
from splitlint.flow.interpreter.operators import binary
from splitlint.flow.join import settled
from splitlint.guesses import names as guess
from splitlint.guesses.figures import stops_gradients
from splitlint.guesses.sides import set_named_in
from splitlint.syntax import nodes


@evaluates(nodes.ExprStmt)
def _expression(it: Interpreter, node: nodes.ExprStmt) -> Signal:
    it.eval(node.value)
    return None


@evaluates(nodes.Assign)
def _assign(it: Interpreter, node: nodes.Assign) -> Signal:
    if node.value is not None:
        it.target = node.targets[0]
        value = it.eval(node.value)
        for target in node.targets:
            assign(it, target, value, it.site(node.value))
    return None


@evaluates(nodes.AugAssign)
def _augmented_assign(it: Interpreter, node: nodes.AugAssign) -> Signal:
    operands, site = [it.eval(node.target), it.eval(node.value)], it.site(node)
    new = for_each(it.run, operands, site, lambda old, other: _updated(it, node, old, other), nested=False)
    if new is not operands[0]:
        assign(it, node.target, new, site)
    else:
        it.run.note_prepared(new, nodes.last_name(node.target))
    return None


def _updated(it: Interpreter, node: nodes.AugAssign, old: Value, other: Value) -> Value:
    """The value of `old += other`, which is `old` itself where that changes in place."""
    site = it.site(node)
    if isinstance(old, Items) and old.kind != "tuple" and node.op == "+":
        extend(it, old, other, Arguments(site, []))
        return old
    new = binary(it, node.op, (old, it.site(node.target)), (other, it.site(node.value)), site)
    if isinstance(old, Data) and isinstance(new, Data) and not old.tentative:
        is_a_kept_view = old.view_of is not None and isinstance(node.target, nodes.Attribute)
        if isinstance(node.target, nodes.Name) or is_a_kept_view:
            it.run.state.edit(old).become(new)
            return old
    if isinstance(new, Const) and any(iteration.symbolic for iteration in it.run.iterations):
        return Unknown(new.taints)
    return new


@evaluates(nodes.Delete)
def _delete(it: Interpreter, node: nodes.Delete) -> Signal:
    for target in node.targets:
        if isinstance(target, nodes.Subscript):
            place = [it.eval(target.value), it.eval(target.index)]
            for_each(it.run, place, it.site(node), partial(_delete_item, it, it.site(node)), nested=False)
    return None


def _delete_item(it: Interpreter, site: Site, owner: Value, index: Value) -> Value:
    state = it.run.state
    if isinstance(owner, Data) and owner.is_list:
        take_out(it.run, owner, site, index)
    elif isinstance(owner, Data):
        chosen = selection(Unknown(index.taints | it.run.condition), site)
        state.edit(owner).table = owner.table.drop(column_keys(index)).tainted(chosen)
    elif isinstance(owner, Entries):
        state.delete(owner.entries, entry_key(index))
    elif isinstance(owner, Items):
        state.edit(owner).exact = owner.certain = False
        take_out(it.run, owner, site, index)
    return NONE


@evaluates(nodes.Return)
def _return(it: Interpreter, node: nodes.Return) -> Signal:
    value, frame = it.eval(node.value) if node.value else NONE, it.frame
    if it.run.condition and is_scalar(value):
        value = value.tainted(it.run.condition)
    if it.run.trace.trainings and isinstance(node.value, (nodes.Name, nodes.Subscript)):
        value = as_returned(it.run, value, it.site(node.value))
    _note_sides(it, node, value)
    for each in possible_values(value):
        _note_return(it, each, it.site(node))
    if it.watch and isinstance(node.value, (nodes.Call, nodes.BinOp)):
        it.observe(node.value, value, "as returned")
    if frame.region is None or frame.region.is_straight:
        frame.returned = value
    else:
        frame.region.leave(value)
    return "return"


def _note_sides(it: Interpreter, node: nodes.Return, value: Value) -> None:
    """`return train_set, val_set` names two sides, and a function such as `val_dataloader` names one."""
    items = node.value.items if isinstance(node.value, nodes.Sequence) else []
    names = [set_named_in(it.site(item).text) or nodes.last_name(item) for item in items]
    if isinstance(value, Items) and len(set(map(guess.role_of, names)) - {None}) > 1:
        sides.hand_on_together(it.run, zip(names, value.items, map(it.site, items), strict=False))
    elif it.frame.function is not None and it.frame.receiver is not None:
        methods = (it.frame.receiver, nodes.Return)
        inputs = value.items[0] if items and isinstance(value, Items) and value.items else value
        sides.hand_on(it.run, methods, it.frame.function.name, inputs, it.site(node.value or node))


def _note_return(it: Interpreter, value: Value, site: Site) -> None:
    """Keep the `return` on the path of the rows or names that it hands over."""
    for part in value.items if isinstance(value, Items) else (value,):
        if isinstance(part, Data):
            part.state = part.state.through(site)
            part.table.taken = part.table.taken or (site,)
        elif isinstance(part, Names):
            part.sites = part.sites or (site,)
    if isinstance(value, Data) and it.frame.function and guess.loads_data(it.frame.function.name):
        it.run.call_by(value, it.frame.function.name)


@evaluates(nodes.Jump)
def _jump(it: Interpreter, node: nodes.Jump) -> Signal:
    loop = it.frame.loop
    if node.kind == "break" and it.run.iterations:
        it.run.trace.sides.stops[it.run.iterations[-1]] = it.site(node)
    if node.kind != "raise" and loop is not None and not loop.is_straight:
        loop.leave()
    return node.kind


@evaluates(nodes.Scope)
def _scope(it: Interpreter, node: nodes.Scope) -> Signal:
    for name in node.names:
        owner = it.scope.module.scope if node.kind == "global" else it.scope.parent
        while owner is not None and owner.parent is not None and name not in owner.variables:
            owner = owner.parent
        it.scope.outer[name] = owner or it.scope
    return None


@evaluates(nodes.With)
def _with(it: Interpreter, node: nodes.With) -> Signal:
    for context, target in node.items:
        value = it.eval(context)
        if isinstance(value, Items) and value.kind == "stream" and value.items:
            value = value.items[0]
        elif isinstance(value, Instance) and (enter := it.run.machine.user_member(value, "__enter__")):
            value = it.run.machine.evaluate(enter, [], it.site(context))
        if target is not None:
            assign(it, target, value, it.site(context))
    start, signal = len(it.run.trace.predictions), it.block(node.body)
    if any(stops_gradients(it.site(context).text) for context, _ in node.items):
        freeze_predictions(it.run, start)
    return signal


def _function(it: Interpreter, name: str, node: nodes.FunctionDef | nodes.Lambda) -> Function:
    function = Function(name, node, it.document, it.scope)
    function.defaults = {param.name: it.eval(param.default) for param in node.params if param.default}
    return function


@evaluates(nodes.Lambda)
def _lambda(it: Interpreter, node: nodes.Lambda) -> Value:
    return _function(it, "<lambda>", node)


@evaluates(nodes.FunctionDef)
def _function_def(it: Interpreter, node: nodes.FunctionDef) -> Signal:
    function = _function(it, node.name, node)
    value: Value = function
    for decorator in reversed(node.decorators):
        if isinstance(decorator, nodes.Attribute) and decorator.attr in ("setter", "deleter"):
            return None
        value = _decorated(it, value, decorator)
    if it.scope.parent is None:
        it.scope.module.functions.append(function)
    it.run.state.store(it.scope.variables, node.name, value)
    return None


def _decorated(it: Interpreter, value: Value, node: nodes.Expr) -> Value:
    """A decorator of the user's, or one that is emulated, is applied. Any other is taken to keep the function."""
    if isinstance(node, nodes.Call) and isinstance(maker := it.eval(node.func), External) and not emulation_of(maker):
        return value
    return _applied(it, it.eval(node), value, it.site(node))


def _decorated_class(it: Interpreter, cls: Value, node: nodes.Expr) -> Value:
    return _applied(it, it.eval(node), cls, it.site(node))


def _applied(it: Interpreter, decorator: Value, value: Value, site: Site) -> Value:
    """What a decorator of the user's makes of a function or class, such as an entry in a registry."""
    owner = decorator.receiver if isinstance(decorator, Member) else decorator
    if not isinstance(owner, (Function, Method, Partial, Native)) and not emulation_of(decorator):
        return value
    if isinstance(owner, (Function, Method, Partial)) and not it.skimming.applies_decorator(site):
        return value
    result = it.run.machine.invoke(decorator, [value], site)
    return result if isinstance(result, (Function, Class, Native)) and not isinstance(result, Unknown) else value


@evaluates(nodes.ClassDef)
def _class_def(it: Interpreter, node: nodes.ClassDef) -> Signal:
    bases = [settled(it.run, it.eval(base), it.site(base)) for base in node.bases]
    outer, body = it.scope, Scope(it.scope.module, it.scope)
    it.scope = body
    try:
        it.block(node.body)
    finally:
        it.scope = outer
    cls = Class(node.name, f"{outer.module.name}.{node.name}", bases, body.variables)
    targets = [statement.targets[0] for statement in node.body if isinstance(statement, nodes.Assign)]
    cls.fields = [target.id for target in targets if isinstance(target, nodes.Name)]
    for member in body.variables.values():
        if isinstance(member, Function) and member.scope is body:
            member.owner, member.scope = cls, outer
    if outer.parent is None:
        outer.module.classes.append(cls)
    if isinstance(hook := class_member(cls, cls.mro[1:], "__init_subclass__"), Function) and it.skimming.runs_hook(
        hook
    ):
        it.run.machine.invoke(hook, [cls], it.site(node))
    value: Value = cls
    for decorator in reversed(node.decorators):
        value = _decorated_class(it, value, decorator)
    it.run.state.store(outer.variables, node.name, value)
    return None
