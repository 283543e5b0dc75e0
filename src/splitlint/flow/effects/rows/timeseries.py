"""Work along the order of the rows: sorting, lags, windows and fills."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.columns import Column, Table, combine
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.events import Score
from splitlint.domain.lineage import CONTRAST, LAG, RUNNING_TOTAL, ColumnPosition, computed, root
from splitlint.domain.models import Estimator
from splitlint.domain.numbers import ONE, ZERO, Linear
from splitlint.domain.objects import View
from splitlint.domain.site import Site
from splitlint.domain.taints import FAR, Future, Lagged, PeriodTotal, Taint, pick, without
from splitlint.domain.values import NONE, Entries, Items, Unknown, Value, key_of, number_of, text_of
from splitlint.flow.effects.call import Arguments, Call, effect, on_data
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.columns.components import components_of, one_series
from splitlint.flow.effects.columns.picking import column_keys, mention
from splitlint.flow.effects.columns.storing import column_from, is_clock
from splitlint.flow.effects.learning.scoring import decide
from splitlint.flow.effects.learning.statistics import along_order, along_rows, identified_by, summarise
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.entities import note_grouping, note_steps
from splitlint.flow.effects.rows.recordings import note_pieces
from splitlint.guesses.columns import is_a_date
from splitlint.guesses.entities import kind_of_key
from splitlint.guesses.names import is_time

_COMPONENTS = "components"  # the setting in which a decomposer keeps its last result
_BACKWARD = ("bfill", "backfill", "backward")
_FORWARD = ("ffill", "pad", "zero", "previous")


@effect("sorts")
def _sorts(call: Call) -> Value:
    data = call.data()
    if data is None or pick(data.taints, Score):
        decide(call.run, call.taints(), call.site, "ranks", data)
        return call.nothing() if data is None else data
    by, state = call.get("by"), data.state
    ascending = call.flag("ascending") is True and call.flag("descending") is False
    descending = call.flag("ascending") is False or call.flag("descending") is True
    keys = column_keys(by) if by is not None else [data.table.name] if call.kind == "values" else []
    if by is None and (dated := in_order_of_key(data, call.arguments)):
        if call.name == "sort":  # of a list, in place
            call.run.state.edit(data).become(dated)
        return call.result(dated)
    mention(data, keys)
    note_steps(call.run, data, keys, call.site)
    clock = next((key for key in keys if data.table.get(key).dated or is_clock(call.run, key)), None)
    time = state.time
    if call.kind == "index":
        time = time and time._replace(ascending=ascending, descending=descending)
    elif isinstance(clock, str):
        time = TimeOrder(call.site, clock, ascending and keys[0] == clock and data.table.get(clock).dated, descending)
    elif _is_called_a_time(call, keys):
        time = TimeOrder(call.site, descending=descending)
    elif time:
        time = time._replace(ascending=False, descending=False)
    state = state._replace(time=time, shuffle=None, stacked=(), backwards=descending).realigned()
    if call.kind != "index" and clock is None and not _is_called_a_time(call, keys):
        call.run.sorted_by_value.add(state.alignment)
    return call.result(data.with_state(state))


def _is_called_a_time(call: Call, keys: list[Hashable]) -> bool:
    """Whether the one key is not known, but comes from a variable or a setting such as `date_column`."""
    site = call.site_of("by")
    return site is not None and len(keys) == 1 and not isinstance(keys[0], str) and is_a_date(site.text)


def in_order_of_key(data: Data, arguments: Arguments) -> Data | None:
    """Records that are sorted by a function such as `key=lambda row: row["date"]`, if it reads a date."""
    key = arguments.sites.get("key")
    if key is None or data.state.granularity != "table" or not is_time(key.text):
        return None
    return data.with_state(data.state._replace(time=TimeOrder(arguments.site), shuffle=None).realigned())


@on_data("indexes")
def _indexes(call: Call, data: Data) -> Value:
    by = call.get("by")
    if by is None:
        return data.copy()
    result = data.copy()
    if isinstance(by, Data):
        names, timed = [], by.table.merged().dated or is_clock(call.run, by.table.name)
    else:
        names = column_keys(by)
        mention(data, names)
        note_steps(call.run, data, names, call.site)
        timed = len(names) == 1 and (data.table.get(names[0]).dated or is_clock(call.run, names[0]))
    if timed:
        known = data.state.time
        result.state = data.state._replace(time=TimeOrder(call.site, None, bool(known and known.ascending)))
    key = names[0] if len(names) == 1 and not timed else None
    is_an_entity = isinstance(key, str) and kind_of_key(key) in ("entity", "candidate")
    result.state = result.state._replace(indexed_by=str(key) if is_an_entity else "")
    if call.flag("drop"):
        result.table = data.table.drop(names)
    return call.result(result)


@on_data("dates")
def _dates(call: Call, data: Data) -> Value:
    return data.with_table(data.table.map(lambda column: column._replace(dated=True, period=call.kind == "period")))


@on_data("shifts")
def _shifts(call: Call, data: Data) -> Value:
    """`kind` is `change` when the result also holds the row's own value, as a difference does."""
    run, site = call.run, call.site
    is_one_series = data.table.is_single and (data.table.name is not None or _is_picked_by_position(data))
    along_time = is_one_series if number_of(call.get("axis")) == -1 else along_rows(call.get("axis"))
    if data.state.granularity != "table" or not along_time:
        return data.with_table(data.table.collapsed())
    note_grouping(run, data, run.keys, site, "ordered")
    if data.state.time:
        run.note_series(data, frozenset((Lagged(site, run.keys),)))
    periods = _periods(call)
    if periods is not None and data.state.time and data.state.time.descending:
        periods = -periods

    def shift(column: Column) -> Column:
        taints: set[Taint] = {*without(column.taints, Future, PeriodTotal), Lagged(site, run.keys)}
        for future in pick(column.taints, Future):
            keeps_lead = call.kind == "change" or (future.lead == FAR and future.needs_time and not future.how)
            lead = future.lead if keeps_lead else future.lead - (periods if periods is not None else FAR)
            taints |= {future._replace(lead=lead)} if lead > 0 else set()
        if periods is not None and periods < 0:
            taints.add(Future(site, -periods, False, run.keys, run.calls, columns=_columns_of(data)))
        parents = column.parents if call.kind == "change" or periods == 0 else frozenset()
        shifted = Column(frozenset(taints), parents=parents, made=site, presence=column.presence)
        return _as_lag(call, shifted, column, periods)

    return data.with_table(data.table.map(shift))


def _columns_of(data: Data) -> frozenset[Hashable]:
    """The columns that went into these, where all of them are known."""
    is_known = data.table.rest is None and all(column.parents for column in data.table.every())
    return data.table.merged().parents if is_known else frozenset()


def _is_picked_by_position(column: Data) -> bool:
    return any(isinstance(token, ColumnPosition) for token in column.table.merged().equivalents)


def _as_lag(call: Call, shifted: Column, column: Column, periods: float | None) -> Column:
    """Identify a look back, so that `diff()` and `x - x.shift()` are one value."""
    if periods is None or periods <= 0:
        return shifted
    if not column.equivalents:
        return shifted._replace(gapless=True)
    own = root(column.equivalents)
    lag = computed((LAG, key_of(call.get("periods") or NONE), call.run.keys), [own], row_wise=False)
    return shifted.identified(computed(CONTRAST, [own, lag]) if call.kind == "change" else lag)._replace(gapless=True)


def _periods(call: Call) -> float | None:
    """How far back a shift looks. An unknown amount counts as one step, in the direction that its sign shows."""
    amount, site = call.get("periods"), call.site_of("periods")
    periods = number_of(amount)
    if isinstance(amount, Items):  # one column for each
        periods = min(filter(None, map(number_of, amount.items)), default=None)
    elif periods is not None and (text_of(call.get("unit")) or "").startswith("-"):
        periods = -periods
    elif periods is None:
        periods = -_furthest_count(amount) if site is not None and _is_negative(amount, site) else _first_count(amount)
    return -periods if periods is not None and "negated" in call.traits else periods


def _is_negative(amount: Value | None, site: Site) -> bool:
    number = amount.number if isinstance(amount, Unknown) else None
    return site.text.startswith("-") or (number is not None and number.sign == -1)


def _furthest_count(value: Value | None) -> int:
    """1 for the amount of `shift(-i)`, unless `i` counts up to 0 at most, as over `range(-30, 1)`."""
    iteration = value.counts if isinstance(value, Unknown) else None
    counting = iteration.counting if iteration else None
    if counting is None or counting.upper is None or counting.step != ONE or not isinstance(value, Unknown):
        return 1
    end = number_of(counting.upper[0])
    return int(end is None or end > 1 or value.number != -(counting.start + Linear.named(iteration)))


def _first_count(value: Value | None) -> float | None:
    """Where a rising loop counter starts. In a loop over lags, that pass looks back least."""
    if not isinstance(value, Unknown) or value.number is None or (iteration := value.counts) is None:
        return None
    step, first = value.number.slope(iteration), value.number.replaced({iteration: ZERO}).constant
    return float(first) if step is not None and step.sign == 1 and first is not None else None


@on_data("rolls")
def _rolls(call: Call, data: Data) -> Value:
    """A window over the rows. The kinds `direct` and `running` return their statistic at once."""
    run, site = call.run, call.site
    if data.state.granularity != "table" or not along_rows(call.get("axis")):
        return data.with_table(data.table.collapsed())
    table = data.table
    if lead := _lead_of_window(call, data):
        future = Future(
            site, lead, False, run.keys, run.calls, is_centred=call.flag("centred") is True, columns=_columns_of(data)
        )
        table = table.tainted(frozenset((future,)))
    if text_of(call.get("closed")) in ("left", "neither"):
        table = table.map(lambda column: Column(column.taints, presence=column.presence))
    note_grouping(run, data, run.keys, site, "ordered")
    if not call.kind:
        return View("window", data.with_table(table.map(lambda c: identified_by(call, c, c))), site, run.keys)
    if call.kind == "count":
        return data.with_column(Column(made=site))
    if call.kind == "direct":
        return data.with_table(table.map(lambda column: along_order(call, column, site, run.keys)))
    return data.with_table(table.map(lambda column: _so_far(call, column)))


def _so_far(call: Call, column: Column) -> Column:
    running = combine([column], call.site, exact=False)
    if call.kind != "total" or not column.equivalents:
        return running
    return running.identified(computed(RUNNING_TOTAL, [root(column.equivalents)], row_wise=False))


def _lead_of_window(call: Call, data: Data) -> float:
    """How many later rows a window holds."""
    window = call.get("window")
    width = number_of(window) or FAR
    if call.flag("centred"):
        return (width - 1) // 2
    forward = isinstance(window, Estimator) and "negated" in window.traits
    newest_first = data.state.time is not None and data.state.time.descending
    if call.kind == "running":  # a product from the end is how prices are adjusted for later splits
        return 0
    return width - 1 if forward != newest_first else 0


@effect("looks_ahead")
def _looks_ahead(call: Call) -> Value:
    """`kind` is `fill` or `filter` when it only shows the future if the rows are ordered in time."""
    data = call.data()
    if data is None and call.kind == "components":
        return _last_components(call)
    if data is None:  # such as values that are looked up in a fixed table
        return per_row(call.run, call.arguments.values(), call.site, exact=False) or call.nothing()
    if text_of(call.get("method")) in _FORWARD or not call.flag("two_sided"):
        return call.result(data.copy())
    result = _from_later_rows(call, data, needs_time=bool(call.kind), fills=call.kind == "fill")
    if call.kind == "components" and data.state.granularity == "table":
        result = components_of(result, call.site, call.entry.library)
        if call.args and isinstance(decomposer := call.args[0], Estimator):
            call.run.state.edit(decomposer).settings[_COMPONENTS] = result
    return Items([result, Unknown(), Unknown()], "tuple") if "with_extras" in call.traits else call.result(result)


def _last_components(call: Call) -> Value:
    """What a decomposer gives when it gets no series: the components of the last one, and the residue."""
    decomposer = call.args[0] if call.args else None
    components = decomposer.settings.get(_COMPONENTS) if isinstance(decomposer, Estimator) else None
    return Items([components.copy(), one_series(components)], "tuple") if isinstance(components, Data) else Unknown()


def _from_later_rows(call: Call, data: Data, needs_time: bool, fills: bool) -> Data:
    """Filling a column that has gaps only in its first rows takes nothing from the rows that are predicted."""
    axis = call.get("axis")
    along_time = not data.table.is_listed if number_of(axis) == -1 else along_rows(axis)
    if data.state.granularity != "table" or not along_time:
        return data.copy()
    run = call.run
    future = frozenset(
        (Future(call.site, FAR, needs_time, run.keys, run.calls, "fill" if fills else "", rows=data.rows),)
    )
    result = data.copy()
    result.table = data.table.map(lambda column: column if fills and column.gapless else column.tainted(future))
    if fills:
        result.table = result.table.map(lambda column: column._replace(gapless=True))
    return result


@on_data("aligns")
def _aligns(call: Call, data: Data) -> Value:
    """The rows that an index names. Those that the data lacks are filled by a `method`."""
    index, method = call.get("index"), text_of(call.get("method"))
    if isinstance(index, Data) and index.content == "filler" and index.table.merged().dated:  # a range of dates
        data = data.with_state(data.state._replace(time=data.state.time or TimeOrder(call.site)))
    if method in (*_BACKWARD, "nearest"):
        return _from_later_rows(call, data.realigned(), needs_time=True, fills=False)
    if not isinstance(index, Data) or index.content != "positions":
        return data.realigned()
    if method in _FORWARD and index.rows == data.rows:  # each row gets the total of the period that it lies in
        totals = pick(data.taints, PeriodTotal)
        return data.realigned().tainted(frozenset(Future(total.site, 1, False, (), call.run.calls) for total in totals))
    return masking.at_positions(call.run, data, index, call.site) if method is None else data.realigned()


@on_data("fills")
def _fills(call: Call, data: Data) -> Value:
    run, site, value = call.run, call.site, call.get("value")
    if text_of(call.get("method")) in (*_BACKWARD, *_FORWARD):
        note_grouping(run, data, run.keys, site, "ordered")
    if text_of(call.get("method")) in _BACKWARD:
        return call.result(_from_later_rows(call, data, needs_time=True, fills=True))
    if text_of(call.get("method")) in ("mean", "min", "max"):
        value = Unknown(summarise(run, data, site, call.quote()))
    table = data.table
    if text_of(call.get("method")) in _FORWARD:
        table = table.map(lambda column: column._replace(gapless=True))
    if isinstance(value, Entries) and not table.is_single:
        for name, filler in value.entries.items():
            table = table.set(name, table.get(name).tainted(column_from(run, filler, site, "fill").taints))
    elif value is not None:
        filler = Unknown(value.taints) if not isinstance(value, Data) or not value.table.is_single else value
        table = _filled(table, column_from(run, filler, site, "fill"), site)
    return call.result(data.with_table(table))


def _filled(table: Table, filler: Column, site: Site) -> Table:
    """A column that is filled from another, or by the group that another names, has that one as a parent."""
    table = table.tainted(filler.taints)
    if not table.is_single or filler.parents <= table.merged().parents:
        return table
    return table.map(lambda column: column._replace(parents=column.parents | filler.parents, made=site))


@on_data("slides")
def _slides(call: Call, data: Data) -> Value:
    step = 1 if call.get("step") is None else number_of(call.get("step"))
    overlaps = step == 1 or 0 < (step or 0) < (number_of(call.get("width")) or 0)
    if not overlaps or data.state.granularity != "table":
        note_pieces(call.run)
        return data.with_table(data.table.collapsed())
    return cutting.windowed(call.run, data, call.site)
