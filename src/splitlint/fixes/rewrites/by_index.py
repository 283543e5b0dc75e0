"""Hold rows out by their index labels, for a split whose rows cannot be named at the steps before it.

The labels are drawn above the first step. Each step learns from the training labels, and the sides are what is left of
either set where the split was. Copies of a row have its label, so they stay on its side.
"""

from __future__ import annotations

import re
from collections.abc import Callable

from splitlint.domain.data import Data
from splitlint.domain.events import Split
from splitlint.domain.recording import IndexLabels, Observation
from splitlint.domain.repairs import LearnFromTraining, Repair, ResampleTraining
from splitlint.domain.rows import cuts_of
from splitlint.fixes.edit.draft import Draft, Rewrite, atom
from splitlint.fixes.edit.parameters import add_parameter
from splitlint.fixes.edit.tree import argument, assigned, callee, holds, literal, names_in, receiver, root
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.narrow import learn_from
from splitlint.fixes.rows.column_changes import is_intact
from splitlint.fixes.rows.earlier import aligned_at, spelled_at, variables_at
from splitlint.fixes.rows.splits import (
    has_shares_for_sizes,
    parts_of,
    replace_split,
    spelled_function,
    twins_of,
)
from splitlint.fixes.rows.training_rows import seed_for
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n

Early = LearnFromTraining | ResampleTraining

_WHY_EARLY = "# Hold rows out by their index first, so that the steps below learn from the training rows only."
_WHY_BY_LABEL = "# Copies have the index of their row, so they stay on its side. Only training keeps them."
_FIXED_LENGTH = re.compile(r"(reshape|zeros|ones|empty|full|range)\([(\[]?\d\d")
_GAP_TESTS = ("dropna", "notna", "notnull")


def hold_out_by_index(model: Model, repair: Early, has_other_fix: Callable[[Repair], bool]) -> Rewrite:
    """One rewrite for all the leaks into a split, if some of them have no other."""
    split = present(_first_split(model, repair), "the rows are held out by a split")
    outcome = model.once((hold_out_by_index, split), lambda: _for_all_leaks(model, split, has_other_fix))
    found = outcome.get(repair, Withheld("no rewrite keeps the sides as they are"))
    if isinstance(found, Withheld):
        raise found
    return found


def _for_all_leaks(
    model: Model, split: Split, has_other_fix: Callable[[Repair], bool]
) -> dict[Early, Rewrite | Withheld]:
    """The rewrite for each leak that it mends, and for the others why it does not."""
    leaks = [found for found in model.repairs if isinstance(found, Early) and _first_split(model, found) is split]
    outcome: dict[Early, Rewrite | Withheld] = {}
    model.calls = split.at.calls
    try:
        holdout = _Holdout(model, model.call_at(split.at.site))
        for leak in leaks:
            try:
                holdout.mend(leak)
            except Withheld as withheld:
                outcome[leak] = withheld
        mended = [leak for leak in leaks if leak not in outcome]
        if all(has_other_fix(leak) or _reaches_another_split(model, leak, split) for leak in mended):
            return outcome
        model.calls = split.at.calls
        return outcome | dict.fromkeys(mended, holdout.write())
    except Withheld as withheld:
        return dict.fromkeys(leaks, withheld)


def _reaches_another_split(model: Model, repair: Early, split: Split) -> bool:
    """Whether a step would still leak into a second test set."""
    if isinstance(repair, ResampleTraining):
        return False
    others = (found for found in model.trace.splits if found.cut is not split.cut and not found.folds)
    inputs = (found.inputs[0] for found in others if split.cut not in cuts_of(found.inputs[0].rows))
    return any(repair.influences[0] in data.taints for data in inputs)


def _first_split(model: Model, repair: Early) -> Split | None:
    """The first split that takes rows away from those that a step saw."""
    if isinstance(repair, ResampleTraining):
        return repair.split
    cuts = set(cuts_of(repair.trained)) - set(cuts_of(repair.influences[0].learning.rows))
    own = [split for split in model.trace.splits if split.cut in cuts and not split.inner]
    return own[0] if len(own) > 1 else repair.split


def _labels_set_by(target: n.Expr) -> n.Expr | None:
    """The `rows` of `table.loc[rows] = ...` or `table.loc[rows, columns] = ...`."""
    match target:
        case n.Subscript(value=n.Attribute(attr="loc" | "at"), index=n.Sequence(kind="tuple", items=[rows, _]) | rows):
            return rows
    return None


class _Holdout:
    """The edits to one split and its steps. The labels are drawn above the `anchor`, the earliest step so far."""

    def __init__(self, model: Model, call: n.Call) -> None:
        self.model, self.code, self.call = model, model.code, call
        self.parts, self.statement = parts_of(model, call), model.code.statement(call)
        self.holder, self.labels = self._holder(call.args[0], self.statement)
        self.draft = model.draft()
        self.train, self.test = (self.draft.names.fresh(f"{side}_index", call) for side in ("train", "test"))
        self.anchor = self.statement
        self.has_copies = False
        self.is_global = False  # the split is in a function, and the labels are drawn outside it
        self.has_only_remaining = False  # the labels of dropped rows have been taken out

    def _holder(self, node: n.Expr, statement: n.Stmt) -> tuple[str, IndexLabels]:
        """A variable whose index labels the rows of a value."""
        model, table, alignment = self.model, root(node), self.model.alignment(node)
        tables = {name: model.variables(statement)[name] for name in aligned_at(model, alignment, statement, node)}
        if table and (data := model.value(table, Data)) and data.state.alignment == alignment:
            tables = {table.id: model.seen(table)} | tables
        labelled = ((name, seen.labels) for name, seen in tables.items() if seen.labels and not seen.labels.dated)
        return present(next(labelled, None), "the rows still have their index")

    def mend(self, repair: Early) -> None:
        """Take a leak in, if its step can be told the labels."""
        if isinstance(repair, ResampleTraining):
            copier = self.model.node_at(repair.copies.site)
            require(self.model.callee(copier).role == "samples", "the copies equal their rows")
            self.has_copies = True
            return
        draft, starts = self.model.draft(), []

        def narrowed(inputs: list[n.Expr]) -> list[str]:
            starts.append(self._reach(draft, inputs[0]))
            mask = f"[{self._own_holder(inputs[0])}.index.isin({self.train})]"
            require(all(self.model.container(node) != "unknown" for node in inputs), "the type of the data is known")
            return [atom(self.code, node) + mask for node in inputs]

        learn_from(self.model, draft, repair, narrowed, self._without_gap_drops)
        self.draft.include(draft)
        self.anchor = min([self.anchor, *starts], key=lambda found: found.start)

    def _without_gap_drops(self, node: n.Expr) -> list[n.Expr]:
        return self._without_gap_drops(receiver(node) or node) if callee(node) == "dropna" else [node]

    def _own_holder(self, node: n.Expr) -> str:
        """The table whose labels pick the training rows of a step's data, each time that the step runs."""
        model, table = self.model, root(node)
        runs = list(zip(model.every(table), model.every(node), strict=False)) if table else []
        if table and runs and all(self._lines_up(whole, part) for whole, part in runs):
            return table.id
        require(self.code.runs_once(node), "the rows still have their index")
        name, labels = self._holder(node, self.code.statement(node))
        require(labels.origin is self.labels.origin, "the rows keep their index up to the split")
        return name

    def _lines_up(self, table: Observation, part: Observation) -> bool:
        if not (isinstance(table.value, Data) and isinstance(part.value, Data)):
            return False
        return self.labels.is_on(table) and table.value.state.alignment == part.value.state.alignment

    def _reach(self, draft: Draft, node: n.Node) -> n.Stmt:
        """The statement beside the split that runs a step. A function on the way gets the labels as a parameter."""
        code, helper = self.code, self.code.function_at(node.start)
        if helper is not None and not holds(helper, self.call.start):
            call = present(code.only_call(helper), "the function is called once")
            add_parameter(draft, helper, self.train, {call: self.train})
            return self._reach(draft, call)
        if helper is None and (splitter := code.function_at(self.call.start)):
            return self._above_calls(splitter, code.around(node.start)[-1])
        statement = present(code.beside(self.statement, node.start), "the step is beside the split")
        require(statement.start < self.statement.start, "the step comes before the split")
        return statement

    def _above_calls(self, splitter: n.FunctionDef, step: n.Stmt) -> n.Stmt:
        """A function that splits the same rows in the same way on each call can read labels that the script draws."""
        model, calls = self.model, present(self.code.calls_of(splitter), "every call of the function can be seen")
        runs = [seen for part in self.parts for seen in model.every(part.whole)]
        reached = {seen.calls[-1].end for seen in runs}
        are_below = all(call.start > step.end and call.end in reached for call in calls)
        require(are_below and all(self.code.function_at(call.start) is None for call in calls), "the step comes first")
        is_fixed = all(literal(value) is not ... for _, value in self.call.keywords)
        rows = {seen.value.rows if isinstance(seen.value, Data) else None for seen in runs}
        require(is_fixed and len(rows) == 1 and all(map(self.labels.is_on, runs)), "each call has the same split")
        self.is_global = True
        return step

    def write(self) -> Rewrite:
        steps, self.draft = self.draft, self.model.draft()
        draw = self._draw()
        if self.anchor is self.statement:
            lines = [_WHY_BY_LABEL, draw]
        else:
            self.draft.insert_above(self.anchor, [_WHY_EARLY, draw])
            lines = [_WHY_BY_LABEL] if self.has_copies else []
        self.draft.include(steps)  # only now, so that a fit which gets a line of its own goes below the draw
        self._write_sides(self.call, lines)
        for twin in dict.fromkeys(self.model.call_at(found.at.site) for found in twins_of(self.model, self.call)):
            statement = self.code.statement(twin)
            is_later = self.code.are_beside(statement, self.statement) and statement.start > self.statement.start
            is_alike = self.model.alignment(twin.args[0]) == self.model.alignment(self.call.args[0])
            require(is_later and is_alike, "every split that must come out the same can take the labels")
            self._write_sides(twin, [])
        return self.draft.finish("Hold rows out by their index")

    def _draw(self) -> str:
        model, draft, call = self.model, self.draft, self.call
        shuffle = argument(call, None, "shuffle")
        require(shuffle is None or model.constant(shuffle) is True, "the split shuffles")
        require(has_shares_for_sizes(model, call), "the split's sizes are shares")
        sides = (found for part in self.parts for side in part[1:] for found in self.code.mentions(str(side)))
        lines = (self.code.text(self.code.logical_line(found.start)) for found in sides if found.start > call.end)
        require(not any(map(_FIXED_LENGTH.search, lines)), "no code counts on the sizes of the sides")
        require(not self._may_add_rows(), "no row gets a new label")
        name, table = self._first_table()
        repeat = table.labels is not None and table.labels.repeat
        options = {str(key): value for key, value in call.keywords}
        strata, seed = options.pop("stratify", None), seed_for(model, call)
        texts = {key: spelled_at(model, draft, value, self.anchor) for key, value in options.items()}
        texts |= {"random_state": seed} if seed else {}
        if strata is not None and model.constant(strata) is not None:
            texts["stratify"] = self._strata(strata, name, table) + (f"[~{name}.index.duplicated()]" if repeat else "")
        function = spelled_function(model, draft, call, self.anchor)
        given = [f"{name}.index{'.unique()' if repeat else ''}", *(f"{key}={text}" for key, text in texts.items())]
        return f"{self.train}, {self.test} = {function}({', '.join(given)})"

    def _may_add_rows(self) -> bool:
        """Whether code like `table.loc[label] = row` may run after the draw, which would leave it on neither side."""
        code = self.code
        between = code.between(self.anchor.start, len(code.original) if self.is_global else self.statement.start)
        here = code.function_at(self.statement.start)
        in_helpers = (found for found in code.statements if code.function_at(found.start) not in (here, None))
        targets = (target for statement in (*between, *in_helpers) for target, _ in assigned(statement))
        rows = (found for target in targets if (found := _labels_set_by(target)))
        return any(not isinstance(found, n.Slice) and not self.model.value(found, Data) for found in rows)

    def _first_table(self) -> tuple[str, Observation]:
        """A table above the first step with the labels of all the rows that are split later."""
        used = {name.id for name in names_in(self.anchor)}
        tables = [
            (name, seen)
            for name, seen in variables_at(self.model, self.anchor).items()
            if self.labels.is_on(seen) and isinstance(seen.value, Data)
            if seen.value.state.alignment in self.labels.ancestors
        ]
        first = min(tables, key=lambda table: (table[0] not in used, table[0] != self.holder), default=None)
        return present(first, "a table above the steps has every row")

    def _strata(self, strata: n.Expr, name: str, table: Observation) -> str:
        """The classes must be those of the split: no later step has changed them, or dropped a rare or missing one."""
        model = self.model
        if self.anchor is self.statement:
            require(model.container(strata) != "unknown", "the type of the classes is known")
            return atom(self.code, strata)
        later = model.data(strata)
        column = later.table.name
        require(isinstance(column, str) and is_intact(model, table, model.seen(strata), column), "the classes are set")
        between = (call for call in model.reached(n.Call) if table.time < model.seen(call).time)
        drops_gaps = any(
            callee(call) in _GAP_TESTS and model.seen(call).time < model.seen(self.call).time for call in between
        )
        drops_class = any(cut.column == column for cut in cuts_of(later.rows))
        require(not drops_gaps and not drops_class, "no class is dropped before the split")
        return f"{name}[{self.draft.quoted(str(column))}]"

    def _write_sides(self, call: n.Call, lines: list[str]) -> None:
        """Put the sides in place of a split, after some lines."""
        model, wholes = self.model, [part.whole for part in parts_of(self.model, call)]
        index, labels = f"{self.holder if call is self.call else self._own_holder(wholes[0])}.index", self.labels
        are_paired = len(set(map(model.alignment, wholes))) == 1  # otherwise only their positions pair the rows
        is_labelled = are_paired and not self.is_global and all(labels.is_on(model.seen(whole)) for whole in wholes)
        require(is_labelled or not labels.repeat, "each label has one position")
        train, test = self.train, self.test
        if not is_labelled:
            train, test = (self.draft.names.fresh(f"{side}_rows", self.call) for side in ("train", "test"))
            pairs = (train, self.train), (test, self.test)
            lines += (f"{rows} = {index}.get_indexer({side}.intersection({index}))" for rows, side in pairs)
        elif self.anchor is not self.statement and not self.has_only_remaining:
            self.has_only_remaining = True
            lines += (f"{side} = {side}.intersection({index})" for side in (train, test))
        originals = f"[~{index}.duplicated()]" if self.has_copies else ""

        def sides(node: n.Expr, text: str) -> tuple[str, str]:
            if is_labelled:
                return f"{text}.loc[{train}]", f"{text}{originals}.loc[{test}]"
            return model.taken(node, text, train), model.taken(node, text, test)

        replace_split(model, self.draft, call, lines, sides)
