"""Inputs that contain the label of their own row."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from fnmatch import fnmatchcase
from typing import Literal, NamedTuple

from splitlint.domain.columns import IF_NUMERIC, SURE, Column, Table
from splitlint.domain.data import TimeOrder
from splitlint.domain.events import Training
from splitlint.domain.gaps import undescribed_at
from splitlint.domain.lineage import (
    GROUP_STATISTIC,
    LAG,
    NO_TOKENS,
    TALLY,
    WITHIN_VALUE,
    ColumnPosition,
    Computed,
    Field,
    Patterned,
    descends,
    is_step,
    root,
)
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Future, Lagged, pick
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence
from splitlint.guesses import names as guess
from splitlint.guesses.columns import is_a_placeholder
from splitlint.guesses.levels import encoded_column
from splitlint.rules.queries.shared import are_drawn, code, once
from splitlint.rules.queries.unseen_training import is_parted_from, unseen_trainings

Kind = Literal[
    "label",  # the label is an input
    "derived",  # an input is made from the label
    "sibling",  # an input is made from the values that the label is made from
    "formula",  # inputs determine the label
    "terms",  # inputs determine most of the terms or conditions of the label
    "recent",  # inputs are made from the latest values of all that the label is made from
    "earlier",  # the label is taken from an earlier row of what inputs are made from
    "window",  # a window of inputs takes in the label's row
    "scale",  # a window is scaled by a statistic that takes in the label's row
]


class Giveaway(NamedTuple):
    """`names` are those of the inputs, with an empty one for each that has none.

    Where the label is an input, they name the one-hot column that it is a level of, if any.
    """

    kind: Kind
    training: Training
    label: str
    names: tuple[str, ...]
    site: Site | None
    is_linked_by_name: bool = False  # the flow from where the input is made to the model was not followed

    @property
    def model(self) -> str:
        """The user's words for the model, if one is in sight."""
        return code(self.training.subject) if self.training.subject else "the model"

    @property
    def answers(self) -> frozenset[Hashable]:
        """The tokens of the values that are the label."""
        labels = self.training.labels
        return labels.table.merged().equivalents if labels else frozenset()

    @property
    def confidence(self) -> Confidence:
        """It is not certain that a choice by type kept these columns, or that a model out of sight reads them.

        A label that the code itself works out from the inputs may be meant to be learnable, and a network may be
        meant to restore several of its inputs, or to learn a function of nameless ones. Where the code drops the
        label, only a copy of it is left, which a step that was not followed may have changed.
        """
        by_type = any(column.presence == IF_NUMERIC for column in self.training.inputs.table.every())
        may_be_meant = self.kind in ("formula", "sibling", "terms", "recent", "earlier")
        labels = self.training.labels
        is_vague = not self.label or (labels is not None and not labels.table.is_single)
        may_be_meant |= "warm" in self.training.model.traits and is_vague
        is_dropped = self.kind == "label" and not self.names and self.label in self.training.inputs.table.dropped
        is_unsure = by_type or is_dropped or not self.training.subject or self.is_linked_by_name
        return "medium" if is_unsure or may_be_meant else "high"


class Inputs:
    """The columns that a model surely gets."""

    def __init__(self, training: Training) -> None:
        self.table = table = training.inputs.table
        traits = training.model.traits
        # A classifier's label may be text, which a choice of numeric columns leaves out.
        labels = training.labels.table.every() if training.labels else []
        is_computed = all(isinstance(root(label.equivalents), Computed) for label in labels)
        may_be_text = "classifier" in traits and "numeric_labels" not in traits and not is_computed
        self.needed = SURE if may_be_text else IF_NUMERIC
        self._numbers = {token for source in sources(training.inputs.rows) for token in source.numbers}
        self._has_names = not all(each.kind == "array" and not each.columns for each in sources(training.inputs.rows))
        self.listed = {name: column for name, column in table.columns.items() if self._is_present(name, column)}
        self._determining: dict[Hashable, tuple[str, ...]] = {}

    def _is_present(self, name: Hashable, column: Column) -> bool:
        """Dropping a column such as `sex_male` may have taken all that was left of `sex`."""
        lost = len(self._dropped_levels(name)) if column.one_hot or name not in self.table.columns else 0
        is_named = name in self.table.columns
        needed = IF_NUMERIC if (column.made or name) in self._numbers else self.needed
        return (column.presence >= needed or column.is_present) and lost <= (is_named and column.one_hot == "all")

    def _dropped_levels(self, name: Hashable) -> list[str]:
        return [gone for gone in self.table.dropped if isinstance(gone, str) and gone.startswith(f"{name}_")]

    def other_levels(self, label: str) -> str | None:
        """The one-hot column of which the label is one level, if all its other levels are inputs."""
        table = self.table
        name = table.encoded_as(label) or encoded_column(label)
        column = table.columns.get(name, table.rest)
        if name is None or name in table.dropped or column is None or column.presence < self.needed:
            return None
        return name if column.one_hot == "all" and self._dropped_levels(name) == [label] else None

    def looks_ahead(self, name: str) -> bool:
        return name in self.listed and any(not each.needs_time for each in pick(self.listed[name].taints, Future))

    def holds(self, token: Hashable) -> bool:
        """Whether a column of the source is an input without being listed."""
        table = self.table
        if isinstance(token, ColumnPosition):
            return table.holds_position(token)
        if isinstance(token, str) and not self._has_names:  # an array beside the table that has the label
            return False
        if isinstance(token, Field) or not isinstance(token, (str, tuple)):
            return False
        if token in table.columns or token in table.dropped:
            return False
        return table.rest is not None and not table.rest.made and self._is_present(token, table.rest)

    def determining(self, token: Hashable) -> tuple[str, ...]:
        """The inputs from which a value can be worked out, or none if it cannot."""
        if token not in self._determining:
            own = [_name(name) for name, column in self.listed.items() if token in column.equivalents]
            self._determining[token] = tuple(own[:1]) or ((_name(token),) if self.holds(token) else self.formula(token))
        return self._determining[token]

    def formula(self, token: Hashable) -> tuple[str, ...]:
        """The inputs that determine every operand of a computed value."""
        if not isinstance(token, Computed) or not (token.row_wise or self._is_of_a_category(token)):
            return ()
        operands = [self.determining(operand) for operand in token.operands]
        return tuple(sorted({name for names in operands for name in names})) if all(operands) else ()

    def _is_of_a_category(self, token: Computed) -> bool:
        """Whether a value is read from a text that the model gets as a category, and not word by word."""
        if not is_step(token, WITHIN_VALUE):
            return False
        columns = [column for column in self.listed.values() if column.equivalents & token.operands]
        return any(column.is_a_category for column in columns or filter(None, [self.table.rest]))

    def most_terms(self, token: Hashable) -> tuple[str, ...]:
        """The inputs that determine at least two in three of the terms or conditions of a value."""
        given = [self.determining(term) for term in _terms(token)]
        names = sorted({name for each in given for name in each})
        return tuple(names) if len(names) > 1 and 3 * sum(map(bool, given)) >= 2 * len(given) else ()

    def recent(self, token: Hashable) -> tuple[str, ...] | None:
        """The inputs that hold each operand of a value, if only in a window that ends with the row.

        Earlier rows, and a statistic of the row's group, hold little of the answer and so need not be inputs.
        """
        if names := self.determining(token):
            return names
        if is_step(token, LAG) or is_step(token, GROUP_STATISTIC):
            return ()
        for name, column in self.listed.items():
            if token in column.parents and pick(column.taints, Lagged):
                return (_name(name),)
        if not isinstance(token, Computed) or not token.row_wise:
            return None
        operands = [self.recent(operand) for operand in token.operands]
        return None if None in operands else tuple(sorted({name for names in operands for name in names or ()}))

    def following(self, label: Column, time: TimeOrder | None) -> tuple[str, ...]:
        """The inputs that hold the row's own value of a column, where the label is that of a row above it.

        The rows may be newest first. Whatever their order, a window or a change takes in the row just above.
        """
        token = root(label.equivalents)
        if not is_step(token, LAG) or (
            time and any(_precedes(at.site, time.site) for at in pick(label.taints, Lagged))
        ):
            return ()
        made = {name: column for name, column in self.listed.items() if column.parents & token.operands}
        if time and time.ascending:
            return tuple(map(_name, [*made, *filter(self.holds, token.operands)]))
        is_adjacent = token.step == (LAG, 1, ())
        return tuple(_name(name) for name, column in made.items() if is_adjacent and pick(column.taints, Lagged))


def _precedes(first: Site, second: Site) -> bool:
    return first.document is second.document and first.start < second.start


def _terms(token: Hashable) -> set[Hashable]:
    return {term for operand in token.operands for term in _terms(operand)} if is_step(token, TALLY) else {token}


@once
def giveaways(trace: Trace) -> list[Giveaway]:
    found: dict[object, Giveaway] = {}
    for training in takers(trace):
        inputs = Inputs(training)
        for key, label in _labels(trace, training):
            for each in of_label(training, inputs, key, label):
                is_worked_out = each.kind in ("formula", "terms", "recent") or bool(label.made and not each.label)
                if not (is_worked_out and _is_a_demonstration(each)):
                    found.setdefault((each.kind, each.site or sources(training.inputs.rows), each.label), each)
    return list(found.values())


def takers(trace: Trace) -> Iterator[Training]:
    """The trainings that read all their columns, and the named pairs that no training in sight is on."""
    for training in trace.trainings:
        if not (may_pick_its_columns(trace, training) or _is_generated(training) or _may_be_no_model(trace, training)):
            yield training
    yield from unseen_trainings(trace)


def may_pick_its_columns(trace: Trace, training: Training) -> bool:
    """A model may take only some of its columns, if it is told which, or is neither described nor named as usual.

    One that gets its inputs apart from the label is taken to read them all.
    """
    model = training.model
    if model.role != "duck" and model.name:
        return "inputs" in model.sites and "target" not in model.settings
    if is_parted_from(training.inputs, training.labels):
        return False
    is_parameter = any(source.kind == "parameter" for source in sources(training.inputs.rows))
    names = (undescribed_at(trace.gaps, model.site), training.subject)
    return (is_parameter and model.role == "duck") or not any(map(guess.names_a_plain_model, names))


def _may_be_no_model(trace: Trace, training: Training) -> bool:
    """An unknown object with `fit(X, y)` may be a plot or a report, until it is asked to predict."""
    return training.model.role == "duck" and not any(training in each.trainings for each in trace.predictions)


def _is_generated(training: Training) -> bool:
    """A demonstration draws its inputs and computes their labels, as in `y = np.sin(x)`."""
    return training.inputs.content in ("noise", "positions")


def _is_a_demonstration(giveaway: Giveaway) -> bool:
    """Whether the rows are drawn or come with a library, so that a label made from them is meant to be learnable.

    Drawn columns with real names stand in for a real data set instead. Nameless ones of unknown origin may be drawn.
    """
    origins = sources(giveaway.training.inputs.rows)
    stands_in = are_drawn(giveaway.training.inputs.rows) and not any(map(is_a_placeholder, giveaway.names))
    may_be_drawn = giveaway.kind != "label" and all(map(is_a_placeholder, (giveaway.label, *giveaway.names)))
    kinds = ("range", "dataset", "unknown", "parameter") if may_be_drawn else ("range", "dataset")
    return not stands_in and all(source.kind in kinds for source in origins)


def _labels(trace: Trace, training: Training) -> list[tuple[Hashable, Column]]:
    inputs, labels = training.inputs, training.labels
    if labels is None:
        return []
    mentioned = {name for source in sources(inputs.rows) for name in source.columns}
    named = [(name, Table.unknown().get(name)) for name in sorted(trace.label_columns & mentioned)]
    if labels.rows != inputs.rows or labels.table.rest is not None or labels.table is inputs.table:
        return list(named)
    own = [(name, column) for name, column in labels.table.columns.items() if column.presence == SURE]
    return [] if own and _is_autoencoder(inputs.table, labels.table, mentioned) else [*own, *named]


def _is_autoencoder(inputs: Table, labels: Table, known: set[str]) -> bool:
    """Whether the model gets nothing but what it predicts: the same columns, or blocks made from the labels."""
    answers = NO_TOKENS.union(*(column.equivalents for column in labels.every()))
    return inputs.rest is None and all(
        _is_one_of(labels, name, column, known)
        or (not labels.is_single and not isinstance(name, str) and column.parents & answers)
        for name, column in inputs.columns.items()
    )


def _is_one_of(labels: Table, name: Hashable, column: Column, known: set[str]) -> bool:
    """Columns without a name are the same, unless the input is also made from one of the `known` others of its rows."""
    label = labels.columns.get(name)
    if label is None or name is not None:
        return label is not None
    return not any(parent in known or isinstance(parent, ColumnPosition) for parent in column.parents - label.parents)


def of_label(training: Training, inputs: Inputs, key: Hashable, label: Column) -> Iterator[Giveaway]:
    name = _name(key) or _name(root(label.equivalents))
    unlisted = [token for token in label.equivalents if inputs.holds(token)]
    if encoded := inputs.other_levels(name):
        yield Giveaway("label", training, name, (encoded,), None)
        return
    if _is_listed(inputs, key, label) or key in unlisted or (unlisted and not (label.made and isinstance(key, str))):
        yield Giveaway("label", training, name, (), None)
        return
    is_explained = False
    for own, column in inputs.listed.items():
        if not _may_be_named(own, name) and descends(column.parents, label.equivalents):
            kind, is_explained = _relation(column, label), True
            yield Giveaway(kind, training, name, (_name(own),), label.made if kind == "formula" else column.made)
    kind, operands = "formula", tuple(map(_name, unlisted)) or inputs.formula(root(label.equivalents))
    if not operands and not is_explained:
        kind, operands = _in_part(inputs, label)
        if not operands and (later := inputs.following(label, training.inputs.state.time)):
            kind, operands = "earlier", later
    if operands and not any(inputs.looks_ahead(operand) for operand in operands):  # that is SPL303
        yield Giveaway(kind, training, name, operands, label.made)


def _in_part(inputs: Inputs, label: Column) -> tuple[Kind, tuple[str, ...]]:
    """The inputs that give away much of a computed label, though they do not determine it."""
    token = root(label.equivalents)
    if not isinstance(token, Computed) or pick(label.taints, Future):
        return "formula", ()
    names = inputs.most_terms(token)
    return ("terms", names) if names else ("recent", inputs.recent(token) or ())


def _may_be_named(key: Hashable, label: str) -> bool:
    """Under a name that is not known, a column may be the label's own, which is dropped later."""
    return fnmatchcase(label, key.pattern) if isinstance(key, Patterned) else isinstance(key, tuple)


def _is_listed(inputs: Inputs, key: Hashable, label: Column) -> bool:
    is_named = key is not None or not isinstance(root(label.equivalents), Computed)
    return any(
        column.equivalents & label.equivalents and ((is_named and name == key) or column.made == label.made)
        for name, column in inputs.listed.items()
    )


def _relation(column: Column, label: Column) -> Kind:
    tokens = label.equivalents
    if column.equivalents and (column.equivalents <= tokens or (column.made is None and label.made)):
        return "formula"
    is_made_later = bool(label.made and column.made and label.made.start > column.made.start)
    is_own = tokens <= column.parents or not column.parents & tokens
    return "derived" if is_own and not is_made_later else "sibling"


def _name(key: Hashable) -> str:
    return key if isinstance(key, str) else key.pattern if isinstance(key, Patterned) else ""
