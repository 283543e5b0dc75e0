"""The variables that a statement can see, and whether anything reads them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from splitlint.flow.interpreter.mixups.file import File, Statement
from splitlint.syntax import nodes
from splitlint.syntax.walking import children


class Variable(NamedTuple):
    """A name, with where it is set and the function that it is local to."""

    name: str
    at: nodes.Node
    scope: nodes.FunctionDef | None

    @property
    def is_an_attribute(self) -> bool:
        return isinstance(self.at, nodes.Attribute)

    def is_spelled(self, node: nodes.Node) -> bool:
        """Whether a node names it. `self.loader` and `loader` are two variables."""
        if isinstance(node, nodes.Attribute):
            return self.is_an_attribute and node.attr == self.name
        return isinstance(node, nodes.Name) and not self.is_an_attribute and node.id == self.name


def visible_from(file: File, statement: Statement) -> Iterator[Variable]:
    """The parameters, variables and attributes that other statements set, but for those that hold a constant."""
    function = statement.function
    yield from (Variable(param.name, param, function) for param in (function.params if function else ()))
    for node, owner, _ in file.statements:
        is_a_constant = isinstance(node, nodes.Assign) and isinstance(node.value, nodes.Constant)
        for target in [] if is_a_constant or node is statement.node else targets_of(node):
            scope = owner if isinstance(target, nodes.Name) else None
            if scope in (None, function):
                yield Variable(nodes.last_name(target), target, scope)


def targets_of(node: nodes.Node) -> list[nodes.Expr]:
    targets = _whole_targets(node)
    return [each for target in targets for each in (target.items if isinstance(target, nodes.Sequence) else [target])]


def _whole_targets(node: nodes.Node) -> list[nodes.Expr]:
    return node.targets if isinstance(node, nodes.Assign) else [node.target] if isinstance(node, nodes.For) else []


def is_idle(file: File, variable: Variable) -> bool:
    return not is_read(file, variable, (variable.scope or file.document).body)


def is_read(file: File, variable: Variable, code: Iterable[nodes.Node]) -> bool:
    """Whether code reads a variable or attribute for more than its length, or to see whether it is `None`."""
    name = variable.name
    for node in code:
        if file.document.text.find(name, node.start, node.end) < 0 or only_glances(node):
            continue
        is_a_parameter = isinstance(node, nodes.FunctionDef) and any(each.name == name for each in node.params)
        if is_a_parameter and not variable.is_an_attribute:  # there it is another variable
            continue
        if isinstance(node, nodes.Constant) and node.value == name:  # as `getattr` takes it
            return True
        if variable.is_spelled(node):
            return True
        if is_read(file, variable, [part for part in children(node) if not _is_only_set(part, node)]):
            return True
    return False


def only_glances(node: nodes.Node) -> bool:
    """Whether code asks only for the size of a value, or whether it is there."""
    if isinstance(node, nodes.Call):
        return nodes.last_name(node.func) == "len"
    if isinstance(node, nodes.Attribute):
        return node.attr == "shape"
    return isinstance(node, nodes.Compare) and node.op.startswith("is")


def _is_only_set(part: nodes.Node, node: nodes.Node) -> bool:
    return not isinstance(part, nodes.Subscript) and (
        part in _whole_targets(node) or (isinstance(node, nodes.Assign) and part in targets_of(node))
    )
