"""The small tree that the interpreter runs.

`start` and `end` are offsets into the module's text, without the parentheses around an expression. `await x` is
just `x`. `pass`, docstrings and type aliases have no node. The classes are written out, since making them
with `dataclass` would add a twentieth to the time of a small run.
"""

from __future__ import annotations

from collections.abc import Callable


class Node:
    """Anything with a position."""

    __match_args__: tuple[str, ...] = ("start", "end")
    __slots__ = ("end", "start")

    def __init__(self, start: int, end: int) -> None:
        self.start = start
        self.end = end


class Expr(Node):
    """An expression or an assignment target."""

    __slots__ = ()


class Stmt(Node):
    """A statement."""

    __slots__ = ()


class Name(Expr):
    """A variable."""

    __match_args__ = ("start", "end", "id")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, id: str) -> None:
        self.start, self.end = start, end
        self.id = id


class Constant(Expr):
    """A number, string, bytes, `True`, `False`, `None` or `...`. Adjacent plain strings are joined."""

    __match_args__ = ("start", "end", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: object) -> None:
        self.start, self.end = start, end
        self.value = value


class FString(Expr):
    """An f-string or t-string: literal parts are `Constant`. Conversions and format specs are dropped."""

    __match_args__ = ("start", "end", "parts")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, parts: list[Expr]) -> None:
        self.start, self.end = start, end
        self.parts = parts


class Attribute(Expr):
    """`value.attr`."""

    __match_args__ = ("start", "end", "value", "attr")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr, attr: str) -> None:
        self.start, self.end = start, end
        self.value = value
        self.attr = attr


class Subscript(Expr):
    """`value[index]`. Several indices make a `Sequence` of kind `tuple`."""

    __match_args__ = ("start", "end", "value", "index")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr, index: Expr) -> None:
        self.start, self.end = start, end
        self.value = value
        self.index = index


class Slice(Expr):
    """`lower:upper:step`."""

    __match_args__ = ("start", "end", "lower", "upper", "step")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, lower: Expr | None, upper: Expr | None, step: Expr | None) -> None:
        self.start, self.end = start, end
        self.lower = lower
        self.upper = upper
        self.step = step


class Starred(Expr):
    """`*value` among arguments, items or targets."""

    __match_args__ = ("start", "end", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr) -> None:
        self.start, self.end = start, end
        self.value = value


class Call(Expr):
    """A call. The name of a `**value` keyword is `None`."""

    __match_args__ = ("start", "end", "func", "args", "keywords")
    __slots__ = __match_args__[2:]

    def __init__(
        self, start: int, end: int, func: Expr, args: list[Expr], keywords: list[tuple[str | None, Expr]]
    ) -> None:
        self.start, self.end = start, end
        self.func = func
        self.args = args
        self.keywords = keywords


class Sequence(Expr):
    """A display or a target of kind `tuple`, `list` or `set`."""

    __match_args__ = ("start", "end", "kind", "items")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, kind: str, items: list[Expr]) -> None:
        self.start, self.end = start, end
        self.kind = kind
        self.items = items


class Dict(Expr):
    """A dict display. The key of a `**value` entry is `None`."""

    __match_args__ = ("start", "end", "items")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, items: list[tuple[Expr | None, Expr]]) -> None:
        self.start, self.end = start, end
        self.items = items


class BinOp(Expr):
    """Arithmetic, with `op` as it is written: `+`, `//`, `&`."""

    __match_args__ = ("start", "end", "op", "left", "right")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, op: str, left: Expr, right: Expr) -> None:
        self.start, self.end = start, end
        self.op = op
        self.left = left
        self.right = right


class BoolOp(Expr):
    """`and` or `or`."""

    __match_args__ = ("start", "end", "op", "left", "right")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, op: str, left: Expr, right: Expr) -> None:
        self.start, self.end = start, end
        self.op = op
        self.left = left
        self.right = right


class UnaryOp(Expr):
    """`-`, `+`, `~` or `not`."""

    __match_args__ = ("start", "end", "op", "operand")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, op: str, operand: Expr) -> None:
        self.start, self.end = start, end
        self.op = op
        self.operand = operand


class Compare(Expr):
    """One comparison: `<`, `==`, `in`, `not in`, `is not`. A chain becomes a `BoolOp` of these."""

    __match_args__ = ("start", "end", "op", "left", "right")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, op: str, left: Expr, right: Expr) -> None:
        self.start, self.end = start, end
        self.op = op
        self.left = left
        self.right = right


class IfExp(Expr):
    """`body if test else orelse`."""

    __match_args__ = ("start", "end", "test", "body", "orelse")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, test: Expr, body: Expr, orelse: Expr) -> None:
        self.start, self.end = start, end
        self.test = test
        self.body = body
        self.orelse = orelse


class NamedExpr(Expr):
    """`target := value`."""

    __match_args__ = ("start", "end", "target", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, target: Name, value: Expr) -> None:
        self.start, self.end = start, end
        self.target = target
        self.value = value


class Yield(Expr):
    """`yield value`, or `yield from value` when `delegates`."""

    __match_args__ = ("start", "end", "value", "delegates")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr | None, delegates: bool) -> None:
        self.start, self.end = start, end
        self.value = value
        self.delegates = delegates


class Clause(Node):
    """One `for target in iter if ...` of a comprehension."""

    __match_args__ = ("start", "end", "target", "iter", "conditions")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, target: Expr, iter: Expr, conditions: list[Expr]) -> None:
        self.start, self.end = start, end
        self.target = target
        self.iter = iter
        self.conditions = conditions


class Comprehension(Expr):
    """Of kind `list`, `set`, `generator` or `dict`. Only a dict has a `key`."""

    __match_args__ = ("start", "end", "kind", "key", "element", "clauses")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, kind: str, key: Expr | None, element: Expr, clauses: list[Clause]) -> None:
        self.start, self.end = start, end
        self.kind = kind
        self.key = key
        self.element = element
        self.clauses = clauses


class Param(Node):
    """Of kind `positional`, `keyword` (keyword-only), `*` or `**`."""

    __match_args__ = ("start", "end", "name", "kind", "default")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, name: str, kind: str, default: Expr | None) -> None:
        self.start, self.end = start, end
        self.name = name
        self.kind = kind
        self.default = default


class Lambda(Expr):
    """A lambda."""

    __match_args__ = ("start", "end", "params", "body")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, params: list[Param], body: Expr) -> None:
        self.start, self.end = start, end
        self.params = params
        self.body = body


class Opaque(Expr):
    """An expression with no node of its own. It evaluates to unknown."""

    __match_args__ = ("start", "end", "kind")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, kind: str) -> None:
        self.start, self.end = start, end
        self.kind = kind


class ExprStmt(Stmt):
    """An expression on its own, or the test of an `assert`."""

    __match_args__ = ("start", "end", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr) -> None:
        self.start, self.end = start, end
        self.value = value


class Assign(Stmt):
    """`a = b = value`, or an annotated assignment. A bare annotation has no value."""

    __match_args__ = ("start", "end", "targets", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, targets: list[Expr], value: Expr | None) -> None:
        self.start, self.end = start, end
        self.targets = targets
        self.value = value


class AugAssign(Stmt):
    """`target op= value`, with `op` as in `BinOp`."""

    __match_args__ = ("start", "end", "target", "op", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, target: Expr, op: str, value: Expr) -> None:
        self.start, self.end = start, end
        self.target = target
        self.op = op
        self.value = value


class Delete(Stmt):
    """`del`."""

    __match_args__ = ("start", "end", "targets")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, targets: list[Expr]) -> None:
        self.start, self.end = start, end
        self.targets = targets


class Return(Stmt):
    """`return`."""

    __match_args__ = ("start", "end", "value")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, value: Expr | None) -> None:
        self.start, self.end = start, end
        self.value = value


class Jump(Stmt):
    """`break`, `continue` or `raise`."""

    __match_args__ = ("start", "end", "kind")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, kind: str) -> None:
        self.start, self.end = start, end
        self.kind = kind


class Scope(Stmt):
    """`global` or `nonlocal`."""

    __match_args__ = ("start", "end", "kind", "names")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, kind: str, names: list[str]) -> None:
        self.start, self.end = start, end
        self.kind = kind
        self.names = names


class Import(Stmt):
    """`import a.b as c`, as pairs of dotted name and alias."""

    __match_args__ = ("start", "end", "names")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, names: list[tuple[str, str | None]]) -> None:
        self.start, self.end = start, end
        self.names = names


class ImportFrom(Stmt):
    """`from ..module import a as b`. A star import has the one name `*`."""

    __match_args__ = ("start", "end", "module", "level", "names")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, module: str, level: int, names: list[tuple[str, str | None]]) -> None:
        self.start, self.end = start, end
        self.module = module
        self.level = level
        self.names = names


class RunMagic(Stmt):
    """`%run path`: the file runs in this module's namespace."""

    __match_args__ = ("start", "end", "path")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, path: str) -> None:
        self.start, self.end = start, end
        self.path = path


class If(Stmt):
    """`if`. An `elif` nests in `orelse`, and `match` becomes a chain of these."""

    __match_args__ = ("start", "end", "test", "body", "orelse")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, test: Expr, body: list[Stmt], orelse: list[Stmt]) -> None:
        self.start, self.end = start, end
        self.test = test
        self.body = body
        self.orelse = orelse


class For(Stmt):
    """`for` or `async for`."""

    __match_args__ = ("start", "end", "target", "iter", "body", "orelse")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, target: Expr, iter: Expr, body: list[Stmt], orelse: list[Stmt]) -> None:
        self.start, self.end = start, end
        self.target = target
        self.iter = iter
        self.body = body
        self.orelse = orelse


class While(Stmt):
    """`while`."""

    __match_args__ = ("start", "end", "test", "body", "orelse")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, test: Expr, body: list[Stmt], orelse: list[Stmt]) -> None:
        self.start, self.end = start, end
        self.test = test
        self.body = body
        self.orelse = orelse


class With(Stmt):
    """`with` or `async with`, as pairs of context and target."""

    __match_args__ = ("start", "end", "items", "body")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, items: list[tuple[Expr, Expr | None]], body: list[Stmt]) -> None:
        self.start, self.end = start, end
        self.items = items
        self.body = body


class Try(Stmt):
    """`try`, with the body of each handler."""

    __match_args__ = ("start", "end", "body", "handlers", "orelse", "final")
    __slots__ = __match_args__[2:]

    def __init__(
        self, start: int, end: int, body: list[Stmt], handlers: list[list[Stmt]], orelse: list[Stmt], final: list[Stmt]
    ) -> None:
        self.start, self.end = start, end
        self.body = body
        self.handlers = handlers
        self.orelse = orelse
        self.final = final


class Unparsed(Stmt):
    """Stands for the body of a function that Python accepts but that could not be lowered, for this `cause`."""

    __match_args__ = ("start", "end", "cause")
    __slots__ = __match_args__[2:]

    def __init__(self, start: int, end: int, cause: str) -> None:
        self.start, self.end = start, end
        self.cause = cause


Suite = tuple[list[Stmt], bool]
"""The body of a function, and whether it yields."""


class FunctionDef(Stmt):
    """`def` or `async def`. Annotations are dropped. The body may be lowered only when it is first read."""

    __match_args__ = ("start", "end", "name", "params", "body", "decorators", "is_generator")
    __slots__ = ("_suite", "decorators", "name", "params")

    def __init__(
        self,
        start: int,
        end: int,
        name: str,
        params: list[Param],
        suite: Suite | Callable[[], Suite],
        decorators: list[Expr],
    ) -> None:
        self.start, self.end = start, end
        self.name = name
        self.params = params
        self._suite = suite
        self.decorators = decorators

    @property
    def body(self) -> list[Stmt]:
        return self.suite[0]

    @property
    def is_generator(self) -> bool:
        return self.suite[1]

    @property
    def suite(self) -> Suite:
        if not isinstance(self._suite, tuple):
            self._suite = self._suite()
        return self._suite


class ClassDef(Stmt):
    """`class`."""

    __match_args__ = ("start", "end", "name", "bases", "body", "decorators")
    __slots__ = __match_args__[2:]

    def __init__(
        self, start: int, end: int, name: str, bases: list[Expr], body: list[Stmt], decorators: list[Expr]
    ) -> None:
        self.start, self.end = start, end
        self.name = name
        self.bases = bases
        self.body = body
        self.decorators = decorators


class Module:
    """A script or a whole notebook, with its cells in the order in which they run.

    `cells` holds the start offset and the number of each code cell of a notebook.
    """

    __slots__ = ("__weakref__", "body", "cells", "path", "text")

    def __init__(self, path: str, text: str, body: list[Stmt], cells: tuple[tuple[int, int], ...] = ()) -> None:
        self.path = path
        self.text = text
        self.body = body
        self.cells = cells


def last_name(node: Expr) -> str:
    """`save` in `torch.save`, or nothing if the expression ends in no name."""
    if isinstance(node, Attribute):
        return node.attr
    return node.id if isinstance(node, Name) else ""
