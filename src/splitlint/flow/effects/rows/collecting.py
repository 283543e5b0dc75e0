"""Rows one at a time: taking them in a loop, appending them to lists, and seeing a list or a dataset as data."""

from __future__ import annotations

from splitlint.domain.alternatives import Either
from splitlint.domain.branches import compatible
from splitlint.domain.columns import Table, combine
from splitlint.domain.data import Data, Granularity, RowState
from splitlint.domain.objects import Instance, View
from splitlint.domain.rows import Cut, narrow, union
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, applied, pick
from splitlint.domain.values import Counting, Entries, Items, Iteration, Unknown, Value, taints_of
from splitlint.flow.join import settled
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

MAX_NESTING = 4


def as_data(run: Run, value: Value | None, site: Site, depth: int = 0) -> Data | None:
    """The rows that a value holds, if it holds any."""
    if isinstance(value, Data):
        return _as_fold(value) if value.state.granularity == "batch" else value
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
        return _from_dataset(run, value, site, depth)
    if isinstance(value, Counting):
        return positions(run, value, site)
    return None


def _as_fold(batch: Data) -> Data:
    """A slice that moves with a loop is a fold, with rows of its own, once the pass has also taken the rest."""
    state = batch.state
    sides = state.iteration.slices.get(state.rows) if state.iteration and state.iteration.folds else None
    if sides is None:
        return batch
    return batch.with_state(state._replace(rows=narrow(state.rows, sides), granularity="table", iteration=None))


def positions(run: Run, counting: Counting, site: Site) -> Data:
    state = RowState(counting.rows) if counting.rows else run.anything(site).state
    data = Data(state, Table.unknown().collapsed())
    data.content = "positions"
    if counting.rows and counting.lower:
        data.state = state._replace(rows=narrow(state.rows, [(Cut("opaque", site), 0)]))
    return data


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


def append(run: Run, items: Items, value: Value, site: Site) -> None:
    """Add to a list, and notice when one row ends up in it several times."""
    run.state.edit(items)
    data = as_data(run, value, site) if isinstance(value, (Data, Items, Entries)) else None
    iteration = data.state.iteration if data else None
    if data is not None and iteration in run.iterations and iteration is not None:
        if isinstance(value, Items) and value.kind != "tuple":
            value = data
        mark = _repetition(run, items, data, iteration, site, labelled=not isinstance(value, Data))
        if isinstance(value, Entries) and (key := _entity_key(value)):
            loops = {variable.loop for variable in pick(value.entries[key].taints, LoopVariable)}
            outer = {each.loop for each in run.iterations[: run.iterations.index(iteration)] if each.symbolic}
            if (mark and mark.kind == "group") or loops & outer:
                mark = Mark("group", site, key, run.calls)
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
    owner = next((other for other in run.iterations[:place] if other.symbolic and guess.is_entity(other.subject)), None)
    return Mark("group", site, owner.subject, run.calls) if owner else None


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
    else:
        table = Table.single(combine([data.table.merged() for data in datas], None, exact=False)).collapsed()
        if state.iteration in run.iterations or state.iteration is None:
            state = state._replace(granularity="row" if state.granularity == "part" else state.granularity)
        else:
            state = state._replace(
                granularity="table", iteration=None, batched=state.granularity == "batch" and items.kind == "stream"
            )
            state = (state.marked(items.mark) if items.mark else state).realigned()
    result = Data(state, table.tainted(extra))
    result.content = first.content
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


def _from_dataset(run: Run, dataset: Instance, site: Site, depth: int) -> Data | None:
    """Follow a user's `__getitem__` or `__iter__` for one row."""
    getter = run.machine.user_member(dataset, "__getitem__")
    iterator = run.machine.user_member(dataset, "__iter__")
    if dataset.serving or (getter is None and iterator is None):
        return dataset.base if isinstance(dataset.base, Data) else None
    outer, iteration = run.iterations, Iteration(dataset, 0, symbolic=True)
    index = Unknown(key=iteration.variable)
    run.iterations, dataset.serving = (*outer, iteration), True
    try:
        served = (
            run.machine.invoke(getter, [index], site) if getter else run.machine.invoke(iterator or index, [], site)
        )
        data = as_data(run, served, site, depth + 1)
    finally:
        run.iterations, dataset.serving = outer, False
    if data is None or data.tentative:
        held = [value for value in dataset.attributes.values() if isinstance(value, (Data, Items, Either))]
        datas = [found for value in held if (found := as_data(run, value, site, depth + 1))]
        if not datas:
            return data and gathered(data)
        data = lead(datas)
    return gathered(data)
