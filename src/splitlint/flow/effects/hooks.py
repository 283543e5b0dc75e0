"""The methods of a user's objects that a framework calls, as an entry's `calls` and `from_hooks` describe them."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.values import Const, Value, is_none
from splitlint.flow.effects.call import Call
from splitlint.library.entry import Hook


def run_hooks(call: Call) -> None:
    """Call the hooks, and fill the slots that the call leaves out with what they return."""
    providers = _providers(call)
    _note_own_step(call, providers)
    for hook in call.entry.calls:
        for provider in providers:
            _invoke(call, provider, hook)
    for slot, hook in call.entry.from_hooks:
        given = call.get(slot)
        definers = [provider for provider in providers if call.run.machine.user_member(provider, hook.name)]
        if definers and (is_none(given) or given in definers) and (result := _invoke(call, definers[-1], hook)):
            call.supplied[slot] = result


def _providers(call: Call) -> list[Instance]:
    """The user's objects that may have hooks, the most direct last.

    They are the arguments of this call, and those that the receiver was given before.
    """
    receiver = call.args[0] if call.args else None
    earlier = [*receiver.settings.values(), *receiver.providers] if isinstance(receiver, Estimator) else []
    latest_first = dict.fromkeys(reversed([*earlier, *call.arguments.values()]))
    providers = [value for value in reversed(latest_first) if isinstance(value, Instance)]
    if isinstance(receiver, Estimator):
        call.run.state.edit(receiver).providers = tuple(providers)
    return providers


def _note_own_step(call: Call, providers: list[Instance]) -> None:
    """A module's own training step is not followed, but its code may show which rows its loss takes."""
    machine = call.run.machine
    for provider in providers:
        if (step := machine.user_member(provider, "training_step")) and (code := machine.code_of(step)):
            call.run.trace.sides.own_steps[call.site] = code


def _invoke(call: Call, provider: Instance, hook: Hook) -> Value | None:
    machine = call.run.machine
    method = machine.user_member(provider, hook.name)
    result = machine.invoke(method, [Const(text) for text in hook.args], call.site) if method else None
    if isinstance(result, Data):
        call.run.name(result, hook.name)
    return result
