"""Writing into data with `[] =` or an attribute."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.columns import BLANK, IF_NUMERIC, SURE, Column, Table, combine, shared_filters
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.lineage import TALLY, Field, computed, is_step, root
from splitlint.domain.numbers import ZERO
from splitlint.domain.objects import External, Span, View
from splitlint.domain.rows import Cut, beyond, sides_of, sources, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Application, Future, Influence, applied, only, pick, without
from splitlint.domain.values import NONE, Const, Items, Names, Unknown, Value, key_of, text_of
from splitlint.flow.effects.columns.outcomes import decided
from splitlint.flow.effects.columns.periods import spread_over_its_period
from splitlint.flow.effects.columns.picking import column_key, column_keys, mention
from splitlint.flow.effects.columns.sifting import is_sifted
from splitlint.flow.effects.learning.vocabularies import marking_row
from splitlint.flow.effects.rows.aligning import lined_up_with
from splitlint.flow.effects.rows.appending import as_written
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.enclosing import as_example, note_example
from splitlint.flow.effects.rows.entities import note_tag
from splitlint.flow.effects.rows.histories import as_known_so_far
from splitlint.flow.effects.rows.indexing import is_column_index
from splitlint.flow.effects.rows.routing import routed
from splitlint.flow.effects.rows.shortening import as_far_as_it_fits, is_missing, note_blanking
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.columns import may_be_a_duration


def column_from(run: Run, value: Value, site: Site, how: Application = "encode") -> Column:
    """A value as one column."""
    data = as_data(run, value, site)
    if data is None:
        return Column(applied(value.taints, how, site), constant=value.value if isinstance(value, Const) else None)
    column = data.table.merged()
    return column._replace(
        taints=applied(column.taints, how, site), made=column.made or (None if column.equivalents else site)
    )


def _is_new(data: Data, name: Hashable) -> bool:
    """Whether a table is taken to lack a column so far, because the code has not mentioned it."""
    return name not in data.table.columns and not any(name in piece.source.columns for piece in data.rows)


def set_columns(run: Run, data: Data, index: Value, value: Value, site: Site) -> None:
    keys = column_keys(index)
    new = _is_new(data, keys[0]) if keys else False
    mention(data, keys)
    value = spread_over_its_period(run, value, data) if isinstance(value, Data) and not data.content else value
    value = lined_up_with(run, data, value) if isinstance(value, Data) and not data.tentative else value
    source = as_data(run, value, site)
    if source is not None and (data.content == "filler" or (_only_counts(data) and not source.tentative)):
        data.state, data.content = gathered(source).state, ""
    if source is not None and source.state.time and not data.state.time and source.rows == data.rows:
        data.state = data.state._replace(time=source.state.time)
    if isinstance(index, (Items, Names)):
        data.table = _with_several(data.table, keys, value, source, site)
        return
    column = column_from(run, value, site)
    if source is not None and (_is_permuted(source, data, site) or _is_moved_along(source, data)):
        column = Column(column.taints, made=site)  # each row gets the value of another
    if is_sifted(run, value) and not _may_hold(data.table, keys[0]):
        column = column.uncertain()
    if not _tests_equality(source):
        run.note_series(data, column.taints)
    if new and (run.iterations or isinstance(value, (Const, Data, Items))) and not only(column.taints, Influence):
        note_tag(run, data, keys[0], source, site)
    data.table = _with_fields_of(column, data.table) if source and source.rows == data.rows else data.table
    data.table = data.table.set(keys[0], column, new and keys[0] not in column.parents)
    data.table.taken = (site,) if column.equivalents and not column.made else ()


def _may_hold(table: Table, name: Hashable) -> bool:
    """Whether a table is taken to have a column of this name already."""
    column = table.columns.get(name, None if name in table.dropped else table.rest)
    return column is not None and column.presence >= IF_NUMERIC


def _is_permuted(column: Data, table: Data, site: Site) -> bool:
    """Whether it was shuffled on its own. The side of a split may only have lost the order that they share."""
    shuffle = column.state.shuffle
    if shuffle is None or shuffle == table.state.shuffle or column.rows != table.rows:
        return False
    return site.holds(shuffle.site) or not any(piece.sides for piece in table.rows)


def _is_moved_along(column: Data, table: Data) -> bool:
    """Whether it is made of slices of the table's rows, as a lag by hand such as `[0] + values[:-1]` is."""
    stacked = column.state.stacked if column.state.stacked != table.state.stacked else ()
    parts = [rows for rows in [part.rows for part in stacked] or [column.rows] if within(rows, table.rows)]
    return any(cut.kind == "position" for rows in parts for cut, _ in beyond(rows, table.rows))


def _with_fields_of(column: Column, table: Table) -> Table:
    """A table whose columns were lost from sight has those that a new one of it is computed from."""
    for field in [parent for parent in column.parents if isinstance(parent, Field)] if table.rest is None else ():
        if isinstance(field.name, str) and table.has(field.name) is None and not table.is_listed:
            table = table.surely_with(field.name)
    return table


def _tests_equality(mask: Data | None) -> bool:
    """`df["text"] == df["text"].shift()` looks for duplicates, and says nothing about time."""
    return mask is not None and any(cut.kind == "equal" for cut, _ in mask.sides or ())


def _with_several(table: Table, keys: list[Hashable], value: Value, source: Data | None, site: Site) -> Table:
    """`df[names] = value`. Each name takes the column of that name, or else the one at its position."""
    given = source.table if source else Table({})
    spread = Column(applied(without(value.taints, Future), "encode", site) | shared_filters(given.every()), made=site)
    by_position = given.every() if given.is_listed and len(given.columns) == len(keys) else [None] * len(keys)
    for key, placed in zip(keys, by_position, strict=True):
        own = given.columns.get(key) or placed
        table = table.set(key, own._replace(presence=SURE) if own and own.presence >= IF_NUMERIC else spread)
    return table


def set_item(run: Run, target: Data | View, index: Value, value: Value, at: Site, site: Site) -> None:
    """`target[index] = value`."""
    data, kind = (target.data, target.kind) if isinstance(target, View) else (target, "")
    rows, columns = index.items if isinstance(index, Items) and len(index.items) == 2 else (index, None)
    if run.iterations and isinstance(value, Data) and _is_own_row(rows):
        value = as_known_so_far(run, value)
    if is_missing(value) and not _is_whole(rows) and (kind or not is_column_index(index, at)):
        note_blanking(run, [data])
    if data.sides is not None:  # a mask that is written into no longer stands for its test
        data.sides = ((Cut("part", site), 1),)
    if isinstance(rows, Data) and isinstance(value, (Const, External)) and not (data.owner or kind == "loc"):
        for cut, _ in rows.sides or sides_of(rows.rows)[-1:]:
            run.trace.sides.flagged.setdefault(cut, run.time)
    if data.state.marks and data.table.reach:  # this may blank the cells that hold the label
        data.table = data.table.map(lambda column: column._replace(reach=()))
    if not kind and is_column_index(index, at) and not (isinstance(index, Items) and index.kind == "tuple"):
        set_columns(run, data, index, value, site)
    elif columns is None or kind == "iloc" or isinstance(columns, Span) or not (kind or text_of(columns)):
        _set_by_position(run, data, rows, columns, value, site)
    elif _is_whole(rows):
        set_columns(run, data, columns, value, site)
    else:
        _set_cells(run, data, rows, columns, value, site)


def _chooser(run: Run, rows: Value, site: Site) -> Column:
    """The mask that picks the cells that are written."""
    return column_from(run, rows, site) if isinstance(rows, Data) and rows.content != "positions" else BLANK


def _set_cells(run: Run, data: Data, rows: Value, columns: Value, value: Value, site: Site) -> None:
    """`df.loc[rows, "name"] = value`."""
    if data.content == "filler" and isinstance(value, Data):
        _take_rows_of(run, data, rows, value, site)
    outcome = decided(run, value, site) if _is_own_row(rows) else value
    written = column_from(run, outcome, site, "fill")
    sources = [written, _chooser(run, rows, site)] if outcome is value else [written]  # tests on the row chose it
    for key in column_keys(columns):
        if outcome is value and written.equivalents and written.equivalents <= data.table.get(key).equivalents:
            sources = [written._replace(constant=True), sources[1]]  # `+=` adds nothing to what the column held
        _patch(data, key, sources, site, _starts_a_class(data, key, rows, written))


def _set_by_position(run: Run, data: Data, rows: Value, columns: Value | None, value: Value, site: Site) -> None:
    """`array[rows] = value` and `array[rows, columns] = value`."""
    if data.content == "filler" and (row := marking_row(run, Items([rows, columns or NONE]))):
        _mark_for(data, row)
        return
    if isinstance(value, Data) and run.iterations and _writes_one_example(data, rows, columns):
        note_example(run, value, data.serial)
        value = as_example(run, value)
    written = column_from(run, decided(run, value, site) if _is_own_row(rows) else value, site, "fill")
    chooser = _chooser(run, rows, site)
    if columns is not None:
        chooser = chooser.tainted(applied(only(columns.taints, Influence), "encode", site))
    if columns is None and isinstance(value, Const) and isinstance(rows, Data) and _sorts_into_classes(data, rows):
        old = [] if data.content else [data.table.merged()]
        data.table = Table.single(combine([*old, chooser], site, exact=True, step=(TALLY, site)))
        data.state, data.content = rows.state, ""
        return
    was_empty = data.content == "filler" and not isinstance(value, Const)
    if was_empty or (_is_made_up(data) and isinstance(value, Data) and not value.tentative and not value.is_summary):
        _take_rows_of(run, data, rows if columns is None else Items([rows, columns], "tuple"), value, site)
    if was_empty and isinstance(rows, Span) and columns is None and written.equivalents and data.table.is_single:
        data.table = Table.single(_placed(written, rows))
    elif was_empty and written.reach and not isinstance(rows, Span) and (columns is None or _is_whole(columns)):
        data.table = Table.single(written._replace(taints=written.taints | data.taints))
    elif data.table.is_single and data.table.name is not None:
        _patch(data, data.table.name, [written, chooser], site)
        data.write_back()
    else:
        futures, is_each = pick(written.taints, Future), _is_each_column(rows, columns)
        filters = {each for each in futures if each.needs_time and (is_each or not each.how)}
        data.table = data.table.tainted(without(written.taints | chooser.taints, Future) | filters)


def _writes_one_example(array: Data, rows: Value, columns: Value | None) -> bool:
    """As `examples[count] = table` does in an empty array, and `examples[count, :, :4] = table` in any."""
    first, *later = rows.items if isinstance(rows, Items) and rows.kind == "tuple" and rows.items else [rows]
    is_counter = isinstance(first, Unknown) and first.counts is not None
    return is_counter and (array.content == "filler" or bool(later) or isinstance(columns, Span))


def _sorts_into_classes(array: Data, mask: Data) -> bool:
    """Whether a constant goes into a new array by a test of the rows, as in `grade[score > 5] = 1`."""
    if mask.sides is None or not mask.table.is_single or not mask.table.merged().equivalents or array.owner:
        return False
    return array.content == "filler" or (array.rows == mask.rows and array.table.is_single and array.table.name is None)


def _mark_for(empty: Data, row: Data) -> None:
    """An array of zeros that is marked for a row describes that row, or all the rows if it is older than their loop."""
    is_of_one_row = row.state.iteration is not None and empty.serial > row.state.iteration.serial
    empty.state = row.state._replace(granularity="row") if is_of_one_row else gathered(row).state
    empty.table, empty.content = row.table.collapsed(), ""


def _is_each_column(rows: Value, columns: Value | None) -> bool:
    """Whether a loop writes whole columns from the first on, as `array[:, i] = smooth(array[:, i])` does."""
    iteration = columns.counts if isinstance(columns, Unknown) and _is_own_row(columns) else None
    from_first = iteration is not None and iteration.counting is not None and iteration.counting.start == ZERO
    return from_first and _is_whole(rows)


def _is_whole(index: Value) -> bool:
    return isinstance(index, Span) and index.lower is index.upper is None


def _take_rows_of(run: Run, empty: Data, index: Value, value: Value, site: Site) -> None:
    """An array of zeros that is filled piece by piece holds the rows that the pieces come from."""
    source = as_data(run, value, site)
    if source is not None and source.content == "filler" and source.tentative and run.iterations:
        return  # a constant part of each row, which says nothing of where the rest comes from
    if source is not None and run.iterations:
        source = as_written(run, empty, index, source, site)
    if source is not None and _is_made_for(run, empty, source):
        empty.state = source.state._replace(granularity="batch" if source.state.granularity == "batch" else "row")
    elif source is not None and (source.state.granularity != "table" or empty.tentative):
        source = as_far_as_it_fits(source, empty, site)
        empty.state = gathered(routed(run, source, site) if source.state.granularity == "row" else source).state
    empty.content = ""


def _only_counts(table: Data) -> bool:
    """Whether the rows of a table are only those of a `range`."""
    return all(source.kind == "range" for source, _ in table.rows)


def _is_made_up(array: Data) -> bool:
    """Whether an array holds no rows of any data yet, as one that only counters or constants were written to."""
    if array.content or not array.table.is_single or array.state.granularity != "table":
        return False
    return all(source.kind == "range" or (source.kind == "unknown" and not source.name) for source, _ in array.rows)


def _is_made_for(run: Run, empty: Data, row: Data) -> bool:
    """Whether an array was made in the open pass that took a row, so that it describes just that row."""
    iteration = row.state.iteration if empty.owner is None else None  # a column is older than the view of it
    return iteration is not None and iteration in run.iterations and empty.serial > iteration.serial


def _is_own_row(index: Value) -> bool:
    """Whether an index is the variable of a loop, and no neighbour such as `i - 1`."""
    if isinstance(index, Unknown):
        return index.counts is not None and index.number == index.counts.variable
    return isinstance(index, Data) and index.state.granularity == "row" and not index.table.merged().moved


def _placed(written: Column, span: Span) -> Column:
    """`out[5:] = values`, on an empty array. Which row each value lands in is not followed."""
    bounds = tuple(bound and key_of(bound[0]) for bound in (span.lower, span.upper))
    placed = computed(("placed", bounds), [root(written.equivalents)], row_wise=False)
    return Column(without(written.taints, Future), made=written.made).identified(placed)


def _starts_a_class(data: Data, key: Hashable, rows: Value, written: Column) -> bool:
    """A constant for a range of rows, under a new name, makes a column. Any other write may correct an old one."""
    sides = rows.sides if isinstance(rows, Data) else None
    by_range = sides is not None and all(cut.kind == "order" for cut, _ in sides)
    return by_range and isinstance(written.constant, (int, str)) and _is_new(data, key)


def _patch(data: Data, key: Hashable, sources: list[Column], site: Site, new: bool = False) -> None:
    """Some cells of a column change, as in `df.loc[df["score"] > 5, "good"] = 1`."""
    old = data.table.get(key)
    is_built_up = new or old.constant is not None or is_step(root(old.equivalents), TALLY)
    step = (TALLY, site) if is_built_up else site  # the other writes correct a measured column
    patched = combine(sources if new else [old, *sources], old.made or site, exact=True, step=step)
    parents = patched.parents | old.parents
    data.table = data.table.set(key, patched._replace(dated=old.dated, parents=parents), new)


def set_attribute(run: Run, data: Data, name: str, value: Value, site: Site) -> None:
    entry = run.library.data_method(name, data.state.library)
    kind = entry.kind if entry and entry.role == "accesses" else ""
    if kind == "columns":
        data.table = relabelled(data.table, value)
    elif name == "name" and data.table.is_single and isinstance(data.table.name, str):  # a Series is renamed
        data.table = Table.single(data.table.merged(), column_key(value))
    elif kind == "index":
        column = value.table if isinstance(value, Data) else None
        if column and (all(each.dated for each in column.every()) or is_clock(run, column.name)):
            data.state = data.state._replace(time=TimeOrder(site))
    elif (part := _narrowed_field(run, data, value, site)) is not None:
        data.state = data.state._replace(rows=part.rows)
    elif data.tentative or name in data.table.columns or any(name in piece.source.columns for piece in data.rows):
        set_columns(run, data, Const(name), value, site)  # a new attribute does not become a column


def _narrowed_field(run: Run, dataset: Data, value: Value, site: Site) -> Data | None:
    """After `dataset.samples = dataset.samples[:k]`, a library's dataset serves only those rows."""
    field = as_data(run, value, site)
    if field is None or any(source.kind not in ("array", "dataset") for source in sources(dataset.rows)):
        return None
    is_narrower = field.rows != dataset.rows and within(field.rows, dataset.rows) and field.state.granularity == "table"
    return field if is_narrower and any(cut.kind != "part" for cut, _ in beyond(field.rows, dataset.rows)) else None


def is_clock(run: Run, name: Hashable) -> bool:
    if not isinstance(name, str):
        return False
    return name in run.library.columns["time"] or (guess.is_time(name) and not may_be_a_duration(name))


def relabelled(table: Table, names: Value) -> Table:
    """The table with a new name for each column."""
    keys = column_keys(names)
    if isinstance(names, Items) and keys and table.rest is None and len(keys) == len(table.columns):
        return Table(dict(zip(keys, table.columns.values(), strict=True)))
    if not isinstance(names, Items) or not all(isinstance(key, str) for key in keys) or not keys:
        return table
    if all(name in keys for name in table.columns):
        return table.select(keys)
    return Table.unknown(without(table.taints, Future)).select(keys)
