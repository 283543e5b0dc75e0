"""`collections`, and the user's own subclasses of `dict`."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from splitlint.domain.objects import External, Instance
from splitlint.domain.taints import Mark
from splitlint.domain.values import Const, Entries, Items, Unknown, Value, is_none, number_of, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.container_methods import dict_method
from splitlint.flow.interpreter.definitions import Class
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter

MAX_WINDOW = 1000  # a longer queue is a store of rows
_AS_METHOD = {"__init__": "update", "__getitem__": "get"} | {
    name: name for name in ("get", "pop", "setdefault", "update", "keys", "values", "items")
}


@emulates("collections.defaultdict")
def _defaultdict(it: Interpreter, arguments: Arguments) -> Value:
    entries = Entries({})
    entries.default = argument(arguments, 0)
    return entries


@emulates("collections.deque")
def _deque(it: Interpreter, arguments: Arguments) -> Value:
    """One with a `maxlen` holds the latest rows of a loop, which are a window."""
    given = argument(arguments, 0, "iterable")
    queue = call_builtin(it, "list", Arguments(arguments.site, [given] if given else []))
    width = argument(arguments, 1, "maxlen")
    if isinstance(queue, Items) and not is_none(width) and (number_of(width) or 0) < MAX_WINDOW:
        queue.exact, queue.mark = False, Mark("window", arguments.site, "", it.run.calls, sure=False)
    return queue


@emulates("collections.namedtuple")
def _namedtuple(it: Interpreter, arguments: Arguments) -> Value:
    fields = argument(arguments, 1, "field_names")
    if fields is None:
        return Unknown()
    words = known_items(fields) or [Const(word) for word in (text_of(fields) or "").replace(",", " ").split()]
    return _tuple_class([text_of(word) or "" for word in words])


@emulates("collections.namedtuple._asdict", "typing.NamedTuple._asdict")
def _as_dict(it: Interpreter, arguments: Arguments) -> Value:
    return call_builtin(it, "vars", arguments)


def _tuple_class(fields: list[str]) -> Class:
    cls = Class("", "", [External("collections.namedtuple")], {})
    cls.fields = fields
    return cls


def named_tuple(values: dict[Hashable, Value]) -> Instance:
    return Instance(_tuple_class([str(name) for name in values]), values)


def dict_like(classes: str) -> None:
    """Take these outside classes for `dict`. The items of a user's subclass are its attributes too."""
    emulates(classes)(lambda it, arguments: call_builtin(it, "dict", arguments))
    _inheritable(classes)


def _inheritable(classes: str) -> None:
    for name, method in _AS_METHOD.items():
        emulates(f"{classes}.{name}")(partial(_method_of_subclass, method))


def _method_of_subclass(method: str, it: Interpreter, arguments: Arguments) -> Value:
    instance = argument(arguments, 0)
    if not isinstance(instance, Instance):
        return Unknown()
    rest = Arguments(arguments.site, arguments.args[1:], arguments.kwargs)
    return dict_method(it, Entries(instance.attributes, exact=False), method, rest)


dict_like("collections.{OrderedDict, UserDict}")
_inheritable("builtins.dict")
