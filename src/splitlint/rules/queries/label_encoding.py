"""Whether a statistic sums up the label for each category, in any of the ways that this is written."""

from __future__ import annotations

from splitlint.domain.lineage import NO_TOKENS, Tokens
from splitlint.domain.rows import Cut, cuts_of
from splitlint.domain.taints import Lagged, pick
from splitlint.domain.trace import Trace
from splitlint.guesses.columns import counts_rows, counts_values, is_the_label
from splitlint.rules.queries.exposure import Exposure


def encodes_the_label(trace: Trace, exposure: Exposure) -> bool:
    learning, label = exposure.learning, _label(trace, exposure)
    if learning.keys and learning.columns & label:
        return exposure.influence.how != "filter"
    if learning.kind != "statistic" or exposure.influence.how != "encode":
        return False
    own_cuts = set(cuts_of(learning.rows)).difference(cuts_of(exposure.inputs.rows))
    if learning.columns & label:  # of each group in turn
        return any(cut.kind == "filter" and cut.column for cut in own_cuts)
    is_per_category = bool(learning.keys) or counts_values(learning.site.text)
    names = {exposure.labels.table.name} - {None} if exposure.labels else set()
    return is_per_category and any(_picks_a_class(cut, label | names) for cut in own_cuts)


def holds_own_label(exposure: Exposure) -> bool:
    """Whether an input is a statistic of nothing but the label, within the row's own group.

    A value that is looked up apart from the statistic may be that of another group, such as the season before.
    """
    influence, learning = exposure.influence, exposure.learning
    if not exposure.encodes_label or exposure.labels is None or influence.how != "encode" or influence.site is None:
        return False
    if not learning.columns <= exposure.labels.table.merged().parents or counts_rows(learning.site.text):
        return False
    inputs = exposure.prediction.inputs if exposure.prediction else exposure.inputs
    reached = [column for column in inputs.table.every() if influence in column.taints]
    is_direct = influence.site.holds(learning.site) or not any(column.made for column in reached)
    is_lagged = any(pick(column.taints, Lagged) for column in reached)
    return bool(reached) and not is_lagged and (is_direct or exposure.is_own_side)


def _label(trace: Trace, exposure: Exposure) -> Tokens:
    """With no labels in sight, a column must be called the label."""
    labels, summed = exposure.labels, exposure.learning.columns
    if labels is None:
        return NO_TOKENS.union(trace.label_columns, filter(is_the_label, summed))
    return labels.table.merged().equivalents | trace.label_columns


def _picks_a_class(cut: Cut, label: Tokens) -> bool:
    tested = cut.column if isinstance(cut.column, frozenset) else {cut.column}
    return cut.kind in ("equal", "order") and not label.isdisjoint(tested)
