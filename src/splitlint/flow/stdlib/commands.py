"""Command lines: options with their values, and subcommands. Every library that parses one builds on these."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple, TypeVar

from splitlint.domain.site import Site
from splitlint.domain.values import Const, Items, Unknown, Value, is_none
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.extensions import CONSTANTS, Native
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.join import one_of
from splitlint.guesses import settings as guess

MAX_CHOICES = 6

Stage = TypeVar("Stage")


class Option(NamedTuple):
    """One without `flags` is positional. A `switch` takes no value, and gives this one when it is there."""

    name: str
    flags: tuple[str, ...] = ()
    default: Value | None = None
    choices: Sequence[Value] = ()
    switch: Const | None = None


def name_of_flag(flag: str) -> str:
    return flag.lstrip("-").replace("-", "_")


def as_default(value: Value) -> Value:
    return Const(value.value, soft=True, path=value.path) if isinstance(value, Const) else value


def values_of(it: Interpreter, options: Sequence[Option], words: Sequence[str], site: Site) -> dict[str, Value]:
    """The value of each option about which something is known, given the words of a command line."""
    found = {option.name: value for option in options if (value := _left_open(it, option, site))}
    return found | dict(_given(options, words))


def _left_open(it: Interpreter, option: Option, site: Site) -> Value | None:
    default = None if is_none(option.default) or option.switch else option.default
    constants = [each for each in (default, *option.choices) if isinstance(each, Const)]
    choices = {each.value: each for each in constants}
    if (
        option.choices
        and 0 < len(choices) <= MAX_CHOICES
        and not (isinstance(default, Items) or (default and guess.names_data(option.name)))
    ):
        return one_of(it.run, choices.items(), site)
    if default is None and choices:  # too many to try, so the first stands for them
        it.run.gap("limit", site, f"more than {MAX_CHOICES} choices of `{option.name}`")
        default = constants[0]
    if isinstance(default, Const) and option.choices and all(isinstance(each, Const) for each in option.choices):
        soft = Const(default.value, soft=True, path=default.path)
        soft.choices = frozenset(choices)
        return soft
    is_text = isinstance(default, Unknown) and default.pattern is not None
    return as_default(default) if default and (is_text or isinstance(default, (Const, Items))) else None


def _given(options: Sequence[Option], words: Sequence[str]) -> Iterator[tuple[str, Value]]:
    by_flag = {flag: option for option in options for flag in option.flags}
    positional = (option for option in options if not option.flags)
    rest = iter(words)
    for word in rest:
        flag, equals, text = word.partition("=")
        if not word.startswith("-"):
            if option := next(positional, None):
                yield option.name, word_value(word)
        elif option := by_flag.get(flag):
            yield option.name, option.switch or word_value(text if equals else next(rest, "*"))


def word_value(text: str) -> Value:
    if "*" not in text:
        for kind in (int, float):
            with suppress(ValueError):
                return Const(kind(text))
        return Const(text)
    partly = Unknown()
    partly.pattern = text if text != "*" else None
    return partly


def _argv(it: Interpreter, site: Site) -> Value:
    words, script = it.command, it.document.path
    return Items([Const(script), *map(word_value, words)]) if words else Unknown(key=(_argv, script))


CONSTANTS["sys.argv"] = _argv


def in_order(needs: Mapping[Stage, Iterable[Stage]]) -> list[Stage]:
    """Each stage after those that it needs. Stages that need each other stay as they were declared."""
    try:
        return list(TopologicalSorter(needs).static_order())
    except CycleError:
        return list(needs)


class Command(Native):
    """A function that a command line calls, with its options, or a group of such commands."""

    __slots__ = ("commands", "finisher", "function", "has_run", "name", "options", "parent")

    def __init__(self, function: Value | None = None) -> None:
        self.function = function
        self.name = function.name.replace("_", "-") if isinstance(function, Function) else ""
        self.options: list[Option] = []
        self.commands: list[Command] = []
        self.parent: Command | None = None
        self.finisher: Value | None = None  # gets what the commands of a chain return
        self.has_run = False

    def add(self, command: Command) -> None:
        if command.parent is None and command is not self.root:
            command.parent = self
            self.commands.append(command)

    @property
    def root(self) -> Command:
        return self.parent.root if self.parent else self

    def start_later(self, it: Interpreter, site: Site) -> None:
        """A command that the script never calls is started from outside, as a console script is."""
        it.defer(lambda: self.root.start(it, it.command, site))

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        self.start(it, it.command, arguments.site)
        return Unknown()

    def start(self, it: Interpreter, words: Sequence[str], site: Site) -> Value:
        """Run the subcommand that the words name, or else each one, as the stages of one pipeline."""
        if self.has_run:
            return Unknown()
        self.has_run = True
        named = [command for command in self.commands if command.name in words]
        at = words.index(named[0].name) if named else len(words) if len(self.commands) != 1 else 0
        values = values_of(it, self.options, words[:at], site)
        result = self.invoke(it, values, site) if self.function else Unknown()
        results = []
        for command in named[:1] or sorted(self.commands, key=lambda command: guess.stage_order(command.name)):
            with it.run.process():
                results.append(command.start(it, words[at + bool(named) :], site))
        if self.finisher is not None:
            call_openly(it, self.finisher, [Items(results)], values, site)
        return result

    def invoke(self, it: Interpreter, values: dict[str, Value], site: Site) -> Value:
        return call_openly(it, self.function or Unknown(), [], values, site)


def call_openly(it: Interpreter, function: Value, args: list[Value], values: dict[str, Value], site: Site) -> Value:
    """Call a function whose other parameters the command line may set."""
    arguments = Arguments(site, args, values)
    arguments.open = True
    return call_value(it, function, arguments, None)


def command_from_signature(function: Value) -> Command:
    """A command whose options are the parameters of its function. Those with no default go by position."""
    command = Command(function)
    for param in function.node.params if isinstance(function, Function) else ():
        flags = (f"--{param.name}", f"--{param.name.replace('_', '-')}")
        command.options.append(Option(param.name, flags if param.default else ()))
    return command
