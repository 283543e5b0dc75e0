"""Adapt a search, and the code that reads it, to a pipeline in place of its model."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from splitlint.domain.values import Entries
from splitlint.fixes.edit.draft import Draft, Patch, atom
from splitlint.fixes.edit.tree import argument, assigned, callee, calls, literal, name_of, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.steps.folds import Validation
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n

MODEL_STEP = "model"

_PREDICTS = "predict|predict_proba|decision_function"
_UNCHANGED = r"""\.(best_score_|best_index_|n_splits_|cv_results_\[['"](mean|std|rank|split\d+)_\w+['"]\])"""
_BEST = ("best_params_", "best_estimator_")
_SETTING = r"""\.best_params_\[['"](\w+)['"]\]"""


Rewired = list[tuple[n.Expr, n.Expr]]
"""Arguments, each with the raw value that it gets instead."""


def adapt_search(
    model: Model, draft: Draft, search: Validation, raw_of: Callable[[n.Expr], n.Expr], has_same_steps: bool
) -> Rewired:
    """Rename the settings in the grid, and see that every reader of the search gets what it got before.

    A prediction takes the data that `raw_of` finds. Failing that, if the best pipeline `has_same_steps` as the code's
    own, its last step stands for the old best model.
    """
    code, readers = model.code, _Readers(draft, search, raw_of, has_same_steps)
    _prefix(model, draft, present(argument(search.setup, 1, "param_grid", "param_distributions"), "there is a grid"))
    rewired: Rewired = []
    for statement in dict.fromkeys([code.statement(search.setup), code.statement(search.run)]):
        is_kept = all(value in (search.setup, search.run) and name_of(to) for to, value in assigned(statement))
        is_alone = isinstance(statement, n.ExprStmt) and statement.value is search.run
        require(is_alone or (assigned(statement) and is_kept), "the search is kept in a variable")
        for target, _ in assigned(statement):
            for reader in code.readers(name_of(target), statement, search.run):
                rewired += readers.adapt(reader)
    return [(given, raw) for given, raw in dict.fromkeys(rewired) if given is not raw]


def _prefix(model: Model, draft: Draft, grid: n.Expr) -> None:
    """The keys are rewritten where they stand, unless they are computed or other code reads them."""
    code, made = model.code, model.code.value(grid)
    dicts = made.items if isinstance(made, n.Sequence) else [made]
    keys = [key for found in dicts for key, _ in (found.items if isinstance(found, n.Dict) else [(None, found)])]
    plain = [key for key in keys if key is not None and re.fullmatch(r"""['"]\w+['"]""", code.text(key))]
    if len(plain) == len(keys) and (made is grid or code.is_only_read_in(name_of(grid), code.statement(made), grid)):
        draft.patches += (Patch(key.start + 1, key.start + 1, f"{MODEL_STEP}__") for key in plain)
    else:
        require(model.value(grid, Entries), "the grid is a dict")
        name = "f" + draft.quoted(f"{MODEL_STEP}__{{name}}")
        draft.replace(grid, f"{{{name}: values for name, values in {atom(code, grid)}.items()}}")


class _Readers(NamedTuple):
    """The best model is now a pipeline, whose settings have other names."""

    draft: Draft
    search: Validation
    raw_of: Callable[[n.Expr], n.Expr]
    has_same_steps: bool

    def adapt(self, reader: n.Name) -> Rewired:
        code, statement = self.draft.code, self.draft.code.statement(reader)
        if code.follows(reader, _UNCHANGED) or _is_printed_whole(statement, reader):
            return []
        with suppress(Withheld):
            return self._on_raw_data(reader)
        require(code.definition(reader), "one search is read")
        if setting := code.follows(reader, _SETTING):
            self.draft.patches.append(Patch(setting.start(1), setting.start(1), f"{MODEL_STEP}__"))
        else:
            self._use_last_step(reader)
        return []

    def _on_raw_data(self, reader: n.Name) -> Rewired:
        """For a prediction, or a variable with the best model that only predicts."""
        code, statement = self.draft.code, self.draft.code.statement(reader)
        match assigned(statement):
            case [(n.Name(id=best), n.Attribute(attr="best_estimator_", value=n.Name()))]:
                return [found for user in code.readers(best, statement) for found in self._on_raw_data(user)]
        method = code.follows(reader, rf"(\.best_estimator_)?\.({_PREDICTS}|score)(?=\()")
        applied = next((call for call in calls(statement) if method and call.func.end == method.end()), None)
        given = present(argument(present(applied, "the search is applied"), 0, "X"), "the prediction has data")
        return [(given, self.raw_of(given))]

    def _use_last_step(self, reader: n.Name) -> None:
        """The search scores by its own measure, and its model by the usual one."""
        code = self.draft.code
        methods = _PREDICTS if argument(self.search.setup, None, "scoring") else f"{_PREDICTS}|score"
        best = code.follows(reader, rf"\.best_estimator_\b|(?=\.({methods})\()")
        require(best and self.has_same_steps, "the search is only printed or applied")
        self.draft.patches.append(Patch(reader.end, best.end() if best else reader.end, ".best_estimator_[-1]"))


def _is_printed_whole(statement: n.Stmt, reader: n.Name) -> bool:
    shown = _printed(statement.value) if isinstance(statement, n.ExprStmt) else ()
    return any(isinstance(part, n.Attribute) and part.attr in _BEST and part.value.end == reader.end for part in shown)


def _printed(node: n.Expr) -> Iterator[n.Expr]:
    """A value that is shown, and those that go into its text as a whole."""
    yield node
    parts: list[n.Expr] = []
    if isinstance(node, n.Call) and callee(node) in ("print", "format", "str", "display"):
        parts = [] if re.search(r"{\w*[.[]", str(literal(receiver(node)))) else node.args
    elif isinstance(node, n.FString):
        parts = node.parts
    elif isinstance(node, n.Sequence):
        parts = node.items
    elif isinstance(node, n.BinOp) and (node.op == "+" or (node.op == "%" and isinstance(node.right, n.Sequence))):
        parts = [node.left, node.right]
    for part in parts:
        yield from _printed(part)
