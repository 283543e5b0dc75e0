"""Fits that score on validation data as they go, and what makes them follow those scores."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.events import Decision, Prediction
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut, cuts_of
from splitlint.domain.site import Site
from splitlint.domain.taints import CLEAN, Taints, pick
from splitlint.domain.values import NONE, Const, Entries, Items, Value, flag_of, is_none, number_of, text_of
from splitlint.flow.effects.call import Call
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.learning.fitting import Use
from splitlint.flow.effects.learning.objects import steps_of
from splitlint.flow.effects.learning.scoring import record_score, scores_in
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage import locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.guesses import names as guess

_SCHEDULE, _BEST, _EARLY = "the learning rate", "the choice of the best iteration", "early stopping"


class ValidationSet(NamedTuple):
    """One of the sets that a fit is given to score on, with the name that the call gives it."""

    data: Data
    name: str | None


def fit_watched(call: Call, use: Use, model: Estimator, data: Data, labels: Data | None, watch: Value | None) -> Taints:
    """Fit, while scoring on validation data. Gives the taints of those scores."""
    run, site = call.run, call.site
    learner = _learner_in(model)
    watched = _followed(call, learner, _validation_sets(call, watch), data)
    share = call.get("watch_share")
    if not watched and not is_none(share) and number_of(share) != 0:
        data, labels, tail = _without_tail(use, data, labels)
        watched = [tail]
    if model.kind == "history" and data.state.batched and watched:
        data, watched[-1] = as_two_sides(data, watched[-1])
    _continue_from(call.get("start"), model)
    fitting.fit_estimator(use, model, data, labels, call.get("groups"))
    taints = CLEAN
    for rows in watched:
        output = fitting.predict_with(use._replace(data=call.quote("watch")), model, rows)
        for prediction in pick(output.taints, Prediction):
            prediction.monitored = True
        taints |= record_score(run, [output], site)
    if watched:
        _decide(call, use, learner, taints)
    _save_checkpoints(call, model)
    return taints


def _save_checkpoints(call: Call, model: Estimator) -> None:
    """A callback with a path saves the model there, for `load_model` to bring back."""
    for callback in _callbacks(call, model):
        if location := Location.of(callback.settings.get("path")):
            locations.save(call.run, location, snapshot(model), call.site)


def as_two_sides(data: Data, watched: Data) -> tuple[Data, Data]:
    """A fit takes these as its training and validation sets, whatever the code calls them."""

    def served_as(rows: Data, side: str) -> Data:
        return rows.with_state(rows.state._replace(served_as=rows.state.served_as or side))

    return served_as(data, "the training set"), served_as(watched, "the validation set")


def _learner_in(model: Estimator) -> Estimator:
    """The model that gets the options of a fit, which a search or a pipeline passes on."""
    for _ in range(fitting.MAX_NESTING):
        steps = steps_of(model)
        inner = steps[-1][1] if steps else model.settings.get("model") if model.role == "searches" else None
        if not isinstance(inner, Estimator):
            break
        model = inner
    return model


def _without_tail(use: Use, data: Data, labels: Data | None) -> tuple[Data, Data | None, Data]:
    """The inputs and labels that are left for training, and the last rows, which validate."""
    run, site = use.run, use.site
    is_a_side = any(cut.kind != "filter" or not data.state.marks for cut in cuts_of(data.rows))
    shuffle = None if is_a_side else data.state.shuffle  # shuffling a training side is taken to be meant
    cut = run.cut((data.rows, "tail", shuffle), lambda: Cut("random" if shuffle else "position", site))
    cut.shuffle = shuffle and shuffle.site
    record_split(run, cut, [data, *filter(None, [labels])], site, use.data).inner = True
    head, tail = (cutting.on_sides(run, data, [(cut, side)]) for side in (0, 1))
    return head, labels and Data(head.state if labels.rows == data.rows else labels.state, labels.table), tail


def _continue_from(start: Value | None, model: Estimator) -> None:
    if isinstance(start, Estimator) and start.trainings:
        model.trainings, model.traits = start.trainings, model.traits | {"warm"}


def _validation_sets(call: Call, watch: Value | None) -> list[ValidationSet]:
    """`watch` is one set or a list of them. A set is data, or a tuple of data with its labels or its name."""
    given = [watch]
    if isinstance(watch, Items) and watch.kind == "list" and all(map(_is_whole_set, watch.items)):
        given = list(watch.items)
    sets = []
    for value in given:
        parts = value.items if isinstance(value, Items) and value.items else [value]
        if data := as_data(call.run, parts[0], call.site):
            sets.append(ValidationSet(data, text_of(parts[-1])))
    return sets


def _is_whole_set(value: Value) -> bool:
    return isinstance(value, Items) or (isinstance(value, Data) and (value.labels is not None or value.state.batched))


def _followed(call: Call, model: Estimator, sets: list[ValidationSet], trained: Data) -> list[Data]:
    """The sets that steer training: the last, unless the library or a callback says otherwise."""
    if "watches_all" in model.traits:
        return [each.data for each in sets if each.data.rows != trained.rows] or [each.data for each in sets[-1:]]
    for callback in _callbacks(call, model):
        if wanted := text_of(callback.settings.get("watched")):
            numbered = [each for at, each in enumerate(sets) if wanted == each.name or wanted.endswith(f"_{at}")]
            sets = numbered or sets
        if side := guess.role_of(text_of(callback.settings.get("monitor")) or ""):
            sets = [each for each in sets if call.run.trace.role(each.data.rows) == side] or sets
    return [each.data for each in sets[-1:]]


def _callbacks(call: Call, model: Estimator) -> list[Estimator]:
    """The callbacks and options of a fit that follow a score."""
    options = model.settings.get("options")
    among_options = options.entries.get("callbacks") if isinstance(options, Entries) else None
    given = call.get("callbacks") or model.settings.get("callbacks") or among_options or NONE
    values = [*(given.items if isinstance(given, Items) else [given]), options]
    objects = [value.model if isinstance(value, Instance) else value for value in values]
    return [value for value in objects if isinstance(value, Estimator) and value.role == "stops"]


def _decide(call: Call, use: Use, model: Estimator, scores: Taints) -> None:
    run, given = call.run, call.site_of("watch") or _given_to_receiver(call)
    if "tunes" in model.traits | call.traits:
        run.trace.decisions.append(Decision("search", run.moment(call.site), scores_in(scores), use.subject, given))
    elif reason := _reason_to_follow(call, model):
        run.trace.decisions.append(Decision("stop", run.moment(call.site), scores_in(scores), reason, given))


def _given_to_receiver(call: Call) -> Site | None:
    receiver = call.args[0] if call.args else None
    return receiver.sites.get("watch") if isinstance(receiver, Estimator) else None


def _reason_to_follow(call: Call, model: Estimator) -> str:
    """What makes a fit follow its validation score, or nothing if that score is only logged."""
    settings, slots = _all_settings(call, model), call.entry.slots
    if any(flag_of(settings.get(name)) is not False for name in slots["patience"].names):
        return _EARLY
    keeps_best = [settings[name] for name in slots["best"].names if name in settings]
    if any(map(flag_of, keeps_best or [Const("best" in model.traits)])):
        return _BEST
    for callback in filter(_follows_validation, _callbacks(call, model)):
        if not _waits_too_long(callback, call.get("epochs")):
            return _SCHEDULE if callback.kind == "schedule" else f"`{callback.name.rpartition('.')[2]}`"
    return ""


def _waits_too_long(callback: Estimator, epochs: Value | None) -> bool:
    """Whether the fit ends before the callback's patience can, so that the weights are those of the last epoch."""
    delay, count = (
        number_of(each) if isinstance(each, Const) and not each.soft else None
        for each in (callback.settings.get("delay"), epochs)
    )
    return bool(delay and count and delay >= count) and flag_of(callback.settings.get("restores")) is False


def _all_settings(call: Call, model: Estimator) -> dict[Hashable, Value]:
    """The options of the model and of the call, with those that either got in a dict or an object."""
    settings: dict[Hashable, Value] = dict([*model.settings.items(), *call.kwargs.items()])
    for options in (call.get("settings"), model.settings.get("options")):
        if isinstance(options, Entries):
            settings.update(options.entries)
        elif isinstance(options, Instance):
            settings.update(options.attributes)
        elif isinstance(options, Estimator):
            settings.update(options.settings.items())
    return settings


def _follows_validation(callback: Estimator) -> bool:
    if not flag_of(callback.settings.get("active")):
        return False
    monitor = text_of(callback.settings.get("monitor"))
    return monitor is None or guess.is_validation_metric(monitor, "logged_names" in callback.traits)
