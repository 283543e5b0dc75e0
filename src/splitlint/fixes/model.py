"""What the trace says about the expressions of the file that is being fixed."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, TypeVar, cast

from splitlint.domain.data import Data
from splitlint.domain.recording import Callee, ContainerType, Extent, Observation, Recording, Variables
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.domain.values import Const, Value
from splitlint.fixes.edit.code import Code
from splitlint.fixes.edit.draft import Draft, Names
from splitlint.fixes.edit.tree import calls, names_in
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

NO_CALLEE = Callee("", "", "", "")

T = TypeVar("T")
Seen = TypeVar("Seen", Observation, Variables)
Kind = TypeVar("Kind", bound=Value)

# What a call may do and still be written a second time: it only picks or converts its data.
_REPEATABLE_ROLES = frozenset(
    ("converts", "drops", "selects", "reshapes", "computes", "fills", "renames", "sizes", "resets", "stacks")
)


class StandIn(NamedTuple):
    """A new variable that starts as the table `source`, and takes the same rows as each of `stages` in turn."""

    name: str
    source: Observation
    stages: list[Data]


class Model:
    """The code of one file with the values that a run gave it. Where code ran several times, `calls` says which."""

    def __init__(self, code: Code, trace: Trace, recording: Recording, repairs: Sequence[object]) -> None:
        self.code = code
        self.trace = trace
        self.repairs = repairs  # of all the findings that are to be fixed
        self.calls: tuple[Site, ...] = ()
        self.moved_up: dict[n.Stmt, tuple[n.Stmt, Draft]] = {}  # each setting, with its new place and the edits
        self.stand_in: StandIn | None = None  # while it is set, new code reads its columns from there
        self._shared: dict[Hashable, object] = {}
        self._recording = recording
        self._names = Names(code)

    def draft(self) -> Draft:
        return Draft(self.code, self._names)

    def once(self, key: Hashable, work_out: Callable[[], T]) -> T:
        """Something that all the fixes of the file share."""
        if key not in self._shared:
            self._shared[key] = work_out()
        return cast("T", self._shared[key])

    def is_here(self, site: Site) -> bool:
        return site.document.path == self._recording.path

    def node_at(self, site: Site) -> n.Expr | None:
        return self._nodes.get((site.start, site.end)) if self.is_here(site) else None

    def call_at(self, site: Site) -> n.Call:
        require(self.is_here(site), "the code is in one file")
        return shaped(self.node_at(site), n.Call, "the step is a call")

    def _in_focus(self, found: list[Seen]) -> Seen | None:
        """The first of those that share most of the calls that lead to the finding."""

        def shared(seen: Seen) -> int:
            pairs = zip(seen.calls, self.calls, strict=False)
            return next((depth for depth, (one, other) in enumerate(pairs) if one != other), len(self.calls))

        return found[0] if len(found) == 1 else max(found, key=shared, default=None)

    def every(self, node: n.Node) -> list[Observation]:
        return self._recording.values.get((node.start, node.end), [])

    def seen(self, node: n.Node) -> Observation:
        return present(self._in_focus(self.every(node)), "the analysis reached the code")

    def value(self, node: n.Node | None, kind: type[Kind]) -> Kind | None:
        """The value of an expression, if it is of this kind."""
        seen = self._in_focus(self.every(node)) if node else None
        return seen.value if seen and isinstance(seen.value, kind) else None

    def data(self, node: n.Node) -> Data:
        return present(self.value(node, Data), "the value is data")

    def alignment(self, node: n.Node) -> Hashable:
        return self.data(node).state.alignment

    def constant(self, node: n.Node | None) -> object:
        """The value of a constant. Anything else gives `...`."""
        return known.value if (known := self.value(node, Const)) else ...

    def type_of(self, seen: Observation) -> ContainerType:
        return self._recording.containers.get(seen.original, "unknown")

    def container(self, node: n.Node) -> ContainerType:
        """The type that an expression has every time that it runs."""
        types, function = set(map(self.type_of, self.every(node))), self.code.function_at(node.start)
        has_other_callers = function is not None and function.name in self.code.outside
        return types.pop() if len(types) == 1 and not has_other_callers else "unknown"

    def taken(self, node: n.Node, text: str, positions: str) -> str:
        """Code for the rows at some positions of a value that is written as `text`."""
        container = self.container(node)
        require(container != "unknown", "the type of the data is known")
        return f"{text}.iloc[{positions}]" if container == "pandas" else f"{text}[{positions}]"

    def callee(self, node: n.Node | None) -> Callee:
        return self._recording.callees.get((node.start, node.end), NO_CALLEE) if node else NO_CALLEE

    def calls_to(self, *roles: str) -> Iterator[n.Call]:
        """The library calls of the file that have one of these roles, in the order in which they first ran."""
        for extent, callee in self._recording.callees.items():
            if callee.role in roles and isinstance(call := self._nodes.get(extent), n.Call):
                yield call

    @cached_property
    def _nodes(self) -> dict[Extent, n.Expr]:
        outermost = (found for found in self.code.statements if self.code.positions[found].parent is None)
        return {(node.start, node.end): node for found in outermost for node in walk(found) if isinstance(node, n.Expr)}

    def reached(self, kind: type[n.Expr]) -> Iterator[n.Expr]:
        """The expressions of a kind that the run evaluated."""
        return (node for extent in self._recording.values if isinstance(node := self._nodes.get(extent), kind))

    def variables(self, statement: n.Stmt) -> dict[str, Observation]:
        """What each variable holds before a statement on the path of a finding."""
        found = self._in_focus(self._recording.variables.get((statement.start, statement.end), []))
        return found.by_name if found else {}

    def uses_of(self, value: Value) -> list[tuple[n.Expr, Observation]]:
        """Every expression that gave this very object, in order."""
        return self._uses.get(value, [])

    @cached_property
    def _uses(self) -> dict[Value, list[tuple[n.Expr, Observation]]]:
        found: dict[Value, list[tuple[n.Expr, Observation]]] = {}
        for extent, observations in self._recording.values.items():
            if node := self._nodes.get(extent):
                for seen in observations:
                    found.setdefault(seen.original, []).append((node, seen))
        return {value: sorted(uses, key=lambda use: use[1].time) for value, uses in found.items()}

    def is_repeatable(self, node: n.Expr, *roles: str) -> bool:
        """Whether an expression gives the same value, and changes nothing, if it is written once more or elsewhere.

        Calls with one of the `roles` count as repeatable too.
        """
        if any(isinstance(inner, n.NamedExpr | n.Yield | n.Opaque | n.Starred) for inner in walk(node)):
            return False
        is_lazy = isinstance(made := self.code.value(node), n.Comprehension) and made.kind == "generator"
        is_stream = isinstance(made, n.Call) and self.code.text(made.func) in ("open", "map", "filter", "iter", "zip")
        return not is_lazy and not is_stream and all(self._only_converts(call, roles) for call in calls(node))

    def _only_converts(self, call: n.Call, roles: Sequence[str]) -> bool:
        is_builtin = self.code.text(call.func) in ("list", "len")
        has_effect = any(name == "inplace" for name, _ in call.keywords)
        return (is_builtin or self.callee(call).role in (*_REPEATABLE_ROLES, *roles)) and not has_effect

    def is_unchanged(self, node: n.Expr, statement: n.Stmt) -> bool:
        """Whether an expression would have the same value just before a statement on the path of a finding."""
        variables = self.variables(statement)

        def is_there(name: n.Name) -> bool:
            if name.id not in variables:
                return hasattr(builtins, name.id) and not self.code.writes(name.id, name.start)
            has_same_value = not self.every(name) or is_same(variables[name.id], self.seen(name))
            return has_same_value and not self.code.changes(name, statement.start)

        return all(map(is_there, names_in(node))) and self.is_repeatable(node)


def is_same(one: Observation, other: Observation) -> bool:
    """Whether two observations are of one object, which was not changed in between."""
    if isinstance(one.value, Data) and isinstance(other.value, Data):
        is_intact = one.value.table is other.value.table and one.value.state.alignment == other.value.state.alignment
        return one.original is other.original and is_intact
    return one.original is other.original
