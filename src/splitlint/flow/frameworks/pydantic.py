"""pydantic's models and settings, which take their fields as a dataclass does."""

from __future__ import annotations

from splitlint.domain.values import Const, Entries, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.dataclasses import as_dict, field

_MODELS = "{pydantic.BaseModel, pydantic.BaseSettings, pydantic_settings.BaseSettings}"

emulates(f"{_MODELS}.{{model_dump, dict}}")(as_dict)


@emulates("pydantic.Field")
def _field(it: Interpreter, arguments: Arguments) -> Value:
    default = argument(arguments, 0) or field(it, arguments)
    return Unknown() if isinstance(default, Const) and default.value is ... else default


@emulates(f"{_MODELS}.{{model_validate, parse_obj}}")
def _validate(it: Interpreter, arguments: Arguments) -> Value:
    given = argument(arguments, 1, "obj") or Unknown()
    if not isinstance(given, Entries):
        return given
    fields = {str(key): value for key, value in given.entries.items()}
    return call_value(it, arguments.args[0], Arguments(arguments.site, [], fields), None)
