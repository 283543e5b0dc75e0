"""Typer: apps whose commands take their options from their signatures."""

from __future__ import annotations

from splitlint.domain.values import Const, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import argument, decorator, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Command, command_from_signature


class App(Command):
    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        def declare(function: Value) -> Value:
            command = command_from_signature(function)
            if name == "callback":
                self.function, self.options = function, command.options
            else:
                command.name = text_of(argument(arguments, 0, "name")) or command.name
                self.add(command)
                command.start_later(it, arguments.site)
            return function

        if name == "add_typer" and isinstance(app := argument(arguments, 0), App):
            app.name = text_of(arguments.kwargs.get("name")) or app.name
            self.add(app)
        return decorator(declare) if name in ("command", "callback") else Unknown()


@emulates("typer.Typer")
def _app(it: Interpreter, arguments: Arguments) -> Value:
    return App()


@emulates("typer.run")
def _run(it: Interpreter, arguments: Arguments) -> Value:
    return command_from_signature(argument(arguments, 0, "function") or Unknown()).call(it, arguments)


@emulates("typer.{Option, Argument}")
def _default(it: Interpreter, arguments: Arguments) -> Value:
    default = argument(arguments, 0, "default")
    return Const(None) if default is None or (isinstance(default, Const) and default.value is ...) else default
