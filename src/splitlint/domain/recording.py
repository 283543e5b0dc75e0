"""The value of every expression in one file, which a run records when that file is to be fixed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count
from typing import Literal, NamedTuple, Protocol

from splitlint.domain.site import Site
from splitlint.domain.values import Value

Extent = tuple[int, int]
"""The start and end offset of a node."""

ContainerType = Literal["pandas", "array", "unknown"]
"""What holds some data, which decides how code takes rows from it."""


class Spanning(Protocol):
    """A node of the syntax tree."""

    start: int
    end: int


class IndexLabels(NamedTuple):
    """A table's index has labels that the table `origin` gave its rows. Unless they may `repeat`, each has one row.

    `ancestors` are the alignments of the tables that had every one of these labels.
    """

    origin: object
    repeat: bool
    dated: bool = False
    ancestors: frozenset[Hashable] = frozenset()

    def is_on(self, table: Observation) -> bool:
        """Whether another table has its labels from the same origin."""
        return table.labels is not None and table.labels.origin is self.origin


class Observation(NamedTuple):
    """One evaluation of an expression, or what a variable held before a statement.

    `value` is a copy that later code does not change. `original` is the object itself, which all its aliases share.
    `parts` are the items of a short list or tuple, such as the sides of a split.
    """

    value: Value
    original: Value
    time: int
    calls: tuple[Site, ...]
    parts: tuple[Observation, ...] = ()
    labels: IndexLabels | None = None


class Callee(NamedTuple):
    """What the library data says of a call. `name` is dotted for a function, and bare for a method."""

    name: str
    role: str
    kind: str
    library: str


class Variables(NamedTuple):
    """The variables that a statement could see when it was reached through `calls`."""

    calls: tuple[Site, ...]
    by_name: dict[str, Observation]


class Recording:
    """Filled by a run. Variables are recorded only before the statements around the `offsets`."""

    def __init__(self, path: str, offsets: Iterable[int]) -> None:
        self.path = path
        self.offsets = sorted(offsets)
        self.values: dict[Extent, list[Observation]] = defaultdict(list)
        self.containers: dict[Value, ContainerType] = {}
        self.labels: dict[Value, IndexLabels] = {}
        self.clock = count()
        self.callees: dict[Extent, Callee] = {}
        self.variables: dict[Extent, list[Variables]] = defaultdict(list)

    def last(self, node: Spanning | None) -> Observation | None:
        """The latest evaluation of an expression."""
        seen = self.values.get((node.start, node.end)) if node else None
        return seen[-1] if seen else None

    def note_call(self, site: Site, callee: Callee) -> None:
        if site.document.path == self.path:
            self.callees.setdefault((site.start, site.end), callee)
