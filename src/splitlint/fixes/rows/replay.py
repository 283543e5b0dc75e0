"""Repeat the sorts and filters that follow a step on a numbered copy of its table, to see which rows they keep."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from contextlib import contextmanager

from splitlint.domain.data import Data
from splitlint.fixes.edit.code import WORD
from splitlint.fixes.edit.draft import Draft
from splitlint.fixes.edit.tree import argument, callee, is_plain, literal, name_of, receiver, root
from splitlint.fixes.model import Model, StandIn
from splitlint.fixes.rows.column_changes import require_in_stand_in
from splitlint.fixes.rows.earlier import aligned_at, spelled_at
from splitlint.fixes.rows.selections import Selection
from splitlint.fixes.rows.splits import require_plain_seed
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

_OPTIONS = ("by", "subset", "ascending", "kind", "na_position", "how", "keep", "frac", "n", "random_state")
_NOT_ABOUT_ROWS = ("inplace", "ignore_index")
_QUOTED = re.compile(r"""'[^']*'|"[^"]*\"""")
_NAMES_AN_INDEX = r"\b(index_col ?=|set_index\(|rename_axis\(|index\.names? ?=)"


@contextmanager
def replaying(
    model: Model, draft: Draft, path: list[Selection], data: n.Expr, anchor: n.Stmt
) -> Iterator[tuple[str, list[str]]]:
    """Gives a variable whose index holds the positions that a path keeps, and the lines that set it.

    Within the block, code that is spelled for the anchor reads that variable.
    """
    variables, table = model.variables(anchor), name_of(root(data))
    is_table = table in aligned_at(model, model.alignment(data), anchor, data)
    require(is_table and model.type_of(variables[table]) == "pandas", "the step reads a table")
    name = draft.names.fresh("numbered", (anchor, *(found.node for found in path)))
    source = shaped(variables[table].value, Data, "the step reads a table")
    model.stand_in = stand_in = StandIn(name, variables[table], [source])
    try:
        lines = [f"{name} = {table}.reset_index(drop=True)"]
        for selection in path:
            suffix = _suffix(model, draft, stand_in, selection, anchor)
            lines += [f"{name} = {name}{suffix}" if name in WORD.findall(suffix) else lines.pop() + suffix]
            stand_in.stages.append(selection.kept)
        yield name, lines
    finally:
        model.stand_in = None


def _suffix(model: Model, draft: Draft, stand_in: StandIn, selection: Selection, anchor: n.Stmt) -> str:
    node = selection.node
    if selection.kind == "slice":
        return f".iloc[{spelled_at(model, draft, node, anchor)}]"
    if selection.kind == "mask":
        return f"[{spelled_at(model, draft, node, anchor)}]"
    require(selection.kind == "method", "a method picks the rows")
    call = shaped(node, n.Call, "a method picks the rows")
    keywords = [(name, value) for name, value in call.keywords if name not in _NOT_ABOUT_ROWS]
    is_simple = is_plain(call) and len(call.args) <= 1 and all(name in _OPTIONS for name, _ in keywords)
    require(is_simple, "the method only picks rows")
    table = present(receiver(call), "a method picks the rows")
    if callee(call) == "sample":
        require_plain_seed(model, present(argument(call, None, "random_state"), "the sample has a seed"))
    else:
        for key in _keys(model, call):
            require_in_stand_in(model, stand_in, table, key)
    texts = [spelled_at(model, draft, value, anchor) for value in call.args]
    texts += (f"{name}={spelled_at(model, draft, value, anchor)}" for name, value in keywords)
    return f".{callee(call)}({', '.join(texts)})"


def _keys(model: Model, call: n.Call) -> list[str]:
    """The columns that a method looks at."""
    given = model.code.value(present(argument(call, 0, "by", "subset"), "the method names its columns"))
    keys = [shaped(literal(item), str, "the method names its columns") for item in getattr(given, "items", [given])]
    require(callee(call) != "dropna" or not call.args, "the method names its columns")
    if callee(call) == "query":
        require(not re.search(r"[@`]|\b(index|ilevel_\d)\b", keys[0]), "the query reads only columns")
        keys = [word for word in WORD.findall(_QUOTED.sub("", keys[0])) if not keyword.iskeyword(word)]
    if callee(call) in ("query", "sort_values"):  # these also know the index by its name, and the copy has lost it
        names = "|".join(map(re.escape, keys))
        named_index = rf"""{_NAMES_AN_INDEX}(.*['"]({names})['"]| ?\[?(?!False|None)\w)"""
        require(not re.search(named_index, model.code.original), "no key may be the index")
    return keys
