"""Follow a value back through the transformers and samplers that made it, one statement each."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.models import Estimator
from splitlint.domain.site import Site
from splitlint.domain.taints import Influence, Learning, pick
from splitlint.domain.values import Entries
from splitlint.fixes.edit.tree import assigned, name_of
from splitlint.fixes.hazards import steps_in
from splitlint.fixes.learners import Fit, as_fit, learner_of
from splitlint.fixes.model import Model
from splitlint.fixes.withheld import Withheld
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


def links_to(model: Model, node: n.Expr) -> list[Link]:
    """The steps that made a value, first to last."""
    link = _link(model, node)
    return [*links_to(model, link.fit.data), link] if link else []


def _link(model: Model, node: n.Expr) -> Link | None:
    statement = model.code.definition(node) if isinstance(node, n.Name) else model.code.statement(node)
    if statement is None:
        return None
    match assigned(statement) if isinstance(node, n.Name) else [(None, node)]:
        case [(n.Sequence(items=[n.Name(id=data), n.Name(id=labels)]), call)] if data == name_of(node):
            fit = as_fit(model, call)
            return Link(fit, statement, (data, labels)) if fit and _only_resamples(model, fit) else None
        case [(n.Name() | None, call)]:
            return _transformer(model, call, statement, (name_of(node),) if name_of(node) else ())
    return None


def _only_resamples(model: Model, fit: Fit) -> bool:
    """A sampler that is told how many rows to keep may not find that many in the training side."""
    sampler = model.value(fit.owner, Estimator)
    return bool(sampler and fit.labels and model.callee(fit.call).kind == "resample") and all(
        isinstance(step, Estimator)
        and step.role == "resamples"
        and not any(isinstance(s, Entries) for s in step.settings.values())
        for step in (steps_in(sampler) if sampler else ())
    )


def _transformer(model: Model, value: n.Expr, statement: n.Stmt, outputs: tuple[str, ...]) -> Link | None:
    call = (
        value.args[0]
        if isinstance(value, n.Call) and value.args and model.callee(value).name == "pandas.DataFrame"
        else value
    )
    fit = as_fit(model, call)
    if fit is None or model.callee(call).role == "fit" or model.callee(call).kind:
        return None
    try:
        added = [
            found
            for found in pick(model.data(call).taints - model.data(fit.data).taints, Influence)
            if found.site and found.site.end == call.end
        ]
        added.sort(key=lambda found: found.learning.time)
        for influence in added:
            learner_of(model, influence)
    except Withheld:
        return None
    return Link(fit, statement, outputs, added[0].learning, call is not value) if added else None
