"""Statements that are meant for a held-out side and are written with the training side, as a pasted line often is.

Each shows in the text of one file, so it is found even where the rows or the model cannot be followed.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from splitlint.domain.sides import MixUp
from splitlint.domain.site import Site
from splitlint.guesses import mixups as guess
from splitlint.guesses.names import Role, role_of
from splitlint.guesses.sides import makes_a_stand_in, side_of_set
from splitlint.source.scan import without_prose
from splitlint.syntax import nodes
from splitlint.syntax.walking import children, walk

MAX_REMEMBERED = 64  # files, since many scripts import the same ones


class _Statement(NamedTuple):
    """A statement, with the function that it stands in and the tests of the `if`s around it."""

    node: nodes.Stmt
    function: nodes.FunctionDef | None
    tests: tuple[nodes.Expr, ...]


class _Made(NamedTuple):
    """A value that gets the name of a side: by an assignment, or as what `val_dataloader` returns."""

    name: str
    value: nodes.Expr
    statement: _Statement


class _File:
    """The statements of one file that may matter, and the sides that they make."""

    def __init__(self, document: nodes.Module) -> None:
        self.document = document
        self.statements = list(self._flattened(document.body, None, ()))
        self.made = list(filter(None, map(_made_by, self.statements)))

    @cached_property
    def code(self) -> str:
        return without_prose(self.document.text)

    def site(self, node: nodes.Node) -> Site:
        return Site(self.document, node.start, node.end)

    def code_of(self, node: nodes.Node) -> str:
        return without_prose(self.document.text[node.start : node.end])

    def _flattened(
        self, body: list[nodes.Stmt], function: nodes.FunctionDef | None, tests: tuple[nodes.Expr, ...]
    ) -> Iterator[_Statement]:
        for node in body:
            yield _Statement(node, function, tests)
            if isinstance(node, nodes.FunctionDef):
                if guess.speaks_of_a_training_set(self.document.text[node.start : node.end]):
                    yield from self._flattened(node.body, node, ())
            elif isinstance(node, nodes.If):
                yield from self._flattened([*node.body, *node.orelse], function, (*tests, node.test))
            elif isinstance(node, (nodes.ClassDef, nodes.For, nodes.While, nodes.With, nodes.Try)):
                yield from self._flattened(node.body, function, tests)


@lru_cache(maxsize=MAX_REMEMBERED)
def mixups_in(document: nodes.Module) -> list[MixUp]:
    if not guess.speaks_of_both_sides(document.text):
        return []
    file = _File(document)
    made = [*_made_like_the_training_side(file), *_taken_like_the_training_side(file)]
    return made + [read for read in _read_in_place_of_a_side(file) if not any(m.site.holds(read.site) for m in made)]


def _made_by(statement: _Statement) -> _Made | None:
    node, function, _ = statement
    if not isinstance(node, (nodes.Assign, nodes.Return)) or not isinstance(node.value, nodes.Call):
        return None
    name = nodes.last_name(node.targets[0]) if isinstance(node, nodes.Assign) else function.name if function else ""
    return _Made(name, node.value, statement) if side_of_set(name) else None


def _made_like_the_training_side(file: _File) -> Iterator[MixUp]:
    """As in `val_set = Scans(train_dir, augment=False)`, beside `train_set = Scans(train_dir, augment=True)`."""
    training = [made for made in file.made if side_of_set(made.name) == "train"]
    for held in file.made:
        if (role := guess.held_out_side(held.name)) is None or not (picks := _picking(file, held.value)):
            continue
        twins = (each for each in training if _are_twins(file, each, held))
        twin = min(twins, key=lambda each: abs(each.value.start - held.value.start), default=None)
        if twin and _has_the_same_rows(file, twin, held, picks) and not _stands_in(file, held, twin):
            yield MixUp("made", file.site(held.value), held.name, role, twin.name, file.site(twin.value))


def _taken_like_the_training_side(file: _File) -> Iterator[MixUp]:
    """As in `test = rows[:cut]`, after `train = rows[:cut]`."""
    taken: dict[tuple[object, str], _Made] = {}
    for statement in file.statements:
        node = statement.node
        if not isinstance(node, nodes.Assign) or node.value is None or not _takes_rows(file, node.value):
            continue
        own, site = _Made(nodes.last_name(node.targets[0]), node.value, statement), file.site(node.value)
        earlier = taken.get(key := ((statement.function, statement.tests), site.text))
        taken[key] = own
        if earlier is None or _is_set_anew(file, earlier, own, guess.words_in(site.text)):
            continue
        twin, held = (earlier, own) if role_of(earlier.name) == "train" else (own, earlier)
        role = role_of(held.name)
        if role is None or role == "train" or not guess.are_twin_names(twin.name, held.name, role):
            continue
        if guess.may_hold_inputs(held.name) and not _stands_in(file, held, twin):
            yield MixUp("made", file.site(held.value), held.name, role, twin.name, file.site(twin.value))


def _takes_rows(file: _File, node: nodes.Expr) -> bool:
    """Whether an expression takes a slice, or what an index or a test picks, and perhaps calls methods on that."""
    while isinstance(node, nodes.Call) and isinstance(node.func, nodes.Attribute):
        node = node.func.value
    if not isinstance(node, nodes.Subscript):
        return False
    first = node.index.items[0] if isinstance(node.index, nodes.Sequence) and node.index.items else node.index
    if isinstance(first, nodes.Slice):
        return first.lower is not None or first.upper is not None
    return isinstance(first, nodes.Compare) or guess.picks_training_rows(nodes.last_name(first))


def _is_set_anew(file: _File, one: _Made, other: _Made, names: list[str]) -> bool:
    first, second = sorted((one.value, other.value), key=lambda value: value.start)
    return guess.is_set_anew(names, file.document.text[first.end : second.start].rpartition("\n")[0])


def _callee(made: _Made) -> str:
    return nodes.last_name(made.value.func) if isinstance(made.value, nodes.Call) else ""


def _picking(file: _File, call: nodes.Expr) -> list[str]:
    """The arguments that may decide which rows a call gives."""
    if not isinstance(call, nodes.Call):
        return []
    given = [*(file.site(each).text for each in call.args), *(f"{k}={file.site(v).text}" for k, v in call.keywords)]
    if isinstance(call.func, nodes.Attribute) and not guess.serves_batches(nodes.last_name(call.func.value)):
        given.append(f"{file.site(call.func.value).text}.")
    return sorted(each for each in given if not guess.only_sets_the_serving(each))


def _are_twins(file: _File, training: _Made, held: _Made) -> bool:
    """Whether they call the same thing, and a name means the same in both."""
    is_one_scope = training.statement.function is held.statement.function
    same_callee = _callee(training) == _callee(held)
    return same_callee and (is_one_scope or guess.reads_only_attributes(_picking(file, held.value)))


def _has_the_same_rows(file: _File, twin: _Made, held: _Made, picks: list[str]) -> bool:
    function, of_twin = _callee(held), _picking(file, twin.value)
    is_a_loader = guess.serves_batches(held.name) or guess.serves_batches(function)
    if picks not in (of_twin, [each for each in of_twin if not each.startswith("sampler=")]):
        return False
    if not guess.may_give_rows(function) or any(map(guess.speaks_of_a_held_out_side, picks)):
        return False
    if any(makes_a_stand_in(file.site(each.value).text) for each in file.made if each is held or each.name in picks):
        return False
    if _is_set_anew(file, twin, held, [word for each in picks for word in guess.words_in(each.rpartition("=")[2])]):
        return False
    if not is_a_loader and guess.is_narrowed(held.name, file.code):
        return False
    is_used_whole = not is_a_loader and guess.is_put_in_a_loader(held.name, file.code)
    if any(map(guess.asks_for_training_rows, picks)):  # a caller may cut a validation set out of a second copy
        return is_a_loader or is_used_whole or side_of_set(held.name) == "test" or not function[:1].isupper()
    return is_used_whole and guess.reads_a_place(function, picks)


def _stands_in(file: _File, held: _Made, twin: _Made) -> bool:
    """Whether the training rows serve only under a condition, as where no held-out set is given."""
    own = [test for test in held.statement.tests if test not in twin.statement.tests]
    has_rival = any(each.name == held.name and each is not held for each in file.made)
    is_conditional = bool(held.statement.tests) and any(
        map(guess.allows_a_stand_in, map(file.code_of, held.statement.tests))
    )
    return is_conditional or (bool(own) and has_rival)


def _read_in_place_of_a_side(file: _File) -> Iterator[MixUp]:
    """As in `val_loss = evaluate(model, train_loader)`, where nothing reads the `val_loader`."""
    for statement in file.statements:
        for role, given in _claims(file, statement):
            reads = [each for each in given if role_of(nodes.last_name(each))]
            twins = [_idle_twin(file, statement, each, role) for each in reads]
            if twins and all(twins) and (twin := twins[0]) and guess.may_hold_inputs(twin[0]):
                name, at = twin
                yield MixUp("read", file.site(reads[0]), name, role, nodes.last_name(reads[0]), file.site(at))
                break


def _claims(file: _File, statement: _Statement) -> Iterator[tuple[Role, list[nodes.Expr]]]:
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


def _given(file: _File, node: nodes.Expr) -> list[nodes.Expr]:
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


def _targets(node: nodes.Node) -> list[nodes.Expr]:
    targets = node.targets if isinstance(node, nodes.Assign) else [node.target] if isinstance(node, nodes.For) else []
    return [each for target in targets for each in (target.items if isinstance(target, nodes.Sequence) else [target])]


def _idle_twin(file: _File, statement: _Statement, read: nodes.Expr, role: Role) -> tuple[str, nodes.Node] | None:
    """The variable that is named like `read` but for the side `role`, with where it is set, if nothing reads it."""
    function, name = statement.function, nodes.last_name(read)
    bound: list[tuple[str, nodes.Expr | nodes.Param, nodes.FunctionDef | None]]
    bound = [(param.name, param, function) for param in (function.params if function else ())]
    for node, owner, _ in file.statements:
        if node is not statement.node and not (
            isinstance(node, nodes.Assign) and isinstance(node.value, nodes.Constant)
        ):
            scopes = [(each, owner if isinstance(each, nodes.Name) else None) for each in _targets(node)]
            bound += [(nodes.last_name(each), each, scope) for each, scope in scopes if scope in (None, function)]
    for twin, at, scope in bound:
        if guess.are_twin_names(name, twin, role):
            is_set_here = twin in map(nodes.last_name, _targets(statement.node))
            return (
                None if is_set_here or _is_read(file, twin, scope.body if scope else file.document.body) else (twin, at)
            )
    return None


def _is_read(file: _File, name: str, code: Iterable[nodes.Node]) -> bool:
    """Whether code reads a variable or attribute for more than its length, or to see whether it is `None`."""
    for node in code:
        if file.document.text.find(name, node.start, node.end) < 0:
            continue
        if isinstance(node, nodes.Expr) and name == (
            node.value if isinstance(node, nodes.Constant) else nodes.last_name(node)
        ):
            return True
        is_a_glance = (isinstance(node, nodes.Call) and nodes.last_name(node.func) == "len") or (
            isinstance(node, nodes.Compare) and node.op.startswith("is")
        )
        parts = [each for each in children(node) if not _is_only_set(each, node)]
        if not is_a_glance and _is_read(file, name, parts):
            return True
    return False


def _is_only_set(part: nodes.Node, node: nodes.Node) -> bool:
    is_a_target = (
        part in node.targets if isinstance(node, nodes.Assign) else isinstance(node, nodes.For) and part is node.target
    )
    return is_a_target and not isinstance(part, nodes.Subscript)
