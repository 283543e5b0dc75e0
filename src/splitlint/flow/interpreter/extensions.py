"""Where `flow.stdlib` and `flow.frameworks` plug in code for APIs that call the user's code or hold settings."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

from splitlint.domain.objects import External
from splitlint.domain.site import Site
from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.unknown import unknown_call
from splitlint.flow.interpreter.definitions import Builtin, Class, Member
from splitlint.library.entry import expand

if TYPE_CHECKING:
    from splitlint.flow.interpreter.machine import Interpreter

Emulation = Callable[["Interpreter", Arguments], Value]
Registered = TypeVar("Registered", bound=Emulation)
State = TypeVar("State")

EMULATIONS: dict[str, Emulation] = {}
"""By dotted name. A method gets its receiver as the first argument, and a built-in's name starts with `builtins`."""

CONSTANTS: dict[str, Callable[[Interpreter, Site], Value]] = {}
"""What reading an outside name such as `sys.argv` gives."""

DICT_METHODS: dict[str, Emulation] = {}
"""The methods that libraries add to dicts of settings, such as `merge_from_file`."""

FILE_METHODS: dict[str, Emulation] = {}
"""The methods that write to an open file or a path."""


def emulates(*names: str) -> Callable[[Registered], Registered]:
    """Register what a call does. Names take braces, as in the library data."""

    def register(function: Registered) -> Registered:
        EMULATIONS.update({name: function for pattern in names for name in expand(pattern)})
        return function

    return register


def emulation_of(callee: Value, suffix: str = "") -> Emulation | None:
    if isinstance(callee, External):
        return EMULATIONS.get(callee.name + suffix)
    return EMULATIONS.get(f"builtins.{callee.name}{suffix}") if isinstance(callee, Builtin) else None


def inherited_emulation(cls: Value | None, method: str) -> Emulation | None:
    """The emulation of a method that a user's class inherits from an outside class."""
    bases = (base for each in cls.mro for base in each.bases) if isinstance(cls, Class) else ()
    return next((found for base in bases if (found := emulation_of(base, f".{method}"))), None)


def state_of(it: Interpreter, kind: type[State]) -> State:
    """The one object of a kind in which a framework keeps what the script has declared."""
    if kind not in it.declared:
        it.declared[kind] = kind()
    return cast(State, it.declared[kind])


class Native(Value):
    """An object of an emulated library, such as an argument parser. It answers for its own attributes and calls."""

    __slots__ = ()

    def attribute(self, it: Interpreter, name: str, site: Site) -> Value:
        return Member(self, name)

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        return Unknown()

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        return unknown_call(it.run, "", arguments)

    def item(self, it: Interpreter, index: Value, site: Site) -> Value:
        return Unknown()

    def set_item(self, it: Interpreter, index: Value, value: Value) -> None:
        """`self[index] = value`."""

    def operate(self, it: Interpreter, op: str, left: Value, right: Value) -> Value | None:
        """A binary operator that has this object on one side, or `None` if it means nothing special."""
        return None


class Callback(Native):
    """A callable that an emulation returns, such as the decorator that `click.option(...)` makes."""

    __slots__ = ("function",)

    def __init__(self, function: Callable[[Arguments], Value]) -> None:
        self.function = function

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        return self.function(arguments)


def decorator(apply: Callable[[Value], Value]) -> Callback:
    return Callback(lambda arguments: apply(arguments.args[0]) if arguments.args else Unknown())


def first_argument(it: Interpreter, arguments: Arguments) -> Value:
    """The emulation of a call that gives back what it gets."""
    return argument(arguments, 0) or Unknown()


def argument(arguments: Arguments, position: int | None, *names: str) -> Value | None:
    """An argument by its position or by one of its keywords."""
    if position is not None and position < len(arguments.args):
        return arguments.args[position]
    return next((arguments.kwargs[name] for name in names if name in arguments.kwargs), None)
