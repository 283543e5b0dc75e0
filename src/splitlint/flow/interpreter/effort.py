"""Which calls of the user's functions are worth following.

A function that has shown itself idle is not followed again without data. A project's library, a large package that
many files call, gets a limited number of steps from each: following all of it from every script would cost the product
of their sizes.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from typing import TYPE_CHECKING

from splitlint.domain.data import Data
from splitlint.domain.events import Prediction, Score
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, LoopVariable, only, without
from splitlint.domain.values import Unknown, Value, taints_of
from splitlint.flow.effects import unknown
from splitlint.flow.effects.call import Arguments
from splitlint.flow.host import Host
from splitlint.flow.interpreter.assignment import is_scalar
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.reach import reach_of
from splitlint.flow.join import settled
from splitlint.guesses.registries import acts_on_other_modules

if TYPE_CHECKING:
    from splitlint.flow.interpreter.machine import Interpreter

MAX_DEPTH = 200  # calls within calls
MAX_RECURSION = 2  # calls of one function within itself

IDLE_CALLS = 20  # after this many calls that touched no data, a function is not followed again without data
IDLE_UNKNOWN_CALLS = 2  # the same for a function whose result is never known, such as one that stacks layers

LIBRARY_STEPS = 64_000  # for which the scripts of a project follow its library in full, shared equally among them
MAX_SHARING_SCRIPTS = 16  # with more, a share is too small to be of use, and the library is only skimmed
STEPS_PER_SKIMMED_CALL = 100
STEPS_TOWARDS_SIGNS = 300  # more for a skimmed call, only for functions that lead to a fit or a split
STEPS_PER_SKIMMED_FUNCTION = 300  # for all skimmed calls of one function

_ACCESSORS = ("__getitem__", "__getattr__", "get")  # settings are read through these, any number of times
_NOTHING = nullcontext()


class Effort:
    """Decides for one script which calls are followed, and stands in for those that are not."""

    def __init__(self, it: Interpreter, host: Host, entry: str) -> None:
        self._it = it
        self._host = host
        self._entry = entry
        self._signs = it.run.library.words("signs")
        self._data_words = self._signs.union(*map(it.run.library.words, ("loads", "saves", "steps")))
        self._is_library: dict[str, bool] = {}
        self._idle_after: dict[Function, float] = {}
        self._steps_by_function: Counter[Function] = Counter()
        self._library_steps = 0
        self._call_start: int | None = None  # the step at which the call into the library that is under way began

    def is_library(self, path: str) -> bool:
        """Whether the file is part of a library, and not the script that is being run."""
        if path not in self._is_library:
            self._is_library[path] = self._host.is_library(path) and (path != self._entry or not self._scripts)
        return self._is_library[path]

    def skims(self, path: str) -> bool:
        """Whether the file is part of a library for which this script has no steps left."""
        return self.is_library(path) and self._steps_left <= 0

    def is_worth_starting(self, function: Function) -> bool:
        """Whether to run a function that nothing called. Most of a library's are left to the scripts that use them."""
        return not self.is_library(self._entry) or self._leads_to(self._signs, function)

    def stand_in(self, function: Function, arguments: Arguments) -> Value | None:
        """The result of a call that is not to be followed, or `None` for one that is."""
        it = self._it
        if function.calls > self._idle_after.get(function, math.inf) and _carries_nothing(arguments):
            return Unknown(taints_of(arguments.values()))
        if it.active.count(function) >= MAX_RECURSION:
            return self._cut_short(function, arguments, "recursion")
        if len(it.active) >= MAX_DEPTH:
            it.run.trace.incomplete.append((it.run.calls[0], f"calls nest more than {MAX_DEPTH} deep"))
            return self._cut_short(function, arguments, "depth of calls")
        if self._is_skimmed_over(function):
            return self._cut_short(function, arguments, "steps in the project's library")
        return None

    def note(self, function: Function, result: Value, has_events: bool) -> None:
        """Learn from a call that was followed whether the function is idle."""
        if has_events or not is_scalar(result) or function.name in _ACCESSORS:
            calls = math.inf
        else:
            calls = IDLE_UNKNOWN_CALLS if _says_nothing(result) else IDLE_CALLS
        self._idle_after[function] = max(self._idle_after.get(function, 0), calls)

    def applies_decorator(self, site: Site) -> bool:
        """Once steps are short, a decorator in the library is taken to keep its function, unless it registers it."""
        return not self.skims(site.document.path) or acts_on_other_modules(site.text)

    def following(self, function: Function) -> AbstractContextManager[None]:
        """Hold this while the function runs."""
        enters_library = self._call_start is None and self.is_library(function.document.path)
        return self._in_library(function) if enters_library else _NOTHING

    @contextmanager
    def _in_library(self, function: Function) -> Iterator[None]:
        run = self._it.run
        start = self._call_start = run.steps
        try:
            yield
        finally:
            self._call_start = None
            self._library_steps += run.steps - start
            self._steps_by_function[function] += 0 if self._steps_left > 0 else run.steps - start

    @contextmanager
    def importing(self) -> Iterator[None]:
        """A module runs once, whichever call happens to need it first, so that call does not pay for it."""
        run = self._it.run
        call_start, start = self._call_start, run.steps
        self._call_start = None
        try:
            yield
        finally:
            self._call_start = None if call_start is None else call_start + run.steps - start

    @cached_property
    def _scripts(self) -> int:
        return self._host.scripts_sharing_library(self._entry)

    def _leads_to(self, words: frozenset[str], function: Function) -> bool:
        return reach_of(function.document).leads_to(words, function.name)

    @property
    def _steps_left(self) -> int:
        share = LIBRARY_STEPS // self._scripts if 0 < self._scripts <= MAX_SHARING_SCRIPTS else 0
        return share - self._library_steps

    def _is_skimmed_over(self, function: Function) -> bool:
        if not self.is_library(function.document.path):
            return False
        steps = self._it.run.steps
        if self._steps_left > (0 if self._call_start is None else steps - self._call_start):
            return False
        if reach_of(function.document).is_long(function.node) and not self._leads_to(self._data_words, function):
            return True
        if self._call_start is None:
            return self._steps_by_function[function] > STEPS_PER_SKIMMED_FUNCTION
        late = steps - self._call_start - max(self._steps_left, STEPS_PER_SKIMMED_CALL)
        return late > STEPS_TOWARDS_SIGNS or (late > 0 and not self._leads_to(self._signs, function))

    def _cut_short(self, function: Function, arguments: Arguments, limit: str) -> Value:
        run = self._it.run
        if _carries_nothing(arguments):
            result: Value = Unknown(taints_of(arguments.values()))
        else:
            plain = arguments.with_values([settled(run, value, arguments.site) for value in arguments.values()])
            result = unknown.passed_through(run, function.name, plain)
        rows = result.rows if isinstance(result, Data) else frozenset()
        run.gap("limit", arguments.site, f"{limit}, at `{function.name}`", rows)
        return result


def _carries_nothing(arguments: Arguments) -> bool:
    return all(
        is_scalar(value) and not only(value.taints, Influence, Score, Prediction) for value in arguments.values()
    )


def _says_nothing(result: Value) -> bool:
    return isinstance(result, Unknown) and not (without(result.taints, LoopVariable) or result.describes)
