"""Take a mean or a median per group from the training rows, and look it up for every row."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.rows import sources
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.fixes.edit.draft import Draft
from splitlint.fixes.edit.tree import (
    argument,
    arguments,
    assigned,
    callee,
    holds,
    is_straight,
    literal,
    name_of,
    receiver,
)
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.one_step import Narrower
from splitlint.fixes.withheld import Withheld, present, require, shaped
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

_CENTRES = ("mean", "median")
_FALLBACK = "# for groups that training lacks"
_SHAPE = "a mean or a median per group is given to each row"


class PerGroup(NamedTuple):
    """`table.groupby(keys)[column].transform(...)`, which gives each row its group's `statistic` or `fills` with it."""

    call: n.Call
    table: n.Name
    keys: list[str]
    column: str
    statistic: str
    fills: bool


def learn_per_group(model: Model, draft: Draft, learning: Learning, narrow: Narrower) -> None:
    """A group that training lacks gets the statistic of all training rows. A row without a key still gets none."""
    code, found = model.code, _per_group(model, learning)
    statement, table = code.statement(found.call), found.table.id
    require(model.container(found.table) == "pandas" and found.column not in found.keys, _SHAPE)
    is_whole_value = any(value is found.call for _, value in assigned(statement))
    require(is_whole_value or is_straight(statement), "the statistic can be taken first")
    require(not _relies_on_gaps(model, found), "no later code deals with the gaps that are left")
    training, column = narrow([found.table])[0], f"[{draft.quoted(found.column)}]"
    keys = f"[{', '.join(map(draft.quoted, found.keys))}]"
    stem = f"{found.column.lower()}_{found.statistic}"
    by_group, by_row = (draft.names.fresh(name, found.call) for name in (f"{stem}_by_group", stem))
    overall = (
        f"{table}{column}{training.removeprefix(table)}" if training.startswith(f"{table}.") else training + column
    )
    lines = [
        f"{by_group} = {training}.groupby({keys}){column}.{found.statistic}()",
        f"{by_row} = {table}[{keys}].join({by_group}, on={keys}){column}",
        f"{by_row} = {by_row}.fillna({overall}.{found.statistic}())  {_FALLBACK}",
    ]
    draft.insert_before(statement, lines)
    has_key = f"{table}[{keys}].notna().all(axis=1)" if found.keys[1:] else f"{table}{keys}.notna()"
    result = f"{table}{column}.fillna({by_row})" if found.fills else by_row
    draft.replace(found.call, f"{result}.where({has_key})")


def _per_group(model: Model, learning: Learning) -> PerGroup:
    statement = model.code.statement(model.call_at(learning.site))
    around = (node for node in walk(statement) if holds(node, learning.site.end - 1) and callee(node) == "transform")
    call = shaped(next(around, None), n.Call, _SHAPE)
    picked = receiver(call)
    if not isinstance(picked, n.Subscript | n.Attribute):
        raise Withheld(_SHAPE)
    grouping = shaped(picked.value, n.Call, _SHAPE)
    require(callee(grouping) == "groupby" and len(grouping.args) == len(arguments(grouping)) == 1, _SHAPE)
    given = grouping.args[0]
    keys = [_word(key) for key in (given.items if isinstance(given, n.Sequence) else [given])]
    column = picked.attr if isinstance(picked, n.Attribute) else _word(picked.index)
    require(len(call.args) == len(arguments(call)) == 1, _SHAPE)
    filler = _filling_statistic(call.args[0])
    statistic = filler or _word(call.args[0])
    require(statistic in _CENTRES, _SHAPE)
    table = shaped(receiver(grouping), n.Name, _SHAPE)
    require(all(model.data(table).table.has(key) is not False for key in keys), "the keys are columns")
    return PerGroup(call, table, keys, column, statistic, filler is not None)


def _word(node: n.Expr) -> str:
    return shaped(literal(node), str, "the columns are named in the call")


def _filling_statistic(function: n.Expr) -> str | None:
    """The `mean` of `lambda values: values.fillna(values.mean())`."""
    match function:
        case n.Lambda(params=[param], body=n.Call(args=[n.Call(args=[], keywords=[]) as inner], keywords=[]) as fill):
            is_own = name_of(receiver(fill)) == name_of(receiver(inner)) == param.name
            return callee(inner) if is_own and callee(fill) == "fillna" else None
    return None


def _relies_on_gaps(model: Model, found: PerGroup) -> bool:
    """Whether later code treats the rows that no group could fill otherwise than with an overall statistic."""
    time, statement = model.seen(found.call).time, model.code.statement(found.call)
    for call in model.calls_to("drops_missing", "fills", "isnull"):
        is_later = model.seen(call).time > time and not holds(statement, call.start)
        if is_later and _may_work_on(model, call, found) and not _suits_filled_gaps(model, call):
            return True
    return False


def _may_work_on(model: Model, call: n.Call, found: PerGroup) -> bool:
    data, subset, column = model.value(receiver(call), Data), argument(call, None, "subset"), found.column
    rows = (seen.value.rows for seen in model.every(receiver(call) or call) if isinstance(seen.value, Data))
    own = sources(model.data(found.table).rows)
    if data is None or data.table.has(column) is False or all(set(own).isdisjoint(sources(each)) for each in rows):
        return False
    if isinstance(subset, n.Sequence):
        return any(literal(key) in (..., column) for key in subset.items)
    return not isinstance(data.table.name, str) or data.table.name == column


def _suits_filled_gaps(model: Model, call: n.Call) -> bool:
    """Whether a call only shows or counts the gaps, or fills them with a statistic of all groups."""
    if model.callee(call).role == "isnull":
        return isinstance(model.code.statement(call), n.ExprStmt) or bool(model.code.follows(call, r"\.sum\(\)"))
    table, result = model.data(receiver(call) or call), model.value(call, Data)
    fillers = (present(seen.value, "it ran").taints for node in arguments(call) for seen in model.every(node))
    added = [*fillers, *([result.taints - table.taints] if result else [])]
    learnings = [found.learning for taints in added for found in pick(taints, Influence)]
    latest = max(learnings, key=lambda found: found.time, default=None)
    return callee(call) != "dropna" and latest is not None and not latest.keys
