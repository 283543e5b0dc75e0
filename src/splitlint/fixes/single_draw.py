"""Move up the draw of a split that cannot be repeated, because it takes a global seed, a generator, or no seed."""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.fixes.displays import PLOTTING
from splitlint.fixes.earlier import spelled_at
from splitlint.fixes.edit.draft import Draft, atom
from splitlint.fixes.edit.tree import argument, arguments, callee, calls, name_of, names_in, receiver, root
from splitlint.fixes.model import Model
from splitlint.fixes.splits import parts_of
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n

_DRAWING = re.compile(r"rand|seed|sample|shuffle|permut|choice|split|stripplot|Fold", re.IGNORECASE)


def draw_once(model: Model, draft: Draft, split: n.Call, numbers: str, anchor: n.Stmt, train_rows: str) -> str:
    """Split the row `numbers` above the anchor, and take the sides by position where the split was.

    Nothing else draws in between, so the split and every later draw come out as before.
    """
    code, statement, parts = model.code, model.code.statement(split), parts_of(model, split)
    require(code.are_beside(anchor, statement) and anchor.start < statement.start, "the split is beside the step")
    require(name_of(root(split.func)) in model.variables(anchor), "the split is imported before the step")
    passed = (call for found in code.between(anchor.start, statement.start) for call in calls(found))
    require(not any(_may_draw(model, call) for call in passed), "nothing draws between the step and the split")
    if seed := argument(split, None, "random_state"):
        is_used = any(code.is_mentioned(name.id, anchor.start, statement.start) for name in names_in(seed))
        require(not is_used and model.is_unchanged(seed, anchor), "the seed is ready, and used only by the split")
    test_rows = draft.names.fresh("test_rows", train_rows)
    options = "".join(f", {name}={spelled_at(model, draft, value, anchor)}" for name, value in split.keywords)
    draft.insert_above(anchor, [f"{train_rows}, {test_rows} = {code.text(split.func)}({numbers}{options})"])
    lines = []
    for at, (whole, train, test) in enumerate(parts):
        container, text = model.container(whole), atom(code, whole)
        require(container != "unknown" and model.is_repeatable(whole), "the inputs can be taken by position")
        is_read_later = any(name.id in (train, test) for later in parts[at + 1 :] for name in names_in(later.whole))
        require(not is_read_later, "the sides do not replace a later input")
        taken = (
            f"{text}.take({rows})" if container == "pandas" else f"{text}[{rows}]" for rows in (train_rows, test_rows)
        )
        lines.append(f"{train}, {test} = {', '.join(taken)}")
    draft.replace_statement(statement, [lines[0] + draft.remark(statement), *lines[1:]])
    return train_rows


def _may_draw(model: Model, call: n.Call) -> bool:
    """The user's own functions may, and so may every estimator but a plain scaler, imputer or encoder."""
    code, step = model.code, model.value(receiver(call), Estimator)
    if step is not None:
        return step.role != "learns" or "mixes" in step.traits or step.kind == "selection" or "Iterative" in step.name
    functions = (callee(call), *map(name_of, arguments(call)))
    writes = (write for name in functions for write in code.writes(name, call.start))
    if any(isinstance(write.statement, n.FunctionDef) for write in writes) or _DRAWING.search(code.text(call.func)):
        return True
    is_builtin = isinstance(call.func, n.Name) and not code.writes(call.func.id, call.start)
    is_of_data = model.value(root(call), Data) is not None
    return not (model.callee(call).name or is_builtin or is_of_data or name_of(root(call)) in PLOTTING)
