"""Records and partial functions."""

from __future__ import annotations

from splitlint.domain.objects import Instance, Partial
from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Call, effect


@effect("record")
def _record(call: Call) -> Value:
    return Instance(None, dict(call.kwargs.items()))


@effect("partial")
def _partial(call: Call) -> Value:
    return Partial(call.args[0], call.args[1:], call.kwargs, call.site) if call.args else Unknown()
