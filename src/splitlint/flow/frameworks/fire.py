"""Python Fire, which makes commands of a function or of a dict of functions."""

from __future__ import annotations

from splitlint.domain.values import Entries, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Command, command_from_signature


@emulates("fire.Fire")
def _fire(it: Interpreter, arguments: Arguments) -> Value:
    component = argument(arguments, 0, "component")
    if isinstance(component, Function):
        return command_from_signature(component).call(it, arguments)
    if not isinstance(component, Entries):
        return Unknown()
    group = Command()
    for name, function in component.entries.items():
        command = command_from_signature(function)
        command.name = str(name)
        group.add(command)
    return group.call(it, arguments)
