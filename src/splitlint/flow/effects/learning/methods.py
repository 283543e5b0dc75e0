"""The methods of estimators, and the functions that train or cross-validate in one call."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.data import Data
from splitlint.domain.events import Decision, Prediction, Search
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, LoopVariable, Taints, Tuned, pick
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value, flag_of, is_none, number_of, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.learning.fitting import Use
from splitlint.flow.effects.learning.objects import duck, steps_of
from splitlint.flow.effects.learning.scoring import record_score, scores_in
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.splitting import record_split

_PATIENCE = ("early_stopping_rounds", "early_stopping_round", "early_stopping", "od_wait", "patience")


def use_of(call: Call) -> Use:
    return Use(call.run, call.site, call.receiver, call.quote())


def _receiver(call: Call) -> Estimator:
    receiver = call.args[0] if call.args else NONE
    return receiver if isinstance(receiver, Estimator) else duck(call.run, receiver, call.site)


def inputs_of(call: Call, fallback: Value | None = None) -> tuple[Data | None, Data | None]:
    value = call.get("data")
    data = as_data(call.run, fallback if value is None else value, call.site)
    if data is None and value is not None and (not isinstance(value, Const) or value.path):
        data = call.run.anything(call.site, value.taints)
    return data, call.data("labels") or (data and data.labels)


@effect("fit")
def _fit(call: Call) -> Value:
    estimator, use = _receiver(call), use_of(call)
    data, labels = inputs_of(call, estimator.settings.get("data"))
    labels = labels or as_data(call.run, estimator.settings.get("labels"), call.site)
    if data is None:  # a model of a series alone
        data, labels = labels, None
    if data is None:
        return estimator
    if "warm" in call.traits:
        estimator.traits |= {"warm"}
    if estimator.kind == "per fit" and isinstance(duplicate := snapshot(estimator), Estimator):
        estimator = duplicate  # fitting gives a new object and leaves this one as it was
    history = fit_watched(call, use, estimator, data, labels, call.get("watch"))
    return Unknown(history) if estimator.kind == "history" else estimator


def fit_watched(call: Call, use: Use, model: Estimator, data: Data, labels: Data | None, watch: Value | None) -> Taints:
    """Fit, while scoring on validation data. Gives the taints of those scores."""
    run, site = call.run, call.site
    watched = _last_set(call, watch)
    share = call.get("watch_share")
    if watched is None and not is_none(share) and number_of(share) != 0:
        cut = run.cut((data.rows, "tail"), lambda: Cut("position", site))
        record_split(run, cut, [data, *filter(None, [labels])], site, use.data).inner = True
        whole, data = data, cutting.on_sides(run, data, [(cut, 0)])
        labels = labels and Data(data.state if labels.rows == whole.rows else labels.state, labels.table)
        watched = cutting.on_sides(run, whole, [(cut, 1)])
    fitting.fit_estimator(use, model, data, labels, call.get("groups"))
    if watched is None:
        return CLEAN
    output = fitting.predict_with(use._replace(data=call.quote("watch")), model, watched)
    for prediction in pick(output.taints, Prediction):
        prediction.monitored = True
    taints = record_score(run, [output], site)
    given = call.site_of("watch") or _receiver_site(call, "watch")
    if reason := _stopper(call, model):
        run.trace.decisions.append(Decision("stop", run.moment(site), scores_in(taints), reason, given))
    return taints


def _receiver_site(call: Call, slot: str) -> Site | None:
    receiver = call.args[0] if call.args else None
    return receiver.sites.get(slot) if isinstance(receiver, Estimator) else None


def _last_set(call: Call, watch: Value | None) -> Data | None:
    """Of several validation sets, the last one steers training."""
    if isinstance(watch, Items) and watch.kind == "list" and watch.items:
        pairs = all(isinstance(item, Items) or (isinstance(item, Data) and item.labels) for item in watch.items)
        watch = watch.items[-1 if pairs else 0]
    if isinstance(watch, Items) and watch.items:
        watch = watch.items[0]
    return as_data(call.run, watch, call.site)


def _stopper(call: Call, model: Estimator) -> str:
    """What makes a fit follow its validation score, or nothing if that score is only logged."""
    options = [call.get("settings"), model.settings.get("options")]
    settings: dict[Hashable, Value] = dict([*model.settings.items(), *call.kwargs.items()])
    for option in options:
        settings.update(
            option.entries if isinstance(option, Entries) else option.attributes if isinstance(option, Instance) else {}
        )
    if not is_none(call.get("patience")) or any(flag_of(settings.get(name)) is not False for name in _PATIENCE):
        return "early stopping"
    if flag_of(settings.get("load_best_model_at_end")) or flag_of(
        settings.get("use_best_model", Const("best" in model.traits))
    ):
        return "the choice of the best iteration"
    callbacks = call.get("callbacks") or model.settings.get("callbacks") or NONE
    for callback in callbacks.items if isinstance(callbacks, Items) else [callbacks]:
        if isinstance(callback, Estimator) and callback.role == "stops" and flag_of(callback.settings.get("active")):
            monitor = text_of(callback.settings.get("monitor"))
            if monitor is None or "val" in monitor or "test" in monitor:
                return f"`{callback.name.rpartition('.')[2]}`"
    return ""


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
    data, _ = inputs_of(call)
    if data is None or call.kind == "forecast":
        data = call.run.anything(call.site)
        data.content = "forecast"
    if estimator.role == "duck" and estimator.learnings and not estimator.trainings:
        learning = estimator.learnings[-1]
        fitted = Data(data.state._replace(rows=learning.rows), data.table)
        fitting.train(use._replace(site=learning.site, data=learning.data), estimator, fitted, None)
    output = fitting.predict_with(use, estimator, data)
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
    _, output, score = fitting.cross_validate(use, call.get("model") or NONE, cv, data, labels, call.get("groups"))
    return output if call.kind == "predictions" else score


@effect("optimises")
def _optimises(call: Call) -> Value:
    """Call an objective with settings that vary, and search by what it returns."""
    run, objective = call.run, call.get("objective")
    if objective is None:
        return Unknown()
    extra = call.kwargs.get("args")
    before = len(run.trace.splits)
    trial = Unknown(frozenset((LoopVariable(call.site),)))
    result = run.machine.invoke(objective, [trial, *(extra.items if isinstance(extra, Items) else [])], call.site)
    if scores := scores_in(result.taints):
        run.trace.decisions.append(Decision("search", run.moment(call.site), scores, call.quote("objective")))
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
    for prediction in sorted({*behind, *pick(taints, Prediction)}, key=lambda prediction: prediction.at.time):
        if not prediction.training:
            prediction.training = True
            prediction.model.traits |= {"warm"}
            use = Use(run, prediction.at.site, prediction.subject, prediction.data)
            inputs, truth = prediction.inputs, prediction.truth
            if truth and truth.owner and truth.owner.table is inputs.table:
                truth = None  # the network gets the whole record, and takes what it needs
            fitting.train(use, prediction.model, gathered(inputs), inputs.labels or truth)
    return Unknown()


@effect("step")
def _step(call: Call) -> Value:
    """A scheduler that is given a score follows it."""
    value = call.get("value")
    if value is not None and (scores := scores_in(value.taints)):
        call.run.trace.decisions.append(Decision("stop", call.run.moment(call.site), scores, "the learning rate"))
    return Unknown()
