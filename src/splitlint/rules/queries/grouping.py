"""Splits by row of data that has several rows per entity."""

from __future__ import annotations

from typing import NamedTuple

from splitlint.domain.events import Split
from splitlint.domain.rows import cuts_of, overlaps, sources
from splitlint.domain.site import Site
from splitlint.domain.taints import Mark
from splitlint.domain.trace import Trace
from splitlint.findings import Confidence
from splitlint.guesses import names as guess


class Entity(NamedTuple):
    name: str
    site: Site
    is_column: bool
    confidence: Confidence


def entity_of(trace: Trace, split: Split, built: Mark | None) -> Entity | None:
    """The entity whose rows a split tears apart. `built` is the loop that made several rows for each, if any."""
    data = split.inputs[0]
    by_row = split.random or (split.cut.kind == "fold" and split.cut.declared)
    outer = [cut for cut in cuts_of(data.rows) if cut.grouped]
    if not by_row or split.cut.grouped or split.groups_ignored or data.content == "keys":
        return None
    if data.state.one_per or data.state.sequences:
        return None
    if outer:  # inner folds are SPL602
        column = outer[0].column
        name = column if isinstance(column, str) else "group of the outer split"
        return None if split.folds else Entity(name, outer[0].site, name == column, "high")
    repeated_labels = not data.tentative and any(labels.state.has("copy") for labels in split.inputs[1:])
    if built is not None and (built.sure or repeated_labels):
        return Entity(built.subject, built.site, False, "medium")
    loaded = sorted(sources(data.rows), key=lambda source: source.number)
    for source in loaded:
        for name in sorted(trace.group_columns):
            if name in source.columns or (
                source.kind == "table" and not any(s.columns & trace.group_columns for s in loaded)
            ):
                return Entity(name, source.site, True, "high")
    for grouping in trace.groupings:
        rebuilt = any(cut.kind == "filter" and cut.column == (grouping.column,) for cut in cuts_of(data.rows))
        if rebuilt and data.table.rest is None:  # a loop over the groups made new rows, perhaps one for each
            continue
        if overlaps(grouping.rows, data.rows) and not any(source.kind == "derived" for source in loaded):
            rated = any(guess.is_rated(name) for source in loaded for name in source.columns)
            return Entity(
                grouping.column,
                grouping.site,
                True,
                "low" if rated or guess.is_ambiguous(grouping.column) else "medium",
            )
    return None
