"""Calls that cross-validate: `cross_val_score` and its like, and the `fit` of a search."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.models import Estimator
from splitlint.fixes.edit.tree import argument, holds, is_plain, name_of, receiver
from splitlint.fixes.model import Model
from splitlint.syntax import nodes as n


class Validation(NamedTuple):
    """`setup` names the model and the folds, and `run` takes the data. They differ for a search."""

    setup: n.Call
    run: n.Call
    estimator: n.Expr
    data: n.Expr
    labels: n.Expr | None
    caller: n.Call | None = None  # the call of a function that hands over the model and the data

    @property
    def user(self) -> n.Call:
        """The call whose argument the model is."""
        return self.caller or self.setup

    @property
    def is_search(self) -> bool:
        return self.setup is not self.run


def as_validation(model: Model, call: n.Call) -> Validation | None:
    setup: n.Expr | None = call
    if model.callee(call).role == "fit":
        search = model.value(receiver(call), Estimator)
        setup = model.node_at(search.site) if search and search.role == "searches" else None
    elif not model.callee(call).name.endswith(("cross_val_score", "cross_validate", "cross_val_predict")):
        return None
    if not (isinstance(setup, n.Call) and model.callee(setup).library == "sklearn" and is_plain(call, setup)):
        return None
    first = int(setup is call)
    estimator, data = argument(setup, 0, "estimator"), argument(call, first, "X")
    return Validation(setup, call, estimator, data, argument(call, first + 1, "y")) if estimator and data else None


def through_function(model: Model, inner: Validation) -> list[Validation]:
    """For a cross-validation of a function's parameters, one with the arguments of each call. Otherwise just itself.

    The function may use the model, the data and the labels for nothing else.
    """
    code, function = model.code, model.code.function_at(inner.run.start)
    names = [param.name for param in function.params if param.kind == "positional"] if function else []
    parts = [inner.estimator, inner.data, *filter(None, [inner.labels])]
    if function is None or inner.is_search or function.decorators or not all(name_of(part) in names for part in parts):
        return [inner]
    uses = [found for part in parts for found in code.mentions(name_of(part)) if holds(function, found.start)]
    calls = code.calls_of(function) or []
    if sum(found.start >= function.body[0].start for found in uses) != len(parts) or not is_plain(*calls):
        return [inner]
    found = []
    for call in calls:
        estimator, data, *labels = (argument(call, names.index(name_of(part)), name_of(part)) for part in parts)
        if estimator and data and isinstance(call.func, n.Name):
            found.append(inner._replace(estimator=estimator, data=data, labels=next(iter(labels), None), caller=call))
    return found


def validations(model: Model) -> list[Validation]:
    return [found for call in model.calls_to("cross_validates", "fit") if (found := as_validation(model, call))]
