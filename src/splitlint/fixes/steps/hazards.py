"""Code that relies on a step having seen every row, and would fail or go wrong if it learned from fewer."""

from __future__ import annotations

import re
from collections.abc import Iterator

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.values import Const, Items, Value, flag_of, text_of
from splitlint.fixes.edit.tree import arguments, callee, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

_PER_ROW_ATTRIBUTES = ("labels_", "embedding_", "oob_decision_function_", "oob_prediction_", "negative_outlier_factor_")
_NOT_PER_ROW = "no code reads a result for each fitted row"
_BINNING = ("cut", "digitize", "searchsorted")
_NEEDS_RANGE = re.compile(r"log(1p|2|10|it)?|sqrt|boxcox(1p)?|bincount|to_categorical|arc(sin|cos|tanh)|pow(er)?|chi2")
_MODEL_NEEDS_RANGE = re.compile(
    r"chi2|NMF|(Multinomial|Complement|Categorical)NB|LatentDirichlet|box-cox|Poisson|Gamma"
)
_CHECK = re.compile(r"\s*(assert\b|[\w.]*assert_?[a-zA-Z_]+\()")
_FIXED_WIDTH = re.compile(r"\b(input_dim|input_shape|in_features|shape) ?= ?[(\[]?\d|Linear\(\d")


def steps_in(value: Value) -> list[Value]:
    """An estimator, or all that a pipeline holds."""
    if isinstance(value, Estimator) and value.role == "pipeline":
        return steps_in(value.settings["steps"])
    if not isinstance(value, Items) or not value.exact:
        return [] if isinstance(value, Const) else [value]
    items = value.items
    if value.kind == "tuple" and len(items) > 1 and not all(isinstance(item, Estimator) for item in items):
        items = items[1:2] if isinstance(items[0], Const) else items[:1]  # a step with its name, or its columns
    return [step for item in items for step in steps_in(item)]


def require_safe_fit(model: Model, owner: n.Expr, learning: Learning, *, predicts_clusters: bool) -> None:
    """A range scaler on its own is not judged here, since it can be told to keep new rows in its range."""
    steps = steps_in(model.seen(owner).value)
    known = [step for step in steps if isinstance(step, Estimator) and _takes_new_rows(step)]
    require(len(known) == len(steps), "the step can take rows that it has not seen")
    if not predicts_clusters and any("mixes" in step.traits or step.role == "model" for step in known):
        require_no_result_per_row(model, owner)
    if any("MinMax" in step.name for step in known) and steps != [model.seen(owner).value]:
        require_no_need_of_range(model, learning)
    if any(map(_learns_its_width, known)):
        require(not _FIXED_WIDTH.search(model.code.original), "no code counts on the number of columns")


def _takes_new_rows(step: Estimator) -> bool:
    is_known = step.role in ("learns", "stateless", "model") and "function" not in step.settings
    if not is_known or "transductive" in step.traits:
        return False
    changes_its_input = flag_of(step.settings.get("copy", Const(True))) is not True
    fails_on_a_new_category = text_of(step.settings.get("handle_unknown")) in (None, "error")
    return not changes_its_input and not (step.kind in ("categories", "target") and fails_on_a_new_category)


def _learns_its_width(step: Estimator) -> bool:
    components = step.settings.get("n_components") or step.settings.get("0")
    if isinstance(components, Const):
        return isinstance(components.value, float)
    is_fixed = "k" in step.settings or "max_features" in step.settings or step.name.endswith("Tokenizer")
    return not is_fixed and ("mixes" in step.traits or step.kind in ("categories", "selection"))


def require_no_result_per_row(model: Model, owner: n.Expr) -> None:
    require(not any(results_per_row(model, owner)), _NOT_PER_ROW)


def results_per_row(model: Model, owner: n.Expr) -> Iterator[n.Attribute]:
    """Where code may read an attribute, such as `labels_`, with one item for each row that an object was fitted on."""
    code, fitted = model.code, model.seen(owner).original
    require(code.outside.isdisjoint(_PER_ROW_ATTRIBUTES), _NOT_PER_ROW)
    for attribute in _PER_ROW_ATTRIBUTES:
        for start in code.words.get(attribute, ()):
            nodes = (node for statement in code.around(start)[:1] for node in walk(statement))
            reads = (node for node in nodes if isinstance(node, n.Attribute) and node.end == start + len(attribute))
            read = present(next(reads, None), _NOT_PER_ROW)
            holders = [seen.original for seen in model.every(read.value)]
            if not holders or not all(isinstance(found, Estimator) and found is not fitted for found in holders):
                yield read


def require_no_need_of_range(model: Model, learning: Learning) -> None:
    require(not needs_range(model, learning), "no step needs the range")


def needs_range(model: Model, learning: Learning) -> bool:
    """Held-out values may lie outside the range of the training rows, where `log` or `sqrt` would lose them."""
    require_no_bins(model, learning)
    if any(_NEEDS_RANGE.fullmatch(word) or _MODEL_NEEDS_RANGE.search(word) for word in model.code.outside):
        return True
    nodes = model.once(_needs_range, lambda: [node for node in model.reached(n.Expr) if _needs_range(model, node)])
    return any(_depends_on(model, node, learning) for node in nodes)


def require_no_check_of_moments(model: Model, learning: Learning) -> None:
    """Code may assert that scaled data has a mean of zero, which then holds for the training rows only."""
    moments = (call for call in model.reached(n.Call) if callee(call) in ("mean", "std", "var"))
    scaled = (call for call in moments if not any(pick(seen.value.taints, Prediction) for seen in model.every(call)))
    checked = model.once(_is_checked, lambda: [call for call in scaled if _is_checked(model, call)])
    require(not any(_depends_on(model, call, learning) for call in checked), "no code checks the scaled values")


def _is_checked(model: Model, node: n.Expr) -> bool:
    return _CHECK.match(model.code.text(model.code.logical_line(node.start))) is not None


def require_no_bins(model: Model, learning: Learning, *, keeps_range: bool = False) -> None:
    """A value outside the outer edges falls in no bin. A statistic that fills gaps or picks columns `keeps_range`."""
    for node in model.reached(n.Call):
        if isinstance(node, n.Call) and callee(node) in _BINNING:
            parts = arguments(node)[1:] if keeps_range and callee(node) == "cut" else [node]
            require(not any(_depends_on(model, part, learning) for part in parts), "no bins end at the statistic")


def _needs_range(model: Model, node: n.Expr) -> bool:
    if isinstance(node, n.BinOp):
        return node.op == "**" and not isinstance(model.constant(node.right), int) and bool(model.value(node, Data))
    if (isinstance(node, n.Compare) and model.value(node, Data)) or callee(node) in ("min", "max", "between"):
        return _is_checked(model, node)
    if not isinstance(node, n.Call):
        return False
    if _NEEDS_RANGE.fullmatch(callee(node)) or (callee(node) == "astype" and "uint" in model.code.text(node)):
        return callee(node) == "chi2" or model.value(node, Data) is not None  # and not the root of a score
    given = (seen.value for part in (receiver(node), *arguments(node)) if part for seen in model.every(part))
    return any(_MODEL_NEEDS_RANGE.search(step.site.text) for value in given for step in _estimators_in(value))


def _estimators_in(value: Value) -> Iterator[Estimator]:
    for step in steps_in(value):
        if isinstance(step, Estimator):
            yield step
            if step.role == "searches" and "model" in step.settings:
                yield from _estimators_in(step.settings["model"])


def _depends_on(model: Model, node: n.Expr, learning: Learning) -> bool:
    taints = (taint for inner in walk(node) for seen in model.every(inner) for taint in seen.value.taints)
    return any(found.learning.site == learning.site for found in pick(taints, Influence))
