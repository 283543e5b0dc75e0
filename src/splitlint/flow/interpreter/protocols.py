"""Methods of Python's own protocols, of files and of lists that are followed as data."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.objects import Instance
from splitlint.domain.values import NONE, Counting, Entries, Items, Names, Value, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.ranges import positions
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.container_methods import data_list_method, file_method
from splitlint.flow.interpreter.definitions import Builtin, Super
from splitlint.flow.interpreter.iteration import is_file
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import get_item, user_member

_BUILTINS = {"__iter__": "iter", "__next__": "next", "next": "next", "__len__": "len"}


def protocol_method(it: Interpreter, receiver: Value, name: str, arguments: Arguments) -> Value | None:
    """`loader.__iter__()`, `batches.next()`, `file.readlines()` or `paths.extend(more)`, and `None` for any other."""
    if isinstance(receiver, Super) and name.startswith("__") and user_member(receiver, name) is None:
        receiver = _inherited_rows(receiver) or receiver
    if isinstance(receiver, (Data, Items, Instance)) and user_member(receiver, name) is None:
        if name in _BUILTINS and not arguments.args:
            return call_builtin(it, _BUILTINS[name], arguments.after(receiver, None))
        if name == "__getitem__" and len(arguments.args) == 1:
            return get_item(it, receiver, arguments.args[0], arguments.sites.get(0, arguments.site), arguments.site)
    if isinstance(receiver, Builtin) and name == "fromkeys" and len(arguments.args) == 1:
        return _distinct_names(arguments.args[0])
    if isinstance(receiver, Counting):
        return data_list_method(it, positions(it.run, receiver, arguments.site), name, arguments)
    if isinstance(receiver, Data) and _is_used_as_a_list(receiver, name, arguments):
        return data_list_method(it, receiver, name, arguments)
    if is_file(receiver) or (isinstance(receiver, Data) and receiver.tentative and name == "readlines"):
        return file_method(it, receiver, name, arguments)
    return None


def _is_used_as_a_list(data: Data, method: str, arguments: Arguments) -> bool:
    """A loaded value of no known type is a list too, once an item is removed from it."""
    loses_an_item = data.tentative and method == "remove" and len(arguments.args) == 1
    return (data.is_list or loses_an_item) and data.state.granularity == "table"


def _inherited_rows(parent: Super) -> Data | None:
    """The rows that `super().__getitem__(i)` or `super().__iter__()` serves in a subclass of a library's dataset."""
    base = parent.receiver.base if isinstance(parent.receiver, Instance) else None
    return base if isinstance(base, Data) else None


def _distinct_names(names: Value) -> Value | None:
    """`dict.fromkeys(names)` is how a list of names loses its repeats and keeps its order."""
    if isinstance(names, Items) and names.exact and all(map(text_of, names.items)):
        return Entries({text_of(name): NONE for name in names.items}).tainted(names.taints)
    return names if isinstance(names, Names) else None
