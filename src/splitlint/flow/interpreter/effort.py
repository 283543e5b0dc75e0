"""Which calls of the user's functions are not followed, and what they give instead."""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.values import Unknown, Value, taints_of
from splitlint.flow.effects import unknown
from splitlint.flow.effects.call import Arguments
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.machine import Interpreter
from splitlint.flow.interpreter.repeats import carries_nothing
from splitlint.flow.join import settled
from splitlint.flow.run import Run

MAX_DEPTH = 200  # calls within calls
MAX_RECURSION = 2  # calls of one function within itself
UNHURRIED_STEPS = 2_000  # a run that is shorter than this follows a function however often it is called

_ACCESSORS = ("__getitem__", "__getattr__", "get")  # settings are read through these, any number of times


def stand_in(it: Interpreter, function: Function, receiver: Value | None, arguments: Arguments) -> Value | None:
    """The result of a call that is not to be followed, or `None` for one that is."""
    run, repeats = it.run, it.repeats[function]
    run.trace.first_calls.setdefault((function.document.path, function.name, run.program), run.time)
    if repeats.is_idle(arguments) and function.name not in _ACCESSORS:
        return Unknown(taints_of(arguments.values()))
    if it.active.count(function) >= MAX_RECURSION:
        return _cut_short(run, function, arguments, "recursion")
    if len(it.active) >= MAX_DEPTH:
        run.trace.incomplete.append((run.calls[0], f"calls nest more than {MAX_DEPTH} deep"))
        return _cut_short(run, function, arguments, "depth of calls")
    if it.skimming.passes_over(function, arguments):
        return _cut_short(run, function, arguments, "steps in the project's library")
    if run.steps > UNHURRIED_STEPS and repeats.is_spent(receiver, arguments):
        return _cut_short(run, function, arguments, "repeated calls")
    return None


def _cut_short(run: Run, function: Function, arguments: Arguments, limit: str) -> Value:
    if carries_nothing(arguments):
        result: Value = Unknown(taints_of(arguments.values()))
    else:
        plain = arguments.with_values([settled(run, value, arguments.site) for value in arguments.values()])
        result = unknown.passed_through(run, function.name, plain)
    rows = result.rows if isinstance(result, Data) else frozenset()
    run.gap("limit", arguments.site, f"{limit}, at `{function.name}`", rows)
    return result
