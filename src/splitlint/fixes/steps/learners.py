"""The calls that learn from data, and whether they still work when they learn from fewer rows."""

from __future__ import annotations

import re
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.edit.draft import Draft, Patch, keyword_patch, patch
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.keywords import with_keywords
from splitlint.fixes.edit.tree import argument, arguments, callee, is_plain, name_of, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.steps.clusters import is_clustering
from splitlint.fixes.steps.hazards import (
    needs_range,
    require_no_bins,
    require_no_check_of_moments,
    require_no_need_of_range,
    require_safe_fit,
)
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

# The method that applies what each one-step method learns.
_APPLIED_BY = {"fit_transform": "transform", "fit_predict": "predict"}
_NEXT_ARGUMENT = re.compile(r"\s*,\s*(y\s*=\s*)?")
_LISTED_COLUMN = re.compile(r"(np\.array\()?\w+\[\[[^]]*\]\](\.values|\))?")
_IMPUTER_STRATEGIES = ("mean", "median")
_CLIPPING = {"clip": "True"}
_FITS = ("fit", "fit_on_texts", "adapt")
_SCALERS = {"scale": "Standard", "minmax_scale": "MinMax", "robust_scale": "Robust", "maxabs_scale": "MaxAbs"}

# Statistics whose shape and meaning do not depend on how many rows they see.
_EXTREMES = re.compile(r"(nan|a)?(min|max)")
_STATISTICS = re.compile(rf"{_EXTREMES.pattern}|(nan)?(mean|median|std|var|quantile|percentile)|mode|average|skew")
_DESCRIBED = r"""(\.T|\.loc)?\[['"](mean|std|\d+%)['"]\]"""
_COMMONEST = r"\.(idxmax\(\)|index\[0\])"


class Fit(NamedTuple):
    """A call that fits an object, or resamples with one. A function such as `scale` has no `owner`.

    A range scaler `clips` if later code relies on every value being in its range.
    """

    call: n.Call
    owner: n.Expr | None
    data: n.Expr
    labels: n.Expr | None
    clips: bool = False

    @property
    def inputs(self) -> list[n.Expr]:
        return [self.data, self.labels] if self.labels else [self.data]

    @property
    def applied_by(self) -> str | None:
        """The method that does the rest of the call's work, if the call does more than fit."""
        return _APPLIED_BY.get(callee(self.call)) if self.owner else "transform"

    def only_apply(self, owner: str | None = None) -> list[Patch]:
        """Patches that make the call apply a fit, its own object's or that of `owner`. That takes no labels."""
        function = self.call.func
        method = Patch(function.end - len(callee(self.call)), function.end, str(self.applied_by))
        renamed = patch(function, f"{owner}.{self.applied_by}") if owner else method
        return [renamed, Patch(self.data.end, self.labels.end, "")] if self.labels else [renamed]


class Statistic(NamedTuple):
    """A call that summarises its `inputs` over their rows."""

    call: n.Call
    inputs: list[n.Expr]


def as_fit(model: Model, call: n.Expr) -> Fit | None:
    """The call as a fit, a transform or a resampling that takes nothing but data and labels."""
    if not isinstance(call, n.Call) or not is_plain(call):
        return None
    data, labels = argument(call, 0, "X", "raw_documents", "texts"), argument(call, 1, "y")
    if data is None or len(arguments(call)) != 1 + (labels is not None):
        return None
    if labels and not _NEXT_ARGUMENT.fullmatch(model.code.original, data.end, labels.start):
        return None
    if _scaler_for(model, call):  # the function takes one column too, which its class does not
        is_matrix = not model.data(data).table.is_single or _LISTED_COLUMN.fullmatch(
            model.code.text(model.code.value(data))
        )
        return Fit(call, None, data, None) if labels is None and is_matrix else None
    is_method = model.callee(call).role in ("fit", "fit_transform", "transform")
    return Fit(call, receiver(call), data, labels) if is_method and model.value(receiver(call), Estimator) else None


def imputed_statistic(model: Model, call: n.Expr) -> n.Call | None:
    """The statistic in `table.fillna(table.mean())`, which is what a `SimpleImputer` does."""
    match call:
        case n.Call(
            func=n.Attribute(value=n.Name() as table, attr="fillna"), args=[n.Call() as statistic], keywords=[]
        ):
            is_own = name_of(receiver(statistic)) == table.id and not arguments(statistic)
            is_table = model.container(table) == "pandas" and not model.data(table).table.is_single
            return statistic if is_own and is_table and callee(statistic) in _IMPUTER_STRATEGIES else None
    return None


def _scaler_for(model: Model, call: n.Call) -> str | None:
    module, _, name = model.callee(call).name.rpartition(".")
    return f"{_SCALERS[name]}Scaler" if module == "sklearn.preprocessing" and name in _SCALERS else None


def learner_of(model: Model, influence: Influence) -> Fit | Statistic:
    """The call behind a learning. Withholds the fix unless the program still works with other rows' result."""
    call, learning = model.call_at(influence.learning.site), influence.learning
    require(not learning.keys, "the step learns from all its rows at once")
    require_no_check_of_moments(model, learning)
    if fit := as_fit(model, call):
        require(fit.applied_by or callee(call) in _FITS, "the step can learn and be applied apart")
        if fit.owner:
            require_safe_fit(model, fit.owner, learning, predicts_clusters=is_clustering(model, call))
        step = model.value(fit.owner, Estimator)
        if "MinMax" in (step.name if step else str(_scaler_for(model, call))) and needs_range(model, learning):
            require("inverse_transform" not in model.code.words, "no code needs the values from before the clipping")
            labels = (taint for found in model.trace.trainings if found.labels for taint in found.labels.taints)
            require(all(found.learning is not learning for found in pick(labels, Influence)), "no label is clipped")
            return fit._replace(clips=True)
        return fit
    statistic = _statistic(model, call)
    if _EXTREMES.fullmatch(callee(call)):
        require(influence.how in ("scale", "fill"), "an extreme is no mark, limit or count")
        require_no_need_of_range(model, learning)
    require_no_bins(model, learning, keeps_range=influence.how in ("fill", "select"))
    return statistic


def _statistic(model: Model, call: n.Call) -> Statistic:
    known, name = model.callee(call), callee(call)
    is_builtin = isinstance(call.func, n.Name) and name in ("min", "max") and len(arguments(call)) == 1
    is_commonest = name == "value_counts" and model.code.follows(call, _COMMONEST)
    is_described = name == "describe" and model.code.follows(call, _DESCRIBED)
    is_by_column = known.kind == "association" and known.library != "numpy"  # numpy's may have a value for each row
    is_summary = known.role == "aggregates" and (
        _STATISTICS.fullmatch(name) or is_by_column or is_commonest or is_described
    )
    require(is_plain(call) and (is_builtin or is_summary), "the step is a statistic")
    given = [receiver(call), *arguments(call)]
    inputs = [node for node in given if node and model.value(node, Data)]
    require(inputs and (inputs[0] is given[0] or "." in known.name or is_builtin), "the statistic is over all rows")
    return Statistic(call, inputs)


def creation_of(model: Model, draft: Draft, fit: Fit, *, replaces: bool = True) -> str:
    """Code for the object of a fit. For a function such as `scale` it creates the class that does the same."""
    if isinstance(fit.owner, n.Call) and fit.clips:
        return with_keywords(model.code.text(_range_scaler(model, fit)), _CLIPPING)
    if fit.owner is not None:
        clip(model, draft, fit)
        return model.code.text(fit.owner)
    if statistic := imputed_statistic(model, fit.call):
        imputer = imported(draft, "sklearn.impute", "SimpleImputer", fit.call)
        return f"{imputer}(strategy={draft.quoted(callee(statistic))})"
    scaler = present(_scaler_for(model, fit.call), "the function has a class")
    options = "(clip=True)" if fit.clips else "()"
    if module := receiver(fit.call):
        return f"{model.code.text(module)}.{scaler}{options}"
    return imported(draft, "sklearn.preprocessing", scaler, fit.call, fit.call.func if replaces else None) + options


def clip(model: Model, draft: Draft, fit: Fit) -> None:
    """Make a range scaler keep new rows in its range, if later code needs that."""
    if fit.clips:
        draft.patches.append(keyword_patch(model.code, _range_scaler(model, fit), _CLIPPING))


def _range_scaler(model: Model, fit: Fit) -> n.Call:
    """The call that makes the object of a fit. Other fits of it would clip as well."""
    step = present(model.value(fit.owner, Estimator), "the scaler is known")
    made, uses = model.call_at(step.site), model.uses_of(model.seen(present(fit.owner, "it is known")).original)
    fits = {node for node, _ in uses if model.code.follows(node, r"\.(partial_)?fit")}
    require(step.library == "sklearn" and len(fits) == 1, "the scaler serves one fit")
    require(not isinstance(fit.owner, n.Call) or fit.owner is made, "the scaler is made in the step")
    return made


def name_for(model: Model, fit: Fit) -> str:
    """What a variable for the object of a fit is usually called: `scaler` for a `StandardScaler`."""
    estimator = model.value(fit.owner, Estimator)
    if estimator is None:
        return "imputer" if imputed_statistic(model, fit.call) else "scaler"
    last_word = re.findall(r"[A-Z]+[a-z]*|$", estimator.name.rpartition(".")[2])[-2:][0].lower()
    by_role = {"resamples": "sampler", "pipeline": "preprocessor"}.get(estimator.role)
    return by_role or ("selector" if estimator.kind == "selection" else last_word or "step")


def named_owner(model: Model, draft: Draft, fit: Fit) -> tuple[str, list[str]]:
    """The variable that holds a fit's object, and the line that creates it if it had none."""
    if name_of(fit.owner):
        return creation_of(model, draft, fit), []
    shaped(fit.owner or fit.call, n.Call, "every use of the object can be seen")
    name = draft.names.fresh(name_for(model, fit), fit.call)
    return name, [f"{name} = {creation_of(model, draft, fit)}"]
