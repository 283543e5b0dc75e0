"""A held-out set that nothing reads, while a statement for its side takes the training set."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from splitlint.domain.sides import MixUp
from splitlint.flow.interpreter.mixups.file import File, Statement
from splitlint.guesses import mixups as guess
from splitlint.guesses.names import Role, role_of
from splitlint.syntax import nodes
from splitlint.syntax.walking import children, walk


class _Variable(NamedTuple):
    """A name, with where it is set and the function that it is local to."""

    name: str
    at: nodes.Node
    scope: nodes.FunctionDef | None


def read_in_place_of_a_side(file: File) -> Iterator[MixUp]:
    """As in `val_loss = evaluate(model, train_loader)`, where nothing reads the `val_loader`."""
    for statement in file.statements:
        for role, given in _claims(file, statement):
            reads = [each for each in given if role_of(nodes.last_name(each))]
            twins = [_idle_twin(file, statement, each, role) for each in reads]
            if twins and all(twins) and (twin := twins[0]) and guess.may_hold_inputs(twin.name):
                yield MixUp("read", file.site(reads[0]), twin.name, role, nodes.last_name(reads[0]), file.site(twin.at))
                break


def _claims(file: File, statement: Statement) -> Iterator[tuple[Role, list[nodes.Expr]]]:
    """Each held-out side that a statement says that it is for, with the values that it takes for that side."""
    node, function, _ = statement
    routine = function.name if function else ""
    if isinstance(node, nodes.For) and "train" in file.site(node.iter).text:
        body = file.code_of(node).replace(file.code_of(node.iter), "", 1)
        if role := guess.side_of_loop(file.site(node.target).text, body, routine):
            yield role, _given(file, node.iter)
    elif isinstance(node, (nodes.Assign, nodes.ExprStmt, nodes.Return)) and isinstance(call := node.value, nodes.Call):
        names = [routine] if isinstance(node, nodes.Return) else list(map(nodes.last_name, _targets(node)))
        if role := guess.side_of_call(names, nodes.last_name(call.func)):
            yield role, _given(file, call)
        for keyword, value in call.keywords:
            if role := guess.held_out_side(keyword or ""):
                yield role, _given(file, value)


def _given(file: File, node: nodes.Expr) -> list[nodes.Expr]:
    """The variables that an expression hands on whole, through calls such as `enumerate` and `next`."""
    if isinstance(node, nodes.Call) and guess.may_give_rows(nodes.last_name(node.func)):
        named = [value for keyword, value in node.keywords if not guess.only_sets_the_serving(keyword or "")]
        receiver = [node.func.value] if isinstance(node.func, nodes.Attribute) else []
        held_out = [each for each in receiver if guess.speaks_of_a_held_out_side(file.site(each).text)]
        return [each for argument in (*node.args, *named, *held_out) for each in _given(file, argument)]
    if isinstance(node, nodes.Sequence):
        return [each for item in node.items for each in _given(file, item)]
    if isinstance(node, nodes.Subscript):
        return [each for each in walk(node) if isinstance(each, nodes.Name) and role_of(each.id) != "train"]
    return [] if guess.only_sets_the_serving(nodes.last_name(node)) else [node]


def _whole_targets(node: nodes.Node) -> list[nodes.Expr]:
    return node.targets if isinstance(node, nodes.Assign) else [node.target] if isinstance(node, nodes.For) else []


def _targets(node: nodes.Node) -> list[nodes.Expr]:
    targets = _whole_targets(node)
    return [each for target in targets for each in (target.items if isinstance(target, nodes.Sequence) else [target])]


def _idle_twin(file: File, statement: Statement, read: nodes.Expr, role: Role) -> _Variable | None:
    """The variable that is named like `read` but for the side `role`, if nothing reads it."""
    twins = (
        each for each in _variables(file, statement) if guess.are_twin_names(nodes.last_name(read), each.name, role)
    )
    twin = next(twins, None)
    if twin is None or twin.name in map(nodes.last_name, _targets(statement.node)):
        return None
    return None if _is_read(file, twin.name, (twin.scope or file.document).body) else twin


def _variables(file: File, statement: Statement) -> Iterator[_Variable]:
    """The parameters, variables and attributes that a statement can see, but for those that hold a constant."""
    function = statement.function
    yield from (_Variable(param.name, param, function) for param in (function.params if function else ()))
    for node, owner, _ in file.statements:
        is_a_constant = isinstance(node, nodes.Assign) and isinstance(node.value, nodes.Constant)
        for target in [] if is_a_constant else _targets(node):
            scope = owner if isinstance(target, nodes.Name) else None
            if scope in (None, function):
                yield _Variable(nodes.last_name(target), target, scope)


def _is_read(file: File, name: str, code: Iterable[nodes.Node]) -> bool:
    """Whether code reads a variable or attribute for more than its length, or to see whether it is `None`."""
    for node in code:
        if file.document.text.find(name, node.start, node.end) < 0 or _only_glances(node):
            continue
        if isinstance(node, nodes.Constant) and node.value == name:  # as `getattr` takes it
            return True
        if isinstance(node, nodes.Expr) and nodes.last_name(node) == name:
            return True
        if _is_read(file, name, [part for part in children(node) if not _is_only_set(part, node)]):
            return True
    return False


def _only_glances(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Call):
        return nodes.last_name(node.func) == "len"
    return isinstance(node, nodes.Compare) and node.op.startswith("is")


def _is_only_set(part: nodes.Node, node: nodes.Node) -> bool:
    return part in _whole_targets(node) and not isinstance(part, nodes.Subscript)
