"""Code that may or may not run: each arm is followed from the same state, and the results are joined."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence

from splitlint.domain.data import Data
from splitlint.domain.events import Score
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.taints import CLEAN, Influence, Taints, only
from splitlint.domain.values import Const, Entries, Items, Names, Unknown, Value, is_none
from splitlint.flow.effects.learning.scoring import decide
from splitlint.flow.interpreter.definitions import Class, Function, Namespace
from splitlint.flow.interpreter.machine import Interpreter, Signal, evaluates
from splitlint.syntax import nodes

Changes = dict[tuple[int, Hashable], tuple[Namespace, Hashable, Value]]


def truth(value: Value) -> bool | None:
    if isinstance(value, Const):
        return None if value.soft else bool(value.value)
    if isinstance(value, (Items, Entries)):
        return bool(value.contents()) if value.exact else None
    return True if isinstance(value, (Estimator, Instance, Function, Class)) else None


def join(a: Value, b: Value, depth: int = 0) -> Value:
    """A value that stands for either. Where no one value can, it is the one that says more, or else the first."""
    if a is b:
        return a
    if isinstance(a, Data) and isinstance(b, Data):
        if a.rows != b.rows:
            return b if a.tentative else a
        both = a.copy()
        both.table = a.table.either(b.table)
        return both
    if isinstance(a, (Const, Unknown)) and isinstance(b, (Const, Unknown)):
        return _join_scalars(a, b)
    if isinstance(a, Items) and isinstance(b, Items) and depth < 3:
        if len(a.items) == len(b.items):
            items = [join(x, y, depth + 1) for x, y in zip(a.items, b.items, strict=True)]
            return Items(items, a.kind, a.exact and b.exact)
        if a.kind != "tuple":
            return Items(list(dict.fromkeys(a.items + b.items)), a.kind, exact=False)
    if isinstance(a, Names) or isinstance(b, Names):
        return a.uncertain(b.taints) if isinstance(a, Names) else b.uncertain(a.taints) if isinstance(b, Names) else a
    vague = isinstance(a, (Const, Unknown)) or (isinstance(a, Data) and a.tentative)
    return b if vague and not isinstance(b, (Const, Unknown)) else a


def _join_scalars(a: Const | Unknown, b: Const | Unknown) -> Value:
    taints = a.taints | b.taints
    if isinstance(a, Const) and isinstance(b, Const):
        if a.value == b.value:
            return a.tainted(taints)
        if is_none(a) or is_none(b):
            known = b if is_none(a) else a
            return Const(known.value, taints, soft=True, path=known.path)
    if isinstance(a, Unknown) and isinstance(b, Unknown) and a.size and a.size == b.size:
        return a.tainted(taints)
    either = Unknown(taints)
    either.enumerated = all(isinstance(value, Const) or value.enumerated for value in (a, b))
    return either


def branch(it: Interpreter, arms: Sequence[Callable[[], Signal]], condition: Taints = CLEAN) -> Signal:
    """Follow each arm. If only one falls through, the code after it runs in that arm."""
    run, choice = it.run, object()
    outer_branch, outer_condition, outer_journal = run.branch, run.condition, it.journal
    outcomes: list[tuple[int, Signal, Changes]] = []
    for number, arm in enumerate(arms):
        it.journal, run.branch, run.condition = [], (*outer_branch, (choice, number)), outer_condition | condition
        try:
            signal = arm()
        finally:
            changes = _undo(it)
            it.journal, run.branch, run.condition = outer_journal, outer_branch, outer_condition
        outcomes.append((number, signal, changes))
    going = [outcome for outcome in outcomes if outcome[1] is None]
    kept = [outcome for outcome in outcomes if outcome[1] not in ("return", "raise")] or outcomes
    _merge(it, [changes for _, _, changes in kept])
    for _, signal, changes in outcomes:  # what an arm did to objects before it returned outlives the call
        if signal == "return" and going:
            _merge(it, [{key: change for key, change in changes.items() if change[0] is not it.scope.variables}, {}])
    if len(going) == 1 and any(signal == "return" for _, signal, _ in outcomes):
        run.branch = (*outer_branch, (choice, going[0][0]))
    if going:
        return None
    return min((signal for _, signal, _ in outcomes if signal), key=("continue", "break", "return", "raise").index)


def _undo(it: Interpreter) -> Changes:
    changes: Changes = {}
    for namespace, key, old in reversed(it.journal or ()):
        if key in namespace:
            changes.setdefault((id(namespace), key), (namespace, key, namespace[key]))
        if old is None:
            namespace.pop(key, None)
        else:
            namespace[key] = old
    return dict(reversed(changes.items()))


def _merge(it: Interpreter, outcomes: list[Changes]) -> None:
    every = {slot: change for changes in outcomes for slot, change in changes.items()}
    for slot, (namespace, key, _) in every.items():
        values = [changes[slot][2] for changes in outcomes if slot in changes]
        if len(values) < len(outcomes) and key in namespace:
            values.append(namespace[key])
        value = values[0]
        for other in values[1:]:
            value = join(value, other)
        it.store(namespace, key, value)


def deciding(it: Interpreter, test: Value, node: nodes.Node) -> Taints:
    """What a value that is chosen by this test inherits."""
    taints = only(test.taints, Influence, Score)
    decide(it.run, taints, it.site(node))
    return frozenset(taint for taint in taints if not isinstance(taint, Influence) or not taint.how)


@evaluates(nodes.If)
def _if(it: Interpreter, node: nodes.If) -> Signal:
    test = it.eval(node.test)
    known = truth(test)
    if known is not None:
        return it.block(node.body if known else node.orelse)
    return branch(it, [lambda: it.block(node.body), lambda: it.block(node.orelse)], deciding(it, test, node.test))


@evaluates(nodes.IfExp)
def _if_expression(it: Interpreter, node: nodes.IfExp) -> Value:
    test = it.eval(node.test)
    known = truth(test)
    if known is not None:
        return it.eval(node.body if known else node.orelse)
    values: list[Value] = []
    taints = deciding(it, test, node.test)
    branch(it, [lambda: values.append(it.eval(node.body)), lambda: values.append(it.eval(node.orelse))])
    chosen = join(values[0], values[1])
    return chosen.tainted(taints) if taints else chosen


@evaluates(nodes.BoolOp)
def _bool_op(it: Interpreter, node: nodes.BoolOp) -> Value:
    left = it.eval(node.left)
    known, decisive = truth(left), node.op == "or"
    if known is decisive:
        return left
    right = it.eval(node.right)
    if known is not None:
        return right
    if isinstance(right, Const) and isinstance(right.value, bool) and truth(right) is decisive:
        return right
    tests = isinstance(node.left, (nodes.Compare, nodes.BoolOp, nodes.UnaryOp)) or not decisive
    return Unknown(left.taints | right.taints) if tests else join(left, right)


@evaluates(nodes.Try)
def _try(it: Interpreter, node: nodes.Try) -> Signal:
    def succeed() -> Signal:
        return it.block(node.body) or it.block(node.orelse)

    handlers = [body for body in node.handlers if any(not isinstance(s, (nodes.ExprStmt, nodes.Jump)) for s in body)]
    signal = branch(it, [succeed, lambda: it.block(handlers[0])]) if handlers else succeed()
    return it.block(node.final) or (None if signal == "raise" and node.handlers else signal)
