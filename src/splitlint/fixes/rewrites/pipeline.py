"""Put the steps in front of a cross-validation or a search into a pipeline, which each fold fits afresh."""

from __future__ import annotations

from splitlint.domain.models import Estimator
from splitlint.domain.repairs import LearnInFolds, ResampleTraining
from splitlint.fixes.chain import Link, links_to
from splitlint.fixes.edit.draft import LINE_LENGTH, Rewrite
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import assigned, callee, holds, name_of, receiver, root, walk
from splitlint.fixes.folds import Validation, validations
from splitlint.fixes.learners import as_fit, creation_of, name_for
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rewrites.search import MODEL_STEP, adapt_search
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

_OPTIONS = ("estimator", "X", "y", "cv", "scoring", "n_jobs", "verbose", "error_score", "method", "return_train_score")


def put_in_pipeline(model: Model, repair: LearnInFolds | ResampleTraining) -> Rewrite:
    model.calls = repair.split.at.calls
    sites = (
        [repair.copies.site] if isinstance(repair, ResampleTraining) else [i.learning.site for i in repair.influences]
    )
    chains = ((validation, links_to(model, validation.data)) for validation in validations(model))
    found = [(validation, links) for validation, links in chains if any(link.is_at(sites[0]) for link in links)]
    require(found and len(sites) == 1, "the step's output is cross-validated")
    return _Pipelines(model, found).write()


class _Pipelines:
    """Changes every cross-validation that reads the steps' output. The steps go if nothing else needs them."""

    def __init__(self, model: Model, found: list[tuple[Validation, list[Link]]]) -> None:
        self.model, self.code, self.found = model, model.code, found
        self.draft = model.draft()
        self.links = list({link.fit.call: link for _, links in found for link in links}.values())
        self.rewired: list[tuple[n.Expr, n.Expr]] = []  # an argument, and the raw value that it gets instead

    def write(self) -> Rewrite:
        for validation, links in self.found:
            self._rewire(validation, links)
        statements = [link.statement for link in self.links if link.outputs]
        are_needed = not all(map(self._is_unread, self.links))
        for given, raw in self.rewired:
            self.draft.replace(given, self._raw(raw, given, [] if are_needed else statements))
        for statement in () if are_needed else statements:
            self.draft.remove(statement)
        return self.draft.finish("Fit the steps inside each fold, with a pipeline")

    def _is_unread(self, link: Link) -> bool:
        """Whether only the rewritten code reads what a step gives or learns."""
        code, owner = self.code, link.fit.owner
        users = [*(found.fit.call for found in self.links), *(given for given, _ in self.rewired)]
        fits_here = callee(link.fit.call) != "transform" and not link.is_sampler
        names = [*link.outputs, *([name_of(owner)] if fits_here and name_of(owner) else [])]
        keeps_block = len(code.positions[link.statement].block) > len(self.links)
        return not link.outputs or (
            keeps_block and all(code.is_only_read_in(name, link.statement, *users) for name in names)
        )

    def _raw(self, raw: n.Expr, user: n.Expr, removed: list[n.Stmt]) -> str:
        """Code for a value from before the steps. If a later statement overwrites it, it is kept first."""
        code, statement = self.code, self.code.statement(raw)
        require(self.model.is_repeatable(raw), "the raw data can be written again")
        names = (n.Name(user.start, user.start, node.id) for node in walk(raw) if isinstance(node, n.Name))
        writes = [
            write for name in names for write in code.changes(name, statement.start) if write.statement not in removed
        ]
        if not writes or statement is code.statement(user):
            return code.text(raw)
        require(all(write.binds for write in writes), "nothing changes the raw data in place")
        name = self.draft.names.fresh(f"{name_of(raw) or 'X'}_raw", raw)
        self.draft.insert_above(statement, [f"{name} = {code.text(raw)}"])
        return name

    def _rewire(self, validation: Validation, links: list[Link]) -> None:
        model, draft = self.model, self.draft
        has_sampler = any(link.is_sampler for link in links)
        self.rewired.append((validation.data, links[0].fit.data))
        self._rewire_labels(validation, links)
        options = {name for name, _ in validation.run.keywords}
        require(options <= {*_OPTIONS, *(() if has_sampler else ["groups"])}, "no option goes to the model or by row")
        if has_sampler:
            require(callee(validation.run) != "cross_val_predict", "no result has a row for each copy")
            folds = next((value for name, value in validation.setup.keywords if name == "cv"), None)
            is_fixed = folds and not isinstance(model.constant(folds), int) and not model.value(folds, Estimator)
            require(not is_fixed, "the folds are not fixed positions")
        if any(link.framed for link in links):
            self._require_no_use_of_names(validation, links)
        steps = [(name_for(model, link.fit), self._step(link, validation.setup)) for link in links]
        package, estimator = (
            "imblearn.pipeline" if has_sampler else "sklearn.pipeline",
            self.code.text(validation.estimator),
        )
        if validation.is_search:
            for given in adapt_search(model, draft, validation):
                self._predict_from_raw(given, validation, links)
            pairs = [*steps, (MODEL_STEP, estimator)]
            require(len(dict(pairs)) == len(pairs), "the steps have distinct names")
            listed = ", ".join(f"({draft.quoted(name)}, {step})" for name, step in pairs)
            text = f"{imported(draft, package, 'Pipeline', validation.setup)}([{listed}])"
        else:
            listed = ", ".join([*(step for _, step in steps), estimator])
            text = f"{imported(draft, package, 'make_pipeline', validation.setup)}({listed})"
        draft.replace(validation.estimator, self._kept_short(validation, text))

    def _rewire_labels(self, validation: Validation, links: list[Link]) -> None:
        """A pipeline gives every step the labels of the cross-validation."""
        labels = validation.labels
        for link in reversed(links):
            fitted = as_fit(self.model, self.model.call_at(link.learning.site)) if link.learning else link.fit
            given = present(fitted, "the step is a plain fit").labels
            if link.is_sampler:
                require(isinstance(labels, n.Name) and self.code.definition(labels) is link.statement, "it gave them")
                require(
                    present(self.model.value(link.fit.owner, Estimator), "known").role == "resamples", "one sampler"
                )
                labels = given
            elif given is not None:
                require(labels and self._are_same_labels(labels, given), "the step takes the same labels")
        if labels and validation.labels and labels is not validation.labels:
            self.rewired.append((validation.labels, labels))

    def _are_same_labels(self, labels: n.Expr, given: n.Expr) -> bool:
        """The step may have been fitted on some of their rows only."""
        columns = [self.model.data(node).table.merged() for node in (labels, given)]
        is_same_column = bool(columns[0].equivalents) and columns[0] == columns[1]
        return is_same_column or is_same(self.model.seen(labels), self.model.seen(root(given) or given))

    def _require_no_use_of_names(self, validation: Validation, links: list[Link]) -> None:
        """A pipeline passes arrays on, where the code made tables."""
        later = [validation.estimator, *(link.fit.owner for link in links[1:] if link.fit.owner)]
        for seen in (seen for node in later for seen in self.model.every(node)):
            step = shaped(seen.value, Estimator, "the later steps are known")
            is_plain = step.role != "pipeline" and step.library == "sklearn"
            require(is_plain and "categorical_features" not in step.settings, "no step needs the names of the columns")

    def _step(self, link: Link, user: n.Call) -> str:
        """The step's object. A pipeline is cloned for each fold, so it does not matter that it may be fitted."""
        owner = link.fit.owner
        while callee(owner) == "fit":
            owner = receiver(owner)
        names = (
            n.Name(user.start, user.start, node.id)
            for node in walk(owner or link.fit.call.func)
            if isinstance(node, n.Name)
        )
        require(not any(self.code.changes(name, link.statement.start) for name in names), "the step's object is there")
        return self.code.text(owner) if owner else creation_of(self.model, self.draft, link.fit, replaces=False)

    def _predict_from_raw(self, given: n.Expr, validation: Validation, links: list[Link]) -> None:
        """The best model now does the steps itself. A sampler does nothing to the rows that are predicted."""
        raw = given
        for link in reversed([link for link in links if not link.is_sampler]):
            applied = self.code.value(raw)
            is_applied = isinstance(applied, n.Call) and (applied is link.fit.call or callee(applied) == "transform")
            own = receiver(applied)
            is_own = (
                is_applied
                and own
                and link.fit.owner
                and self.model.seen(own).original is self.model.seen(link.fit.owner).original
            )
            require(
                is_own and not link.framed and not any(found.is_sampler for found in links),
                "the data went through the steps",
            )
            raw = applied.args[0] if isinstance(applied, n.Call) and applied.args else raw
        if raw is not given:
            self.rewired.append((given, raw))

    def _kept_short(self, validation: Validation, text: str) -> str:
        statement = self.code.statement(validation.setup)
        is_long = len(self.code.text(statement).partition("\n")[0]) + len(text) > LINE_LENGTH
        is_sure = not any(
            isinstance(node, n.Lambda | n.Comprehension) and holds(node, validation.setup.start)
            for node in walk(statement)
        )
        if not (is_long and is_sure and (assigned(statement) or isinstance(statement, n.ExprStmt))):
            return text
        name = self.draft.names.fresh("pipeline", validation.setup)
        self.draft.insert_before(statement, [f"{name} = {text}"])
        return name
