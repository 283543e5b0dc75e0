"""Sacred, which fills the parameters of captured functions with the variables of its `config` functions."""

from __future__ import annotations

from splitlint.domain.values import Entries, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.definitions import Function, Scope
from splitlint.flow.interpreter.extensions import Callback, Native, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import as_default
from splitlint.syntax import nodes


class Experiment(Native):
    __slots__ = ("settings",)

    def __init__(self) -> None:
        self.settings = Entries({}, exact=False)

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        function = argument(arguments, 0)
        if not isinstance(function, Function):
            return Unknown()
        if name == "config":
            self._configure(it, function)
        if name not in ("capture", "command", "main", "automain"):
            return function
        captured = Callback(lambda given: self._call(it, function, given))
        if name in ("main", "automain"):
            it.defer(lambda: captured.call(it, Arguments(arguments.site, [])))
        return captured

    def _configure(self, it: Interpreter, function: Function) -> None:
        if isinstance(function.node, nodes.FunctionDef):
            function.calls += 1
            scope = Scope(function.scope.module, function.scope)
            it.run_statements(function.document, scope, function.node.body)
            self.settings.entries.update({name: as_default(value) for name, value in scope.variables.items()})

    def _call(self, it: Interpreter, function: Function, given: Arguments) -> Value:
        settings = {**self.settings.entries, "_config": self.settings}
        left_out = (param.name for param in function.node.params[len(given.args) :])
        filled = {name: settings[name] for name in left_out if name in settings}
        return call_value(it, function, given.replaced(given.args, filled | given.kwargs), None)


@emulates("sacred.{Experiment, Ingredient}")
def _experiment(it: Interpreter, arguments: Arguments) -> Value:
    return Experiment()
