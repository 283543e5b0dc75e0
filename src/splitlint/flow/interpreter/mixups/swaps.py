"""A statement for a held-out side that takes the training set, though the held-out set is at hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import NamedTuple

from splitlint.domain.sides import MixUp
from splitlint.domain.site import Site
from splitlint.flow.interpreter.mixups.file import File, Statement
from splitlint.flow.interpreter.mixups.variables import (
    Variable,
    is_idle,
    is_read,
    only_glances,
    targets_of,
    visible_from,
)
from splitlint.guesses import mixups as guess
from splitlint.guesses.figures import destination
from splitlint.guesses.measures import sides_in
from splitlint.guesses.names import Role, is_label, role_of
from splitlint.guesses.sides import side_of_set
from splitlint.syntax import nodes
from splitlint.syntax.walking import children, walk


class _Claim(NamedTuple):
    """Code says that it takes the `given` values for the side `role`.

    It is `outright` where the name of a result says so. A weaker claim, such as a call of `test`, may be for a training
    score, unless nothing reads the held-out set.
    """

    role: Role
    given: list[nodes.Expr]
    outright: bool = False


def read_in_place_of_a_side(file: File) -> Iterator[MixUp]:
    """As in `val_loss = evaluate(model, train_loader)`, where there is a `val_loader`."""
    for statement in file.statements:
        mixups = (_swap(file, statement, claim) for claim in _claims(file, statement))
        if mixup := next(filter(None, mixups), None) or _scores_the_training_entry(file, statement):
            yield mixup
        elif isinstance(statement.node, nodes.For):
            yield from _read_in_each_turn(file, statement.node)


def _read_in_each_turn(file: File, loop: nodes.For) -> Iterator[MixUp]:
    """A loop over the sides, as in `for part in (train_set, test_set)`, that only ever takes inputs from the first."""
    turns = loop.iter.items if isinstance(loop.iter, nodes.Sequence) else []
    rows = [turn.items if isinstance(turn, nodes.Sequence) else [turn] for turn in turns]
    for variable, *sets in zip(targets_of(loop), *rows, strict=False):
        for training, held in permutations(sets, 2):
            name, other = nodes.last_name(training), nodes.last_name(held)
            role = side_of_set(other)
            if not role or role == "train" or not guess.are_twin_names(name, other, role):
                continue
            reads = _inputs_read(_gone_through(loop), name)
            if reads and not _inputs_read(loop.body, nodes.last_name(variable)) and not _inputs_read(loop.body, other):
                yield MixUp("read", file.site(reads[0]), other, role, name, file.site(held))
                return


def _gone_through(loop: nodes.For) -> Iterator[nodes.Expr]:
    """What the loops within a loop go over, and what they index by their variable."""
    for inner in (node for statement in loop.body for node in walk(statement) if isinstance(node, nodes.For)):
        yield inner.iter
        variables = set(map(nodes.last_name, targets_of(inner)))
        for node in walk(inner):
            if isinstance(node, nodes.Subscript) and nodes.last_name(node.index) in variables:
                yield node.value


def _inputs_read(code: Iterable[nodes.Node], name: str) -> list[nodes.Node]:
    """Where code reads a set for more than its size or its labels."""
    found: list[nodes.Node] = []
    for node in code:
        if isinstance(node, (nodes.Name, nodes.Attribute)) and nodes.last_name(node) == name:
            found.append(node)
        elif not only_glances(node) and not (isinstance(node, nodes.Attribute) and is_label(node.attr)):
            found += _inputs_read(children(node), name)
    return found


def _swap(file: File, statement: Statement, claim: _Claim) -> MixUp | None:
    reads = [each for each in claim.given if role_of(nodes.last_name(each))]
    twins = [twin for each in reads if (twin := _twin(file, statement, each, claim.role))]
    if not twins or len(twins) < len(reads) or not guess.may_hold_inputs(twins[0].name):
        return None
    is_own_result = any(map(twins[0].is_spelled, targets_of(statement.node)))
    are_idle = not is_own_result and all(is_idle(file, twin) for twin in twins)
    if not are_idle and not (claim.outright and _is_a_slip(file, statement, twins[0], is_own_result)):
        return None
    read, twin = reads[0], twins[0]
    name, site = nodes.last_name(read), file.site(read)
    return MixUp("idle" if are_idle else "read", site, twin.name, claim.role, name, file.site(twin.at))


def _scores_the_training_entry(file: File, statement: Statement) -> MixUp | None:
    """As in `test_acc = evaluate(model, loaders["train"])`, where the file also speaks of `loaders["test"]`."""
    node = statement.node
    if not isinstance(node, nodes.Assign) or not isinstance(node.value, nodes.Call) or _is_optional(file, statement):
        return None
    results, function = list(map(nodes.last_name, targets_of(node))), file.own_name(nodes.last_name(node.value.func))
    role = guess.side_of_call(results, function)
    if role is None or not all(map(guess.names_a_result, results)) or not guess.claims_outright(results, function):
        return None
    given = [file.site(each) for each in (*node.value.args, *(value for _, value in node.value.keywords))]
    if any(guess.speaks_of_a_held_out_side(site.text) for site in given):
        return None
    for site in given:
        if span := guess.entry_for_another_side(site.text, role, file.document.text):
            other = Site(file.document, *span)
            return MixUp("read", site, other.text, role, site.text, other)
    return None


def _twin(file: File, statement: Statement, read: nodes.Expr, role: Role) -> Variable | None:
    """The variable that is named like `read`, but for the side `role`. One of the same kind is preferred.

    Many programs say "test" and "validation" for one loader, so a figure that is named after either may mean the other.
    """
    name, visible = nodes.last_name(read), list(visible_from(file, statement))
    twins = [each for each in visible if guess.are_twin_names(name, each.name, role)]
    is_for_a_figure = any(guess.names_a_result(nodes.last_name(each)) for each in targets_of(statement.node))
    if not twins and is_for_a_figure and guess.serves_batches(name):
        other: Role = "test" if role == "validation" else "validation"
        twins = [each for each in visible if guess.are_twin_names(name, each.name, other)]
    is_an_attribute = isinstance(read, nodes.Attribute)
    return min(twins, key=lambda twin: twin.is_an_attribute != is_an_attribute, default=None)


def _is_a_slip(file: File, statement: Statement, twin: Variable, is_own_result: bool) -> bool:
    """Not so where the training set is a fallback, or where one variable takes the result of each side in turn."""
    node, function, tests = statement
    if _is_optional(file, statement):
        return False
    if isinstance(node, nodes.For):
        return function is not None and not is_read(file, twin, function.body)
    results = set(map(nodes.last_name, targets_of(node))) - {"_"}
    others = [
        other
        for other in file.statements
        if other is not statement and other.function is function
        if not results.isdisjoint(map(nodes.last_name, targets_of(other.node)))
    ]
    if is_own_result:  # it overwrites the held-out set
        return any(other.tests == tests and other.node.end < node.start for other in others)
    if not any(map(guess.names_a_result, results)):  # other arms may make the same set of other data
        others = [other for other in others if other.tests == tests or _is_optional(file, other)]
    return not is_read(file, twin, [other.node for other in others])


def _is_optional(file: File, statement: Statement) -> bool:
    return any(guess.asks_about_a_held_out_set(file.code_of(test)) for test in statement.tests)


def _claims(file: File, statement: Statement) -> Iterator[_Claim]:
    node, function, _ = statement
    routine = function.name if function else ""
    if isinstance(node, nodes.For) and "train" in file.site(node.iter).text:
        body = file.code_of(node).replace(file.code_of(node.iter), "", 1)
        variables = file.site(node.target).text
        if role := guess.side_of_loop(variables, body, routine):
            yield _Claim(role, _given(file, node.iter), guess.side_of_loop(variables, body, "") is not None)
        elif role := guess.side_filled(body):
            yield _Claim(role, _given(file, node.iter))
    elif isinstance(node, nodes.With):
        yield from _claims_of_file(file, node)
    elif isinstance(node, (nodes.Assign, nodes.AugAssign, nodes.ExprStmt, nodes.Return)) and node.value is not None:
        results = [routine] if isinstance(node, nodes.Return) else list(map(nodes.last_name, targets_of(node)))
        yield from _claims_of_value(file, results, node.value)
        if isinstance(node, nodes.Return) and isinstance(node.value, nodes.Sequence):
            yield from _claims_of_repeats(node.value)


def _claims_of_file(file: File, node: nodes.With) -> Iterator[_Claim]:
    """What is written inside `with open("test.txt", "w")` is meant for that side."""
    opened = " ".join(file.site(context).text for context, _ in node.items)
    if guess.opens_to_write(opened) and (role := guess.side_of_file(opened)):
        written = [each.iter for each in node.body if isinstance(each, nodes.For)]
        written += [each.value for each in node.body if isinstance(each, nodes.ExprStmt)]
        yield _Claim(role, [each for value in written for each in _given(file, value)])


def _claims_of_repeats(returned: nodes.Sequence) -> Iterator[_Claim]:
    """The second of `return train_set, train_set` stands for some other side."""
    names = list(map(nodes.last_name, returned.items))
    for at, item in enumerate(returned.items):
        if names[at] in names[:at]:
            yield from (_Claim("validation", [item]), _Claim("test", [item]))


def _claims_of_value(file: File, results: list[str], value: nodes.Expr) -> Iterator[_Claim]:
    function = file.own_name(nodes.last_name(value.func)) if isinstance(value, nodes.Call) else ""
    role = guess.side_of_call(results, function)
    if role and not _is_given_in_passing(file, value) and not _is_made_of_another(results, value):
        yield _Claim(role, _given(file, value), guess.claims_outright(results, function))
    if isinstance(value, nodes.Call) and destination(function) == "saved":
        saved = [value.func.value] if isinstance(value.func, nodes.Attribute) else []
        if role := guess.side_of_file(file.site(value).text):
            yield _Claim(role, [*saved, *_given(file, value)])
    for keyword, argument in value.keywords if isinstance(value, nodes.Call) else ():
        if keyword and (role := guess.held_out_side(keyword)):
            given = _given(file, argument)
            yield _Claim(role, given, any(guess.are_twin_names(nodes.last_name(g), keyword, role) for g in given))


def _is_made_of_another(results: list[str], value: nodes.Expr) -> bool:
    """Whether a set is made from a first argument of no side, as in `X_test = windows_after(series, train)`."""
    if not isinstance(value, nodes.Call) or not results or any(map(guess.names_a_result, results)):
        return False
    return len(value.args) > 1 and isinstance(first := value.args[0], nodes.Name) and role_of(first.id) is None


def _is_given_in_passing(file: File, value: nodes.Expr) -> bool:
    """Whether a call gets the training set beside its own rows, as with `reference=train_set`."""
    if not isinstance(value, nodes.Call):
        return False
    own = [*value.args, *(argument for keyword, argument in value.keywords if guess.takes_the_rows(keyword or ""))]
    return any(guess.speaks_of_a_training_set(file.site(each).text) for _, each in value.keywords if each not in own)


def _given(file: File, node: nodes.Expr) -> list[nodes.Expr]:
    """The variables that an expression hands on whole, through calls such as `enumerate` and `astype`."""
    if isinstance(node, nodes.Call) and guess.may_give_rows(function := nodes.last_name(node.func)):
        named = [value for keyword, value in node.keywords if not guess.only_sets_the_serving(keyword or "")]
        receivers = [node.func.value] if isinstance(node.func, nodes.Attribute) else []
        if not guess.keeps_the_rows(function):
            receivers = [each for each in receivers if guess.speaks_of_a_held_out_side(file.site(each).text)]
        return [each for argument in (*receivers, *node.args, *named) for each in _given(file, argument)]
    if isinstance(node, nodes.Sequence):
        return [each for item in node.items for each in _given(file, item)]
    if isinstance(node, nodes.Dict):
        return [each for _, value in node.items for each in _given(file, value)]
    if isinstance(node, nodes.Comprehension) and len(node.clauses) == 1 and not node.clauses[0].conditions:
        others = [
            each
            for each in walk(node.element)
            if isinstance(each, nodes.Expr) and guess.speaks_of_a_held_out_side(nodes.last_name(each))
        ]
        return [*_given(file, node.clauses[0].iter), *others]
    if isinstance(node, nodes.Subscript) and _keeps_every_row(node.index):
        return _given(file, node.value)
    if isinstance(node, nodes.Attribute) and guess.keeps_the_rows(node.attr):
        return _given(file, node.value)
    if isinstance(node, nodes.BinOp) and isinstance(node.right, nodes.Constant):
        return _given(file, node.left)
    if isinstance(node, nodes.Subscript):
        index = node.index.items[0] if isinstance(node.index, nodes.Sequence) and node.index.items else node.index
        if guess.picks_training_rows(nodes.last_name(index)) and not sides_in(file.site(node.value).text):
            return [index]
        return [each for each in walk(node) if isinstance(each, nodes.Name) and role_of(each.id) != "train"]
    return [] if guess.only_sets_the_serving(nodes.last_name(node)) else [node]


def _keeps_every_row(index: nodes.Expr) -> bool:
    """As `[:]` does, and a key that names no side."""
    if isinstance(index, nodes.Constant):
        return isinstance(index.value, str) and not role_of(index.value) and guess.may_hold_inputs(index.value)
    return isinstance(index, nodes.Slice) and not (index.lower or index.upper or index.step)
