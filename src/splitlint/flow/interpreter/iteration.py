"""What a loop gets from a value."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.alternatives import Either, possible_values
from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import ONE, Linear
from splitlint.domain.objects import Instance, View
from splitlint.domain.rows import Cut, Rows, cuts_of, narrow, within
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Taints
from splitlint.domain.values import (
    ONLY_TEXT,
    Const,
    Counting,
    Entries,
    Items,
    Iteration,
    Names,
    Unknown,
    Value,
    number_of,
)
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.columns.components import one_series
from splitlint.flow.effects.columns.picking import pick_columns
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data, take, with_each_row
from splitlint.flow.effects.rows.indexing import index_of
from splitlint.flow.effects.rows.keyed import RowKey
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.effects.rows.splitting import as_iterated
from splitlint.flow.effects.rows.whole_sets import as_item
from splitlint.flow.interpreter.definitions import Class
from splitlint.flow.run import Run

MAX_OFFSETS = 20


def known_items(value: Value) -> list[Value] | None:
    """All the items, where they are known."""
    if isinstance(value, Items) and value.exact:
        return [item.tainted(value.own) if value.own else item for item in value.items]
    if isinstance(value, Entries) and value.exact:
        return keys_of(value)
    if isinstance(value, Counting):
        return _offsets(value)
    if isinstance(value, Instance) and isinstance(value.cls, Class) and value.cls.is_tuple:
        return [value.attributes.get(name) or Unknown() for name in value.cls.fields]
    return None


def _offsets(value: Counting) -> list[Value] | None:
    """The numbers of a short range that starts below zero: offsets, whose sign matters."""
    if value.lower and value.upper and value.step == ONE:
        low, high = number_of(value.lower[0]), number_of(value.upper[0])
        if isinstance(low, int) and isinstance(high, int) and low < 0 and high - low < MAX_OFFSETS:
            return [Const(offset) for offset in range(low, high)]
    return None


def keys_of(entries: Entries) -> list[Value]:
    return [_as_value(key, entries.own) for key in entries.entries]


def _as_value(key: Hashable, taints: Taints) -> Value:
    if isinstance(key, RowKey):
        return key.row.copy()
    return Const(key, taints) if isinstance(key, (str, int, float)) else Unknown(taints, key)


def examples(run: Run, value: Value, site: Site) -> list[Value]:
    """Items that stand for all. A row among them belongs to no loop until it is `visited`."""
    outside = Iteration(None, 0, symbolic=True)
    if isinstance(value, Items):
        return _examples_of_list(run, value, outside, site)
    if isinstance(value, Entries):
        return keys_of(value) or [Unknown(value.own)]
    if isinstance(value, Names):
        sure = [] if ONLY_TEXT in value.doubtful else [name for name in value.listed if name not in value.doubtful]
        listed: list[Value] = [Const(name, value.own) for name in sure]
        return listed if value.closed and listed and sure == value.listed else [*listed, Unknown(value.own)]
    if isinstance(value, Counting) and not (isinstance(value.positions, Data) and value.positions.state.shuffle):
        return [counter(outside, value)]
    if is_file(value):
        value = lines_of(run, value, site)
    if isinstance(value, Estimator) and value.role == "model":
        return [value]  # a network stands for each of its layers
    if isinstance(value, View):
        return [_from_view(value, outside, site)]
    return [_example_row(run, value, outside, site)]


def _example_row(run: Run, value: Value, outside: Iteration, site: Site) -> Value:
    data = as_data(run, value, site) if isinstance(value, (Data, Instance, Counting)) else None
    if data is None:
        return Unknown(value.taints)
    if data.content == "keys":
        return Unknown(data.taints)
    if data.content == "components":
        return one_series(data)
    return counter(outside, Counting(data.rows)) if _counts(data) else take(data, outside)


def _examples_of_list(run: Run, value: Items, outside: Iteration, site: Site) -> list[Value]:
    """The items of a list, or one for all if they are rows."""
    items = [item.tainted(value.own) if value.own else item for item in value.items]
    if items and (data := as_data(run, items[0], site)) and data.state.granularity != "table":
        whole = as_data(run, value, site) or data
        if isinstance(items[0], Data) and _counts(whole):
            return [counter(outside, Counting(whole.rows))]
        return [_carrying(items[0], value, whole.rows if within(data.rows, whole.rows) else None)]
    return items or [Unknown(value.own)]


def _counts(data: Data) -> bool:
    """Whether a loop over the data gets rising positions, on which it may do arithmetic."""
    is_split = any(cut.declared for cut in cuts_of(data.rows))
    return data.content == "positions" and not data.state.shuffle and not is_split


def _carrying(item: Value, items: Items, rows: Rows | None) -> Value:
    """A row of a list, with what is known about the list."""

    def carry(row: Data) -> Data:
        state = row.state._replace(shuffle=items.shuffle or row.state.shuffle)
        if rows is not None and not within(rows, state.rows):
            state = state._replace(rows=rows)
        if state.granularity == "part" and items.mark:
            state = state._replace(granularity="row")
        return row.with_state(state.marked(items.mark) if items.mark else state)

    return with_each_row(item, carry)


def is_file(value: Value) -> bool:
    """Whether a value is an open file, or the text that was read from one. Both stand for their path."""
    return (isinstance(value, Const) and value.path) or (isinstance(value, Unknown) and value.pattern is not None)


def lines_of(run: Run, file: Value, site: Site) -> Value:
    return dispatch.call_external(run, "io.IOBase.readlines", Arguments(site, [file]))


def _from_view(view: View, iteration: Iteration, site: Site) -> Value:
    data = view.data
    if view.kind == "group":
        cut = Cut("filter", site)
        cut.column = view.keys
        return Items([Unknown(), data.with_state(data.state._replace(rows=narrow(data.rows, [(cut, 0)])))], "tuple")
    if view.kind == "columns":
        if data.table.is_single or data.is_summary:
            return Items([Unknown(data.taints if data.is_summary else frozenset()), take(data, iteration)], "tuple")
        name = Unknown()
        return Items([name, pick_columns(data, name, site)], "tuple")
    if view.kind == "labelled":
        return Items([take(index_of(data), iteration), take(data, iteration)], "tuple")
    return take(data, iteration)


def counter(iteration: Iteration, counting: Counting | None) -> Unknown:
    iteration.counting = counting
    return Unknown(key=iteration.variable)


def recounted(run: Run, number: Unknown, iteration: Iteration) -> Unknown:
    """A number that an earlier loop computed from its counter, as this pass reads it back from a list."""
    earlier = number.counts
    if earlier is None or number.number is None or earlier in run.iterations:
        return number
    iteration.counting = earlier.counting
    return Unknown(number.taints, number.number.replaced({earlier: Linear.named(iteration)}))


def visited(run: Run, item: Value, iteration: Iteration) -> Value:
    """An item as this pass of a loop sees it. Numbers and names are tainted as loop variables."""
    if isinstance(item, Data):
        return _row_of(run, item, iteration)
    if isinstance(item, Items) and item.kind == "tuple":
        return Items([visited(run, part, iteration) for part in item.items], "tuple", item.exact)
    if isinstance(item, (Entries, Instance, Either)) and iteration.symbolic:
        return with_each_row(item, lambda row: _row_of(run, row, iteration))
    variable = frozenset((LoopVariable(iteration.loop),))
    if isinstance(item, Unknown) and iteration.symbolic and not item.pattern:
        fresh = recounted(run, item, iteration) if item.counts else Unknown()
        iteration.item = iteration.item or linear_of(fresh)
        return fresh.tainted(item.taints | variable)
    return item.tainted(variable) if isinstance(item, Const) else item


def _row_of(run: Run, row: Data, iteration: Iteration) -> Data:
    state = row.state
    if state.granularity == "table" or state.iteration in run.iterations:
        return row
    iteration.over_rows = True
    run.trace.sides.visited[iteration] = state.rows
    row = row.with_state(state._replace(iteration=iteration))
    return as_item(run, row, iteration, iteration.code.target) if iteration.code and state.granularity == "row" else row


def zipped(run: Run, values: list[Value], site: Site) -> Items:
    values = [as_iterated(run, value, site) for value in values]
    known = [known_items(value) for value in values]
    if values and all(items is not None for items in known):
        return Items([Items(list(row), "tuple") for row in zip(*filter(None, known), strict=False)])
    columns = [items or examples(run, value, site) for value, items in zip(values, known, strict=True)]
    length = max(map(len, columns), default=0)
    rows: list[Value] = [Items([column[at % len(column)] for column in columns], "tuple") for at in range(length)]
    folds = any(isinstance(value, Items) and value.kind == "folds" for value in values)
    return Items(rows, "folds" if folds else "list", exact=False)


def transposed(rows: Items) -> Value:
    """`zip(*rows)`, where the rows are only examples."""
    tuples = [row.items for row in rows.items if isinstance(row, Items)]
    columns = [rows.tainted(frozenset()) for _ in (tuples[0] if tuples else ())]
    for at, column in enumerate(columns):
        column.items = [row[at] for row in tuples if at < len(row)]
    return Items(list(columns)) if columns else Unknown(rows.taints)


def _is_one_of_many(item: Value) -> bool:
    """Whether a value stands for what each pass of a loop loaded, so that two items of its list are not the same."""
    return isinstance(item, Data) and item.state.granularity == "table" and all(p.source.loaded_in for p in item.rows)


def unpacked(value: Value, count: int, site: Site) -> list[Value]:
    """The values that `a, b, c = value` binds."""
    if isinstance(value, Items) and value.items:
        items = [item.tainted(value.own) if value.own else item for item in value.items]
        if (
            len(items) == 1 < count
            and value.kind != "folds"
            and not value.exact
            and all(map(_is_one_of_many, possible_values(items[0])))
        ):
            return [with_each_row(items[0], lambda table: cutting.some_of(table, site)) for _ in range(count)]
        if len(items) == count or not value.exact:
            return [items[min(at, len(items) - 1)] for at in range(count)]
    if not isinstance(value, Data):
        return [Unknown(value.taints) for _ in range(count)]
    if value.labels is not None and count == 2:
        return [value.copy(), value.labels]
    opaque = value.state.granularity == "table" and any(p.sides and p.sides[-1][0].kind == "opaque" for p in value.rows)
    tokens = [frozenset((object(),)) for _ in range(count)]
    parts = [value.with_column(Column(value.table.merged().taints, token, token)) for token in tokens]
    if len(value.fields) == count:
        parts = [part.tainted(taints) for part, taints in zip(parts, value.fields, strict=True)]
    return [cutting.some_of(part, site) if opaque else part for part in parts]
