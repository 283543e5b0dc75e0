"""PyCaret, where `setup` splits a table and the later calls work on that split."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.rows import Cut
from splitlint.domain.values import NONE, Unknown, Value
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.columns.picking import column_keys
from splitlint.flow.effects.learning import fitting
from splitlint.flow.effects.learning.objects import shared_model
from splitlint.flow.effects.learning.scoring import record_score
from splitlint.flow.effects.rows import cutting
from splitlint.flow.effects.rows.joining import stacked
from splitlint.flow.effects.rows.splitting import record_split


@effect("experiment")
def _experiment(call: Call) -> Value:
    """The latest experiment keeps its `target` and its sides, `train` and `test`, as settings."""
    experiment = shared_model(call.run, call.entry.library, call.site)
    if not call.kind:
        return _set_up(call, experiment)
    train, test = (experiment.settings.get(side) for side in ("train", "test"))
    if not isinstance(train, Data) or not isinstance(test, Data):
        return call.run.anything(call.site)
    if call.kind == "predict":
        return _predict(call, test)
    rows = train if call.kind == "train" else stacked(call.run, [train, test], call.site, "")
    return _trained(call, experiment, rows)


def _set_up(call: Call, experiment: Estimator) -> Value:
    run, site, data, test = call.run, call.site, call.data(), call.data("test")
    if data is None:
        return Unknown()
    if (ignored := call.get("ignored")) is not None:
        data = data.with_table(data.table.drop(column_keys(ignored)))
    train = data
    if test is None:
        cut = Cut("random" if call.flag("shuffle") else "position", site)
        record_split(run, cut, [data], site, call.quote())
        train, test = (cutting.on_sides(run, data, [(cut, side)]) for side in (0, 1))
    target = call.get("target") or Unknown()
    run.state.edit(experiment).settings = {"train": train, "test": test, "target": target}
    return experiment


def _trained(call: Call, experiment: Estimator, rows: Data) -> Estimator:
    model = Estimator(call.name, "model", call.site)
    model.traits, model.identity = frozenset(("omits_target",)), experiment  # its folds choose among the models
    model.settings = {"target": experiment.settings["target"]}
    use = fitting.Use(call.run, call.site, call.name.rpartition(".")[2], "the experiment's data")
    fitting.train(use, model, rows, None)
    return model


def _predict(call: Call, held_out: Data) -> Value:
    data = call.data()
    use = fitting.Use(call.run, call.site, call.quote("model"), call.quote() if data else "the hold-out set")
    output = fitting.predict(use, call.get("model") or NONE, data or held_out)
    return output if data else output.tainted(record_score(call.run, [output], call.site))
