"""Code that may draw random numbers. A draw moves up only past code that makes none."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.fixes.edit.tree import arguments, callee, calls, name_of, receiver, root
from splitlint.fixes.model import Model
from splitlint.fixes.steps.displays import PLOTTING
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n

_DRAWING = re.compile(r"rand|seed|sample|shuffle|permut|choice|split|stripplot|Fold", re.IGNORECASE)


def seedings_between(model: Model, first: n.Stmt, last: n.Stmt, *moved: n.Stmt) -> list[n.Stmt]:
    """The statements that set a global seed between two others. Withholds the fix if anything else there may draw."""
    passed = [found for found in model.code.between(first.start, last.start) if found not in moved]
    seedings: list[n.Stmt] = [
        found for found in passed if isinstance(found, n.ExprStmt) and model.callee(found.value).kind == "global"
    ]
    others = (call for found in passed if found not in seedings for call in calls(found))
    require(not any(_may_draw(model, call) for call in others), "nothing draws between the step and the split")
    return seedings


def _may_draw(model: Model, call: n.Call) -> bool:
    """The user's own functions may, and so may every estimator but a plain scaler, imputer or encoder."""
    code, step, known = model.code, model.value(receiver(call), Estimator), model.callee(call)
    if known.role == "generator":
        return known.kind == "global"
    if step is not None:
        return step.role != "learns" or "mixes" in step.traits or step.kind == "selection" or "Iterative" in step.name
    functions = (callee(call), *map(name_of, arguments(call)))
    if any(map(code.defines, functions)) or _DRAWING.search(code.text(call.func)):
        return True
    is_builtin = isinstance(call.func, n.Name) and not code.writes(call.func.id, call.start)
    is_of_data = model.value(root(call), Data) is not None
    return not (known.name or is_builtin or is_of_data or name_of(root(call)) in PLOTTING)
