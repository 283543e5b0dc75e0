"""Write an expression so that it has the same value at another statement, such as a cut or a split's labels."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple, cast

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.recording import ContainerType, Observation
from splitlint.fixes.edit.draft import Draft, atom, patch, rewritten
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import (
    argument,
    arguments,
    assigned,
    callee,
    calls,
    in_place,
    literal,
    name_of,
    names_in,
    receiver,
    root,
)
from splitlint.fixes.model import Model
from splitlint.fixes.rows.column_changes import is_intact, require_in_stand_in, rewritings
from splitlint.fixes.rows.draws import seedings_between
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import children, walk

_ROUNDINGS = ("int", "round", "ceil", "floor")
_DATES = ("Timestamp", "to_datetime", "datetime", "date", "datetime64")
_PER_VALUE = ("isnull", "notnull", "isna", "notna", "isin", "between", "to_numpy", "copy", "array", "asarray", "ravel")
_ARRAY_USE = r"\.(mean|std|min|max|median|shape)\b|\[: ?,"
_RECODINGS = ("map", "replace", "astype")
_DRAWING_ROLES = ("creates", "shuffles", "samples", "splits")


class TrainingRows(NamedTuple):
    """The subscripts that lead to the training rows, as they are written for pandas and for any other type."""

    for_pandas: str
    for_others: str
    needs_type: bool  # positions, unlike a slice, mean something else to a table than to an array

    def suffix(self, container: ContainerType) -> str:
        require(container != "unknown" or not self.needs_type, "the type of the data is known")
        return self.for_pandas if container == "pandas" else self.for_others


def spelled_at(model: Model, draft: Draft, node: n.Expr, statement: n.Stmt, *, moves: bool = False) -> str:
    """Code with the value of `node` that can stand just before a statement on the path of a finding.

    It may draw random numbers only if it `moves` there, and so still runs once.
    """
    code = model.code
    needs_stand_in = model.stand_in is not None and _reads_data(model, node)
    if not needs_stand_in and model.is_unchanged(node, statement):
        return code.text(node)
    if sized := _counted(node):
        if model.stand_in and model.alignment(sized) == model.stand_in.stages[-1].state.alignment:
            return f"len({model.stand_in.name})"
        is_there = model.is_unchanged(sized, statement)
        return code.text(node) if is_there else size_at(model, model.alignment(sized), statement, sized)
    if column := _column_of(model, node):
        if not model.stand_in and (later := _set_later(model, *column, statement)):
            return atom(code, later, spelled_at(model, draft, later, statement))
        return rewritten(code, node, [patch(column[0], _holder_of(model, *column, statement))])
    if isinstance(node, n.Call) and _numbers_classes(model, node):
        encoder = imported(draft, "sklearn.preprocessing", "LabelEncoder", statement)
        return f"{encoder}().fit_transform({spelled_at(model, draft, node.args[0], statement)})"
    if not isinstance(node, n.Name):
        operands = _operands(model, node, moves=moves)
        spelled = (patch(found, spelled_at(model, draft, found, statement, moves=moves)) for found in operands)
        return rewritten(code, node, spelled)
    made = code.value(node)
    is_plain_data = model.value(node, Data) and not any(_picks_rows(model, call) for call in calls(made))
    if needs_stand_in or (is_plain_data and made is not node):
        require(made is not node, "the value is known at the step")
        return atom(code, made, spelled_at(model, draft, made, statement))
    _move_up(model, draft, node, statement)
    return node.id


def _numbers_classes(model: Model, call: n.Call) -> bool:
    encoder = model.value(receiver(call), Estimator)
    is_known = encoder is not None and encoder.name == "sklearn.preprocessing.LabelEncoder"
    return is_known and callee(call) == "fit_transform" and len(call.args) == 1


def _reads_data(model: Model, node: n.Expr) -> bool:
    def is_from_data(name: n.Name) -> bool:
        made = model.code.value(name)
        return model.value(name, Data) is not None or (made is not name and _reads_data(model, made))

    return any(map(is_from_data, names_in(node)))


def _move_up(model: Model, draft: Draft, variable: n.Name, user: n.Stmt) -> None:
    """Set a number, a date or a draw of rows above its new user. A copy of it would drift apart from the split's."""
    code = model.code
    statements = list(dict.fromkeys(write.statement for write in code.writes(variable.id, variable.start)))
    require(statements and statements[-1].end <= variable.start, "the value is known at the step")
    anchor = present(code.beside(statements[0], user.start), "the setting can move up")
    for statement in statements:
        targets = statement.targets if isinstance(statement, n.Assign) else []
        for name in (name.id for target in targets for name in names_in(target)):
            mentions = (found for found in code.mentions(name) if found.start < statements[-1].start)
            is_own = all(code.statement(found) in statements for found in mentions)
            writers = {write.statement for write in code.writes(name, statement.start)}
            require(is_own and writers <= set(statements), "it is set once")
        _move_statement_up(model, draft, statement, anchor)


def _move_statement_up(model: Model, draft: Draft, statement: n.Stmt, anchor: n.Stmt) -> None:
    code, earlier = model.code, model.moved_up.get(statement)
    if earlier is None or earlier[0].start > anchor.start:
        require(earlier is None and anchor.start < statement.start, "the setting moves up once")
        value = statement.value if isinstance(statement, n.Assign | n.ExprStmt) else None
        require(value and code.are_beside(anchor, statement), "the setting can move up")
        own = model.draft()
        if any(model.callee(call).role in _DRAWING_ROLES for call in calls(statement)):
            make_way_for_draw(model, own, anchor, statement)
        shuffled = argument(value, 0) if isinstance(statement, n.ExprStmt) and isinstance(value, n.Call) else None
        is_shuffle = isinstance(value, n.Call) and model.callee(value).role == "shuffles" and name_of(shuffled)
        parts = [value.func] if is_shuffle and isinstance(value, n.Call) else filter(None, [value])
        spelled = [patch(part, spelled_at(model, own, part, anchor, moves=True)) for part in parts]
        own.insert_above(anchor, [*own.heading(statement), rewritten(code, statement, spelled) + own.remark(statement)])
        own.remove(statement, with_comments=True)
        model.moved_up[statement] = anchor, own
    draft.include(model.moved_up[statement][1])


def make_way_for_draw(model: Model, draft: Draft, anchor: n.Stmt, draw: n.Stmt) -> None:
    """A draw is to move above the anchor. A global seed that is set on the way goes with it."""
    moved = [found for found, (place, _) in model.moved_up.items() if place.start <= anchor.start < found.start]
    for statement in sorted((found for found in moved if found.start < draw.start), key=lambda found: found.start):
        draft.include(model.moved_up[statement][1])
    for seeding in seedings_between(model, anchor, draw, *moved):
        _move_statement_up(model, draft, seeding, anchor)


def _picks_rows(model: Model, call: n.Call) -> bool:
    """Whether a call makes, draws or orders row numbers, or makes the generator for that."""
    role = model.callee(call).role
    return role in _DRAWING_ROLES or role in ("generator", "ranges") or callee(call) in ("argsort", "range")


def _operands(model: Model, node: n.Expr, *, moves: bool) -> list[n.Expr]:
    """What a computation is made from. Unless it `moves`, it has no memory or chance."""
    is_of_numbers = isinstance(node, n.Subscript) and (moves or model.container(node) == "array")
    if is_of_numbers or isinstance(node, n.BinOp | n.UnaryOp | n.Compare | n.Sequence | n.Slice):
        return [child for child in children(node) if isinstance(child, n.Expr)]
    if isinstance(node, n.Attribute) and (moves or node.attr in ("values", "dt", "year", "month")):
        return [node.value]
    is_pure = callee(node) in (*_ROUNDINGS, *_DATES, *_PER_VALUE) or _recodes(model, node)
    if isinstance(node, n.Call) and (is_pure or (moves and _picks_rows(model, node))):
        return [found for found in (receiver(node) or node.func, *arguments(node)) if found]
    raise Withheld("the value is known at the step")


def _recodes(model: Model, node: n.Expr) -> bool:
    """Whether a call gives the values of a column other names or another type, with no function that might draw."""
    if not isinstance(node, n.Call) or callee(node) not in _RECODINGS or in_place(node):
        return False
    given = (model.code.value(found) for found in arguments(node))
    return callee(node) != "map" or all(isinstance(found, n.Dict) for found in given)


def _counted(node: n.Expr) -> n.Expr | None:
    """The `data` of `len(data)` or `data.shape[0]`."""
    match node:
        case n.Call(func=n.Name(id="len"), args=[data]):
            return data
        case n.Subscript(value=n.Attribute(value=data, attr="shape")) if literal(node.index) == 0:
            return data
    return None


def aligned_at(model: Model, alignment: Hashable, statement: n.Stmt, like: n.Node) -> list[str]:
    """The variables whose rows have an alignment before a statement. Those that the code `like` reads come first."""
    variables = variables_at(model, statement)
    found = [name for name, seen in variables.items() if cast("Data", seen.value).state.alignment == alignment]
    used = {name_of(node) for node in walk(like)}
    return sorted(found, key=lambda name: (name not in used, model.type_of(variables[name]) != "pandas"))


def variables_at(model: Model, statement: n.Stmt) -> dict[str, Observation]:
    """The variables that are sure to hold data before a statement."""
    holders = ((name, seen) for name, seen in model.variables(statement).items() if isinstance(seen.value, Data))
    return {name: seen for name, seen in holders if _is_set(model, name, statement)}


def _is_set(model: Model, name: str, statement: n.Stmt) -> bool:
    """Whether a variable is sure to exist: no branch may have skipped it, and no `del` removed it."""
    code = model.code
    function = code.function_at(statement.start)
    writes = code.writes(name, statement.start)
    bindings = [write.statement for write in writes if write.binds and write.statement.start < statement.start]
    is_parameter = function is not None and any(param.name == name for param in function.params)
    is_bound = is_parameter or any(code.runs_before(found, statement.start) for found in bindings)
    return is_bound and not (bindings and isinstance(bindings[-1], n.Delete))


def size_at(
    model: Model, alignment: Hashable, statement: n.Stmt, like: n.Expr, rows: TrainingRows | None = None
) -> str:
    """Code for the number of rows with an alignment, or of some `rows` of them. A sparse matrix has no `len`."""
    variables = model.variables(statement)
    aligned = aligned_at(model, alignment, statement, like)
    has_shape = {name.id for name in names_in(statement) if model.code.follows(name, _ARRAY_USE)}
    known = (name for name in aligned if model.type_of(variables[name]) != "unknown" or name in has_shape)
    name = present(next(known, None), "the rows can be counted before the step")
    require(not any(model.code.writes(word, statement.start) for word in ("len", "range")), "no built-in is hidden")
    container = model.type_of(variables[name])
    taken = name + rows.suffix(container) if rows else name
    return f"len({taken})" if container == "pandas" else f"{taken}.shape[0]"


def _column_of(model: Model, node: n.Expr) -> tuple[n.Expr, str] | None:
    """The table and the name in `table["name"]` or `table.name`."""
    if not isinstance(node, n.Subscript | n.Attribute) or model.callee(node).role:
        return None
    name = node.attr if isinstance(node, n.Attribute) else literal(node.index)
    return (node.value, name) if isinstance(name, str) and model.container(node.value) == "pandas" else None


def _set_later(model: Model, table: n.Expr, name: str, statement: n.Stmt) -> n.Expr | None:
    """The value of `table["name"] = value`, if that stands between a statement and this use of the column."""
    code = model.code
    writes = code.changes(table, statement.start) if isinstance(table, n.Name) else []
    stores = [write for write in writes if isinstance(write.node, n.Subscript) and literal(write.node.index) == name]
    match assigned(stores[-1].statement) if stores and code.runs_before(stores[-1].statement, table.start) else []:
        case [(n.Subscript(value=n.Name()), value)] if (made := model.value(value, Data)) and code.runs_once(value):
            later = (write.node for write in writes if write.statement.start > value.end)
            sets_others = all(isinstance(node, n.Subscript) and isinstance(literal(node.index), str) for node in later)
            is_last = sets_others and model.data(table).table.get(name).made == made.table.merged().made
            changes = rewritings(model, model.data(table), name)
            is_kept = not any(model.seen(value).time < at <= model.seen(table).time for at in changes)
            return value if is_last and is_kept and made.state.alignment == model.alignment(table) else None
    return None


def _holder_of(model: Model, table: n.Expr, name: str, statement: n.Stmt) -> str:
    """A variable that has the column of a table, with the same values, before a statement."""
    if model.stand_in:
        require_in_stand_in(model, model.stand_in, table, name)
        return model.stand_in.name
    table = _before_encoding(model, table, name)
    later, variables = model.seen(table), model.variables(statement)
    for holder in aligned_at(model, model.alignment(table), statement, table):
        there = variables[holder]
        is_derived = later.labels is not None and later.labels.is_on(there)
        is_related = there.original is later.original or holder == name_of(root(table)) or is_derived
        if is_related and is_intact(model, there, later, name):
            return holder
    raise Withheld("the column has the same values at the step")


def _before_encoding(model: Model, table: n.Expr, name: str) -> n.Expr:
    """The input of the `get_dummies` that made a table, if a column cannot be one of those that it adds."""
    made = model.code.value(table)
    if not isinstance(made, n.Call) or model.callee(made).name != "pandas.get_dummies" or len(made.args) != 1:
        return table
    listed = argument(made, None, "columns")
    stems = [literal(item) for item in listed.items] if isinstance(listed, n.Sequence) else [...]
    is_added = any("_" in name if stem is ... else name.startswith(f"{stem}_") for stem in stems)
    is_plain = all(option in ("columns", "drop_first", "dtype") for option, _ in made.keywords)
    return made.args[0] if is_plain and not is_added else table
