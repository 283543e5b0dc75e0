"""Putting rows into lists: which rows get there, and whether they then repeat."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.numbers import Draw, Linear
from splitlint.domain.objects import Instance, Span
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import LoopVariable, Mark, pick, without
from splitlint.domain.values import Container, Entries, Items, Iteration, Unknown, Value
from splitlint.flow.effects.columns.outcomes import decided
from splitlint.flow.effects.columns.sifting import as_sifted
from splitlint.flow.effects.rows.collecting import as_data, is_record, take, with_each_row
from splitlint.flow.effects.rows.enclosing import as_record, note_example, opened_up
from splitlint.flow.effects.rows.entity_loops import entity_mark, note_fields, note_named
from splitlint.flow.effects.rows.histories import as_known_so_far
from splitlint.flow.effects.rows.pieces import (
    SOURCE_FILE,
    as_one_item,
    as_rows,
    flattened_mark,
    marked_as,
    without_groups,
)
from splitlint.flow.effects.rows.places import counted_rows, linear_of
from splitlint.flow.effects.rows.recordings import is_cutting, piece_mark
from splitlint.flow.effects.rows.repeating import altered_mark, looks_for_a_match, repeated_mark, repeating_loops
from splitlint.flow.effects.rows.routing import as_position, routed
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.entities import is_a_plain_label, names_a_file
from splitlint.guesses.loops import bucket_key, empties_a_list, item_named_in
from splitlint.guesses.pieces import describes_a_row, names_a_piece, stores_a_place

MIN_STRIDE = 100  # of a loop over the samples of a signal; a smaller one may go over angles to rotate by


def as_stored(run: Run, container: Container, value: Value, site: Site) -> Value:
    """A value that a loop puts into a list or dict holds only the rows that pass the tests on the way."""
    if not run.iterations or len(run.branch) <= run.iterations[0].arms:
        return value
    value = as_position(run, value, site) if isinstance(container, Items) else value
    return with_each_row(value, lambda row: routed(run, row, site, container.born[1]))


def append(run: Run, items: Items, value: Value, site: Site) -> None:
    """Add to a list, and notice when one row or one entity ends up in it several times."""
    run.state.edit(items)
    value, mark = as_listed(run, items, value, site) if run.iterations else (value, None)
    if items.kind == "set":
        value = with_each_row(value, without_groups)
    value = as_sifted(run, decided(run, as_stored(run, items, value, site), site))
    data = _rows_in(run, value, site) if mark is None else None
    items.items.append(value if data is None else _noted(run, items, value, data, site))


def note_bucket(run: Run, items: Items, site: Site) -> None:
    """A list that a dict gets for a new key is filled by later passes too. That of a class outlives every loop."""
    is_new = not items.items and any(each.symbolic and each.serial < items.serial for each in run.iterations)
    if is_new and (key := bucket_key(site.text)) is not None:
        items.exact = False
        items.serial = 0 if is_a_plain_label(key) else items.serial


def as_listed(run: Run, items: Items, value: Value, site: Site) -> tuple[Value, Mark | None]:
    """A value as a loop puts it into a list, and its mark if it is among several of one file or entity."""
    note_named(run, item_named_in(site.text), value, site)
    note_fields(run, value, site)
    if run.opened:
        value = with_each_row(value, lambda row: as_one_item(run, items, row))
    value = _as_dependent_row(run, items, value, site) or value
    if items.serial < run.iterations[-1].serial and (data := _rows_in(run, value, site)) is not None:
        note_example(run, data, items.serial)
        value = with_each_row(value, lambda row: as_record(run, row))
        if data.state.granularity == "part" and data.state.iteration in run.iterations[:-1]:  # a piece of an example
            value = with_each_row(value, lambda row: opened_up(run, row))
        value = as_known_so_far(run, value) if isinstance(value, Data) else value
    mark = _group_mark(run, items, value, site)
    if mark is None or items.kind == "set":
        return value, mark
    return with_each_row(value, lambda row: marked_as(run, row, mark)), mark


def _as_dependent_row(run: Run, items: Items, value: Value, site: Site) -> Value | None:
    """What is not known, or a record of such values, as a row, where it has siblings in the list."""
    fields = value.contents() if isinstance(value, (Items, Entries)) else [value]
    if len(run.iterations) < 2 or not any(map(_may_be_measured, fields)) or _rows_in(run, value, site):
        return None
    row = dependent_row(run, items, site, is_a_record=len(fields) > 1)
    return row and _with_fields_of(row, value)


def dependent_row(run: Run, items: Items, site: Site, *, is_a_record: bool = False) -> Data | None:
    """A row for what was not followed, if the loops around show that the list gets several of one file or entity."""
    if not run.iterations[-1].symbolic:
        return None
    row = take(run.fresh("", "unknown", site, key=(append, site)), run.iterations[-1])
    if mark := altered_mark(run, items, site):
        return row.with_state(row.state.marked(mark))
    if (is_a_record and is_cutting(run)) or piece_mark(run, items, row, site):
        return row
    is_one_of_a_loop = run.iterations[-1].code is not None  # what `extend` adds may be entities of their own
    mark = entity_mark(run, items, row, site) if is_one_of_a_loop and len(run.iterations) > 1 else None
    return row if mark else None


def _may_be_measured(value: Value) -> bool:
    is_plain = type(value) is Unknown and not value.pattern and (not value.number or _is_drawn(value.number))
    return is_plain and not without(value.taints, LoopVariable)


def _is_drawn(number: Linear) -> bool:
    """A simulation draws what is otherwise measured."""
    return any(isinstance(symbol, Draw) for symbol in number.mentioned())


def _with_fields_of(row: Data, value: Value) -> Value:
    field = row.with_table(row.table.collapsed())
    if isinstance(value, Entries):
        return Entries({key: field if _may_be_measured(each) else each for key, each in value.entries.items()})
    if isinstance(value, Items):
        return Items([field if _may_be_measured(each) else each for each in value.items], value.kind, value.exact)
    return row


def as_written(run: Run, array: Data, index: Value, rows: Data, site: Site) -> Data:
    """Rows that a loop writes one after the other into an array, with the mark that they would get in a list."""
    first, *others = index.items if isinstance(index, Items) and index.items else [index]
    is_outer_row = isinstance(first, Unknown) and first.counts not in (None, run.iterations[-1])
    if is_outer_row or not all(isinstance(each, Span) for each in others):
        return rows
    if isinstance(first, Span):
        return as_rows(rows) if first.lower else rows
    items = Items([], exact=False)
    items.serial = array.serial
    mark = _group_mark(run, items, rows, site)
    return marked_as(run, rows, mark) if mark else rows


def _rows_in(run: Run, value: Value, site: Site) -> Data | None:
    holds_rows = isinstance(value, (Data, Items, Entries)) or (isinstance(value, Instance) and is_record(value))
    return as_data(run, value, site) if holds_rows else None


def _group_mark(run: Run, items: Items, value: Value, site: Site) -> Mark | None:
    """The mark for one of the rows of a file or an entity, or for all of them."""
    if (data := _rows_in(run, value, site)) is None:
        return None
    if items.mark and items.mark.kind == "window" and not empties_a_list(run.iterations[-1].text):
        return items.mark  # a queue of the latest rows
    return piece_mark(run, items, data, site) or entity_mark(run, items, data, site) or flattened_mark(run, items, data)


def _noted(run: Run, items: Items, value: Value, data: Data, site: Site) -> Value:
    """The value to keep in the list, after the list has been marked for what the value repeats."""
    iteration = data.state.iteration
    items.mark = items.mark or repeated_mark(run, items, data, site)
    if iteration is None or iteration not in run.iterations or is_cutting(run):
        return value
    if isinstance(value, Items) and _lists_fields_of_a_part(value):
        data = take(data, iteration)
    if isinstance(value, Items) and value.kind != "tuple":
        value = data
    mark = _repetition(run, items, data, iteration, site, labelled=not isinstance(value, Data))
    if items.serial < iteration.serial:  # a list that is made anew for each row is only a field of that row
        items.mark = items.mark or (_keyed(run, value, mark, iteration, site) if isinstance(value, Entries) else mark)
    items.sightings[iteration] = run.branch
    return value


def _keyed(run: Run, record: Entries, mark: Mark | None, iteration: Iteration, site: Site) -> Mark | None:
    """A record that carries the id of an entity, which an outer loop gave it, is one of several rows of that entity."""
    key = next((key for key in record.entries if isinstance(key, str) and guess.is_entity(key)), None)
    if key is None:
        return mark
    loops = {variable.loop for variable in pick(record.entries[key].taints, LoopVariable)}
    outer = {each.loop for each in run.iterations[: run.iterations.index(iteration)] if each.symbolic}
    return Mark("group", site, key, run.calls) if (mark and mark.kind == "group") or loops & outer else mark


def _lists_fields_of_a_part(value: Items) -> bool:
    """`[len(line), line.count("a")]` describes one line of a file, and is no copy of the whole file."""
    return value.exact and any(isinstance(item, Data) and item.state.granularity == "part" for item in value.items)


def _repetition(run: Run, items: Items, data: Data, iteration: Iteration, site: Site, labelled: bool) -> Mark | None:
    state, place = data.state, run.iterations.index(iteration)
    if state.granularity == "batch" or state.has("window"):
        return None
    inner = any(other.symbolic and not other.over_rows for other in repeating_loops(run, place + 1, site))
    if state.granularity == "part" and inner:
        sure = labelled and (
            not data.tentative or describes_a_row(run.iterations[-1].subject)
        )  # else it may be a list of words
        is_a_shard = names_a_file(iteration.subject) and not describes_a_row(run.iterations[-1].subject)
        return Mark("group", site, iteration.subject, run.calls, sure and not is_a_shard)
    if any(other.over_rows or _counts_other_rows(other, data) for other in run.iterations[place + 1 :]):
        return None
    if state.granularity == "row" and (inner or _is_listed_in_this_pass(run, items, data, site)):
        if inner and labelled and _lists_places(run.iterations[-1], site):  # a list of files with places in them
            return Mark("group", site, SOURCE_FILE, run.calls)
        is_a_search = inner and looks_for_a_match(run.iterations[-1], iteration, site)
        return None if is_a_search else Mark("copy", site, iteration.subject, run.calls, adjacent=True)
    if any(each.symbolic and each.number and items.serial < each.serial for each in run.iterations):
        return None  # what the list has from an earlier pass may be other rows, which the same value stands for
    if state.granularity == "row" and any(_is_listed_before(run, data, item, site) for item in items.items):
        return Mark("copy", site, iteration.subject, run.calls)
    return None


def _is_listed_in_this_pass(run: Run, items: Items, row: Data, site: Site) -> bool:
    """Whether an earlier append of the same fields is sure to run with this one. Tests may rule each other out."""
    earlier = items.sightings.get(row.state.iteration) if row.state.iteration else None
    if earlier is None or not (set(earlier) <= set(run.branch) or set(run.branch) <= set(earlier)):
        return False
    last = _rows_in(run, items.items[-1], site) if items.items else None
    return last is None or are_versions(last, row)


def _lists_places(inner: Iteration, site: Site) -> bool:
    """Whether a loop goes over the places in a file: its name or that of a field says so, or it counts in strides."""
    stride = inner.counting.step.constant if inner.counting else 1
    return names_a_piece(inner.subject) or stores_a_place(site.text) or stride is None or stride >= MIN_STRIDE


def _counts_other_rows(inner: Iteration, row: Data) -> bool:
    """A loop up to the length of a second table makes pairs, and no copies."""
    upper = inner.counting.upper if inner.counting else None
    counted = counted_rows(linear_of(upper[0])) if upper else []
    return any(sources(rows).isdisjoint(sources(row.rows)) for rows in counted)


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
