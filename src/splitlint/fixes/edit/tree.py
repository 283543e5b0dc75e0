"""Questions about one node of the lowered tree."""

from __future__ import annotations

from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk


def calls(node: n.Node) -> list[n.Call]:
    return [found for found in walk(node) if isinstance(found, n.Call)]


def names_in(node: n.Node) -> list[n.Name]:
    return [found for found in walk(node) if isinstance(found, n.Name)]


def is_straight(statement: n.Stmt) -> bool:
    """Whether each part of a simple statement runs exactly once, so that it could as well run just before."""
    forks = n.Lambda | n.Comprehension | n.IfExp | n.BoolOp
    return not blocks(statement) and not any(isinstance(node, forks) for node in walk(statement))


def blocks(statement: n.Stmt) -> list[list[n.Stmt]]:
    match statement:
        case n.If() | n.For() | n.While():
            return [statement.body, statement.orelse]
        case n.With() | n.FunctionDef() | n.ClassDef():
            return [statement.body]
        case n.Try():
            return [statement.body, *statement.handlers, statement.orelse, statement.final]
    return []


def holds(node: n.Node, offset: int) -> bool:
    return node.start <= offset < node.end


def callee(node: n.Node | None) -> str:
    """The last part of the name that is called, or nothing if this is no such call."""
    return n.last_name(node.func) if isinstance(node, n.Call) else ""


def receiver(node: n.Node | None) -> n.Expr | None:
    """The `a` of `a.method()`."""
    return node.func.value if isinstance(node, n.Call) and isinstance(node.func, n.Attribute) else None


def root(node: n.Node | None) -> n.Name | None:
    """The variable that a chain of attributes, subscripts and calls starts from."""
    while isinstance(node, n.Attribute | n.Subscript | n.Call):
        node = node.func if isinstance(node, n.Call) else node.value
    return node if isinstance(node, n.Name) else None


def name_of(node: n.Node | None) -> str:
    return node.id if isinstance(node, n.Name) else ""


def named(name: str, user: n.Node) -> n.Name:
    """A mention of a variable, as it would stand where some code starts."""
    return n.Name(user.start, user.start, name)


def argument(call: n.Call, position: int | None, *names: str) -> n.Expr | None:
    if position is not None and position < len(call.args):
        return call.args[position]
    return next((value for name, value in call.keywords if name in names), None)


def arguments(call: n.Call) -> list[n.Expr]:
    return [*call.args, *(value for _, value in call.keywords)]


def is_plain(*given: n.Call) -> bool:
    """Whether every argument can be seen: there is no `*` or `**`."""
    are_named = all(name for call in given for name, _ in call.keywords)
    return are_named and not any(isinstance(arg, n.Starred) for call in given for arg in call.args)


def literal(node: n.Node | None) -> object:
    """The value of a constant, which may be negative. Anything else gives `...`."""
    match node:
        case n.Constant():
            return node.value
        case n.UnaryOp(op="-", operand=n.Constant(value=int() | float() as number)):
            return -number
    return ...


def in_place(call: n.Call) -> bool:
    return (flag := argument(call, None, "inplace")) is not None and literal(flag) is not False


def assigned(statement: n.Node | None) -> list[tuple[n.Expr, n.Expr]]:
    """Each target of an assignment with its value. `a, b = c, d` gives two pairs."""
    if not isinstance(statement, n.Assign) or statement.value is None:
        return []
    match statement.targets, statement.value:
        case [n.Sequence(items=targets)], n.Sequence(items=values) if len(targets) == len(values):
            return list(zip(targets, values, strict=True))
    return [(target, statement.value) for target in statement.targets]
