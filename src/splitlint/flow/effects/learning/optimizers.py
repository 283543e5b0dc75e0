"""Which networks the step of an optimizer changes."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.events import Update
from splitlint.domain.models import Estimator
from splitlint.domain.site import Site
from splitlint.domain.taints import Weights, pick
from splitlint.domain.values import Container, Items, Value
from splitlint.flow.run import Run


def record_update(run: Run, receiver: Estimator, given: Value | None, site: Site) -> None:
    """A gradient scaler steps the optimizer that it is given, and a schedule belongs to the one that it wraps."""
    wrapped = (given, receiver.settings.get("0"), receiver.settings.get("optimizer"))
    optimizer = next((each for each in wrapped if isinstance(each, Estimator)), receiver)
    parameters = optimizer.settings.get("0") or optimizer.settings.get("params")
    run.trace.updates.append(Update(run.moment(site), optimizer, _networks_of(parameters) if parameters else None))


def _networks_of(parameters: Value) -> frozenset[Hashable] | None:
    """A list that is written out, such as `[delta]`, holds single tensors and no network."""
    if networks := frozenset(each.network for each in pick(parameters.taints, Weights)):
        return networks
    tensors = parameters.items if isinstance(parameters, Items) and parameters.exact else []
    return frozenset() if tensors and not any(isinstance(each, Container) for each in tensors) else None
