"""Operators on data, and functions that work row by row."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TypeGuard

from splitlint.domain.columns import BLANK, Column, Table, combine
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.lineage import CONTRAST, LAG, RUNNING_TOTAL, TALLY, Computed, computed, is_step, root
from splitlint.domain.numbers import Draw
from splitlint.domain.objects import Deferred
from splitlint.domain.rows import Cut, beyond, ordered, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import (
    CLEAN,
    Application,
    Future,
    Influence,
    Lagged,
    LoopVariable,
    Taints,
    Tuned,
    applied,
    only,
    pick,
    without,
)
from splitlint.domain.values import Const, Container, Items, Unknown, Value, number_of, taints_of, text_of
from splitlint.flow.effects.call import Call, effect, on_data
from splitlint.flow.effects.columns.components import one_series
from splitlint.flow.effects.columns.outcomes import note_test
from splitlint.flow.effects.learning.scoring import decide, is_cut_at_a_threshold, record_score
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.collecting import as_data, lead
from splitlint.flow.effects.rows.recordings import note_opening
from splitlint.flow.effects.rows.shortening import is_missing, note_blanking, without_blanked
from splitlint.flow.run import Run
from splitlint.guesses.columns import is_a_date
from splitlint.guesses.figures import line_at, names_a_threshold, runs_up_a_record
from splitlint.guesses.measures import reads_no_figure
from splitlint.guesses.names import is_label, is_time

_ORDERINGS = ("<", "<=", ">", ">=")
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_CONTRASTS = ("-", "/", "<", "<=", ">", ">=")


def per_row(
    run: Run, values: list[Value], site: Site, exact: bool, how: Application = "encode", step: Hashable = None
) -> Data | None:
    """The result of computing on values row by row. `exact` says that they determine it; see `combine` for `step`."""
    datas: list[Data] = []
    extra = CLEAN
    for value in _spread(values):
        data = value if isinstance(value, Data) else None if isinstance(value, Const) else as_data(run, value, site)
        if data is not None:
            datas.append(data)
        else:
            extra |= value.taints
            exact &= not _is_drawn(value)
    if not datas:
        return None
    if run.iterations and len(datas) > 1 and any(map(_is_a_measured_table, datas)):
        datas = [*map(_as_one_value, datas)]
    first = lead(datas)
    varying = [data for data in datas if data is first or data.content != "filler" or data.taints]
    table, of_operands = _combined(first, varying, site, exact, step)
    extra |= of_operands
    if first.is_summary:
        return first.with_table(table.tainted(without(extra, LoopVariable)))
    if len(datas) > 1:
        table = table.map(lambda column: column._replace(taints=applied(column.taints, how, site)))
    result = first.with_table(table.tainted(applied(extra, how, site)))
    if first.content in ("noise", "positions", "filler", "keys") and all(data.content for data in datas):
        result.content = first.content
        if first.content == "positions" and not exact and len(values) > 1:  # such as `np.intersect1d(a, b)`
            result = cutting.part_of(run, result, object(), site)
    return result


def _is_a_measured_table(data: Data) -> bool:
    return data.state.granularity == "table" and not (data.tentative or data.is_summary or data.content)


def _as_one_value(data: Data) -> Data:
    """A value that meets a whole table, as the bound `edges[i + 1]` does, is no lag of that table's rows."""
    if data.state.granularity != "row" or not pick(data.taints, Lagged):
        return data
    return data.with_table(data.table.map(lambda column: column._replace(taints=without(column.taints, Lagged))))


def sum_of_columns(run: Run, source: Value, data: Data, site: Site) -> Data | None:
    """`sum` of the components of a series, or of a list of computed columns, goes row by row."""
    if data.content == "components":
        return one_series(data)
    terms = source.items if isinstance(source, Items) and source.exact and not only(data.taints, Prediction) else []
    are_columns = all(isinstance(term, Data) and term.state == data.state and _is_a_condition(term) for term in terms)
    return per_row(run, terms, site, exact=True, step=(TALLY, site.text)) if are_columns else None


def _is_drawn(value: Value) -> bool:
    return isinstance(value, Unknown) and value.number is not None and Draw in map(type, value.number.symbols)


def _combined(first: Data, datas: list[Data], site: Site, exact: bool, step: Hashable) -> tuple[Table, Taints]:
    """The columns of a result, and the taints that a result of several columns gains from its other operands."""
    if all(data.table.is_single for data in datas):
        columns = [_lined_up(first, data, site) for data in datas]
        column = combine(columns, site, exact and not _is_against_itself(columns, step), step)
        return Table.single(column._replace(dated=first.table.merged().dated), first.table.name), CLEAN
    wide = first if not first.table.is_single else next(data for data in datas if not data.table.is_single)
    table = _computed_with(wide, [data for data in datas if data.table.is_single and data.rows == wide.rows], site)
    if wide.rows != first.rows:  # it may be a number or a vector, and has none of the columns of these rows
        table = table.uncertain()
    others = [data for data in datas if data is not wide]
    return table, without(taints_of([*others]), Future).union(*(_ahead_in_every_column(data, wide) for data in others))


def _is_against_itself(columns: list[Column], step: Hashable) -> bool:
    """As in `price.loc[ends] / price.loc[starts]`, which makes sense only if the two are values of other rows."""
    return step == CONTRAST and len(columns) == 2 and len({(each.equivalents, each.made) for each in columns}) == 1


def _ahead_in_every_column(data: Data, result: Data) -> Taints:
    """In `prices - prices.shift(-1)`, each column meets its own later values."""
    ahead = only(data.taints, Future) if data.rows == result.rows and not data.table.is_single else CLEAN
    return ahead and ahead.intersection(*(column.taints for column in data.table.every()))


def _spread(values: list[Value]) -> list[Value]:
    """The operands, with each column of a list such as the conditions of `np.select` on its own."""
    spread: list[Value] = []
    for value in values:
        items = value.items if isinstance(value, Items) and value.exact and not value.own else []
        spread += items if items and all(map(_is_a_condition, items)) else [value]
    return spread


def _is_a_condition(value: Value) -> bool:
    if not isinstance(value, Data):
        return False
    return value.sides is not None or (value.table.is_single and value.table.merged().made is not None)


def _lined_up(first: Data, other: Data, site: Site) -> Column:
    """In `close[1:] / close[:-1]`, each row meets another row of the same column."""
    column = other.table.merged()
    if other.rows == first.rows or not column.equivalents or column.equivalents != first.table.merged().equivalents:
        return column
    apart = {cut.kind for a, b in ((first, other), (other, first)) for cut, _ in beyond(a.rows, b.rows)}
    if apart - {"position"} or sources(first.rows).isdisjoint(sources(other.rows)):
        return column
    neighbour = computed(("neighbour", other.rows), [root(column.equivalents)], row_wise=False)
    return Column(column.taints | {Lagged(site, ())}).identified(neighbour)


def _computed_with(wide: Data, singles: list[Data], site: Site) -> Table:
    """The columns after `df[["a", "b"]].div(df["c"], axis=0)`."""
    parents = combine([data.table.merged() for data in singles], site, exact=False).parents if singles else None
    return wide.table.map(lambda c: c._replace(parents=c.parents | parents, made=site)) if parents else wide.table


def _refined(column: Column, op: str, a: Value, b: Value) -> Column:
    """What a sum or a difference of two values says beyond the columns that went into it."""
    if op not in ("+", "-") or not isinstance(a, Data):
        return column
    left = a.table.merged()
    if not isinstance(b, Data) or b.tentative:
        sign = -1 if (op == "-") != ((number_of(b) or 0) < 0) else 1
        return column._replace(moved=0 if number_of(b) == 0 else sign, period=left.period)
    total, own = root(left.equivalents), root(b.table.merged().equivalents)
    if op == "-" and isinstance(total, Computed) and total.step == RUNNING_TOTAL and own in total.operands:
        return Column(column.taints, made=column.made)  # the total of the earlier rows
    if op == "-" and _is_the_change_of(own, total):
        return Column(column.taints, made=column.made)  # the earlier value
    return column


def _is_the_change_of(change: Hashable, value: Hashable) -> bool:
    """Whether it sets the value against an earlier one of its own, as `diff()` does."""
    if not isinstance(change, Computed) or change.step != CONTRAST or value not in change.operands:
        return False
    return all(is_step(each, LAG) and each.operands == {value} for each in change.operands - {value})


def _is_a_named_column(data: Data) -> bool:
    """A name within an archive or a bundled data set is that of a whole array."""
    is_in_an_archive = all(piece.source.kind in ("array", "dataset") for piece in data.rows)
    return isinstance(data.table.name, str) and not is_in_an_archive


def operate(run: Run, op: str, left: cutting.Bound, right: cutting.Bound, site: Site) -> Value:
    """`left op right`, where at least one is data or a column expression."""
    a, b = left[0], right[0]
    if isinstance(a, Deferred) or isinstance(b, Deferred):
        return Deferred(
            lambda frame: operate(run, op, (resolved(a, frame), left[1]), (resolved(b, frame), right[1]), site)
        )
    how: Application = "encode" if op in _MIRRORED else "scale"
    result = per_row(run, [a, b], site, exact=True, how=how, step=_step(op, site))
    if result is None:
        return run.anything(site, taints_of([a, b]))
    if op == ">>" and not result.table.is_single:  # a pipe into a step that is not known, never a shift of bits
        run.gap("call", site, right[1].quote, result.rows)
        return result.with_table(result.table.uncertain()).realigned()
    if op == "*" and result.content == "noise":  # a statistic only says how strongly the code disturbs its data
        result.table = result.table.map(lambda column: column._replace(taints=without(column.taints, Influence)))
    if op == "/" and b.taints and not isinstance(b, Data) and not _is_a_named_column(result):
        run.trace.note_scaling(result.rows, applied(b.taints, "scale", site))
    if result.table.is_single:
        result.table = result.table.map(lambda column: _refined(column, op, a, b))
    elif op in ("==", "!=") and _marks_a_gap(b):
        result.table, result.content = result.table.map(lambda _: BLANK), "missing"
    result.table = result.table.tainted(_about_predictions(run, op, a, b, site))
    if isinstance(a, Data) and (text_of(b) is None if op in _CONTRASTS else number_of(b) is not None):
        note_number(a)
    if op in _MIRRORED:
        note_test(run, result)
        _note_history(run, op, a, b, site)
        _set_compared_sides(run, result, op, left, right, site)
    elif op in ("&", "|") and isinstance(a, Data) and isinstance(b, Data):
        both = (*masking.mask_sides(run, a, left[1]), *masking.mask_sides(run, b, right[1]))
        result.sides = both if op == "&" else masking.either_of(run, both, site)
    return result


def _marks_a_gap(value: Value) -> bool:
    """A whole table is compared with -1, -999 or "?" to find its missing values."""
    return (number_of(value) or 0) < 0 or text_of(value) in ("", "?")


def _step(op: str, site: Site) -> Hashable:
    return CONTRAST if op in _CONTRASTS else (TALLY, site.text) if op in ("+", "|", "&") else None


def note_number(data: Data) -> None:
    """A named column is no text. One that the code made is known by the place where it did."""
    if data.table.name is None or (column := data.table.merged()).dated:
        return
    for source in sources(data.rows):
        source.numbers |= {column.made} if column.made else column.equivalents


def _note_history(run: Run, op: str, times: Value, now: Value, site: Site) -> None:
    """A loop that looks at the rows before each row's date, as `df["date"] < row["date"]` does, goes over a series."""
    if op != "<" or not isinstance(times, Data) or not isinstance(now, Data) or now.state.granularity != "row":
        return
    is_a_clock = times.state.granularity == "table" and isinstance(name := times.table.name, str) and is_a_date(name)
    if is_a_clock and now.table.name == times.table.name and sources(now.rows) == sources(times.rows):
        run.note_series(now, frozenset((Lagged(site, ()),)))


def _set_compared_sides(run: Run, result: Data, op: str, left: cutting.Bound, right: cutting.Bound, site: Site) -> None:
    """Make the result of a comparison a mask: note the side of the rows on which it is true."""
    a, b = left[0], right[0]
    flipped = not isinstance(a, Data) or (isinstance(b, Data) and lead([a, b]) is not a and b.content != "noise")
    column, bound = (b, left) if flipped else (a, right)
    if isinstance(column, Data) and isinstance(bound[0], Const) and isinstance(bound[0].value, bool):
        sides = masking.mask_sides(run, column, site)
        result.sides = sides if bound[0].value == (op == "==") else cutting.negated(run, sides, site)
    elif isinstance(column, Data):
        result.sides = masking.comparison(run, column, _MIRRORED[op] if flipped else op, bound, site)


def resolved(value: Value, frame: Data) -> Value:
    """The value, with any column expressions computed on a table."""
    if isinstance(value, Deferred):
        return value.compute(frame)
    if isinstance(value, Items) and any(isinstance(item, Deferred) for item in value.items):
        return Items([resolved(item, frame) for item in value.items], value.kind, value.exact)
    return value


def _about_predictions(run: Run, op: str, a: Value, b: Value, site: Site) -> Taints:
    """Predictions that meet labels give a score. Those that meet a varying number are being tuned."""
    if op in _ORDERINGS and _sweeps_a_named_threshold(run, a.taints | b.taints, site):
        return frozenset((Tuned("threshold", site),))
    for output, other in ((a, b), (b, a)):
        taints = output.taints
        if not isinstance(output, Data):
            continue
        if op in _ORDERINGS and _sums_up_the_same_outputs(output, other):
            return frozenset((Tuned("quantile", site, output.rows), Tuned("threshold", site, output.rows)))
        if op in _ORDERINGS and _is_a_threshold(run, output, other) and not _compares_settings(output, site):
            return frozenset((Tuned("threshold", site, output.rows),))
        if not pick(taints, Prediction):
            continue
        if only(other.taints, LoopVariable) or (only(other.taints, Score) and op in _MIRRORED):
            tuning = op == "*" or op in _ORDERINGS
            return frozenset((Tuned("weight" if op == "*" else "threshold", site),)) if tuning else CLEAN
        meets = op in ("==", "!=", "-", "&") or (op == "*" and is_cut_at_a_threshold(taints))
        if meets and _may_be_labels(other) and not pick(taints, Score):
            related = sources(other.rows) & sources(output.rows) or not other.is_summary
            return record_score(run, [output, other], site) if related else CLEAN
    return CLEAN


def _sums_up_the_same_outputs(output: Data, bar: Value) -> bool:
    """As the bar in `scores > scores.mean() + 3 * scores.std()` does, for all the rows of a set."""
    if output.state.granularity != "table" or not isinstance(bar, Unknown) or only(bar.taints, Tuned, LoopVariable):
        return False
    outputs = only(bar.taints, Prediction, Score)
    return bool(outputs) and outputs == only(output.taints, Prediction, Score)


def _may_be_labels(value: Value) -> TypeGuard[Data]:
    return isinstance(value, Data) and not pick(value.taints, Prediction) and value.content != "filler"


def _sweeps_a_named_threshold(run: Run, taints: Taints, site: Site) -> bool:
    """Whether a loop compares predictions that were made before it with something that is called a threshold."""
    if not run.iterations or not (predictions := pick(taints, Prediction)):
        return False
    if run.iterations[-1].over_rows and not names_a_threshold(run.iterations[-1].subject):
        return False
    return all(run.iterations[-1] not in each.at.iterations for each in predictions) and names_a_threshold(site.text)


def _is_a_threshold(run: Run, output: Data, other: Value) -> bool:
    """Whether a column is compared with a number that varies with a loop, or that scores gave."""
    if not isinstance(other, Data):
        return bool(only(other.taints, LoopVariable, Score, Tuned))
    is_one_of_a_grid = other.state.iteration in run.iterations and not pick(other.taints, Prediction)
    return is_one_of_a_grid and output.state.granularity == "table" and bool(pick(output.taints, Prediction))


def _compares_settings(output: Data, site: Site) -> bool:
    """As `interval < n_epochs` does, where an unknown setting passes for a column."""
    return output.tentative and not pick(output.taints, Prediction) and reads_no_figure(site.text)


def is_literal(value: Value) -> bool:
    """Whether the code spells a list or a dict out. Looking a column up in any other brings in outside values."""
    return isinstance(value, Container) and value.exact and all(isinstance(item, Const) for item in value.contents())


def is_recoding(column: Data, table: Value) -> bool:
    """Whether looking a column up only gives its values other names, as a table of its own classes does."""
    learned = {each.learning.kind for each in pick(table.taints, Influence)}
    name = column.table.name
    return is_literal(table) or (learned == {"categories"} if learned else isinstance(name, str) and is_label(name))


def invert(run: Run, data: Data, op: str, site: Site) -> Data:
    result = data.copy()
    if op in ("~", "not"):
        result.sides = cutting.negated(run, masking.mask_sides(run, data, site), site)
    return result


@effect("keeps", "computes")
def _keeps(call: Call) -> Value:
    values = call.arguments.values()
    if "opens" in call.traits and values:
        note_opening(call.run, values[0], "array")
    if "blanks" in call.traits and (len(values) == 2 or any(map(is_missing, values))):
        note_blanking(call.run, values)
    result = per_row(
        call.run,
        values,
        call.site,
        exact=call.entry.role == "computes",
        how="scale" if call.kind in ("scale", "-") else "encode",
    )
    if result is None:
        if call.kind == "choice" and runs_up_a_record(line_at(call.site.document.text, call.site.start)):
            decide(call.run, call.taints(), call.site)
        return call.nothing()
    if call.kind == "-" and len(values) > 1 and result.table.is_single:
        result.table = result.table.map(lambda column: _refined(column, "-", values[0], values[1]))
    if "mixes" in call.traits:
        result.table, result.state = result.table.collapsed(), result.state.realigned()
    return call.result(result)


@on_data("compares")
def _compares(call: Call, data: Data) -> Value:
    other = call.get("other")
    if other is None:
        return invert(call.run, data, call.kind, call.site)
    return operate(call.run, call.kind, (data, call.site), (other, call.site_of("other") or call.site), call.site)


@on_data("bounds")
def _bounds(call: Call, data: Data) -> Value:
    """Where a call says which ends count, neither is taken to."""
    run, site, equal = call.run, call.site, "=" * (call.get("ends") is None)
    above, below = (
        operate(run, op + equal, (data, site), (call.get(slot) or Unknown(), call.site_of(slot) or site), site)
        for op, slot in ((">", "lower"), ("<", "upper"))
    )
    return operate(run, "&", (above, site), (below, site), site)


@on_data("isnull")
def _isnull(call: Call, data: Data) -> Value:
    mask = data.with_table(
        data.table.map(lambda column: _gaps_of(column, call.site) if data.table.is_single else BLANK)
    )
    mask.sides = ((_missing_in(call, data.table.name), int("negated" not in call.traits)),)
    mask.content = "missing"
    return mask


def _gaps_of(column: Column, site: Site) -> Column:
    """A column tells where its gaps are, but they tell nothing of its values, so it is no parent of theirs."""
    return Column(made=site).identified(computed("gaps", [root(column.equivalents)])) if column.equivalents else BLANK


def _missing_in(call: Call, name: Hashable) -> Cut:
    """The cut whose side 1 is where a column has no value."""

    def make() -> Cut:
        cut = Cut("equal", call.site)
        cut.column = name
        return cut

    return call.run.cut(("missing", name) if name is not None else None, make)


@on_data("drops_missing")
def _drops_missing(call: Call, data: Data) -> Value:
    """The rows that have a value in the named columns, which `isnull` on one of them leaves out."""
    given = call.get("names")
    names = [text_of(item) for item in (given.items if isinstance(given, Items) else [given])]
    result = without_blanked(call.run, data, call.site).realigned()
    if len(names) == 1 and names[0] is not None and data.state.granularity == "table":
        mask = data.with_column(Column())
        mask.sides, mask.content = ((_missing_in(call, names[0]), 0),), "missing"
        result = masking.masked(call.run, result, mask, call.site)
    return call.result(result)


@on_data("isin")
def _isin(call: Call, data: Data) -> Value:
    run, values = call.run, call.get("values") or Const(None)
    members = as_data(run, values, call.site)
    if isinstance(values, Data) and all(
        isinstance(n := each.table.name, str) and is_time(n) for each in (data, values)
    ):
        run.trace.same_dates.update(dict.fromkeys(sources(data.rows), ordered(values.rows)[0].source))
    mask = per_row(run, [data], call.site, exact=is_literal(values)) or data.copy()
    learned = frozenset(t for t in values.taints if members is None or members.is_summary)
    mask.table = mask.table.tainted(applied(learned, "encode", call.site))
    mask.sides = masking.membership(run, data, values, members, call.site)
    return mask
