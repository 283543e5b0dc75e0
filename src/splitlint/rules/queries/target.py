"""Inputs that contain the label of their own row."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from splitlint.domain.columns import IF_NUMERIC, SURE, Column, Position, Table
from splitlint.domain.events import Training
from splitlint.domain.rows import sources
from splitlint.domain.site import Site
from splitlint.domain.trace import Trace
from splitlint.rules.queries.shared import once


class Giveaway(NamedTuple):
    """`kind` is `label` (it is an input), `derived` (an input is made from it) or `formula` (inputs determine it)."""

    kind: str
    training: Training
    label: str
    columns: tuple[str, ...]
    site: Site | None


@once
def giveaways(trace: Trace) -> list[Giveaway]:
    found: dict[object, Giveaway] = {}
    for training in trace.trainings:
        for giveaway in _in(trace, training):
            found.setdefault((giveaway.kind, giveaway.site or sources(training.inputs.rows), giveaway.label), giveaway)
    return list(found.values())


def _labels(trace: Trace, training: Training) -> list[tuple[Hashable, Column]]:
    inputs, labels = training.inputs, training.labels
    mentioned = {name for source in sources(inputs.rows) for name in source.columns}
    named = [
        (name, Table.unknown().get(name)) for name in sorted(trace.label_columns & mentioned) if labels is not None
    ]
    if labels is None or labels.rows != inputs.rows or labels.table.rest is not None or labels.table is inputs.table:
        return list(named)
    own = [(name, column) for name, column in labels.table.columns.items() if column.presence == SURE]
    if own and {name for name, _ in own} >= set(inputs.table.columns) and inputs.table.rest is None:
        return []  # an autoencoder
    return [*own, *named]


def _in(trace: Trace, training: Training) -> Iterator[Giveaway]:
    table = training.inputs.table
    if training.model.role == "duck" and any(source.kind == "parameter" for source in sources(training.inputs.rows)):
        return  # a model that the caller gives may pick its own columns
    traits = training.model.traits  # a classifier's label may be text, which a choice of numeric columns leaves out
    needed = SURE if "classifier" in traits and "numeric_labels" not in traits else IF_NUMERIC
    present = {name: column for name, column in table.columns.items() if column.presence >= needed}

    def holds(token: Hashable) -> bool:
        """Whether a column of the source is an input without being listed."""
        if isinstance(token, Position):
            return table.holds_position(token)
        unlisted = isinstance(token, (str, tuple)) and token not in table.columns and token not in table.dropped
        if not unlisted or table.rest is None or table.rest.presence < needed or table.rest.made:
            return False
        return not any(isinstance(name, str) and name.startswith(f"{token}_") for name in table.dropped)

    for key, label in _labels(trace, training):
        name = (
            key
            if isinstance(key, str)
            else next((token for token in sorted(label.equivalents, key=str) if isinstance(token, str)), "")
        )
        same = [
            column
            for own, column in present.items()
            if column.equivalents & label.equivalents and (own == key or column.made == label.made)
        ]
        raw = [token for token in label.equivalents if holds(token)]
        if same or key in raw or (raw and (label.made is None or not isinstance(key, str))):
            yield Giveaway("label", training, name, (), None)
            continue
        for own, column in present.items():
            if isinstance(own, tuple):  # under a name that is not known, it may be the label's own column
                continue
            if column.parents & label.equivalents:
                made_from_label = bool(column.equivalents - label.equivalents) or not column.equivalents
                site = column.made if made_from_label else label.made
                yield Giveaway("derived" if made_from_label else "formula", training, name, (_word(own),), site)
        operands = [
            next((_word(own) for own, column in present.items() if column.equivalents & operand), None)
            or next((_word(token) for token in sorted(operand, key=str) if holds(token)), None)
            for operand in ((frozenset(raw),) if raw else label.formula or ())
        ]
        if operands and all(operands) and (raw or len(operands) > 1):
            yield Giveaway("formula", training, name, tuple(filter(None, operands)), label.made)


def _word(name: Hashable) -> str:
    return f"`{name}`" if isinstance(name, str) else "an input"
