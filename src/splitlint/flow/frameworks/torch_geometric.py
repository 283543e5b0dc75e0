"""PyTorch Geometric's data sets of one graph, where masks split the nodes and a transform splits the links."""

from __future__ import annotations

from splitlint.domain.columns import Column
from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.rows import Cut, narrow
from splitlint.domain.values import NONE, Items, Value
from splitlint.flow.effects.call import Call, effect
from splitlint.flow.effects.learning.objects import steps_of
from splitlint.flow.effects.rows.splitting import record_split
from splitlint.flow.effects.storage.datasets import part_named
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
