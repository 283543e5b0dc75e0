"""Whether the models and the rows of a fold are used after the loop, where they would meet other preparation."""

from __future__ import annotations

import re
from collections.abc import Collection

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, pick
from splitlint.fixes.edit.tree import assigned, callee, calls, holds, name_of, names_in
from splitlint.fixes.model import Model
from splitlint.syntax import nodes as n

_FITS_OR_APPLIES = r"\.(fit|predict|score|decision_)\w*\("
_TAKES_ANY_COLUMNS = re.compile(r"(fit|predict|score|decision_)\w*|print|len")


def stays_in_loop(model: Model, loop: n.Stmt, prepared: Collection[str]) -> bool:
    """Whether only predictions and scores leave a loop. The variables that are `prepared` are set again after it."""
    code, mentions = model.code, [name for name in names_in(loop) if name.id not in prepared]
    models = [name for name in mentions if (found := model.value(name, Estimator)) and found.role != "folds"]
    inputs = [name for name in mentions if _is_prepared(model, name)]

    def read_after(names: list[n.Name]) -> list[n.Name]:
        readers = (found for name in {name.id for name in names} for found in code.readers(name, loop, loop))
        return [found for found in readers if found.start > loop.end]

    are_only_called = all(code.follows(name, _FITS_OR_APPLIES) for name in models)
    are_fitted_afresh = all(_is_fitted_afresh(model, loop, reader) for reader in read_after(models))
    return are_only_called and are_fitted_afresh and not read_after(inputs) and _fits_in_sight(model, loop)


def only_feeds_models(model: Model, loop: n.For) -> bool:
    """Whether the body of a loop only picks rows of prepared data, gives them to models, and prints."""
    users: list[n.Expr] = [call for call in calls(loop) if _TAKES_ANY_COLUMNS.fullmatch(callee(call))]
    statements = model.code.between(loop.body[0].start, loop.end)
    pairs = (pair for found in statements for pair in assigned(found))
    users += (value for target, value in pairs if name_of(target) and _is_prepared(model, value))
    prepared = (name for found in loop.body for name in names_in(found) if _is_prepared(model, name))
    return all(any(holds(user, name.start) for user in users) for name in prepared)


def _is_prepared(model: Model, node: n.Expr) -> bool:
    data = model.value(node, Data)
    return data is not None and bool(pick(data.taints, Influence)) and not pick(data.taints, Prediction)


def _is_fitted_afresh(model: Model, loop: n.Stmt, reader: n.Name) -> bool:
    refits = (found for found in model.code.mentions(reader.id) if model.code.follows(found, r"\.fit\("))
    return any(loop.end < found.start <= reader.start for found in refits)


def _fits_in_sight(model: Model, loop: n.Stmt) -> bool:
    """Whether each model that the loop trains gets a variable there, or is applied at once."""
    for training in model.trace.trainings:
        site = next((site for site in (*training.at.calls, training.at.site) if _is_in(model, loop, site)), None)
        if site is not None and not (site == training.at.site and _is_named_or_applied(model, model.call_at(site))):
            return False
    return True


def _is_in(model: Model, loop: n.Stmt, site: Site) -> bool:
    return model.is_here(site) and holds(loop, site.start)


def _is_named_or_applied(model: Model, fit: n.Call) -> bool:
    statement = model.code.statement(fit)
    is_named = any(name_of(target) for target, value in assigned(statement) if value is fit)
    is_alone = isinstance(statement, n.ExprStmt) and statement.value is fit
    return is_alone or is_named or bool(model.code.follows(fit, r"\.(predict|score)"))
