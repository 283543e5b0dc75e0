"""A value that differs between runs of the program."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from splitlint.domain.branches import Branch, compatible
from splitlint.domain.taints import Taints
from splitlint.domain.values import Const, Unknown, Value, taints_of


class Alternative(NamedTuple):
    """A value, and the runs in which it is held."""

    guard: Branch
    value: Value


class Either(Value):
    """What `a if flag else b` gives where no one value stands for both. Only a join makes one."""

    __slots__ = ("_latest", "_values", "alternatives")

    def __init__(self, alternatives: list[Alternative]) -> None:
        self.alternatives = alternatives
        self._values = list({value: None for _, value in alternatives})
        self._latest: tuple[Branch, list[Alternative]] = (), alternatives

    def under(self, branch: Branch) -> list[Alternative]:
        """The alternatives that are left in a branch. In one that no run reaches, all of them are."""
        if branch is not self._latest[0]:
            left = [each for each in self.alternatives if compatible(branch, each.guard)]
            self._latest = branch, left or self.alternatives
        return self._latest[1]

    def values(self) -> list[Value]:
        return self._values

    @property
    def taints(self) -> Taints:
        return taints_of(self.values())

    def tainted(self, taints: Taints) -> Either:
        return self.changed(lambda value: value.tainted(taints))

    def changed(self, change: Callable[[Value], Value]) -> Either:
        """The same choice with a change made to each value, or this very one if that changes none."""
        changes = {value: change(value) for value in self.values()}
        if all(new is old for old, new in changes.items()):
            return self
        return Either([Alternative(guard, changes[value]) for guard, value in self.alternatives])


def possible_values(value: Value) -> list[Value]:
    """Each value that this one can be."""
    return value.values() if isinstance(value, Either) else [value]


def is_scalar(value: Value) -> bool:
    """Whether it is a number, a text or a flag, which remembers the tests that chose it."""
    if isinstance(value, Either):
        return all(isinstance(each, (Const, Unknown)) for each in value.values())
    return isinstance(value, (Const, Unknown))
