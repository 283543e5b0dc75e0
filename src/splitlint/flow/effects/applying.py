"""Apply an entry of the library data to evaluated arguments."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Deferred
from splitlint.domain.recording import Callee
from splitlint.domain.values import Items, Unknown, Value, is_none, taints_of, text_of
from splitlint.flow.effects.call import EFFECTS, Arguments, Call
from splitlint.flow.effects.columns.arithmetic import resolved
from splitlint.flow.effects.columns.picking import pick_columns
from splitlint.flow.effects.hooks import run_hooks
from splitlint.flow.effects.learning import fitting, trainers
from splitlint.flow.effects.learning.objects import shared_model
from splitlint.flow.effects.rows import reaching
from splitlint.flow.join import settled
from splitlint.flow.run import Run
from splitlint.library import Entry

_ORDERING = frozenset(("sorts", "indexes", "shifts", "rolls", "shuffles", "samples"))
_TAKE_EXPRESSIONS = ("assigns", "selects", "filters")  # these roles compute column expressions themselves


def apply_entry(run: Run, name: str, entry: Entry, arguments: Arguments) -> Value:
    entry = arguments.variant_of(entry) if entry.variants else entry
    if "by_name" in entry.traits:
        arguments = _with_named_column(arguments)
    if entry.role not in _TAKE_EXPRESSIONS and Deferred in map(type, arguments.values()):
        return _with_expressions(run, name, entry, arguments)
    if "shared" in entry.traits:
        model = shared_model(run, entry.library, arguments.site)
        arguments = arguments.replaced([model, *arguments.args[1:]], arguments.kwargs)
    call = Call(run, name, entry, arguments)
    if run.trace.recording:
        run.trace.recording.note_call(call.site, Callee(name, entry.role, entry.kind, entry.library))
    if "each" in entry.traits and isinstance(given := call.get("data"), Items):
        return Items([_on_item(call, item) for item in given.items], given.kind, given.exact)
    if entry.role in _ORDERING:
        run.trace.ordered_in.setdefault(call.site, set()).add(run.branch)
    if entry.hooks:
        run_hooks(call)
    result = _effect_of(call)
    if entry.role in reaching.SUMMING_ROLES:
        result = reaching.follow_statistic(call, result)
    if entry.then is None or is_none(result):
        return result
    return apply_entry(run, name, entry.then, arguments.replaced([result, *arguments.args[1:]], arguments.kwargs))


def by_own_name(run: Run, name: str, arguments: Arguments, receiver: Data | None = None) -> Value | None:
    """The user's entry for a method or callable object that is not known, under the name that its blind spot shows."""
    entry = run.library.own(name)
    if entry is None:
        return None
    if receiver is not None and not arguments.has_known_data():
        arguments = arguments.after(receiver, None)
    return apply_entry(run, name, entry, arguments)


def _on_item(call: Call, item: Value) -> Value:
    call.supplied["data"] = settled(call.run, item, call.site)
    return _effect_of(call)


def _effect_of(call: Call) -> Value:
    receiver, role = call.args[0] if call.args else None, call.entry.role
    if isinstance(receiver, Estimator) and receiver.role == "trainer" and role in trainers.DRIVEN_ROLES:
        return trainers.drive(call, receiver)
    if role == "resamples" and "function" in call.traits:
        return _resample_now(call)
    return EFFECTS[role](call)


def _with_named_column(arguments: Arguments) -> Arguments:
    """Turn a string in the first place into an expression for the column of that name."""
    if not arguments.args or not text_of(column := arguments.args[0]):
        return arguments
    named = Deferred(lambda frame: pick_columns(frame, column, arguments.site))
    return arguments.replaced([named, *arguments.args[1:]], arguments.kwargs)


def _with_expressions(run: Run, name: str, entry: Entry, arguments: Arguments) -> Value:
    """A call that gets column expressions computes them on its table, or waits for one."""
    table = arguments.args[0] if arguments.args else None
    if not isinstance(table, Data):
        return Deferred(lambda frame: apply_entry(run, name, entry, computed_on(frame, arguments)))
    if entry.role == "aggregates":
        return Unknown(taints_of(computed_on(table, arguments).values()[1:]))
    return apply_entry(run, name, entry, computed_on(table, arguments))


def computed_on(frame: Data, arguments: Arguments) -> Arguments:
    """The arguments, with their column expressions computed on a table."""
    return arguments.with_values([resolved(value, frame) for value in arguments.values()])


def _resample_now(call: Call) -> Value:
    data, labels = call.data(), call.data("labels")
    if data is None:
        return call.nothing()
    sampler = Estimator(call.name, "resamples", call.site)
    sampler.kind = call.kind
    result = fitting.resample(fitting.Use(call.run, call.site, call.name, call.quote()), sampler, data)
    return result if labels is None else Items([result, Data(result.state, labels.table)], "tuple")
