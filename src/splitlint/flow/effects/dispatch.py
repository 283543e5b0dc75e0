"""Find the entry for a call or an attribute, and apply its role."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.events import Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Deferred, External, Instance, View
from splitlint.domain.site import Site
from splitlint.domain.taints import only, pick
from splitlint.domain.values import Const, Entries, Items, Ranking, Unknown, Value, taints_of, text_of
from splitlint.flow.effects.call import EFFECTS, Arguments, Call
from splitlint.flow.effects.columns import mapping, ranking
from splitlint.flow.effects.columns.arithmetic import per_row, resolved
from splitlint.flow.effects.hooks import run_hooks
from splitlint.flow.effects.learning import fitting, statistics, trainers
from splitlint.flow.effects.learning.methods import inputs_of, use_of
from splitlint.flow.effects.learning.objects import duck, fitted_duck, learned_by
from splitlint.flow.effects.learning.scoring import output_of, record_prediction, record_score
from splitlint.flow.effects.rows import cutting, timeseries
from splitlint.flow.effects.rows.collecting import as_data, lead
from splitlint.flow.effects.rows.indexing import member, pick_columns
from splitlint.flow.effects.unknown import summary_method, unknown_call
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.library import Entry

_OBJECT_VERBS = ("fit", "fit_transform", "predict", "score", "backward", "optimises", "step", "restore")
_INHERITED_ROLES = ("model", "learns", "stateless", "folds", "stops", "trainer", "handle")


def apply_entry(run: Run, name: str, entry: Entry, arguments: Arguments) -> Value:
    if "by_name" in entry.traits and arguments.args and text_of(arguments.args[0]):
        column = arguments.args[0]
        named = Deferred(lambda frame: pick_columns(frame, column, arguments.site))
        arguments = arguments.replaced([named, *arguments.args[1:]], arguments.kwargs)
    if Deferred in map(type, arguments.values()) and entry.role not in ("assigns", "selects", "filters"):
        table = arguments.args[0] if arguments.args else None
        if isinstance(table, Data) and entry.role == "aggregates":
            return Unknown(taints_of(_resolved(arguments, table).values()[1:]))
        if isinstance(table, Data):
            return apply_entry(run, name, entry, _resolved(arguments, table))
        return Deferred(lambda frame: apply_entry(run, name, entry, _resolved(arguments, frame)))
    entry = arguments.variant_of(entry) if entry.variants else entry
    call = Call(run, name, entry, arguments)
    if entry.hooks:
        run_hooks(call)
    receiver = arguments.args[0] if arguments.args else None
    if isinstance(receiver, Estimator) and receiver.role == "trainer" and entry.role in trainers.DRIVEN_ROLES:
        return trainers.drive(call, receiver)
    if entry.role == "resamples" and "function" in entry.traits:
        return _resample_now(call)
    return EFFECTS[entry.role](call)


def _resolved(arguments: Arguments, frame: Data) -> Arguments:
    kwargs = {name: resolved(value, frame) for name, value in arguments.kwargs.items()}
    return arguments.replaced([resolved(value, frame) for value in arguments.args], kwargs)


def _resample_now(call: Call) -> Value:
    data, labels = call.data(), call.data("labels")
    if data is None:
        return call.nothing()
    sampler = Estimator(call.name, "resamples", call.site)
    sampler.kind = call.kind
    result = fitting.resample(fitting.Use(call.run, call.site, call.name, call.quote()), sampler, data)
    return result if labels is None else Items([result, Data(result.state, labels.table)], "tuple")


def call_external(run: Run, name: str, arguments: Arguments) -> Value:
    entry = run.library.lookup(name)
    if entry is not None:
        return apply_entry(run, name, entry, arguments)
    owner, _, last = name.rpartition(".")
    if owner and arguments.args and _is_object_verb(run, last) and not owner.rpartition(".")[2][:1].isupper():
        return call_method(run, External(owner), last, arguments, None)
    return unknown_call(run, name, arguments)


def _is_object_verb(run: Run, name: str) -> bool:
    entry = run.library.object_member(name, "")
    return entry is not None and entry.role in _OBJECT_VERBS


def call_method(run: Run, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value:
    """A method of anything but a user's object or one of Python's own containers. `at` is the receiver's site."""
    if isinstance(receiver, Estimator):
        return _estimator_method(run, receiver, name, arguments, at)
    if isinstance(receiver, Deferred):
        return _deferred_method(run, receiver, name, arguments, at)
    if isinstance(receiver, View):
        return _view_method(run, receiver, name, arguments, at)
    may_be_model = not isinstance(receiver, Data) or receiver.table.is_single or receiver.tentative
    if may_be_model and (result := _duck_method(run, receiver, name, arguments, at)) is not None:
        return result
    library = receiver.state.library if isinstance(receiver, Data) else ""
    entry = run.library.data_method(name, library)
    if isinstance(receiver, Data):
        if entry is not None:
            return apply_entry(run, name, entry, arguments.after(receiver, at))
        return _unknown_data_method(run, receiver, name, arguments, at)
    if isinstance(receiver, Ranking):
        return ranking.method(receiver, name, arguments)
    if entry is not None and (entry.role in ("sorts", "merges", "backward") or entry.kind == "choice"):
        return apply_entry(run, name, entry, arguments.after(receiver, at))
    if entry is not None and entry.role in ("sizes", "ignores"):
        return Unknown()
    return summary_method(run, receiver, name, arguments)


def _duck_method(run: Run, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value | None:
    """An unknown object with `fit`, and `transform` or `predict`, is taken for what it looks like."""
    entry = run.library.object_member(name, "")
    if entry is None or "property" in entry.traits:
        return None
    model = (
        duck(run, receiver, arguments.site)
        if entry.role in _OBJECT_VERBS or entry.role in ("transform", "reveals", "saves")
        else None
    )
    if model is None or (entry.role in ("transform", "reveals", "saves") and not (model.learnings or model.trainings)):
        if entry.role == "split" and arguments.has_known_data():
            return apply_entry(run, name, entry, arguments.after(receiver, at))
        return None
    if entry.role == "backward":
        return apply_entry(run, name, entry, arguments.after(receiver, at))
    result = _estimator_method(run, model, name, arguments, at)
    return receiver if result is model else result


def _unknown_data_method(run: Run, data: Data, name: str, arguments: Arguments, at: Site | None) -> Value:
    if (
        data.tentative
        and not data.taints
        and (data.state.granularity == "table" or any(isinstance(value, Data) for value in arguments.values()))
    ):
        return unknown_call(run, name, arguments)
    if _is_object_verb(run, name) and (result := _duck_method(run, data, name, arguments, at)) is not None:
        return result
    return (
        per_row(
            run,
            [
                data.with_table(data.table.uncertain()).realigned(),
                *(v for v in arguments.values() if isinstance(v, Unknown)),
            ],
            arguments.site,
            exact=False,
        )
        or data
    )


def _estimator_method(run: Run, estimator: Estimator, name: str, arguments: Arguments, at: Site | None) -> Value:
    if estimator.role == "scorer":
        estimator.own |= record_score(run, arguments.values(), arguments.site)
        return Unknown(estimator.own)
    if estimator.role == "generator":
        entry = run.library.lookup(f"{estimator.name.rpartition('.')[0]}.{name}")
        if entry is not None and entry.role != "generator":
            return apply_entry(
                run, name, entry, arguments.replaced(arguments.args, {**arguments.kwargs, "seed": estimator})
            )
        estimator.settings["seed"] = arguments.args[0] if arguments.args else Const(None)
        return estimator if entry else Unknown()
    entry = run.library.object_member(name, estimator.library, estimator.name)
    if entry is None:
        return unknown_call(run, name, arguments)
    return _apply_method(run, estimator, name, entry, arguments.after(estimator, at))


def _apply_method(run: Run, estimator: Estimator, name: str, entry: Entry, arguments: Arguments) -> Value:
    if estimator.role == "handle" and entry.role in ("fit", "fit_transform"):  # its methods show what it is
        estimator.role = "trainer" if "module" in entry.stated else "duck"
    return apply_entry(run, name, entry, arguments)


def _deferred_method(run: Run, expression: Deferred, name: str, arguments: Arguments, at: Site | None) -> Deferred:
    entry = run.library.data_method(name, "polars")

    def compute(frame: Data) -> Value:
        given = _resolved(arguments, frame)
        if entry is not None and entry.kind == "over":
            return timeseries.over(run, expression, frame, given.args, arguments.site)
        value = expression.compute(frame)
        if entry is not None and entry.role == "renames" and not isinstance(value, Data):
            value = per_row(run, [frame.with_table(Table.unknown().collapsed()), value], arguments.site, False) or value
        return call_method(run, value, name, given, at)

    return Deferred(compute)


def _view_method(run: Run, view: View, name: str, arguments: Arguments, at: Site | None) -> Value:
    data = view.data
    entry = run.library.data_method(name, data.state.library)
    if view.kind not in ("group", "period", "window"):
        plain = data.with_table(data.table.map(lambda column: column._replace(equivalents=frozenset())))
        return per_row(run, [plain, Unknown(taints_of(arguments.values()))], arguments.site, exact=False) or plain
    if entry is None:
        return statistics.summary(run, view, arguments.site, name) if view.kind == "group" else data.copy()
    call = Call(run, name, entry, arguments.after(data, at))
    if any(isinstance(value, Deferred) for value in _flat(arguments.values())):
        return _aggregate_expressions(run, view, arguments)
    if entry.role in ("aggregates", "sizes"):
        return statistics.aggregate_view(call, view)
    if entry.role == "applies":
        return mapping.apply_to_view(call, view)
    outer, run.keys = run.keys, view.keys
    result = EFFECTS[entry.role](call)
    run.keys = outer
    if entry.role == "subsets" and isinstance(result, Data):
        result = cutting.some_of(data, arguments.site)
        result.state = result.state._replace(one_per=view.keys)
    return result


def _flat(values: list[Value]) -> list[Value]:
    return [item for value in values for item in (value.items if isinstance(value, Items) else [value])]


def _aggregate_expressions(run: Run, view: View, arguments: Arguments) -> Value:
    outer, run.keys = run.keys, view.keys
    taints = taints_of([resolved(value, view.data) for value in _flat(arguments.values())])
    run.keys = outer
    return statistics.summary(run, view, arguments.site, "", taints) if view.kind == "group" else view.data.copy()


def is_call_of(run: Run, model: Estimator, name: str) -> bool:
    """Whether a method is just another way to call the network."""
    entry = run.library.object_member(name, model.library)
    return entry is not None and entry.kind == "call"


def call_object(run: Run, callee: Value, arguments: Arguments, at: Site | None) -> Value:
    """Calling a network, a layer, a loss, or something that is not known."""
    site, subject = arguments.site, at.quote if at else "the model"
    values = arguments.values()
    model = callee if isinstance(callee, Estimator) else fitted_duck(run, callee)
    if model is not None and model.role == "scorer":
        return Unknown(record_score(run, values, site))
    datas = [data for value in values if (data := as_data(run, value, site))]
    data = lead(datas) if datas else None
    compares = (
        len(datas) > 1 and any(pick(each.taints, Prediction) for each in datas[:2]) and not guess.is_model(subject)
    )
    if compares:
        return Unknown(record_score(run, values, site))
    if data is not None and model is None and guess.is_model(subject):
        model = duck(run, callee, site)
    if data is None or model is None:
        return unknown_call(run, subject, arguments) if data is not None else Unknown(callee.taints)
    where = arguments.sites.get(0)
    use = fitting.Use(run, site, subject, where.quote if where else "the data")
    if model.role in ("learns", "stateless", "pipeline") or (model.learnings and not model.trainings):
        return fitting.transform_with(use, model, data)
    output = output_of(record_prediction(run, model, data, site, subject, use.data))
    output = output.tainted(only(data.taints, Prediction))
    return output.tainted(record_score(run, [output], site)) if "labels" in arguments.kwargs else output


def attribute(run: Run, value: Value, name: str, site: Site, at: Site) -> Value:
    """`value.name`, for a value that is not a user's object or a module."""
    if isinstance(value, View):
        return (
            value.over(pick_columns(value.data, Const(name), site))
            if value.kind in ("group", "period", "window")
            else _view_method(run, value, "", Arguments(site, []), at)
        )
    if isinstance(value, Deferred):
        return value
    if isinstance(value, Data) and (value.tentative or value.table.is_single):
        value = fitted_duck(run, value) or value
    if isinstance(value, Estimator):
        entry = run.library.object_member(name, value.library, value.name)
        if entry is not None and "property" in entry.traits:
            return apply_entry(run, name, entry, Arguments(site, []).after(value, at))
        return value.settings.get(name) or Unknown(learned_by(value) | value.own)
    if not isinstance(value, Data):
        return ranking.attribute(value, name)
    entry = run.library.data_method(name, value.state.library)
    if entry is not None and "property" in entry.traits and name not in value.table.columns:
        return apply_entry(run, name, entry, Arguments(site, []).after(value, at))
    return member(run, value, Const(name), site)


def base_of(run: Run, bases: list[External], site: Site) -> Value | None:
    """The part that an object of a user's class inherits from the library classes among its bases."""
    for base in bases:
        entry = run.library.lookup(base.name)
        if entry is not None and entry.role in _INHERITED_ROLES:
            return apply_entry(run, base.name, entry, Arguments(site, []))
    return None


def described_method(
    run: Run, instance: Instance, classes: list[str], name: str, arguments: Arguments, at: Site | None
) -> Value | None:
    """A method of a user's object that the configuration describes, under one of these names of its class."""
    entry = next(filter(None, (run.library.own_entries.method(owner, name) for owner in classes)), None)
    if entry is None:
        return None
    receiver = instance.model or duck(run, instance, arguments.site)
    receiver.providers = (instance,)
    result = _apply_method(run, receiver, name, entry, arguments.after(receiver, at))
    return instance if result is receiver else result


def map_parts(run: Run, parts: Entries, name: str, arguments: Arguments, at: Site | None) -> Value:
    """A method of a dict of datasets is applied to each."""
    return Entries({key: call_method(run, part, name, arguments, at) for key, part in parts.entries.items()})


def mixed_in(run: Run, instance: Instance, name: str, arguments: Arguments, at: Site | None) -> Value | None:
    """The `fit_transform` and `score` that a user's estimator inherits, which call its own methods."""
    if instance.model and instance not in instance.model.providers:  # an inherited method may call its hooks
        instance.model.providers += (instance,)
    entry = run.library.object_member(name, "")
    own = {"fit_transform": "transform", "score": "predict"}.get(entry.role if entry else "")
    if entry is None or own is None or run.machine.user_member(instance, own) is None:
        return None
    call = Call(run, name, entry, arguments.after(instance, at))
    data, labels = inputs_of(call)
    if data is None:
        return None
    if own == "transform":
        return fitting.fit_transform(use_of(call), instance, data, labels)
    return Unknown(record_score(run, [fitting.predict(use_of(call), instance, data)], call.site))
