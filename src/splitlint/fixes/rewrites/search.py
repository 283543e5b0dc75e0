"""Adapt a search, and the code that reads it, to a pipeline in place of its model."""

from __future__ import annotations

import re
from collections.abc import Iterator

from splitlint.domain.values import Entries
from splitlint.fixes.edit.draft import Draft, Patch, atom
from splitlint.fixes.edit.tree import argument, assigned, callee, calls, literal, name_of, receiver
from splitlint.fixes.folds import Validation
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n

MODEL_STEP = "model"

_PREDICTS = ("predict", "predict_proba", "decision_function", "score")
_BEST = ("best_params_", "best_estimator_")
_SETTING = r"""\.best_params_\[['"](\w+)['"]\]"""


def adapt_search(model: Model, draft: Draft, search: Validation) -> list[n.Expr]:
    """Rename the settings in the grid. Gives the data that the search predicts, which must now be raw."""
    code = model.code
    _prefix(model, draft, present(argument(search.setup, 1, "param_grid", "param_distributions"), "there is a grid"))
    predicted: list[n.Expr] = []
    for statement in dict.fromkeys([code.statement(search.setup), code.statement(search.run)]):
        is_kept = all(value in (search.setup, search.run) and name_of(to) for to, value in assigned(statement))
        is_alone = isinstance(statement, n.ExprStmt) and statement.value is search.run
        require(is_alone or (assigned(statement) and is_kept), "the search is kept in a variable")
        for target, _ in assigned(statement):
            predicted += _predicted(draft, name_of(target), statement, search)
    return list(dict.fromkeys(predicted))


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


def _predicted(draft: Draft, name: str, since: n.Stmt, search: Validation) -> Iterator[n.Expr]:
    """The best model is now a pipeline whose settings have other names, so code may only apply it or print it."""
    code = draft.code
    for reader in code.readers(name, since, search.run):
        if code.follows(reader, r"\.best_(score|index)_\b"):
            continue
        if setting := code.follows(reader, _SETTING):
            require(code.definition(reader), "one search is read")
            draft.patches.append(Patch(setting.start(1), setting.start(1), f"{MODEL_STEP}__"))
            continue
        statement = code.statement(reader)
        method = code.follows(reader, rf"(\.best_estimator_)?\.({'|'.join(_PREDICTS)})(?=\()")
        applied = [call for call in calls(statement) if method and call.func.end == method.end()]
        match assigned(statement):
            case [(n.Name(id=best), n.Attribute(attr="best_estimator_", value=n.Name()))]:
                yield from _predicted(draft, best, statement, search)
            case _ if applied:
                yield present(argument(applied[0], 0, "X"), "the prediction has data")
            case _:
                require(_is_printed_whole(statement, reader), "the search is only printed or applied")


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
