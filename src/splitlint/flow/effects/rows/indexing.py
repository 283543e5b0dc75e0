"""Reading from data with `[]` or an attribute: whether the index picks rows or columns, and which rows."""

from __future__ import annotations

from copy import copy

from splitlint.domain.columns import Column, Table
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import ColumnPosition, Numbered
from splitlint.domain.numbers import ONE
from splitlint.domain.objects import Deferred, External, Span, View
from splitlint.domain.rows import Cut, Source, beyond, cuts_of, narrow, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, applied, pick
from splitlint.domain.values import (
    Const,
    Counting,
    Items,
    Names,
    Ranking,
    Unknown,
    Value,
    is_none,
    key_of,
    number_of,
    text_of,
)
from splitlint.flow.effects.columns.components import one_series
from splitlint.flow.effects.columns.picking import (
    columns_at,
    pick_columns,
)
from splitlint.flow.effects.rows import cutting, masking, reaching, slicing, sliding, whole_sets
from splitlint.flow.effects.rows.collecting import as_data, take
from splitlint.flow.effects.rows.places import symbol_of
from splitlint.flow.effects.rows.transposing import with_rows_along
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.periods import names_a_period, slices_by_dates
from splitlint.guesses.splits import is_assigned_for_training


def rows_at(run: Run, data: Data, index: Value, at: Site, site: Site) -> Data:
    """The first index of `data[rows, columns]`."""
    if isinstance(index, Span):
        return slicing.sliced(run, data, index, site)
    if isinstance(index, Deferred):
        index = index.compute(data)
    if isinstance(index, Const) and index.value in (None, Ellipsis):
        return data.copy()
    for part in data.state.stacked if isinstance(index, Const) else ():
        if (None, key_of(index)) in part.flags:
            return data.with_state(data.state.unstacked([part]))
    if isinstance(index, Const) or (isinstance(index, Unknown) and slicing.is_one_position(index)):
        return slicing.one_row(run, data, index, site)
    if isinstance(index, Counting) and index.upper is not None and index.positions is None:
        return slicing.sliced(
            run, data, Span(index.lower, index.upper, None if index.step == ONE else Unknown(key=index.step)), site
        )
    chooser = as_data(run, index, site) if isinstance(index, (Data, Items, Counting)) else None
    if data.state.granularity != "table":
        return data.copy()
    if chooser is None:
        chosen = cutting.unfollowed_part(run, data, key_of(index), site)
        return chosen.tainted(masking.filtering(index.taints, site))
    if chooser.content == "keys" and data.state.indexed_by and beyond(chooser.rows, data.rows):
        entities = data.with_column(Column(), data.state.indexed_by)
        return cutting.on_sides(run, data, masking.membership(run, entities, index, chooser, site))
    select = masking.at_positions if _holds_positions(chooser, data) else masking.masked
    return select(run, data, chooser, site)


def _holds_positions(chooser: Data, data: Data) -> bool:
    """Whether an index lists rows of `data`, and is not a mask over them."""
    if chooser.sides is not None or chooser.content in ("filler", "noise"):
        return False
    if chooser.content == "positions" or chooser.state.granularity != "table":
        return True
    return bool(chooser.state.shuffle or beyond(chooser.rows, data.rows))


def is_column_index(index: Value, at: Site) -> bool:
    """Whether the only index of `data[index]` names columns rather than rows."""
    if isinstance(index, Const):
        return isinstance(index.value, (str, bytes))
    if isinstance(index, Unknown):
        return isinstance(index, Ranking) or (index.counts is None and not guess.picks_rows(at.text))
    if isinstance(index, Items):
        return not any(number_of(item) is not None or _picks_rows(item) for item in index.items)
    if isinstance(index, Data):
        return not _picks_rows(index) and not (guess.picks_rows(at.text) or guess.role_of(at.text))
    return isinstance(index, Names)


def _picks_rows(index: Value) -> bool:
    if isinstance(index, Unknown):
        return index.counts is not None and index.pattern is None
    if not isinstance(index, Data) or index.content == "keys":
        return False
    if index.sides is not None or index.content:
        return True
    return index.state.granularity == "table" and not index.tentative and not index.is_summary


def get_item(run: Run, target: Data | View, index: Value, at: Site, site: Site) -> Value:
    """`target[index]`. `at` is the site of the index."""
    result = _item(run, target, index, at, site)
    if isinstance(target, Data) and isinstance(result, Data) and result.state.granularity in ("row", "part"):
        result = _followed_as_an_item(run, target, index, result, site)
    may_be_windows = isinstance(result, Data) and (run.iterations or result.state.marks)
    if may_be_windows and isinstance(result, Data) and (isinstance(target, Data) or target.kind == "iloc"):
        has_axes = isinstance(index, Items) and index.kind == "tuple"
        by_name = isinstance(target, Data) and not has_axes and is_column_index(index, at)
        reaching.follow_index(target.data if isinstance(target, View) else target, index, result, site, by_name=by_name)
    if isinstance(target, Data) and isinstance(result, Data) and _is_a_view(result, target, index):
        result.view_of = target
    return result


def _is_a_view(part: Data, array: Data, index: Value) -> bool:
    """Whether `array[i]` in a loop, or `array[:, j]`, shares its memory with every row of the array in turn."""
    if part is array or part.owner or part.rows != array.rows or array.table.is_single or array.view_of:
        return False
    if isinstance(index, Items) and index.kind == "tuple" and len(index.items) > 1:
        return _takes_all(index.items[0]) and not any(isinstance(each, (Items, Data)) for each in index.items)
    return isinstance(index, Unknown) and index.counts is not None


def _followed_as_an_item(run: Run, data: Data, index: Value, result: Data, site: Site) -> Data:
    """A row that an index takes from a table. To slice most of a row off for training is to split it."""
    first = index.items[0] if isinstance(index, Items) and index.kind == "tuple" and index.items else index
    if not isinstance(first, Span):
        is_one = data.state.granularity == "table" and (isinstance(first, Const) or result.state.iteration is not None)
        return whole_sets.as_item(run, result, symbol_of(first), site) if is_one else result
    if first.upper and _is_a_share(first.upper[0]) and is_assigned_for_training(site.document.text, site.start):
        whole_sets.note_split(run, data)
    return result


def _item(run: Run, target: Data | View, index: Value, at: Site, site: Site) -> Value:
    if isinstance(target, View) and target.kind not in ("loc", "iloc"):
        if target.kind == "text":
            return target.data.with_table(Table.single(target.data.table.merged()._replace(equivalents=frozenset())))
        return target.over(pick_columns(target.data, index, site))
    data, kind = (target.data, target.kind) if isinstance(target, View) else (target, "")
    if data.content == "components":
        return _of_components(run, data, index, at, site)
    if (side := _outputs_of_a_side(run, data, index, at)) is not None:
        return side
    if isinstance(index, Items) and index.kind == "tuple" and index.items:
        return _by_axes(run, data, index, at, site, by_label=kind == "loc")
    if not kind and isinstance(index, Data) and _looks_up_a_word(run, data, index):
        return index.with_table(index.table.collapsed().tainted(applied(data.taints, "encode", site)))
    if not kind and _picks_a_period(data, text_of(index), site):
        return cutting.unfollowed_part(run, data, key_of(index), site)
    if not kind and is_column_index(index, at) and not _looks_up_rows(data, index):
        return member(run, data, index, site)
    return rows_at(run, data, index, at, site) if kind else _plain_item(run, data, index, at, site)


def _outputs_of_a_side(run: Run, data: Data, index: Value, at: Site) -> Data | None:
    """`logits[test_mask]`, where a network predicts every node of a graph and the mask is out of sight."""
    if isinstance(index, Items) and index.kind == "tuple" and len(index.items) == 1:  # as `np.where(mask)` gives
        index = index.items[0]
    is_unseen = isinstance(index, Unknown) or (isinstance(index, Data) and all(p.source.tentative for p in index.rows))
    if not is_unseen or not run.trace.predictions or not pick(data.taints, Prediction):
        return None
    role = guess.role_of(at.text) or (run.trace.role(index.rows) if isinstance(index, Data) else None)
    is_placed = run.trace.role(data.rows) and not data.tentative  # a graph's `test_loader` serves every node
    if role is None or not guess.picks_rows(at.text) or is_placed:
        return None
    side = cutting.part_of(run, data, role, at)
    run.trace.roles.update(dict.fromkeys(side.rows, role))
    return side


def _by_axes(run: Run, data: Data, index: Items, at: Site, site: Site, *, by_label: bool) -> Data:
    """`data[rows, columns]`, with any number of axes."""
    if data.state.granularity == "row" and any(_counts_within(data, item) for item in index.items):
        return take(data.with_table(data.table.collapsed()), None)
    if (along := _cut_on_a_later_axis(data, index)) is not None:
        axis = index.items.index(along)
        part = slicing.sliced(run, with_rows_along(run, data, axis), along, site)
        for cut, _ in beyond(part.rows, data.rows):
            cut.axis = axis
        return part
    rows = rows_at(run, data, index.items[0], at, site)
    first, *later = index.items
    if run.iterations and _takes_all(first) and any(sliding.slides_along(run, each) for each in later):
        rows = sliding.likely_windows(run, rows, site, sliding.LATER_AXIS)
    if all(_takes_all(each) or is_none(each) for each in later):
        return rows
    if len(later) > 1:
        rows = rows.with_table(rows.table.collapsed())
        is_within_a_row = rows.state.granularity == "row" and any(_counts_within(rows, each) for each in later)
        return take(rows, None) if is_within_a_row else rows
    columns = columns_at(rows, index.items[1], site, by_label)
    if columns.table is not rows.table:
        columns.table.taken = (site,)
    run.tune(index.items[1].taints)
    return columns


def _cut_on_a_later_axis(data: Data, index: Items) -> Span | None:
    """The slice in `series[:, :, :int(0.8 * steps)]`. A cut at such a share shows which axis holds the rows."""
    axis = max((cut.axis for cut in cuts_of(data.rows)), default=0) if pick(data.taints, Prediction) else 0
    if 0 < axis < len(index.items) and _takes_all(index.items[0]) and isinstance(steps := index.items[axis], Span):
        return steps  # outputs lie along the same axis as their inputs
    narrowing = [item for item in index.items if not _takes_all(item)]
    span = narrowing[0] if len(narrowing) == 1 and narrowing[0] is not index.items[0] else None
    if not isinstance(span, Span) or data.state.granularity != "table":
        return None
    return span if any(bound and _is_a_share(bound[0]) for bound in (span.lower, span.upper)) else None


def _takes_all(index: Value) -> bool:
    if isinstance(index, Span):
        return not (index.lower or index.upper or index.step)
    return isinstance(index, Const) and index.value is Ellipsis


def _is_a_share(bound: Value) -> bool:
    """Whether a bound is most of some length. Halves and thirds are as often those of the channels."""
    terms = bound.number.terms if isinstance(bound, Unknown) and bound.number and not bound.counts else ()
    return any(symbols and 1 < 2 * factor < 2 for symbols, factor in terms)


def _plain_item(run: Run, data: Data, index: Value, at: Site, site: Site) -> Data:
    """`data[index]` with one index that names no column."""
    if data.state.granularity in ("row", "part"):
        if _counts_within(data, index):
            return take(data.with_table(data.table.uncertain()), None)
        element = _fields_at(data, index, site)
        return slicing.sliced(run, element, index, site) if isinstance(index, Span) else element
    if isinstance(index, Const) and data.state.granularity == "batch":
        shaped = dict(enumerate(data.fields)).get(index.value, CLEAN) if isinstance(index.value, int) else CLEAN
        return data.with_table(data.table.collapsed().tainted(shaped))
    if isinstance(index, Const) and _is_unknown(data):  # one of the results of an unknown call
        result = data.with_table(data.table.collapsed())
        return result.with_state(result.state._replace(rows=narrow(data.rows, [(_result(run, data, index, site), 0)])))
    if isinstance(number_of(index), int) and _has_numbered_columns(data):
        return columns_at(data, index, site, by_label=False)
    rows = rows_at(run, data, index, at, site)
    return rows.with_table(rows.table.uncertain()) if _may_pick_columns(data, index, at) else rows


def _has_numbered_columns(data: Data) -> bool:
    """Whether a table is still as it was read without a header, so that `table[2]` is a column."""
    table = data.table
    return isinstance(table.layout, Numbered) and table.span == (0, None) and not table.taints


def _fields_at(row: Data, index: Value, site: Site) -> Data:
    """`row[0]` or `row[1:]`, which are columns if the row is still as it was read."""
    is_position = isinstance(index, Span) or isinstance(number_of(index), int)
    if is_position and row.state.granularity == "row" and row.labels is None and not row.table.is_single:
        fields = columns_at(row.with_table(row.table.as_fields()), index, site, by_label=False)
        fields.table.taken = fields.table.taken or (site,)
        return fields
    return row.with_table(row.table.uncertain())


def _of_components(run: Run, components: Data, index: Value, at: Site, site: Site) -> Data:
    """`imfs[k]` is a series, `imfs[1:]` are components still, and `imfs[k, :cut]` picks rows by its second index."""
    first, *times = index.items if isinstance(index, Items) and index.kind == "tuple" and index.items else [index]
    picked = components.copy() if isinstance(first, Span) else one_series(components)
    return rows_at(run, picked, times[0], at, site) if times else picked


def _may_pick_columns(data: Data, index: Value, at: Site) -> bool:
    """`df[[0, 1]]`, `df[list(range(64))]` and `df[config.features]` pick columns of a table, but rows of an array."""
    if isinstance(index, External):
        return bool(data.table.columns) and not (guess.picks_rows(at.text) or guess.role_of(at.text))
    is_range = isinstance(index, Data) and not index.state.shuffle and all(p.source.kind == "range" for p in index.rows)
    is_literal = is_range or (isinstance(index, Items) and not any(isinstance(item, Data) for item in index.items))
    return is_literal and any(source.columns for source in sources(data.rows)) and not data.table.is_single


def _picks_a_period(data: Data, key: str | None, site: Site) -> bool:
    """`prices["2017"]` takes the rows of that year, in code that slices by dates. Elsewhere a year names a column."""
    if not key or not key[0].isdigit() or key in data.table.columns or data.state.granularity != "table":
        return False
    return names_a_period(key) and slices_by_dates(site.document.text)


def _looks_up_rows(data: Data, index: Value) -> bool:
    """Whether an entry of a list of indices goes into something that has no named columns."""
    if not isinstance(index, Data) or index.state.granularity == "table" or index.content == "keys":
        return False
    return data.state.granularity == "table" and (data.is_list or all(map(_is_loaded_object, sources(data.rows))))


def _looks_up_a_word(run: Run, table: Data, word: Data) -> bool:
    """Whether a part of a row, such as a word, goes into a vocabulary or an embedding that is read from a file."""
    is_whole = table.state.granularity == "table" and not any(piece.sides for piece in table.rows)
    is_a_word = word.state.granularity == "part" and not word.content and holds_examples(run, word)
    is_of_no_side = run.trace.role(table.rows) is None and run.trace.role(word.rows) is not None
    return is_a_word and is_whole and is_of_no_side and all(map(_is_loaded_object, sources(table.rows)))


def _is_loaded_object(source: Source) -> bool:
    return source.kind == "array" or (source.kind == "unknown" and "." in source.name)


def _result(run: Run, results: Data, index: Const, site: Site) -> Cut:
    return run.cut((results.rows, "result", index.value), lambda: Cut("opaque", site))


def _counts_within(row: Data, index: Value) -> bool:
    """Whether an index goes through the parts of one row."""
    return isinstance(index, Unknown) and index.counts is not None and index.counts is not row.state.iteration


def _is_unknown(data: Data) -> bool:
    return data.table.rest is None and all(p.sides and p.sides[-1][0].kind == "opaque" for p in data.rows)


def holds_examples(run: Run, key: Data) -> bool:
    """Whether a key is surely data. So are a field of a line, and a word of a file or of a named side."""
    if not key.tentative:
        return True
    if key.state.granularity == "row":
        return any(isinstance(token, ColumnPosition) for token in key.table.merged().equivalents)
    is_read = all(map(_is_loaded_object, sources(key.rows)))
    return key.state.granularity == "part" and (is_read or run.trace.role(key.rows) is not None)


def member(run: Run, data: Data, index: Value, site: Site) -> Data:
    """A column, or the part of an archive that is named after one side of a split."""
    name = text_of(index)
    if name and (side := _named_side(run, data, name)) is not None:
        return side
    if isinstance(index, Data) and data.is_summary and holds_examples(run, index) and index.content != "keys":
        return index.with_table(index.table.collapsed().tainted(applied(data.taints, "encode", site)))
    if name and data.state.granularity == "table" and _names_a_part(data, name):
        data = cutting.part_of(run, data, name, site)
    column = pick_columns(data, index, site)
    if data.state.granularity != "table":
        column = unpacked(column)
    elif name:
        if data.is_summary:
            column.table = column.table.map(lambda picked: _summary_of(name, picked))
        if data.table.is_in_doubt(name) and not data.tentative:  # to read it shows that it is there
            run.state.edit(data).table = data.table.surely_with(name)
    if run.iterations and not isinstance(index, Const):
        run.tune(index.taints)
    if not isinstance(index, (Items, Names)):
        column.owner = data
        column.content = "filler" if data.content == "filler" else ""
    return column


def _summary_of(name: str, column: Column) -> Column:
    """`df.groupby("city").mean()["price"]` is a statistic of that one column."""
    grouped = [each for each in pick(column.taints, Influence) if each.learning.keys and not each.how]
    wide = {each for each in grouped if not each.learning.columns}
    narrowed = {each._replace(learning=copy(each.learning)) for each in wide}
    for each in narrowed:
        each.learning.columns = frozenset((name,))
    return column._replace(taints=(column.taints - wide) | narrowed)


def _named_side(run: Run, data: Data, name: str) -> Data | None:
    """The rows of `dataset["test"]`, which are a source of their own."""
    role = guess.role_of(name)
    if not role or len(data.rows) != 1 or name in data.table.columns:
        return None
    ((source, sides),) = data.rows
    is_filtered_whole = source.kind == "dataset" and not source.name and not any(cut.declared for cut, _ in sides)
    if source.kind not in ("array", "dataset", "parameter", "unknown") or (sides and not is_filtered_whole):
        return None
    part = run.fresh(name, source.kind, source.site, key=(source, role))
    part.state = data.state._replace(rows=part.rows)
    return part.with_table(Table.unknown(data.taints))


def _names_a_part(data: Data, name: str) -> bool:
    """Whether a key picks rows of its own: an array of an archive, or a column that lists the files of one side."""
    if name in data.table.columns:
        return False
    is_archive = all(piece.source.kind == "array" and not piece.sides for piece in data.rows) and data.table.rest
    return bool(is_archive) or (guess.role_of(name) is not None and guess.lists_examples(name))


def index_of(data: Data) -> Data:
    """The labels of the rows. For a summary they are its keys."""
    dated = data.state.time is not None
    summary = data.is_summary
    taints = (
        data.taints if summary else frozenset(t for t in data.taints if isinstance(t, Influence) and t.how == "filter")
    )
    index = data.with_column(Column(taints, dated=dated), "index")
    index.content = "keys" if summary else "positions"
    return index


def unpacked(data: Data) -> Data:
    """The columns of a feature vector, or of a field of a record."""
    column = data.table.merged()
    return data.with_table(column.block.tainted(column.taints - column.block.taints)) if column.block else data
