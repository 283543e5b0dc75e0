"""`functools`, and the decorators of the language that bind a method."""

from __future__ import annotations

from functools import partial, reduce

from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.extensions import decorator, emulates
from splitlint.flow.interpreter.iteration import examples, known_items
from splitlint.flow.interpreter.machine import Interpreter

_BINDINGS = {
    "builtins.staticmethod": "static",
    "builtins.classmethod": "class",
    "{builtins.property, abc.abstractproperty}": "property",
    "{functools, cached_property}.cached_property": "cached",
}


def _bind(binding: str, it: Interpreter, arguments: Arguments) -> Value:
    function = arguments.args[0] if arguments.args else Unknown()
    if isinstance(function, Function):
        function.binding = binding
    return function


for _name, _binding in _BINDINGS.items():
    emulates(_name)(partial(_bind, _binding))


@emulates("functools.reduce")
def _reduce(it: Interpreter, arguments: Arguments) -> Value:
    if len(arguments.args) < 2:
        return Unknown()
    function, items, *initial = arguments.args
    values = [*initial, *(known_items(items) or examples(it.run, items, arguments.site))]
    return reduce(lambda a, b: it.run.machine.invoke(function, [a, b], arguments.site), values)


@emulates("functools.{cache, lru_cache}")
def cache(it: Interpreter, arguments: Arguments) -> Value:
    """A decorator, with or without options, after which equal arguments give the very same result."""
    if arguments.args and isinstance(arguments.args[0], Function):
        return cached(arguments.args[0])
    return decorator(cached)


def cached(function: Value) -> Value:
    if isinstance(function, Function):
        function.results = {}
    return function
