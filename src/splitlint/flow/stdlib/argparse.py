"""`argparse`, with its choices, switches and subcommands."""

from __future__ import annotations

from collections.abc import Sequence

from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import FALSE, NONE, TRUE, Const, Items, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.interpreter.definitions import Function, Method
from splitlint.flow.interpreter.extensions import Callback, Native, argument
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Option, as_default, name_of_flag, values_of
from splitlint.guesses import settings as guess

_SWITCHES = {"store_true": TRUE, "store_false": FALSE}


class Parser(Native):
    """A parser. It stands for its argument groups and its set of subparsers too."""

    __slots__ = ("command_name", "defaults", "options", "subparsers")

    def __init__(self, parents: Value | None = None) -> None:
        inherited = [each for each in known_items(parents or NONE) or () if isinstance(each, Parser)]
        self.options: list[Option] = [option for parent in inherited for option in parent.options]
        self.defaults: dict[str, Value] = {}
        self.subparsers: dict[str, Parser] = {}
        self.command_name: str | None = None  # the attribute that holds the name of the subcommand

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name in ("add_argument", "add_option", "add"):
            self.options += _declared(arguments)
        elif name == "set_defaults":
            self.defaults.update(arguments.kwargs)
        elif name == "add_subparsers":
            self.command_name = text_of(arguments.kwargs.get("dest"))
        elif name == "add_parser":
            subparser = Parser(arguments.kwargs.get("parents"))
            self.subparsers[text_of(argument(arguments, 0, "name")) or f"#{len(self.subparsers)}"] = subparser
            return subparser
        elif name.startswith("parse"):
            namespace = self._parse(it, it.run.command, arguments.site)
            return Items([namespace, Unknown()], "tuple") if "known" in name else namespace
        return self if name.startswith("add_") else Unknown()

    def _values(self, it: Interpreter, words: Sequence[str], site: Site) -> dict[str, Value]:
        options = [option._replace(default=self.defaults.get(option.name, option.default)) for option in self.options]
        return {name: as_default(value) for name, value in self.defaults.items()} | values_of(it, options, words, site)

    def _parse(self, it: Interpreter, words: Sequence[str], site: Site) -> Instance:
        at = next((at for at, word in enumerate(words) if word in self.subparsers), len(words))
        shared = self._values(it, words[:at], site)
        names = words[at : at + 1] or sorted(self.subparsers, key=guess.stage_order)
        own = {name: shared | self.subparsers[name]._values(it, words[at + 1 :], site) for name in names}
        values = {key: value for each in (shared, *reversed(own.values())) for key, value in each.items()}
        if len(own) == 1 and self.command_name:
            values[self.command_name] = Const(names[0])
        elif len(own) > 1:
            handlers = [key for key, value in values.items() if isinstance(value, (Function, Method))]
            values.update({key: _each_subcommand(it, key, list(own.values())) for key in handlers})
        return Instance(None, dict(values.items()))


def _each_subcommand(it: Interpreter, key: str, subcommands: list[dict[str, Value]]) -> Callback:
    """`args.func(args)` runs the handler of each subcommand in turn, with that subcommand's own defaults."""

    def run(arguments: Arguments) -> Value:
        for values in subcommands:
            if key in values:
                args = [_with_values(arg, values) for arg in arguments.args]
                with it.run.process():
                    it.run.machine.invoke(values[key], args, arguments.site, arguments.kwargs)
        return Unknown()

    return Callback(run)


def _with_values(namespace: Value, values: dict[str, Value]) -> Value:
    if isinstance(namespace, Instance) and namespace.cls is None:
        return Instance(None, namespace.attributes | dict(values.items()))
    return namespace


def _declared(arguments: Arguments) -> list[Option]:
    words, given = [text for text in map(text_of, arguments.args) if text], arguments.kwargs
    if not words:
        return []
    flags = tuple(word for word in words if word.startswith("-"))
    name = text_of(given.get("dest")) or name_of_flag(next((word for word in words if word[:2] == "--"), words[0]))
    switch = _SWITCHES.get(text_of(given.get("action")) or "")
    choices = () if "nargs" in given else known_items(given.get("choices", NONE)) or ()
    return [Option(name, flags, given.get("default"), choices, switch)]


@effect("parser")
def _parser(call: Call) -> Value:
    return Parser(call.kwargs.get("parents"))
