"""Let a step learn from the rows that a later split keeps for training. With a seed, the split can be made twice."""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.findings import Fix, Leak
from splitlint.fixes.columns import selection, spares
from splitlint.fixes.draft import Draft, Patch, atom
from splitlint.fixes.hygiene import repeats
from splitlint.fixes.kinds import kind_of, take
from splitlint.fixes.learners import column_function, fits_in
from splitlint.fixes.program import Program
from splitlint.fixes.rows import origin, origin_at, same_rows
from splitlint.fixes.splits import Split, as_split, culprits, split_function, split_of
from splitlint.fixes.training_mask import masked, require_same_mask
from splitlint.fixes.training_rows import learn_from
from splitlint.fixes.training_slice import cut_before, first_rows, head_of
from splitlint.fixes.tree import (
    callee,
    calls,
    holds,
    name_of,
    passed_as,
    receiver,
    root,
    walk,
)
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n

_COMMENT = "# The same rows that the split below keeps for training."


def repeat_split_of_data(program: Program, leak: Leak) -> Fix:
    """Split the very value that is fitted on. This works whatever its type."""
    draft, split, statements = Draft(program), split_of(program, leak), culprits(program, leak)
    top = statements[0]
    require(statements == [_common_top(program, statements, split.statement)], "the step stands alone")
    fits = fits_in(program, top)
    require(len(fits) == 1, "the step is one fit")
    inputs = [node for node in (fits[0].data, fits[0].labels) if node is not None]
    head = head_of(origin(program, split.parts[0].whole)[0])
    values = list(map(program.text, inputs))
    if head and all(same_rows(program, node, head[0]) for node in inputs):
        cut = cut_before(draft, head[1], top)
        values = [first_rows(program, node, cut) for node in inputs]
    else:
        require(all(same_rows(program, node, split.parts[0].whole) for node in inputs), "the step has the split's rows")
    require(all(name_of(node) or kind_of(program, node) == "unknown" for node in inputs), "positions read no better")
    names = {node: draft.fresh(f"{name_of(node) or kind}_fit") for node, kind in zip(inputs, "Xy", strict=False)}
    call = f"{split_function(draft, split, top)}({', '.join(values)}{_options(draft, split, top)})"
    draft.insert_before(top, [_COMMENT, f"{', '.join(f'{name}, _' for name in names.values())} = {call}"])
    return learn_from(draft, statements, names.__getitem__)


def repeat_split_of_positions(program: Program, leak: Leak) -> Fix:
    """Split the row numbers. They serve any number of steps, also in a function that is called once."""
    draft, split, statements = Draft(program), split_of(program, leak), culprits(program, leak)
    helper = program.function_at(statements[0].start)
    call = None
    if helper is not None and helper is not program.function_at(split.call.start):
        call = present(program.only_call(helper), "the function is called once")
        require(all(holds(helper, statement.start) for statement in statements), "the steps are in one function")
    top = _common_top(program, [program.statement(call)] if call else statements, split.statement)
    wanted = origin(program, split.parts[0].whole)
    head = head_of(wanted[0])  # the first rows of a longer table have the same positions in it
    mask = masked(program, wanted[0]) if isinstance(wanted[0], n.Expr) and call is None else None
    rows: list[str] = []

    def narrow(node: n.Expr) -> str:
        whole = _applied_to(program, node)
        data = _passed(program, whole, helper, call) if helper and call else whole
        is_longer = head is not None and same_rows(program, head[0], data)
        if mask and whole is node and mask[0].id == name_of(root(data)) and same_rows(program, mask[0], data):
            require_same_mask(program, mask[1], mask[0].id, top)
            require(kind_of(program, data) == "pandas", "the data takes a mask")
            chosen = f"[{program.text(mask[1])}]"
            rows.extend([] if rows else [_positions(draft, split, _table(program, data, top), None, top, chosen)])
            return f"{atom(program, node)}{chosen}.iloc[{rows[0]}]"
        require(is_longer or origin(program, data) == wanted, "the step has the split's rows")
        if not rows:
            cut = cut_before(draft, head[1], top) if head and is_longer else None
            rows.append(_positions(draft, split, _table(program, data, top), cut, top))
            if helper and call:
                _pass_on(draft, helper, call, rows[0])
        return present(take(program, whole, atom(program, node), rows[0]), "the type of the data is known")

    return learn_from(draft, statements, narrow)


def _applied_to(program: Program, node: n.Expr) -> n.Expr:
    """The table whose columns a lambda is given, if the node is its parameter. Otherwise the node."""
    for call in calls(program.statement(node)):
        function, table = column_function(call), receiver(call)
        if function and table and holds(function, node.start) and name_of(node) == function.params[0].name:
            return table
    return node


def _passed(program: Program, node: n.Expr, helper: n.FunctionDef, call: n.Call) -> n.Expr:
    where, name = origin(program, node)
    return present(passed_as(helper, call, name) if where is helper else None, "the step has an argument's rows")


def _pass_on(draft: Draft, helper: n.FunctionDef, call: n.Call, rows: str) -> None:
    plain = all(param.kind == "positional" and param.default is None for param in helper.params)
    require(plain and len(call.args) == len(helper.params) and not helper.decorators, "a parameter can be added")
    header = draft.program.text(draft.program.logical_line(helper.start))
    require(rows not in header and header.count(":") == 1, "the parameters are plain names")
    for last in helper.params[-1], call.args[-1]:
        draft.patches.append(Patch(last.end, last.end, f", {rows}"))


def _table(program: Program, data: n.Expr, top: n.Stmt) -> n.Name:
    """The variable whose length is that of the data, before `top`."""
    table = present(root(data), "the data starts from a variable")
    same = program.bindings(table.id, top.start) and origin_at(program, table.id, top.start) == origin(program, data)
    require(same and kind_of(program, table) != "unknown", "the rows can be counted before the step")
    return table


def _positions(draft: Draft, split: Split, table: n.Name, cut: str | None, top: n.Stmt, mask: str = "") -> str:
    """A variable with the training rows' positions, set before `top`. One from an earlier fix is shared."""
    program = draft.program
    function, options = split_function(draft, split, top), _options(draft, split, top)

    def call(data: n.Name) -> str:
        text = first_rows(program, data, cut) if cut else data.id + mask
        size = f"len({text})" if kind_of(program, data) == "pandas" else f"{text}.shape[0]"
        return f"{function}(range({size}){options})"

    name = None
    for statement, variable, data in _position_splits(program, top, split):
        is_equal = program.text(statement).endswith(f" = {call(data)}") and same_rows(program, data, table)
        if is_equal and "stratify" not in options and len(program.bindings(variable, split.statement.start)) == 1:
            if statement.start < top.start:
                return variable
            draft.remove(statement, with_comments=draft.heading(statement) == [_COMMENT])
            name = variable
            break
    name = name or draft.fresh("train_rows")
    draft.insert_before(top, [_COMMENT, f"{name}, _ = {call(table)}"], above_comments=True)
    return name


def _position_splits(program: Program, top: n.Stmt, split: Split) -> Iterator[tuple[n.Stmt, str, n.Name]]:
    """Each `rows, _ = train_test_split(range(len(table)))` beside `top`, with its variable and its table."""
    for statement in program.sites[top].block:
        other = as_split(program, statement)
        if other and statement.start < split.statement.start and callee(other.parts[0].whole) == "range":
            names = (node for node in walk(other.parts[0].whole) if name_of(node) not in ("", "range", "len"))
            if isinstance(table := next(names, None), n.Name):
                yield statement, other.parts[0].train, table


def _common_top(program: Program, statements: list[n.Stmt], split: n.Stmt) -> n.Stmt:
    """The statement around the first step in the innermost block that leads to all steps and to the split."""
    require(statements[-1].end < split.start, "the split comes later")
    require(program.function_at(statements[0].start) is program.function_at(split.start), "the split is in this scope")
    for outer in program.lineage(statements[0]):
        block = program.sites[outer].block
        if all(any(found in block for found in program.lineage(other)) for other in (*statements, split)):
            return outer
    raise Withheld("one block leads to the split")


def _options(draft: Draft, split: Split, top: n.Stmt) -> str:
    """The split's keyword arguments as they can be written before `top`. An unseeded split gets a seed."""
    program = draft.program
    require(not program.readers("_", top.start), "no code reads `_`")
    options = {str(name): _option(program, str(name), value, top, split) for name, value in split.call.keywords}
    seed = split.option("random_state")
    if program.constant(split.option("shuffle")) is not False and (seed is None or program.constant(seed) is None):
        require(not repeats(program, split.call.start), "the split is not meant to differ each time")
        options["random_state"] = "0"
        draft.set_keywords(split.call, {"random_state": "0"})
    return "".join(f", {name}={value}" for name, value in options.items())


def _option(program: Program, name: str, value: n.Expr, top: n.Stmt, split: Split) -> str:
    steady = program.steady(value, top.start, split.statement.start)
    if name == "stratify":
        return program.text(value) if steady else _labels_before(program, value, top)
    made = present(program.resolve(value), "the option has a value")
    if steady and name != "random_state":
        return program.text(value)
    require(program.constant(made) is not ..., "the split's options are constants")
    return program.text(value if steady else made)


def _labels_before(program: Program, labels: n.Expr, top: n.Stmt) -> str:
    """Labels that are taken from a table later, if their column is the same already."""
    made = program.resolve(labels)
    made = made.value if isinstance(made, n.Attribute) and made.attr == "values" else made
    made = present(made, "the labels are known")
    table, columns = present(selection(program, made), "the labels are a column")
    require(program.bindings(name_of(table), top.start) and len(columns) == 1, "the labels' table exists")
    require(origin_at(program, name_of(table), top.start) == origin(program, labels), "the labels have the same rows")
    if isinstance(labels, n.Name):
        require(not program.writes(labels.id, program.statement(made).end, labels.start), "the labels are unchanged")
    writes = program.writes(name_of(table), top.start, program.statement(made).start)
    require(all(spares(program, write, set(columns)) for write in writes), "the labels are unchanged")
    return program.text(made)
