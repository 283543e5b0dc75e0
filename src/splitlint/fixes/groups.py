"""Keep each group's rows on one side."""

from __future__ import annotations

from splitlint.findings import Fix, Leak
from splitlint.fixes.draft import Draft
from splitlint.fixes.folds import as_validation, replace_folds, splitter_of
from splitlint.fixes.program import Program
from splitlint.fixes.tree import argument, blocks, callee, calls
from splitlint.fixes.withheld import require
from splitlint.syntax import nodes as n


def _group_folds(program: Program, call: n.Call) -> str:
    is_stratified = "Stratified" in callee(program.resolve(splitter_of(call)))
    return "StratifiedGroupKFold" if is_stratified else "GroupKFold"


def use_group_folds(program: Program, leak: Leak) -> Fix:
    """Groups are passed already, to folds that ignore them."""
    draft, call = Draft(program), program.call_at(leak.place)
    everywhere = (found for statement in program.statements if not blocks(statement) for found in calls(statement))
    runs = [found for other in everywhere if (found := as_validation(program, other)) and call in found[:2]]
    users = [found.run for found in runs] or [call]
    require(all(argument(user, 2 if callee(user) == "split" else None, "groups") for user in users), "groups are given")
    setup = runs[0].setup if runs else call
    splitter = _group_folds(program, setup)
    replace_folds(draft, setup, splitter)
    return draft.finish(f"Keep the groups apart, with `{splitter}`")
