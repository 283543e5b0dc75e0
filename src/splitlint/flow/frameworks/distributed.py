"""Work that Ray, Dask, PyTorch or tqdm hands to other processes. It is followed at once, as a plain call."""

from __future__ import annotations

from splitlint.domain.values import NONE, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.extensions import argument, emulates, first_argument
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.stdlib.concurrency import ScheduledFunction, mapped, pool, task_decorator


class RemoteFunction(ScheduledFunction):
    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        return self.call(it, arguments) if name == "remote" else self


emulates("ray.remote")(task_decorator(RemoteFunction))
emulates("ray.{get, put}")(first_argument)
emulates("{torch.multiprocessing, multiprocess, ray.util.multiprocessing}.Pool", "dask.distributed.Client")(pool)


@emulates("torch.multiprocessing.{spawn, start_processes}", "torch_xla.distributed.xla_multiprocessing.spawn")
def _spawn(it: Interpreter, arguments: Arguments) -> Value:
    """Each process calls the function with its rank first."""
    args = known_items(argument(arguments, 1, "args") or NONE) or []
    it.run.machine.evaluate(argument(arguments, 0, "fn") or NONE, [Unknown(), *args], arguments.site)
    return Unknown()


@emulates("tqdm.contrib.concurrent.{process_map, thread_map}", "p_tqdm.{p_map, p_umap, p_imap, t_map}")
def _map(it: Interpreter, arguments: Arguments) -> Value:
    function, *sources = arguments.args or [NONE]
    return mapped(it, function, sources, arguments.site) if sources else Unknown()
