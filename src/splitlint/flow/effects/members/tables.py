"""Methods and attributes of data, and of its groups, periods and windows."""

from __future__ import annotations

from splitlint.domain.columns import Table, combine
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.lineage import WITHIN_VALUE, computed, root
from splitlint.domain.objects import Deferred, View
from splitlint.domain.site import Site
from splitlint.domain.taints import pick
from splitlint.domain.values import Const, Items, Unknown, Value, key_of, taints_of, text_of
from splitlint.flow.effects.applying import apply_entry, by_own_name
from splitlint.flow.effects.call import Arguments, Call
from splitlint.flow.effects.columns import mapping
from splitlint.flow.effects.columns.arithmetic import per_row, resolved
from splitlint.flow.effects.columns.picking import pick_columns
from splitlint.flow.effects.learning import statistics
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.indexing import member
from splitlint.flow.effects.rows.places import symbol_of
from splitlint.flow.effects.unknown import unknown_method
from splitlint.flow.run import Run
from splitlint.guesses import names as guess

_DAY = "date"
_GROUPINGS = ("group", "period", "window")


def data_method(run: Run, data: Data, name: str, arguments: Arguments, at: Site | None) -> Value:
    entry = run.library.data_method(name, data.state.library)
    if entry is None and name == "split" and data.state.granularity == "row" and not data.table.is_single:
        return data.with_table(Table.unknown(data.taints))  # a line falls into its fields
    if entry is None or _runs_a_query(data, name):
        return by_own_name(run, name, arguments, data) or unknown_method(run, data, name, arguments)
    if entry.role == "accesses" and entry.kind == "index" and _looks_up_one_value(arguments):
        return Unknown(data.taints, key=(name, symbol_of(data), symbol_of(arguments.args[0])))
    call = Call(run, name, entry, arguments.after(data, at))
    if (function := _named_function(call)) is None:
        return apply_entry(run, name, entry, call.arguments)
    if run.library.data_method(function, data.state.library) is None:  # one of NumPy's, which works on each value
        return per_row(run, [data], arguments.site, exact=False) or data
    return data_method(run, data, function, _options_for_function(call), at)


def _runs_a_query(data: Data, method: str) -> bool:
    """`session.query(Sale).all()` gives rows, where `all` of a mask gives a flag."""
    is_untouched = all(source.kind == "unknown" and not source.name for source, _ in data.rows)
    return method == "all" and is_untouched and data.sides is None and not (data.table.columns or data.taints)


def _looks_up_one_value(arguments: Arguments) -> bool:
    """`days.index(day)` is the position of a value in a list, and not the index of a table."""
    return bool(arguments.args) and not any(isinstance(each, Data) and not each.tentative for each in arguments.args)


def _named_function(call: Call) -> str | None:
    """The method that a call such as `df.transform("cumsum")` or `df.agg("mean", axis=1)` names."""
    return text_of(call.get("function")) if "names_method" in call.traits else None


def _options_for_function(call: Call) -> Arguments:
    options = {name: value for name, value in call.kwargs.items() if name not in call.entry.slots["function"].names}
    axis = call.get("axis")
    return Arguments(call.site, [], options if axis is None else options | {"axis": axis})


def data_attribute(run: Run, data: Data, name: str, site: Site, at: Site) -> Value:
    entry = run.library.data_method(name, data.state.library)
    if entry is not None and "property" in entry.traits and name not in data.table.columns:
        return apply_entry(run, name, entry, Arguments(site, []).after(data, at))
    if guess.is_loss(name) and data.table.is_single and pick(data.taints, Prediction):  # the network was given labels
        return Unknown(record_score(run, [data], site))
    if name == _DAY and data.content == "positions":
        return _days(data, site)
    if name == "value" and all(piece.source.kind == "array" and piece.sides for piece in data.rows):
        return data.copy()  # an array in an HDF5 file gives its content so, and has no column of that name
    return member(run, data, Const(name), site)


def _days(times: Data, site: Site) -> Data:
    """`df.index.date` and `df["time"].dt.date` name the period that each row lies in."""
    column = times.table.merged()
    return times.with_column(combine([column], site, exact=False)._replace(period=True, dated=column.dated), _DAY)


def view_attribute(run: Run, view: View, name: str, site: Site) -> Value:
    if view.kind in _GROUPINGS:
        return view.over(pick_columns(view.data, Const(name), site))
    if view.kind == "levels":
        return view.data.with_column(combine([view.data.table.merged()], site, exact=True), view.data.table.name)
    return _days(view.data, site) if name == _DAY else _within_values(run, view.data, name, Arguments(site, []))


def view_method(run: Run, view: View, name: str, arguments: Arguments, at: Site | None) -> Value:
    data = view.data
    entry = run.library.data_method(name, data.state.library)
    if view.kind not in _GROUPINGS:
        is_described = entry is not None and entry.role in ("dates", "computes")
        return (
            data_method(run, data, name, arguments, at) if is_described else _within_values(run, data, name, arguments)
        )
    if entry is None:
        return statistics.summary(run, view, arguments.site, name) if view.kind == "group" else data.copy()
    if any(isinstance(value, Deferred) for value in _flat(arguments.values())):
        return _aggregate_expressions(run, view, arguments)
    call = Call(run, name, entry, arguments.after(data, at))
    if (function := _named_function(call)) and _keeps_each_row(run, function, data):
        return view_method(run, view, function, _options_for_function(call), at)
    if entry.role in ("aggregates", "sizes") or (view.kind == "window" and entry.role == "standardises"):
        return statistics.aggregate_view(call, view)
    if entry.role == "applies":
        return mapping.apply_to_view(call, view)
    return _in_each_group(call, view)


def _within_values(run: Run, data: Data, step: str, arguments: Arguments) -> Data:
    """A method of an accessor such as `str` or `dt`. The same `step` on the same column gives the same value."""
    plain = data.with_table(data.table.map(lambda column: column._replace(equivalents=frozenset())))
    result = per_row(run, [plain, Unknown(taints_of(arguments.values()))], arguments.site, exact=False) or plain
    tokens = data.table.merged().equivalents if data.table.is_single else None
    if not tokens or not all(isinstance(each, Const) for each in arguments.values()):
        return result
    token = computed((WITHIN_VALUE, step, *map(key_of, arguments.values())), [root(tokens)], row_wise=False)
    return result.with_column(result.table.merged().identified(token), result.table.name)


def _keeps_each_row(run: Run, method: str, data: Data) -> bool:
    entry = run.library.data_method(method, data.state.library)
    return entry is not None and entry.role not in ("aggregates", "sizes")


def _in_each_group(call: Call, view: View) -> Value:
    run = call.run
    if call.kind == "group" and len(view.keys) == 1 and (key := call.get("which")):
        column = view.frame.with_column(view.frame.table.get(view.keys[0]), view.keys[0])
        sides = masking.comparison(run, column, "==", (key, call.site), call.site)
        return cutting.on_sides(run, view.data, sides)
    outer, run.keys = run.keys, view.keys
    result = apply_entry(run, call.name, call.entry, call.arguments)
    run.keys = outer
    if call.entry.role == "subsets" and isinstance(result, Data):
        result = cutting.some_of(view.data, call.site)
        result.state = result.state._replace(one_per=view.keys)
    return result


def _flat(values: list[Value]) -> list[Value]:
    return [item for value in values for item in (value.items if isinstance(value, Items) else [value])]


def _aggregate_expressions(run: Run, view: View, arguments: Arguments) -> Value:
    outer, run.keys = run.keys, view.keys
    taints = taints_of([resolved(value, view.data) for value in _flat(arguments.values())])
    run.keys = outer
    return statistics.summary(run, view, arguments.site, "", taints) if view.kind == "group" else view.data.copy()
