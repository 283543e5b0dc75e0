"""Which run of a program an event or a value belongs to: the arms that it takes at each undecided choice."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple

Arm = tuple[Hashable, int]
"""A choice, and the number of the arm that is taken. For a test, arm 0 is where it holds."""

Branch = tuple[Arm, ...]
"""Arms that are all taken. As the *guard* of a value, it says in which runs a variable holds that value."""


class Equals(NamedTuple):
    """The choice `symbol == value`. A symbol stands for an unknown value, which equals at most one constant."""

    symbol: Hashable
    value: Hashable


class Among(NamedTuple):
    """The choice `symbol in values`, for some texts that are written out."""

    symbol: Hashable
    values: frozenset[str]


class HasColumn:
    """The choice of whether a table has a column of this name."""

    __slots__ = ("name",)

    def __init__(self, name: Hashable) -> None:
        self.name = name


def compatible(a: Branch, b: Branch) -> bool:
    """Whether one run of the program can take both branches."""
    if a is b or not a or not b:
        return True
    arms = dict(a)
    for choice, arm in b:
        taken = arms.get(choice)
        if taken is None:
            if not arm and choice.__class__ is Equals and _equals_another(choice, a):
                return False
        elif taken != arm:
            return False
    return True


def _equals_another(choice: Equals, branch: Branch) -> bool:
    return choice.symbol in [other.symbol for other, arm in branch if not arm and other.__class__ is Equals]


def both(a: Branch, b: Branch) -> Branch:
    """The branch that takes the arms of two compatible ones."""
    if not a or not b:
        return a or b
    for arm in b:
        if arm not in a:
            a += (arm,)
    return a


def essential(branch: Branch) -> Branch:
    """The branch without the arms that others imply: where `mode == "b"` holds, `mode == "a"` fails anyway."""
    return tuple(
        (choice, arm)
        for choice, arm in branch
        if not (arm and isinstance(choice, Equals) and _equals_another(choice, branch))
    )


def shared(branches: list[Branch]) -> Branch:
    """The arms that all the branches take."""
    return tuple(arm for arm in branches[0] if all(arm in other for other in branches[1:]))


def simplified(branches: Iterable[Branch]) -> list[Branch]:
    """Fewer or shorter branches for the same runs: two that take opposite arms of one test become one."""
    kept: dict[frozenset[Arm], Branch] = {}
    pending = list(branches)
    if len(pending) == 1:
        return pending
    while pending:
        branch = pending.pop()
        arms = frozenset(branch)
        if any(map(arms.issuperset, kept)):
            continue
        for narrower in list(filter(arms.issubset, kept)):
            del kept[narrower]
        for other in kept:
            if len(other) == len(arms) and _are_opposite(arms ^ other):
                pending.append(tuple([arm for arm in branch if arm in other]))
                break
        else:
            kept[arms] = branch
    return list(kept.values())[::-1]


def _are_opposite(arms: frozenset[Arm]) -> bool:
    return len(arms) == 2 and len(dict(arms)) == 1


def choices_needed(branches: Iterable[Branch]) -> int:
    """How many unknown values must fall a certain way for something that happens in each of these branches.

    A value does not count if the thing happens in two branches that differ in that value alone. The order in
    which values are dropped can change the count, so it is fixed: the latest test comes first.
    """
    branches = list(branches)
    runs = {_by_symbol(branch) for branch in branches}
    for symbol in reversed(dict.fromkeys(symbol_of(choice) for branch in branches for choice, _ in branch)):
        rests = [frozenset(item for item in run if item[0] != symbol) for run in runs]
        runs = {rest if rests.count(rest) > 1 else run for run, rest in zip(runs, rests, strict=True)}
    return min(map(len, runs), default=0)


def symbol_of(choice: Hashable) -> Hashable:
    """The unknown value that a choice tests."""
    return choice.symbol if isinstance(choice, Equals) else choice


def _by_symbol(branch: Branch) -> frozenset[tuple[Hashable, frozenset[Arm]]]:
    arms: dict[Hashable, set[Arm]] = {}
    for choice, arm in branch:
        arms.setdefault(symbol_of(choice), set()).add((choice, arm))
    return frozenset((symbol, frozenset(taken)) for symbol, taken in arms.items())
