"""Prefect: tasks that are called, submitted or mapped."""

from __future__ import annotations

from splitlint.domain.values import Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import Callback, emulates, first_argument
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.concurrency import ScheduledFunction, WorkResult, mapped, task_decorator


class PrefectTask(ScheduledFunction):
    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        if name == "submit":
            return WorkResult(self.call(it, arguments))
        if name == "map" and arguments.args:
            first, *rest = arguments.args
            work = Callback(
                lambda one: WorkResult(self.call(it, arguments.replaced([*one.args, *rest], arguments.kwargs)))
            )
            return mapped(it, work, [first], arguments.site)
        if name in ("fn", "run"):
            return self.call(it, arguments)
        return self if name == "with_options" else Unknown()


emulates("prefect.{task, flow}")(task_decorator(PrefectTask))


emulates("prefect.unmapped")(first_argument)
