"""Code that may or may not run: each arm is followed from the same state, and the results are joined."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from splitlint.domain.alternatives import Alternative, Either
from splitlint.domain.branches import Branch, Equals, both
from splitlint.domain.events import Prediction, Score
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, Taints, Tuned, only
from splitlint.domain.values import Const, Unknown, Value, is_none
from splitlint.flow.effects.rows.routing import deal_out
from splitlint.flow.interpreter.conditions import condition, condition_of
from splitlint.flow.interpreter.decisions import decide_by, is_foregone
from splitlint.flow.interpreter.machine import Interpreter, Signal, evaluates
from splitlint.flow.interpreter.truth import truth
from splitlint.flow.join import join
from splitlint.flow.regions import Region
from splitlint.syntax import nodes

_NEAREST_FIRST = ("continue", "break", "return", "raise")


def branch(
    it: Interpreter, arms: Sequence[tuple[Branch, Callable[[], Signal]]], site: Site, chosen_by: Taints = CLEAN
) -> Signal:
    """Follow each arm under its guard. If the others jump or return, the code after it runs in the one that goes on."""
    run, outer = it.run, it.run.condition
    signals: list[str] = []
    with Region(run, site) as region:
        for guard, arm in arms:
            region.rewind(guard)
            run.condition = outer | chosen_by
            try:
                signal = arm()
            finally:
                run.condition = outer
            if signal is None:
                region.leave()
            else:
                signals.append(signal)
        if not region.exits:
            return min(signals, key=_NEAREST_FIRST.index)
        region.join()
    if len(region.exits) == 1 and any(signal != "raise" for signal in signals):
        run.branch = both(run.branch, region.exits[0].guard)
    return None


def in_each_alternative(it: Interpreter, either: Either, site: Site, body: Callable[[Value], Signal]) -> Signal:
    """Run statements once for each alternative, such as a loop over one of two loaders."""
    run, assumed = it.run, it.run.assumed
    left = either.under(run.branch)
    left = [each for each in left if not is_none(each.value)] or left
    if len({value for _, value in left}) == 1:
        return body(left[0].value)

    def arm(alternative: Alternative) -> Signal:
        run.assumed = both(assumed, alternative.guard)
        try:
            return body(alternative.value)
        finally:
            run.assumed = assumed

    return branch(it, [(alternative.guard, partial(arm, alternative)) for alternative in left], site)


def deciding(it: Interpreter, test: Value, node: nodes.Node, *arms: list[nodes.Stmt]) -> Taints:
    """What a value that is chosen by this test inherits. `arms` are the statements that depend on it."""
    taints = only(test.taints, Influence, Score, Prediction, Tuned)
    if taints and is_foregone(it, node):
        return CLEAN
    decide_by(it, test, node, arms)
    return frozenset(taint for taint in taints if not isinstance(taint, Influence) or not taint.how)


@evaluates(nodes.If)
def _if(it: Interpreter, node: nodes.If) -> Signal:
    test = condition(it, node.test)
    if test.holds is None or test.fails is None:
        return it.block(node.body if test.known else node.orelse)
    if it.run.iterations and len(test.holds) == 1:
        deal_out(it.run, test.holds[0], it.scope.variables.values(), it.site(node))
    arms = [(test.holds, partial(it.block, node.body)), (test.fails, partial(it.block, node.orelse))]
    return branch(it, arms, it.site(node.test), deciding(it, test.value, node.test, node.body, node.orelse))


@evaluates(nodes.IfExp)
def _if_expression(it: Interpreter, node: nodes.IfExp) -> Value:
    test = condition(it, node.test)
    if test.holds is None or test.fails is None:
        return it.eval(node.body if test.known else node.orelse)
    taints = deciding(it, test.value, node.test)
    with Region(it.run, it.site(node)) as region:
        for guard, expression in ((test.holds, node.body), (test.fails, node.orelse)):
            region.rewind(guard)
            region.leave(it.eval(expression))
        chosen = region.join()
    return chosen.tainted(taints) if taints else chosen


@evaluates(nodes.BoolOp)
def _bool_op(it: Interpreter, node: nodes.BoolOp) -> Value:
    left, decisive = it.eval(node.left), node.op == "or"
    test = condition_of(it, left)
    if test.known is decisive:
        return left
    right = it.eval(node.right)
    if test.holds is None or test.fails is None:
        return right
    if isinstance(right, Const) and isinstance(right.value, bool) and truth(right) is decisive:
        return right
    if isinstance(node.left, (nodes.Compare, nodes.BoolOp, nodes.UnaryOp)) or not decisive:
        return Unknown(left.taints | right.taints)
    return join(it.run, [Alternative(test.holds, left), Alternative(test.fails, right)], it.site(node))


@evaluates(nodes.Try)
def _try(it: Interpreter, node: nodes.Try) -> Signal:
    """A handler that does more than log or jump is another way for the statement to go."""

    def succeed() -> Signal:
        return it.block(node.body) or it.block(node.orelse)

    handlers = [body for body in node.handlers if any(not isinstance(s, (nodes.ExprStmt, nodes.Jump)) for s in body)]
    if handlers:
        error = object()
        ways: list[Callable[[], Signal]] = [succeed, *(partial(it.block, body) for body in handlers)]
        signal = branch(it, [(((Equals(error, at), 0),), way) for at, way in enumerate(ways)], it.site(node))
    else:
        signal = succeed()
    return it.block(node.final) or (None if signal == "raise" and node.handlers else signal)
