"""Find what corresponds, on the training side, to a step or a table of the held-out side."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.recording import Observation
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import disjoint, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.edit.draft import Draft, patch, rewritten
from splitlint.fixes.edit.tree import callee, is_straight, name_of, names_in, root
from splitlint.fixes.model import Model
from splitlint.fixes.rows.column_changes import rewritings
from splitlint.fixes.withheld import present, require, shaped
from splitlint.guesses.names import role_of, words
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk


def shape(model: Model, node: n.Expr) -> str:
    """The text of an expression without its layout, and without the variables that hold data or an estimator."""
    hidden = (patch(name, "") for name in names_in(node) if model.value(name, Data) or model.value(name, Estimator))
    return "".join(rewritten(model.code, node, hidden).split()).replace('"', "'")


def stem(name: str) -> list[str]:
    """What is left of a name without the word for its side: `X_train` and `x_test` have the same stem."""
    return [word for word in words(name) if role_of(word) is None]


def name_of_statistic(model: Model, draft: Draft, statistic: n.Call, data: n.Expr, statement: n.Stmt) -> str:
    """`age_mean` for the mean of `table["Age"]`."""
    column = model.data(data).table.name
    prefix = column.lower() if isinstance(column, str) and column in model.code.text(data) else "train"
    return draft.names.fresh(f"{prefix}_{callee(statistic)}", (statement, model.code.text(statistic)))


def counterparts(model: Model, repair: ReuseTraining, call: n.Call) -> list[n.Call]:
    """The calls that learned from the training side for the same model, and are sure to have run. Latest first."""
    code, inputs = model.code, repair.training.inputs

    def has_run(other: n.Call) -> bool:
        statement = code.statement(other)
        is_earlier = statement is code.statement(call) or code.runs_before(statement, call.start)
        is_in_reach = code.function_at(other.start) is code.function_at(call.start)
        return other.end <= call.start and is_earlier and is_in_reach and is_straight(statement)

    learnings = (influence.learning for influence in pick(inputs.taints, Influence))
    nodes = {model.node_at(learning.site) for learning in learnings if within(inputs.rows, learning.rows)}
    return sorted((node for node in nodes if isinstance(node, n.Call) and has_run(node)), key=lambda node: -node.start)


def history(model: Model, seen: Observation) -> list[object]:
    """What has been computed on some values, apart from filling gaps. Equal ones have one unit."""
    data = shaped(seen.value, Data, "the value is data")
    return _history(model, data, data.table.name, seen.time)


def _history(model: Model, data: Data, name: Hashable, time: int) -> list[object]:
    """`name` is that of one column, or `None` for all."""
    table = data.table
    columns = table.every() if name is None else [table.get(name)]
    scalings = {found.how for column in columns for found in pick(column.taints, Influence)} & {"scale", "transform"}
    of_all_columns = sum(when < time for when in rewritings(model, data, name, fills=False))
    return [scalings, of_all_columns, *(step for column in columns for step in _steps(model, column.made))]


def _steps(model: Model, made: Site | None) -> Iterator[object]:
    """The expressions that made a column, latest first."""
    while made is not None:
        node = model.node_at(made)
        if node is None:
            yield made
            return
        if callee(node) != "fillna":
            yield shape(model, node)
        operands = (model.value(inner, Data) for inner in walk(node) if inner is not node)
        column = next((found.table.merged() for found in operands if found and found.table.is_single), None)
        made = column.made if column and column.made and column.made.end <= node.start else None


def learn_from_training_variable(model: Model, draft: Draft, repair: ReuseTraining, node: n.Expr) -> None:
    """Where the training side has no such step, read its variable in place of the held-out one."""
    table = present(root(node), "the step reads a variable")
    held, picked = model.data(table), model.data(node)
    column = picked.table.name
    require(node is table or isinstance(column, str), "the step reads a table or one named column")
    require(picked.state.alignment == held.state.alignment and model.container(table) != "unknown", "it reads all rows")

    def is_like_it(data: Data, time: int) -> bool:
        is_training = within(repair.training.inputs.rows, data.rows) and disjoint(data.rows, held.rows)
        has_column = data.table.has(column) is not False if column else data.table.layout is held.table.layout
        if not is_training or not has_column or data.table.is_single != held.table.is_single:
            return False
        is_untouched = _stored_unnamed(model, data) == _stored_unnamed(model, held)
        return is_untouched and _history(model, data, column, time) == history(model, model.seen(node))

    found = {
        seen.original: name
        for name, seen in model.variables(model.code.statement(node)).items()
        if stem(name) == stem(table.id) and model.type_of(seen) == model.container(table)
        if isinstance(seen.value, Data) and is_like_it(seen.value, seen.time)
    }
    require(len(found) == 1, "one table is the training side")
    draft.patches += (patch(inner, *found.values()) for inner in walk(node) if name_of(inner) == table.id)


def _stored_unnamed(model: Model, data: Data) -> set[object]:
    """What was stored under names that are not known, and so may have replaced any column."""
    unnamed = (column for key, column in data.table.columns.items() if not isinstance(key, str))
    return {step for column in unnamed for step in _steps(model, column.made)}
