"""Airflow: decorated tasks, and operators in the order of `>>`, with what they hand on as XComs."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from splitlint.domain.objects import Instance, Partial
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Entries, Items, Unknown, Value, key_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.interpreter.extensions import Callback, Native, argument, emulates, state_of
from splitlint.flow.interpreter.iteration import examples, known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.commands import in_order
from splitlint.flow.stdlib.concurrency import ScheduledFunction, call_with, task_decorator

_RETURNED = "return_value"


class Dag:
    """The operators of a script, each with those that it waits for, and their XComs by task and key."""

    def __init__(self) -> None:
        self.upstream: dict[Operator, list[Operator]] = {}
        self.xcoms: dict[tuple[Hashable, Hashable], Value] = {}

    def run(self, it: Interpreter) -> None:
        for operator in in_order(self.upstream):
            with it.run.process():
                operator.execute(it, self)

    def pull(self, arguments: Arguments) -> Value:
        task, key = argument(arguments, 0, "task_ids"), arguments.kwargs.get("key")
        wanted = key_of(key) if key else _RETURNED
        found = [
            value for (by, name), value in self.xcoms.items() if name == wanted and (not task or by == key_of(task))
        ]
        return snapshot(found[-1]) if found else Unknown()

    def push(self, task: Hashable, arguments: Arguments) -> Value:
        self.xcoms[task, key_of(argument(arguments, 0, "key") or NONE)] = argument(arguments, 1, "value") or NONE
        return NONE


class Operator(Native):
    __slots__ = ("given", "site")

    def __init__(self, given: dict[str, Value], site: Site) -> None:
        self.given = given
        self.site = site

    def operate(self, it: Interpreter, op: str, left: Value, right: Value) -> Value | None:
        if op not in (">>", "<<"):
            return None
        _link(it, *((left, right) if op == ">>" else (right, left)))
        return right

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name in ("set_downstream", "set_upstream") and arguments.args:
            self.operate(it, ">>" if name == "set_downstream" else "<<", self, arguments.args[0])
        return Unknown()

    def execute(self, it: Interpreter, dag: Dag) -> None:
        function, task = self.given.get("python_callable"), key_of(self.given.get("task_id", self))
        if function is None:
            return
        instance = Instance(None, {"xcom_pull": Callback(dag.pull), "xcom_push": Callback(partial(dag.push, task))})
        kwargs, own = Entries({"ti": instance, "task_instance": instance}), self.given.get("op_kwargs")
        kwargs.entries.update(own.entries if isinstance(own, Entries) else {})
        dag.xcoms[task, _RETURNED] = call_with(it, function, self.given.get("op_args"), kwargs, self.site)


def _link(it: Interpreter, earlier: Value, later: Value) -> None:
    def operators(value: Value) -> list[Operator]:
        return [each for each in known_items(value) or [value] if isinstance(each, Operator)]

    for operator in operators(later):
        state_of(it, Dag).upstream[operator] += operators(earlier)


@emulates(
    "{airflow.operators, airflow.providers.standard.operators}.{python, python_operator}"
    ".{PythonOperator, BranchPythonOperator, PythonVirtualenvOperator, ShortCircuitOperator}",
    "{airflow.operators, airflow.providers.standard.operators}.{bash.BashOperator, empty.EmptyOperator}",
    "airflow.operators.{dummy, dummy_operator}.DummyOperator",
)
def _operator(it: Interpreter, arguments: Arguments) -> Value:
    dag, operator = state_of(it, Dag), Operator(arguments.kwargs, arguments.site)
    if not dag.upstream:
        it.defer(lambda: dag.run(it))
    dag.upstream[operator] = []
    return operator


@emulates("{airflow.models.baseoperator, airflow.utils.helpers, airflow.sdk}.chain")
def _chain(it: Interpreter, arguments: Arguments) -> Value:
    for earlier, later in pairwise(arguments.args):
        _link(it, earlier, later)
    return NONE


class DecoratedTask(ScheduledFunction):
    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name == "partial":
            return DecoratedTask(Partial(self.function, [], arguments.kwargs, arguments.site))
        if name == "expand":
            one = {key: examples(it.run, value, arguments.site)[0] for key, value in arguments.kwargs.items()}
            return Items([self.call(it, arguments.replaced([], one))], exact=False)
        return self if name == "override" else Unknown()


emulates("airflow.{decorators, sdk}.{task, task.python, task.virtualenv}")(task_decorator(DecoratedTask))
