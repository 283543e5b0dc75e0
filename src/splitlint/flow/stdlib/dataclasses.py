"""`dataclasses`. The interpreter gives any class without `__init__` its fields as arguments."""

from __future__ import annotations

from splitlint.domain.values import Entries, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.calls import call_method
from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.interpreter.machine import Interpreter


@emulates("dataclasses.field")
def field(it: Interpreter, arguments: Arguments) -> Value:
    if factory := arguments.kwargs.get("default_factory"):
        return it.run.machine.invoke(factory, [], arguments.site)
    return arguments.kwargs.get("default", Unknown())


@emulates("dataclasses.asdict")
def as_dict(it: Interpreter, arguments: Arguments) -> Value:
    return call_builtin(it, "vars", arguments)


@emulates("dataclasses.astuple")
def _as_tuple(it: Interpreter, arguments: Arguments) -> Value:
    fields = as_dict(it, arguments)
    return Items(fields.contents(), "tuple") if isinstance(fields, Entries) else fields


@emulates("dataclasses.replace")
def _replace(it: Interpreter, arguments: Arguments) -> Value:
    if not arguments.args:
        return Unknown()
    return call_method(it, arguments.args[0], "_replace", arguments.replaced([], arguments.kwargs), None)
