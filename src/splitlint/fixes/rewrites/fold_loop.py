"""Run the steps at the top of a loop over folds, learning from each fold's training rows.

They still prepare every row, and any other data that they did before, so the body of the loop stays as it is.
"""

from __future__ import annotations

import re

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import LearnInFolds
from splitlint.fixes.edit.draft import Patch, Rewrite, atom, patch, rewritten
from splitlint.fixes.edit.tree import assigned, calls, holds, in_place, name_of, names_in
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.fold_results import only_feeds_models, stays_in_loop
from splitlint.fixes.rewrites.narrow import fit_on
from splitlint.fixes.rows.earlier import aligned_at
from splitlint.fixes.steps.learners import Fit, Statistic, learner_of
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n
from splitlint.syntax.walking import walk

_ALL_ROWS = "# For the code below, the steps learn from all the rows."
_KEEPS_COLUMNS = re.compile(r"(Scaler|Imputer|(Power|Quantile)Transformer)$")
_APPLYING_ROLES = ("transform", "converts", "computes", "fills", "drops", "reshapes")


def learn_in_each_fold(model: Model, repair: LearnInFolds) -> Rewrite:
    model.calls = repair.split.at.calls
    folds = model.call_at(repair.split.at.site)
    loop = shaped(model.code.statement(folds), n.For, "a loop runs over the folds")
    require(model.callee(folds).role == "split" and folds.args, "a loop runs over the folds")
    return _Loop(model, loop, folds, [learner_of(model, influence) for influence in repair.influences]).write()


class _Loop:
    """The statements that learn, and those before the loop that use what they learned."""

    def __init__(self, model: Model, loop: n.For, folds: n.Call, learners: list[Fit | Statistic]) -> None:
        self.model, self.code, self.loop, self.folds, self.learners = model, model.code, loop, folds, learners
        self.draft = model.draft()
        pairs = [node for node in walk(loop.target) if isinstance(node, n.Sequence)]
        self.rows = name_of(pairs[-1].items[0]) if pairs and len(pairs[-1].items) == 2 else ""
        is_plain = loop.iter is folds or self.code.text(loop.iter).startswith(f"enumerate({self.code.text(folds)}")
        require(self.rows and is_plain and len(pairs) == 1 + (loop.iter is not folds), "the loop names its rows")
        first = min((self.code.statement(learner.call) for learner in learners), key=lambda found: found.start)
        self.start = first.start
        self.outer = present(self.code.beside(first, loop.start), "the steps are beside the loop, or a loop around it")
        self.steps: list[n.Stmt] = []
        self.made: dict[str, n.Stmt] = {}  # each variable that the steps set or fit, with the first that does
        self.edited: list[str] = []  # the tables whose columns they set

    def write(self) -> Rewrite:
        draft = self.draft
        self._follow()
        is_read_after = self._is_read_after_loop()
        if not self._keeps_columns():
            is_inside = stays_in_loop(self.model, self.outer, self.made.keys())
            require(is_inside and only_feeds_models(self.model, self.loop), "no result by column leaves its fold")
        copies = [f"{table} = {self._raw(table)}.copy()" for table in self.edited]
        lines = list(copies)
        for step in self.steps:
            lines += *draft.heading(step), self._again(step) + draft.remark(step)
            draft.remove(step, with_comments=True)
        draft.insert_above(self.loop.body[0], [*lines, ""])
        if is_read_after:
            on_all_rows = (rewritten(self.code, step, self._to_raw(step)) for step in self.steps)
            draft.insert_after(self.outer, ["", _ALL_ROWS, *copies, *on_all_rows])
        return draft.finish("Fit the steps inside each fold")

    def _follow(self) -> None:
        code = self.code
        learning = {code.statement(learner.call) for learner in self.learners}
        for statement in code.positions[self.outer].block:
            is_between = self.start <= statement.start < self.outer.start
            if is_between and (statement in learning or any(map(self._uses_a_step, assigned(statement)))):
                self._take(statement)
        require(learning <= set(self.steps), "the steps are beside the loop")
        writes = (write for step in self.steps for write in code.changes_to(step, self.start, self.loop.body[0]))
        require(all(write.statement in self.steps for write in writes), "only the steps change what they use")

    def _uses_a_step(self, assignment: tuple[n.Expr, n.Expr]) -> bool:
        return any(name.id in self.made and not self._is_unaffected(name) for name in names_in(assignment[1]))

    def _is_unaffected(self, reader: n.Name) -> bool:
        """Whether code takes only a size, or the index or another column of a table whose columns the steps set."""
        is_size = self.code.is_measured(reader)
        if reader.id not in self.edited:
            return is_size and self._keeps_shape(reader.id)
        if is_size or self.code.follows(reader, r"\.index\b"):
            return True
        picks = (node for node in walk(self.code.statement(reader)) if isinstance(node, n.Subscript | n.Attribute))
        picked = next((self.model.value(node, Data) for node in picks if node.value.end == reader.end), None)
        column = picked.table.merged() if picked and isinstance(picked.table.name, str) else None
        return column is not None and column.made is None and not column.taints

    def _keeps_shape(self, name: str) -> bool:
        """Whether a variable has the same shape with and without the steps."""
        model = self.model
        before = model.variables(self.steps[0]).get(name)
        roles = {model.callee(call).role for step in self.steps for call in calls(step)}
        is_data = before is not None and model.type_of(before) != "unknown"
        return is_data and self._keeps_columns() and not roles & {"drops", "reshapes"}

    def _keeps_columns(self) -> bool:
        """A vocabulary, a selection or a projection gives each fold other columns, even where it gives as many."""
        steps = (self.model.value(learner.owner, Estimator) for learner in self.learners if isinstance(learner, Fit))
        return all(step is None or _KEEPS_COLUMNS.search(step.name) for step in steps)

    def _take(self, statement: n.Stmt) -> None:
        own = [learner for learner in self.learners if holds(statement, learner.call.start)]
        others = (call for call in calls(statement) if not any(holds(learner.call, call.start) for learner in own))
        is_one_line = "\n" not in self.code.text(statement)
        require(isinstance(statement, n.Assign | n.ExprStmt) and is_one_line, "a step is a line")
        require(all(self.model.callee(call).role in _APPLYING_ROLES for call in others), "the rest only applies them")
        require(not any(map(in_place, calls(statement))), "a step sets variables or columns")
        self.steps.append(statement)
        targets = [self._target(target) for target, _ in assigned(statement)]
        fitted = [name_of(learner.owner) for learner in own if isinstance(learner, Fit)]
        for name in filter(None, [*targets, *fitted]):
            self.made.setdefault(name, statement)

    def _target(self, target: n.Expr) -> str:
        """The variable that a step sets. If it sets columns, each fold starts from a copy of the table."""
        if isinstance(target, n.Name):
            require(target.id not in self.edited, "a table whose columns were set is not replaced")
            return target.id
        table = shaped(shaped(target, n.Subscript, "a step sets columns").value, n.Name, "the table has a name")
        names = {name_of(node) for node, _ in self.model.uses_of(self.model.seen(table).original)} - {""}
        is_own = names == {table.id} and any(write.binds for write in self.code.writes(table.id, table.start))
        require(is_own and self.model.container(table) == "pandas", "the table has no other name")
        self.edited += [] if table.id in self.made else [table.id]
        return table.id

    def _is_read_after_loop(self) -> bool:
        """Each fold has its own values now. Code after the loop gets the old ones back, and no other may read them."""
        data = self.folds.args[0]
        users = [n.Node(self.loop.body[0].start, self.loop.body[-1].end), data, *self.steps]
        made = ((name, step) for step in self.steps for name, first in self.made.items() if first.start <= step.start)
        readers = [found for name, step in made for found in self.code.readers(name, step, *users)]
        readers = [found for found in readers if not self._is_unaffected(found)]
        here = self.code.function_at(self.outer.start)
        are_after = (found.start > self.outer.end and self.code.function_at(found.start) is here for found in readers)
        require(
            all(are_after) and (not readers or stays_in_loop(self.model, self.outer, self.made.keys())),
            "only the loop reads the result",
        )
        if any(name.id in self.made for name in names_in(data)):  # the folds only count its rows
            before = aligned_at(self.model, self.model.alignment(data), self.steps[0], self.steps[0])
            self.draft.replace(data, present(next(iter(before), None), "the rows are there before the steps"))
        return bool(readers)

    def _raw(self, name: str) -> str:
        """A new variable that keeps, for all folds, the value from before the steps."""
        raw = self.draft.names.fresh(f"{name}_raw", self.made[name])
        self.draft.insert_above(self.outer, [f"{raw} = {name}"])
        return raw

    def _again(self, step: n.Stmt) -> str:
        inner = self.model.draft()
        for learner in (found for found in self.learners if holds(step, found.call.start)):
            if isinstance(learner, Fit):
                fit_on(self.model, inner, learner, self._training, own_line=False)
            else:
                inner.patches += map(patch, learner.inputs, self._training(learner.inputs))
        self.draft.patches += (found for found in inner.patches if not holds(step, found.start))
        own = [found for found in inner.patches if holds(step, found.start)]
        raw = (found for found in self._to_raw(step) if not any(start <= found.start < end for start, end, _ in own))
        return rewritten(self.code, step, [*own, *raw])

    def _to_raw(self, node: n.Node) -> list[Patch]:
        """Patches for the variables that a step reads before a step overwrites them."""
        step = self.code.statement(node)
        stores = {target.start for target, _ in assigned(step)}
        later = {name for name, first in self.made.items() if first.start >= step.start and name not in self.edited}
        reads = (name for name in names_in(node) if name.id in later and name.start not in stores)
        return [patch(name, self._raw(name.id)) for name in reads if self.model.value(name, Data)]

    def _training(self, inputs: list[n.Expr]) -> list[str]:
        model = self.model
        require(model.alignment(inputs[0]) == model.alignment(self.folds.args[0]), "the folds have the step's rows")
        require(all(model.container(node) != "unknown" for node in inputs), "the type of the data is known")
        texts = (atom(self.code, node, rewritten(self.code, node, self._to_raw(node))) for node in inputs)
        accessors = (".iloc" if model.container(node) == "pandas" else "" for node in inputs)
        return [f"{text}{accessor}[{self.rows}]" for text, accessor in zip(texts, accessors, strict=True)]
