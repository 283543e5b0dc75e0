"""Summaries across rows: statistics, groups, and functions that standardise by them."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.columns import BLANK, MAYBE, SURE, Column, Levels, Table, combine
from splitlint.domain.data import Data, TimeOrder
from splitlint.domain.events import Prediction, Score
from splitlint.domain.lineage import computed, root
from splitlint.domain.objects import View
from splitlint.domain.rows import cuts_of, sides_of, sources, union
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Lagged, LearningKind, PeriodTotal, Taints, Tuned, applied, only, pick
from splitlint.domain.values import (
    NONE,
    ColumnStatistics,
    Const,
    Entries,
    Items,
    Unknown,
    Value,
    is_none,
    key_of,
    number_of,
    taints_of,
    text_of,
)
from splitlint.flow.effects.call import Call, effect, on_data
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.columns.choosing import Variety
from splitlint.flow.effects.columns.components import one_series
from splitlint.flow.effects.columns.picking import column_keys, mention
from splitlint.flow.effects.learning.scoring import decide, record_score
from splitlint.flow.effects.rows.collecting import gathered
from splitlint.flow.effects.rows.entities import note_grouping
from splitlint.flow.effects.rows.histories import precede_own_row, up_to_own_row
from splitlint.flow.effects.rows.indexing import holds_examples
from splitlint.flow.effects.rows.recordings import note_summary
from splitlint.flow.effects.rows.sliding import is_window_of_this_pass, summed_up
from splitlint.flow.effects.rows.transposing import across_columns, is_turned_for, upright
from splitlint.flow.run import Run
from splitlint.guesses.figures import is_quantile

_KINDS: dict[str, LearningKind] = {
    "association": "association",
    "vocabulary": "vocabulary",
    "categories": "categories",
    "missing": "missing",
    "statistic": "statistic",
    "selection": "selection",
}


def summarise(run: Run, data: Data, site: Site, text: str, kind: LearningKind = "statistic") -> Taints:
    """The taints of a statistic over the data."""
    taints = data.taints
    if outcomes := only(taints, Prediction, Score, Tuned) if data.table.is_single else only(taints, Score):
        return outcomes
    if data.is_summary:
        return taints
    if data.state.granularity != "table" or data.content in ("positions", "noise", "filler"):
        return frozenset()
    if run.iterations and kind == "statistic" and precede_own_row(run, data):
        return frozenset((Lagged(site, ()),))
    learning = run.learn("missing" if data.content == "missing" else kind, site, data, site.quote, text)
    if not learning.keys and kind != "association" and (category := _category_of_pass(run, data)):
        learning.keys = category
        note_grouping(run, data, category, site)
    return frozenset((Influence(learning),))


def _category_of_pass(run: Run, data: Data) -> tuple[Hashable, ...]:
    """In a loop over categories, `df[df["city"] == city]` is one group of a `groupby` written by hand."""
    cut, side = sides[-1] if run.iterations and (sides := sides_of(data.rows)) else (None, 0)
    return (cut.column,) if cut and cut.kind == "equal" and side and cut.family and cut.column is not None else ()


def along_rows(axis: Value | None) -> bool | None:
    """Whether an `axis` argument reaches across rows."""
    if is_none(axis):
        return True
    if isinstance(axis, Items):
        return any(number_of(item) == 0 or text_of(item) == "time" for item in axis.items)
    return axis.value in (0, "index", "rows", "time") if isinstance(axis, Const) else None


def _is_a_table_of_scores(data: Data | None) -> bool:
    """As one with a row for each run and a column for each epoch is. Its best may be taken along any axis."""
    if data is None or not pick(data.taints, Score):
        return False
    return all(sources(each.rows).isdisjoint(sources(data.rows)) for each in pick(data.taints, Prediction))


@effect("aggregates")
def _aggregates(call: Call) -> Value:
    run, data = call.run, call.data()
    is_whole = data is None or data.state.granularity == "table"
    if call.kind == "choice" and ((is_whole and along_rows(call.get("axis"))) or _is_a_table_of_scores(data)):
        decide(run, call.taints(), call.site, among=data)
    if data is None:
        return call.nothing()
    if is_quantile(call.name) and pick(data.taints, Prediction) and not only(call.taints() - data.taints, Influence):
        return Unknown(frozenset((Tuned("quantile", call.site, data.rows),)))
    if call.kind == "association" and _pairs_outputs_with_labels(call):
        return Unknown(record_score(run, call.args, call.site))
    if call.kind == "crosstab" and (table := _crosstab(call, data)) is not None:
        return table
    if call.get("by") is not None:
        return _pivot(call, data)
    across = _reaches_across_rows(call, data)
    if data.content == "components" and number_of(call.get("axis")) == 0:
        return one_series(data)
    if across:
        note_summary(run)
    is_of_a_window = is_window_of_this_pass(run, data) and not only(data.taints, Prediction, Score)
    if not across or data.state.granularity in ("row", "part") or is_of_a_window:
        return _row_wise(call, summed_up(run, call.args[0], data) if across and call.args else data)
    recent = None if call.kind else up_to_own_row(run, data, call.site, is_a_total=call.name.endswith("sum"))
    return recent or _over_rows(call, data)


def _reaches_across_rows(call: Call, data: Data) -> bool | None:
    """In `np.mean(X.T, axis=0)`, the first axis is that of the columns of `X`."""
    axis, flipped_at = call.get("axis"), data.state.flipped_at
    if number_of(axis) == 0 and _lists_columns(call.get("data"), data):
        return False
    if flipped_at is not None and call.site.holds(flipped_at) and (is_none(axis) or number_of(axis) is not None):
        return not along_rows(axis)
    return along_rows(axis)


def _lists_columns(given: Value | None, data: Data) -> bool:
    """Whether the first axis goes over columns of the same rows, as in `np.max([df.high, df.close], axis=0)`."""
    if data.state.granularity != "table" or only(data.taints, Prediction, Score):
        return False
    if not isinstance(given, Items):
        return len({part.rows for part in data.state.stacked}) == 1 and not data.state.has("copy")
    states = [item.state for item in given.items if isinstance(item, Data)]
    if len(states) < len(given.items) or any((each.rows, each.granularity) != (data.rows, "table") for each in states):
        return False
    is_of_each_pass = any(source.loaded_in for source in sources(data.rows)) or any(
        cut.kind in ("filter", "part", "opaque") or cut.turn for cut in cuts_of(data.rows)
    )
    return len(given.items) > 1 if given.exact else not is_of_each_pass


def _pairs_outputs_with_labels(call: Call) -> bool:
    """`pearsonr(y, predicted)` is a metric."""
    datas = [value for value in call.args[:2] if isinstance(value, Data)]
    return len(datas) == 2 and bool(pick(datas[0].taints, Prediction)) != bool(pick(datas[1].taints, Prediction))


def _crosstab(call: Call, data: Data) -> Value | None:
    """A score if it counts predictions, and otherwise a statistic of the second column per value of the first."""
    if pick(call.taints(), Prediction):
        return Unknown(record_score(call.run, call.arguments.values(), call.site))
    if len(call.args) > 1 and isinstance(call.args[1], Data):
        groups = View("group", call.args[1], call.site, (data.table.name,))
        return Unknown(per_group(call.run, groups, call.site, call.quote()))
    return None


def _over_rows(call: Call, data: Data) -> Value:
    """An aggregate that learns from all the rows."""
    run = call.run
    others = [value for value in call.args[1:] if isinstance(value, Data) and value.rows == data.rows]
    if others and (both := per_row(run, [data, *others], call.site, exact=False)):
        data = both
    if call.kind == "distinct" and not run.keys:
        return Variety() if data.table.is_single else Unknown()
    if call.kind == "association":  # some functions take one variable per row
        data = _with_other_samples(call, upright(run, data) or data)
    if call.kind == "categories":
        return distinct(run, data, call.site, call.quote())
    kind = _KINDS.get(call.kind, "statistic")
    if kind == "vocabulary" and data.table.merged().equivalents:  # a count of the values of a column
        kind = "statistic"
    taints = summarise(run, data, call.site, call.quote(), kind)
    is_per_column = kind in ("statistic", "association") and not data.table.is_single and call.kind != "count"
    return ColumnStatistics(taints) if is_per_column else Unknown(taints)


def _with_other_samples(call: Call, data: Data) -> Data:
    """A test such as `ttest_ind(ill, healthy)` learns from the rows of all its samples."""
    samples = [each.rows for each in call.args if isinstance(each, Data) and sources(each.rows) == sources(data.rows)]
    return data.with_state(data.state._replace(rows=union([data.rows, *samples])))


def _row_wise(call: Call, data: Data) -> Data:
    """An aggregate of the values within each row."""
    run = call.run
    row_wise = data.with_column(_within_each_row(data, call.site))
    row_wise.table = row_wise.table.tainted(
        applied(only(taints_of(call.args[1:] or [NONE]), Influence), "encode", call.site)
    )
    row_wise.table = row_wise.table.tainted(
        across_columns(run, data, call.site, call.quote(), number_of(call.get("axis")))
    )
    row_wise.content = "missing" if data.content == "missing" else ""
    return row_wise


def _within_each_row(data: Data, site: Site) -> Column:
    if data.content == "missing" or data.state.granularity != "table":
        return combine(data.table.every(), site, exact=data.table.is_listed)
    column = data.table.mixed(site, exact=data.table.is_listed)
    ends = () if column.equivalents else data.table.ends()
    return column.identified(computed(site.text, ends))._replace(presence=SURE) if ends else column


def distinct(run: Run, data: Data, site: Site, text: str) -> Data:
    """The values that occur in a column: categories, or the entities that can be split in place of the rows."""
    are_entities = data.content == "positions" and data.table.name == "index" and data.state.indexed_by
    if data.content in ("positions", "keys") and not are_entities:
        once = data.copy()
        if data.state.has("copy") and data.table.name == "index":  # copies have the label of their row
            once.state = data.state._replace(marks=tuple(mark for mark in data.state.marks if mark.kind != "copy"))
        return once
    are_pieces = any(mark.kind == "group" and not mark.loop for mark in data.state.marks)
    words = are_pieces and not data.table.merged().equivalents  # pieces of texts, and no column
    keys = run.fresh("", "derived", site, (site, data.state.alignment, data.table.name))  # the same on each call
    keys.table = Table.single(Column(summarise(run, data, site, text, "vocabulary" if words else "categories")))
    keys.content = "keys"
    return keys


def _pivot(call: Call, data: Data) -> Value:
    view = grouped(call.run, data, call.get("by") or Const(None), call.site)
    values = call.get("values")
    if values is not None:
        view = view.over(Data(data.state, data.table.select(column_keys(values))))
    return summary(call.run, view, call.site, call.quote())


@on_data("groups")
def _groups(call: Call, data: Data) -> Value:
    if call.kind == "period":
        timed = data.with_state(data.state._replace(time=data.state.time or TimeOrder(call.site, ascending=True)))
        if "dated_at_start" in call.traits:
            timed = timed.tainted(frozenset((PeriodTotal(call.site),)))
        return View("period", timed, call.site)
    return grouped(call.run, data, call.get("by") or Const(None), call.site)


def grouped(run: Run, data: Data, by: Value, site: Site) -> View:
    keys: list[Hashable] = []
    columns: list[Column] = []
    for item in by.items if isinstance(by, Items) else [by]:
        given = item.table if isinstance(item, Data) and not item.tentative else None
        keys += [given.name] if given else column_keys(item)
        columns += given.every() if given else [data.table.columns.get(key, BLANK) for key in column_keys(item)]
    mention(data, keys)
    note_grouping(run, data, keys, site)
    view = View("group", data, site, tuple(keys))
    view.has_period_key = any(column.period for column in columns)
    return view


def per_group(run: Run, view: View, site: Site, text: str) -> Taints:
    outer, run.keys = run.keys, view.keys
    taints = summarise(run, view.data, site, text)
    run.keys = outer
    return taints | only(view.data.taints, Influence)


def summary(run: Run, view: View, site: Site, text: str, taints: Taints | None = None) -> Data:
    """One row per group: a table to look values up in, or new data in its own right."""
    result = run.fresh("", "derived", site)
    keys = {key: Column(dated=view.frame.table.get(key).dated) for key in view.keys if isinstance(key, str)}
    learned = per_group(run, view, site, text) if taints is None else taints
    result.table = Table(dict(keys.items()), Column(learned, presence=MAYBE))
    by_date = len(keys) == len(view.keys) == 1 and next(iter(keys.values())).dated
    time = TimeOrder(view.site, next(iter(keys)), ascending=True) if by_date else None
    result.state = result.state._replace(one_per=view.keys, time=time, library=view.data.state.library)
    return result


def aggregate_view(call: Call, view: View) -> Value:
    """A statistic of each group, period or window."""
    run, site = call.run, call.site
    if view.kind == "period":
        return view.data.with_state(view.data.state._replace(one_per=(view.site,)).realigned())
    if view.kind == "window":
        table = view.data.table.map(lambda column: along_order(call, column, view.site, view.keys))
        names = _statistics_named(call) if table.is_single else []
        own = table.merged()._replace(equivalents=frozenset())
        return view.data.with_table(Table(dict.fromkeys(names, own)) if names else table)
    named = _named_columns(call)
    if named:
        view = view.over(Data(view.data.state, view.data.table.select(named)))
    return summary(run, view if named else what_is_read(call, view), site, call.receiver)


def _statistics_named(call: Call) -> list[Hashable]:
    """The columns that `agg(["mean", "std"])` gives."""
    functions = call.get("function")
    return column_keys(functions) if isinstance(functions, Items) and all(map(text_of, functions.items)) else []


def what_is_read(call: Call, view: View) -> View:
    """A count of the rows of each group reads only the keys, whichever column it is taken through."""
    counts_values = view.data.table.is_single and call.name.endswith("value_counts")
    if (call.kind != "count" or counts_values) and text_of(call.get("function")) not in ("count", "size"):
        return view
    return view.over(Data(view.data.state, view.frame.table.select(view.keys)))


def along_order(call: Call, column: Column, window: Site, keys: tuple[Hashable, ...]) -> Column:
    """A statistic of a window that ends at each row."""
    result = combine([column.tainted(frozenset((Lagged(window, keys),)))], call.site, exact=False)
    return identified_by(call, result._replace(gapless=True), column)


def identified_by(call: Call, result: Column, operand: Column) -> Column:
    """The result, as a value that the same call on the same column gives again."""
    if not operand.equivalents:
        return result
    step = (call.name, call.run.keys, *map(key_of, call.arguments.values()[1:]))
    return result.identified(computed(step, [root(operand.equivalents)], row_wise=False))


def _named_columns(call: Call) -> list[Hashable]:
    """The columns in `agg({"a": "mean"})`, `agg(m=("a", "mean"))` or `mean("a")`."""
    names: list[Hashable] = []
    for value in call.arguments.values()[1:]:
        if isinstance(value, Entries):
            names += value.entries
        elif isinstance(value, Items) and value.kind == "tuple" and value.items:
            names.append(text_of(value.items[0]))
    return [name for name in names if isinstance(name, str)]


@on_data("standardises")
def _standardises(call: Call, data: Data) -> Value:
    """A function that fits and transforms in one go."""
    run, site = call.run, call.site
    bins = call.get("bins")
    fixed = not is_none(call.get("fixed")) or (bins is not None and number_of(bins) is None)
    result = per_row(run, call.arguments.values(), site, exact=True) or data.copy()
    across = along_rows(call.get("axis")) == (not is_turned_for(run, site, data))
    if fixed or not across or data.state.granularity != "table" or pick(data.taints, Prediction):
        return result
    if call.kind == "statistic" and _may_be_no_table(data):
        return result
    kind: LearningKind = _KINDS.get(call.kind, "fit")
    learning = run.learn(kind, site, data, call.name.rpartition(".")[2] if kind == "fit" else site.quote, call.quote())
    learning.rescales = "rescales" in call.traits
    result = result.tainted(
        applied(frozenset((Influence(learning),)), "transform" if kind == "fit" else "encode", site)
    )
    if kind == "categories" and not data.table.is_single:
        result.table = _one_hot(call, result).unlisted()
        result.table.tail = _last_level(call)
    if "mixes" in call.traits:
        result.table = result.table.uncertain()
    return Items([result, Unknown()], "tuple") if "with_extras" in call.traits else call.result(result)


def _may_be_no_table(data: Data) -> bool:
    """What unknown code gives may have a `rank` of another meaning, as a process or a query does."""
    is_untouched = data.tentative and not data.table.columns and not data.taints
    return is_untouched and all(
        source.kind == "unknown" and not source.name and not source.columns for source in sources(data.rows)
    )


def _one_hot(call: Call, data: Data) -> Table:
    """The columns after each of those named, or else any that holds text, has become one column per level."""
    levels: Levels = "all" if call.flag("drop_first") is False else "all but one"
    table, names = data.table, call.get("columns")
    if names is None or is_none(names):
        encoded = table.map(lambda column: column._replace(one_hot=levels))
    else:
        named = [key for key in column_keys(names) if isinstance(key, str)]
        changed: dict[Hashable, Column] = {key: table.get(key)._replace(one_hot=levels) for key in named}
        encoded = Table({**table.columns, **changed}, table.rest, table.dropped)
    known = sorted(name for piece in data.rows for name in piece.source.columns if table.has(name) is None)
    if table.rest is not None and table.rest.presence == SURE:  # a name that was used before is no level
        encoded.columns.update({name: table.get(name) for name in known if encoded.encoded_as(name)})
    return encoded


def _last_level(call: Call) -> tuple[str, ...]:
    """The levels go behind all other columns, so the table ends with one of the column that was named last."""
    names = call.get("columns")
    last = text_of(names.items[-1]) if isinstance(names, Items) and names.exact and names.items else None
    return (f"{last}_*",) if last and call.kwargs.keys().isdisjoint(("prefix", "prefix_sep")) else ()


def counted(run: Run, data: Data, site: Site) -> Taints:
    """The taints of a counter or a dict that a loop fills from rows: a vocabulary if it takes the parts of rows."""
    if not (holds_examples(run, data) or all(run.trace.roles_among(data.rows))) or data.is_summary or data.content:
        return only(data.taints, Influence)
    kind: LearningKind = "vocabulary" if data.state.granularity == "part" or data.state.has("group") else "categories"
    return summarise(run, gathered(data), site, "the data", kind)
