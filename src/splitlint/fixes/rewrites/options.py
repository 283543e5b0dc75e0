"""Change how a split or a cross-validation picks its rows: in order of time, by group, with a seed, or by class."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.events import Split
from splitlint.domain.models import Estimator
from splitlint.domain.objects import View
from splitlint.domain.repairs import ChangeSplit
from splitlint.domain.rows import disjoint
from splitlint.fixes.edit.draft import Draft, Rewrite, keyword_patch
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, callee, is_plain, is_straight, name_of, receiver
from splitlint.fixes.folds import Validation, as_validation, validations
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.by_date import DateOrder
from splitlint.fixes.selections import Revision, revisions
from splitlint.fixes.splits import MODEL_SELECTION, is_split, parts_of, twins_of
from splitlint.fixes.training_rows import add_seed
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

_DEFAULT_FOLDS = "5"
_PLAIN_FOLDS = ("model_selection.KFold", "model_selection.StratifiedKFold")
_IN_ORDER = {"shuffle": "False", "stratify": None, "random_state": None}


def change_split(model: Model, repair: ChangeSplit) -> Rewrite:
    model.calls = repair.split.at.calls
    draft, call = model.draft(), model.call_at(repair.split.at.site)
    if repair.wanted == "seed":
        require(is_split(model, call), "the split takes a seed")
        add_seed(model, draft, call)
        return draft.finish("Add a seed")
    if repair.wanted == "strata":
        return _stratify(model, draft, call)
    if repair.wanted == "dates":
        return _hold_out_latest(model, draft, call, DateOrder(model, draft, call))
    if repair.wanted == "time":
        _require_order(model, repair.split, call)
    if not repair.split.folds and repair.wanted == "time":
        return _hold_out_latest(model, draft, call)
    validation = present(as_validation(model, call), "one call cross-validates")
    require(sum(found.setup is validation.setup for found in validations(model)) == 1, "the folds serve one table")
    if repair.wanted == "time":
        require(callee(call) != "cross_val_predict", "no result needs a prediction for every row")
        _replace_folds(model, draft, validation, "TimeSeriesSplit")
        return draft.finish("Validate on later rows, with `TimeSeriesSplit`")
    require(argument(call, None, "groups"), "the groups are given")
    splitter = "StratifiedGroupKFold" if "Stratified" in repair.split.splitter else "GroupKFold"
    _replace_folds(model, draft, validation, splitter)
    return draft.finish(f"Keep the groups apart, with `{splitter}`")


def _stratify(model: Model, draft: Draft, call: n.Call) -> Rewrite:
    parts, shuffle = parts_of(model, call), argument(call, None, "shuffle")
    require(len(parts) == 2 and model.is_repeatable(parts[1].whole), "the second input is the labels")
    require(shuffle is None or model.constant(shuffle) is True, "the split shuffles")
    draft.patches.append(keyword_patch(model.code, call, {"stratify": model.code.text(parts[1].whole)}))
    return draft.finish("Stratify by the labels")


def _require_order(model: Model, split: Split, call: n.Call) -> None:
    """The trace takes sorted rows to stay in order unless it knows better. A fix needs nothing to have moved them."""
    order = present(next((data.state.time for data in split.inputs if data.state.time), None), "the rows are sorted")
    require(model.is_here(order.site) and order.site.start < call.start, "the sort is in sight")
    is_text = order.column and re.search(rf"""{re.escape(order.column)}['"\]]* ?=.*strftime""", model.code.original)
    require(not is_text, "the dates are not sorted as text")
    for node in model.reached(n.Expr):
        if order.site.end <= node.start < call.end and _may_move_rows(model, node):
            moved = model.value(node, Data)
            require(moved is None or disjoint(moved.rows, split.inputs[0].rows), "nothing moves the sorted rows")


def _may_move_rows(model: Model, node: n.Expr) -> bool:
    if isinstance(node, n.Subscript):
        index = model.value(node.index, Data)
        return (index is not None and index.content == "positions") or callee(node.index) in ("argsort", "sorted")
    if isinstance(node, n.Call) and model.callee(node).role == "merges":
        keeps_order = model.constant(argument(node, None, "how")) in (..., "left", "inner")
        return not keeps_order or argument(node, None, "sort") is not None
    is_by_group = callee(node) == "apply" and model.value(receiver(node), View) is not None
    return is_by_group or callee(node) in ("reindex", "take", "flip", "flipud", "reversed")


def _hold_out_latest(model: Model, draft: Draft, call: n.Call, dates: DateOrder | None = None) -> Rewrite:
    require(is_split(model, call), "the rows are held out by train_test_split")
    seed = argument(call, None, "random_state")
    seeds = {model.constant(seed), *(getattr(seen.value, "value", ...) for seen in (model.every(seed) if seed else ()))}
    is_fixed = len(seeds) == 1 and isinstance(model.constant(seed), int)
    require(is_fixed or model.code.runs_once(call), "the split is not meant to differ each time")
    changed = [found.split.at.site for found in model.repairs if isinstance(found, ChangeSplit) and not dates]
    require(all(twin.at.site in changed for twin in twins_of(model, call)), "no other split must come out the same")
    draft.patches.append(keyword_patch(model.code, call, _IN_ORDER))
    if dates:
        require(is_straight(model.code.statement(call)), "the order can be worked out first")
        dates.sort_inputs()
    rewrite = draft.finish("Hold out the latest rows")
    revisions(model)[call] = Revision(rewrite.patches, _IN_ORDER, order=dates.positions if dates else None)
    return rewrite


def _replace_folds(model: Model, draft: Draft, validation: Validation, splitter: str) -> None:
    """Use another kind of folds, as many as before. A splitter is changed where it is made, for all its users."""
    code, call = model.code, validation.setup
    require(len(call.args) <= 3, "the folds are a keyword argument")
    given = argument(call, None, "cv")
    if given is None or model.constant(given) is None or isinstance(model.constant(given), int):
        name = imported(draft, MODEL_SELECTION, splitter, call)
        count = code.text(given) if given and model.constant(given) else _DEFAULT_FOLDS
        draft.patches.append(keyword_patch(code, call, {"cv": f"{name}(n_splits={count})"}))
        return
    folds = present(model.value(given, Estimator), "the folds are known")
    made = shaped(code.value(given), n.Call, "the folds are known")
    require(folds.name.endswith(_PLAIN_FOLDS) and is_plain(made), "the folds are plain")
    size = argument(made, 0, "n_splits")
    alike = (found for found in validations(model) if _can_share_folds(model, found, validation))
    users = filter(None, (argument(found.setup, None, "cv") for found in alike))
    is_own = made is given or code.is_only_read_in(name_of(given), code.statement(made), *users)
    require(is_own, "every user of the folds can have the new ones")
    name = imported(draft, MODEL_SELECTION, splitter, made, instead_of=made.func)
    draft.replace(made, f"{name}(n_splits={code.text(size) if size else _DEFAULT_FOLDS})")


def _can_share_folds(model: Model, one: Validation, other: Validation) -> bool:
    """Whether two cross-validations are alike in all that decides which folds suit them."""
    first, second = (model.value(found.data, Data) for found in (one, other))
    has_same_rows = first is not None and second is not None and first.state.alignment == second.state.alignment
    has_groups = {argument(found.run, None, "groups") is None for found in (one, other)}
    predicts_all = {callee(found.run) == "cross_val_predict" for found in (one, other)}
    return one == other or (has_same_rows and len(has_groups) == len(predicts_all) == 1)
