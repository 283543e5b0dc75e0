"""The calls that learn from data, and whether they still work when they learn from fewer rows."""

from __future__ import annotations

import re
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.taints import Influence, pick
from splitlint.domain.values import Const, Items, Value, flag_of, text_of
from splitlint.fixes.edit.draft import Draft, Patch, patch
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, arguments, callee, is_plain, name_of, receiver, walk
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

# The method that applies what each one-step method learns.
_APPLIED_BY = {"fit_transform": "transform", "fit_predict": "predict"}
_FITS = ("fit", "fit_on_texts", "adapt")
_SCALERS = {"scale": "Standard", "minmax_scale": "MinMax", "robust_scale": "Robust", "maxabs_scale": "MaxAbs"}

# Statistics whose shape and meaning do not depend on how many rows they see.
_EXTREMES = re.compile(r"(nan|a)?(min|max)")
_STATISTICS = re.compile(rf"{_EXTREMES.pattern}|(nan)?(mean|median|std|var|quantile|percentile)|mode|average|skew")
_COMMONEST = r"\.(idxmax\(\)|index\[0\])"

_PER_ROW_ATTRIBUTES = ("labels_", "embedding_", "oob_decision_function_", "oob_prediction_", "negative_outlier_factor_")
_NEEDS_RANGE = re.compile(r"log\w*|sqrt|boxcox\w*|cut|digitize|bincount|to_categorical|arc\w+|power|pow|chi2")
_MODELS_THAT_NEED_RANGE = ("chi2", "NMF", "MultinomialNB", "ComplementNB", "CategoricalNB", "LatentDirichletAllocation")
_FIXED_WIDTH = re.compile(r"\b(input_dim|input_shape|in_features|shape) ?= ?[(\[]?\d|Linear\(\d")


class Fit(NamedTuple):
    """A call that fits an object, or resamples with one. A function such as `scale` has no `owner`."""

    call: n.Call
    owner: n.Expr | None
    data: n.Expr
    labels: n.Expr | None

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
    role, data = (
        model.callee(call).role,
        argument(call, 0, "X", "raw_documents", "texts") if isinstance(call, n.Call) else None,
    )
    if not isinstance(call, n.Call) or data is None or not is_plain(call):
        return None
    labels = argument(call, 1, "y")
    is_spelled_out = labels is None or re.fullmatch(r"\s*,\s*(y\s*=\s*)?", model.code.original[data.end : labels.start])
    if len(arguments(call)) != 1 + (labels is not None) or not is_spelled_out:
        return None
    if role == "standardises" and _scaler_for(model, call) and labels is None and not model.data(data).table.is_single:
        return Fit(call, None, data, None)
    is_method = role in ("fit", "fit_transform", "transform") and model.value(receiver(call), Estimator)
    return Fit(call, receiver(call), data, labels) if is_method else None


def _scaler_for(model: Model, call: n.Call) -> str | None:
    module, _, name = model.callee(call).name.rpartition(".")
    return f"{_SCALERS[name]}Scaler" if module == "sklearn.preprocessing" and name in _SCALERS else None


def learner_of(model: Model, influence: Influence) -> Fit | Statistic:
    """The call behind a learning. Withholds the fix unless the program still works with other rows' result."""
    call = model.call_at(influence.learning.site)
    fit = as_fit(model, call)
    if fit is None:
        statistic = _statistic(model, call)
        is_extreme = _EXTREMES.fullmatch(callee(call))
        require(not is_extreme or influence.how in ("scale", "fill"), "an extreme is no mark, limit or count")
        if is_extreme or "tile" in callee(call):
            _require_no_need_of_range(model, influence, only_bins=not is_extreme)
        return statistic
    require(fit.applied_by or callee(call) in _FITS, "the step can learn and be applied apart")
    parts = steps_in(present(model.value(fit.owner, Estimator), "the step is known")) if fit.owner else []
    require(all(map(_takes_new_rows, parts)), "the step can take rows that it has not seen")
    if fit.owner and any(
        isinstance(part, Estimator) and ("mixes" in part.traits or part.role == "model") for part in parts
    ):
        require_no_result_per_row(model, fit.owner)
    if "MinMax" in (_scaler_for(model, call) or "".join(part.name for part in parts if isinstance(part, Estimator))):
        _require_no_need_of_range(model, influence, only_bins=False)
    if any(isinstance(part, Estimator) and _learns_its_width(part) for part in parts):
        require(not _FIXED_WIDTH.search(model.code.original), "no code counts on the number of columns")
    return fit


def require_no_result_per_row(model: Model, owner: n.Expr) -> None:
    """An attribute such as `labels_` has one item for each row that its object was fitted on."""
    code, fitted = model.code, model.seen(owner).original
    for attribute in _PER_ROW_ATTRIBUTES:
        require(attribute not in code.outside, "no other file reads a result for each fitted row")
        for start in code.words.get(attribute, ()):
            nodes = (node for statement in code.around(start)[:1] for node in walk(statement))
            reads = [node for node in nodes if isinstance(node, n.Attribute) and node.end == start + len(attribute)]
            holders = [seen.original for node in reads for seen in model.every(node.value)]
            is_of_another = holders and all(isinstance(found, Estimator) and found is not fitted for found in holders)
            require(is_of_another, "no code reads a result for each fitted row")


def _statistic(model: Model, call: n.Call) -> Statistic:
    known, name = model.callee(call), callee(call)
    is_builtin = isinstance(call.func, n.Name) and name in ("min", "max") and len(arguments(call)) == 1
    is_commonest = name == "value_counts" and model.code.follows(call, _COMMONEST)
    is_summary = _STATISTICS.fullmatch(name) or known.kind == "association" or is_commonest
    require(is_plain(call) and (is_builtin or (known.role == "aggregates" and is_summary)), "the step is a statistic")
    given = [receiver(call), *arguments(call)]
    inputs = [node for node in given if node and model.value(node, Data)]
    require(inputs and (inputs[0] is given[0] or "." in known.name or is_builtin), "the statistic is over all rows")
    return Statistic(call, inputs)


def steps_in(value: Value) -> list[Value]:
    """An estimator, or all that a pipeline holds."""
    if isinstance(value, Estimator) and value.role == "pipeline":
        return steps_in(value.settings["steps"])
    if isinstance(value, Items) and value.exact:
        is_named = value.kind == "tuple" and value.items and isinstance(value.items[0], Const)
        items = value.items[1:2] if is_named else value.items[:1] if _is_step_with_columns(value) else value.items
        return [step for item in items for step in steps_in(item)]
    return [] if isinstance(value, Const) else [value]


def _is_step_with_columns(value: Items) -> bool:
    return value.kind == "tuple" and len(value.items) == 2 and not isinstance(value.items[1], Estimator)


def _takes_new_rows(step: Value) -> bool:
    if not isinstance(step, Estimator) or step.role not in ("learns", "stateless", "model"):
        return False
    changes_input = flag_of(step.settings.get("copy", Const(True))) is not True
    has_answer = step.kind not in ("categories", "target") or text_of(step.settings.get("handle_unknown")) not in (
        None,
        "error",
    )
    return has_answer and not changes_input and "transductive" not in step.traits and "function" not in step.settings


def _learns_its_width(step: Estimator) -> bool:
    share = step.settings.get("n_components") or step.settings.get("0")
    by_share = isinstance(share, Const) and isinstance(share.value, float)
    is_fixed = "k" in step.settings or "max_features" in step.settings or step.name.endswith("Tokenizer")
    return by_share or (not is_fixed and ("mixes" in step.traits or step.kind in ("categories", "selection")))


def _require_no_need_of_range(model: Model, influence: Influence, *, only_bins: bool) -> None:
    """Held-out values may lie outside the range that training rows show, and `log`, `sqrt` or bins would lose them."""
    require(only_bins or not model.code.has_word(*_MODELS_THAT_NEED_RANGE), "no model needs values in the range")
    for user in model.reached(n.Expr):
        name = callee(user)
        is_root = isinstance(user, n.BinOp) and user.op == "**" and not isinstance(model.constant(user.right), int)
        is_cast = name == "astype" and "uint" in model.code.text(user)
        if name in ("cut", "digitize") or (not only_bins and (is_root or is_cast or _NEEDS_RANGE.fullmatch(name))):
            taints = (taint for node in walk(user) for seen in model.every(node) for taint in seen.value.taints)
            sites = {found.learning.site for found in pick(taints, Influence)}
            is_of_scores = model.value(user, Data) is None
            require(is_of_scores or influence.learning.site not in sites, "no later step needs values in the range")


def creation_of(model: Model, draft: Draft, fit: Fit, *, replaces: bool = True) -> str:
    """Code for the object of a fit. For a function such as `scale` it creates the class that does the same."""
    if fit.owner is not None:
        return model.code.text(fit.owner)
    scaler = present(_scaler_for(model, fit.call), "the function has a class")
    if module := receiver(fit.call):
        return f"{model.code.text(module)}.{scaler}()"
    return imported(draft, "sklearn.preprocessing", scaler, fit.call, fit.call.func if replaces else None) + "()"


def name_for(model: Model, fit: Fit) -> str:
    """What a variable for the object of a fit is usually called: `scaler` for a `StandardScaler`."""
    estimator = model.value(fit.owner, Estimator)
    if estimator is None:
        return "scaler"
    last_word = re.findall(r"[A-Z]+[a-z]*|$", estimator.name.rpartition(".")[2])[-2:][0].lower()
    by_role = {"resamples": "sampler", "pipeline": "preprocessor"}.get(estimator.role)
    return by_role or ("selector" if estimator.kind == "selection" else last_word or "step")


def named_owner(model: Model, draft: Draft, fit: Fit) -> tuple[str, list[str]]:
    """The variable that holds a fit's object, and the line that creates it if it had none."""
    if name_of(fit.owner):
        return name_of(fit.owner), []
    shaped(fit.owner or fit.call, n.Call, "every use of the object can be seen")
    name = draft.names.fresh(name_for(model, fit), fit.call)
    return name, [f"{name} = {creation_of(model, draft, fit)}"]
