"""Models that another one stands for: the layers of a network, and the items of a list that a loop goes through."""

from __future__ import annotations

from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import Value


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


def _network(value: Value) -> Estimator | None:
    model = value.model if isinstance(value, Instance) else value
    return model if isinstance(model, Estimator) and "warm" in model.traits and model.role == "model" else None
