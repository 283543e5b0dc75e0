"""Transform the held-out side with the training side's fit."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.lineage import ColumnPosition
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import ReuseTraining
from splitlint.domain.rows import disjoint, within
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.edit.draft import Draft
from splitlint.fixes.edit.tree import assigned, callee, calls, name_of, receiver, root
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.reuse.sides import counterparts, learn_from_training_variable, shape, stem
from splitlint.fixes.steps.clusters import predict_clusters
from splitlint.fixes.steps.learners import Fit, as_fit, named_owner
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

_APPLIED_AT_ONCE = r"\.transform\("


def reuse_fit(model: Model, draft: Draft, repair: ReuseTraining, fit: Fit) -> None:
    fits = [found for call in counterparts(model, repair, fit.call) if (found := as_fit(model, call))]
    clusters = predict_clusters(model, draft, fit.call, fit.data)
    if not clusters and _overwrites_training_fit(model, repair, fit):
        _only_apply(draft, fit)
        return
    if not clusters and not fits and fit.applied_by is None and not fit.labels and _shapes_training_too(repair):
        learn_from_training_variable(model, draft, repair, fit.data)
        return
    alike = [found for found in fits if _are_alike(model, found, fit) and _have_same_columns(model, repair, found, fit)]
    alike = alike if len(alike) == 1 else [found for found in alike if _have_one_stem(found, fit)]
    require(len(alike) == 1, "one step like it was fitted on the training side")
    trained = alike[0]
    owner, own = present(trained.owner, "the step has an object"), present(fit.owner, "the step has an object")
    _undo_refits(model, draft, trained, owner, fit)
    if clusters:
        require(model.seen(own).original is model.seen(owner).original, "one object clusters both sides")
        _replace_fit(draft, fit, clusters)
    elif model.seen(own).original is model.seen(owner).original:
        _only_apply(draft, fit)
    elif name_of(own) and name_of(own) == name_of(owner):
        _keep_first_object(model, draft, trained, own)
        _only_apply(draft, fit)
    else:
        successor = _name_of_fitted(model, draft, trained, owner, fit)
        _only_apply(draft, fit, successor)
        _retire(draft, fit, successor)


def _overwrites_training_fit(model: Model, repair: ReuseTraining, fit: Fit) -> bool:
    """`step.fit(train)` is followed by `step.fit(test)`, so that both sides are prepared with the second."""
    statement = model.code.statement(fit.call)
    block = model.code.positions[statement].block
    above = block[index - 1] if (index := block.index(statement)) else None
    first = as_fit(model, above.value) if isinstance(above, n.ExprStmt) else None
    if not first or callee(first.call) != callee(fit.call) or not name_of(fit.owner):
        return False
    is_training = within(repair.training.inputs.rows, model.data(first.data).rows)
    return is_training and name_of(first.owner) == name_of(fit.owner) and _shapes_training_too(repair)


def _shapes_training_too(repair: ReuseTraining) -> bool:
    learned = {found.learning for found in pick(repair.training.inputs.taints, Influence)}
    return all(influence.learning in learned for influence in repair.influences)


def _have_one_stem(one: Fit, other: Fit) -> bool:
    return stem(name_of(root(one.data))) == stem(name_of(root(other.data)))


def _are_alike(model: Model, trained: Fit, held: Fit) -> bool:
    """Whether two fits are of one class with the same settings, on data that is picked in the same way."""
    one, other = model.value(trained.owner, Estimator), model.value(held.owner, Estimator)
    is_same_step = one is not None and other is not None and one.site.text == other.site.text
    return is_same_step and shape(model, trained.data) == shape(model, held.data)


def _have_same_columns(model: Model, repair: ReuseTraining, trained: Fit, held: Fit) -> bool:
    """A training table that was loaded apart may still have its label, which later code then takes out."""
    one, other = model.data(trained.data).table, model.data(held.data).table
    if one.rest is None and other.rest is None:
        return _keys(one) == _keys(other)
    if (one.layout, one.span, one.dropped) == (other.layout, other.span, other.dropped):
        return True
    if repair.prediction is None:
        return False
    at_model = repair.training.inputs.table, repair.prediction.inputs.table
    return [(table.layout, table.span) for table in at_model] == [(table.layout, table.span) for table in (one, other)]


def _keys(table: Table) -> list[object]:
    return [key.number if isinstance(key, ColumnPosition) else key for key in table.columns]


def _undo_refits(model: Model, draft: Draft, trained: Fit, owner: n.Expr, fit: Fit) -> None:
    """The training fit is only still there if its refits on other held-out sets go too."""
    first, last = model.seen(trained.call).time, model.seen(fit.call).time
    for node, seen in model.uses_of(model.seen(owner).original):
        if first < seen.time < last and node is not fit.owner and model.code.follows(node, r"\.(fit|partial_fit|set_)"):
            own = (as_fit(model, call) for call in calls(model.code.statement(node)) if receiver(call) is node)
            refit = present(next(own, None), "the training side's fit is still in place")
            is_held_out = disjoint(model.data(refit.data).rows, model.data(trained.data).rows)
            is_like_it = _are_alike(model, trained, refit) and _have_one_stem(trained, refit)
            require(is_held_out and is_like_it, "the training side's fit is still in place")
            _only_apply(draft, refit)


def _only_apply(draft: Draft, fit: Fit, successor: str | None = None) -> None:
    """Take the fit out of a call, which then applies its own object or the `successor`."""
    code, statement = draft.code, draft.code.statement(fit.call)
    if fit.applied_by:
        draft.patches += fit.only_apply(successor)
    elif code.follows(fit.call, _APPLIED_AT_ONCE):
        draft.replace(fit.call, successor or code.text(present(fit.owner, "the step has an object")))
    else:
        is_alone = isinstance(statement, n.ExprStmt) and statement.value is fit.call
        is_stored = [(name_of(to), value) for to, value in assigned(statement)] == [(name_of(fit.owner), fit.call)]
        require(is_alone or is_stored, "the statement only fits")
        draft.remove(statement)


def _replace_fit(draft: Draft, fit: Fit, lines: list[str]) -> None:
    """Put lines in place of a statement that fits, if the fix has already replaced every use of what it assigns."""
    code, statement = draft.code, draft.code.statement(fit.call)
    names = {name_of(target) for target, _ in assigned(statement)} - {name_of(fit.owner)}
    readers = (reader.start for name in names for reader in code.readers(name, statement))
    require("" not in names and {found.start for found in draft.patches}.issuperset(readers), "the statement only fits")
    draft.replace_statement(statement, [lines[0] + draft.remark(statement)])


def _keep_first_object(model: Model, draft: Draft, trained: Fit, owner: n.Expr) -> None:
    """The variable was given a new object for the held-out side."""
    name = shaped(owner, n.Name, "the object has a variable")
    writers = [write.statement for write in model.code.changes(name, model.code.statement(trained.call).end - 1)]
    require(writers == [model.code.definition(name)] and len(assigned(writers[0])) == 1, "it is replaced once")
    require(not model.code.is_mentioned(name.id, writers[0].end, name.start), "nothing uses the new object first")
    draft.remove(writers[0])


def _name_of_fitted(model: Model, draft: Draft, trained: Fit, owner: n.Expr, user: Fit) -> str:
    """A variable that holds the training side's object at the other fit. One is made if there is none."""
    step, variables = model.seen(owner).original, model.variables(model.code.statement(user.call))
    if known := [name for name, seen in variables.items() if seen.original is step]:
        return name_of(owner) if name_of(owner) in known else known[0]
    require(isinstance(owner, n.Call), "the training side's object is still there")
    name, lines = named_owner(model, draft, trained)
    draft.insert_before(model.code.statement(trained.call), lines)
    draft.replace(owner, name)
    return name


def _retire(draft: Draft, fit: Fit, successor: str) -> None:
    """Remove the object that was made for the held-out side. Code that applies it gets the training side's."""
    code, statement = draft.code, draft.code.statement(fit.call)
    if isinstance(fit.owner, n.Call):
        return
    owner = shaped(fit.owner, n.Name, "every use of the object can be seen")
    creation = present(code.definition(owner), "every use of the object can be seen")
    readers = (found for since in (creation, statement) for found in code.readers(owner.id, since, fit.call))
    for reader in readers:
        user = code.statement(reader)
        is_applied = reader.start > statement.end and code.follows(reader, _APPLIED_AT_ONCE)
        is_intact = not code.is_mentioned(successor, statement.end, user.start)
        require(is_applied and is_intact and code.are_beside(user, statement), "the object is only applied")
        draft.replace(reader, successor)
    if len(assigned(creation)) == 1 and code.are_beside(creation, statement):
        draft.remove(creation)
