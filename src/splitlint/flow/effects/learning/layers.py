"""Models that another one stands for: the layers of a network, and the items of a list that a loop goes through."""

from __future__ import annotations

from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import Items, Value
from splitlint.flow.run import Run
from splitlint.guesses.steps import may_freeze_a_part, spares_its_parts


def note_layer(owner: Value, member: Value) -> None:
    """Code reads an attribute of an object, which may be a layer. To call it is to train or apply the network."""
    if (network := _network(owner)) and (layer := _network(member)) and layer is not network:
        layer.trained_as = standing_for(network)


def note_example(items: list[Value], picked: Value) -> None:
    """A loop's counter picks one item in each pass that is followed, which stands for those of the other passes."""
    if isinstance(picked, Estimator):
        for other in items:
            if isinstance(other, Estimator) and other is not picked and other.role == picked.role == "model":
                other.trained_as = picked


def standing_for(model: Estimator) -> Estimator:
    """The model whose trainings count. One that was trained itself is a model of its own."""
    return model if model.trainings else model.trained_as or model


def own_forward(run: Run, model: Estimator) -> Value | None:
    """The `forward` method of a network, if it is the user's."""
    network = run.networks.get(model)
    return network and run.machine.user_member(network, "forward")


def older_parts(run: Run, model: Estimator) -> list[Estimator]:
    """The networks within one that a loop builds, which were built before that loop and so keep what they learn."""
    owner = run.networks.get(model)
    given = [*owner.attributes.values(), *owner.made_with.values()] if isinstance(owner, Instance) else []
    given += [item for value in model.settings.values() if isinstance(value, Items) for item in value.items]
    parts = [part for part in map(_network, given) if part and part.serial < model.born[-1].serial]
    if not parts or "warm" not in model.traits:
        return []
    methods = [run.machine.user_member(owner, name) for name in ("__init__", "forward")] if owner else []
    own = [code for method in methods if method and (code := run.machine.code_of(method))]
    sites = (model.site, *(part.site for part in parts), *own)
    is_frozen = any(may_freeze_a_part(site.document.text) for site in sites)
    return [] if is_frozen or any(spares_its_parts(code.text) for code in own) else list(dict.fromkeys(parts))


def _network(value: Value) -> Estimator | None:
    model = value.model if isinstance(value, Instance) else value
    return model if isinstance(model, Estimator) and "warm" in model.traits and model.role == "model" else None
