"""Tests. One that is not known is a symbol, so that two tests of one flag agree."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.alternatives import Either
from splitlint.domain.branches import Among, Branch, Equals, both, compatible, essential, shared, simplified
from splitlint.domain.data import Data
from splitlint.domain.values import Const, Unknown, Value
from splitlint.flow.effects.columns.outcomes import note_test
from splitlint.flow.interpreter.comparisons import compare
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.truth import truth
from splitlint.flow.symbols import symbol_of
from splitlint.guesses.names import role_of
from splitlint.syntax import nodes

_NEGATED = {"==": False, "is": False, "!=": True, "is not": True}


class Condition(NamedTuple):
    """A test's value, and the guards of the runs in which it `holds` and `fails`. `None` is for no run."""

    value: Value
    holds: Branch | None
    fails: Branch | None

    @property
    def known(self) -> bool | None:
        return True if self.fails is None else False if self.holds is None else None

    def negated(self) -> Condition:
        return Condition(self.value, self.fails, self.holds)


def condition(it: Interpreter, node: nodes.Expr) -> Condition:
    """Evaluate the test of an `if`. What the arms that lead here have settled is not asked again."""
    if isinstance(node, nodes.UnaryOp) and node.op == "not":
        return condition(it, node.operand).negated()
    if isinstance(node, nodes.BoolOp):
        return _conjunction(it, node) if node.op == "and" else _conjunction(it, node, negate=True).negated()
    if not isinstance(node, nodes.Compare):
        value = it.eval(node)
        if isinstance(value, Data) and value.sides is None and value.table.is_single:
            note_test(it.run, value)
        return condition_of(it, value)
    left, right = it.eval(node.left), it.eval(node.right)
    value = compare(it, node, left, right)
    other, constant = (right, left) if isinstance(left, Const) and not left.soft else (left, right)
    if node.op in _NEGATED and isinstance(constant, Const) and not constant.soft:
        return condition_of(it, value, Equals(symbol_of(other), constant.value), _NEGATED[node.op])
    if (
        node.op in ("in", "not in")
        and type(value) is Unknown
        and not it.run.iterations
        and (sides := _sides_listed(node.right))
    ):
        return condition_of(it, value, Among(symbol_of(left), sides), node.op == "not in")
    return condition_of(it, value)


def _sides_listed(node: nodes.Expr) -> frozenset[str]:
    """The texts in a display such as `("val", "test")`, if each names a side."""
    items = (
        [item.value if isinstance(item, nodes.Constant) else None for item in node.items]
        if isinstance(node, nodes.Sequence)
        else []
    )
    sides = [item for item in items if isinstance(item, str) and role_of(item)]
    return frozenset(sides if len(sides) == len(items) else ())


def condition_of(it: Interpreter, value: Value, choice: Hashable = None, negated: bool = False) -> Condition:
    """The condition that a value is true. Unless it is `negated`, that is arm 0 of `choice`."""
    branch = it.run.branch
    if isinstance(value, Either):
        return _among_alternatives(value, branch)
    known = truth(value)
    if known is not None:
        return Condition(value, (), None) if known else Condition(value, None, ())
    choice = symbol_of(value) if choice is None else choice
    holds, fails = ((choice, int(negated)),), ((choice, int(not negated)),)
    if not compatible(branch, holds):
        return Condition(value, None, ())
    return Condition(value, holds, fails) if compatible(branch, fails) else Condition(value, (), None)


def _among_alternatives(either: Either, branch: Branch) -> Condition:
    truths = [(guard, truth(value)) for guard, value in either.under(branch)]
    true = simplified(guard for guard, known in truths if known is not False)
    false = simplified(guard for guard, known in truths if known is not True)
    if not true or not false:
        return Condition(either, () if true else None, () if false else None)
    holds = both(shared(true), _ruled_out([guard for guard, known in truths if known is False]))
    fails = both(shared(false), _ruled_out([guard for guard, known in truths if known is True]))
    if not compatible(branch, holds) or not compatible(branch, fails):
        holds = fails = ()
    if compatible(holds, fails):
        holds, fails = (*holds, (either, 0)), (*fails, (either, 1))
    return Condition(either, holds, fails)


def _ruled_out(guards: list[Branch]) -> Branch:
    """The arms that a run must take to avoid these guards, as far as single tests say so."""
    needed = map(essential, guards)
    return tuple((guard[0][0], 1 - guard[0][1]) for guard in needed if len(guard) == 1 and guard[0][1] < 2)


def _conjunction(it: Interpreter, node: nodes.BoolOp, negate: bool = False) -> Condition:
    """`a and b`, or with `negate`, `not a and not b`."""
    left = condition(it, node.left)
    left = left.negated() if negate else left
    if left.holds is None:
        return left
    right = condition(it, node.right)
    right = right.negated() if negate else right
    if left.fails is None:
        return right
    value = Unknown(left.value.taints | right.value.taints)
    if right.holds is None or not compatible(left.holds, right.holds):
        return Condition(value, None, ())
    if right.fails is None:
        return left._replace(value=value)
    holds = both(left.holds, right.holds)
    return Condition(value, (*holds, (holds, 0)), ((holds, 1),))
