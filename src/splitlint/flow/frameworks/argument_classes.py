"""Command lines whose options are the fields of dataclasses: Hugging Face's `HfArgumentParser`, and tyro."""

from __future__ import annotations

from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Class, Function
from splitlint.flow.interpreter.extensions import Native, argument, emulates
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import user_member
from splitlint.flow.stdlib.commands import Option, call_openly, command_from_signature, values_of
from splitlint.flow.stdlib.settings import UnknownSetting


def _parsed(it: Interpreter, cls: Value, site: Site) -> Value:
    """An object of the class, whose defaults decide no branch."""
    if not isinstance(cls, Class):
        return call_openly(it, cls, [], {}, site)
    names = [name for each in reversed(cls.mro) for name in each.fields]
    options = [Option(name, (f"--{name}",), _default(user_member(cls, name))) for name in names]
    unknown: dict[str, Value] = {name: UnknownSetting((name,)) for name in names}
    groups = {name: value for name in names if isinstance(value := user_member(cls, name), Instance)}
    return call_openly(it, cls, [], {**unknown, **groups, **values_of(it, options, it.command, site)}, site)


def _default(value: Value | None) -> Value | None:
    """A switch may be either way."""
    return None if isinstance(value, Const) and isinstance(value.value, bool) else value


class ClassParser(Native):
    __slots__ = ("classes",)

    def __init__(self, classes: list[Value]) -> None:
        self.classes = classes

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name not in ("parse_args_into_dataclasses", "parse_json_file", "parse_yaml_file", "parse_dict"):
            return UnknownSetting() if name == "parse_args" else Unknown()
        return Items([_parsed(it, cls, arguments.site) for cls in self.classes], "tuple", exact=False)


@emulates("transformers.HfArgumentParser", "trl.TrlParser")
def _parser(it: Interpreter, arguments: Arguments) -> Value:
    classes = argument(arguments, 0, "dataclass_types") or NONE
    return ClassParser(known_items(classes) or [classes])


@emulates("tyro.cli", "simple_parsing.parse")
def _cli(it: Interpreter, arguments: Arguments) -> Value:
    target = argument(arguments, 0) or NONE
    if isinstance(target, Function):
        return command_from_signature(target).call(it, arguments)
    return _parsed(it, target, arguments.site)
