"""Datasets, loaders and generators, and the trainers that take them."""

from __future__ import annotations

from splitlint.domain.columns import Table
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut
from splitlint.domain.values import NONE, Const, Unknown, Value, is_none, text_of
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.fitting import Use
from splitlint.flow.effects.learning.methods import fit_watched
from splitlint.flow.effects.learning.objects import duck
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.rows import cutting, masking
from splitlint.flow.effects.rows.collecting import as_data
from splitlint.flow.effects.rows.sampling import seed_of
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage.files import source_at


@effect("bundles")
def _bundles(call: Call) -> Value:
    """Inputs with their labels. `kind` is `loader` where a loop gets batches."""
    run, site = call.run, call.site
    data = call.data() or run.anything(site)
    result = data.copy()
    result.labels = call.data("labels") or data.labels
    if (sampler := call.data("sampler")) is not None and sampler.content == "positions":
        result = masking.at_positions(run, result, sampler, site)
    result.state = result.state._replace(batched=call.kind == "loader", library=call.entry.library, served_as="")
    return result


def subset_of(call: Call, data: Data, share: Value | None, shuffled: bool) -> Data:
    """The side that `subset=` names, of data that is split by `validation_split=`."""
    run, site, subset = call.run, call.site, text_of(call.get("subset"))
    if subset not in ("training", "validation") or is_none(share):
        return data
    cut = run.cut(
        (data.rows, "subset", seed_of(run, call.kwargs.get("seed") or Const(0)) if shuffled else None),
        lambda: Cut("random" if shuffled else "position", site),
    )
    if not cut.declared:
        record_split(run, cut, [data], site, call.quote())
    part = cutting.on_sides(run, data, [(cut, int(subset == "validation"))])
    for piece in part.rows:
        run.trace.roles.setdefault(piece, "train" if subset == "training" else "validation")
    return part


@effect("serve")
def _serve(call: Call) -> Value:
    """A generator's batches, from data or from a folder."""
    generator = call.args[0] if call.args else None
    data = call.data() or source_at(call, call.get("path") or NONE, "array")
    data = data.with_table(data.table.collapsed())
    own = isinstance(generator, Estimator)
    data = subset_of(
        call, data, generator.settings.get("share") if isinstance(generator, Estimator) else call.get("share"), not own
    )
    return data.with_state(data.state._replace(batched=True, served_as=""))


def drive(call: Call, trainer: Estimator) -> Value:
    """A trainer's `fit`, `predict` or `score`, with the model and data from the call or from the trainer."""
    run, site, settings = call.run, call.site, trainer.settings
    given = call.get("module") or settings.get("model") or NONE
    model = given.model if isinstance(given, Instance) else given if isinstance(given, Estimator) else None
    model = model or duck(run, given, site)
    model.role, model.traits = "model", model.traits | {"warm"}
    settings["model"] = given
    providers = [
        value for value in (*call.arguments.values(), settings.get("provider"), given) if isinstance(value, Instance)
    ]
    provider = next((value for value in providers if run.machine.user_member(value, "train_dataloader")), None)
    if provider is not None:
        settings["provider"] = provider
        _hook(call, provider, "prepare_data")
        _hook(call, provider, "setup", Const("fit" if call.entry.role == "fit" else "test"))
    data = call.data()
    use = Use(run, site, call.quote("module") if call.site_of("module") else call.receiver, call.quote())
    if call.entry.role == "fit":
        if data is None and isinstance(own := settings.get("data"), Data) and (at := trainer.sites.get("data")):
            data, use = own.with_state(own.state.through(at)), use._replace(data=at.quote)
        data = data or as_data(run, settings.get("data") or _hook(call, provider, "train_dataloader"), site)
        watch = call.get("watch") or settings.get("watch") or _hook(call, provider, "val_dataloader")
        model.settings.update({name: settings[name] for name in ("options", "callbacks") if name in settings})
        return Unknown(fit_watched(call, use, model, data, data.labels, watch)) if data else Unknown()
    data = data or as_data(
        run, _hook(call, provider, f"{call.kind or 'test'}_dataloader") or settings.get("watch"), site
    )
    if data is None:
        return Unknown()
    output = fitting.predict_with(use, model, data)
    if call.entry.role == "predict" and call.kind != "scored":
        return output
    return output.with_table(Table.single(output.table.merged().tainted(record_score(run, [output], site))))


def _hook(call: Call, provider: Instance | None, name: str, *args: Value) -> Value | None:
    method = provider and call.run.machine.user_member(provider, name)
    result = call.run.machine.invoke(method, list(args), call.site) if method else None
    if isinstance(result, Data):
        call.run.name(result, name)
    return result
