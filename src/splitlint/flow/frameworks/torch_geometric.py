"""PyTorch Geometric's data sets: those of one graph, whose nodes or links are split, and the user's own."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.objects import Instance
from splitlint.domain.rows import Cut, narrow
from splitlint.domain.values import NONE, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments, Call, effect
from splitlint.flow.effects.learning.objects import steps_of
from splitlint.flow.effects.rows.collecting import as_data, gathered
from splitlint.flow.effects.rows.identities import identity_of
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage.datasets import part_named
from splitlint.flow.interpreter.extensions import argument, emulates
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.guesses import names as guess

_SIDES: tuple[guess.Role, ...] = ("train", "validation", "test")


@effect("graph")
def _graph(call: Call) -> Value:
    if call.kind == "mask":
        graph = call.data()
        return call.nothing() if graph is None else _mask(call, graph)
    graph = part_named(call, call.get("name") or NONE, "")
    graph.table = graph.table.uncertain()  # it carries its labels, which a network does not read
    splitter = _link_splitter(call.get("transform"))
    return Items([call.run.machine.invoke(splitter, [graph], call.site) if splitter else graph])


def _link_splitter(transform: Value | None) -> Estimator | None:
    steps = [transform, *(step for _, step, _ in steps_of(transform))] if isinstance(transform, Estimator) else []
    return next((step for step in steps if isinstance(step, Estimator) and step.role == "handle"), None)


def _mask(call: Call, graph: Data) -> Data:
    """`graph.train_mask` and its like are the sides of one split."""
    run = call.run
    cut = run.cut((graph.rows, "masks"), lambda: Cut("equal", call.site))
    if not cut.declared:
        cut.sides = len(_SIDES)
        record_split(run, cut, [graph], call.site, call.quote())
        for side, role in enumerate(_SIDES):
            run.trace.roles.update(dict.fromkeys(narrow(graph.rows, [(cut, side)]), role))
    mask = graph.with_column(Column())
    mask.sides = ((cut, _SIDES.index(guess.role_of(call.name) or "train")),)
    return mask


_DATASETS = "{torch_geometric.data, torch_geometric.data.in_memory_dataset}.InMemoryDataset"


@emulates(_DATASETS + ".__init__")
def _start_dataset(it: Interpreter, arguments: Arguments) -> Value:
    """A user's data set makes its graphs in `process`. Without that, they are those of the file that it loads."""
    dataset, site = arguments.args[0], arguments.site
    if isinstance(dataset, Instance):
        dataset.base = it.run.fresh("", "dataset", site, identity_of(dataset))
        dataset.attributes.update((name, Items([Unknown()], exact=False)) for name in ("raw_paths", "processed_paths"))
        dataset.attributes.update((name, NONE) for name in ("pre_filter", "pre_transform", "transform"))
        if process := it.run.machine.user_member(dataset, "process"):
            it.run.machine.invoke(process, [], site)
    return NONE


@emulates(_DATASETS + ".{collate, save}")
def _collate(it: Interpreter, arguments: Arguments) -> Value:
    dataset, graphs = arguments.args[0], as_data(it.run, argument(arguments, 1, "data_list"), arguments.site)
    if isinstance(dataset, Instance) and graphs is not None:
        dataset.base = gathered(graphs)
    return Items([graphs or Unknown(), Unknown()], "tuple")
