"""Modules, classes and functions that are found by a name in a string."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import External
from splitlint.domain.site import Site
from splitlint.domain.values import Const, Items, Unknown, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Class, Function, UserModule
from splitlint.flow.interpreter.extensions import argument, emulates, first_argument
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_attribute
from splitlint.flow.interpreter.names import lookup
from splitlint.flow.interpreter.variables import ScopeVariables, unknown_factory


def _module(it: Interpreter, dotted: str) -> Value:
    bare = dotted.lstrip(".")
    return it.modules.find(bare, len(dotted) - len(bare), it.document.path, bare) or External(bare)


def _is_dotted_name(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _attributes(it: Interpreter, value: Value, names: list[str], site: Site) -> Value:
    for name in names:
        value = get_attribute(it, value, name, site, site)
    return value


def locate(it: Interpreter, name: Value | None, site: Site) -> Value:
    """What a string such as `package.module.Class` or `package.module:function` names."""
    dotted = (text_of(name) or "").replace(":", ".")
    if not _is_dotted_name(dotted):
        return unknown_factory(it, site)
    parts = dotted.split(".")
    for count in range(len(parts), 0, -1):
        module = _module(it, ".".join(parts[:count]))
        if not isinstance(module, External):
            return _attributes(it, module, parts[count:], site)
    return External(dotted)


@emulates("pydoc.locate", "pkgutil.resolve_name")
def located(it: Interpreter, arguments: Arguments) -> Value:
    return locate(it, argument(arguments, 0, "path", "name"), arguments.site)


@emulates("importlib.import_module")
def _import_module(it: Interpreter, arguments: Arguments) -> Value:
    dotted, package = text_of(argument(arguments, 0, "name")), text_of(argument(arguments, 1, "package"))
    if not dotted:
        return unknown_factory(it, arguments.site)
    in_package = _module(it, package + dotted) if package and dotted[0] == "." and dotted[1:2] != "." else None
    return _module(it, dotted) if in_package is None or isinstance(in_package, External) else in_package


@emulates("builtins.__import__")
def _import(it: Interpreter, arguments: Arguments) -> Value:
    dotted = text_of(argument(arguments, 0, "name"))
    if not dotted:
        return unknown_factory(it, arguments.site)
    return _module(it, dotted if argument(arguments, 3, "fromlist") else dotted.partition(".")[0])


emulates("importlib.reload")(first_argument)


@emulates("inspect.getmembers")
def _members(it: Interpreter, arguments: Arguments) -> Value:
    """Of a module of the project: the classes and functions that it has."""
    module = argument(arguments, 0, "object")
    if not isinstance(module, UserModule):
        return Unknown()
    it.modules.start(module)
    members = {name: it.modules.member(module, str(name)) for name in list(module.scope.variables)}
    return Items(
        [
            Items([Const(name), value], "tuple")
            for name, value in members.items()
            if isinstance(value, (Class, Function))
        ]
    )


@emulates("builtins.eval")
def _eval(it: Interpreter, arguments: Arguments) -> Value:
    """Only a name is followed, as in `eval(cfg.model)` or `eval("models." + name)`. A line of data stays one."""
    if isinstance(line := argument(arguments, 0), Data) and line.state.granularity != "table" and not line.pattern:
        return line.copy()
    dotted = text_of(argument(arguments, 0)) or ""
    first, *rest = dotted.split(".")
    value = lookup(it, first) if _is_dotted_name(dotted) else None
    return unknown_factory(it, arguments.site) if value is None else _attributes(it, value, rest, arguments.site)


@emulates("builtins.globals")
def _globals(it: Interpreter, arguments: Arguments) -> Value:
    return ScopeVariables(it.scope.module.scope)


@emulates("builtins.locals")
def _locals(it: Interpreter, arguments: Arguments) -> Value:
    return ScopeVariables(it.scope)
