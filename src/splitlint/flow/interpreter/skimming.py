"""How far a script follows its project's library: a large package that many files call.

Following all of it from every script would cost the product of their sizes. So each script gets a share of steps, and
after that it skims: it enters only what is short, mentions data or is given a score, and only for a few steps.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property

from splitlint.domain.events import Score
from splitlint.domain.site import Site
from splitlint.domain.taints import only
from splitlint.domain.values import taints_of
from splitlint.flow.effects.call import Arguments
from splitlint.flow.host import Host
from splitlint.flow.interpreter.definitions import Function
from splitlint.flow.interpreter.reach import reach_of
from splitlint.flow.run import Run
from splitlint.guesses.registries import acts_on_other_modules, keeps_the_class
from splitlint.guesses.splits import may_split_by_hand

LIBRARY_STEPS = 64_000  # for which the scripts of a project follow its library in full, shared equally among them
MAX_SHARING_SCRIPTS = 16  # with more, a share is too small to be of use, and the library is only skimmed
STEPS_PER_SKIMMED_CALL = 100
STEPS_TOWARDS_SIGNS = 300  # more for a skimmed call, only for functions that lead to a fit or a split
STEPS_PER_SKIMMED_FUNCTION = 300  # for all skimmed calls of one function
SKIMMED_STEPS = 600  # for all skimmed calls of a script; after that, each call needs to lead to a fit or a split

_NOTHING = nullcontext()


def _gets_a_score(arguments: Arguments) -> bool:
    """A helper that is given a score may keep the best, whatever words it uses."""
    return bool(only(taints_of(arguments.values()), Score))


class Skimming:
    """Counts the steps that one script spends in the library."""

    def __init__(self, run: Run, host: Host, entry: str) -> None:
        self._run = run
        self._host = host
        self._entry = entry
        self._is_library: dict[str, bool] = {}
        self._steps = 0
        self._steps_by_function: Counter[Function] = Counter()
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
        if not self.is_library(self._entry) or self._leads_to_a_sign(function):
            return True
        return may_split_by_hand(function.document.text[function.node.start : function.node.end])

    def applies_decorator(self, site: Site) -> bool:
        """A decorator in skimmed code is taken to keep its function, unless it registers it."""
        return not self.skims(site.document.path) or acts_on_other_modules(site.text)

    def runs_hook(self, hook: Function) -> bool:
        """An `__init_subclass__` in skimmed code is passed over, unless it registers the class."""
        return not self.skims(hook.document.path) or keeps_the_class(
            hook.document.text[hook.node.start : hook.node.end]
        )

    def passes_over(self, function: Function, arguments: Arguments) -> bool:
        if not self.is_library(function.document.path):
            return False
        used = 0 if self._call_start is None else self._run.steps - self._call_start
        if used < self._steps_left:
            return False
        if self._call_start is None and self._steps_by_function[function] > STEPS_PER_SKIMMED_FUNCTION:
            return True
        late = used - max(self._steps_left, STEPS_PER_SKIMMED_CALL)
        if late > 0 or (self._steps_left < -SKIMMED_STEPS and function.document.path != self._entry):
            return late > STEPS_TOWARDS_SIGNS or not (self._leads_to_a_sign(function) or _gets_a_score(arguments))
        reach = reach_of(function.document)
        needs_data_words = reach.is_long(function.node) or reach.only_checks(function.node)
        return needs_data_words and not (reach.leads_to(self._data_words, function.name) or _gets_a_score(arguments))

    def following(self, function: Function) -> AbstractContextManager[None]:
        """Hold this while the function runs."""
        enters_library = self._call_start is None and self.is_library(function.document.path)
        return self._in_library(function) if enters_library else _NOTHING

    @contextmanager
    def importing(self) -> Iterator[None]:
        """A module runs once, whichever call happens to need it first, so that call does not pay for it."""
        call_start, start = self._call_start, self._run.steps
        self._call_start = None
        try:
            yield
        finally:
            self._call_start = None if call_start is None else call_start + self._run.steps - start

    @contextmanager
    def _in_library(self, function: Function) -> Iterator[None]:
        self._call_start = self._run.steps
        try:
            yield
        finally:
            steps, self._call_start = self._run.steps - self._call_start, None
            self._steps += steps
            self._steps_by_function[function] += steps if self._steps_left <= 0 else 0

    def _leads_to_a_sign(self, function: Function) -> bool:
        return reach_of(function.document).leads_to(self._signs, function.name)

    @property
    def _steps_left(self) -> int:
        share = LIBRARY_STEPS // self._scripts if 0 < self._scripts <= MAX_SHARING_SCRIPTS else 0
        return share - self._steps

    @cached_property
    def _scripts(self) -> int:
        return self._host.scripts_sharing_library(self._entry)

    @cached_property
    def _signs(self) -> frozenset[str]:
        return self._run.library.words("signs")

    @cached_property
    def _data_words(self) -> frozenset[str]:
        return self._signs.union(*map(self._run.library.words, ("loads", "saves", "steps")))
