"""`configparser`. Its files are not read, but two scripts that use one key for a path use one file."""

from __future__ import annotations

from splitlint.domain.values import Const, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.settings import UnknownSetting


class ConfigParser(UnknownSetting):
    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        """`get(section, key)`, `getint` and the like are the same as `parser[section][key]`."""
        keys = tuple(key.value for key in arguments.args[:2] if isinstance(key, Const))
        return UnknownSetting(keys) if name.startswith("get") and len(keys) == 2 else Unknown()


@emulates("{configparser, ConfigParser}.{ConfigParser, RawConfigParser, SafeConfigParser}")
def _parser(it: Interpreter, arguments: Arguments) -> Value:
    return ConfigParser()
