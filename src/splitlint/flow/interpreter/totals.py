"""What a loop over rows leaves behind: totals of them, and changes that it made to each in place."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.rows import sources
from splitlint.domain.taints import Influence, LoopVariable, only, without
from splitlint.domain.values import Items, Iteration, Unknown, Value
from splitlint.flow.effects.learning.statistics import summarise
from splitlint.flow.effects.rows.collecting import as_data, gathered, take
from splitlint.flow.interpreter.assignment import assign
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.tallies import close_tallies
from splitlint.flow.run import Run
from splitlint.guesses.scaling import is_a_moment
from splitlint.syntax import nodes

_EXTREMES = ("min", "max", "minimum", "maximum")
_VARIABLES = (nodes.Name, nodes.Attribute)


def close_totals(it: Interpreter, source: Value, body: list[nodes.Stmt]) -> None:
    """After a loop with `total += row` or `top = max(top, row)`, that variable is a statistic of all the rows."""
    close_tallies(it, body)
    for step, target in _accumulations(it, body):
        value, site = it.eval(target), it.site(step)
        if _holds_plain_numbers(value) and is_a_moment(site.text):  # of each batch in turn
            batches = as_data(it.run, source, site)
            value = take(batches, Iteration(source, 0, symbolic=True)) if batches and batches.state.batched else value
        if isinstance(value, Data) and _is_left_by_a_loop(it.run, value):
            assign(it, target, Unknown(summarise(it.run, gathered(value), site, "the data")), site)


def _accumulations(it: Interpreter, body: list[nodes.Stmt]) -> Iterator[tuple[nodes.Node, nodes.Expr]]:
    """Those of a loop's own statements, and `mean[channel] += ...` in a loop within it."""
    for statement in body:
        if found := _accumulation(it, statement):
            yield found
        for inner in statement.body if isinstance(statement, nodes.For) else ():
            cell = inner.target if isinstance(inner, nodes.AugAssign) and inner.op == "+" else None
            array = cell.value if isinstance(cell, nodes.Subscript) else None
            if isinstance(array, _VARIABLES) and is_a_moment(it.site(inner).text):
                yield inner, array


def _holds_plain_numbers(value: Value) -> bool:
    """Whether a total is a number, or an array that began as zeros, with no rows or scores in it."""
    if isinstance(value, Data):
        is_made_up = all(source.tentative for source in sources(value.rows))
        return is_made_up and value.state.granularity == "table" and not without(value.taints, LoopVariable)
    return isinstance(value, Unknown) and not without(value.taints, LoopVariable)


def _accumulation(it: Interpreter, statement: nodes.Stmt) -> tuple[nodes.Node, nodes.Expr] | None:
    """The code that adds to a variable, and that variable."""
    if isinstance(statement, nodes.AugAssign) and statement.op == "+" and isinstance(statement.target, _VARIABLES):
        return statement, statement.target
    if not isinstance(statement, nodes.Assign) or statement.value is None:
        return None
    target = statement.targets[0]
    operands = _merged(statement.value) if isinstance(target, _VARIABLES) else []
    return (statement.value, target) if any(it.site(each).text == it.site(target).text for each in operands) else None


def _merged(value: nodes.Expr) -> list[nodes.Expr]:
    """The operands of a sum, or of a call that takes the larger or the smaller."""
    if isinstance(value, nodes.BinOp) and value.op == "+":
        return [value.left, value.right]
    return list(value.args) if isinstance(value, nodes.Call) and nodes.last_name(value.func) in _EXTREMES else []


def _is_left_by_a_loop(run: Run, value: Data) -> bool:
    """Whether a value is numbers from the rows of a loop that has ended, and no text, list or output of a model."""
    state = value.state
    if state.granularity not in ("row", "batch") or state.iteration is None or state.iteration in run.iterations:
        return False
    return not (value.pattern or value.is_list or value.content or only(value.taints, Prediction, Score))


def keep_changes(run: Run, source: Value, before: Value, after: Value) -> None:
    """`for row in rows: row[0] /= top` changes `rows`. `before` and `after` are the row around one pass."""
    if not isinstance(before, Data) or not isinstance(after, Data) or after.table is before.table:
        return
    gained = only(after.taints - before.taints, Influence)
    if gained and isinstance(source, Data):
        run.state.edit(source).table = source.table.tainted(gained)
    elif gained and isinstance(source, Items):
        run.state.edit(source).own |= gained
