"""Fill or scale the held-out side with the training side's statistic."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.repairs import ReuseTraining
from splitlint.fixes.edit.draft import Draft, patch
from splitlint.fixes.edit.tree import argument, assigned, callee, calls, holds, name_of, named, names_in, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.reuse.sides import (
    counterparts,
    history,
    learn_from_training_variable,
    name_of_statistic,
    shape,
)
from splitlint.fixes.steps.learners import Statistic
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n


def reuse_statistic(model: Model, draft: Draft, repair: ReuseTraining, statistic: Statistic) -> None:
    call, (data, *others) = statistic
    require(not others, "the statistic is of one value")
    alike = [other for other in counterparts(model, repair, call) if _is_same_statistic(model, other, call)]
    if not alike:
        learn_from_training_variable(model, draft, repair, data)
        return
    pairs = ((other, receiver(other) if data is receiver(call) else argument(other, 0)) for other in alike)
    state = history(model, model.seen(data))
    same = ((other, own) for other, own in pairs if own and history(model, model.seen(own)) == state)
    trained, own = present(next(same, None), "both sides are in one state")
    require(model.data(data).table.is_single or _fit_each_other(model, own, data), "both have the same columns")
    draft.replace(call, _variable_with(model, trained, call) or _remembered(model, draft, trained, own, call))


def _is_same_statistic(model: Model, earlier: n.Call, later: n.Call) -> bool:
    """Whether two calls differ only in their table. Any other variable, such as a column's name, must be unchanged."""
    names = (node for node in names_in(later) if not model.value(node, Data))
    is_alike = shape(model, earlier) == shape(model, later)
    return is_alike and not any(model.code.changes(name, earlier.start) for name in names)


def _fit_each_other(model: Model, trained: n.Expr, held: n.Expr) -> bool:
    """Whether two tables have the same columns, or the statistic only fills those that it names."""
    is_fill = any(callee(call) == "fillna" and holds(call, held.start) for call in calls(model.code.statement(held)))
    return is_fill or model.data(trained).table.layout is model.data(held).table.layout


def _variable_with(model: Model, statistic: n.Call, user: n.Call) -> str | None:
    """The variable that was given a statistic, if it still has it."""
    code, statement = model.code, model.code.statement(statistic)
    overwritten = {name_of(target) for target, _ in assigned(code.statement(user))}
    names = (name_of(target) for target, value in assigned(statement) if value is statistic)
    kept = (name for name in names if name and name not in overwritten)
    return next((name for name in kept if code.definition(named(name, user)) is statement), None)


def _remembered(model: Model, draft: Draft, statistic: n.Call, data: n.Expr, user: n.Call) -> str:
    """A new variable with the value that a statistic has before its statement changes the data."""
    code, statement, text = model.code, model.code.statement(statistic), model.code.text(statistic)
    require(statement is not code.statement(user) and model.is_repeatable(data), "the statistic can be taken first")
    name = name_of_statistic(model, draft, statistic, data, statement)
    summaries = [call for call in calls(statement) if model.callee(call).role == "aggregates"]
    if summaries == [statistic] and "\n" not in code.text(statement):
        draft.extract(statistic, name)
    else:
        draft.insert_before(statement, [f"{name} = {text}"])
        draft.patches += (patch(call, name) for call in calls(statement) if code.text(call) == text)
    return name
