"""Give the held-out side what the training side learned, in place of a fit or a statistic of its own."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import disjoint, within
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.earlier import rewritings
from splitlint.fixes.edit.draft import Draft, Rewrite, patch, rewritten
from splitlint.fixes.edit.tree import assigned, callee, holds, literal, name_of, receiver, root, walk
from splitlint.fixes.learners import Fit, Statistic, as_fit, learner_of, named_owner
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import present, require
from splitlint.guesses.names import role_of, words
from splitlint.syntax import nodes as n


def reuse_training(model: Model, repair: ReuseTraining) -> Rewrite:
    draft = model.draft()
    for influence in repair.influences:
        model.calls = influence.learning.calls
        learner = learner_of(model, influence)
        rows = {seen.value.rows for seen in model.every(learner.inputs[0]) if isinstance(seen.value, Data)}
        require(all(disjoint(found, repair.training.inputs.rows) for found in rows), "the step only gets held-out rows")
        if isinstance(learner, Fit):
            _reuse_fit(model, draft, repair, learner)
        else:
            _reuse_statistic(model, draft, repair, learner)
    return draft.finish("Use what the training side learned")


def _shape(model: Model, node: n.Expr) -> str:
    """The text of an expression without its layout, and without the variables that hold data or an estimator."""
    names = (inner for inner in walk(node) if isinstance(inner, n.Name))
    hidden = (patch(name, "") for name in names if model.value(name, Data) or model.value(name, Estimator))
    return "".join(rewritten(model.code, node, hidden).split()).replace('"', "'")


def _stem(node: n.Expr) -> list[str]:
    """What is left of a variable's name without the word for its side."""
    return [word for word in words(name_of(root(node))) if role_of(word) is None]


def _counterparts(model: Model, repair: ReuseTraining, call: n.Call) -> list[n.Call]:
    """The calls that learned from the training side for the same model, and are sure to have run. Latest first."""
    code, inputs = model.code, repair.training.inputs
    learned = {
        found.learning.site for found in pick(inputs.taints, Influence) if within(inputs.rows, found.learning.rows)
    }
    calls = (model.node((site.start, site.end)) for site in learned if model.is_here(site))
    earlier = [
        found
        for found in calls
        if isinstance(found, n.Call)
        and found.end <= call.start
        and code.function_at(found.start) is code.function_at(call.start)
        if code.statement(found) is code.statement(call) or code.runs_before(code.statement(found), call.start)
        if not any(isinstance(node, n.Lambda | n.Comprehension | n.IfExp) for node in walk(code.statement(found)))
    ]
    return sorted(earlier, key=lambda found: -found.start)


def _reuse_fit(model: Model, draft: Draft, repair: ReuseTraining, fit: Fit) -> None:
    code, statement = model.code, model.code.statement(fit.call)
    fits = [found for call in _counterparts(model, repair, fit.call) if (found := as_fit(model, call))]
    alike = [found for found in fits if _are_alike(model, found, fit) and _have_same_columns(model, repair, found, fit)]
    if not fits and fit.applied_by is None and _shapes_training(repair):
        _take_training_side(model, draft, repair, fit.inputs)
        return
    alike = alike if len(alike) == 1 else [found for found in alike if _stem(found.data) == _stem(fit.data)]
    require(len(alike) == 1, "one step like it was fitted on the training side")
    trained = alike[0]
    step = model.seen(present(trained.owner, "the step has an object")).original
    for node, seen in model.uses_of(step):
        is_between = model.seen(trained.call).time < seen.time < model.seen(fit.call).time and node is not fit.owner
        if is_between and code.follows(node, r"\.(fit|partial_fit|set_params)"):
            _undo_refit(model, draft, repair, node, trained)
    if fit.owner and model.seen(fit.owner).original is step:
        _only_apply(draft, fit, statement)
        return
    name = _name_of_fitted(model, draft, trained, statement)
    if fit.applied_by:
        draft.patches += fit.only_apply(name)
    elif code.follows(fit.call, r"\.transform\("):
        draft.replace(fit.call, name)
    else:
        _remove_fit(draft, fit, statement)
    _retire(model, draft, fit, name)


def _are_alike(model: Model, trained: Fit, held: Fit) -> bool:
    """Whether two fits are of one class with the same settings, on data that is picked in the same way."""
    steps = [model.value(fit.owner, Estimator) for fit in (trained, held)]
    is_same_step = steps[0] and steps[1] and "".join(steps[0].site.text.split()) == "".join(steps[1].site.text.split())
    return bool(is_same_step) and _shape(model, trained.data) == _shape(model, held.data)


def _have_same_columns(model: Model, repair: ReuseTraining, trained: Fit, held: Fit) -> bool:
    """A training table that was loaded apart may still have its label, which later code then takes out."""
    one, other = model.data(trained.data).table, model.data(held.data).table
    if one.rest is None and other.rest is None:
        return list(one.columns) == list(other.columns)
    if (one.layout, one.span, one.dropped) == (other.layout, other.span, other.dropped):
        return True
    final = repair.training.inputs.table, repair.prediction.inputs.table if repair.prediction else None
    return all(
        end and (end.layout, end.span) == (table.layout, table.span)
        for end, table in zip(final, (one, other), strict=True)
    )


def _undo_refit(model: Model, draft: Draft, repair: ReuseTraining, owner: n.Expr, trained: Fit) -> None:
    """The training fit is only still there if the refits on other held-out sets go too."""
    statement = model.code.statement(owner)
    fits = (as_fit(model, node) for node in walk(statement) if isinstance(node, n.Call) and receiver(node) is owner)
    refit = present(next(fits, None), "the training side's fit is still in place")
    is_held_out = disjoint(model.data(refit.data).rows, model.data(trained.data).rows)
    is_like_it = _are_alike(model, trained, refit) and _stem(refit.data) == _stem(trained.data)
    require(is_held_out and is_like_it, "the training side's fit is still in place")
    _only_apply(draft, refit, statement)


def _only_apply(draft: Draft, fit: Fit, statement: n.Stmt) -> None:
    if fit.applied_by:
        draft.patches += fit.only_apply()
    elif draft.code.follows(fit.call, r"\.transform\("):
        draft.replace(fit.call, draft.code.text(present(fit.owner, "the step has an object")))
    else:
        _remove_fit(draft, fit, statement)


def _remove_fit(draft: Draft, fit: Fit, statement: n.Stmt) -> None:
    is_alone = isinstance(statement, n.ExprStmt) and statement.value is fit.call
    is_stored = [(name_of(to), value) for to, value in assigned(statement)] == [(name_of(fit.owner), fit.call)]
    require((is_alone or is_stored) and len(draft.code.positions[statement].block) > 2, "the statement only fits")
    draft.remove(statement)


def _retire(model: Model, draft: Draft, fit: Fit, successor: str) -> None:
    """Remove the object that was made for the held-out side. Code that applies it gets the training side's."""
    code, statement = model.code, model.code.statement(fit.call)
    if isinstance(fit.owner, n.Call):
        return
    name = name_of(fit.owner)
    creation = present(code.definition(fit.owner) if isinstance(fit.owner, n.Name) else None, "the object is in sight")
    for reader in dict.fromkeys([*code.readers(name, creation), *code.readers(name, statement)]):
        if not holds(fit.call, reader.start):
            is_applied = reader.start > statement.end and code.follows(reader, r"\.transform\(")
            is_intact = not code.is_mentioned(successor, statement.end, code.statement(reader).start)
            require(
                is_applied and is_intact and code.are_beside(code.statement(reader), statement), "it is only applied"
            )
            draft.replace(reader, successor)
    if len(assigned(creation)) == 1 and code.are_beside(creation, statement):
        draft.remove(creation)


def _name_of_fitted(model: Model, draft: Draft, fit: Fit, user: n.Stmt) -> str:
    """A variable that holds the object of a fit at a later statement. One is made if there is none."""
    step = model.seen(present(fit.owner, "the step has an object")).original
    if known := [name for name, seen in model.variables(user).items() if seen.original is step]:
        return name_of(fit.owner) if name_of(fit.owner) in known else known[0]
    require(isinstance(fit.owner, n.Call), "the training side's object is still there")
    name, lines = named_owner(model, draft, fit)
    draft.insert_before(model.code.statement(fit.call), lines)
    draft.replace(present(fit.owner, "the step has an object"), name)
    return name


def _reuse_statistic(model: Model, draft: Draft, repair: ReuseTraining, statistic: Statistic) -> None:
    call, (data, *others) = statistic
    require(not others, "the statistic is of one value")
    shape, history = _shape(model, call), _history(model, data)
    for other in _counterparts(model, repair, call):
        if _shape(model, other) == shape and _reads_same_variables(model, other, call):
            own = present(model.node((other.start + data.start - call.start, other.end - call.end + data.end)), "alike")
            require(_history(model, own) == history, "the column is in the same state on both sides")
            require(model.data(data).table.is_single or _is_same_table(model, own, data), "both have the same columns")
            draft.replace(call, _remembered(model, draft, other, own, call))
            return
    _take_training_side(model, draft, repair, [data])


def _shapes_training(repair: ReuseTraining) -> bool:
    """Whether what was learned from the held-out side is applied to the training side as well."""
    learned = {found.learning for found in pick(repair.training.inputs.taints, Influence)}
    return all(influence.learning in learned for influence in repair.influences)


def _take_training_side(model: Model, draft: Draft, repair: ReuseTraining, inputs: list[n.Expr]) -> None:
    """Where the training side has no such step, learn from its variable in place of the held-out one."""
    require(len(inputs) == 1, "the step reads one value")
    table = present(root(inputs[0]), "the step reads a variable")
    train = _training_variable(model, repair, table, inputs[0])
    draft.patches += (patch(node, train) for node in walk(inputs[0]) if name_of(node) == table.id)


def _reads_same_variables(model: Model, earlier: n.Call, later: n.Call) -> bool:
    names = (node for node in walk(later) if isinstance(node, n.Name) and not model.value(node, Data))
    return not any(model.code.changes(name, earlier.start) for name in names)


def _is_same_table(model: Model, one: n.Expr, other: n.Expr) -> bool:
    """Whether two tables have the same columns, or are only filled by name."""
    tables = model.data(one).table, model.data(other).table
    is_filled = any(callee(node) == "fillna" and holds(node, other.start) for node in walk(model.code.statement(other)))
    return is_filled or tables[0].layout is tables[1].layout


def _history(model: Model, node: n.Expr) -> list[object]:
    """What was computed on the values of an expression so far, apart from filling gaps."""
    data, time = model.data(node), model.seen(node).time
    return _steps_to(model, data, data.table.name if data.table.is_single else None, time)


def _steps_to(model: Model, data: Data, column: object, time: int) -> list[object]:
    steps: list[object] = [sum(when < time for when in rewritings(model, data, column, fills=False))]
    columns = [data.table.get(column)] if column is not None else data.table.every()
    pending = [found.made for found in columns if found.made]
    while pending:
        site = pending.pop()
        made = model.node((site.start, site.end)) if model.is_here(site) else None
        if made is None or callee(made) != "fillna":
            steps.append(_shape(model, made) if made else site)
        first = (
            next((inner for inner in walk(made) if inner is not made and _is_column(model, inner)), None)
            if made
            else None
        )
        before = model.data(first).table.merged().made if first else None
        pending += [before] if first and before and before.end <= first.start else []
    return steps


def _is_column(model: Model, node: n.Node) -> bool:
    data = model.value(node, Data) if isinstance(node, n.Subscript | n.Attribute | n.Name) else None
    return data is not None and data.table.is_single


def _remembered(model: Model, draft: Draft, statistic: n.Call, data: n.Expr, user: n.Call) -> str:
    """A variable with the value that a statistic has in its own statement."""
    code, statement = model.code, model.code.statement(statistic)
    for target, value in assigned(statement):
        if value is statistic and isinstance(target, n.Name):
            there = n.Name(user.start, user.start, target.id)
            if code.definition(there) is statement and not any(
                to.start != user.start and name_of(to) == target.id for to, _ in assigned(code.statement(user))
            ):
                return target.id
    require(statement is not code.statement(user) and model.is_repeatable(data), "the statistic can be taken first")
    column = (
        data.attr if isinstance(data, n.Attribute) else literal(data.index) if isinstance(data, n.Subscript) else None
    )
    stem = column.lower() if isinstance(column, str) and column != "values" else "train"
    name = draft.names.fresh(f"{stem}_{callee(statistic)}", (statement, code.text(statistic)))
    draft.insert_before(statement, [f"{name} = {code.text(statistic)}"])
    draft.patches += (
        patch(node, name)
        for node in walk(statement)
        if code.text(node) == code.text(statistic) and isinstance(node, n.Call)
    )
    return name


def _training_variable(model: Model, repair: ReuseTraining, table: n.Name, node: n.Expr) -> str:
    """The variable with the training side of a held-out table, if the column is in the same state in both."""
    held, picked, trained = model.data(table), model.data(node), repair.training.inputs.rows
    column = picked.table.name if picked.table.is_single else None
    require(node is table or isinstance(column, str), "the statistic is of a table or of one named column")
    require(picked.state.alignment == held.state.alignment and model.container(table) != "unknown", "it is of all rows")
    found = []
    for name, seen in model.variables(model.code.statement(node)).items():
        data = seen.value
        if (
            isinstance(data, Data)
            and model.type_of(seen) == model.container(table)
            and data.table.is_single == held.table.is_single
        ):
            has_column = data.table.has(column) is not False if column else data.table.layout is held.table.layout
            is_training = within(trained, data.rows) and disjoint(data.rows, held.rows)
            if has_column and is_training and _steps_to(model, data, column, seen.time) == _history(model, node):
                found += [name] if _stem(n.Name(0, 0, name)) == _stem(table) else []
    require(len(found) == 1, "one table is the training side")
    return found[0]
