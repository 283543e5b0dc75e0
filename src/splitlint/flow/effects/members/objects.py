"""Methods, attributes and calls of estimators, and of unknown objects that behave like them."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.events import ForwardPass, Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.objects import External, Instance
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Influence, LoopVariable, only, pick, without
from splitlint.domain.values import Const, Items, Unknown, Value, flag_of, key_of
from splitlint.flow.effects.applying import apply_entry, by_own_name
from splitlint.flow.effects.call import Arguments, Call
from splitlint.flow.effects.columns.arithmetic import per_row
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.layers import own_forward, standing_for
from splitlint.flow.effects.learning.methods import inputs_of, use_of
from splitlint.flow.effects.learning.objects import duck, fitted_duck, fitted_layers, learned_by
from splitlint.flow.effects.learning.scoring import as_reduced, output_of, record_prediction, record_score, tell_unknown
from splitlint.flow.effects.rows.collecting import as_data, lead
from splitlint.flow.effects.unknown import forget_earlier_passes, side_from, unknown_call
from splitlint.flow.join import settled
from splitlint.flow.run import Run
from splitlint.guesses import names as guess
from splitlint.guesses.weights import only_resets_weights
from splitlint.library import Entry

_OBJECT_VERBS = ("fit", "fit_transform", "predict", "score", "backward", "optimises", "step", "restore")
_AFTER_A_FIT = ("transform", "reveals", "saves")  # data has methods of these names too
_ONLY_OF_NETWORKS = ("parameters", "named_parameters", "state_dict", "zero_grad")
_MOVES = ("to", "cuda", "cpu")
_MODES = ("train", "eval")  # of a network, if they get no arguments
_INHERITED_ROLES = ("model", "learns", "stateless", "folds", "stops", "trainer", "handle")


def is_object_verb(run: Run, name: str) -> bool:
    """Whether a method's name shows that its receiver is an estimator."""
    entry = run.library.object_member(name, "")
    return entry is not None and entry.role in _OBJECT_VERBS


def duck_method(run: Run, receiver: Value, name: str, arguments: Arguments, at: Site | None) -> Value | None:
    """An unknown object with `fit`, and `transform` or `predict`, is taken for what it looks like."""
    is_of_networks = name in _ONLY_OF_NETWORKS or (name in _MODES and not arguments.values())
    if is_of_networks and _is_unknown_object(receiver) and not arguments.has_known_data():
        duck(run, receiver, arguments.site).traits |= {"warm"}
    if run.iterations and only_resets_weights(name):
        forget_earlier_passes(run, [receiver])
    name = _usual_verb(run, name, arguments) or name
    if name == "forward" and fitted_duck(run, receiver):
        return call_object(run, receiver, arguments, at)
    entry = run.library.object_member(name, "")
    if entry is None or "property" in entry.traits:
        return None
    if entry.role == "backward" or (entry.role == "split" and _may_make_folds(receiver, arguments)):
        return apply_entry(run, name, entry, arguments.after(receiver, at))
    if entry.role in _OBJECT_VERBS:
        model: Estimator | None = duck(run, receiver, arguments.site)
    else:
        model = fitted_duck(run, receiver) if entry.role in _AFTER_A_FIT else None
    if model is None:
        return None
    result = estimator_method(run, model, name, arguments, at)
    return receiver if result is model else result


def _is_unknown_object(value: Value) -> bool:
    return isinstance(value, Data) and value.tentative and value.state.granularity == "table"


def _may_make_folds(receiver: Value, arguments: Arguments) -> bool:
    """Neither `path.split(folder)` does, nor `ops.split(tensor, 2, axis=-1)`."""
    is_one_row = isinstance(receiver, Data) and receiver.state.granularity in ("row", "part") and not receiver.tentative
    return arguments.has_known_data() and not is_one_row and arguments.kwargs.keys().isdisjoint(("axis", "dim"))


def _usual_verb(run: Run, name: str, arguments: Arguments) -> str | None:
    """`model.train(X_train, y_train)` is a fit."""
    datas = [value for value in arguments.args[:2] if isinstance(value, Data)]
    is_fit = name in ("train", "train_model", "learn") and len(datas) == 2 and datas[0].rows == datas[1].rows
    return "fit" if is_fit and run.trace.role(datas[0].rows) == "train" else None


def estimator_method(run: Run, estimator: Estimator, name: str, arguments: Arguments, at: Site | None) -> Value:
    if estimator.role == "scorer":
        return _scorer_method(run, estimator, name, arguments)
    if estimator.role == "generator":
        return _generator_method(run, estimator, name, arguments)
    entry = run.library.object_member(name, estimator.library, estimator.name)
    if entry is None:
        return by_own_name(run, name, arguments) or unknown_call(run, name, arguments)
    if entry.role == "returns" and "property" in entry.traits:  # `wrapper.module(batch)`
        return call_object(run, estimator, arguments, at)
    return _apply_method(run, estimator, name, entry, arguments.after(estimator, at))


def _scorer_method(run: Run, scorer: Estimator, name: str, arguments: Arguments) -> Value:
    """A metric adds up what it is given until it is reset. `forward` scores one batch, and `compute` all of them."""
    if name in _MOVES:
        return scorer
    scores = record_score(run, arguments.values(), arguments.site)
    run.state.edit(scorer).own = CLEAN if name.startswith("reset") else scorer.own | scores
    return Unknown(scores or scorer.own)


def _generator_method(run: Run, generator: Estimator, name: str, arguments: Arguments) -> Value:
    """A random generator has the functions of its module as methods. Any other seeds it."""
    entry = run.library.lookup(f"{generator.name.rpartition('.')[0]}.{name}")
    if entry is not None and entry.role != "generator":
        seeded = arguments.replaced(arguments.args, {**arguments.kwargs, "seed": generator})
        return apply_entry(run, name, entry, seeded)
    generator.settings["seed"] = arguments.args[0] if arguments.args else Const(None)
    return generator if entry else Unknown()


def _apply_method(run: Run, estimator: Estimator, name: str, entry: Entry, arguments: Arguments) -> Value:
    if estimator.role == "handle" and entry.role in ("fit", "fit_transform"):  # its methods show what it is
        estimator.role = "trainer" if "module" in entry.stated else "duck"
    return apply_entry(run, name, entry, arguments)


def estimator_attribute(run: Run, estimator: Estimator, name: str, site: Site, at: Site) -> Value:
    entry = run.library.object_member(name, estimator.library, estimator.name)
    if entry is not None and "property" in entry.traits:
        return apply_entry(run, name, entry, Arguments(site, []).after(estimator, at))
    return estimator.settings.get(name) or Unknown(learned_by(estimator) | estimator.own)


def is_call_of(run: Run, model: Estimator, name: str) -> bool:
    """Whether a method is just another way to call the network."""
    entry = run.library.object_member(name, model.library)
    return entry is not None and entry.kind == "call"


def call_object(run: Run, callee: Value, arguments: Arguments, at: Site | None) -> Value:
    """Calling a network, a layer, a loss, or something that is not known."""
    site, subject, values = arguments.site, at.quote if at else "the model", arguments.values()
    model = callee if isinstance(callee, Estimator) else fitted_duck(run, callee)
    if model is not None and (entry := _described_call(run, model)):
        return apply_entry(run, model.name, entry, arguments.after(model, at))
    datas = [data for value in values if (data := as_data(run, value, site))]
    if model is not None and model.role == "scorer" and datas and (scored := _model_scored(arguments)):
        use = fitting.Use(run, site, arguments.sites[0].quote, "the data")
        return Unknown(record_score(run, [fitting.predict(use, scored, datas[0])], site))
    if model is not None and model.role == "scorer" and "metric" in model.name:
        return _scorer_method(run, model, "__call__", arguments)
    if model is None and isinstance(callee, Data) and callee.state.batched and not values:
        return callee  # some libraries have a loader called to get its batches
    if (model is not None and model.role == "scorer") or _compares_outputs(datas, subject):
        return as_reduced(record_score(run, values, site), values, model.settings if model else {})
    if not datas and model is not None and _is_given_a_batch(run, model, arguments):
        datas = [run.anything(arguments.sites.get(0, site))]
    if not datas:
        tell_unknown(run, arguments)
        is_a_network = model is not None or guess.is_model(subject)  # whose `training=False` asks for no side
        side = None if is_a_network else side_from(run, key_of(callee), arguments)
        return side or Unknown(callee.taints | fitted_layers([callee, *values]))
    if model is None and isinstance(callee, Unknown) and pick(callee.taints, Influence):  # such as a vocabulary
        return per_row(run, [*datas, callee], site, exact=False) or callee
    if model is None and not guess.is_model(subject):
        return by_own_name(run, subject, arguments) or unknown_call(run, subject, arguments)
    where = arguments.sites.get(0)
    use = fitting.Use(run, site, subject, where.quote if where else "the data")
    return _forward(use, model or duck(run, callee, site), datas, arguments)


def _is_given_a_batch(run: Run, model: Estimator, arguments: Arguments) -> bool:
    """Whether a loop calls a network on a value that was lost. One with a `fit` of its own is only being built."""
    first = arguments.args[0] if arguments.args else None
    is_lost = isinstance(first, (Unknown, Items)) and not without(first.taints, LoopVariable)
    return is_lost and bool(run.iterations) and "warm" in model.traits and model.kind != "history"


def _model_scored(arguments: Arguments) -> Estimator | None:
    """The model in `scorer(model, X, y)`."""
    first = arguments.args[0] if 0 in arguments.sites else None
    return first if isinstance(first, Estimator) and first.trainings and "warm" not in first.traits else None


def _inputs_among(run: Run, datas: list[Data], arguments: Arguments) -> Data:
    """What a network gets: the rows of its main input, shaped by whatever shaped any of its positional inputs.

    A state that an earlier loop left behind is not the main input, beside a batch of the loop at hand.
    """
    first = lead([each for each in datas if each.state.iteration in run.iterations] or datas)
    others = [each for each in arguments.args if isinstance(each, Data) and each is not first]
    learned = frozenset(taint for each in others for taint in pick(each.taints, Influence) if taint.how)
    return first.tainted(learned) if learned else first


def _described_call(run: Run, model: Estimator) -> Entry | None:
    """What calling an object does, where its role does not say."""
    is_plain = model.role in ("handle", "differentiates")
    return (
        run.library.object_member("__call__", model.library, model.name)
        if is_plain
        else run.library.own_entries.method(model.name, "__call__")
    )


def _compares_outputs(datas: list[Data], subject: str) -> bool:
    """Whether an unknown callable is a loss: it gets predictions and something else."""
    return len(datas) > 1 and any(pick(data.taints, Prediction) for data in datas[:2]) and not guess.is_model(subject)


def _forward(use: fitting.Use, model: Estimator, datas: list[Data], arguments: Arguments) -> Data:
    run = use.run
    data = _inputs_among(run, datas, arguments)
    if model.role in ("learns", "stateless", "pipeline") or (model.learnings and not model.trainings):
        result = fitting.transform_with(use, model, data)
        if flag_of(model.settings.get("inplace")):
            run.state.edit(data).become(result)
        return result
    prediction = record_prediction(run, standing_for(model), data, use.site, use.subject, use.data)
    method = own_forward(run, model)
    prediction.forward = ForwardPass(datas, run.machine.code_of(method) if method else None)
    output = output_of(prediction).tainted(only(data.taints, Prediction))
    return output.tainted(record_score(run, [output], use.site)) if "labels" in arguments.kwargs else output


def base_of(run: Run, bases: list[External], site: Site) -> Value | None:
    """The part that an object of a user's class inherits from the library classes among its bases."""
    for base in bases:
        entry = run.library.lookup(base.name)
        if entry is not None and entry.role in _INHERITED_ROLES:
            return apply_entry(run, base.name, entry, Arguments(site, []))
    return None


def initialise(run: Run, base: Estimator, arguments: Arguments) -> None:
    """The `__init__` that a user's class inherits from a library's class."""
    base.settings.update(arguments.kwargs)
    entry = run.library.lookup(base.name)
    if entry is not None and entry.role == base.role != "model":
        plain = arguments.with_values([settled(run, value, arguments.site) for value in arguments.values()])
        if isinstance(made := apply_entry(run, base.name, entry, plain), Estimator):
            base.settings.update(made.settings)
            base.sites = made.sites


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
