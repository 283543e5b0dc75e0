"""Objects that train, apply or score a model which they are given."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import NONE, Unknown, Value
from splitlint.flow.effects.call import Call
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.fitting import Use
from splitlint.flow.effects.learning.objects import duck
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.learning.watching import as_two_sides, fit_watched
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.run import Run
from splitlint.guesses.unfollowed import SCORING_STEPS, call_with_labels

DRIVEN_ROLES = ("fit", "predict", "score")


def drive(call: Call, trainer: Estimator) -> Value:
    """A trainer's `fit`, `predict` or `score`, with the model and data from the call or from the trainer."""
    model = call.run.state.edit(_model_of(call, call.run.state.edit(trainer)))
    use = Use(call.run, call.site, call.quote("module") if call.site_of("module") else call.receiver, call.quote())
    _note_labels_given(call.run, trainer.settings["model"])
    return (_train if call.entry.role == "fit" else _apply)(call, use, trainer, model)


def _note_labels_given(run: Run, module: Value) -> None:
    """The steps by which a trainer scores a module are not followed, which matters if they feed it the labels."""
    for step in filter(None, (run.machine.user_member(module, name) for name in SCORING_STEPS)):
        code = run.machine.code_of(step)
        if code and (span := call_with_labels(code.document.text[code.start : code.end])):
            site = code._replace(start=code.start + span[0], end=code.start + span[1])
            run.gap("columns", site, site.quote)


def _model_of(call: Call, trainer: Estimator) -> Estimator:
    given, earlier = call.get("module"), trainer.settings.get("model")
    is_reloaded = call.entry.role != "fit" and isinstance(given, Data)  # not known, as a checkpoint of its model is
    given = trainer.settings["model"] = (earlier if is_reloaded else None) or given or earlier or NONE
    model = given.model if isinstance(given, Instance) else given if isinstance(given, Estimator) else None
    model = model or duck(call.run, given, call.site)
    if isinstance(given, Instance):
        call.run.networks[model] = given
    model.role, model.traits = "model", model.traits | {"warm"}
    return model


def _train(call: Call, use: Use, trainer: Estimator, model: Estimator) -> Value:
    settings, data = trainer.settings, call.data()
    if data is None:
        data = as_data(call.run, settings.get("data"), call.site)
        if data and (at := trainer.sites.get("data")):
            data, use = data.with_state(data.state.through(at)), use._replace(data=at.quote)
    if data is None:
        call.run.gap("training", call.site, call.site.quote)
        return Unknown()
    if "watch_share" in settings:
        call.supplied["watch_share"] = settings["watch_share"]
    model.settings.update({name: settings[name] for name in ("options", "callbacks") if name in settings})
    watch = call.get("watch") or settings.get("watch")
    if isinstance(watch, Data):
        data, watch = as_two_sides(data, watch)
    return Unknown(fit_watched(call, use, model, data, data.labels, watch))


def _apply(call: Call, use: Use, trainer: Estimator, model: Estimator) -> Value:
    data = call.data() or as_data(call.run, trainer.settings.get("watch"), call.site)
    if data is None:
        return Unknown()
    output = fitting.predict_with(use, model, data)
    if call.entry.role == "predict" and call.kind != "scored":
        return output
    return output.with_table(Table.single(output.table.merged().tainted(record_score(call.run, [output], call.site))))
