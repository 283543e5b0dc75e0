"""Follow a value back through the transformers and samplers that made it, one statement each."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import LearnFromTraining, LearnInFolds, ResampleTraining
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.values import Entries
from splitlint.fixes.edit.draft import Draft
from splitlint.fixes.edit.tree import assigned, name_of, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.steps.hazards import steps_in
from splitlint.fixes.steps.learners import Fit, as_fit, imputed_statistic, learner_of
from splitlint.fixes.withheld import Withheld, present, require
from splitlint.syntax import nodes as n


class Link(NamedTuple):
    """A step, and the variables that its statement sets: the data, and for a sampler the labels too.

    A step that is written inside the call that uses it has no `outputs`. One that is `framed` is made a table again.
    """

    fit: Fit
    statement: n.Stmt
    outputs: tuple[str, ...]
    learning: Learning | None = None
    framed: bool = False

    @property
    def is_sampler(self) -> bool:
        return len(self.outputs) == 2

    def is_at(self, site: Site) -> bool:
        """Whether this is the step that learns or copies rows at a site."""
        return self.learning.site == site if self.learning else self.fit.call.end == site.end


def sites_of(repair: LearnFromTraining | LearnInFolds | ResampleTraining) -> list[Site]:
    """Where the steps of a repair learn, or copy rows."""
    if isinstance(repair, ResampleTraining):
        return [repair.copies.site]
    return [influence.learning.site for influence in repair.influences]


def links_to(model: Model, node: n.Expr) -> list[Link]:
    """The steps that made a value, first to last."""
    link = _link(model, node)
    return [*links_to(model, link.fit.data), link] if link else []


def raw_value(model: Model, draft: Draft, raw: n.Expr, user: n.Expr, removed: Collection[n.Stmt]) -> str:
    """Code for a value from before the steps. If a statement that stays overwrites it, it is kept first."""
    code, statement = model.code, model.code.statement(raw)
    require(model.is_repeatable(raw), "the raw data can be written again")
    writes = [write for write in code.changes_to(raw, statement.start, user) if write.statement not in removed]
    if not writes or statement is code.statement(user):
        return code.text(raw)
    require(all(write.binds for write in writes), "nothing changes the raw data in place")
    name = draft.names.fresh(f"{name_of(raw) or 'X'}_raw", raw)
    draft.insert_above(statement, [f"{name} = {code.text(raw)}"])
    return name


def _link(model: Model, node: n.Expr) -> Link | None:
    statement = model.code.definition(node) if isinstance(node, n.Name) else model.code.statement(node)
    if statement is None:
        return None
    match assigned(statement) if isinstance(node, n.Name) else [(None, node)]:
        case [(n.Sequence(items=[n.Name(id=data), n.Name(id=labels)]), call)] if data == name_of(node):
            fit = as_fit(model, call)
            return Link(fit, statement, (data, labels)) if fit and _only_resamples(model, fit) else None
        case [(n.Name() | None, call)]:
            outputs = (name_of(node),) if name_of(node) else ()
            return _filler(model, call, statement, outputs) or _transformer(model, call, statement, outputs)
    return None


def _filler(model: Model, call: n.Expr, statement: n.Stmt, outputs: tuple[str, ...]) -> Link | None:
    statistic, table, filled = imputed_statistic(model, call), receiver(call), model.value(call, Data)
    if not (statistic and table and filled and isinstance(call, n.Call)):
        return None
    learnings = (found.learning for found in pick(filled.taints, Influence))
    learning = next((found for found in learnings if model.node_at(found.site) is statistic), None)
    return Link(Fit(call, None, table, None), statement, outputs, learning, framed=True) if learning else None


def _only_resamples(model: Model, fit: Fit) -> bool:
    sampler = model.value(fit.owner, Estimator)
    if sampler is None or fit.labels is None or model.callee(fit.call).kind != "resample":
        return False
    return all(isinstance(step, Estimator) and _resamples_by_share(step) for step in steps_in(sampler))


def _resamples_by_share(step: Estimator) -> bool:
    """A sampler that is told how many rows each class gets may not find that many in the training side."""
    return step.role == "resamples" and not any(isinstance(setting, Entries) for setting in step.settings.values())


def _transformer(model: Model, value: n.Expr, statement: n.Stmt, outputs: tuple[str, ...]) -> Link | None:
    is_framed = isinstance(value, n.Call) and bool(value.args) and model.callee(value).name == "pandas.DataFrame"
    call = value.args[0] if is_framed and isinstance(value, n.Call) else value
    try:
        fit = present(as_fit(model, call), "the value comes from a step")
        require(model.callee(call).role != "fit" and not model.callee(call).kind, "the step transforms")
        influences = pick(model.data(call).taints, Influence)
        applied = [found for found in influences if found.site and model.node_at(found.site) is call]
        learners = [learner_of(model, influence) for influence in applied]
        fit = fit._replace(clips=any(isinstance(learner, Fit) and learner.clips for learner in learners))
    except Withheld:
        return None
    learning = min((influence.learning for influence in applied), key=lambda found: found.time, default=None)
    return Link(fit, statement, outputs, learning, is_framed) if learning else None
