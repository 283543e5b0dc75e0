"""The interpreter's core: where it is, how it evaluates a node, and its budgets."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from splitlint.domain.site import Site
from splitlint.domain.values import Container, Value
from splitlint.flow.effects.learning.copying import snapshot
from splitlint.flow.interpreter.definitions import Frame, Function, Scope, UserModule
from splitlint.flow.interpreter.repeats import Repeats
from splitlint.flow.run import Run
from splitlint.syntax import nodes

if TYPE_CHECKING:
    from collections import defaultdict

    from splitlint.flow.interpreter.imports import Modules
    from splitlint.flow.interpreter.skimming import Skimming

BASE_STEPS = 100_000
STEPS_PER_CHARACTER = 2

Signal = str | None
"""How a statement ends: `return`, `raise`, `break` or `continue`, or `None` when the next one runs."""

Handler = TypeVar("Handler", bound=Callable[..., Any])
EXPRESSIONS: dict[type, Callable[[Interpreter, Any], Value]] = {}
STATEMENTS: dict[type, Callable[[Interpreter, Any], Signal]] = {}


def evaluates(kind: type[nodes.Node]) -> Callable[[Handler], Handler]:
    """Register the handler of one kind of node."""

    def register(handler: Handler) -> Handler:
        if issubclass(kind, nodes.Stmt):
            STATEMENTS[kind] = handler
        else:
            EXPRESSIONS[kind] = handler
        return handler

    return register


class OutOfSteps(Exception):
    """The run has used its budget, at the given site."""


class Interpreter:
    """Runs nodes. The handlers for each kind of node register themselves from the modules beside this one."""

    modules: Modules
    skimming: Skimming
    repeats: defaultdict[Function, Repeats]

    def __init__(self, run: Run, document: nodes.Module, module: UserModule) -> None:
        self.run = run
        self.document = document
        self.scope = module.scope
        self.frame = Frame(None, None)
        self.active: list[Function] = []
        self.budget = run.steps + BASE_STEPS
        self.unrolled = 1  # how many times the loops around here repeat the code
        self.deferred: list[Callable[[], object]] = []  # what a framework runs once the script has declared it
        self.declared: dict[type, object] = {}  # by frameworks
        self.command: tuple[str, ...] = ()  # the script's arguments, where the project says what they are
        self.later_commands: list[tuple[str, ...]] = []  # those of its other stages
        self.target: nodes.Expr | None = None  # of the latest assignment
        self.watch: tuple[str, int, int] | None = None

    def site(self, node: nodes.Node) -> Site:
        return tuple.__new__(Site, (self.document, node.start, node.end))  # twice as fast as `Site(...)`

    def eval(self, node: nodes.Expr) -> Value:
        return EXPRESSIONS[node.__class__](self, node)

    def block(self, body: list[nodes.Stmt]) -> Signal:
        for statement in body:
            self.spend(statement)
            if signal := STATEMENTS[statement.__class__](self, statement):
                return signal
        return None

    def spend(self, node: nodes.Node) -> None:
        self.run.steps += 1
        if self.run.steps > self.budget:
            raise OutOfSteps(self.run.calls[0] if self.run.calls else self.site(node))

    def run_module(self, document: nodes.Module, scope: Scope) -> None:
        """Run a file's statements, in the middle of whatever is running."""
        self.allow_steps_for(document)
        self.run_statements(document, scope, document.body)

    def allow_steps_for(self, document: nodes.Module) -> None:
        self.budget += STEPS_PER_CHARACTER * len(document.text)

    def run_statements(self, document: nodes.Module, scope: Scope, statements: list[nodes.Stmt]) -> None:
        outer = self.document, self.scope, self.frame
        self.document, self.scope, self.frame = document, scope, Frame(None, None)
        try:
            for statement in statements:  # a cell that fails does not stop the next one
                self.block([statement])
        finally:
            self.document, self.scope, self.frame = outer

    @property
    def doubt(self) -> tuple[int, int]:
        """How many undecided branches and loops are open."""
        return len(self.run.branch), sum(
            iteration.symbolic for iteration in self.run.iterations
        ) if self.run.iterations else 0

    def born(self, container: Container) -> Container:
        container.born = self.doubt
        return container

    def defer(self, work: Callable[[], object]) -> None:
        """Run something after the script, unless a module declares it while it is being imported."""
        if not self.modules.importing:
            self.deferred.append(work)

    def observe(self, node: nodes.Node, value: Value, when: str = "") -> None:
        """Keep a value for `splitlint trace`, if it is on the line that was asked about."""
        if self.watch and self.watch[0] == self.document.path and self.watch[1] <= node.start < self.watch[2]:
            self.run.trace.watched.append((self.site(node), snapshot(value), when))
