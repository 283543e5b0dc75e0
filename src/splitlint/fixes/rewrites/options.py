"""Change how a split or a cross-validation picks its rows: in order of time, by group, with a seed, or by class."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import ChangeSplit
from splitlint.fixes.edit.draft import Draft, Rewrite, keyword_patch
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, arguments, assigned, callee, is_plain, is_straight, name_of, names_in
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.by_date import DateOrder
from splitlint.fixes.rewrites.time_order import (
    follow_ordered_split,
    parses_dates,
    require_no_lag_before_sort,
    require_shifted_forward,
    require_sorted,
)
from splitlint.fixes.rows.selections import Revision, revisions
from splitlint.fixes.rows.splits import MODEL_SELECTION, is_split, parts_of, twins_of
from splitlint.fixes.rows.training_rows import add_seed
from splitlint.fixes.steps.chain import raw_value
from splitlint.fixes.steps.folds import Validation, as_validation, validations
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
    if repair.wanted != "groups":
        return _follow_time(model, draft, repair, call)
    require(argument(call, None, "groups"), "the groups are given")
    splitter = "StratifiedGroupKFold" if "Stratified" in repair.split.splitter else "GroupKFold"
    _replace_folds(model, draft, call, splitter)
    return draft.finish(f"Keep the groups apart, with `{splitter}`")


def _follow_time(model: Model, draft: Draft, repair: ChangeSplit, call: n.Call) -> Rewrite:
    split = repair.split
    if split.by_time:
        return _leave_out_shuffle(model, draft, call)
    if repair.wanted == "time":
        require_sorted(model, split, call)
    elif not split.folds and parses_dates(model):
        require_no_lag_before_sort(model, split)
        return _hold_out_latest(model, draft, call, DateOrder(model, draft, call))
    elif not (split.folds and follow_ordered_split(model, draft, split)):
        require_shifted_forward(model, split, call)
    if not split.folds:
        return _hold_out_latest(model, draft, call)
    require(callee(call) != "cross_val_predict", "no result needs a prediction for every row")
    _replace_folds(model, draft, call, "TimeSeriesSplit")
    return draft.finish("Validate on later rows, with `TimeSeriesSplit`")


def _leave_out_shuffle(model: Model, draft: Draft, call: n.Call) -> Rewrite:
    """Folds that follow time get the inputs of the `X, y = shuffle(X, y)` above them."""
    code, validation = model.code, present(as_validation(model, call), "one call cross-validates")
    given = [node for node in arguments(call) if model.value(node, Data)]
    statement = present(code.definition(shaped(validation.data, n.Name, "a variable is shuffled")), "it is shuffled")
    target, shuffle = present(next(iter(assigned(statement)), None), "a statement shuffles the inputs")
    require(model.callee(shuffle).name == "sklearn.utils.shuffle", "a statement shuffles the inputs")
    raw = dict(zip(map(name_of, names_in(target)), shaped(shuffle, n.Call, "it is a call").args, strict=False))
    are_its_outputs = (isinstance(node, n.Name) and code.definition(node) is statement for node in given)
    require(all(are_its_outputs) and len(raw) == len(names_in(target)), "a statement shuffles the inputs")
    is_needed = "seed" in code.words or not all(code.is_only_read_in(name, statement, *given) for name in raw)
    for node in given:
        draft.replace(node, raw_value(model, draft, raw[name_of(node)], node, [] if is_needed else [statement]))
    if not is_needed:
        draft.remove(statement)
    return draft.finish("Keep the rows in their order")


def _stratify(model: Model, draft: Draft, call: n.Call) -> Rewrite:
    parts, shuffle = parts_of(model, call), argument(call, None, "shuffle")
    require(len(parts) == 2 and model.is_repeatable(parts[1].whole), "the second input is the labels")
    require(shuffle is None or model.constant(shuffle) is True, "the split shuffles")
    draft.patches.append(keyword_patch(model.code, call, {"stratify": model.code.text(parts[1].whole)}))
    return draft.finish("Stratify by the labels")


def _hold_out_latest(model: Model, draft: Draft, call: n.Call, dates: DateOrder | None = None) -> Rewrite:
    seed = argument(call, None, "random_state")
    seeds = {model.constant(seed), *(getattr(seen.value, "value", ...) for seen in (model.every(seed) if seed else ()))}
    is_fixed = len(seeds) == 1 and isinstance(model.constant(seed), int)
    require(is_fixed or model.code.runs_once(call), "the split is not meant to differ each time")
    calls = [call, *(model.call_at(twin.at.site) for twin in twins_of(model, call))]
    require(all(is_split(model, each) and each.args for each in calls), "the rows are held out by train_test_split")
    are_alike = len({model.alignment(each.args[0]) for each in calls}) == 1
    require(are_alike and not (dates and calls[1:]), "every split that must come out the same can change too")
    draft.patches += (keyword_patch(model.code, each, _IN_ORDER) for each in calls)
    if dates:
        require(is_straight(model.code.statement(call)), "the order can be worked out first")
        dates.sort_inputs()
    rewrite = draft.finish("Hold out the latest rows")
    revision = Revision(rewrite.patches, _IN_ORDER, order=dates.positions if dates else None)
    revisions(model).update(dict.fromkeys(calls, revision))
    return rewrite


def _replace_folds(model: Model, draft: Draft, run: n.Call, splitter: str) -> None:
    """Use another kind of folds, as many as before. A splitter is changed where it is made, for all its users."""
    validation = present(as_validation(model, run), "one call cross-validates")
    code, call = model.code, validation.setup
    require(sum(found.setup is call for found in validations(model)) == 1, "the folds serve one table")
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
