"""Rows one at a time: taking them in a loop, appending them to lists, and seeing a list or a dataset as data."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

from splitlint.domain.alternatives import Either
from splitlint.domain.branches import compatible
from splitlint.domain.columns import Table
from splitlint.domain.data import Data, Granularity
from splitlint.domain.objects import Instance, View
from splitlint.domain.rows import union
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, applied, pick
from splitlint.domain.values import Container, Counting, Entries, Items, Iteration, Unknown, Value, taints_of
from splitlint.flow.effects.columns.outcomes import decided, of_listed_rows
from splitlint.flow.effects.rows.cutting import as_fold, part_of
from splitlint.flow.effects.rows.identities import identified, identity_of
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.effects.rows.recordings import is_cutting, piece_mark
from splitlint.flow.effects.rows.routing import as_position, routed
from splitlint.flow.join import settled
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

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
    return (
        datas[0]
        if len(datas) == 1
        else min(datas, key=lambda data: (_rank(data), -_depth(data), not _is_piece_of_a_row(data)))
    )


def _is_piece_of_a_row(data: Data) -> bool:
    return data.state.granularity == "part" or data.state.has("group")


def _depth(data: Data) -> int:
    """Of the rows of nested loops, such as a folder and a file in it, the inner one says more."""
    return data.state.iteration.depth if data.state.iteration else 0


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
    if depth > MAX_NESTING or not isinstance(value, (Items, Entries, Instance)):
        return value
    parts = value.attributes if isinstance(value, Instance) else value.entries if isinstance(value, Entries) else None
    old = dict(enumerate(value.items)) if isinstance(value, Items) else parts or {}
    if isinstance(value, Instance) and not _is_record(value):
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


def _is_record(value: Instance) -> bool:
    """Whether an object is one example, whose attributes hold the fields of a row."""
    fields = [field for field in value.attributes.values() if isinstance(field, Data) and not field.tentative]
    fields = fields or [field for field in value.attributes.values() if isinstance(field, Data)]
    return value.base is None and any(field.state.granularity in ("row", "part") for field in fields)


def as_stored(run: Run, container: Container, value: Value, site: Site) -> Value:
    """A value that a loop puts into a list or dict holds only the rows that pass the tests on the way."""
    if not run.iterations or len(run.branch) <= run.iterations[0].arms:
        return value
    value = as_position(run, value, site) if isinstance(container, Items) else value
    return with_each_row(value, lambda row: routed(run, row, site, container.born[1]))


def append(run: Run, items: Items, value: Value, site: Site) -> None:
    """Add to a list, and notice when one row ends up in it several times."""
    run.state.edit(items)
    value = as_stored(run, items, value, site)
    value = decided(run, value, site)
    holds_rows = isinstance(value, (Data, Items, Entries)) or (isinstance(value, Instance) and _is_record(value))
    data = as_data(run, value, site) if holds_rows else None
    iteration = data.state.iteration if data else None
    if data is not None and (piece := piece_mark(run, items, data, site)):
        value = with_each_row(value, lambda row: row.with_state(row.state.marked(piece)))
    elif data is not None and iteration in run.iterations and iteration is not None and not is_cutting(run):
        if isinstance(value, Items) and _lists_fields_of_a_part(value):
            data = take(data, iteration)
        if isinstance(value, Items) and value.kind != "tuple":
            value = data
        mark = _repetition(run, items, data, iteration, site, labelled=not isinstance(value, Data))
        if isinstance(value, Entries) and (key := _entity_key(value)):
            loops = {variable.loop for variable in pick(value.entries[key].taints, LoopVariable)}
            outer = {each.loop for each in run.iterations[: run.iterations.index(iteration)] if each.symbolic}
            if (mark and mark.kind == "group") or loops & outer:
                mark = Mark("group", site, key, run.calls)
        if items.serial < iteration.serial:  # a list that is made anew for each row is only a field of that row
            items.mark = items.mark or mark
        items.sightings[iteration] = run.branch
    elif (
        data is not None
        and data.state.granularity == "table"
        and not data.is_summary
        and any(p.source.name or not p.source.tentative for p in data.rows)
    ):
        owner = next((each for each in run.iterations if each.symbolic and guess.is_entity(each.subject)), None)
        if owner is not None and isinstance(value, Data):
            items.mark = Mark("group", site, owner.subject, run.calls)
    items.items.append(value)


def _lists_fields_of_a_part(value: Items) -> bool:
    """`[len(line), line.count("a")]` describes one line of a file, and is no copy of the whole file."""
    return value.exact and any(isinstance(item, Data) and item.state.granularity == "part" for item in value.items)


def _entity_key(record: Entries) -> str | None:
    return next((key for key in record.entries if isinstance(key, str) and guess.is_entity(key)), None)


def _repetition(run: Run, items: Items, data: Data, iteration: Iteration, site: Site, labelled: bool) -> Mark | None:
    state, place = data.state, run.iterations.index(iteration)
    if state.granularity == "batch" or state.has("window"):
        return None
    inner = any(other.symbolic and not other.over_rows for other in run.iterations[place + 1 :])
    if state.granularity == "part" and inner:
        sure = guess.is_entity(iteration.subject) or (labelled and not data.tentative)  # else it may be a list of words
        return Mark("group", site, iteration.subject, run.calls, sure)
    if any(other.over_rows for other in run.iterations[place + 1 :]):
        return None
    if state.granularity == "row" and (
        inner or compatible(items.sightings.get(iteration, ((site, 0),)), (*run.branch, (site, 1)))
    ):
        return Mark("copy", site, iteration.subject, run.calls, adjacent=True)
    if state.granularity == "row" and any(_is_listed_before(run, data, item, site) for item in items.items):
        return Mark("copy", site, iteration.subject, run.calls)
    owner = next((other for other in run.iterations[:place] if other.symbolic and guess.is_entity(other.subject)), None)
    return Mark("group", site, owner.subject, run.calls) if owner else None


def _is_listed_before(run: Run, row: Data, item: Value, site: Site) -> bool:
    """Whether an earlier loop put a version of the same row into the list."""
    earlier = as_data(run, item, site) if isinstance(item, (Data, Items)) else None
    if earlier is None or earlier.state.granularity != "row" or earlier.state.iteration is None:
        return False
    is_another_loop = all(each.loop is not earlier.state.iteration.loop for each in run.iterations)
    return is_another_loop and earlier.rows == row.rows and are_versions(earlier, row)


def are_versions(a: Data, b: Data) -> bool:
    """Whether two values of the same rows may hold the same columns of them."""
    first, second = (data.table.merged().parents if data.table.rest is None else None for data in (a, b))
    return not first or not second or bool(first & second)


def _from_items(run: Run, items: Items, site: Site, depth: int) -> Data | None:
    found = [(item, as_data(run, item, site, depth + 1)) for item in dict.fromkeys(items.items)]
    datas = [data for _, data in found if data is not None]
    if not datas:
        return None
    first = lead(datas)
    datas = [data for data in datas if _rank(data) == _rank(first)]
    if (
        items.kind == "tuple"
        and len(datas) > 1
        and (datas[0].rows == datas[1].rows or first.state.granularity != "table")
    ):
        pair = Data(first.state, datas[0].table)
        pair.labels = datas[1]
        return pair
    extra = applied(items.own | taints_of([item for item, data in found if data is None]), "encode", site)
    state = first.state._replace(
        rows=union(data.rows for data in datas),
        shuffle=items.shuffle or first.state.shuffle,
        marks=tuple(dict.fromkeys(mark for data in datas for mark in data.state.marks)),
    )
    table = first.table
    if state.granularity == "table":
        for data in datas[1:]:
            table = table.beside(data.table) if data.rows == first.rows else table.either(data.table)
        if any(data.rows != first.rows for data in datas):
            state = state._replace(stacked=())
        if items.mark and items.mark.kind == "group" and all(isinstance(item, Items) for item, _ in found):
            state = state.marked(items.mark)  # each item is a tuple that holds one row
    else:
        table = of_listed_rows(datas)
        if state.iteration in run.iterations or state.iteration is None:
            state = state._replace(granularity="row" if state.granularity == "part" else state.granularity)
        else:
            state = state._replace(
                granularity="table", iteration=None, batched=state.granularity == "batch" and items.kind == "stream"
            )
            state = (state.marked(items.mark) if items.mark else state).realigned()
    result = Data(state, table.tainted(extra))
    result.content, result.is_list = first.content, first.state.granularity != "table"
    return result


def _from_entries(run: Run, entries: Entries, site: Site, depth: int) -> Data | None:
    found = {name: as_data(run, value, site, depth + 1) for name, value in entries.entries.items()}
    datas = [data for data in found.values() if data is not None]
    if not datas:
        return None
    table = Table({})
    for name, data in found.items():
        if data is not None:
            table = table.set(name, data.table.merged()._replace(block=None if data.table.is_single else data.table))
    return Data(lead(datas).state, table)


def _from_record(run: Run, record: Instance, site: Site, depth: int) -> Data | None:
    fields = {name: field for name, field in record.attributes.items() if not isinstance(field, Instance)}
    return _from_entries(run, Entries(fields), site, depth) if _is_record(record) else None


def _from_dataset(run: Run, dataset: Instance, site: Site, depth: int) -> Data | None:
    """The rows of a user's dataset or loader: those that it serves, or else those that it holds."""
    protocol = {name: run.machine.user_member(dataset, name) for name in ("__getitem__", "__iter__", "__next__")}
    if dataset.serving or not any(protocol.values()):
        return dataset.base if isinstance(dataset.base, Data) else None
    data = _served(run, dataset, protocol, site, depth)
    batched = data is not None and (data.state.granularity == "batch" or data.state.batched)
    if data is None or (data.tentative and data.state.granularity == "table"):
        held = [value for value in dataset.attributes.values() if isinstance(value, (Data, Items, Either))]
        datas = [found for value in held if (found := as_data(run, value, site, depth + 1))]
        data = lead(datas) if datas else data
    data = identified(run, dataset, data and gathered(of_this_pass(run, data, site)), site)
    return data and data.with_state(data.state._replace(batched=batched, served_by=identity_of(dataset)))


def _served(run: Run, dataset: Instance, protocol: dict[str, Value | None], site: Site, depth: int) -> Data | None:
    """Follow the iteration protocol for one item."""
    outer, iteration = run.iterations, Iteration(dataset, 0, symbolic=True)
    iteration.depth, iteration.arms = len(outer), len(run.branch)
    getter, iterator, step = protocol.values()
    run.iterations, dataset.serving = (*outer, iteration), True
    try:
        if getter is not None:
            return as_data(run, run.machine.invoke(getter, [Unknown(key=iteration.variable)], site), site, depth + 1)
        served = run.machine.invoke(iterator, [], site) if iterator else dataset
        if served is dataset and step is not None:
            served = run.machine.invoke(step, [], site)
        return as_data(run, served, site, depth + 1)
    finally:
        run.iterations, dataset.serving = outer, False
