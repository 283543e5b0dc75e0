"""A held-out set that is written just as the training set is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from splitlint.domain.sides import MixUp
from splitlint.flow.interpreter.mixups.file import File, Statement
from splitlint.guesses import mixups as guess
from splitlint.guesses.names import Role, role_of
from splitlint.guesses.sides import makes_a_stand_in, side_of_set
from splitlint.syntax import nodes

MAX_COMPARED = 12  # of the training sets around a held-out one


class Made(NamedTuple):
    """A value that gets the name of a side: by an assignment, by a key, or from the method that makes it."""

    name: str
    value: nodes.Expr
    statement: Statement


def made_in(file: File) -> list[Made]:
    return [each for statement in file.statements for each in _made_by(statement) if role_of(each.name)]


def written_like_the_training_side(file: File, made: list[Made]) -> list[MixUp]:
    training = [each for each in made if role_of(each.name) == "train"]
    found = []
    for held in made:
        if (role := role_of(held.name)) is None or role == "train":
            continue
        nearest = sorted(training, key=lambda each: abs(each.value.start - held.value.start))[:MAX_COMPARED]
        twin = _same_expression(file, held, role, nearest) or _same_call(file, held, nearest)
        if twin and not _stands_in(file, held, twin, made):
            found.append(MixUp("made", file.site(held.value), held.name, role, twin.name, file.site(twin.value)))
    return [*found, *_same_file_in_two_arms(file)]


def _same_file_in_two_arms(file: File) -> Iterator[MixUp]:
    """As where `if split == "train":` and `elif split == "test":` both go on to read `train.txt`."""
    training: dict[object, nodes.Expr] = {}
    for node, function, _ in file.statements:
        if not isinstance(node, nodes.If) or function is None:
            continue
        test, arm = node.test, node.body
        if isinstance(test, nodes.UnaryOp) and test.op == "not":
            test, arm = test.operand, node.orelse
        role, first = guess.side_asked_in(file.site(test).text), next(iter(arm), None)
        if role is None or not isinstance(first, nodes.Assign) or first.value is None:
            continue
        key, site = (function, file.site(first).text), file.site(first.value)
        if role == "train" and guess.asks_for_a_training_file(site.text):
            training[key] = first.value
        elif role == "test" and key in training and not guess.takes_a_part(file.code_of(function)):
            yield MixUp("made", site, "test", role, "train", file.site(training[key]))


def _made_by(statement: Statement) -> Iterator[Made]:
    node, function, _ = statement
    if isinstance(node, nodes.ExprStmt) and (option := _option_with_default(node.value)):
        yield Made(*option, statement)
    if not isinstance(node, (nodes.Assign, nodes.Return)) or node.value is None:
        return
    if isinstance(node.value, nodes.Dict):
        yield from _entries(node.value, statement)
        return
    for argument in (value for _, value in node.value.keywords) if isinstance(node.value, nodes.Call) else ():
        if isinstance(argument, nodes.Dict):  # as in `data_files={"train": ..., "test": ...}`
            yield from _entries(argument, statement)
    name = _name_of_first(node.targets[0]) if isinstance(node, nodes.Assign) else ""
    is_a_loader = isinstance(node.value, nodes.Call) and guess.serves_batches(nodes.last_name(node.value.func))
    if (
        function
        and side_of_set(function.name)
        and (isinstance(node, nodes.Return) or (is_a_loader and not role_of(name)))
    ):
        name = function.name
    yield Made(name, node.value, statement)


def _entries(node: nodes.Dict, statement: Statement) -> Iterator[Made]:
    return (Made(_name_of(key), value, statement) for key, value in node.items if key)


def _option_with_default(call: nodes.Expr) -> tuple[str, nodes.Expr] | None:
    """As in `parser.add_argument("--val_list", default="val.txt")`."""
    if not isinstance(call, nodes.Call) or not call.args or nodes.last_name(call.func) != "add_argument":
        return None
    default = dict(call.keywords).get("default")
    return (_name_of(call.args[-1]).lstrip("-"), default) if default else None


def _name_of_first(target: nodes.Expr) -> str:
    """`X_test` in `X_test, y_test = ...`, unless the results are of several sides."""
    names = list(map(_name_of, target.items if isinstance(target, nodes.Sequence) else [target]))
    return names[0] if len(set(map(role_of, names)) - {None}) == 1 else ""


def _name_of(target: nodes.Expr) -> str:
    key = target.index if isinstance(target, nodes.Subscript) else target
    return key.value if isinstance(key, nodes.Constant) and isinstance(key.value, str) else nodes.last_name(target)


def _same_expression(file: File, held: Made, role: Role, training: list[Made]) -> Made | None:
    """As `train = rows[:cut]` is to `test = rows[:cut]`, and `train_x = train_x / 255` to `test_x = train_x / 255`."""
    if not guess.may_hold_inputs(held.name) or not _gives_known_rows(file, held):
        return None
    text = file.site(held.value).text
    for twin in training:
        is_alike = twin.statement[1:] == held.statement[1:] and guess.are_alike(file.site(twin.value).text, text)
        if is_alike and guess.are_twin_names(twin.name, held.name, role):
            return None if _is_set_anew(file, twin, held, guess.words_in(text)) else twin
    return None


def _gives_known_rows(file: File, held: Made) -> bool:
    """Whether a value is a selection of rows or a version of the training set, perhaps with methods called on it."""
    node = _first_operand(held.value)
    if isinstance(node, nodes.Subscript) and _picks_rows(node.index):
        return True
    text = file.site(held.value).text
    if guess.spells_out_a_training_file(held.name, text):
        return True
    is_a_version = side_of_set(_name_of(node)) == "train" and (
        node is not held.value or isinstance(node, nodes.Subscript)
    )
    is_read_so = isinstance(held.value, (nodes.Call, nodes.BinOp)) and guess.asks_for_a_training_file(text)
    if (
        not (is_a_version or is_read_so)
        or not guess.names_a_set_of_rows(held.name)
        or guess.speaks_of_a_held_out_side(text)
    ):
        return False
    return "copy" not in text and not guess.is_narrowed(held.name, file.code)


def _first_operand(node: nodes.Expr) -> nodes.Expr:
    """What a chain of methods and arithmetic starts from."""
    if isinstance(node, nodes.BinOp):
        return _first_operand(node.left)
    if isinstance(node, nodes.Call) and isinstance(node.func, nodes.Attribute):
        return _first_operand(node.func.value)
    return node


def _picks_rows(index: nodes.Expr) -> bool:
    first = index.items[0] if isinstance(index, nodes.Sequence) and index.items else index
    if isinstance(first, nodes.Slice):
        return first.lower is not None or first.upper is not None
    return isinstance(first, nodes.Compare) or guess.picks_training_rows(nodes.last_name(first))


def _same_call(file: File, held: Made, training: list[Made]) -> Made | None:
    """As `train_set = Scans(train_dir, augment=True)` is to `val_set = Scans(train_dir, augment=False)`."""
    if not guess.held_out_side(held.name) or not (picks := _picking(file, held.value)):
        return None
    for twin in training:
        is_one_scope = twin.statement.function is held.statement.function or guess.reads_only_attributes(picks)
        if side_of_set(twin.name) and _callee(twin) == _callee(held) and is_one_scope:
            return twin if _has_the_same_rows(file, twin, held, picks, training) else None
    return None


def _is_set_anew(file: File, one: Made, other: Made, names: list[str]) -> bool:
    first, second = sorted((one.value, other.value), key=lambda value: value.start)
    return guess.is_set_anew(names, file.document.text[first.end : second.start].rpartition("\n")[0])


def _callee(made: Made) -> str:
    return nodes.last_name(made.value.func) if isinstance(made.value, nodes.Call) else ""


def _picking(file: File, call: nodes.Expr) -> list[str]:
    """The arguments that may decide which rows a call gives."""
    if not isinstance(call, nodes.Call):
        return []
    given = [*(file.site(each).text for each in call.args), *(f"{k}={file.site(v).text}" for k, v in call.keywords)]
    if isinstance(call.func, nodes.Attribute) and not guess.serves_batches(nodes.last_name(call.func.value)):
        given.append(f"{file.site(call.func.value).text}.")
    return sorted(each for each in given if not guess.only_sets_the_serving(each))


def _has_the_same_rows(file: File, twin: Made, held: Made, picks: list[str], training: list[Made]) -> bool:
    function, of_twin = _callee(held), _picking(file, twin.value)
    is_a_loader = guess.serves_batches(held.name) or guess.serves_batches(function)
    if picks not in (of_twin, [each for each in of_twin if not each.startswith("sampler=")]):
        return False
    if not guess.may_give_rows(function) or any(map(guess.speaks_of_a_held_out_side, picks)):
        return False
    origins = (held, *(each for each in training if each.name in picks))
    if any(makes_a_stand_in(file.unaliased(file.site(each.value).text)) for each in origins):
        return False
    if _is_set_anew(file, twin, held, [word for each in picks for word in guess.words_in(each.rpartition("=")[2])]):
        return False
    if not is_a_loader and guess.is_narrowed(held.name, file.code):
        return False
    is_used_whole = not is_a_loader and guess.is_put_in_a_loader(held.name, file.code)
    if any(map(guess.asks_for_training_rows, picks)):  # a caller may cut a validation set out of a second copy
        return is_a_loader or is_used_whole or side_of_set(held.name) == "test" or not function[:1].isupper()
    return is_used_whole and guess.reads_a_place(function, picks)


def _is_none(node: nodes.Expr) -> bool:
    return isinstance(node, nodes.Constant) and node.value is None


def _stands_in(file: File, held: Made, twin: Made, made: list[Made]) -> bool:
    """Whether the training rows serve only under a condition, as where no held-out set is given."""
    own = [test for test in held.statement.tests if test not in twin.statement.tests]
    has_rival = any(each.name == held.name and each is not held and not _is_none(each.value) for each in made)
    is_conditional = bool(held.statement.tests) and any(
        map(guess.allows_a_stand_in, map(file.code_of, held.statement.tests))
    )
    return is_conditional or (bool(own) and has_rival)
