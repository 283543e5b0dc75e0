"""Variables that a loop moves by a fixed step, as in `start += stride` or `start = end; end = end + size`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.numbers import Linear
from splitlint.domain.taints import CLEAN, Taints
from splitlint.domain.values import Iteration, Unknown, Value, number_of
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.interpreter.assignment import bind
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.syntax import nodes

Update = tuple[nodes.Expr, str | None, nodes.Expr]  # a target, the operator of `+=` and the like, and a value


class Induction(NamedTuple):
    """A variable, its value before the first pass, and what each pass adds to it, if that is steady."""

    target: nodes.Expr
    first: Value
    step: Linear | None


def inductions(it: Interpreter, body: list[nodes.Stmt], item: nodes.Expr | None = None) -> list[Induction]:
    """The variables that the passes through these statements move. A `for` binds `item`."""
    steady = _steady(it, body, item)
    known = {_path(variable.target) for variable in steady}
    counters = {path: target for target in _counters(body) if (path := _path(target)) and path not in known}
    firsts = [(target, it.eval(target)) for target in counters.values() if _is_fixed(it, target, {})]
    return [*steady, *(Induction(target, first, None) for target, first in firsts if number_of(first) is not None)]


def _counters(body: list[nodes.Stmt]) -> Iterator[nodes.Expr]:
    """The targets of `count += 1` and `count = count + 1` among the statements, or in their blocks."""
    for statement in body:
        if isinstance(statement, nodes.If):
            yield from _counters([*statement.body, *statement.orelse])
        elif isinstance(statement, (nodes.Try, nodes.With)):
            yield from _counters(statement.body)
        else:
            yield from (
                target for target, op, value in _updates(statement) if op or _reads(value, {_path(target) or ""})
            )


def _steady(it: Interpreter, body: list[nodes.Stmt], item: nodes.Expr | None) -> list[Induction]:
    """The variables that every pass moves by the same amount."""
    updates = [*_rebound(item), *(update for statement in body for update in _updates(statement))]
    targets = {path: target for target, _, _ in updates if (path := _path(target))}
    if not any(op or _reads(value, set(targets)) for _, op, value in updates):
        return []
    after = _after_one_pass(it, updates, list(targets))
    found = []
    for path, result in after.items():
        step = None if result is None else result - Linear.named(path)
        if step is not None and step.terms and not step.symbols & targets.keys() and _is_fixed(it, targets[path], {}):
            first = it.eval(targets[path])
            if number_of(first) is not None or _may_be_number(first):
                found.append(Induction(targets[path], first, step))
    return found


def _after_one_pass(
    it: Interpreter, updates: list[tuple[nodes.Expr, str | None, nodes.Expr]], paths: list[str]
) -> dict[str, Linear | None]:
    """Each variable as a formula in the values before the pass, where it has one."""
    after: dict[str, Linear | None] = {path: Linear.named(path) for path in paths}
    for target, op, value in updates:
        if path := _path(target):
            formula = value if op is None else nodes.BinOp(target.start, value.end, op, target, value)
            after[path] = _formula(it, formula, after) if _reads(formula, set(paths)) else None
    return after


def advance(it: Interpreter, variables: list[Induction], iteration: Iteration, taints: Taints = CLEAN) -> None:
    """Give the variables the values that they have at the start of any one pass."""
    for target, first, step in variables:
        number = None if step is None else linear_of(first) + step * Linear.named(iteration)
        bind(it, target, Unknown(first.taints | taints, number), it.site(target))


def _updates(statement: nodes.Stmt) -> Iterator[Update]:
    if isinstance(statement, nodes.AugAssign):
        yield statement.target, statement.op, statement.value
    elif isinstance(statement, nodes.Assign) and statement.value is not None:
        target, value = statement.targets[0], statement.value
        if not isinstance(target, nodes.Sequence):
            yield target, None, value
        elif isinstance(value, nodes.Sequence) and len(value.items) == len(target.items):
            yield from ((name, None, item) for name, item in zip(target.items, value.items, strict=True))
        else:
            yield from _rebound(target)


def _rebound(target: nodes.Expr | None) -> Iterator[Update]:
    """Targets that get values which have nothing to do with their earlier ones."""
    if isinstance(target, nodes.Sequence):
        for item in target.items:
            yield from _rebound(item)
    elif target is not None:
        yield target, None, nodes.Constant(target.start, target.end, None)


def _path(node: nodes.Expr) -> str | None:
    """The dotted name of a variable or attribute."""
    if isinstance(node, nodes.Attribute):
        owner = _path(node.value)
        return owner and f"{owner}.{node.attr}"
    return node.id if isinstance(node, nodes.Name) else None


def _reads(node: nodes.Expr, paths: set[str]) -> bool:
    if isinstance(node, nodes.BinOp):
        return node.op in ("+", "-") and (_reads(node.left, paths) or _reads(node.right, paths))
    return _path(node) in paths


def _formula(it: Interpreter, node: nodes.Expr, variables: dict[str, Linear | None]) -> Linear | None:
    """A sum, in terms of what the loop's variables held at the start of the pass."""
    if isinstance(node, nodes.BinOp) and node.op in ("+", "-"):
        left = _formula(it, node.left, variables)
        right = left and _formula(it, node.right, variables)
        return None if left is None or right is None else left + right if node.op == "+" else left - right
    if (path := _path(node)) in variables:
        return variables[path]
    if not _is_fixed(it, node, variables):
        return None
    value = it.eval(node)
    return linear_of(value) if number_of(value) is not None or _may_be_number(value) else None


def _is_fixed(it: Interpreter, node: nodes.Expr, variables: dict[str, Linear | None]) -> bool:
    """Whether an expression has its value before the loop, and can be evaluated with no effect."""
    if isinstance(node, nodes.BinOp):
        return _is_fixed(it, node.left, variables) and _is_fixed(it, node.right, variables)
    if isinstance(node, nodes.Subscript):
        return isinstance(node.index, nodes.Constant) and _is_fixed(it, node.value, variables)
    if isinstance(node, nodes.Attribute):
        return _is_fixed(it, node.value, variables)
    if isinstance(node, nodes.Call):
        rounds = _path(node.func) in ("int", "round") and len(node.args) == 1
        return rounds and _is_fixed(it, node.args[0], variables)
    if isinstance(node, nodes.Name):
        return node.id not in variables and _is_bound(it, node.id)
    return isinstance(node, nodes.Constant)


def _is_bound(it: Interpreter, name: str) -> bool:
    scope = it.scope
    while name not in scope.variables and scope.parent is not None:
        scope = scope.parent
    return name in scope.variables


def _may_be_number(value: Value) -> bool:
    if isinstance(value, Data):
        return value.tentative and not value.taints
    return isinstance(value, Unknown) and value.pattern is None
