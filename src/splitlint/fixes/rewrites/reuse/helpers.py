"""A function prepares each side in turn, and learns from whichever it is given."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import External
from splitlint.domain.recording import Observation
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import disjoint, within
from splitlint.fixes.earlier import is_intact
from splitlint.fixes.edit.draft import Draft, patch, rewritten
from splitlint.fixes.edit.parameters import add_parameter
from splitlint.fixes.edit.tree import arguments, assigned, is_straight, literal, name_of, names_in, root
from splitlint.fixes.learners import Fit, Statistic, name_for
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rewrites.reuse.sides import history, name_of_statistic
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n


def learn_in_first_call(model: Model, draft: Draft, repair: ReuseTraining, learner: Fit | Statistic) -> None:
    """The first call must be that for the training side. What it learns then serves them all."""
    code = model.code
    helper = present(code.function_at(learner.call.start), "the step only gets held-out rows")
    calls = present(code.calls_of(helper), "every call of the function can be seen")
    runs = model.every(learner.inputs[0])
    require(len(runs) == len(calls) > 1 and not code.loops_at(learner.call.start), "the step runs once in each call")
    first = code.statement(calls[0])
    is_in_order = all(code.statement(call) is first or code.runs_before(first, call.start) for call in calls)
    is_in_reach = len({code.function_at(call.start) for call in calls}) == 1
    require(is_in_order and is_in_reach and all(map(code.runs_once, calls)), "the calls run one after another")
    trained, *held = (shaped(seen.value, Data, "the step's input is data") for seen in runs)
    is_training = within(repair.training.inputs.rows, trained.rows)
    require(is_training and all(disjoint(data.rows, trained.rows) for data in held), "the training side comes first")
    require(all(history(model, seen) == history(model, runs[0]) for seen in runs), "all sides are in one state")
    require(all(_has_same_columns(trained, data) for data in held), "all sides have the same columns")
    model.calls = runs[0].calls
    if isinstance(learner, Fit):
        _fit_in_first_call(model, draft, learner, helper, calls)
    else:
        _pass_statistic(model, draft, learner, helper, calls)


def _has_same_columns(one: Data, other: Data) -> bool:
    """Columns that an encoding adds may differ between the sides."""
    first, second = one.table, other.table
    is_alike = list(first.columns) == list(second.columns) and not any(column.one_hot for column in first.every())
    is_listed = first.rest is None and second.rest is None
    return is_alike and (
        is_listed or (first.layout, first.span, first.dropped) == (second.layout, second.span, second.dropped)
    )


def _pass_statistic(
    model: Model, draft: Draft, statistic: Statistic, helper: n.FunctionDef, calls: list[n.Call]
) -> None:
    """Take the statistic of the training side above the calls, and hand it to each."""
    code, call, data = model.code, statistic.call, statistic.inputs[0]
    table = present(root(data), "the statistic reads a variable")
    others = (name for name in names_in(call) if name.id != table.id and not model.value(name, External))
    require(not any(others) and model.is_repeatable(data), "the statistic reads only the function's table")
    given = (node for node in arguments(calls[0]) if isinstance(node, n.Name) and model.value(node, Data))
    source = next((node for node in given if _is_as_given(model, model.seen(node), table, data)), None)
    first, name = code.statement(calls[0]), name_of_statistic(model, draft, call, data, code.statement(call))
    require(source and is_straight(first), "the function takes the statistic of what it is given")
    own = (patch(node, name_of(source)) for node in names_in(call) if node.id == table.id)
    draft.insert_above(first, [f"{name} = {rewritten(code, call, own)}"])
    draft.replace(call, name)
    add_parameter(draft, helper, name, dict.fromkeys(calls, name))


def _is_as_given(model: Model, given: Observation, table: n.Name, data: n.Expr) -> bool:
    """Whether the function has not yet changed the rows of its table, or the column that the statistic is of."""
    inside, column = model.seen(table), model.data(data).table.name
    if not isinstance(given.value, Data) or given.value.state.alignment != model.alignment(table):
        return False
    reads_one_column = isinstance(column, str) and sum(name.id == table.id for name in names_in(data)) == 1
    return is_intact(model, given, inside, str(column)) if reads_one_column else is_same(given, inside)


def _fit_in_first_call(model: Model, draft: Draft, fit: Fit, helper: n.FunctionDef, calls: list[n.Call]) -> None:
    """A flag tells the function whether to fit. An object that it makes itself moves above it."""
    code, statement = model.code, model.code.statement(fit.call)
    is_whole_value = fit.call is getattr(statement, "value", None) and isinstance(statement, n.Assign | n.Return)
    require(is_whole_value and fit.applied_by and "\n" not in code.text(fit.call), "a statement fits and applies")
    made = shaped(code.value(present(fit.owner, "the step has an object")), n.Call, "the object is made once")
    owner = name_of(fit.owner)
    require(len(code.mentions(owner)) == (2 if owner else 0) and owner not in code.outside, "only the step uses it")
    if code.function_at(made.start) is helper:
        is_plain = all(literal(value) is not ... for value in arguments(made)) and code.positions[helper].parent is None
        require(is_plain and not code.changes_to(made.func, helper.start, helper), "the object can be made first")
        imports = (write.statement for name in names_in(made.func) for write in code.writes(name.id, made.start))
        require(all(code.runs_before(found, helper.start) for found in imports), "the object can be made first")
        if owner:
            require(len(assigned(code.statement(made))) == 1, "the object is made once")
            draft.remove(code.statement(made))
        owner = owner or draft.names.fresh(name_for(model, fit), fit.call)
        draft.insert_above(helper, [f"{owner} = {code.text(made)}", "", ""])
    flag = draft.names.fresh("is_training", helper)
    fitted = rewritten(code, fit.call, [patch(present(fit.owner, "the step has an object"), owner)])
    draft.replace(fit.call, f"{fitted} if {flag} else {rewritten(code, fit.call, fit.only_apply(owner))}")
    add_parameter(draft, helper, flag, {call: str(call is calls[0]) for call in calls})
