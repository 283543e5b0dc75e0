"""Train on, or split again, the training side of an earlier split instead of all the rows."""

from __future__ import annotations

import re
from collections.abc import Iterator

from splitlint.domain.data import Data
from splitlint.domain.events import Training
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import TakeTrainingSide
from splitlint.fixes.edit.draft import Draft, Rewrite
from splitlint.fixes.edit.tree import arguments, assigned, is_plain, literal, name_of, names_in, receiver
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rows.splits import has_shares_for_sizes, parts_of, training_side
from splitlint.fixes.steps.hazards import require_no_result_per_row
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

_DISCARDED = "_"
_OF_FITTED_ROWS = re.compile(r"fittedvalues|\.resid|influence|outlier_test|predict(ion)?\(\)|graphics")


def take_training_side(model: Model, repair: TakeTrainingSide) -> Rewrite:
    model.calls = repair.user.at.calls
    draft, call, split = model.draft(), model.call_at(repair.user.at.site), model.call_at(repair.split.at.site)
    parts, step = parts_of(model, split), model.code.statement(call)
    if isinstance(repair.user, Training):
        call = _given_the_data(model, call)
    elif repair.user.folds:
        for node in _indexed_by_folds(model, call):
            draft.replace(node, training_side(model, split, node, step))
    else:
        names = {name for part in parts_of(model, call) for name in part[1:]}
        require(not names & {part.test for part in parts}, "the splits hold out two different sets")
        require(has_shares_for_sizes(model, call), "the sizes are shares")
    for node in arguments(call):
        if model.value(node, Data):
            draft.replace(node, _kept_side(model, draft, split, node) or training_side(model, split, node, step))
        else:
            is_setting = model.constant(node) is not ... or (_is_listed(model, node) and node not in call.args)
            require(is_setting, "no other argument has a value for each row")
    return draft.finish(f"Use the training side instead of `{name_of(parts[0].whole) or 'all rows'}`")


def _given_the_data(model: Model, fit: n.Call) -> n.Call:
    """The fit, or else the call that makes a model which takes its data at once, as those of statsmodels do."""
    owner = present(receiver(fit), "a model is fitted")
    require(model.callee(fit).role == "fit" and is_plain(fit), "a model is fitted")
    require_no_result_per_row(model, owner)
    if any(model.value(node, Data) for node in arguments(fit)):
        return fit
    made = model.call_at(present(model.value(owner, Estimator), "the model is known").site)
    require(is_plain(made) and not arguments(fit), "every argument can be seen")
    texts = [model.code.original, *(f".{word}" for word in model.code.outside)]
    require(not any(map(_OF_FITTED_ROWS.search, texts)), "no code reads a result for each fitted row")
    return made


def _indexed_by_folds(model: Model, folds: n.Call) -> Iterator[n.Expr]:
    """What a loop picks rows from by the positions of its folds. They may have no other use."""
    code, loop = model.code, shaped(model.code.statement(folds), n.For, "a loop runs over the folds")
    require(loop.iter is folds, "a loop runs over the folds")
    subscripts = (node for node in walk(loop) if isinstance(node, n.Subscript))
    picks = {node.index.start: node.value for node in subscripts if name_of(node.index)}
    names = {name.id for name in names_in(loop.target)}
    readers = (found for name in names for found in code.readers(name, loop))
    require(all(found.start < loop.end for found in readers), "only the loop reads the positions")
    for reader in (found for statement in loop.body for found in names_in(statement) if found.id in names):
        picked = present(picks.get(reader.start), "the positions only pick rows")
        table = picked.value if isinstance(picked, n.Attribute) and picked.attr == "iloc" else picked
        require(table is not picked or model.container(table) == "array", "rows are picked by position")
        yield table


def _is_listed(model: Model, node: n.Expr) -> bool:
    """Whether a value is a list that is written out, such as one of column names."""
    made = model.code.value(node)
    return isinstance(made, n.Sequence) and all(literal(item) is not ... or made is node for item in made.items)


def _kept_side(model: Model, draft: Draft, split: n.Call, node: n.Expr) -> str | None:
    """A name for the training side of a value, where the split has thrown it away."""
    code, statement = model.code, model.code.statement(split)
    targets = shaped(assigned(statement)[0][0], n.Sequence, "each side has a variable").items[::2]
    for whole, target in zip(split.args, targets, strict=True):
        if name_of(target) == _DISCARDED and is_same(model.seen(whole), model.seen(node)):
            is_in_reach = code.beside(statement, node.start) and code.runs_before(statement, node.start)
            require(is_in_reach and model.is_unchanged(node, statement), "the split comes first")
            require(not code.readers(_DISCARDED, statement), "no code reads what is thrown away")
            name = draft.names.fresh(f"{name_of(whole) or 'X'}_train", target)
            draft.replace(target, name)
            return name
    return None
