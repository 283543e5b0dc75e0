"""The flags of Abseil and of TensorFlow 1, and the `app.run` that calls `main`."""

from __future__ import annotations

from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import CONSTANTS, Native, argument, emulates, state_of
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.names import lookup
from splitlint.flow.stdlib.commands import Option, values_of
from splitlint.flow.stdlib.settings import UnknownSetting
from splitlint.library.entry import expand

_TENSORFLOW = "tensorflow.app, tensorflow.compat.v1.app"
_FLAGS = f"{{absl, gflags, tensorflow, tensorflow.compat.v1, {_TENSORFLOW}}}.flags"


class Flags(Native):
    """`FLAGS`, which all the modules of a process share."""

    __slots__ = ("values",)

    def __init__(self) -> None:
        self.values: dict[str, Value] = {}

    def attribute(self, it: Interpreter, name: str, site: Site) -> Value:
        return self.values.get(name) or UnknownSetting((name,))


@emulates(f"{_FLAGS}.DEFINE_{{string, integer, float, list, enum}}")
def _define(it: Interpreter, arguments: Arguments) -> Value:
    name = text_of(argument(arguments, 0, "name", "flag_name")) or ""
    choices = known_items(argument(arguments, 2, "enum_values") or NONE) or ()
    option = Option(name, (f"--{name}",), argument(arguments, 1, "default", "default_value"), choices)
    state_of(it, Flags).values.update(values_of(it, [option], it.command, arguments.site))
    return Unknown()


@emulates(f"{{absl.app, {_TENSORFLOW}}}.run")
def _run(it: Interpreter, arguments: Arguments) -> Value:
    main = argument(arguments, 0, "main") or lookup(it, "main") or Unknown()
    return it.run.machine.evaluate(main, [Unknown()], arguments.site)


CONSTANTS.update(dict.fromkeys(expand(f"{_FLAGS}.FLAGS"), lambda it, site: state_of(it, Flags)))
