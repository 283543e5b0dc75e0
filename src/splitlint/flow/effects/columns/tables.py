"""Picking, adding, dropping and renaming columns."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.columns import SURE, Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Drop
from splitlint.domain.objects import Deferred, View
from splitlint.domain.rows import common
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Influence, Lagged, Mark
from splitlint.domain.values import (
    Const,
    Entries,
    Items,
    Unknown,
    Value,
    is_none,
    number_of,
    text_of,
)
from splitlint.flow.effects.call import Call, effect, on_data
from splitlint.flow.effects.columns.arithmetic import resolved
from splitlint.flow.effects.columns.choosing import Types, matching, presence_by_type
from splitlint.flow.effects.columns.picking import (
    HoldsNumbers,
    column_keys,
    mention,
    names_of,
    pick_columns,
    selection,
    without_columns,
)
from splitlint.flow.effects.columns.storing import column_from, set_columns
from splitlint.flow.effects.learning.statistics import along_rows
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.enclosing import opened_up
from splitlint.flow.effects.rows.indexing import index_of, member
from splitlint.flow.effects.rows.pieces import WINDOWS, as_rows
from splitlint.flow.effects.rows.recordings import note_shape
from splitlint.guesses.loops import merges_entities
from splitlint.guesses.pieces import repeats_each_value


@on_data("accesses")
def _accesses(call: Call, data: Data) -> Value:
    if call.kind == "columns":
        return names_of(data, call.run)
    if call.kind == "types":
        return Types(None if data.table.is_single else names_of(data, call.run))
    if call.kind == "numeric":
        return HoldsNumbers(True)
    if call.kind == "index":
        return index_of(data)
    if call.kind == "dataset":  # of a loader, what it serves; of a subset, all that it was taken from
        state = data.state
        rows = (
            state.rows if state.batched else frozenset(piece._replace(sides=piece.sides[:-1]) for piece in state.rows)
        )
        return data.with_state(state._replace(rows=rows, batched=False))
    if call.kind == "labels":
        return data.labels or data.with_table(data.table.collapsed())
    return View(call.kind, data, call.site)


@on_data("drops")
def _drops(call: Call, data: Data) -> Value:
    """`kind` is `columns` where the call never drops rows, and takes any number of names."""
    run, site = call.run, call.site
    names, index = call.get("columns"), call.get("index")
    if call.kind == "columns":
        names = Items(
            [item for value in call.args[1:] for item in (value.items if isinstance(value, Items) else [value])]
        )
    elif names is None and index is None:
        names, index = (None, call.get("names")) if along_rows(call.get("axis")) else (call.get("names"), None)
    result = data.copy()
    if names is not None:
        result.table = drop_columns(call, data, names)
    elif (rows := as_data(run, index, site)) is not None and cutting.as_fold(run, rows).state.granularity == "table":
        result = masking.without_rows(run, data, rows, site)
    elif index is not None:
        is_left_out = isinstance(index, Unknown) and index.counts is not None  # as the subject of this pass is
        result = cutting.some_of(data, site, "opaque" if is_left_out else "filter").tainted(
            masking.filtering(index.taints, site)
        )
    return call.result(result)


def drop_columns(call: Call, data: Data, names: Value) -> Table:
    keys = column_keys(names)
    mention(data, keys)
    call.run.trace.drops.append(Drop(call.site, data.rows, keys))
    chosen_by = Unknown(names.taints | call.run.condition)
    table = without_columns(data.table, names).tainted(selection(chosen_by, call.site))
    first = names.items[0] if isinstance(names, Items) and names.items else names
    if isinstance(first, Const) and first.site and not call.site.holds(first.site):
        table.taken = (first.site, call.site)
    return table


@on_data("pops")
def _pops(call: Call, data: Data) -> Value:
    name = call.get("name")
    if name is None or number_of(name) is not None:
        return data.with_table(data.table.collapsed())
    column = pick_columns(data, name, call.site)
    call.run.state.edit(data).table = drop_columns(call, data, name)
    if data.state.granularity == "row":  # it also leaves every list that holds this record, which is not followed
        return column.with_table(column.table.collapsed())
    return column


@on_data("renames")
def _renames(call: Call, data: Data) -> Value:
    names, table = call.get("columns") or call.get("names") or call.kwargs.get("name"), data.table
    if len(call.args) == 3 and text_of(call.args[1]):
        names = Entries({text_of(call.args[1]): call.args[2]})
    if isinstance(names, Entries):
        for old, new in names.entries.items():
            if isinstance(old, str) and (old in table.columns or not table.is_listed):
                table = table.renamed(old, column_keys(new)[0])
    elif call.kind in ("prefix", "suffix") and (affix := text_of(names)):
        table = _affixed(table, *((affix, "") if call.kind == "prefix" else ("", affix)), call.site)
    elif text_of(names) and (table.is_single or data.is_summary):
        table = Table.single(table.merged()._replace(presence=SURE), text_of(names))
    elif (names is not None or call.kind == "all") and (table.columns or table.dropped):
        table = Table.unknown(table.merged().taints).uncertain()
    return call.result(data.with_table(table))


def _affixed(table: Table, prefix: str, suffix: str, site: Site) -> Table:
    return Table(table.affixed(prefix, suffix, lambda _: True).columns, table.rest and table.rest._replace(made=site))


@on_data("assigns")
def _assigns(call: Call, data: Data) -> Value:
    """New columns, as keywords, as a name with a value, or as expressions that carry their names."""
    run, site = call.run, call.site
    result = run.state.edit(data) if "in_place" in call.traits else data.copy()
    name, value = call.get("name"), call.get("value")
    pairs: list[tuple[Value | None, Value]] = [(Const(key), value) for key, value in call.kwargs.items()]
    if name is not None and value is not None:
        pairs = [(name, value)]
    else:
        pairs += [(None, item) for arg in call.args[1:] for item in (arg.items if isinstance(arg, Items) else [arg])]
    for name, value in pairs:
        if isinstance(value, Deferred):
            value = value.compute(data)
        elif not isinstance(value, (Data, Const, Unknown, Items)):
            value = run.machine.invoke(value, [result], site)
        if name is None and isinstance(value, Data) and not value.table.is_single:
            result.table = value.table if value.table.rest else _overlaid(result.table, value.table)
        else:
            key = value.table.name if isinstance(value, Data) else None
            set_columns(run, result, name or (Const(key) if isinstance(key, str) else Unknown()), value, site)
    if "in_place" in call.traits:  # an insertion
        result.table = result.table.unlisted()
    return result


def _overlaid(table: Table, new: Table) -> Table:
    for name, column in new.columns.items():
        table = table.set(name, column)
    return table


@on_data("selects")
def _selects(call: Call, data: Data) -> Value:
    """`kind` is `types` for a choice by type, `each` where every argument is a name or an expression."""
    if call.kind == "types":
        return data.with_table(data.table.uncertain(presence_by_type(call.get("names"), call.get("exclude"))))
    if call.kind == "key" and isinstance(key := call.get("names"), Const):
        return member(call.run, data, key, call.site)
    if call.kind != "each":
        names, pattern = call.get("names"), call.kwargs.get("like") or call.kwargs.get("regex")
        names = matching(names_of(data, call.run), "contains", [pattern]) if pattern else names
        return data.with_table(data.table.uncertain()) if names is None else pick_columns(data, names, call.site)
    table = Table({})
    for value in [item for argument in call.args[1:] for item in _flat(argument)]:
        picked = resolved(value, data) if isinstance(value, Deferred) else pick_columns(data, value, call.site)
        if not isinstance(picked, Data):
            return Unknown(picked.taints)
        table = table.beside(picked.table)
    for name, value in call.kwargs.items():
        table = table.set(name, column_from(call.run, resolved(value, data), call.site))
    return data.with_table(table if table.every() else data.table)


def _flat(value: Value | None) -> list[Value]:
    return [] if value is None else value.items if isinstance(value, Items) and value.exact else [value]


@effect("expression")
def _expression(call: Call) -> Value:
    """`kind` is `exclude` for all columns but the named."""
    names = Items([item for argument in call.args for item in _flat(argument)])

    def compute(frame: Data) -> Value:
        if call.kind == "some":
            return frame.with_table(frame.table.uncertain())
        if call.kind == "exclude" or not names.items:
            return frame.with_table(frame.table.drop(column_keys(names)))
        return pick_columns(frame, names, call.site)

    return Deferred(compute)


@on_data("resets")
def _resets(call: Call, data: Data) -> Value:
    return call.result(data.with_state(data.state._replace(reindexed=True, indexed_by="")))


@on_data("deduplicates")
def _deduplicates(call: Call, data: Data) -> Value:
    by = call.get("by")
    keys: tuple[Hashable, ...] = () if by is None or is_none(by) else tuple(column_keys(by))
    if keys and data.state.granularity == "table":  # one row of each key is a part that a split may hold out
        data = cutting.part_of(call.run, data, (keys, text_of(call.get("keep"))), call.site)
    elif isinstance(keep := call.get("keep"), Const) and keep.value is False:  # as to take one table from another
        data = cutting.some_of(data.with_state(data.state._replace(rows=common([data.rows]))), call.site)
    if not keys and data.table.rest is None:
        keys = tuple(data.table.columns)
    state = data.state.deduplicated()._replace(one_per=keys or data.state.one_per)
    return call.result(data.with_state(state.realigned()))


@on_data("reshapes")
def _reshapes(call: Call, data: Data) -> Value:
    shape = [item for argument in call.args[1:] for item in _flat(argument)]
    note_shape(call.run, call.site.text)
    entity = merges_entities(call.site.text, call.site.document.text, len(shape))
    if entity or (len(shape) == 2 and number_of(shape[0]) == -1 and number_of(shape[1]) in (None, 1)):
        data = opened_up(call.run, data)
    if shape and number_of(shape[0]) == -1 and any(mark.subject == WINDOWS for mark in data.state.marks):
        return as_rows(data)
    if len(shape) > 1 and number_of(shape[1]) != 1:  # the repeats of a value are one row again
        marks = tuple(mark for mark in data.state.marks if not _is_of_repeated_values(mark))
        data = data.with_state(data.state._replace(marks=marks)) if marks != data.state.marks else data
    if entity and data.state.granularity == "table":
        return data.with_state(data.state.marked(Mark("group", call.site, entity, call.run.calls)))
    if len(shape) < 3 or not _joins_rows(shape[0]) or number_of(shape[1]) == 1 or data.state.has("window"):
        return data.copy()
    if len(shape) == 3 and number_of(shape[2]) == 1 and data.table.is_listed:  # each column becomes one step
        return data.copy()
    # Each group of rows becomes one sequence, so what was computed within groups is now within one row.
    table = data.table.map(lambda column: Column(frozenset(t for t in column.taints if not _within_groups(t))))
    return Data(data.state._replace(sequences=True, time=None).realigned(), table)


def _is_of_repeated_values(mark: Mark) -> bool:
    return mark.kind == "group" and mark.loop is None and repeats_each_value(mark.site.text)


def _joins_rows(count: Value) -> bool:
    """Whether the first length of a shape is `-1` or a fraction of the rows, as in `len(df) // 60`."""
    size = count.size if isinstance(count, Unknown) else None
    return number_of(count) == -1 or (size is not None and 0 < size.share < 1)


def _within_groups(taint: object) -> bool:
    if isinstance(taint, Influence):
        return bool(taint.learning.keys)
    return isinstance(taint, (Lagged, Future))
