"""click: options, commands and groups."""

from __future__ import annotations

from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, TRUE, Entries, Unknown, Value, flag_of, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.extensions import Callback, argument, decorator, emulates
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Command, Option, call_openly, name_of_flag, values_of


class ClickCommand(Command):
    """A decorated function. `takes` is `context` or `obj` where it gets that as its first argument."""

    __slots__ = ("context", "takes")

    def __init__(self, function: Value | None) -> None:
        super().__init__(function)
        self.takes = ""
        self.context = Instance(None, {"obj": Entries({}, exact=False)})

    def attribute(self, it: Interpreter, name: str, site: Site) -> Value:
        return self.function if name == "callback" and self.function else super().attribute(it, name, site)

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name in ("command", "group"):
            return _command(it, arguments, self)
        if name in ("result_callback", "resultcallback"):
            return decorator(self._finish_with)
        if name == "add_command" and isinstance(command := argument(arguments, 0, "cmd"), Command):
            command.name = text_of(argument(arguments, 1, "name")) or command.name
            self.add(command)
        elif name == "callback":
            return call_value(it, self.function or Unknown(), arguments, None)
        elif name == "main":
            return self.call(it, arguments)
        return Unknown()

    def _finish_with(self, function: Value) -> Value:
        self.finisher = function
        return function

    def invoke(self, it: Interpreter, values: dict[str, Value], site: Site) -> Value:
        root = self.root
        context = root.context if isinstance(root, ClickCommand) else self.context
        context.attributes["invoke"] = Callback(lambda arguments: _invoke(it, arguments))
        first = context.attributes["obj"] if self.takes == "obj" else context
        return call_openly(it, self.function or Unknown(), [first] if self.takes else [], values, site)


def _invoke(it: Interpreter, arguments: Arguments) -> Value:
    """`ctx.invoke(other, epochs=3)`."""
    command = argument(arguments, 0)
    if not isinstance(command, Command):
        return Unknown()
    command.has_run = True
    return command.invoke(it, values_of(it, command.options, (), arguments.site) | arguments.kwargs, arguments.site)


def _wrapped(function: Value) -> ClickCommand:
    return function if isinstance(function, ClickCommand) else ClickCommand(function)


@emulates("{click, rich_click}.{command, group}")
def _command(it: Interpreter, arguments: Arguments, group: Command | None = None) -> Value:
    first = argument(arguments, 0, "name")

    def declare(function: Value) -> Value:
        command = _wrapped(function)
        command.name = text_of(first) or command.name
        if group is not None:
            group.add(command)
        command.start_later(it, arguments.site)
        return command

    return declare(first) if isinstance(first, (Function, Command)) else decorator(declare)


@emulates("{click, rich_click}.{option, argument}")
def _option(it: Interpreter, arguments: Arguments) -> Value:
    words = [word for arg in arguments.args for word in (text_of(arg) or "").split("/") if word]
    flags, given = tuple(word for word in words if word.startswith("-")), arguments.kwargs
    named = [word for word in words if word not in flags] or [flag for flag in flags if flag[:2] == "--"] or words
    is_switch = flag_of(given.get("is_flag")) or len(words) > len(arguments.args)
    choices = () if flag_of(given.get("multiple")) else known_items(given.get("type", NONE)) or ()

    def declare(function: Value) -> Value:
        command = _wrapped(function)
        for name in named[:1]:
            option = Option(
                name_of_flag(name).lower(), flags, given.get("default"), choices, TRUE if is_switch else None
            )
            command.options.insert(0, option)
        return command

    return decorator(declare)


@emulates("{click, rich_click}.Choice")
def _choice(it: Interpreter, arguments: Arguments) -> Value:
    return argument(arguments, 0, "choices") or Unknown()


def _passing(takes: str, arguments: Arguments) -> Value:
    command = _wrapped(argument(arguments, 0) or NONE)
    command.takes = takes
    return command


emulates("{click, rich_click}.pass_context")(lambda it, arguments: _passing("context", arguments))
emulates("{click, rich_click}.pass_obj")(lambda it, arguments: _passing("obj", arguments))
