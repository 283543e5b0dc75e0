"""Running a script: its statements, and then each function that nothing called, with symbolic arguments."""

from __future__ import annotations

import os
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache

from splitlint.domain.objects import Instance
from splitlint.domain.site import Site
from splitlint.domain.values import Unknown, Value
from splitlint.findings import Place
from splitlint.flow.effects.call import Arguments, register_effects
from splitlint.flow.effects.learning.tuners import steer_search
from splitlint.flow.host import Host
from splitlint.flow.interpreter import loops, statements  # noqa: F401 (importing them registers their handlers)
from splitlint.flow.interpreter.calls import Callbacks, call_function, instantiate
from splitlint.flow.interpreter.definitions import Class, Function, UserModule
from splitlint.flow.interpreter.imports import Modules
from splitlint.flow.interpreter.machine import Interpreter, OutOfSteps, Signal, evaluates
from splitlint.flow.interpreter.recorder import Recorder
from splitlint.flow.interpreter.repeats import Repeats
from splitlint.flow.interpreter.seeker import Seeker
from splitlint.flow.interpreter.skimming import Skimming
from splitlint.flow.run import Run
from splitlint.guesses.splits import may_split_by_hand
from splitlint.guesses.tuners import is_an_objective
from splitlint.guesses.unit_tests import is_named_as_tests
from splitlint.syntax import nodes

register_effects("splitlint.flow.effects")


def run_script(
    run: Run,
    host: Host,
    path: str,
    document: nodes.Module,
    commands: Sequence[tuple[str, ...]],
    watch: Place | None,
    has_done_enough: Callable[[], bool],
) -> None:
    """Run it once for each of its `commands`, which are the arguments of its stages.

    `path` differs from the document's where the script is a `%%writefile` cell of a notebook. The functions that
    nothing called run last, unless it `has_done_enough` by then.
    """
    name = os.path.splitext(os.path.relpath(path, host.root))[0].replace(os.sep, ".").removeprefix("src.")
    outer = getattr(run, "machine", None), run.branch, run.calls, run.iterations, run.program, run.symbolic
    pending, called = list(commands) or [()], set[nodes.Node]()
    try:
        run.symbolic = False
        while pending:
            main = UserModule(path, name)
            it = _interpreter(run, document, main)
            it.modules, it.watch, it.command = Modules(it, host, main), watch, pending.pop(0)
            it.skimming, it.repeats = Skimming(run, host, path), defaultdict(Repeats)
            run.machine = Callbacks(it)
            with run.process():
                it.modules.start(main, "__main__")
                _run_deferred(it)
                _share_calls(main, called)
                pending += it.later_commands
                is_later_variant = run.variant and run.variants > 1  # the first one ran the uncalled functions
                if not (pending or is_later_variant or has_done_enough()):
                    run.symbolic = True
                    _run_uncalled(it, main)
                    run.program = outer[4]
                    _run_deferred(it)
    except OutOfSteps as stop:
        run.trace.incomplete.append((stop.args[0], "following its calls and loops takes too many steps"))
    finally:
        run.machine, run.branch, run.calls, run.iterations, run.program, run.symbolic = (
            outer[0] or run.machine,
            *outer[1:],
        )


def _interpreter(run: Run, document: nodes.Module, main: UserModule) -> Interpreter:
    if recording := run.trace.recording:
        return Recorder(run, document, main, recording)
    return (Seeker if run.trace.sought else Interpreter)(run, document, main)


def _share_calls(main: UserModule, called: set[nodes.Node]) -> None:
    """A function that an earlier stage of the script called is no entry point of its own."""
    for function in [*main.functions, *(member for cls in main.classes for member in cls.members.values())]:
        if isinstance(function, Function) and (function.calls or function.node in called):
            function.calls = function.calls or 1
            called.add(function.node)


@evaluates(nodes.Unparsed)
def _unparsed(it: Interpreter, node: nodes.Unparsed) -> Signal:
    it.run.gap("limit", it.site(node), node.cause)
    it.run.trace.incomplete.append((it.site(node), f"this function could not be parsed ({node.cause})"))
    it.frame.returned = Unknown()
    return None


def _run_deferred(it: Interpreter) -> None:
    while it.deferred:
        it.deferred.pop(0)()


def _run_uncalled(it: Interpreter, main: UserModule) -> None:
    text = it.document.text
    callers_first = sorted(main.functions, key=lambda function: text.count(function.name + "(") > 1)
    run = it.run
    owners: list[Function | Class] = [*callers_first, *reversed(main.classes)]
    signs = _signs(run.library.words("signs") | run.library.words("hints"))
    if owners and not run.trace.sought and not signs.search(text) and not may_split_by_hand(text):
        owners = [function for function in callers_first if _can_start_a_program(function)]
    for number, owner in enumerate(owners, 1):
        if is_named_as_tests(main.path) and owner.name.startswith(("test", "Test")):
            continue
        if isinstance(owner, Class):
            run.program = number
            _run_methods(it, owner)
        elif not owner.calls and _is_worth_starting(it, owner):
            run.program = 0 if owner.seen else number
            _call(it, owner, None)


def _is_worth_starting(it: Interpreter, function: Function) -> bool:
    return bool(it.run.trace.sought) or it.skimming.is_worth_starting(function)


@cache
def _signs(words: frozenset[str]) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(words)))})\b")


def _can_start_a_program(function: Function) -> bool:
    """In a module with no sign of data or models, only a command or a task can lead to a leak of its own."""
    node = function.node
    is_task = isinstance(node, nodes.FunctionDef) and bool(node.decorators)
    return is_task or function.seen or all(param.default or param.kind == "**" for param in node.params)


def _run_methods(it: Interpreter, cls: Class) -> None:
    methods = [member for member in cls.members.values() if isinstance(member, Function) and not member.calls]
    methods = [method for method in methods if _is_worth_starting(it, method)]
    inherited = _inherited_work(it, cls)
    if not methods and not inherited:
        return
    instance = instantiate(it, cls, _anything([*methods, *inherited][0]))
    for method in inherited:
        _call(it, method, instance)
    for method in sorted(methods, key=lambda method: f"self.{method.name}(" in it.document.text):
        is_hook = bool(cls.bases) and method.name.startswith("_fit")  # all that it is given is training data
        if (
            not method.calls
            and not method.name.startswith("__")
            and not is_hook
            and not _is_layer(it, instance, method)
        ):
            _call(it, method, None if method.binding == "static" else cls if method.binding == "class" else instance)


def _is_layer(it: Interpreter, instance: Value, method: Function) -> bool:
    """Whether a method of a network or its trainer only computes on the batch that it gets, as `forward` does."""
    base = instance.model if isinstance(instance, Instance) else None
    is_network = base is not None and ("warm" in base.traits or base.role == "trainer")
    if not is_network or all(param.default or param.kind != "positional" for param in method.node.params[1:]):
        return False
    return not _signs(it.run.library.words("signs")).search(method.document.text, method.node.start, method.node.end)


def _inherited_work(it: Interpreter, cls: Class) -> list[Function]:
    """The methods that fit or split, which a class that nothing uses inherits. Its own attributes give them meaning."""
    own = [member for member in cls.members.values() if isinstance(member, Function)]
    if any(method.calls for method in own):
        return []
    signs = _signs(it.run.library.words("signs"))
    members = {name: member for base in reversed(cls.mro[1:]) for name, member in base.members.items()}
    return [
        method
        for name, method in members.items()
        if isinstance(method, Function)
        and name not in cls.members
        and not (method.name.startswith("_") or method.binding)
        and all(param.default or param.kind != "positional" for param in method.node.params[1:])
        and signs.search(method.document.text, method.node.start, method.node.end)
    ]


def _anything(function: Function) -> Arguments:
    arguments = Arguments(Site(function.document, function.node.start, function.node.start), [])
    arguments.open = True
    return arguments


def _call(it: Interpreter, function: Function, receiver: Value | None) -> None:
    start, arguments = it.run.time, _anything(function)
    result = call_function(it, function, receiver, arguments)
    if function.seen and is_an_objective(function.name):
        steer_search(it.run, result.taints, arguments.site, function.name, start)
