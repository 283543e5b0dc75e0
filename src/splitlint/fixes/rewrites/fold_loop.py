"""Run the steps at the top of a loop over folds, learning from each fold's training rows.

They still prepare every row, and any other data that they did before, so the body of the loop stays as it is.
"""

from __future__ import annotations

from splitlint.domain.data import Data
from splitlint.domain.repairs import LearnInFolds
from splitlint.fixes.earlier import aligned_at
from splitlint.fixes.edit.draft import Patch, Rewrite, atom, patch, rewritten
from splitlint.fixes.edit.tree import assigned, calls, holds, name_of, walk
from splitlint.fixes.learners import Fit, Statistic, learner_of
from splitlint.fixes.model import Model
from splitlint.fixes.rewrites.narrow import fit_on
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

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
        require(
            self.rows and is_plain and len(pairs) == 1 + (loop.iter is not folds), "the loop names its training rows"
        )
        self.steps: list[n.Stmt] = []
        self.made: dict[str, n.Stmt] = {}  # each variable that the steps set or fit, with the first that does

    def write(self) -> Rewrite:
        draft = self.draft
        self._follow()
        self._require_no_other_reader()
        lines: list[str] = []
        for step in self.steps:
            lines += *draft.heading(step), self._again(step) + draft.remark(step)
            draft.remove(step, with_comments=True)
        draft.insert_above(self.loop.body[0], [*lines, ""])
        return draft.finish("Fit the steps inside each fold")

    def _follow(self) -> None:
        code, loop = self.code, self.loop
        learning = {code.statement(learner.call) for learner in self.learners}
        first = min(found.start for found in learning)
        for statement in code.positions[loop].block:
            uses = any(name_of(node) in self.made for node in walk(statement))
            if first <= statement.start < loop.start and (statement in learning or (uses and assigned(statement))):
                self._take(statement)
        require(learning <= set(self.steps), "the steps are beside the loop")
        writes = (write for step in self.steps for write in code.changes_to(step, first, loop.body[0]))
        require(all(write.statement in self.steps for write in writes), "only the steps change what they use")

    def _take(self, statement: n.Stmt) -> None:
        targets = [name_of(target) for target, _ in assigned(statement)]
        own = [learner for learner in self.learners if holds(statement, learner.call.start)]
        others = (call for call in calls(statement) if not any(holds(learner.call, call.start) for learner in own))
        require(isinstance(statement, n.Assign | n.ExprStmt) and all(targets), "a step sets variables")
        require("\n" not in self.code.text(statement), "a step has one line")
        require(all(self.model.callee(call).role in _APPLYING_ROLES for call in others), "the rest only applies them")
        self.steps.append(statement)
        fitted = [name_of(learner.owner) for learner in own if isinstance(learner, Fit)]
        for name in filter(None, [*targets, *fitted]):
            self.made.setdefault(name, statement)

    def _require_no_other_reader(self) -> None:
        """Each fold has its own values now, so they mean nothing before the loop or after it."""
        body = n.Node(self.loop.body[0].start, self.loop.body[-1].end)
        data = self.folds.args[0]
        for step in self.steps:
            for name in (name for name, first in self.made.items() if first.start <= step.start):
                require(
                    self.code.is_only_read_in(name, step, body, data, *self.steps), "only the loop reads the result"
                )
        if any(name_of(node) in self.made for node in walk(data)):  # the folds only count its rows
            before = aligned_at(self.model, self.model.alignment(data), self.steps[0], self.steps[0])
            self.draft.replace(data, present(next(iter(before), None), "the rows are there before the steps"))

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
        step, patches = self.code.statement(node), []
        for name in walk(node):
            first = self.made.get(name_of(name))
            if isinstance(name, n.Name) and first and first.start >= step.start and self.model.value(name, Data):
                raw = self.draft.names.fresh(f"{name.id}_raw", first)
                self.draft.insert_above(self.loop, [f"{raw} = {name.id}"])
                patches.append(patch(name, raw))
        return patches

    def _training(self, inputs: list[n.Expr]) -> list[str]:
        model = self.model
        require(
            model.alignment(inputs[0]) == model.alignment(self.folds.args[0]), "the folds have the rows of the step"
        )
        require(all(model.container(node) != "unknown" for node in inputs), "the type of the data is known")
        texts = (atom(self.code, node, rewritten(self.code, node, self._to_raw(node))) for node in inputs)
        accessors = (".iloc" if model.container(node) == "pandas" else "" for node in inputs)
        return [f"{text}{accessor}[{self.rows}]" for text, accessor in zip(texts, accessors, strict=True)]
