"""HDF5 files that the project writes. One that is read back holds its datasets by name."""

from __future__ import annotations

from splitlint.domain.objects import Instance
from splitlint.domain.values import NONE, Entries, Unknown, Value, text_of
from splitlint.flow.effects import dispatch
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.effects.storage import locations
from splitlint.flow.effects.storage.locations import Location
from splitlint.flow.interpreter.assignment import set_entry
from splitlint.flow.interpreter.definitions import Class
from splitlint.flow.interpreter.extensions import Callback, argument, emulates
from splitlint.flow.interpreter.machine import Interpreter

_WRITING = ("w", "w-", "x")


@emulates("h5py.File")
def _file(it: Interpreter, arguments: Arguments) -> Value:
    location, site = Location.of(argument(arguments, 0, "name")), arguments.site
    if location is None or text_of(argument(arguments, 1, "mode")) not in _WRITING:
        return dispatch.call_external(it.run, "h5py.File", arguments)
    datasets = Entries({}, exact=False)
    datasets.default = Callback(lambda given: it.run.anything(given.site))  # one whose writing was not followed
    locations.save(it.run, location, datasets, site)
    return _group(it, datasets)


def _group(it: Interpreter, datasets: Entries) -> Instance:
    """A file or a group that is open for writing. Its items are those of `datasets`."""

    def add(arguments: Arguments, value: Value) -> Value:
        set_entry(it, datasets, argument(arguments, 0, "name") or NONE, value, arguments.site)
        return value

    def create_dataset(arguments: Arguments) -> Value:
        given, shape = argument(arguments, 3, "data"), argument(arguments, 1, "shape") or Unknown()
        if given is not None:
            return add(arguments, snapshot(given))
        return add(arguments, dispatch.call_external(it.run, "numpy.zeros", Arguments(arguments.site, [shape])))

    def create_group(arguments: Arguments) -> Value:
        inner = Entries({}, exact=False)
        inner.default = datasets.default
        add(arguments, inner)
        return _group(it, inner)

    dataset, group = Callback(create_dataset), Callback(create_group)
    methods = Class("", "", [], {})
    methods.members.update(create_dataset=dataset, require_dataset=dataset, create_group=group, require_group=group)
    return Instance(methods, datasets.entries)
