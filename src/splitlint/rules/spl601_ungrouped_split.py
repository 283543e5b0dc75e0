"""The data has several rows per patient, user or session, and is split by row.

Rows of one entity resemble each other. With the same entity on both sides, the model is rewarded for recognising it,
which does not carry over to new ones.

Split by the entity, with `GroupShuffleSplit` or `GroupKFold`, or aggregate to one row per entity first.

The code shows several rows per entity when it groups by such a column, or builds rows in a loop over entities. Naming
the column under `columns.group` in the configuration makes it certain, whatever it stands for. Recommenders, where
known users are the task, are reported at low confidence. To count the entities that both sides share in the data
itself, run `splitlint audit TRAIN TEST --group COLUMN`.
"""

from __future__ import annotations

from collections.abc import Iterator

from splitlint.domain.trace import Trace
from splitlint.findings import Leak
from splitlint.rules.queries import held_out
from splitlint.rules.queries.grouping import entity_of
from splitlint.rules.queries.overlap import marked_splits
from splitlint.rules.queries.shared import call_steps, code, file_steps, option_steps, step
from splitlint.rules.rule import Rule


def query(trace: Trace) -> Iterator[Leak]:
    audit = "`splitlint audit TRAIN TEST --group COLUMN` counts the entities on both sides"
    built = {split: mark for mark, split in marked_splits(trace, "group")}
    seen = set()
    for split in held_out.splits_in_use(trace):
        entity = entity_of(trace, split, built.get(split))
        if entity is None or entity.site in seen:
            continue
        seen.add(entity.site)
        site, data = split.origin, code(split.subject)
        name = f"`{entity.name}`" if entity.is_column or " " not in entity.name else entity.name
        splitter = "GroupKFold" if split.folds else "GroupShuffleSplit"
        steps = (
            step("group", entity.site, "several rows per entity are seen here"),
            *file_steps(split.inputs[0].taints),
            *([step("split", split.cut.shuffle, "shuffled here")] if split.cut.shuffle else []),
            *option_steps(split),
            *call_steps(split.at.calls),
        )
        yield Leak(
            RULE.code,
            RULE.severity,
            entity.confidence,
            site.place,
            f"{data} has several rows per {name} ({entity.sign} {entity.site.where(site)}), but is split by row",
            "one entity can land on both sides",
            f"split by {name}, for example with `{splitter}`; {audit}",
            steps,
            {"group_column": entity.name} if entity.is_column else {},
        )


RULE = Rule("SPL601", "ungrouped-split", "error", __doc__, query)
