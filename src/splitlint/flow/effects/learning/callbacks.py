"""The user's own callbacks, whose hooks a fit calls after each epoch."""

from __future__ import annotations

from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import Items, Iteration, Unknown
from splitlint.flow.effects.call import Call

EPOCHS_FOLLOWED = 2  # the second shows what the first left behind


def run_callbacks(call: Call, model: Estimator) -> None:
    """Call the hooks that the library data lists under `calls` for the class that a callback inherits from."""
    run, given = call.run, call.get("callbacks")
    for callback in given.items if isinstance(given, Items) else ():
        base = callback.model if isinstance(callback, Instance) else None
        entry = run.library.lookup(base.name) if base else None
        if base is None or entry is None:
            continue
        run.state.edit(base).settings["model"] = model
        hooks = list(filter(None, (run.machine.user_member(callback, hook.name) for hook in entry.calls)))
        outer = run.iterations
        try:
            for number in range(EPOCHS_FOLLOWED):
                run.iterations = (*outer, Iteration(callback, number, symbolic=True, subject="epoch"))
                run.iterations[-1].depth, run.iterations[-1].arms = len(outer), len(run.branch)
                for hook in hooks:
                    run.machine.invoke(hook, [Unknown(), Unknown()], call.site)
        finally:
            run.iterations = outer
