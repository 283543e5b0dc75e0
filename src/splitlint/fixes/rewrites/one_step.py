"""Functions that learn and apply in one step, and so must be written in another way to learn from some rows."""

from __future__ import annotations

from collections.abc import Callable

from splitlint.domain.objects import External
from splitlint.fixes.edit.draft import Draft, Patch, atom, patch
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, arguments, assigned, callee, literal, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

Narrower = Callable[[list[n.Expr]], list[str]]
"""Gives code for the training rows of values that line up with the first of them."""

_ZSCORE = "scipy.stats.zscore"
_MOST_BINS = 20  # more edges than these make no readable line


def take_apart(model: Model, draft: Draft, call: n.Call, narrow: Narrower) -> bool:
    """Rewrite a call if it is of such a function, and say whether it is."""
    name = model.callee(call).name
    if data := _standardised(model, call):
        rows = narrow([data])[0]
        draft.replace(call, f"({atom(model.code, data)} - {rows}.mean()) / {rows}.std(ddof=0)")
    elif name == _ZSCORE:
        _score_against(model, draft, call, narrow)
    elif name == "pandas.qcut":
        _cut_at_quantiles(model, draft, call, narrow)
    else:
        return False
    return True


def _standardised(model: Model, call: n.Call) -> n.Expr | None:
    """The data of `name = table.apply(zscore)`, or of `table["name"] = scale(column)`."""
    targets = [target for target, value in assigned(model.code.statement(call)) if value is call]
    if not targets or not len(arguments(call)) == len(call.args) == 1:
        return None
    function, is_column = model.value(call.args[0], External), False
    if model.callee(call).name == "sklearn.preprocessing.scale" and isinstance(targets[0], n.Subscript):
        data, is_column = call.args[0], True
        labels = model.seen(data).labels  # the result is now matched to the table by its index
        if not (labels and labels.is_on(model.seen(targets[0].value))):
            return None
    elif function and function.name == _ZSCORE and callee(call) == "apply":
        data = present(receiver(call), "a table applies the function")
    else:
        return None
    is_series = model.data(data).table.is_single and "[[" not in model.code.text(data)
    is_fitting = model.container(data) == "pandas" and (
        is_series if is_column else not model.data(data).table.is_single
    )
    return data if is_fitting and model.is_repeatable(data) else None


def _score_against(model: Model, draft: Draft, call: n.Call, narrow: Narrower) -> None:
    """`zmap` is `zscore` with a second argument for the rows that give the mean and the spread."""
    data, axis = present(argument(call, 0), "the data comes first"), argument(call, 1, "axis")
    require(model.is_repeatable(data) and (axis is None or literal(axis) == 0), "the data can be written twice")
    module = receiver(call)
    name = f"{model.code.text(module)}.zmap" if module else imported(draft, "scipy.stats", "zmap", call, call.func)
    draft.patches += patch(call.func, name), Patch(data.end, data.end, f", {narrow([data])[0]}")


def _cut_at_quantiles(model: Model, draft: Draft, call: n.Call, narrow: Narrower) -> None:
    """The outer bins are open, so that every held-out value falls in one."""
    code, data = model.code, present(argument(call, 0), "the data comes first")
    count = shaped(literal(argument(call, 1, "q")), int, "the number of bins is written out")
    labels = present(argument(call, None, "labels"), "the bins are not named after their edges")
    is_plain = len(arguments(call)) == 3 and literal(labels) is not None and 1 < count <= _MOST_BINS
    require(is_plain and model.container(data) == "pandas" and model.is_repeatable(data), "a column is binned")
    module = code.text(present(receiver(call), "pandas is imported as a whole"))
    shares = [share / count for share in range(1, count)]
    texts = [str(share) if round(share, 3) == share else f"{at} / {count}" for at, share in enumerate(shares, 1)]
    edges, infinity = f"{narrow([data])[0]}.quantile([{', '.join(texts)}])", f"float({draft.quoted('inf')})"
    bins = f"[-{infinity}, *{edges}, {infinity}]"
    draft.replace(call, f"{module}.cut({code.text(data)}, {bins}, labels={code.text(labels)})")
