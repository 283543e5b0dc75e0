"""Leave a step where it is, and let it learn from the training rows only.

Every variable keeps its rows, index, columns and type, so this is safe whatever reads them later.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from splitlint.domain.data import Data
from splitlint.domain.recording import ContainerType
from splitlint.domain.repairs import LearnFromTraining
from splitlint.domain.rows import overlaps, within
from splitlint.domain.site import Site
from splitlint.domain.values import Items
from splitlint.fixes.edit.draft import Draft, Rewrite, atom, patch
from splitlint.fixes.edit.parameters import add_parameter
from splitlint.fixes.edit.tree import argument, callee, calls, holds, is_straight, name_of, names_in, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.by_group import learn_per_group
from splitlint.fixes.rewrites.one_step import Narrower, take_apart
from splitlint.fixes.rows.earlier import TrainingRows, size_at
from splitlint.fixes.rows.selections import Selection, path_from, revisions
from splitlint.fixes.rows.splits import training_side
from splitlint.fixes.rows.training_rows import COMMENT, positions_in_whole, repeated_split, spell
from splitlint.fixes.steps.clusters import predict_clusters
from splitlint.fixes.steps.learners import Fit, Statistic, clip, creation_of, learner_of, name_for
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

Method = Callable[[Model, Draft, list[Selection], list[n.Expr]], list[str]]
"""Gives code for the training rows of values, along a path of selections."""


def narrow_in_place(model: Model, repair: LearnFromTraining) -> Rewrite:
    """Take the training rows from the step's data by a subscript, or use the training side that exists already."""
    return _narrow(model, repair, _by_side_or_subscript)


def narrow_by_splitting_again(model: Model, repair: LearnFromTraining) -> Rewrite:
    """Split the very values that are learned from, which works whatever their type."""
    return _narrow(model, repair, _by_splitting_again)


def _narrow(model: Model, repair: LearnFromTraining, method: Method) -> Rewrite:
    draft = model.draft()

    def narrowed(inputs: list[n.Expr]) -> list[str]:
        if path := path_from(model, _rows_of(model, inputs[0]), repair):
            return method(model, draft, path, inputs)
        require(len(inputs) == 1 and method is not _by_splitting_again, "the step has the rows that are split")
        return [_training_part(model, draft, repair, inputs[0])]

    learn_from(model, draft, repair, narrowed, lambda node: _aligned_parts(model, node, repair))
    return draft.finish("Learn from the training rows only")


def learn_from(
    model: Model, draft: Draft, repair: LearnFromTraining, narrow: Narrower, parts: Callable[[n.Expr], list[n.Expr]]
) -> None:
    """Give the steps of a repair some rows to learn from. `parts` says what to narrow in the data of a statistic."""
    for influence in repair.influences:
        model.calls = influence.learning.calls
        call = model.call_at(influence.learning.site)
        if influence.learning.keys:
            learn_per_group(model, draft, influence.learning, narrow)
        elif take_apart(model, draft, call, narrow):
            continue
        elif isinstance(learner := learner_of(model, influence), Statistic):
            for part in (part for node in learner.inputs for part in parts(node)):
                draft.replace(part, *narrow([part]))
        else:
            fit_on(model, draft, learner, narrow)


def _rows_of(model: Model, node: n.Expr) -> Data:
    """A plain list, such as one of texts, has the rows of what a transformer makes of it."""
    if data := model.value(node, Data):
        return data
    uses = [use for use, _ in model.uses_of(model.seen(node).original)]
    applied = (call for call in model.calls_to("fit_transform", "transform") if argument(call, 0) in uses)
    call = present(next(applied, None), "the step's input is data")
    require(not model.code.changes_to(call.args[0], node.start, call), "the list stays as it is")
    return model.data(call)


def fit_on(model: Model, draft: Draft, fit: Fit, narrow: Narrower, *, own_line: bool = True) -> None:
    """Fit on some rows. A call that also transforms becomes two, and still transforms them all."""
    narrowed = narrow(fit.inputs)
    if fit.applied_by is None:
        clip(model, draft, fit)
        draft.patches += map(patch, fit.inputs, narrowed)
        if clusters := predict_clusters(model, draft, fit.call, fit.data):
            require(own_line, "the fit stays where its labels are read")
            draft.insert_after(model.code.statement(fit.call), clusters)
        return
    require(all(model.is_repeatable(node, "transform") for node in fit.inputs), "the data can be written twice")
    fitted = f"{creation_of(model, draft, fit)}.fit({', '.join(narrowed)})"
    statement = model.code.statement(fit.call)
    if not own_line or not isinstance(statement, n.Assign | n.Return) or not is_straight(statement):
        draft.patches += fit.only_apply(fitted)
    elif sum(name.id == name_of(fit.owner) for name in names_in(statement)) == 1:
        draft.insert_before(statement, [fitted])
        draft.patches += fit.only_apply()
    elif isinstance(fit.owner, n.Call | None):
        name = draft.names.fresh(name_for(model, fit), fit.call)
        draft.insert_before(statement, [f"{name} = {fitted}"])
        draft.patches += fit.only_apply(name)
    else:
        draft.patches += fit.only_apply(fitted)


def _aligned_parts(model: Model, node: n.Expr, repair: LearnFromTraining) -> list[n.Expr]:
    """What to narrow in the data of a statistic. In `table["a"].dropna()`, only `table["a"]` has all the rows."""
    if path_from(model, model.data(node), repair) or _joined(model, node):
        return [node]
    if callee(node) == "dropna":
        return _aligned_parts(model, present(receiver(node), "a table drops its gaps"), repair)
    require(isinstance(node, n.Subscript | n.Attribute), "the step has the rows that are split")
    whole = node.value if isinstance(node, n.Subscript | n.Attribute) else node
    index = node.index if isinstance(node, n.Subscript) else None
    if isinstance(whole, n.Attribute) and whole.attr == "loc":
        whole, index = whole.value, index.items[0] if isinstance(index, n.Sequence) else index
    if index and (mask := model.value(index, Data)) and mask.sides:
        return [part for operand in (whole, index) for part in _aligned_parts(model, operand, repair)]
    require(model.alignment(whole) == model.alignment(node), "the step has the rows that are split")
    return _aligned_parts(model, whole, repair)


def _joined(model: Model, node: n.Expr) -> list[n.Expr]:
    """The parts of `concat([train, test])` or `list(train) + list(test)`, if the value is just that."""
    made = model.code.value(node)
    if callee(made) == "reset_index" and "drop" in model.code.text(made):
        made = receiver(made) or made
    if isinstance(made, n.BinOp):
        sides = [made.left, made.right]
        return sides if made.op == "+" and all(callee(side) in ("list", "tolist") for side in sides) else []
    listed = made.args[0] if isinstance(made, n.Call) and made.args and model.callee(made).role == "stacks" else None
    is_stacked = isinstance(listed, n.Sequence) and model.value(listed, Items) and model.data(made).state.stacked
    return listed.items if is_stacked and isinstance(listed, n.Sequence) else []


def _by_side_or_subscript(model: Model, draft: Draft, path: list[Selection], inputs: list[n.Expr]) -> list[str]:
    if split := _only_split(path):
        with suppress(Withheld):
            return [training_side(model, split, node, model.code.statement(node)) for node in inputs]
    return _by_subscript(model, draft, path, inputs)


def _only_split(path: list[Selection]) -> n.Call | None:
    return path[0].node if [found.kind for found in path] == ["split"] and isinstance(path[0].node, n.Call) else None


def _training_part(model: Model, draft: Draft, repair: LearnFromTraining, node: n.Expr) -> str:
    """The step reads training data that was joined with other data just for it."""
    parts = [part for part in _joined(model, node) if within(repair.trained, model.data(part).rows)]
    require(len(parts) == 1, "the step has the rows that are split")
    step = model.code.statement(node)
    is_whole = not overlaps(model.data(parts[0]).rows, repair.held)
    if is_whole and not model.is_unchanged(parts[0], step) and parts[0] is _joined(model, node)[0]:
        size = size_at(model, model.alignment(parts[0]), step, parts[0])
        return model.taken(node, atom(model.code, node), f": {size}")
    require(model.is_unchanged(parts[0], step), "the part is as it was joined")
    if is_whole:
        return atom(model.code, parts[0])
    require(model.code.statement(parts[0]) is step or isinstance(parts[0], n.Name), "the part is in reach")
    path = path_from(model, model.data(parts[0]), repair)
    require(path, "the part has the rows that are split")
    rows = spell(model, draft, path, parts[0], step)
    return atom(model.code, parts[0]) + rows.suffix(model.container(parts[0]))


def _by_subscript(model: Model, draft: Draft, path: list[Selection], inputs: list[n.Expr]) -> list[str]:
    code, data = model.code, inputs[0]
    helper = code.function_at(data.start)
    if helper and not holds(helper, path[-1].node.start) and not _may_run_apart(model, helper, path):
        users = present(code.calls_of(helper), "every call of the function can be seen")
        first, splitter = users[0], code.function_at(path[-1].node.start)
        is_beside_split = all(code.function_at(call.start) is splitter for call in users)
        require(is_beside_split or (len(users) == 1 and code.runs_once(first)), "each call has the split")
        callers = {seen.calls[-1].end for seen in model.every(data) if seen.calls}
        require(callers >= {call.end for call in users}, "the analysis reached every call")
        _require_same_rows(model, data, model.calls[:-1])
        name = positions_in_whole(model, draft, path, data, code.statement(first))
        add_parameter(draft, helper, name, dict.fromkeys(users, name))
        rows = TrainingRows(f".iloc[{name}]", f"[{name}]", needs_type=True)
    else:
        inline = (found for found in walk(code.statement(data)) if isinstance(found, n.Comprehension))
        loops = [*code.loops_at(data.start), *(found for found in inline if holds(found, data.start))]
        if not all(holds(loop, path[-1].node.start) for loop in loops):
            _require_same_rows(model, data, model.calls)
        rows = spell(model, draft, path, data, code.statement(data))
    return [atom(code, node) + rows.suffix(_container(model, node)) for node in inputs]


def _require_same_rows(model: Model, data: n.Expr, calls: tuple[Site, ...]) -> None:
    """Positions fit only the rows that they were drawn for, so a step must get those each time within some calls."""
    runs = (seen.value for seen in model.every(data) if seen.calls[: len(calls)] == calls)
    alignments = {value.state.alignment if isinstance(value, Data) else None for value in runs}
    require(len(alignments) == 1, "the step gets the same rows each time")


def _may_run_apart(model: Model, helper: n.FunctionDef, path: list[Selection]) -> bool:
    """Whether the function itself calls the one that splits, so that all its callers get that split."""
    splits = (split for split in model.trace.splits if split.at.site.end == path[-1].node.end)
    return any(holds(helper, site.start) for split in splits for site in split.at.calls if model.is_here(site))


def _container(model: Model, node: n.Expr) -> ContainerType:
    """A function that `table.apply` calls for each column gets a series."""
    for call in calls(model.code.statement(node)):
        function = call.args[0] if callee(call) == "apply" and call.args else None
        if isinstance(function, n.Lambda) and holds(function, node.start) and name_of(node) == function.params[0].name:
            return model.container(present(receiver(call), "a table applies the function"))
    return model.container(node)


def _by_splitting_again(model: Model, draft: Draft, path: list[Selection], inputs: list[n.Expr]) -> list[str]:
    code, split = model.code, present(_only_split(path), "one split follows")
    statement = code.statement(inputs[0])
    require(split not in revisions(model) or revisions(model)[split].order is None, "the split takes the rows in turn")
    require(code.function_at(statement.start) in (None, code.function_at(split.start)), "every call has this split")
    require(all(holds(loop, split.start) for loop in code.loops_at(statement.start)), "each pass has the same rows")
    require(is_straight(statement) and all(map(model.is_repeatable, inputs)), "the data can be written above the step")
    texts = tuple(map(code.text, inputs))
    stems = (name_of(node) or usual for node, usual in zip(inputs, "Xy", strict=False))
    names = [draft.names.fresh(f"{stem}_fit", (statement, texts)) for stem in stems]
    call = repeated_split(model, draft, split, list(texts), statement)
    draft.insert_above(statement, [COMMENT, f"{', '.join(names)} = {call}{'[0]' if len(names) == 1 else '[::2]'}"])
    return names
