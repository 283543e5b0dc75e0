"""Making data from nothing or from other types, and the sizes and ranges that describe it."""

from __future__ import annotations

from splitlint.domain.columns import MAYBE, Column, Table
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.lineage import DRAWN
from splitlint.domain.numbers import ONE, ZERO, Draw, Linear, length
from splitlint.domain.rows import Cut, Rows
from splitlint.domain.taints import Influence, LoopVariable, Mark, Shuffle, pick, without
from splitlint.domain.values import (
    NONE,
    Const,
    Counting,
    Entries,
    Items,
    Names,
    SummaryFrame,
    Unknown,
    Value,
    flag_of,
    is_none,
    number_of,
    text_of,
)
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.effects.columns.arithmetic import note_number, per_row
from splitlint.flow.effects.columns.choosing import type_name
from splitlint.flow.effects.columns.storing import column_from, relabelled
from splitlint.flow.effects.rows.cutting import on_sides
from splitlint.flow.effects.rows.entities import one_row_per_group
from splitlint.flow.effects.rows.places import linear_of
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.effects.rows.transposing import transposed, with_axes_moved
from splitlint.guesses.types import is_a_number


@effect("converts")
def _converts(call: Call) -> Value:
    """The same values in another type."""
    value, data = call.get("data"), call.data()
    if data is None:
        return _converted_without_rows(call, value)
    if call.kind == "table" and _is_an_item_of_the_unknown(data):
        data = call.run.anything(call.site, data.taints)
    result = data.realigned() if "realigns" in call.traits else data.copy()
    if "realigns" in call.traits and flag_of(call.kwargs.get("inplace")):
        return call.result(result)
    if call.kind == "transposed":
        return transposed(call.run, data, call.site)
    if call.kind == "axes":
        return with_axes_moved(call.run, result, call.args[1:], call.site)
    if call.kind == "cached" and data.state.shuffle:
        result.state = result.state._replace(shuffle=data.state.shuffle._replace(redrawn=False))
    if call.kind == "wide":
        result.state = result.state._replace(one_per=result.state.one_per[:-1] or (call.site,))
    if isinstance(value, Items) and result.table.is_listed:  # each item of the list becomes a row of the result
        result.table = result.table.unlisted()
    if isinstance(value, Items) and call.kind != "list":
        result = one_row_per_group(result, value)
    result.is_list = call.kind == "list"
    columns = call.get("columns")
    if call.kind == "table" and (fields := _columns_of_tuples(call, value)):
        result.table, result.labels = relabelled(fields, columns or NONE), None
    elif columns is not None:
        result.table = relabelled(data.table, columns)
    _set_type(call, data, result)
    return result


def _is_an_item_of_the_unknown(data: Data) -> bool:
    """`client["shots"][0]` passes for one row, until a table is made of it."""
    return data.tentative and data.state.granularity != "table" and data.state.iteration is None


def _set_type(call: Call, data: Data, result: Data) -> None:
    """Note the library that the result of converting `data` belongs to, and whether it holds times."""
    if data.state.library != call.entry.library and call.kind in ("table", "foreign"):
        result.state = data.state._replace(library=call.entry.library if call.kind == "table" else "")
    if call.kind == "series":
        result.state = data.state._replace(library=call.entry.library, time=data.state.time or TimeOrder(call.site))
    if any(is_a_number(type_name(argument)) for argument in call.args[1:]):
        note_number(result)
    if any("datetime" in (text_of(argument) or "") for argument in call.args[1:]):
        result.table = result.table.map(lambda column: column._replace(dated=True))


def _converted_without_rows(call: Call, value: Value | None) -> Value:
    if call.kind == "sized" and _is_a_size(value):
        return _filler(call, sized(value), Table.single(Column().identified(object())))
    if isinstance(value, (Items, Names)) and call.kind != "table":
        return value.tainted(frozenset())
    if call.kind == "table" and isinstance(value, Entries) and pick(call.taints(), Influence):
        return SummaryFrame(call.taints())
    if value is not None and (call.taints() or call.kind != "table"):
        return value if isinstance(value, (Const, Unknown)) and call.kind != "table" else call.nothing()
    return _filler(call, None, Table({}, Column(presence=MAYBE)))


def _is_a_size(value: Value | None) -> bool:
    is_a_number = number_of(value) is not None or (isinstance(value, Unknown) and value.number is not None)
    return value is not None and is_a_number and not without(value.taints, LoopVariable)


def _columns_of_tuples(call: Call, rows: Value | None) -> Table | None:
    """The columns of a table that is made from a list of tuples, as in `DataFrame(zip(a, b))`."""
    row = rows.items[0] if isinstance(rows, Items) and len(rows.items) == 1 else None
    if not isinstance(row, Items) or row.kind != "tuple" or not row.exact:
        return None
    return Table({("field", at): column_from(call.run, field, call.site) for at, field in enumerate(row.items)})


def sized(value: Value | None) -> Rows | None:
    """The rows whose number a length or a shape gives."""
    if isinstance(value, Items) and value.items:
        value = value.items[0]
    if isinstance(value, Data) and not value.tentative:
        return value.rows
    return value.size.rows if isinstance(value, Unknown) and value.size and value.size.share == 1 else None


def _filler(call: Call, rows: Rows | None, table: Table) -> Data:
    data = positions(call.run, Counting(rows), call.site).with_table(table)
    data.content = "filler"
    return data


@effect("creates")
def _creates(call: Call) -> Value:
    size = call.get("size")
    if call.kind == "random" and (drawn := _drawn_for_each_row(call, size)):
        return drawn
    if call.kind == "random" and (is_none(size) or number_of(size) == 1):
        return Unknown(key=Linear.named(Draw(len(call.run.iterations))))
    rows = sized(size)
    if call.kind == "random":
        is_the_bound = any(each is not size and _is_the_length(each, rows) for each in call.args[:2])
        return _drawn_positions(call, rows) if rows and is_the_bound else noise(call, rows)
    data = _filler(call, rows, Table.single(Column(dated=call.kind == "dates").identified(object())))
    if call.kind == "horizon":
        data.content = "forecast"
    return data


def noise(call: Call, rows: Rows | None) -> Data:
    """A random value for each of the rows, or for rows of its own."""
    column = Column().identified(object())
    table = Table.single(column._replace(parents=column.parents | {DRAWN}))
    data = _filler(call, rows or call.run.fresh("", "dataset", call.site).rows, table)
    data.content = "noise"
    return data


def _is_the_length(value: Value, rows: Rows | None) -> bool:
    return isinstance(value, Unknown) and sized(value) == rows


def _drawn_positions(call: Call, rows: Rows | None) -> Data:
    """`randint(0, len(X), len(X))` looks like a shuffle, but gives about a third of the positions more than once."""
    run, site = call.run, call.site
    data = on_sides(run, positions(run, Counting(rows), site), [(Cut("random", site), 0)])
    state = data.state._replace(shuffle=Shuffle(site, object(), run.global_seed is not None, run.calls))
    return data.with_state(state.marked(Mark("copy", site, "", run.calls)))


def _drawn_for_each_row(call: Call, size: Value | None) -> Data | None:
    """In `np.random.normal(means, 1)`, each number is drawn from a distribution that its row sets."""
    given = [each for each in call.arguments.values() if isinstance(each, Data) and each is not size]
    is_per_row = all(
        each.state.granularity == "table" and each.table.is_single and not each.tentative for each in given
    )
    drawn = per_row(call.run, [*given], call.site, exact=False) if is_per_row else None
    return drawn and drawn.with_column(drawn.table.merged().identified(object()))


def counting(arguments: Arguments) -> Counting:
    """`range(stop)` or `range(start, stop, step)`."""
    args = arguments.args
    bounds = [(value, arguments.sites.get(at, arguments.site)) for at, value in enumerate(args[:2])]
    result = Counting(sized(bounds[-1][0]), linear_of(args[2]) if len(args) > 2 else ONE)
    result.start = linear_of(args[0]) if len(args) > 1 else ZERO
    result.lower, result.upper = bounds[0] if len(bounds) > 1 and number_of(args[0]) != 0 else None, bounds[-1]
    return result


@effect("ranges")
def _ranges(call: Call) -> Value:
    if not call.args or pick(call.taints(), Influence):
        return call.nothing()
    numbers = counting(call.arguments)
    if numbers.rows is not None and numbers.step == ONE and numbers.lower is None:
        return positions(call.run, numbers, call.site)
    return numbers


def size_of(data: Data) -> Unknown:
    return Unknown(key=length(data.rows)) if data.state.granularity == "table" else Unknown()


@effect("sizes")
def _sizes(call: Call) -> Value:
    data = call.data()
    size = Unknown() if data is None else size_of(data)
    return Items([size, Unknown()], "tuple", exact=False) if call.kind == "shape" else size


@effect("returns")
def _returns(call: Call) -> Value:
    if call.kind == "product":  # combinations of settings
        return Unknown()
    if "replicates" in call.traits:
        call.run.trace.replicas.append(call.run.moment(call.site))
    rest = call.args[call.entry.slots["value"].position :]
    return Items(rest, "tuple") if call.kind == "all" and len(rest) > 1 else call.get("value") or NONE


@effect("ignores")
def _ignores(call: Call) -> Value:
    return Unknown()
