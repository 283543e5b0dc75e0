"""Rows one at a time, and seeing a list, a dict, a record or a dataset of them as data."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

from splitlint.domain.alternatives import Either
from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data, Granularity, RowState
from splitlint.domain.objects import Instance, View
from splitlint.domain.rows import cuts_of, sources, union, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Mark, Taints, applied, only, pick
from splitlint.domain.values import Counting, Entries, Items, Iteration, Unknown, Value, taints_of
from splitlint.flow.effects.columns.outcomes import of_fields, of_listed_rows
from splitlint.flow.effects.rows.aligning import fields_of, lined_up_with
from splitlint.flow.effects.rows.cutting import as_fold, part_of
from splitlint.flow.effects.rows.enclosing import as_example, note_example
from splitlint.flow.effects.rows.identities import identified, identity_of
from splitlint.flow.effects.rows.plain_datasets import as_served_by, counted_attributes
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.effects.rows.strides import sets_an_overlap
from splitlint.flow.join import settled
from splitlint.flow.run import Run
from splitlint.guesses.serving import items_served
from splitlint.guesses.sides import draws_noise

MAX_NESTING = 4


def as_data(run: Run, value: Value | None, site: Site, depth: int = 0) -> Data | None:
    """The rows that a value holds, if it holds any."""
    if isinstance(value, Data):
        iteration = value.state.iteration
        return as_fold(run, value) if iteration is not None and iteration.folds else value
    if depth > MAX_NESTING:
        return None
    if isinstance(value, Either):
        return as_data(run, settled(run, value, site), site, depth)
    if isinstance(value, Items):
        return _from_items(run, value, site, depth)
    if isinstance(value, View):
        return value.data
    if isinstance(value, Entries):
        return _from_entries(run, value, site, depth)
    if isinstance(value, Instance):
        return _from_dataset(run, value, site, depth) or _from_record(run, value, site, depth)
    if isinstance(value, Counting):
        return positions(run, value, site)
    return None


def lead(datas: list[Data]) -> Data:
    """Among values that are used together, the one whose rows the result has."""
    if len(datas) == 1:
        return datas[0]
    if any(data.state.iteration for data in datas):
        datas = [data for data in datas if not _is_drawn_in_a_pass(data)]
    return min(datas, key=lambda data: (_rank(data), -_depth(data), not _is_piece_of_a_row(data)))


def _is_drawn_in_a_pass(data: Data) -> bool:
    """Whether it is made of random numbers that a loop draws to alter its rows, such as noise or a rotation."""
    return data.state.iteration is None and all(
        source.loaded_in and source.kind == "dataset" and draws_noise(source.site.text) for source, _ in data.rows
    )


def _is_piece_of_a_row(data: Data) -> bool:
    return data.state.granularity == "part" or data.state.has("group")


def _depth(data: Data) -> int:
    """Of the rows of nested loops, such as a folder and a file in it, the inner one says more."""
    if data.state.iteration is None:
        return -1 if data.tentative and not data.state.marks else 0
    return data.state.iteration.depth


def _rank(data: Data) -> int:
    if data.content in ("filler", "noise") or data.tentative:
        return 3
    return 2 if data.is_summary else 0


def take(data: Data, iteration: Iteration | None) -> Data:
    """What a loop over the data, or an index into it, gets."""
    state = data.state
    if state.granularity in ("row", "part"):
        return data.with_state(state._replace(granularity="part"))
    granularity: Granularity = "batch" if state.batched else "row"
    return data.with_state(state._replace(granularity=granularity, iteration=iteration, batched=False, chunked=False))


def gathered(data: Data) -> Data:
    """All the rows, given one of them."""
    return data.with_state(data.state._replace(granularity="table", iteration=None))


def of_this_pass(run: Run, data: Data, site: Site) -> Data:
    """Data that is used as a set of its own. One item of an open loop, such as one subject's file, is only a part."""
    return part_of(run, data, data.state.iteration, site) if data.state.iteration in run.iterations else data


def with_each_row(value: Value, change: Callable[[Data], Data], depth: int = 0) -> Value:
    """A row with a change made to all the data in it, be it a tuple, a dict or a record."""
    if isinstance(value, Data):
        return change(value)
    if isinstance(value, Either):
        return value.changed(lambda each: with_each_row(each, change, depth + 1))
    if depth > MAX_NESTING or not isinstance(value, (Items, Entries, Instance)):
        return value
    parts = value.attributes if isinstance(value, Instance) else value.entries if isinstance(value, Entries) else None
    old = dict(enumerate(value.items)) if isinstance(value, Items) else parts or {}
    if isinstance(value, Instance) and not is_record(value):
        return value
    new = {key: with_each_row(part, change, depth + 1) for key, part in old.items()}
    if all(new[key] is part for key, part in old.items()):
        return value
    changed = copy(value)
    if isinstance(changed, Items):
        changed.items = list(new.values())
    elif isinstance(changed, Entries):
        changed.entries = new
    else:
        changed.attributes = new
    return changed


def is_record(value: Instance) -> bool:
    """Whether an object is one example, whose attributes hold the fields of a row."""
    fields = [field for field in value.attributes.values() if isinstance(field, Data) and not field.tentative]
    fields = fields or [field for field in value.attributes.values() if isinstance(field, Data)]
    return value.base is None and any(field.state.granularity in ("row", "part") for field in fields)


def _from_items(run: Run, items: Items, site: Site, depth: int) -> Data | None:
    found = [(item, as_data(run, item, site, depth + 1)) for item in dict.fromkeys(items.items)]
    if not items.exact:
        found = [(item, data and as_example(run, data)) for item, data in found]
    datas = [data for _, data in found if data is not None]
    if not datas:
        return None
    first = lead(datas)
    datas = [data for data in datas if _rank(data) == _rank(first)]
    if items.kind == "tuple" and _are_inputs_and_labels(datas):
        pair = Data(first.state, _all_inputs(run, items.items[0], datas[0]))
        pair.labels = datas[1]
        pair.fields = fields_of(run, first, [*map(dict(found).get, items.items)])
        return pair
    state = first.state._replace(
        rows=union(data.rows for data in datas),
        shuffle=items.shuffle or first.state.shuffle,
        marks=tuple(dict.fromkeys(mark for data in datas for mark in data.state.marks)),
    )
    holds_rows = state.granularity != "table"
    if holds_rows:
        keeps_fields = _lists_each_field(run, items, first) or _lists_records(items, first)
        fields = of_fields([data for _, data in found]) if items.exact and len(found) == len(items.items) else None
        table = first.table if keeps_fields else fields or of_listed_rows(datas)
        result = Data(_state_of_rows(run, items, state), table)
    else:
        result = _of_tables(items, datas, state)
    others = items.own | taints_of([item for item, data in found if data is None])
    result.table = result.table.tainted(applied(others, "encode", site))
    result.content, result.is_list = first.content, holds_rows
    return result


def _all_inputs(run: Run, given: Value, inputs: Data) -> Table:
    """In `((image, measurements), label)`, the inner tuple holds several inputs and no label."""
    if not isinstance(given, Items) or given.kind != "tuple" or inputs.labels is None:
        return inputs.table
    return inputs.table.tainted(only(lined_up_with(run, inputs, inputs.labels).taints, Influence).union(*inputs.fields))


def _lists_each_field(run: Run, items: Items, field: Data) -> bool:
    """Whether a list is one row again, as `[float(field) for field in row]` is."""
    is_of_this_row = field.state.granularity == "part" and field.state.iteration in run.iterations
    return is_of_this_row and items.certain and len(items.items) == 1 and not field.table.is_single


def _lists_records(items: Items, row: Data) -> bool:
    """Whether a loop has put a dict for each row into a list, which has its keys as columns."""
    is_one_record = len(items.items) == 1 and isinstance(items.items[0], Entries) and not items.exact
    return is_one_record and row.state.granularity == "row" and row.table.is_listed


def _are_inputs_and_labels(datas: list[Data]) -> bool:
    return len(datas) > 1 and (datas[0].rows == datas[1].rows or lead(datas).state.granularity != "table")


def _state_of_rows(run: Run, items: Items, state: RowState) -> RowState:
    """A list that is made within the pass for one row is still that row. After the loop it is a table."""
    if state.iteration in run.iterations or state.iteration is None:
        return state._replace(granularity="row" if state.granularity == "part" else state.granularity)
    batched = state.granularity == "batch" and items.kind == "stream"
    stop = run.trace.sides.stops.get(state.iteration, state.stopped_at)
    state = state._replace(granularity="table", iteration=None, batched=batched, stopped_at=stop)
    return (state.marked(items.mark) if items.mark else state).realigned()


def _of_tables(items: Items, datas: list[Data], state: RowState) -> Data:
    first = lead(datas)
    table = first.table
    for data in datas[1:]:
        table = table.beside(data.table) if data.rows == first.rows else table.either(data.table)
    if any(data.rows != first.rows for data in datas):
        state = state._replace(stacked=())
    if items.mark and items.mark.kind == "group" and all(isinstance(item, Items) for item in items.items):
        state = state.marked(items.mark)  # each item is a tuple that holds one row
    return Data(state, table)


def _from_entries(run: Run, entries: Entries, site: Site, depth: int) -> Data | None:
    found = {name: as_data(run, value, site, depth + 1) for name, value in entries.entries.items()}
    datas = [data for data in found.values() if data is not None]
    if not datas:
        return None
    measured = [data for data in datas if any(source.kind != "range" for source, _ in data.rows)]
    first, table = lead(measured or datas), Table({})
    for name, data in found.items():
        if data is not None:
            own = lined_up_with(run, first, data).table
            table = table.set(name, own.merged()._replace(block=None if own.is_single else own))
        elif first.state.iteration and (learned := _of_categories(entries.entries[name])):
            table = table.set(name, Column(applied(learned, "encode", site)))
    return Data(first.state, table)


def _of_categories(field: Value) -> Taints:
    """The statistics of categories that a field of a row's record holds. Any other may sum up just that record."""
    return frozenset(each for each in pick(field.taints, Influence) if each.learning.keys)


def _from_record(run: Run, record: Instance, site: Site, depth: int) -> Data | None:
    fields = {name: field for name, field in record.attributes.items() if not isinstance(field, Instance)}
    return _from_entries(run, Entries(fields), site, depth) if is_record(record) else None


def _from_dataset(run: Run, dataset: Instance, site: Site, depth: int) -> Data | None:
    """The rows of a user's dataset or loader: those that it serves, or else those that it holds."""
    protocol = {name: run.machine.user_member(dataset, name) for name in ("__getitem__", "__iter__", "__next__")}
    if not any(protocol.values()) and run.machine.user_member(dataset, "len"):  # as PyTorch Geometric names them
        protocol["__getitem__"] = run.machine.user_member(dataset, "get")
    if dataset.serving or not any(protocol.values()):
        return dataset.base if isinstance(dataset.base, Data) else None
    data = _served(run, dataset, protocol, site, depth)
    batched = data is not None and (data.state.granularity == "batch" or data.state.batched)
    if data is None or (data.tentative and data.state.granularity == "table"):
        data = _rows_held(run, dataset, site, depth) or data
    data = identified(run, dataset, data and gathered(of_this_pass(run, data, site)), site)
    if not (data and data.state.marks) and (mark := _mark_in_getter(run, dataset, protocol["__getitem__"])):
        data = data or run.fresh("", "unknown", site, key=identity_of(dataset))
        data = data.with_state(data.state.marked(mark))
    data = data and as_served_by(run, dataset, data)
    return data and data.with_state(data.state._replace(batched=batched))


def _rows_held(run: Run, dataset: Instance, site: Site, depth: int) -> Data | None:
    """The rows in the attributes of a dataset. Those that its length counts come before a table of classes."""
    held = {name: each for name, each in dataset.attributes.items() if isinstance(each, (Data, Items, Either))}
    datas = {name: found for name, each in held.items() if (found := as_data(run, each, site, depth + 1))}
    counted = [datas[name] for name in counted_attributes(run, dataset) if name in datas]
    first = lead(list(datas.values())) if datas else None
    if first and counted and first.tentative and sources(first.rows).isdisjoint(sources(counted[0].rows)):
        first = counted[0]
    return first and _narrowest(first, list(datas.values()))


def _mark_in_getter(run: Run, dataset: Instance, getter: Value | None) -> Mark | None:
    """The mark of items that a dataset finds by a table of indices or by arithmetic, which is not followed."""
    code = run.machine.code_of(getter) if getter else None
    if code is None:
        return None
    overlap = sets_an_overlap({key: value for key, value in dataset.attributes.items() if isinstance(key, str)})
    served = items_served(code.document.text[code.start : code.end], code.document.text, overlap)
    if served is None:
        return None
    site = code._replace(start=code.start + served.start, end=code.start + served.end)
    return Mark(served.kind, site, served.whole, run.calls, sure=served.kind == "group", adjacent=True, exact=False)


def _narrowest(first: Data, datas: list[Data]) -> Data:
    """A dataset that keeps a table and a part of it serves the part."""
    return next((data for data in datas if data.rows != first.rows and within(data.rows, first.rows)), first)


def _served(run: Run, dataset: Instance, protocol: dict[str, Value | None], site: Site, depth: int) -> Data | None:
    """Follow the iteration protocol for one item."""
    outer, iteration = run.iterations, Iteration(dataset, 0, symbolic=True)
    iteration.depth, iteration.arms = len(outer), len(run.branch)
    getter, iterator, step = protocol.values()
    run.iterations, dataset.serving = (*outer, iteration), True
    try:
        if getter is not None:
            iteration.counting = indices = _indices_asked_for(run, dataset, site)
            item = as_data(run, run.machine.invoke(getter, [Unknown(key=iteration.variable)], site), site, depth + 1)
            if item and item.state.granularity == "table":
                note_example(run, item, holder=0)
                item = as_example(run, item)
            if item and indices and indices.rows and within(indices.rows, item.rows):  # by a way that was not followed
                return item.with_state(item.state._replace(rows=indices.rows))
            return item
        served = run.machine.invoke(iterator, [], site) if iterator else dataset
        if served is dataset and step is not None:
            served = run.machine.invoke(step, [], site)
        return as_data(run, served, site, depth + 1)
    finally:
        run.iterations, dataset.serving = outer, False


def _indices_asked_for(run: Run, dataset: Instance, site: Site) -> Counting | None:
    """A loader counts up to the length of a dataset. That matters where it is the length of one side of a cut."""
    method = run.machine.user_member(dataset, "__len__")
    length = run.machine.invoke(method, [], site) if method else None
    size = length.size if isinstance(length, Unknown) else None
    if length is None or size is None or size.share != 1 or not cuts_of(size.rows):
        return None
    indices = Counting(size.rows)
    indices.upper = (length, site)
    return indices
