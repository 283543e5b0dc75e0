"""Put the steps in front of a cross-validation or a search into a pipeline, which each fold fits afresh."""

from __future__ import annotations

import re
from itertools import takewhile

from splitlint.domain.data import Data
from splitlint.domain.models import Estimator
from splitlint.domain.repairs import LearnInFolds, ResampleTraining
from splitlint.domain.rows import overlaps
from splitlint.fixes.edit.draft import LINE_LENGTH, Rewrite
from splitlint.fixes.edit.imports import imported
from splitlint.fixes.edit.tree import argument, callee, is_straight, name_of, receiver, root
from splitlint.fixes.model import Model, is_same
from splitlint.fixes.rewrites.search import MODEL_STEP, adapt_search
from splitlint.fixes.steps.chain import Link, links_to, raw_value, sites_of
from splitlint.fixes.steps.folds import Validation, through_function, validations
from splitlint.fixes.steps.learners import Fit, as_fit, creation_of, imputed_statistic, name_for
from splitlint.fixes.withheld import present, require, shaped
from splitlint.syntax import nodes as n

_MAY_DRAW = re.compile(r"mutual_info|Quantile|FromModel|RFE|Sequential|KBins|Target")
_COLUMN_NAMES = "feature_names_in_"
_OPTIONS = ("estimator", "X", "y", "cv", "scoring", "n_jobs", "verbose", "error_score", "method", "return_train_score")


def put_in_pipeline(model: Model, repair: LearnInFolds | ResampleTraining) -> Rewrite:
    model.calls = repair.split.at.calls
    sites = sites_of(repair)
    every = (found for validation in validations(model) for found in through_function(model, validation))
    chains = ((validation, _leaking_links(model, validation)) for validation in every)
    found = [(validation, links) for validation, links in chains if any(link.is_at(sites[0]) for link in links)]
    require(found and len(sites) == 1, "the step's output is cross-validated")
    return _Pipelines(model, found).write()


def _leaking_links(model: Model, validation: Validation) -> list[Link]:
    """The last steps before a cross-validation, back to any that learned from other rows and so must stay as it is."""
    data = model.value(validation.data, Data)
    links = reversed(links_to(model, validation.data))
    own = takewhile(lambda link: data and (link.learning is None or overlaps(link.learning.rows, data.rows)), links)
    return list(own)[::-1]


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
            self.draft.replace(given, raw_value(self.model, self.draft, raw, given, [] if are_needed else statements))
        for statement in () if are_needed else statements:
            self.draft.remove(statement)
        return self.draft.finish("Fit the steps inside each fold, with a pipeline")

    def _is_unread(self, link: Link) -> bool:
        """Whether only the rewritten code reads what a step gives or learns."""
        code, owner = self.code, link.fit.owner
        users = [*(found.fit.call for found in self.links), *(given for given, _ in self.rewired)]
        fits_here = (callee(link.fit.call) != "transform" or callee(owner) == "fit") and not link.is_sampler
        fitted = name_of(receiver(owner) if callee(owner) == "fit" else owner)
        names = [*link.outputs, *([fitted] if fits_here and fitted else [])]
        return not link.outputs or all(code.is_only_read_in(name, link.statement, *users) for name in names)

    def _rewire(self, validation: Validation, links: list[Link]) -> None:
        model, draft = self.model, self.draft
        has_sampler = any(link.is_sampler for link in links)
        self.rewired.append((validation.data, links[0].fit.data))
        self._rewire_labels(validation, links)
        options = {name for name, _ in validation.run.keywords}
        require(options <= {*_OPTIONS, *(() if has_sampler else ["groups"])}, "no option goes to the model or by row")
        require(not self._has_own_scorer(validation), "no function of the code is handed the model")
        if has_sampler:
            require(callee(validation.run) != "cross_val_predict", "no result has a row for each copy")
            folds = next((value for name, value in validation.setup.keywords if name == "cv"), None)
            is_fixed = folds and not isinstance(model.constant(folds), int) and not model.value(folds, Estimator)
            require(not is_fixed, "the folds are not fixed positions")
        if any(link.framed for link in links):
            self._require_no_use_of_names(validation, links)
        steps = [(name_for(model, link.fit), self._step(link, validation.user)) for link in links]
        package = "imblearn.pipeline" if has_sampler else "sklearn.pipeline"
        estimator = self.code.text(validation.estimator)
        if validation.is_search:
            steady = all(self._learns_the_same_again(link, validation) for link in links)
            self.rewired += adapt_search(model, draft, validation, lambda given: self._raw_of(given, links), steady)
            pairs = [*steps, (MODEL_STEP, estimator)]
            require(len(dict(pairs)) == len(pairs), "the steps have distinct names")
            listed = ", ".join(f"({draft.quoted(name)}, {step})" for name, step in pairs)
            text = f"{imported(draft, package, 'Pipeline', validation.setup)}([{listed}])"
        else:
            listed = ", ".join([*(step for _, step in steps), estimator])
            text = f"{imported(draft, package, 'make_pipeline', validation.user)}({listed})"
        draft.replace(validation.estimator, self._kept_short(validation, text))

    def _has_own_scorer(self, validation: Validation) -> bool:
        """A function `scoring(model, X, y)` would get the pipeline and the raw data."""
        scoring = argument(validation.setup, None, "scoring")
        if scoring is None:
            return False
        made = self.code.value(scoring)
        scorers = [scorer for _, scorer in made.items] if isinstance(made, n.Dict) else [scoring]
        return any(self.code.defines(name_of(node)) or isinstance(self.code.value(node), n.Lambda) for node in scorers)

    def _rewire_labels(self, validation: Validation, links: list[Link]) -> None:
        """A pipeline gives every step the labels of the cross-validation."""
        labels = validation.labels
        for link in reversed(links):
            fitted: Fit | None = link.fit
            if link.learning and link.fit.owner:
                fitted = as_fit(self.model, self.model.call_at(link.learning.site))
            given = present(fitted, "the step is a plain fit").labels
            if link.is_sampler:
                require(isinstance(labels, n.Name) and self.code.definition(labels) is link.statement, "it gave them")
                sampler = self.model.value(link.fit.owner, Estimator)
                require(sampler and sampler.role == "resamples", "the sampler is no pipeline")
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
        is_read = _COLUMN_NAMES in self.code.words or _COLUMN_NAMES in self.code.outside
        require(not is_read, "no code asks a model for the names of its columns")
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
        if not imputed_statistic(self.model, link.fit.call):
            changes = self.code.changes_to(owner or link.fit.call.func, link.statement.start, user)
            require(not changes, "the step is there")
        return creation_of(self.model, self.draft, link.fit._replace(owner=owner), replaces=False)

    def _learns_the_same_again(self, link: Link, search: Validation) -> bool:
        """Whether the search's last fit of a step comes out as the code's own, so that their outputs can be mixed."""
        if link.learning is None:
            return True
        step = self.model.value(link.fit.owner, Estimator)
        is_plain = step is None or (step.role == "learns" and not _MAY_DRAW.search(step.site.text))
        is_seeded = step is not None and re.search(r"random_state ?= ?\d", step.site.text) is not None
        is_exact = is_plain and (step is None or "mixes" not in step.traits or step.name.endswith(".PCA"))
        return link.learning.rows == self.model.data(search.data).rows and (is_exact or is_seeded)

    def _raw_of(self, given: n.Expr, links: list[Link]) -> n.Expr:
        """The best model now does the steps itself. A sampler does nothing to the rows that are predicted."""
        transformers = [link for link in links if not link.is_sampler]
        require(not transformers or transformers == links, "the data went through every step")
        raw = given
        for link in reversed(transformers):
            applied = present(as_fit(self.model, self.code.value(raw)), "the data went through the step")
            require(not link.framed and self._is_step_of(applied, link), "the data went through the step")
            raw = applied.data
        return raw

    def _is_step_of(self, applied: Fit, link: Link) -> bool:
        if applied.call is link.fit.call:
            return True
        objects = [self.model.seen(fit.owner).original for fit in (applied, link.fit) if fit.owner]
        return callee(applied.call) == "transform" and len(objects) == 2 and objects[0] is objects[1]

    def _kept_short(self, validation: Validation, text: str) -> str:
        """A pipeline that would make its line too long gets a variable."""
        statement = self.code.statement(validation.user)
        if len(self.code.text(statement).partition("\n")[0]) + len(text) <= LINE_LENGTH or not is_straight(statement):
            return text
        name = self.draft.names.fresh("pipeline", validation.user)
        self.draft.insert_before(statement, [f"{name} = {text}"])
        return name
