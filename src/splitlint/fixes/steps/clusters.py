"""The `labels_` of k-means have one item for each row that it was fitted on. `predict` gives them for any rows."""

from __future__ import annotations

from splitlint.domain.models import Estimator
from splitlint.fixes.edit.draft import Draft, patch
from splitlint.fixes.edit.tree import assigned, callee, name_of, receiver
from splitlint.fixes.model import Model
from splitlint.fixes.steps.hazards import results_per_row
from splitlint.fixes.withheld import present, require
from splitlint.syntax import nodes as n


def is_clustering(model: Model, fit: n.Call) -> bool:
    """Whether a statement does nothing but fit k-means."""
    step, is_whole = model.value(receiver(fit), Estimator), getattr(model.code.statement(fit), "value", None) is fit
    return step is not None and step.name.endswith("KMeans") and callee(fit) == "fit" and is_whole


def predict_clusters(model: Model, draft: Draft, fit: n.Call, data: n.Expr) -> list[str]:
    """The line that is to follow a fit whose labels are read. The readers get the line's variable instead."""
    code, owner, statement = model.code, receiver(fit), model.code.statement(fit)
    if owner is None or not is_clustering(model, fit):
        return []
    reads = [read for read in results_per_row(model, owner) if _fit_behind(model, read) is fit]
    if not reads:
        return []
    holder = name_of(owner) or next((name_of(target) for target, _ in assigned(statement)), "")
    require(holder, "the object has a variable")
    require(model.is_repeatable(data) and all(name_of(read.value) for read in reads), "the data can be written twice")
    name = draft.names.fresh("clusters", fit)
    draft.patches += (patch(read, name) for read in reads)
    return [f"{name} = {holder}.predict({code.text(data)})"]


def _fit_behind(model: Model, read: n.Attribute) -> n.Call:
    """The one call whose labels a read gives."""
    code, steps = model.code, [seen.value for seen in model.every(read.value)]
    sites = {step.learnings[-1].site if isinstance(step, Estimator) and step.learnings else None for step in steps}
    require(len(sites) == 1 and read.attr == "labels_", "the labels are those of one fit")
    fit = model.call_at(present(sites.pop(), "the labels are those of one fit"))
    statement = code.statement(fit)
    require(code.beside(statement, read.start) and statement.end < read.start, "the labels are read below the fit")
    return fit
