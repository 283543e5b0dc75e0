"""`argparse`, with its choices, switches and subcommands."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from splitlint.domain.objects import External, Instance
from splitlint.domain.site import Site
from splitlint.domain.values import FALSE, NONE, TRUE, Const, Items, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.interpreter.extensions import Native, argument, emulates, state_of
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import Option, as_default, name_of_flag, values_of
from splitlint.guesses import settings as guess

MAX_STAGES = 12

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
            namespace = self._namespace(it, arguments.site)
            return Items([namespace, Unknown()], "tuple") if "known" in name else namespace
        return self if name.startswith("add_") else Unknown()

    def _values(self, it: Interpreter, words: Sequence[str], site: Site) -> dict[str, Value]:
        options = [option._replace(default=self.defaults.get(option.name, option.default)) for option in self.options]
        return {name: as_default(value) for name, value in self.defaults.items()} | values_of(it, options, words, site)

    def _parse(self, it: Interpreter, words: Sequence[str], site: Site) -> dict[str, Value]:
        at = next((at for at, word in enumerate(words) if word in self.subparsers), len(words))
        values = self._values(it, words[:at], site)
        if at < len(words):
            values |= self.subparsers[words[at]]._parse(it, words[at + 1 :], site)
            values |= {self.command_name: Const(words[at])} if self.command_name else {}
        return values

    def _stages(self) -> list[tuple[str, ...]]:
        """A command line for each subcommand, or for each choice of an option such as `--mode {train,test}`."""
        stages: dict[str, tuple[str, ...]] = {name: (name,) for name in self.subparsers}
        for option in self.options:
            names = [name for name in map(text_of, option.choices) if name]
            if not stages and guess.picks_a_stage([option.name]) and guess.are_stages(names):
                stages = {name: (*option.flags[:1], name) for name in names}
        return [stages[name] for name in sorted(stages, key=guess.stage_order)]

    def _namespace(self, it: Interpreter, site: Site) -> Instance:
        """Where nothing names a stage, this run is the first, and the script starts again for each other one."""
        if not it.command and (stages := self._stages()):
            if len(stages) > MAX_STAGES:
                it.run.gap("limit", site, f"more than {MAX_STAGES} subcommands")
            it.command, it.later_commands = stages[0], stages[1:MAX_STAGES]
        unknown = {option.name: it.run.fresh(option.name, "unknown", site) for option in self.options}
        return Instance(None, dict((unknown | self._parse(it, it.command, site)).items()))


def _declared(arguments: Arguments) -> list[Option]:
    words, given = [text for text in map(text_of, arguments.args) if text], arguments.kwargs
    if not words:
        return []
    flags = tuple(word for word in words if word.startswith("-"))
    name = text_of(given.get("dest")) or name_of_flag(next((word for word in words if word[:2] == "--"), words[0]))
    switch = _SWITCHES.get(text_of(given.get("action")) or "")
    choices = () if "nargs" in given else known_items(given.get("choices", NONE)) or ()
    count = given.get("nargs")
    is_rest = isinstance(count, External) and count.name.endswith("REMAINDER")  # overrides, of which there are none
    return [Option(name, flags, Items([]) if is_rest else given.get("default"), choices, switch)]


@effect("parser")
def _parser(call: Call) -> Value:
    return Parser(call.kwargs.get("parents"))


@emulates("configargparse.{ArgumentParser, ArgParser, get_argument_parser}")
def _similar_parser(it: Interpreter, arguments: Arguments) -> Value:
    return Parser(arguments.kwargs.get("parents"))


class SubclassParsers(dict[Value, Parser]):
    """The parser that each object of a user's subclass of `ArgumentParser` is."""


def _inherited(name: str, it: Interpreter, arguments: Arguments) -> Value:
    parser = state_of(it, SubclassParsers).setdefault(arguments.args[0], Parser())
    return parser.method(it, name, Arguments(arguments.site, arguments.args[1:], arguments.kwargs))


for _name in ("add_argument", "add_argument_group", "add_subparsers", "set_defaults", "parse_args", "parse_known_args"):
    emulates(f"{{argparse, configargparse}}.ArgumentParser.{_name}")(partial(_inherited, _name))
