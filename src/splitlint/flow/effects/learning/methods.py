"""The methods of estimators, and the functions that train or cross-validate in one call."""

from __future__ import annotations

import posixpath

from splitlint.domain.branches import compatible
from splitlint.domain.data import Data
from splitlint.domain.events import Decision, Prediction, Search
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance, Span
from splitlint.domain.taints import LoopVariable, Tuned, applied, pick
from splitlint.domain.values import NONE, Const, Items, Unknown, Value, key_of, text_of
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.callbacks import run_callbacks
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.learning.fitting import Use
from splitlint.flow.effects.learning.objects import construct, duck, learned_by, steps_of
from splitlint.flow.effects.learning.optimizers import record_update
from splitlint.flow.effects.learning.reading import inputs_read, is_fed_its_labels
from splitlint.flow.effects.learning.scoring import note_winner, record_score, scores_in
from splitlint.flow.effects.learning.tuners import record_search
from splitlint.flow.effects.learning.watching import fit_watched
from splitlint.flow.effects.rows import slicing
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.forks import under_each

_EPOCHS = frozenset(["epochs", "nb_epoch"])  # only a network is fitted with these, and it keeps its weights


def use_of(call: Call) -> Use:
    return Use(call.run, call.site, call.receiver, call.quote())


def _receiver(call: Call) -> Estimator:
    receiver = call.get("module") or (call.args[0] if call.args else NONE)
    model = receiver.model if isinstance(receiver, Instance) else receiver
    return model if isinstance(model, Estimator) else duck(call.run, receiver, call.site)


def inputs_of(call: Call, fallback: Value | None = None) -> tuple[Data | None, Data | None]:
    value = call.get("data")
    data = as_data(call.run, fallback if value is None else value, call.site)
    if data is None and value is not None and (not isinstance(value, Const) or value.path):
        name = posixpath.basename(text_of(value) or "")  # of a file that is handed over open
        data = call.run.fresh(name, "unknown", call.site, ("rows of", key_of(value)), value.taints)
    return data, call.data("labels") or (data and data.labels)


@effect("fit")
def _fit(call: Call) -> Value:
    estimator, use = _receiver(call), use_of(call)
    if estimator.role in ("pipeline", "searches"):  # `step__option` goes to a step
        options = {name.rpartition("__")[2]: value for name, value in call.kwargs.items()}
        call = Call(call.run, call.name, call.entry, call.arguments.replaced(call.args, options))
    if call.entry.slots["data"].variadic:
        return _fit_together(call, estimator)
    call.run.state.edit(estimator).settings.update(
        {slot: value for slot in ("inputs", "target") if (value := call.get(slot))}
    )
    data, labels = inputs_of(call, estimator.settings.get("data"))
    labels = labels or as_data(call.run, estimator.settings.get("labels"), call.site)
    if data is None:  # a model of a series alone
        data, labels = labels, None
    if data is None:
        return estimator
    if "warm" in call.traits or (estimator.role == "duck" and not _EPOCHS.isdisjoint(call.kwargs)):
        estimator.traits |= {"warm"}
    if "warm" in estimator.traits and is_fed_its_labels(call.get("data"), labels):
        data = data.with_table(data.table.uncertain())
    if estimator.kind == "per fit" and isinstance(duplicate := snapshot(estimator), Estimator):
        estimator = duplicate  # fitting gives a new object and leaves this one as it was
    history = fit_watched(call, use, estimator, data, labels, call.get("watch"))
    run_callbacks(call, estimator)
    if history and (estimator.role == "duck" or estimator.kind == "history"):  # it keeps the log as an attribute
        estimator.settings["history"] = Unknown(history)
    return Unknown(history) if estimator.kind == "history" else estimator


def _fit_together(call: Call, estimator: Estimator) -> Value:
    """Fit on all positional arguments. A fit `in_place` changes what they serve from then on."""
    run, site = call.run, call.site
    datas = [data for value in call.args[1:] if (data := as_data(run, value, site))]
    if datas:
        words = ", ".join(at.quote for place, at in call.arguments.sites.items() if isinstance(place, int) and place)
        fitting.fit_estimator(Use(run, site, call.receiver, words), estimator, stacked(run, datas, site, words), None)
    for data in datas if "in_place" in call.traits else ():
        run.state.edit(data).table = data.table.tainted(applied(learned_by(estimator), "transform", site))
    return estimator


@effect("trains")
def _trains(call: Call) -> Value:
    model = Estimator(call.name, "model", call.site)
    model.library, model.traits = call.entry.library, call.traits
    model.settings = {"settings": call.get("settings") or NONE}
    data, labels = inputs_of(call)
    if data is not None:
        use = Use(call.run, call.site, call.name, call.quote())
        fit_watched(call, use, model, data, labels, call.get("watch"))
    return model


@effect("transform", "fit_transform")
def _transform(call: Call) -> Value:
    """`kind` is `inverse` for a transformation back, and `resample` for a sampler's method."""
    estimator, use = _receiver(call), use_of(call)
    data, labels = inputs_of(call)
    if data is None:
        return call.nothing()
    if call.kind == "inverse":
        return data.copy()
    if call.kind == "resample":
        return _resample(use, estimator, data, labels)
    if call.entry.role == "fit_transform":
        if estimator.role == "duck":
            estimator.role = "learns"
        fitting.fit_estimator(use, estimator, data, labels)
    if call.kind == "predict":
        return fitting.predict_with(use, estimator, data)
    if estimator.role == "duck" and estimator.trainings:
        call.run.trace.trainings = [each for each in call.run.trace.trainings if each.model is not estimator]
    return fitting.transform_with(use, estimator, data)


def _resample(use: Use, sampler: Estimator, data: Data, labels: Data | None) -> Value:
    for step in [step for _, step, _ in steps_of(sampler)] or [sampler]:
        if isinstance(step, Estimator) and step.role in ("resamples", "duck"):
            data = fitting.resample(use, step, data)
        else:
            data = fitting.fit_transform(use, step, data, labels)
    return Items([data, Data(data.state, labels.table) if labels else Unknown()], "tuple")


@effect("predict", "score")
def _predict(call: Call) -> Value:
    estimator, use = _receiver(call), use_of(call)
    if estimator.role == "scorer":
        return Unknown(record_score(call.run, call.arguments.values(), call.site))
    data, labels = inputs_of(call)
    if data is None or call.kind == "forecast":
        data = call.run.anything(call.site)
        data.content = "forecast"
    if call.kind == "last rows":
        data = slicing.sliced(call.run, data, Span((Unknown(), call.site), None, None), call.site)
    if estimator.role == "duck" and estimator.learnings and not estimator.trainings:
        learning = estimator.learnings[-1]
        fitted = Data(data.state._replace(rows=learning.rows), data.table)
        fitting.train(use._replace(site=learning.site, data=learning.data), estimator, fitted, None)
    output = fitting.predict_with(use, estimator, data)
    if labels:
        for prediction in pick(output.taints, Prediction):
            prediction.beside = [labels]
    if call.kind == "stages":
        output = output.tainted(frozenset((Tuned("stage", call.site),)))
    return output if call.entry.role == "predict" else Unknown(record_score(call.run, [output], call.site))


@effect("cross_validates")
def _cross_validates(call: Call) -> Value:
    """`kind` is `predictions` where the result is the out-of-fold predictions."""
    data, labels = inputs_of(call)
    if data is None:
        return Unknown()
    use = Use(call.run, call.site, call.quote("model"), call.quote())
    cv = call.get("cv") or (Unknown() if call.arguments.open else None)
    if "by_time" in call.traits:
        cv = Estimator(call.name, "folds", call.site)
        cv.traits = call.traits
    note_winner(call.run, call.get("model") or NONE, data, call.site)
    _, output, score = fitting.cross_validate(use, call.get("model") or NONE, cv, data, labels, call.get("groups"))
    return output if call.kind == "predictions" else score


@effect("optimises")
def _optimises(call: Call) -> Value:
    """Call an objective with settings that vary, and search by what it returns."""
    run, objective = call.run, call.get("objective")
    if objective is None:
        return Unknown()
    extra = call.get("extra")
    before, start = len(run.trace.splits), run.time
    trial = Unknown(frozenset((LoopVariable(call.site),)))
    result = run.machine.invoke(objective, [trial, *(extra.items if isinstance(extra, Items) else [])], call.site)
    scores = [score for score in scores_in(result.taints) if score.at.time > start]  # it scores each trial
    if scores or call.kind != "numeric":
        record_search(run, scores, call.site, call.quote("objective"))
    if isinstance(call.args[0] if call.args else None, Estimator):
        study = _receiver(call)
        study.own |= frozenset(scores)
        splits = [split for split in run.trace.splits[before:] if split.folds]
        for split in splits:
            split.inner = True
        if splits and scores:
            study.search = Search(run.moment(call.site), splits[0].inputs[0].rows, call.receiver, splits[0].subject)
            run.trace.searches.append(study.search)
    return Unknown(frozenset(scores))


@effect("backward")
def _backward(call: Call) -> Value:
    """A gradient step: the predictions behind the loss were training."""
    run, taints = call.run, call.taints()
    behind = [prediction for score in scores_in(taints) for prediction in score.predictions]
    predictions = sorted({*behind, *pick(taints, Prediction)}, key=lambda prediction: prediction.at.time)
    if predictions:
        run.trace.gradient_steps.add(call.site)
    else:
        run.gap("training", call.site, call.site.quote)
    pending = [p for p in predictions if not (p.training or p.is_frozen or _is_from_an_earlier_loop(call, p))]
    pending = [prediction for prediction in pending if not _is_taken_for_the_inputs(call, prediction)]

    def step() -> None:
        for prediction in pending:
            if compatible(run.branch, prediction.at.assumed):
                prediction.training = True
                prediction.model.traits |= {"warm"}
                use = Use(run, prediction.at.site, prediction.subject, prediction.data)
                inputs = inputs_read(run, prediction)
                fitting.train(use, prediction.model, gathered(inputs), inputs.labels or prediction.truth)

    under_each(run, [prediction.at.assumed for prediction in pending], call.site, step)
    return Unknown()


def _is_taken_for_the_inputs(call: Call, prediction: Prediction) -> bool:
    """`tape.gradient(loss, images)` is for an attack or a saliency map, and says nothing about the weights."""
    given = [part for each in call.arguments.values() for part in (each.items if isinstance(each, Items) else [each])]
    return any(isinstance(each, Data) and each.table is prediction.inputs.table for each in given)


def _is_from_an_earlier_loop(call: Call, prediction: Prediction) -> bool:
    """Where no arm of an `if` is sure to set `loss`, it may seem to hold that of a batch from the loop before."""
    own, loops = prediction.inputs.state.iteration, call.run.iterations
    return own is not None and own not in loops and any(each.over_rows and each.serial > own.serial for each in loops)


@effect("differentiates")
def _differentiates(call: Call) -> Value:
    """`grad(loss)` is an object whose call runs the loss, and takes a gradient step on the first thing it returns."""
    if not call.kind:
        return construct(call)
    function = _receiver(call).settings.get("function") or NONE
    result = call.run.machine.invoke(function, call.args[1:], call.site, call.kwargs)
    loss = result.items[0] if isinstance(result, Items) and result.items else result
    _backward(Call(call.run, call.name, call.entry, Arguments(call.site, [loss])))
    return Items([result, Unknown()], "tuple") if "with_value" in _receiver(call).traits else Unknown()


@effect("step")
def _step(call: Call) -> Value:
    """A scheduler or a search that is given a score follows it."""
    run, value = call.run, call.get("value")
    if value is not None and run.machine.code_of(value):  # an optimiser calls its closure
        run.machine.invoke(value, [], call.site)
    takes_no_score = _receiver(call).role == "handle" and not call.kind  # an optimizer, or a fixed schedule
    if value is None or takes_no_score or not (scores := scores_in(value.taints)):
        record_update(run, _receiver(call), value, call.site)
        return Unknown()
    if call.kind == "search":
        _receiver(call).own |= frozenset(scores)
        run.trace.decisions.append(Decision("search", run.moment(call.site), scores, call.receiver))
    else:
        run.trace.decisions.append(Decision("stop", run.moment(call.site), scores, "the learning rate"))
    return Unknown()
