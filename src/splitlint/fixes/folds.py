"""Calls that cross-validate: `cross_val_score` and its like, and the `fit` of a search."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.models import Estimator
from splitlint.fixes.edit.tree import argument, is_plain, receiver
from splitlint.fixes.model import Model
from splitlint.syntax import nodes as n


class Validation(NamedTuple):
    """`setup` names the model and the folds, and `run` takes the data. They differ for a search."""

    setup: n.Call
    run: n.Call
    estimator: n.Expr
    data: n.Expr
    labels: n.Expr | None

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


def validations(model: Model) -> list[Validation]:
    return [found for call in model.calls_to("cross_validates", "fit") if (found := as_validation(model, call))]
