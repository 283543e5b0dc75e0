"""hyperas, which searches by calling a model function with what a data function returns."""

from __future__ import annotations

from splitlint.domain.values import Entries, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.scoring import scores_in
from splitlint.flow.effects.learning.tuners import record_search
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("hyperas.optim.minimize")
def _minimize(it: Interpreter, arguments: Arguments) -> Value:
    """The search follows the `loss` of a trial, and gives the best settings with that trial's `model`."""
    run, site = it.run, arguments.site
    objective, load = argument(arguments, 0, "model"), argument(arguments, 1, "data")
    if objective is None or load is None:
        return Unknown()
    data = run.machine.invoke(load, [], site)
    trial = run.machine.invoke(objective, list(data.items) if isinstance(data, Items) else [data], site)
    results = trial.entries if isinstance(trial, Entries) else {"loss": trial}
    scores = scores_in(results.get("loss", trial).taints)
    record_search(run, scores, site, "hyperas.optim.minimize")
    return Items([Unknown(frozenset(scores)), results.get("model") or Unknown()], "tuple")
