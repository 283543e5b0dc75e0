"""Items that pass for one row until the code splits them, as `recordings[subject]` and `pickle.load(file)[0]` do.

What is learned within a row leaves no trace, so the script must run again once a split has shown such an item to be a
set of rows.
"""

from __future__ import annotations

from collections.abc import Hashable, Mapping

from splitlint.domain.data import Data
from splitlint.domain.site import Site
from splitlint.domain.values import Value
from splitlint.flow.effects.rows.collecting import gathered
from splitlint.flow.effects.rows.cutting import part_of
from splitlint.flow.run import Run
from splitlint.guesses.sides import side_of_set


def as_item(run: Run, item: Data, key: Hashable, site: Site) -> Data:
    """What `key` picks at `site`: a set if an earlier run saw it split, and else a row that notes the site."""
    if site in run.whole_sets:
        return part_of(run, gathered(item.with_state(item.state._replace(taken_at=None))), key, site)
    item.state = item.state._replace(taken_at=item.state.taken_at or site)
    return item


def note_split(run: Run, *datas: Data) -> None:
    """One row cannot be split."""
    for data in datas:
        if data.state.granularity in ("row", "part") and data.state.taken_at:
            run.split_items.add(data.state.taken_at)


def note_sides(run: Run, name: str, item: Value, variables: Mapping[Hashable, Value]) -> None:
    """Nor does one row hold two sides, as the file of a subject does that gives `X_train` and `X_test`."""
    if not isinstance(item, Data) or item.state.taken_at is None or (role := side_of_set(name)) is None:
        return
    others = (value for other, value in variables.items() if side_of_set(str(other)) not in (None, role))
    states = (other.state for other in others if isinstance(other, Data) and other is not item)
    if any((each.taken_at, each.iteration) == (item.state.taken_at, item.state.iteration) for each in states):
        note_split(run, item)


def note_fit(run: Run, data: Data, labels: Data | None, *, is_warm: bool) -> None:
    """Nothing is fitted on one row, except a network, or a transformer that a loop fits within each row."""
    is_supervised = labels is not None and labels.state.granularity == data.state.granularity
    if not is_warm and (is_supervised or data.state.iteration is None):
        note_split(run, *filter(None, (data, labels)))
