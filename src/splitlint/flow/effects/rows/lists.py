"""Lists and sets of rows, which join, repeat and subtract where arrays would compute, and lists of tables."""

from __future__ import annotations

from splitlint.domain.alternatives import Either
from splitlint.domain.data import Data
from splitlint.domain.numbers import ONE, Draw
from splitlint.domain.objects import Span
from splitlint.domain.rows import Cut, Side, cuts_of, disjoint, within
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Mark, pick
from splitlint.domain.values import Const, Container, Counting, Items, Unknown, Value, number_of
from splitlint.flow.effects.rows.collecting import as_data, gathered, take, with_each_row
from splitlint.flow.effects.rows.cutting import on_sides, part_of
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.rows.masking import without_rows
from splitlint.flow.effects.rows.places import linear_of, position_cut
from splitlint.flow.run import Run
from splitlint.guesses.names import is_fold
from splitlint.guesses.repeats import lists_files


def operate_on_lists(run: Run, op: str, a: Value, b: Value, site: Site) -> Data | None:
    """`a op b` if that works on the rows of lists, and `None` if it may be anything else."""
    if op == "*":
        result = _repeated(run, a, b, site) or _repeated(run, b, a, site)
    elif op in ("+", "|", "-") and (first := _rows_in(run, a, site)) and (second := _rows_in(run, b, site)):
        result = _combined(run, op, (a, first), (b, second), site)
    else:
        return None
    return result and result.listed()


def is_a_sample_of_files(data: Data) -> bool:
    """Whether a list was drawn from the names in a folder. They all differ, so a set of them has the same rows."""
    is_drawn = all(cut.kind == "random" and not cut.declared for cut in cuts_of(data.rows))
    return data.is_list and is_drawn and all(lists_files(piece.source.site.text) for piece in data.rows)


def _rows_in(run: Run, value: Value, site: Site) -> Data | None:
    data = as_data(run, value, site) if isinstance(value, (Data, Items, Counting)) else None
    return data if data and data.state.granularity == "table" and data.content not in ("filler", "noise") else None


def _is_list(value: Value) -> bool:
    return (isinstance(value, Data) and value.is_list) or (isinstance(value, Items) and not value.exact)


def _combined(run: Run, op: str, left: tuple[Value, Data], right: tuple[Value, Data], site: Site) -> Data | None:
    (a, first), (b, second) = left, right
    lists = all(_is_list(value) or isinstance(value, Counting) for value in (a, b))
    if op == "-":
        return without_rows(run, first, second, site) if lists else None
    if lists or (op == "+" and _can_only_join(a, first, b, second)):
        return stacked(run, [first, second], site, site.quote)
    return None


def _can_only_join(a: Value, first: Data, b: Value, second: Data) -> bool:
    """Arithmetic would need the same rows on both sides."""
    if any(data.tentative or data.is_summary for data in (first, second)) or (
        isinstance(a, Items) and isinstance(b, Items)
    ):
        return False
    return disjoint(first.rows, second.rows) or isinstance(b, Items)


def _repeated(run: Run, rows: Value, times: Value, site: Site) -> Data | None:
    if not _is_list(rows) or not isinstance(times, (Const, Unknown)) or number_of(times) in (0, 1):
        return None
    if isinstance(times, Unknown) and times.number is None and pick(times.taints, Influence):
        return None  # a statistic is no whole number, and NumPy scales the list by it
    data = _rows_in(run, rows, site)
    return data and data.with_state(data.state.marked(Mark("copy", site, "", run.calls)))


def _stands_for_many(tables: Container) -> Data | None:
    """The table that stands for all those in a list or dict that a loop filled, such as one for each subject."""
    return _plain_table(_example_of(tables))


def _example_of(items: Container) -> Value | None:
    contents = items.contents()
    return contents[0] if len(contents) == 1 and not items.exact else None


def _slices_kept_as_folds(slices: Container, site: Site) -> Data | None:
    """All the rows of a list such as `folds`, which a loop filled with slices. Any other holds batches."""
    batch = _example_of(slices)
    is_sliced = isinstance(batch, Data) and batch.state.granularity == "batch" and is_fold(site.text.partition("[")[0])
    return gathered(batch) if is_sliced and isinstance(batch, Data) else None


def _plain_table(table: Value | None) -> Data | None:
    if not isinstance(table, Data) or table.state.granularity != "table" or table.is_summary:
        return None
    if table.content not in ("", "positions"):
        return None
    return None if any(cut.declared for cut in cuts_of(table.rows)) else table


def table_at(run: Run, items: Container, index: Value, site: Site) -> Value | None:
    """`tables[index]` is the part of their rows that the index names."""
    if (tables := _stands_for_many(items) or _slices_kept_as_folds(items, site)) is None:
        return None if isinstance(index, Span) else _list_at(run, items, index, site)
    part = _tables_named_by(run, tables, index, site)
    return Items([part], exact=False) if isinstance(index, Span) else part


def _tables_named_by(run: Run, tables: Data, index: Value, site: Site) -> Data:
    bounds = (index.lower, index.upper) if isinstance(index, Span) else ((index, site),)
    for iteration in run.iterations if isinstance(index, Span) and index.lower and not index.upper else ():
        iteration.folds |= bounds[0] is not None and linear_of(bounds[0][0]) == iteration.variable + ONE  # the rest
    part = part_of(run, tables, tuple(bound and linear_of(bound[0]) for bound in bounds), site)
    part.owner, part.is_item = tables, True
    return part


def as_indexed(run: Run, items: Items, index: Value, site: Site) -> Items:
    """A list of tables from several loops or places, each narrowed to what an index may pick of it.

    Where they lie in the list is not known, so two indices are not known to share any.
    """

    def narrowed(item: Value) -> Value:
        if isinstance(item, Either):
            return item.changed(narrowed)
        table = _plain_table(item)
        is_a_side = table and run.trace.role(table.rows) and not isinstance(index, Span) and linear_of(index).sign != -1
        return _tables_named_by(run, table, index, site) if table and not is_a_side else item

    return Items(list(map(narrowed, items.items)), exact=False).tainted(items.own)


def _list_at(run: Run, lists: Container, index: Value, site: Site) -> Value | None:
    """One of the lists of rows that a loop has stored, such as the files of one class, is a part of all their rows."""
    contents = lists.contents()
    if len(contents) != 1 or lists.exact or not isinstance(index, Const) or not _is_list(contents[0]):
        return None
    return with_each_row(contents[0], lambda row: part_of(run, row, index.value, site))


def replace_table(items: Items, value: Value) -> bool:
    """`tables[i] = clean(tables[i])` adds no rows. Says whether the value was such a new version."""
    for at, tables in enumerate(map(_plain_table, () if items.exact else items.items)):
        if tables and isinstance(value, Data) and within(value.rows, tables.rows):
            version = value.with_state(value.state._replace(rows=tables.rows))
            items.items = [*items.items[:at], version, *items.items[at + 1 :]]
            return True
    return False


def note_rewritten(items: Items, value: Value) -> None:
    """After `rows[i] = scaler.transform(rows[i])`, what shaped that row has shaped the rows of the list."""
    if isinstance(value, Data) and any(isinstance(row, Data) and row.rows == value.rows for row in items.items):
        items.own |= frozenset(each for each in pick(value.taints, Influence) if each.how)


def take_out(run: Run, rows: Items | Data, site: Site, place: Value | None = None) -> Value:
    """`rows.pop(place)`, `rows.remove(row)` or `del rows[:k]`: the list keeps the rest. Gives what was taken."""
    whole = _rows_in(run, rows, site)
    cut, side = _taken(run, whole, place, site)
    if whole is not None and cut.shuffle:
        on_sides(run, whole, [(cut, side)])  # it is all the rows that are parted
    if isinstance(rows, Data):
        taken = take(on_sides(run, rows, [(cut, side)]), None)
        run.state.edit(rows).become(on_sides(run, rows, [(cut, 1 - side)]))
        return taken

    def change(to: int, item: Value) -> Value:
        return with_each_row(
            item, lambda row: row if row.state.granularity == "batch" else on_sides(run, row, [(cut, to)])
        )

    last = change(side, rows.items[-1]) if rows.items else Unknown()
    run.state.edit(rows).items = [change(1 - side, item) for item in rows.items]
    return last


def _taken(run: Run, rows: Data | None, place: Value | None, site: Site) -> Side:
    """Where the rows lie that are taken out. They are drawn at random if the order or the place is."""
    shuffle = rows.state.shuffle if rows else None
    if (
        rows
        and shuffle
        and isinstance(place, Span)
        and place.upper
        and not (place.lower and number_of(place.lower[0]) != 0)
    ):
        return position_cut(run, rows.state, place.upper[0], site), 0
    cut = Cut("part", site)
    is_drawn = isinstance(place, Unknown) and isinstance(linear_of(place).symbol, Draw)
    cut.shuffle = site if is_drawn else shuffle.site if shuffle and place else None
    return cut, 1
