"""Code that is left in several ways: the arms of an `if`, the returns of a call, the jumps out of a loop's pass."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from splitlint.domain.alternatives import Alternative
from splitlint.domain.branches import Branch, both
from splitlint.domain.site import Site
from splitlint.domain.values import NONE, Items, Mutable, Value, next_serial
from splitlint.flow.join import join
from splitlint.flow.run import Run
from splitlint.flow.state import NO_CHANGES, Changes, Namespace
from splitlint.flow.versions import join_versions


class Exit(NamedTuple):
    """One way out of a region: in which runs it is taken, what had changed by then, and the value that it gives."""

    guard: Branch
    changes: Changes
    value: Value


class Region:
    """Use it in a `with`. Call `leave` at each way out, `rewind` to start another arm, and `join` to go on.

    `finished` holds the variables of a call, which nothing reads once the region ends.
    """

    __slots__ = ("branch", "depth", "exits", "finished", "first_serial", "mark", "run", "site")

    def __init__(self, run: Run, site: Site, finished: Namespace | None = None) -> None:
        self.run = run
        self.site = site
        self.finished = finished
        self.exits: list[Exit] = []
        self.branch = run.branch
        self.first_serial = next_serial()
        self.mark = run.state.mark()
        self.depth = run.state.depth

    def __enter__(self) -> Region:
        return self

    def __exit__(self, *error: object) -> None:
        self.run.state.release(self.finished)
        self.run.branch = self.branch

    @property
    def is_straight(self) -> bool:
        """Whether the code here is the only way out so far, so that nothing needs joining."""
        return not self.exits and self.run.state.depth == self.depth

    def leave(self, value: Value = NONE) -> None:
        run = self.run
        exit = run.branch[len(self.branch) :], run.state.changes_since(self.mark), value
        self.exits.append(tuple.__new__(Exit, exit))

    def rewind(self, guard: Branch = ()) -> None:
        """Go back to the start, and on into the arm with this guard."""
        self.run.state.undo(self.mark)
        self.run.branch = both(self.branch, guard)

    def join(self, private: Collection[Value] = ()) -> Value:
        """Make the state stand for every exit, and give the join of their values.

        A `private` object is reached in some arms only, so the others say nothing about it.
        """
        self.rewind()
        if changes := [each for _, each, _ in self.exits if each is not NO_CHANGES]:
            edited = {value: None for each in changes for value in each.versions}
            for value in sorted(edited, key=lambda value: isinstance(value, Items)):  # a list's join reads its items
                self._join_object(value, value.serial > self.first_serial or value in private)
            self._join_bindings(changes)
        return join(self.run, [Alternative(guard, value) for guard, _, value in self.exits], self.site)

    def _join_bindings(self, changes: list[Changes]) -> None:
        run = self.run
        bindings = {slot: binding for each in changes for slot, binding in each.bindings.items()}
        for slot, (namespace, key, _) in bindings.items():
            before = namespace.get(key)
            alternatives = [
                Alternative(guard, value)
                for guard, (bound, _), _ in self.exits
                if (value := bound[slot].value if slot in bound else before) is not None
            ]
            if not alternatives:
                run.state.delete(namespace, key)
            elif namespace is self.finished:  # only a closure reads it
                namespace[key] = alternatives[-1].value
            else:
                run.state.store(namespace, key, join(run, alternatives, self.site))

    def _join_object(self, value: Mutable, is_private: bool) -> None:
        versions = [(guard, changes.versions.get(value, value)) for guard, changes, _ in self.exits]
        if is_private:
            versions = [(guard, version) for guard, version in versions if version is not value]
        join_versions(self.run, value, versions, self.site)
