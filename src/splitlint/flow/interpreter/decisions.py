"""Tests on scores. One is a decision only if it weighs a score, and if something follows from it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain

from splitlint.domain.data import Data
from splitlint.domain.events import Consequence, Score
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.learning.naming import epoch_of
from splitlint.flow.effects.learning.scoring import record_decision, scores_in
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.run import Run
from splitlint.guesses import figures as guess
from splitlint.guesses.measures import may_show_a_figure, names_a_model
from splitlint.guesses.unfollowed import weighs_a_held_out_figure
from splitlint.syntax import nodes

MAX_SENSIBLE_FIGURE = 100  # a test for more than this asks whether training has diverged
_COMPARISONS = ("<", "<=", ">", ">=", "==")
_STRONGEST_FIRST: tuple[Consequence, ...] = ("saves", "stops", "picks", "remarks")


def decide_by(it: Interpreter, test: Value, node: nodes.Node, arms: tuple[list[nodes.Stmt], ...]) -> None:
    """Record the decision that `if test:` makes. A test without `arms` picks a value or ends a `while`."""
    scores = scores_in(test.taints) if it.run.trace.scores else []
    if not scores and it.run.iterations and isinstance(node, nodes.Compare) and it.run.trace.trainings:
        _note_blind_choice(it.run, it.site(node))
    if not scores or _is_about_one_example(it.run, test, scores[-1]):
        return
    flagged = any(score.compared for score in scores) and not (isinstance(test, Unknown) and test.pattern)
    conditions = [condition for condition in _conditions(node) if _weighs(condition, flagged)]
    if not conditions:
        return
    found = {consequence for arm in arms for consequence in _consequences(arm)} if arms else {"picks"}
    if "stops" in found and _only_scans(it.run, scores) and not any(map(_sets_a_stop_flag, chain(*arms))):
        found = found - {"stops"} | {"picks"}
    if arms and it.run.iterations and not epoch_of(it.run) and all(map(_only_tallies, chain(*arms))):
        return
    if all(map(_has_fixed_bar, conditions)):
        if all(map(_asks_if_diverged, conditions)):
            return
        found.discard("picks")  # `verdict = "good" if accuracy > 0.9 else "poor"` describes the figure
    if arms and found == {"picks"} and all(_only_remarks(it, statement, node) for statement in chain(*arms)):
        found = {"remarks"}
    for consequence in _STRONGEST_FIRST:
        if consequence in found:
            record_decision(it.run, scores, it.site(node), consequence)
            return


def is_foregone(it: Interpreter, test: nodes.Node) -> bool:
    """Whether a test goes the same way whatever the score."""
    return all(guess.is_always_beaten(it.site(each).text, it.document.text) for each in _conditions(test))


def _note_blind_choice(run: Run, comparison: Site) -> None:
    if weighs_a_held_out_figure(comparison.text):
        run.gap("choice", comparison, comparison.quote)


def _is_about_one_example(run: Run, test: Value, score: Score) -> bool:
    """`if error < tolerance: hits += 1`, inside the loop over the scored rows, computes a score.

    An epoch's own entry in an array of scores is no such row.
    """
    scored = score.predictions[-1].inputs
    if isinstance(test, Data) and (own := test.state.iteration):
        is_an_entry_of_a_log = own.is_epoch and own in score.at.iterations and own is not scored.state.iteration
        return own in run.iterations and not (
            is_an_entry_of_a_log and sources(test.rows).isdisjoint(sources(scored.rows))
        )
    return scored.state.iteration in run.iterations


def _only_scans(run: Run, scores: list[Score]) -> bool:
    """Whether the innermost loop goes through finished results, so that to leave it ends no training."""
    loops = {each.loop for score in scores for each in score.at.iterations}
    return bool(run.iterations) and run.iterations[-1].loop not in loops and not run.iterations[-1].is_epoch


def _conditions(node: nodes.Node) -> list[nodes.Node]:
    """The parts that `and`, `or` and `not` join."""
    if isinstance(node, nodes.BoolOp):
        return [*_conditions(node.left), *_conditions(node.right)]
    return _conditions(node.operand) if isinstance(node, nodes.UnaryOp) else [node]


def _weighs(condition: nodes.Node, flagged: bool) -> bool:
    """Whether a condition asks how good a score is. `flagged` says that a comparison of it may stand behind a name."""
    if isinstance(condition, nodes.Compare):
        return flagged and condition.op in _COMPARISONS
    if isinstance(condition, nodes.Call):
        function = nodes.last_name(condition.func)
        return not guess.checks_validity(function) and (flagged or not guess.asks_about_a_trait(function))
    return flagged


def _asks_if_diverged(condition: nodes.Node) -> bool:
    """As `loss > 1e6` does."""
    if not (isinstance(condition, nodes.Compare) and isinstance(condition.right, nodes.Constant)):
        return False
    bar = condition.right.value
    return condition.op in (">", ">=") and isinstance(bar, (int, float)) and bar > MAX_SENSIBLE_FIGURE


def _has_fixed_bar(condition: nodes.Node) -> bool:
    """Not so where the constant is only the margin by which one value must beat another, as in `new - old > 1e-4`."""
    sides = (condition.left, condition.right) if isinstance(condition, nodes.Compare) else ()
    return any(isinstance(side, nodes.Constant) for side in sides) and not any(map(_is_a_gain, sides))


def _is_a_gain(node: nodes.Expr) -> bool:
    if not (isinstance(node, nodes.BinOp) and node.op == "-"):
        return False
    return any(guess.best_in(nodes.last_name(term)) for term in (node.left, node.right))


def _consequences(statements: list[nodes.Stmt]) -> Iterator[Consequence]:
    """What the statements do beyond printing, plotting and raising."""
    if statements and isinstance(last := statements[-1], nodes.Jump) and last.kind == "raise":
        return
    for statement in statements:
        if isinstance(statement, (nodes.For, nodes.While)):  # its `break` ends only that inner loop
            yield from (each for each in _consequences(statement.body) if each != "stops")
        elif isinstance(statement, (nodes.If, nodes.Try)):
            yield from _consequences(statement.body)
            yield from _consequences(statement.orelse)
        elif isinstance(statement, nodes.With):
            yield from _consequences(statement.body)
        elif _stops(statement):
            yield "stops"
        elif isinstance(statement, nodes.ExprStmt):
            yield from _call_consequences(statement.value)
        else:
            yield "saves" if _copies_weights(statement) else "picks"


def _only_tallies(statement: nodes.Stmt) -> bool:
    """Whether it counts a win, or notes the winner of one round by name, as `winner[store] = "ridge"` does."""
    if isinstance(statement, nodes.If):
        return all(map(_only_tallies, [*statement.body, *statement.orelse]))
    if isinstance(statement, nodes.AugAssign):
        return statement.op == "+" and isinstance(statement.value, nodes.Constant)
    if isinstance(statement, nodes.Assign):
        entry = statement.targets[0]
        is_keyed = isinstance(entry, nodes.Subscript) and isinstance(entry.index, (nodes.Name, nodes.Attribute))
        return is_keyed and _is_text(statement.value)
    call = statement.value if isinstance(statement, nodes.ExprStmt) else None
    return isinstance(call, nodes.Call) and nodes.last_name(call.func) == "append" and all(map(_is_text, call.args))


def _only_remarks(it: Interpreter, statement: nodes.Stmt, test: nodes.Node) -> bool:
    """Whether it prints no figure, or keeps a best score that nothing but the test itself reads."""
    if isinstance(statement, nodes.Assign) and isinstance(best := statement.targets[0], nodes.Name):
        return len(statement.targets) == 1 and guess.is_read_only_by(
            it.site(best).text, it.site(test).text, it.document.text
        )
    call = statement.value if isinstance(statement, nodes.ExprStmt) else None
    if not (isinstance(call, nodes.Call) and guess.destination(nodes.last_name(call.func)) == "shown"):
        return False
    return not may_show_a_figure(it.site(call).text.partition("(")[2], it.site(test).text)


def _is_text(node: nodes.Expr | None) -> bool:
    return isinstance(node, nodes.Constant) and isinstance(node.value, str)


def _copies_weights(statement: nodes.Stmt) -> bool:
    """As `kept = deepcopy(model)` and `kept = model.state_dict()` do."""
    if not (isinstance(statement, nodes.Assign) and isinstance(call := statement.value, nodes.Call)):
        return False
    copied = call.args[0] if nodes.last_name(call.func) == "deepcopy" and call.args else call
    if isinstance(copied, nodes.Call):
        return nodes.last_name(copied.func) in ("state_dict", "get_weights")
    return names_a_model(nodes.last_name(copied))


def _stops(statement: nodes.Stmt) -> bool:
    return _sets_a_stop_flag(statement) or (isinstance(statement, nodes.Jump) and statement.kind == "break")


def _sets_a_stop_flag(statement: nodes.Stmt) -> bool:
    """As `self.model.stop_training = True` does."""
    if not (isinstance(statement, nodes.Assign) and isinstance(statement.value, nodes.Constant)):
        return False
    return statement.value.value is True and guess.stops(nodes.last_name(statement.targets[0]))


def _call_consequences(expression: nodes.Expr) -> Iterator[Consequence]:
    if isinstance(expression, nodes.Call):
        destination = guess.destination(nodes.last_name(expression.func))
        if destination == "saved":
            yield "saves"
        elif destination is None:
            yield "picks"
