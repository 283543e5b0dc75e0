"""Metaflow: the steps of a flow, in the order that `self.next` gives them."""

from __future__ import annotations

from collections.abc import Hashable

from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Unknown, Value, is_none, text_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.interpreter.definitions import Function, Method
from splitlint.flow.interpreter.extensions import Callback, argument, emulates
from splitlint.flow.interpreter.iteration import examples, known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.members import user_member
from splitlint.flow.stdlib.collections import named_tuple
from splitlint.flow.stdlib.commands import as_default

MAX_STEPS = 50


class Flow:
    """Each step gets a copy of the artifacts of the one before it. A join gets those of all that lead to it."""

    def __init__(self, it: Interpreter, site: Site) -> None:
        self._it, self._site = it, site
        self._ready: list[tuple[str, Instance]] = []
        self._joins: dict[str, dict[Hashable, Value]] = {}  # by the join, then by the step that leads to it

    def run(self, flow: Instance) -> None:
        self._ready.append(("start", flow))
        for _ in range(MAX_STEPS):
            if self._ready:
                self._step(*self._ready.pop(0), [])
            elif self._joins:
                name = list(self._joins)[-1]  # the innermost
                self._step(name, Instance(flow.cls, {}), [named_tuple(self._joins.pop(name))])
            else:
                return
        self._it.run.gap("limit", self._site, f"more than {MAX_STEPS} steps of a flow")

    def _step(self, name: str, artifacts: Instance, args: list[Value]) -> None:
        artifacts.attributes["next"] = Callback(lambda arguments: self._next(name, artifacts, arguments))
        with self._it.run.process():
            self._it.run.machine.invoke(user_member(artifacts, name) or Unknown(), args, self._site)

    def _next(self, current: str, artifacts: Instance, arguments: Arguments) -> Value:
        for step in arguments.args:
            copy = snapshot(artifacts)
            if not (isinstance(step, Method) and isinstance(step.function, Function) and isinstance(copy, Instance)):
                continue
            if items := artifacts.attributes.get(text_of(arguments.kwargs.get("foreach"))):
                copy.attributes["input"] = examples(self._it.run, items, arguments.site)[0]
            if len(step.function.node.params) > 1:
                self._joins.setdefault(step.function.name, {})[current] = copy
            else:
                self._ready.append((step.function.name, copy))
        return NONE


@emulates("metaflow.FlowSpec.__init__")
def _start(it: Interpreter, arguments: Arguments) -> Value:
    if isinstance(flow := argument(arguments, 0), Instance):
        Flow(it, arguments.site).run(flow)
    return NONE


@emulates("metaflow.FlowSpec.merge_artifacts")
def _merge_artifacts(it: Interpreter, arguments: Arguments) -> Value:
    flow, inputs = argument(arguments, 0), argument(arguments, 1, "inputs")
    if isinstance(flow, Instance) and inputs:
        for branch in known_items(inputs) or ():
            for name, value in branch.attributes.items() if isinstance(branch, Instance) else ():
                flow.attributes.setdefault(name, value)
    return NONE


@emulates("metaflow.Parameter")
def _parameter(it: Interpreter, arguments: Arguments) -> Value:
    default = arguments.kwargs.get("default")
    return Unknown() if default is None or is_none(default) else as_default(default)
