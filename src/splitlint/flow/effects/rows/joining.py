"""Putting data together: side by side, or one on top of the other."""

from __future__ import annotations

from collections.abc import Hashable
from functools import reduce
from itertools import combinations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data, Stacked
from splitlint.domain.numbers import length
from splitlint.domain.rows import Rows, beyond, common, overlaps, sources, union
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Mark, Stored, applied, pick
from splitlint.domain.values import NONE, Entries, Items, Value, taints_of, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.columns.keys import matched, with_suffixes
from splitlint.flow.effects.columns.periods import spread_over_its_period
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.columns.storing import is_clock
from splitlint.flow.effects.learning.statistics import along_rows
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.aligning import lined_up_with
from splitlint.flow.effects.rows.appending import append, are_versions
from splitlint.flow.effects.rows.collecting import as_data, gathered, lead
from splitlint.flow.effects.rows.enclosing import as_example, opened_up
from splitlint.flow.effects.rows.entities import one_row_per_group
from splitlint.flow.effects.rows.pieces import as_rows, rejoined
from splitlint.flow.effects.rows.slicing import is_trim
from splitlint.flow.effects.rows.sliding import as_columns
from splitlint.flow.run import Run
from splitlint.guesses.names import role_of
from splitlint.guesses.repeats import names_a_change
from splitlint.guesses.splits import screens_for_gaps

MAX_SEAMS = 4  # of more stacked tables than this, a slice or a flag gives some rows, and not the tables back
MAX_COMPARED = 40  # stacked tables, each with each, to find copies


def side_by_side(run: Run, datas: list[Data], site: Site, *, looks_up: bool = False) -> Data:
    """The columns of them all. Unless it `looks_up` rows by a key, each of them holds the same examples."""
    first = lead(datas)
    table, state = first.table, first.state._replace(rows=first.rows if looks_up else _aligned_rows(first, datas))
    for data in datas:
        if data is first:
            continue
        other = (data if looks_up else lined_up_with(run, first, data)).table
        if data.tentative and not first.tentative and table.rest is None:  # it has none of the first one's columns
            other = other.uncertain()
        if data.is_summary and not first.is_summary:
            other = Table({name: column for name, column in other.columns.items() if column.taints}, other.rest)
            other = other.map(lambda column: column._replace(taints=applied(column.taints, "encode", site)))
        table = table.beside(other)
        if data.rows == first.rows and data.state.time and not state.time:
            state = state._replace(time=data.state.time)
    if left := _left_behind(datas).difference(table.columns):
        table = Table(table.columns, table.rest, table.dropped | left)
    table = _ending_with(table, datas)
    result = Data(state, table)
    result.content = "filler" if all(data.content == "filler" for data in datas) else ""
    return result


def _ending_with(table: Table, datas: list[Data]) -> Table:
    """A named column that is joined to a table comes last, so that a cut such as `[:, :-1]` leaves it out."""
    *earlier, last = datas
    name = last.table.name
    if (
        not earlier
        or not isinstance(name, str)
        or last.is_summary
        or any(name in each.table.columns for each in earlier)
    ):
        return table
    tail = (*earlier[0].table.tail, name) if len(earlier) == 1 else (name,)
    return Table(table.columns, table.rest, table.dropped, tail=tail) if name in table.columns else table


def _left_behind(datas: list[Data]) -> set[str]:
    """What listed columns were made from is not among the unlisted columns of a table from another source."""
    unlisted = {source for data in datas if data.table.rest is not None for source in sources(data.rows)}
    foreign = [data.table for data in datas if unlisted and unlisted.isdisjoint(sources(data.rows))]
    return {name for table in foreign for column in table.every() for name in column.parents if isinstance(name, str)}


def _aligned_rows(first: Data, datas: list[Data]) -> Rows:
    """Arrays of one archive that stand side by side are columns of the same rows, and not parts."""
    others = [data.rows for data in datas if data.rows != first.rows and sources(data.rows) == sources(first.rows)]
    around = common([first.rows, *others])
    apart = [cut for rows in (first.rows, *others) for cut, _ in beyond(rows, around)]
    return around if apart and all(cut.kind == "part" for cut in apart) else first.rows


def stacked(run: Run, datas: list[Data], site: Site, subject: str) -> Data:
    if run.iterations and len(datas) == 2 and (grown := _grown(run, datas[0], datas[1], site)):
        return grown
    datas = [data for data in datas if data.content != "filler" or data.taints] or datas
    whole = [data for data in datas if data.state.granularity == "table"]
    if not whole:
        return as_data(run, Items(list(datas)), site) or datas[0]
    table = reduce(Table.either, (data.table for data in datas[1:]), whole[0].table)
    state = whole[0].state._replace(
        rows=union(data.rows for data in whole),
        marks=tuple(dict.fromkeys(mark for data in whole for mark in data.state.marks)),
        stacked=_seams(whole),
        reindexed=False,
        one_per=(),
    )
    if len(whole) > 1 and state.time:
        state = state._replace(time=state.time._replace(ascending=False))
    if original := _copied_table(run, [*whole, *_drawn_batches(datas)], state.rows, site):
        state = state.marked(Mark("copy", site, subject, run.calls, sure=_is_surely_data(original)))
    result = Data(state.realigned(), table)
    result.content = whole[0].content if whole[0].content == "positions" else ""
    return result


def _grown(run: Run, empty: Data, row: Data, site: Site) -> Data | None:
    """`X = np.vstack([X, row])` fills an array that was empty before the loop, just as `append` fills a list."""
    iteration = row.state.iteration
    is_a_row = row.state.granularity in ("row", "part") and iteration in run.iterations
    if (
        empty.content != "filler"
        or empty.taints
        or not is_a_row
        or iteration is None
        or empty.serial > iteration.serial
    ):
        return None
    items = Items([], exact=False)
    items.serial = empty.serial
    append(run, items, row, site)
    rows = gathered(as_data(run, items.items[0], site) or row)
    return as_rows(rows.with_state(rows.state.marked(items.mark)) if items.mark else rows, "rows").realigned()


def _seams(tables: list[Data]) -> tuple[Stacked, ...]:
    """The tables that a slice or a flag can take back out of their stack."""
    parts = [part for data in tables for part in _parts(data)]
    return tuple(parts) if 1 < len(parts) <= MAX_SEAMS else ()


def _drawn_batches(datas: list[Data]) -> list[Data]:
    """The batches that `next` took from a generator, as opposed to those of a loop that fills a table one by one."""
    batches = [data for data in datas if data.state.granularity == "batch"]
    return [data for data in batches if data.state.iteration and data.state.iteration.loop is None]


def _copied_table(run: Run, tables: list[Data], rows: Rows, site: Site) -> Data | None:
    """One of the tables that make up `rows`, if another repeats it."""
    if len(tables) > MAX_COMPARED:
        run.gap("limit", site, f"copies among more than {MAX_COMPARED} stacked tables", rows)
    return next((a for a, b in combinations(tables[:MAX_COMPARED], 2) if _repeats(a, b)), None)


def _parts(data: Data) -> list[Stacked]:
    """The tables within one. A constant that was written into a stack flags each of them."""
    columns = data.table.columns.items()
    flags = tuple((name, column.constant) for name, column in columns if column.constant is not None)
    parts = data.state.stacked or [Stacked(data.rows, (), data.state.marks)]
    return [part._replace(flags=(*flags, *part.flags)) for part in parts]


def _repeats(a: Data, b: Data) -> bool:
    """Whether two tables hold the same columns of the same rows."""
    if {a.content, b.content} & {"noise", "filler"} and not (a.taints and b.taints):
        return False
    if a.is_summary or not overlaps(a.rows, b.rows) or not are_versions(a, b) or _saved_apart(a, b):
        return False
    return not any(test(x, y) for test in (_is_the_rest, _may_be_new, _is_padding) for x, y in ((a, b), (b, a)))


def _may_be_new(made: Data, other: Data) -> bool:
    """Whether a table came out of an unknown function, which may give other rows than it gets, as negatives are."""
    calls = [cut.site.text for cut, _ in beyond(made.rows, other.rows) if cut.kind == "opaque"]
    return bool(calls) and not any(map(names_a_change, calls))


def _is_padding(edge: Data, other: Data) -> bool:
    """Whether a table is only the first or last row or so, which fills the place that a shift has left."""
    cuts = ((cut.position, side) for cut, side in beyond(edge.rows, other.rows))
    return any(at is not None and is_trim(length(other.rows) - at if side else at) for at, side in cuts)


def _is_the_rest(rest: Data, other: Data) -> bool:
    """Whether one table leaves out some keys, as `df[~df.id.isin(matched.id)]` does, and the other may hold those."""
    sides = beyond(rest.rows, other.rows)
    left_out = any(cut.kind == "part" and cut.column and not side for cut, side in sides)
    has_the_gaps = any(screens_for_gaps(cut.site.text) for cut, _ in sides)  # which `dropna` takes from the other
    return (left_out or has_the_gaps) and other.state.arrangement is not None


def _is_surely_data(data: Data) -> bool:
    """What a script saved as a table is one."""
    return not data.tentative or bool(pick(data.taints, Stored))


def _saved_apart(a: Data, b: Data) -> bool:
    """Whether two tables come from files named after different sides. One list of names may have filled both."""
    first, second = ({role_of(stored.name) for stored in pick(data.taints, Stored)} - {None} for data in (a, b))
    return bool(first and second) and first.isdisjoint(second)


@effect("stacks")
def _stacks(call: Call) -> Value:
    """`kind` is `columns` or `rows` where there is no `axis` to say so."""
    run, site, value = call.run, call.site, call.get("data")
    labels = [] if (keys := call.get("keys")) is None else column_keys(keys)
    if isinstance(value, Entries):
        labels, value = list(value.entries), Items(value.contents())
    if not isinstance(value, Items):
        data = call.data()
        if data is None:
            return call.nothing()
        return as_rows(opened_up(run, data), call.kind) if _is_end_to_end(call) else data
    datas = [data for item in value.items if (data := as_data(run, item, site)) is not None]
    if not datas:
        return call.nothing()
    if components := next((data for data in datas if data.content == "components"), None):
        return components.tainted(taints_of(list(datas)))  # the others are further series of the same times
    return _stack_items(call, value, datas, labels)


def _is_end_to_end(call: Call) -> bool:
    """Whether the rows of the items follow each other, rather than each item becoming a row or a column."""
    return call.kind not in ("columns", "new axis") and along_rows(call.get("axis")) is True


def _stack_items(call: Call, value: Items, datas: list[Data], labels: list[Hashable]) -> Data:
    """Join `datas`, the items of `value` that hold rows, along the axis that the call asks for."""
    run, site = call.run, call.site
    across = call.kind != "columns" and along_rows(call.get("axis"))
    end_to_end = _is_end_to_end(call)
    if call.kind == "columns" and not value.exact and (rows := as_data(run, value, site)) and rows.state.has("pieces"):
        return as_rows(opened_up(run, rows), call.kind)
    if all(data.state.granularity != "table" for data in datas):
        rows = as_data(run, value, site) or datas[0]
        return rejoined(as_rows(opened_up(run, rows), call.kind), datas) if end_to_end else rows
    if end_to_end:
        datas = [as_rows(data, call.kind) for data in datas]
    elif across:
        datas = [as_example(run, data) for data in datas]
    across = across or (call.kind == "columns" and _are_series_of_other_rows(datas))
    result = stacked(run, datas, site, call.quote()) if across else as_columns(side_by_side(run, datas, site))
    if len(labels) == len(result.state.stacked):
        result.state = result.state._replace(stacked=_keyed(result.state.stacked, labels))
    if across and call.kind == "new axis":
        result = one_row_per_group(result, value)
    elif across and value.mark:
        result.state = result.state.marked(value.mark)
    return result.tainted(
        applied(taints_of([item for item in value.items if not isinstance(item, (Data, Items))]), "encode", site)
    )


def _keyed(parts: tuple[Stacked, ...], labels: list[Hashable]) -> tuple[Stacked, ...]:
    """Stacked tables, each with the label that `keys=` gives it."""
    return tuple(part._replace(flags=(*part.flags, (None, label))) for part, label in zip(parts, labels, strict=True))


def _are_series_of_other_rows(datas: list[Data]) -> bool:
    """Whether these are single columns with no row in common, which `np.hstack` puts end to end."""
    if len({data.rows for data in datas if not data.tentative}) <= 1:
        return False
    return not any(overlaps(datas[0].rows, data.rows) for data in datas[1:]) and datas[0].table.is_single


def _empty_array(call: Call) -> Data | None:
    """What `np.array([])` holds before anything is appended to it."""
    start = call.get("data")
    if not isinstance(start, Items) or start.items or call.data("other") is None:
        return None
    empty = call.run.fresh("", "unknown", call.site)
    empty.content, empty.serial = "filler", start.serial
    return empty


@effect("appends")
def _appends(call: Call) -> Value:
    """A method that stacks one table on another. On a list, it is also how one row is added."""
    data = call.data() or _empty_array(call)
    if data is None:
        return call.nothing()
    value = call.get("other") or NONE
    is_listed_by_a_loop = isinstance(value, Items) and value.kind == "list" and not value.exact
    values = value.items if isinstance(value, Items) and not is_listed_by_a_loop else [value]
    others = [other for item in values if (other := as_data(call.run, item, call.site)) is not None]
    if not others:
        return data.tainted(applied(value.taints, "encode", call.site))
    others = [opened_up(call.run, other) for other in others] if is_listed_by_a_loop else others
    if not along_rows(call.get("axis")):
        return side_by_side(call.run, [data, *others], call.site)
    return call.result(stacked(call.run, [data, *map(as_rows, others)], call.site, call.quote()))


@effect("merges")
def _merges(call: Call) -> Value:
    left, value = call.data(), call.get("other") or NONE
    right = as_data(call.run, value, call.site)
    if left is None or right is None:
        found = left or right
        if found is None:
            return call.nothing()
        learned = applied(call.taints() - found.taints, "encode", call.site)
        return found.with_table(found.table.beside(Table.unknown(learned).uncertain())).realigned()
    words = {text_of(value) for value in call.arguments.values()}
    if words & {"anti", "left_anti", "leftanti"}:
        return masking.without_rows(call.run, left, right, call.site)
    with_own_part = sources(right.rows) == sources(left.rows) and beyond(right.rows, left.rows)
    if call.get("indicator") is not None or words & {"semi", "left_semi"} or (with_own_part and "left" not in words):
        left = cutting.some_of(left, call.site)
    if text_of(call.get("direction")) in ("forward", "nearest"):
        right = right.tainted(
            frozenset((Future(call.site_of("direction") or call.site, 1, False, (), call.run.calls),))
        )
    right = spread_over_its_period(call.run, right, left)
    left, right = with_suffixes(call, left, right)
    if call.kind == "by key" or call.get("on") is not None:
        right = matched(call, left, right)
    if left.tentative and any(grouping.rows == left.rows for grouping in call.run.trace.groupings):
        right = right.with_state(left.state)  # the labels of a few entities, for each of their files
    return side_by_side(call.run, [left, right], call.site, looks_up=not _goes_by_time(call, right)).realigned()


def _goes_by_time(call: Call, right: Data) -> bool:
    """Whether a merge lines up two series. A table under any other key may be known in full beforehand."""
    on = call.get("on")
    return right.state.time is not None if on is None else any(is_clock(call.run, key) for key in column_keys(on))
