"""Adapt a search, and the code that uses it, to a pipeline in place of its model."""

from __future__ import annotations

import re
from collections.abc import Iterator

from splitlint.fixes.displays import only_shown
from splitlint.fixes.draft import Draft, Patch, atom
from splitlint.fixes.folds import Validation
from splitlint.fixes.program import Mention, Program
from splitlint.fixes.tree import argument, assigned, blocks, callee, calls, holds, name_of
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n

MODEL_STEP = "model"

_PREDICTS = ("predict", "predict_proba", "decision_function", "score")


def adapt_search(draft: Draft, search: Validation) -> list[n.Call]:
    """Rename the settings in the grid, and give the predictions of the search, which now need raw data."""
    program = draft.program
    _prefix(draft, present(argument(search.setup, 1, "param_grid", "param_distributions"), "the search has a grid"))
    predictions: list[n.Call] = []
    for statement in dict.fromkeys([program.statement(search.setup), program.statement(search.run)]):
        for target, value in assigned(statement):
            require(value in (search.setup, search.run) and name_of(target), "the search is kept in a variable")
            predictions += _predictions(draft, name_of(target), statement, search)
    return list(dict.fromkeys(predictions))


def _prefix(draft: Draft, grid: n.Expr) -> None:
    """The keys are rewritten where they stand, unless they are computed or other code reads them."""
    program = draft.program
    made = present(program.resolve(grid), "the grid is known")
    dicts = made.items if isinstance(made, n.Sequence) else [made]
    keys = [key for found in dicts for key, _ in (found.items if isinstance(found, n.Dict) else [(None, found)])]
    plain = [key for key in keys if key is not None and re.fullmatch(r"""['"]\w+['"]""", program.text(key))]
    is_own = not isinstance(grid, n.Name) or len(program.readers(grid.id, program.statement(made).end)) == 1
    if is_own and len(plain) == len(keys):
        draft.patches += (Patch(key.start + 1, key.start + 1, f"{MODEL_STEP}__") for key in plain)
    else:
        require(isinstance(made, n.Dict) or callee(made) == "dict", "the grid is a dict")
        name = "f" + draft.quoted(f"{MODEL_STEP}__{{name}}")
        draft.replace(grid, f"{{{name}: values for name, values in {atom(program, grid)}.items()}}")


def _predictions(draft: Draft, name: str, since: n.Stmt, search: Validation) -> Iterator[n.Call]:
    """The best model is now a pipeline with other parameter names, so code may only apply it or show it."""
    program = draft.program
    for reader in program.readers(name, since.end):
        if holds(search.run, reader.start) or program.follows(reader, r"\.best_(score|index)_\b"):
            continue
        if _renames_key(draft, reader, r"\.best_params_"):
            continue
        statement = program.statement_at(reader.start)
        users = calls(statement) if statement and not blocks(statement) else []
        applied = [call for call in users if call.start == reader.start and callee(call) in _PREDICTS]
        match assigned(statement):
            case [(n.Name(id=best), n.Attribute(attr="best_estimator_", value=n.Name()))] if statement:
                yield from _predictions(draft, best, statement, search)
            case [(n.Name(id=settings), n.Attribute(attr="best_params_", value=n.Name()))] if statement:
                for use in program.readers(settings, statement.end):
                    require(_renames_key(draft, use, "") or _is_shown_whole(program, use), "each setting is named")
            case _ if applied:
                yield applied[0]
            case _:
                require(_is_shown_whole(program, reader), "the search is only shown or applied")


def _is_shown_whole(program: Program, reader: Mention) -> bool:
    is_whole = program.follows(reader, r"(\.best_params_|\.best_estimator_)?\s*([,)}]|\n|\Z)")
    is_whole = is_whole and not program.original[: reader.start].rstrip().endswith(("%", "*"))
    return is_whole and only_shown(program, reader)


def _renames_key(draft: Draft, reader: Mention, attribute: str) -> bool:
    """Give `best["alpha"]` the setting's new name, if that is how the best settings are read here."""
    program = draft.program
    key = re.compile(rf"""{attribute}\[['"](\w+)['"]\]""").match(program.original, reader.end)
    if key is None:
        return False
    require(program.definition(reader.name, reader.start), "one search is read")
    renamed = Patch(key.start(1), key.start(1), f"{MODEL_STEP}__")
    draft.patches += [] if renamed in draft.patches else [renamed]
    return True
