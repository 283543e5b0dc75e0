"""PyYAML and ruamel.yaml."""

from __future__ import annotations

from splitlint.domain.objects import External
from splitlint.domain.values import Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.settings import YAML, load


@emulates("{yaml, ruamel.yaml, ruamel_yaml, oyaml}.{load, safe_load, full_load, unsafe_load}")
def _load(it: Interpreter, arguments: Arguments) -> Value:
    return load(it, argument(arguments, 0, "stream"), YAML, arguments.site)


@emulates("{ruamel.yaml, ruamel_yaml}.YAML")
def _parser(it: Interpreter, arguments: Arguments) -> Value:
    return External("yaml")
