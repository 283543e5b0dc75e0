"""Pools, executors, threads and processes. Work that is handed to one is followed at once, as a plain call."""

from __future__ import annotations

from splitlint.domain.objects import External
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Const, Entries, Items, Unknown, Value
from splitlint.flow.effects.call import Arguments
from splitlint.flow.effects.rows.appending import as_listed
from splitlint.flow.interpreter.builtins import call_builtin
from splitlint.flow.interpreter.calls import call_value
from splitlint.flow.interpreter.extensions import (
    Callback,
    Emulation,
    Native,
    argument,
    decorator,
    emulates,
    first_argument,
)
from splitlint.flow.interpreter.iteration import known_items
from splitlint.flow.interpreter.machine import Interpreter


def call_with(it: Interpreter, function: Value | None, args: Value | None, kwargs: Value | None, site: Site) -> Value:
    """`function(*args, **kwargs)`."""
    items = args.items if isinstance(args, Items) and args.kind == "tuple" else known_items(args or Items([]))
    named = kwargs.entries if isinstance(kwargs, Entries) else {}
    arguments = Arguments(site, list(items or ()), {str(key): value for key, value in named.items()})
    arguments.open = items is None
    return call_value(it, function or Unknown(), arguments, None)


def mapped(it: Interpreter, function: Value, sources: list[Value], site: Site) -> Value:
    """`map(function, *sources)`."""
    return call_builtin(it, "map", Arguments(site, [function, *sources]))


def _star_mapped(it: Interpreter, function: Value, source: Value, site: Site) -> Value:
    spread = Callback(lambda arguments: call_with(it, function, arguments.args[0], None, site))
    return mapped(it, spread, [source], site)


def _kept(it: Interpreter, result: Value, site: Site) -> Value:
    """What a loop hands to a pool is collected later, just as if it went into a list."""
    if not it.run.iterations:
        return result
    results = Items([], exact=False)
    results.serial = 0  # it outlives every loop
    return as_listed(it.run, results, result, site)[0]


class WorkResult(Native):
    """The result of work that was handed over."""

    __slots__ = ("result",)

    def __init__(self, result: Value) -> None:
        self.result = result

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        return self.result if name in ("result", "get") else Unknown()


class Pool(Native):
    """An executor of `concurrent.futures`, or a pool of `multiprocessing`."""

    __slots__ = ()

    def method(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        result = self._work(it, name.removesuffix("_async"), arguments)
        return WorkResult(result) if name == "submit" or name.endswith("_async") else result

    def _work(self, it: Interpreter, name: str, arguments: Arguments) -> Value:
        function, site = argument(arguments, 0, "func", "fn") or NONE, arguments.site
        source = argument(arguments, 1, "iterable", "args")
        if name == "submit":
            return _kept(it, it.run.machine.evaluate(function, arguments.args[1:], site, arguments.kwargs), site)
        if name == "apply":
            return _kept(it, call_with(it, function, source, argument(arguments, 2, "kwds"), site), site)
        if name == "starmap" and source:
            return _star_mapped(it, function, source, site)
        if name in ("map", "imap", "imap_unordered") and source:
            more = [each for each in arguments.args[2:] if not isinstance(each, Const)]  # a constant is a chunk size
            return mapped(it, function, [source, *more], site)
        return Unknown()


@emulates(
    "concurrent.futures.{ThreadPoolExecutor, ProcessPoolExecutor}",
    "{multiprocessing, multiprocessing.dummy, multiprocessing.pool}.Pool",
    "multiprocessing.pool.ThreadPool",
)
def pool(it: Interpreter, arguments: Arguments) -> Value:
    if initializer := arguments.kwargs.get("initializer"):
        call_with(it, initializer, arguments.kwargs.get("initargs"), None, arguments.site)
    return Pool()


@emulates("itertools.starmap")
def _starmap(it: Interpreter, arguments: Arguments) -> Value:
    return Pool().method(it, "starmap", arguments)


@emulates("multiprocessing.get_context")
def _context(it: Interpreter, arguments: Arguments) -> Value:
    return External("multiprocessing")


@emulates("concurrent.futures.as_completed")
def _as_completed(it: Interpreter, arguments: Arguments) -> Value:
    futures = argument(arguments, 0, "fs") or NONE
    if isinstance(futures, Entries):
        return Items([key for key in futures.entries if isinstance(key, WorkResult)], exact=False)
    return futures


@emulates("threading.Thread", "multiprocessing.Process")
def _worker(it: Interpreter, arguments: Arguments) -> Value:
    given = arguments.kwargs
    call_with(it, given.get("target"), given.get("args"), given.get("kwargs"), arguments.site)
    return Unknown()


emulates("asyncio.{run, create_task, ensure_future}")(first_argument)


class ScheduledFunction(Native):
    """A function that a scheduler runs. A future among its arguments arrives as its result."""

    __slots__ = ("function",)

    def __init__(self, function: Value) -> None:
        self.function = function

    def call(self, it: Interpreter, arguments: Arguments) -> Value:
        given = arguments.with_values([_arrived(value) for value in arguments.values()])
        return call_value(it, self.function, given, None)


def _arrived(value: Value) -> Value:
    if isinstance(value, Items) and any(isinstance(item, WorkResult) for item in value.items):
        return Items([item.result if isinstance(item, WorkResult) else item for item in value.items], exact=value.exact)
    return value.result if isinstance(value, WorkResult) else value


def task_decorator(kind: type[ScheduledFunction]) -> Emulation:
    """A decorator that may be used with options or without."""
    return lambda it, arguments: kind(arguments.args[0]) if arguments.args else decorator(kind)
